// Cryptid: building a map, keeping notes, and playing the computer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, exportGame, inspect, sheet, sheetClosed, tap, useApp } from "./support/browser.js";
import { sleuth } from "./support/hosts.js";
import { MAP_CODE, playable, space, startMatch } from "./support/maps.js";

const open = useApp();

/** The stones and then the shacks, on tiles 2, 1, 3, 4, 5 and 6 with the last turned. */
const STRUCTURES = ["B2", "H3", "K6", "D8", "F5", "J9"];

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a map built by hand, and pieces placed on it, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await page.getByRole("link", { name: "Keep notes: Cryptid" }).click();
    await page.getByRole("combobox", { name: "Top left" }).selectOption("2");
    await tap(page, "Turn the bottom right tile");
    for (const name of STRUCTURES) await space(page, name).click();
    await inspect(page, "cryptid-setup");
    await page.getByLabel("Your clue").selectOption("within 1 of swamp");
    await page.getByLabel("The setup is from").uncheck();
    await tap(page, "Start");
    await page.getByText("Tap a space to place a piece.").waitFor();

    const pieces = [
      ["P2", "cube", "C4"],
      ["P3", "cube", "I2"],
      ["P2", "disc", "E2"],
      ["P3", "disc", "E2"],
    ];
    for (const [player, piece, name] of pieces) {
      await space(page, name).click();
      if (player === "P3" && piece === "disc") await inspect(page, "cryptid-space");
      await tap(sheet(page), `${player}'s ${piece}`);
      await space(page, name, `${player}'s ${piece}`).waitFor();
    }
    await space(page, "C4", "ruled out").waitFor();

    const lines = pieces.map((piece) => piece.join(" "));
    const typed = [
      "game: cryptid",
      `map: ${MAP_CODE}`,
      "players: P1, P2, P3, P4",
      "me: P1",
      "P1 clue within 1 of swamp",
      ...lines,
    ];
    const { grid } = sleuth("solve", typed.join("\n"));
    assert.deepEqual(sleuth("solve", await exportGame(page, "As JSON")).grid, grid);
    const left = (row) => Object.values(row).filter((answer) => answer !== "no").length;
    await page.getByRole("heading", { name: `P3 ${left(grid.P3)} clues left` }).waitFor();
    assert.equal(await page.locator(".viewport .hex:not(.out)").count(), left(grid.cryptid));

    if (device === PHONE) await tap(page, "Advice");
    await page.getByText(/^(Ask P\d about|Search) [A-L]\d/).waitFor();
    if (device === PHONE) await tap(page, "Map");
    await page.getByRole("button", { name: /advised$/ }).waitFor();
    await inspect(page, "cryptid-map");
  });

  test(`turns against the computer, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await startMatch(page, "Cryptid", "Beginner", "On");
    for (const round of [1, 2]) {
      await playable(page).first().click();
      await tap(sheet(page), "Place a cube");
      await sheetClosed(page);
      assert.equal(await page.getByRole("button", { name: /Ann's cube/ }).count(), round);
      if (round === 1) await inspect(page, "cryptid-play");
    }
    await page.reload();
    await page
      .getByRole("button", { name: /^[A-L]\d: [^']*(%|the habitat)$/ })
      .first()
      .click();
    await inspect(page, "cryptid-ask");
    await tap(sheet(page), "Ask Bob");
    await page
      .getByRole("log")
      .getByText(/Ann asks Bob/)
      .waitFor();
  });
}

test("a map code is pasted, and a wrong one gets the engine's message", async (t) => {
  const page = await open(t, DESKTOP);
  await page.getByRole("link", { name: "Keep notes: Cryptid" }).click();
  await page.getByLabel("Paste a map code").fill("12345");
  await tap(page, "Use it");
  await page.getByRole("alert").getByText("has 5 characters").waitFor();
  await page.getByLabel("Paste a map code").fill(MAP_CODE);
  await tap(page, "Use it", "Start");
  await space(page, "J9", "blue shack, ").waitFor();
});
