// Keeping a game of Clue, through `sleuth serve` and in the static build.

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
  sheetClosed,
  tap,
  useApp,
} from "./support/browser.js";
import { SOLUTION, TURNS, cell, enterTurn, record, setUp, shownGrid } from "./support/clue.js";
import { NEEDS_BUILD, sleuth, staticHost } from "./support/hosts.js";

const open = useApp();

async function keepAWholeGame(page, look = async () => {}) {
  await setUp(page);
  await look("clue-setup");
  await tap(page, "Start");
  for (const turn of [0, 1, 2, 3]) await enterTurn(page, turn);
  await cell(page, "Bob", "Wrench").waitFor();

  await page.reload();
  for (const turn of [4, 5]) await enterTurn(page, turn);
  await page.getByText("7/7").waitFor();
  await look("clue-grid");

  // Cat passed on the Rope at the second turn.
  await tap(page, "Other event");
  await tap(sheet(page), "Fact", "Cat", "Rope");
  await look("clue-fact");
  await tap(sheet(page), "Save");
  await page
    .getByRole("list", { name: "The clash" })
    .getByText(/Cat could not answer/)
    .waitFor();
  await look("clue-clash");
  await page.getByText("None of these").click();
  await tap(page, ["Repairs", "Event 8: Cat has Rope"]);
  await page.getByText("cannot all be true").waitFor({ state: "detached" });

  for (const turn of [6, 7, 8]) await enterTurn(page, turn);
  await page.getByText(`Solved ${SOLUTION}`).waitFor();
  await cell(page, "envelope", "Library", "yes, new").waitFor();
  await look("clue-solved");
  const { grid } = sleuth("solve", record());
  assert.deepEqual(await shownGrid(page), grid);
  assert.deepEqual(sleuth("solve", await exportGame(page, "As typed lines")).grid, grid);
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a whole game with a reload, a contradiction and its repair, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await keepAWholeGame(page, (screen) => inspect(page, screen));
    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: /Clue with Bob, Cat, Dan/ }).waitFor();
    await inspect(page, "home");
  });

  test(`why, advice, what to show and the log, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await importGame(page, record(TURNS.slice(0, 6)));
    await cell(page, "envelope", "Scarlet", "no").click();
    await sheet(page)
      .getByText(/Bob showed you Scarlet/)
      .waitFor();
    await inspect(page, "clue-why");

    await tap(page, "Close", "Enter a turn: Cat asks");
    await tap(sheet(page), "Plum", "Knife", "Lounge", ["Who showed a card?", "Ann"]);
    await page.getByText("Best to show: Plum").waitFor();
    await inspect(page, "clue-turn");
    await tap(page, "Close");

    if (device === PHONE) await tap(page, "Advice");
    await page.getByText(/^Rooms I can reach/).click();
    await tap(page, ["Rooms", "Lounge"]);
    await page.getByText(/^Suggest .*, Lounge$/).waitFor();
    await inspect(page, "clue-advice");
    if (device === PHONE) await tap(page, "Log");
    await inspect(page, "clue-log");
    await tap(page, "Menu");
    await inspect(page, "menu");
  });

  test(`a game against the computer, to its end, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await page.evaluate(fixSeed, 3);
    await page.getByRole("link", { name: "Play the computer: Clue" }).click();
    await tap(page, "Beginner");
    await inspect(page, "clue-play-setup");
    await tap(page, "Start the game");
    const dock = page.getByRole("region", { name: "Next move" });
    const pickFirstCards = async () => {
      for (const category of await sheet(page).getByRole("group").all()) {
        await category.getByRole("button", { pressed: false }).first().click();
      }
    };
    await playUntil(dock, "Suggest");
    await tap(dock, "Suggest");
    await pickFirstCards();
    await sheet(page)
      .getByRole("button", { name: /^Suggest / })
      .click();
    await button(dock, "End my turn").waitFor();
    await page.reload();
    await page
      .getByRole("log")
      .getByText(/suggest/)
      .first()
      .waitFor();
    await cell(page, "envelope", "Rope").waitFor();
    await inspect(page, "clue-play");
    await tap(dock, "Accuse");
    await pickFirstCards();
    await sheet(page)
      .getByRole("button", { name: /^Accuse / })
      .click();
    await sheetClosed(page);
    await playUntil(dock, "Review");
    await inspect(page, "clue-play-over");
    await tap(dock, "Review");
    await page.locator(".review .verdict").waitFor();
  });
}

/** Shows cards to whoever asks, until the dock has this button. */
async function playUntil(dock, name) {
  const show = dock.getByRole("button", { name: /^Show / }).first();
  for (;;) {
    await show.or(button(dock, name)).waitFor();
    if (await button(dock, name).isVisible()) return;
    // The button may go between the look and the tap.
    await show.click({ timeout: 2000 }).catch(() => {});
  }
}

test("the static build keeps the same game offline", NEEDS_BUILD, async (t) => {
  const host = await staticHost();
  t.after(host.stop);
  const page = await open(t, PHONE, host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.stop();
  await page.context().setOffline(true);
  await page.reload();
  await keepAWholeGame(page);
});

test("six players fit a phone", async (t) => {
  const page = await open(t, PHONE);
  await importGame(
    page,
    "players: Annabel, Bob, Catherine, Dan, Eve, Fay\nme: Annabel\nAnnabel holds Plum, Rope, Hall",
  );
  await cell(page, "Annabel", "Plum", "yes").waitFor();
  await inspect(page, "clue-six");
  await tap(page, "Enter a turn: Annabel asks");
  await inspect(page, "clue-six-turn");
});

test("a rival about to win is told of when my turn ends", async (t) => {
  const page = await open(t, PHONE);
  const game = await readFile(new URL("../../games/close-race.txt", import.meta.url), "utf8");
  const warning = page.getByRole("status").filter({ hasText: "may win before your next turn" });
  await importGame(page, game);
  await tap(page, "Enter a turn: Cat asks");
  await tap(sheet(page), ["Who asks?", "Ann"], "White", "Knife", "Kitchen", ["Who showed a card?", "Bob"]);
  await tap(sheet(page), ["Which card?", "White"]);
  await warning.getByText("Accuse Plum").waitFor();
  await inspect(page, "clue-alert");
  await tap(page, "Undo");
  await warning.waitFor({ state: "detached" });
});

test("the timeline, a rival's view and a supposition change nothing", async (t) => {
  const page = await open(t, DESKTOP);
  const game = record(TURNS.slice(0, 5));
  await importGame(page, game);
  await cell(page, "Cat", "Candlestick", "yes").waitFor();

  await page.getByLabel("Timeline").fill("2");
  await cell(page, "Bob", "Scarlet", "yes, new").waitFor();
  assert.deepEqual(await shownGrid(page), sleuth("solve", game, "--as-of", "2").grid);
  await tap(page, "Back to now");

  await page.getByTitle("What Dan knows").click();
  await cell(page, "Ann", "Green", "yes").waitFor({ state: "detached" });
  await cell(page, "Cat", "Lounge", "no").waitFor();
  assert.deepEqual(await shownGrid(page), sleuth("solve", game, "--view", "Dan").grid);
  await tap(page, "Back to mine");
  await cell(page, "Ann", "Green", "yes").waitFor();

  await cell(page, "Dan", "White").click();
  await tap(sheet(page), ["Suppose that", "Dan has it"]);
  await cell(page, "Dan", "White", "yes, new").waitFor();
  await inspect(page, "clue-suppose");
  await page.reload();
  await cell(page, "Cat", "Candlestick", "yes").waitFor();
  assert.deepEqual(await shownGrid(page), sleuth("solve", game).grid);
});

test("past entries are changed, inserted and deleted, and each change can be undone", async (t) => {
  const page = await open(t, DESKTOP);
  await importGame(page, record(TURNS.slice(0, 3)));
  const entry = (text) => page.getByRole("list", { name: "Events" }).getByRole("button", { name: text });

  await entry("3 Bob asks").click();
  await inspect(page, "entry");
  await tap(sheet(page), "Change it", "Wrench", ["Who showed a card?", "Cat"], "Save");
  await entry("3 Bob asks White, Wrench, Lounge: Cat shows").click();
  await tap(sheet(page), "Insert one before", "Move");
  await page.getByRole("combobox", { name: "Card" }).selectOption("Hall");
  await inspect(page, "clue-move");
  await tap(sheet(page), "Save");
  await cell(page, "Bob", "Hall", "yes").waitFor();
  await entry("2 Ann asks").click();
  await tap(sheet(page), "Delete");
  await entry("2 Ann gives Bob Hall").waitFor();

  await page.reload();
  await tap(page, "Undo", "Undo", "Undo");
  await entry("3 Bob asks White, Rope, Lounge").waitFor();
  await tap(page, "Redo");
  await entry("3 Bob asks White, Wrench, Lounge").waitFor();
});

test("a suggestion of any two cards, and Clue for two", async (t) => {
  const page = await open(t, PHONE);
  await setUp(page);
  await page.getByText("house rules").click();
  await page.getByLabel("A suggestion names").selectOption("Any two cards");
  await tap(page, "Start", "Enter a turn: Ann asks");
  await tap(sheet(page), "Rope", "Wrench", ["Who showed a card?", "Cat"], ["Which card?", "Rope"]);
  await cell(page, "Bob", "Wrench", "no").waitFor();

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Play the computer: Clue" }).click();
  await tap(page, ["Players, you included", "2"], "Beginner", "Start the game");
  await page.getByText("Face down in").waitFor();
  await cell(page, "table", "Rope").waitFor();
});

test("a deck of one's own, a missed reply and an accusation", async (t) => {
  const page = await open(t, DESKTOP);
  await page.getByRole("link", { name: "Keep notes: Clue" }).click();
  await page.getByRole("combobox", { name: "Edition" }).selectOption("My own deck");
  await page.getByLabel("Keep it for next time as").fill("Vicarage");
  await tap(page, "3", "Cook", "Axe", "Attic", "Start", "Enter a turn: P1 asks");
  await tap(sheet(page), "Heir", "Vase", "Den", "Somebody was skipped, or I missed a reply");
  await page.getByRole("combobox", { name: "P2" }).selectOption("missed");
  await page.getByRole("combobox", { name: "P3" }).selectOption({ label: "Showed Vase" });
  await inspect(page, "clue-replies");
  await tap(sheet(page), "Save");
  await cell(page, "P3", "Vase", "yes").waitFor();
  assert.equal((await shownGrid(page)).P2.Heir, "unknown");
  await tap(page, "Other event");
  await tap(sheet(page), "Vicar", "Scarf", "Shed", "It was right");
  await page.getByText("Solved Vicar, Scarf, Shed").waitFor();

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Play the computer: Clue" }).click();
  await page.getByRole("combobox", { name: "Edition" }).selectOption("Vicarage");
  await tap(page, "Any room", "Start the game");
  await cell(page, "envelope", "Gardener").waitFor();
});

test("the board shows the even odds until the behaviour odds are chosen", async (t) => {
  const page = await open(t, PHONE);
  await importGame(page, record(TURNS.slice(0, 8)));
  await page.getByText("percent of the deals that fit").waitFor();
  const [grid, even] = [await shownGrid(page), await cell(page, "envelope", "Rope").textContent()];
  await tap(page, "Behaviour odds");
  await page.getByText("by what the others have asked").waitFor();
  assert.ok(Number(await cell(page, "envelope", "Rope").textContent()) > Number(even));
  assert.deepEqual(await shownGrid(page), grid);
  await inspect(page, "clue-behaviour-odds");
});
