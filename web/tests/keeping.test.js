// Notes are never lost and never become markup, whatever the tabs, the storage, the files and the engine do.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import {
  DESKTOP,
  PHONE,
  button,
  exportGame,
  fixSeed,
  importGame,
  inspect,
  sheet,
  tap,
  useApp,
} from "./support/browser.js";
import { TURNS, cell, enterTurn, record, typeEntry } from "./support/clue.js";
import { NEEDS_BUILD, staticHost } from "./support/hosts.js";
import { startMatch } from "./support/maps.js";

const open = useApp();
const GAME = record(TURNS.slice(0, 1));

async function withGame(t, device = DESKTOP) {
  const page = await open(t, device);
  await importGame(page, GAME);
  await cell(page, "Bob", "Scarlet", "yes").waitFor();
  return page;
}

test("a second tab follows the first", async (t) => {
  const first = await withGame(t);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await typeEntry(first, "Bob has Wrench");
  await cell(second, "Bob", "Wrench", "yes").waitFor();
});

test("a tab that has fallen behind overwrites nothing", async (t) => {
  const first = await withGame(t);
  const second = await first.context().newPage();
  await second.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => {}));
  await second.goto(first.url());
  await cell(second, "Bob", "Scarlet", "yes").waitFor();
  await typeEntry(first, "Bob has Wrench");
  await first.waitForFunction(() => document.querySelector("[aria-label='Type an event']").value === "");

  await typeEntry(second, "Dan has White");
  await second.getByText("Another tab changed this game first").waitFor();
  await tap(second, "Add");
  await cell(first, "Dan", "White", "yes").waitFor();
  await cell(first, "Bob", "Wrench", "yes").waitFor();
});

test("a failed save is said at once, and can be made good", async (t) => {
  const page = await withGame(t, PHONE);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await enterTurn(page, 1);
  await page.getByRole("alert").getByText("Not saved").waitFor();
  await inspect(page, "not-saved");
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await tap(page, "Try again");
  await page.getByText("Not saved").waitFor({ state: "detached" });
  await page.reload();
  await page.getByText("3/3").waitFor();
});

test("names and notes stay text", async (t) => {
  const page = await open(t, DESKTOP);
  const [name, note] = ["<img src=x>", "<u>bluff</u>"];
  const events = [{ type: "has", player: name, card: "Rope", note }];
  await importGame(page, JSON.stringify({ title: note, players: [name, "__proto__", "Cat"], me: "Cat", events }));
  await page.getByRole("list", { name: "Events" }).getByText(note).waitFor();
  await cell(page, name, "Rope", "yes").click();
  await sheet(page).getByText(`${name} has the Rope`).first().waitFor();
  assert.equal(await page.locator("img, u").count(), 0);
});

test("bad input gets the engine's message, in place", async (t) => {
  const page = await open(t, DESKTOP);
  await importGame(page, `${GAME}\nBob has Rpoe`);
  await page
    .getByRole("alert")
    .getByText(/game\.txt, line 5: .*Rope/)
    .waitFor();
  await importGame(page, Buffer.from(`\ufeff${GAME}`, "utf16le"));
  await typeEntry(page, "Bob has Rpoe");
  await page
    .getByRole("alert")
    .getByText(/did you mean Rope/)
    .waitFor();
  assert.equal(await page.getByLabel("Type an event").inputValue(), "Bob has Rpoe");
});

test("the setup is changed, and a game is renamed and deleted", async (t) => {
  const page = await withGame(t);
  await tap(page, "Menu", "Change the setup");
  await page.getByLabel("Player 1").fill("Amy");
  await page.getByText("Hand sizes").click();
  await page.getByRole("spinbutton", { name: "Dan" }).fill("5");
  await inspect(page, "change-setup");
  await tap(page, "Save the setup");
  await cell(page, "Amy", "Plum", "yes").waitFor();
  await page.getByRole("button", { name: "Dan 5" }).waitFor();

  await tap(page, "Menu");
  await page.getByLabel("Name in the list").fill("Friday");
  await tap(page, "Rename");
  const exported = await exportGame(page, "As typed lines");
  await page.getByRole("link", { name: "All games" }).click();
  await tap(page, "Delete Friday", "Delete");
  await page.getByText("Carry on").waitFor({ state: "detached" });
  await importGame(page, exported);
  await page.getByRole("heading", { name: "Friday" }).waitFor();
});

test("a game deleted in one tab does not come back from another", async (t) => {
  const first = await withGame(t);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await tap(second, "Menu", "Delete this game", "Delete");
  await first.getByText("deleted in another tab").waitFor();
  await typeEntry(first, "Bob has Wrench");
  await first.getByLabel("Type an event").locator("..").locator("..").getByRole("alert").waitFor();
  await second.reload();
  await second.getByText("New game").waitFor();
  assert.equal(await second.getByText("Carry on").count(), 0);
});

test("a database that the phone has closed is opened again", async (t) => {
  const page = await withGame(t);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...given);
    };
  });
  await typeEntry(page, "Bob has Wrench");
  await cell(page, "Bob", "Wrench", "yes").waitFor();
  await page.reload();
  await cell(page, "Bob", "Wrench", "yes").waitFor();
});

test("a backup brings every game to another browser, once, and a damaged one changes nothing", async (t) => {
  const [page, other] = await Promise.all([withGame(t), open(t, DESKTOP)]);
  await page.getByRole("link", { name: "All games" }).click();
  await startMatch(page, "Whitehall");
  await page.getByText("place yellow").waitFor();
  await page.getByRole("link", { name: "All games" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Back up all games")]);
  const backup = await readFile(await download.path(), "utf8");
  for (const [text, said] of [
    [backup.slice(0, -9), "damaged"],
    [backup, "Restored 2 games"],
    [backup, "already had 2"],
  ]) {
    await importGame(other, text, "backup.json");
    await other.getByText(said).waitFor();
  }
  await other.locator(".shelf a").last().click();
  await cell(other, "Bob", "Scarlet", "yes").waitFor();
});

test("what an import assumed stays until it is read", async (t) => {
  const page = await open(t, PHONE);
  await importGame(page, Buffer.from("players: Zoë, Bob, Cat", "latin1"));
  await page.getByText("Windows-1252").waitFor();
  await page.reload();
  await tap(page, "Got it");
  await page.getByText("Windows-1252").waitFor({ state: "detached" });
});

test("a game against the computer is exported and imported", async (t) => {
  const page = await open(t, DESKTOP);
  await page.evaluate(fixSeed, 3);
  await page.getByRole("link", { name: "Play the computer: Clue" }).click();
  await tap(page, "Beginner", "Start the game");
  const hand = await page.getByText(/^You (play .*, and )?hold /).textContent();
  const saved = await exportGame(page, "Export the saved game");
  await page.getByRole("link", { name: "All games" }).click();
  await importGame(page, saved, "saved.json");
  assert.equal(await page.getByText(/^You (play .*, and )?hold /).textContent(), hand);
});

test("an entry is saved though the engine then takes too long, and the wait can be cancelled", async (t) => {
  const page = await withGame(t);
  await page.route("**/api", (route) => route.request().postData().startsWith('{"solve"') || route.continue());
  await typeEntry(page, "Bob has Wrench");
  await tap(page.getByRole("main"), "Cancel");
  await page.unrouteAll();
  await tap(page.getByRole("main"), "Try again");
  await cell(page, "Bob", "Wrench", "yes").waitFor();
});

test("in the static build, cancelling stops the worker and the next request gets another", NEEDS_BUILD, async (t) => {
  const host = await staticHost();
  t.after(host.stop);
  const page = await open(t, { ...DESKTOP, serviceWorkers: "block" }, host.url);
  // Asked why, this worker takes a lock and spins. The lock comes free only when the worker has ended.
  const stalling = `addEventListener("message", (event) => {
    if (!String(event.data).startsWith('{"why"')) return;
    event.stopImmediatePropagation();
    navigator.locks.request("stalled", () => { for (const end = Date.now() + 60000; Date.now() < end; ); });
  });`;
  await page.context().route(/engine-worker\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: stalling + (await response.text()) });
  });
  await page.reload();
  await importGame(page, GAME);
  await cell(page, "Bob", "Scarlet", "yes").click();
  await button(sheet(page), "Cancel").waitFor();
  assert.equal(await page.evaluate(async () => (await navigator.locks.query()).held.length), 1);
  await tap(sheet(page), "Cancel");
  await page.evaluate(() => navigator.locks.request("stalled", { signal: AbortSignal.timeout(20_000) }, () => {}));
  await tap(page, "Close");
  await typeEntry(page, "Bob has Wrench");
  await cell(page, "Bob", "Wrench", "yes").waitFor();
});
