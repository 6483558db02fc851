// Any game against the computer starts without a terminal, and nobody sees another's secrets.

import assert from "node:assert/strict";
import { test } from "node:test";

import { paragraphs } from "../app/js/ui/prose.js";
import { UPRIGHT, button, inspect, sheet, sheetClosed, tap, useApp } from "./support/browser.js";
import { MAP_CODE, location, movePawns, playable, space, startMatch } from "./support/maps.js";

const open = useApp();
const dock = (page) => page.getByRole("region", { name: "Next move" });

test("two people share a device, and a reload shows neither's cards", async (t) => {
  const page = await open(t, UPRIGHT);
  await page.getByRole("link", { name: "Play the computer: Clue" }).click();
  await tap(page, ["Players, you included", "3"], ["Of whom people", "2"], "Any room", "Everyone who can");
  await page.getByText("Names, and who sits where").click();
  await page.getByLabel("Seat 1: name").fill("Mum");
  await page.getByLabel("Seat 2: name").fill("Dad");
  await page.getByLabel("Seat 1: suspect").selectOption("Scarlet");
  await inspect(page, "match-form");
  await tap(page, "Start the game", "I am Mum");
  await page.getByText("You play Scarlet, and hold").waitFor();
  await dock(page).getByText("Mum to move").waitFor();

  await tap(dock(page), "Accuse");
  const [hand] = await page.locator(".hand strong").allTextContents();
  for (const category of await sheet(page).getByRole("group").all()) await category.getByRole("button").first().click();
  await tap(sheet(page), hand.split(", ").at(-1));
  await sheet(page)
    .getByRole("button", { name: /^Accuse / })
    .click();
  await button(page, "I am Dad").waitFor();
  await page.reload();
  await button(page, "I am Dad").waitFor();
  assert.equal(await page.locator(".hand, .cell").count(), 0);
});

test("the computer sits at a real Cryptid table, which shows no clue and says when it clashes", async (t) => {
  const page = await open(t, UPRIGHT);
  await page.getByRole("link", { name: "Play the computer: Cryptid" }).click();
  await tap(page, "At a real table", ["Players, you included", "3"], "Any that leave one space", "On");
  await page.getByLabel("Paste a map code").fill(MAP_CODE);
  await tap(page, "Use it");
  await page.getByRole("combobox", { name: "The clue of Seat 3" }).selectOption("within 1 of swamp");
  await inspect(page, "cryptid-real-setup");
  await tap(page, "Start the game");
  for (const [player, name] of [
    [1, "A1"],
    [2, "B1"],
    [1, "C1"],
    [2, "D1"],
  ]) {
    await dock(page).getByText(`Player ${player}`).waitFor();
    await space(page, name).click();
    await tap(sheet(page), "Place a cube");
    await sheetClosed(page);
  }
  await space(page, "L2").click();
  await tap(sheet(page), "Ask Player 2");
  await button(dock(page), "Cube").waitFor();
  const [clues, screen] = [/within \d of|(forest|desert|water|swamp) or |clues? left/, page.locator("body")];
  await inspect(page, "cryptid-real");
  assert.doesNotMatch(await screen.textContent(), clues);

  // With the four cubes, this disc leaves no habitat.
  await tap(dock(page), "Disc");
  await space(page, "L2", "Player 2's disc").waitFor();
  await page.getByRole("list", { name: "The clash" }).waitFor();
  assert.doesNotMatch(await screen.textContent(), clues);
  await tap(page, "Show what the notepad makes of everybody's clues");
  await page.getByText("Why not").click();
  assert.match(await page.locator(".clash").textContent(), clues);
});

test("Jack's route is secret again once god mode is off, and undo leaves his move alone", async (t) => {
  const page = await open(t, UPRIGHT);
  await startMatch(page, "Whitehall");
  await movePawns(page);
  await page.getByText("14 moves left").waitFor();
  await tap(page, "Log");
  const story = () => page.getByRole("region", { name: "Log" }).textContent();
  const numbers = (await story()).match(/\d+/g);
  assert(await button(page, "Undo").isDisabled());
  await tap(page, "Map", "God mode");
  await page.locator(".location.jack").first().waitFor();
  await tap(page, "God mode");
  await page.locator(".location.jack").first().waitFor({ state: "detached" });
  await tap(page, "Log");
  assert.deepEqual((await story()).match(/\d+/g), numbers);
});

test("Jack sees which moves spend a tile, and can give up", async (t) => {
  const page = await open(t, UPRIGHT);
  await startMatch(page, "Whitehall", "Jack");
  for (const target of [148, 5, 12, 120]) await location(page, target).click();
  assert.equal(await page.getByRole("button", { name: /^Location .*target/ }).count(), 4);
  await tap(page, "Choose 148, 5, 12, 120");
  await page.getByText("at which to start").waitFor();
  await location(page, 148).click();
  await tap(sheet(page), "Start here");
  await button(page, "Give up").waitFor();
  const costly = await page.getByRole("button", { name: /costly/ }).count();
  assert(0 < costly && costly < (await playable(page).count()));
  await inspect(page, "whitehall-jack");
  await location(page, 147).click();
  await tap(sheet(page), "Go by street");
  await page.getByRole("button", { name: /^Location 147.*jack/ }).waitFor();
  await tap(dock(page), "Give up");
  await tap(sheet(page), "Give up");
  await page.getByRole("link", { name: "Play again" }).waitFor();
  await page.getByText("1. street to 147").waitFor();
  await page.locator(".track").getByText("Game over").waitFor();
  await inspect(page, "whitehall-over");
});

test("a move of Jack's route is listed even if no search followed it", () => {
  const line = (lead) => ({ kind: "paragraph", lead, style: "dim", prose: "" });
  assert.match(JSON.stringify(paragraphs([line("   2. street to 146  ")])), /2\. street to 146/);
  assert.deepEqual(paragraphs([line("  ")]), []);
});

test("every sample opens in one tap", async (t) => {
  const page = await open(t, UPRIGHT);
  const samples = page.getByRole("button", { name: /^Open a sample/ });
  await samples.first().waitFor();
  const count = await samples.count();
  assert(count >= 6);
  for (let index = 0; index < count; index++) {
    await samples.nth(index).tap();
    await page.locator(".heat, .hex.out, .cell.no").first().waitFor({ state: "attached" });
    await page.goBack();
  }
});
