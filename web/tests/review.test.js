// The review at the end of a game, the file that it exports, and the notepad without spoilers.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { DESKTOP, UPRIGHT, button, importGame, inspect, sheet, sheetClosed, tap, useApp } from "./support/browser.js";
import { TURNS, cell, record } from "./support/clue.js";
import { sleuth } from "./support/hosts.js";

const open = useApp();
const sample = (name) => readFile(new URL(`../../games/${name}`, import.meta.url), "utf8");

for (const [where, device] of Object.entries({ phone: UPRIGHT, desktop: DESKTOP })) {
  test(`a finished game offers its review, and exports a page that stands alone, on a ${where}`, async (t) => {
    const page = await open(t, device);
    const game = `${await sample("short.txt")}Bob accuses Mustard, Lead Pipe, Ballroom: right\n`;
    await importGame(page, game.replace(/^title: .*/m, "title: <b>Friday</b>"));
    await tap(page, "Review");
    const verdict = `You could have known the solution at event ${sleuth("review", game).could_have_known}`;
    await page.getByText(verdict).waitFor();
    await inspect(page, "review-clue");

    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Export")]);
    const alone = await page.context().newPage();
    await alone.setContent(await readFile(await download.path(), "utf8"));
    for (const shown of [page, alone]) {
      await shown.getByRole("heading", { name: "<b>Friday</b>" }).waitFor();
      const ticks = () => shown.locator(".grid .yes:visible").count();
      const atTheSolution = await ticks();
      await shown.getByRole("slider").fill("1");
      assert(atTheSolution > 6 && (await ticks()) === 6);
    }
  });
}

for (const game of ["cryptid", "whitehall"]) {
  test(`the menu has the review of ${game}, with its map`, async (t) => {
    const page = await open(t, UPRIGHT);
    await importGame(page, await sample(`${game}.txt`));
    await tap(page, "Menu", "Review");
    await page.locator("#moment svg").waitFor();
    await inspect(page, `review-${game}`);
    await page.getByRole("link", { name: "Back to the game" }).click();
    await button(page, "Menu").waitFor();
  });
}

test("without spoilers the grid has only my marks, and hints come by degrees", async (t) => {
  const page = await open(t, UPRIGHT);
  await importGame(page, record(TURNS));
  await cell(page, "Bob", "Scarlet", "yes").waitFor();
  await tap(page, "Menu", "No spoilers");
  await cell(page, "Bob", "Scarlet", "unknown").click();
  await tap(sheet(page), "No");
  await sheetClosed(page);
  await page.reload();
  await cell(page, "Bob", "Scarlet", "no").waitFor();
  assert.equal(await page.locator(".cell.yes, .cell.no").count(), 1);
  await inspect(page, "no-spoilers-grid");

  await tap(page, "Advice", "Check my marks");
  await page.getByText("Bob does not have Scarlet is wrong").waitFor();
  assert.equal(await button(page, "Hint: the step").count(), 0);
  await tap(page, "Hint: where to look", "Hint: the step", "Hint: the answer");
  await page.getByRole("status").locator(".step").first().waitFor();
  await inspect(page, "no-spoilers-hints");
  await tap(page, "Menu", "Show all that follows", "Grid");
  await cell(page, "Bob", "Scarlet", "yes").waitFor();
});
