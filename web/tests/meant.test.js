// No entry that nobody meant, and none lost: double taps, forms, and what is half made.

import assert from "node:assert/strict";
import { test } from "node:test";

import { UPRIGHT, button, exportGame, importGame, sheet, sheetClosed, tap, useApp } from "./support/browser.js";
import { TURNS, cell, record, setUp, typeEntry } from "./support/clue.js";
import { CRYPTID, HUNT, MAP_CODE, location, movePawns, space, startMatch } from "./support/maps.js";

const open = useApp();

async function withRecord(t, text) {
  const page = await open(t, UPRIGHT);
  await importGame(page, text);
  await button(page, "Menu").waitFor();
  return page;
}

/**
 * Two touches on one point, the second once the first has brought up `appears`. The gap is kept by the page's clock, so
 * a busy computer cannot stretch it.
 */
async function doubleTap(page, target, appears, milliseconds = 250) {
  // An earlier tap's timer would run on by the real clock, and take the shield away between the touches.
  await page.locator(".shield").waitFor({ state: "detached" });
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await touch();
  await appears.waitFor();
  await page.locator("[aria-disabled]").first().waitFor({ state: "detached" });
  await page.clock.runFor(milliseconds);
  await touch();
  await page.clock.resume();
}

const events = async (page) => JSON.parse(await exportGame(page, "As JSON")).events;
const entry = (page, name) => page.getByRole("list", { name: "Events" }).getByRole("button", { name });

test("a double tap on a low space opens it, and places nothing", async (t) => {
  const page = await withRecord(t, CRYPTID);
  for (const name of ["F9", "K9"]) {
    await doubleTap(page, space(page, name), sheet(page));
    await tap(sheet(page), "Close");
  }
  assert.deepEqual(await events(page), []);
});

test("a double tap on Done or Street is one event", async (t) => {
  const page = await withRecord(t, HUNT);
  const [done, street] = [button(page, "Done"), button(page, "Jack moved by street")];
  await doubleTap(page, done, street, 120);
  await doubleTap(page, street, done);
  const added = (await events(page)).slice(3);
  assert.deepEqual(
    added.map(({ type, by }) => by ?? type),
    ["investigators", "street"],
  );
});

test("a double tap on the last Stay does not end the turn", async (t) => {
  const page = await open(t, UPRIGHT);
  await startMatch(page, "Whitehall");
  await movePawns(page);
  await page.getByText("14 moves left").waitFor();
  await movePawns(page, ["yellow", "blue"]);
  await page.getByText("to move red").waitFor();
  await doubleTap(page, button(page, "Stay"), button(page, "End turn"));
  await button(page, "End turn").click({ trial: true });
  await page.reload();
  await button(page, "End turn").waitFor();
  assert(await page.getByText("14 moves left").isVisible());
});

test("a slow engine shows that it is busy, and a retry counts for nothing", async (t) => {
  const page = await withRecord(t, `${HUNT}\ninvestigators c85 c86 c92`);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api", (route) => released.then(() => route.continue()));
  await tap(page, "Jack moved by street");
  await page.getByRole("status").getByText("One moment").waitFor();
  assert(await button(page, "Jack moved by street").isDisabled());
  await button(page, "Jack moved by street").click({ force: true });
  release();
  await button(page, "Done").waitFor();
  assert.equal((await events(page)).length, 5);
});

test("a turn's form saves no reply that nobody chose, and keeps those that somebody did", async (t) => {
  const page = await withRecord(t, record(TURNS.slice(0, 1)));
  await tap(page, "Enter a turn: Bob asks");
  await tap(sheet(page), "White", "Rope", "Lounge", "Somebody was skipped, or I missed a reply");
  await page.getByRole("combobox", { name: "Ann" }).selectOption({ label: "Showed a card" });
  await tap(sheet(page), "Save");
  await sheetClosed(page);
  assert.deepEqual((await events(page)).at(-1).passed, []);

  await tap(page, "Log");
  await entry(page, "3 Bob asks").click();
  await tap(sheet(page), "Change it", ["Who asks?", "Cat"], "Save");
  await sheetClosed(page);
  const { player, passed, shown } = (await events(page)).at(-1);
  assert.deepEqual([player, passed, shown], ["Cat", [], [{ player: "Ann" }]]);

  await entry(page, "3 Cat asks").click();
  await tap(sheet(page), "Insert one before");
  await page.getByRole("group", { name: "Who asks?" }).getByRole("button", { name: "Bob", pressed: true }).waitFor();
});

test("four cards, where a suggestion names three, are refused aloud", async (t) => {
  const page = await withRecord(t, "edition: dvd\nplayers: Ann, Bob, Cat\nme: Ann");
  await tap(page, "Enter a turn: Ann asks");
  await sheet(page).waitFor();
  for (const category of await page.locator(".cards").getByRole("group").all()) {
    await category.getByRole("button").first().click();
  }
  await page.getByRole("alert").getByText("A suggestion names 3 cards").waitFor();
});

test("pawns that were moved before a search stay moved", async (t) => {
  const page = await withRecord(t, HUNT);
  await movePawns(page, ["yellow", "blue"]);
  await tap(page, "Show the whole map");
  await location(page, 147).click();
  await tap(sheet(page), "Nothing");
  await sheetClosed(page);
  const [moved, search] = (await events(page)).slice(3);
  assert.deepEqual([moved.at[0] === "c85", moved.at[1] === "c86", moved.at[2]], [false, false, "c92"]);
  assert.equal(search.type, "search");
});

test("a supposition and a clash are in view on every tab", async (t) => {
  const page = await withRecord(t, record(TURNS.slice(0, 2)));
  await tap(page, "Menu", "Suppose…", "Log");
  await typeEntry(page, "Cat has Rope");
  for (const tab of ["Log", "Advice", "Grid"]) {
    await tap(page.getByRole("navigation"), tab);
    for (const words of ["Supposing, not saved", "That cannot be"]) {
      await page.locator(".banners").getByText(words).tap({ trial: true });
    }
  }
});

test("a half-made setup and a half-made turn outlive Enter, Back and a reload", async (t) => {
  const page = await open(t, UPRIGHT);
  await setUp(page);
  await page.getByLabel("Player 4").press("Enter");
  assert.equal(await page.getByLabel("Player 4").getAttribute("autocorrect"), "off");
  await page.goBack();
  await page.getByRole("link", { name: "Keep notes: Clue" }).click();
  await page.reload();
  await tap(page, "Start", "Enter a turn: Ann asks");
  await tap(sheet(page), "Scarlet", "Knife");
  await page.reload();
  await tap(sheet(page), "Hall", ["Who showed a card?", "Bob"], ["Which card?", "Scarlet"]);
  await cell(page, "Bob", "Scarlet", "yes").waitFor();
  await cell(page, "Ann", "Study", "yes").waitFor();
});

test("a stray tap moves nothing on a finished map", async (t) => {
  const page = await open(t, UPRIGHT);
  await page.getByRole("link", { name: "Keep notes: Cryptid" }).click();
  await page.getByLabel("Paste a map code").fill(MAP_CODE);
  await tap(page, "Use it");
  await space(page, "J9", "blue shack").waitFor();
  await space(page, "E3").tap();
  await tap(page, "Start");
  await button(page, "Clue or hint").waitFor();
  assert.doesNotMatch(await space(page, "E3").getAttribute("aria-label"), /shack|stone/);
});

test("correcting my own clue replaces it, and the advice is for me", async (t) => {
  const page = await withRecord(t, `${CRYPTID}\nBob clue within 1 of forest\nAnn clue within 1 of water`);
  await tap(page, "Clue or hint");
  await page.getByRole("combobox", { name: "The clue" }).selectOption("within 1 of swamp");
  await tap(sheet(page), "Replace the clue");
  await sheetClosed(page);
  assert.deepEqual(
    (await events(page)).map(({ clue }) => clue),
    ["within 1 of forest", "within 1 of swamp"],
  );
  await tap(page, "Advice");
  await page.getByRole("button", { name: "Ann", pressed: true }).waitFor();
});
