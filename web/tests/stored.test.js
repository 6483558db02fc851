// Games that an earlier release stored in the browser open whole, mean what they meant, and go on.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";

import { DESKTOP, button, exportGame, sheet, sheetClosed, tap, useApp } from "./support/browser.js";
import { typeEntry } from "./support/clue.js";
import { sleuth } from "./support/hosts.js";

const open = useApp();
const FOLDER = new URL("../../tests/browser-games-v1/", import.meta.url);
const read = async (name) => JSON.parse(await readFile(new URL(name, FOLDER), "utf8"));

/** Runs in the page: the database as that release made it. */
function store(row) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("cardsleuth", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("games", "readwrite");
      transaction.objectStore("games").put(row);
      transaction.oncomplete = () => resolve(opening.result.close());
    };
  });
}

const entries = (page) => page.getByRole("list", { name: "Events" }).getByRole("listitem");
const waitForEntries = (page, count) => page.getByText(`${count}/${count}`, { exact: true }).waitFor();

/** The page's own export has these lines and, where they are given, this setup and grid. */
async function assertNotes(page, { setup = [], lines, consistent, yes, unknown }) {
  const text = await exportGame(page, "As typed lines");
  await sheetClosed(page);
  const written = text.split("\n").filter(Boolean);
  assert.deepEqual(written.slice(written.length - lines.length), lines);
  for (const line of setup) assert(written.includes(line), line);
  if (!consistent) return;
  const rows = Object.entries(sleuth("solve", text).grid);
  const cells = (answer) => rows.map(([holder, row]) => [holder, Object.keys(row).filter((at) => row[at] === answer)]);
  const named = (answer) => Object.fromEntries(cells(answer).map(([holder, items]) => [holder, items.join(", ")]));
  assert.deepEqual({ yes: named("yes"), unknown: named("unknown") }, { yes, unknown });
}

const NEXT_ENTRY = { clue: "Dan lacks Plum", cryptid: "P4 cube A1", whitehall: "search 1 no" };

async function checkNotepad(page, row, meaning) {
  const { past, future, lines } = meaning;
  await waitForEntries(page, lines.length);
  await assertNotes(page, meaning);
  assert.equal(await entries(page).count(), lines.length);
  if (!meaning.consistent) await page.getByText("cannot all be true").waitFor();

  const versions = [...past, lines, ...future];
  const go = async (label, version) => {
    const revision = () => page.evaluate(async () => (await (await import("./js/store/shelf.js")).list())[0].revision);
    const before = await revision();
    await tap(page, label);
    while ((await revision()) === before) await page.waitForTimeout(20);
    await assertNotes(page, { lines: version });
  };
  for (const version of future) await go("Redo", version);
  for (const version of versions.toReversed().slice(1)) await go("Undo", version);
  assert(await button(page, "Undo").isDisabled());

  await go("Redo", versions[1]);
  await typeEntry(page, NEXT_ENTRY[row.game]);
  await waitForEntries(page, versions[1].length + 1);
}

/** A move that the position allows, and what is then seen. */
const NEXT_MOVE = {
  "clue-play": async (page) => {
    await tap(page, "End my turn");
    await page.getByText("Turn 2").first().waitFor();
  },
  "clue-play-over": async (page) => {
    await tap(page, "Review");
    await page.locator(".review .verdict").waitFor();
  },
  "cryptid-play": async (page) => {
    await page
      .getByRole("button", { name: /^[A-L]\d: [^']*$/ })
      .first()
      .click();
    await tap(sheet(page), "Ask Bob");
    await page
      .getByRole("log")
      .getByText(/Ann asks Bob/)
      .waitFor();
  },
  "whitehall-play": async (page) => {
    await page.getByText(/^Jack is making for \d+/).waitFor();
    await page
      .getByRole("button", { name: /^Crossing / })
      .last()
      .click();
    await page.getByText("Tap a lit crossing to move blue").waitFor();
  },
  "whitehall-play-jack": async (page) => {
    await page
      .getByRole("button", { name: /^Location .*playable/ })
      .first()
      .click();
    await sheet(page)
      .getByRole("button", { name: /^Go by/ })
      .first()
      .click();
    await page.getByText(/1[23] moves left/).waitFor();
  },
};

async function checkMatch(page, name, row, meaning) {
  await page.getByRole("region", { name: "Next move" }).locator("p, button").first().waitFor();
  const resume = async (saved) => (await (await import("./js/engine/ask.js")).ask("play", { saved })).scene;
  const scene = await page.evaluate(resume, row.text);
  for (const key of ["moves", "over", "winner", "next", "notepad", "can_undo"]) assert.equal(scene[key], meaning[key]);
  await assertNotes(page, meaning);
  await NEXT_MOVE[name](page);
}

const names = (await readdir(FOLDER)).flatMap((file) => file.match(/^(.*)\.row\.json$/)?.[1] ?? []);
assert.equal(names.length, 10);

for (const name of names) {
  test(`${name}, as version 1 stored it`, async (t) => {
    const [row, meaning] = await Promise.all([read(`${name}.row.json`), read(`${name}.meaning.json`)]);
    const page = await open(t, DESKTOP);
    await page.evaluate(store, row);
    await page.reload();
    await page.locator(".shelf").getByRole("link", { name: row.title }).click();
    await (row.kind === "play" ? checkMatch(page, name, row, meaning) : checkNotepad(page, row, meaning));
  });
}
