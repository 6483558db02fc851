// One slip never misleads, is offered its correction, and stays mended.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  UPRIGHT,
  DESKTOP,
  button,
  exportGame,
  importGame,
  inspect,
  sheet,
  sheetClosed,
  tap,
  useApp,
} from "./support/browser.js";
import { HAND, TURNS, cell, record, shownGrid, typeEntry } from "./support/clue.js";
import { sleuth } from "./support/hosts.js";

const open = useApp();

/** Cat holds Mustard, and showed it at the second turn. */
const game = (shower) =>
  record([TURNS[0], [["Mustard", "Knife", "Study"], shower]]) + "\nAnn asks Mustard, Knife, Hall: Cat shows Mustard";

const corrections = (page) => page.getByRole("group", { name: "Corrections" });
const mended = (page) => page.getByText("cannot all be true").waitFor({ state: "detached" });
const entry = (page, text) => page.getByRole("list", { name: "Events" }).getByRole("button", { name: text });

test("a wrong tap on who showed makes no false cell certain, and one tap corrects it", async (t) => {
  const page = await open(t, UPRIGHT);
  await importGame(page, game("Dan"));
  await page.getByText("only one event is wrong, whichever it is").waitFor();
  await corrections(page).waitFor();
  await inspect(page, "slip-clash");

  // Doubting single statements would make this a YES.
  assert.equal(sleuth("solve", game("Dan")).grid.Dan.Mustard, "yes");
  const [shown, truth] = [await shownGrid(page), sleuth("solve", game("Cat")).grid];
  assert.equal(shown.Dan.Mustard, "unknown");
  for (const [holder, row] of Object.entries(shown)) {
    for (const [card, answer] of Object.entries(row)) assert([truth[holder][card], "unknown"].includes(answer), card);
  }
  await cell(page, "Dan", "Mustard").click();
  await sheet(page).getByText("UNKNOWN").waitFor();
  await inspect(page, "slip-why");
  await tap(page, "Close", "Advice");
  await page.getByText(/1 event is wrong/).waitFor();
  await inspect(page, "slip-advice");
  await tap(page, "Grid");

  await corrections(page)
    .getByRole("button", { name: /event 3 .*Cat, not Dan, who showed/ })
    .dblclick();
  await mended(page);
  await cell(page, "Cat", "Mustard", "yes").waitFor();
  assert.deepEqual(await shownGrid(page), truth);
  await tap(page, "Undo");
  await corrections(page).waitFor();
  assert(await button(page, "Undo").isDisabled());
});

test("seats listed backwards are offered first, and put right in one tap", async (t) => {
  const page = await open(t, UPRIGHT);
  const honest = [
    record(),
    "Ann asks Scarlet, Lead Pipe, Conservatory: Bob shows Scarlet",
    "Ann asks White, Candlestick, Hall: Cat shows Candlestick",
    "Cat asks White, Wrench, Hall: Dan shows",
    "Dan holds White, Lead Pipe, Dining Room, Billiard Room",
    "Cat has Conservatory",
  ].join("\n");
  await importGame(page, honest.replace("Bob, Cat, Dan", "Dan, Cat, Bob"));
  const first = corrections(page).getByRole("button").first();
  await first.waitFor();
  await inspect(page, "slip-setup");
  assert.match(await first.textContent(), /backwards/);
  await first.click();
  await mended(page);
  assert.deepEqual(sleuth("solve", await exportGame(page, "As typed lines")).grid, sleuth("solve", honest).grid);
});

test("changing an entry settles its retraction, and says so", async (t) => {
  const page = await open(t, DESKTOP);
  const start = `players: Ann, Bob, Cat, Dan\nme: Ann\nAnn holds ${HAND.join(", ")}\nAnn asks Plum, Lead Pipe, Hall: `;
  await importGame(page, `${start}nobody\nretract 2 Dan`);
  await entry(page, "2 Ann asks").click();
  await tap(sheet(page), "Change it", ["Who showed a card?", "Dan"], ["Which card?", "Lead Pipe"], "Save");
  await sheetClosed(page);
  await page
    .getByRole("status")
    .getByText(/retract/)
    .waitFor();
  await cell(page, "Dan", "Lead Pipe", "yes").waitFor();
  await inspect(page, "slip-settled");
  assert.deepEqual(await shownGrid(page), sleuth("solve", `${start}Dan shows Lead Pipe`).grid);
  await tap(page, "Keep it");
  await button(page, "Undo it").waitFor({ state: "detached" });
});

const CRYPTID = "game: cryptid\nmap: 21345C11275A734589\nplayers: Ann, Bob, Cat\nBob cube C4";
const WHITEHALL = "game: whitehall\ninvestigators c85 c86 c92\ndiscovery 148\njack street";

for (const [name, start, line, logged] of [
  ["clue", record(TURNS.slice(0, 2)), "Bob asks White, Rope, Lounge: Dan shows", "4 Bob asks White, Rope, Lounge"],
  ["cryptid", CRYPTID, "Cat cube C4", "2 Cat put a cube on C4"],
  ["whitehall", WHITEHALL, "search 1 no", "4 The search at 1 found nothing"],
]) {
  test(`a likely slip in ${name} is accepted with a note, which can undo it`, async (t) => {
    const page = await open(t, UPRIGHT);
    await importGame(page, start);
    await tap(page, "Log");
    await typeEntry(page, line);
    await entry(page, logged).waitFor();
    await button(page, "Undo it").waitFor();
    await inspect(page, `slip-note-${name}`);
    await tap(page, "Undo it");
    await entry(page, logged).waitFor({ state: "detached" });
    assert.equal(await button(page, "Undo it").count(), 0);
  });
}

test("the log's box takes the notepad's questions, and help lists them", async (t) => {
  const page = await open(t, UPRIGHT);
  await importGame(page, game("Dan"));
  await tap(page, "Log");
  for (const [line, answer] of [
    ["why Bob Plum", /^NO/],
    ["check", /who showed/],
    ["help", /what the solution may still be/],
  ]) {
    await typeEntry(page, line);
    await sheet(page).getByText(answer).first().waitFor();
    await inspect(page, `question-${line.split(" ")[0]}`);
    await tap(page, "Close");
  }
  assert.equal(await page.getByRole("list", { name: "Events" }).getByRole("listitem").count(), 4);
});
