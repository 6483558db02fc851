// Grids and maps fit the room that they have, and stay where they are.

import assert from "node:assert/strict";
import { test } from "node:test";

import { shortened } from "../app/js/clue/headings.js";
import { DESKTOP, SIDEWAYS, UPRIGHT, importGame, inspect, sheet, tap, useApp } from "./support/browser.js";
import { SOLUTION, cell, record } from "./support/clue.js";
import { CRYPTID, HUNT, crossings, movePawns, space } from "./support/maps.js";

const open = useApp();

/** Runs in the page: the names of those whose middle is off the screen, or under something else. */
const outOfReach = (elements) =>
  elements.flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : element.ariaLabel;
  });

test("the solution stands above a grid that fits a laptop", async (t) => {
  const page = await open(t, DESKTOP);
  await importGame(page, record());
  const solution = await page.getByText(`Solved ${SOLUTION}`).boundingBox();
  assert(solution.y < (await cell(page, "Ann", "Scarlet").boundingBox()).y);
  assert.deepEqual(await page.locator(".cell").evaluateAll(outOfReach), []);
});

test("names stay whole and distinct on a phone", async (t) => {
  const page = await open(t, UPRIGHT);
  const names = ["Christine", "Christopher", "Alexander", "Alexandra", "Mustard"];
  await importGame(page, `players: ${names.join(", ")}\nme: Mustard`);
  await cell(page, "Mustard", "Rope").waitFor();
  const isCut = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  for (const name of names) {
    assert.equal(await page.locator("thead").first().getByText(name, { exact: true }).evaluate(isCut), false, name);
  }
  await inspect(page, "clue-long-names");
  const long = ["Christopher Robin Smith", "Christopher Robin Jones"];
  assert.notEqual(shortened(long[0], long), shortened(long[1], long));
});

for (const [name, device] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`all six starting crossings can be tapped, and the map then stays put, ${name}`, async (t) => {
    const page = await open(t, device);
    await page.getByRole("link", { name: "Keep notes: Whitehall" }).click();
    await crossings(page).nth(5).waitFor();
    assert.deepEqual(await crossings(page).evaluateAll(outOfReach), []);
    assert.doesNotMatch(await crossings(page).first().getAttribute("aria-label"), /c\d/);
    const place = () => page.getByRole("button", { name: /^Location 77/ }).boundingBox();
    const before = await place();
    await movePawns(page);
    await page.getByText("where Jack starts").waitFor();
    assert.deepEqual(await place(), before);
    await inspect(page, "whitehall-start");
  });

  test(`the whole Cryptid map is in view, and a clash does not move it, ${name}`, async (t) => {
    const page = await open(t, device);
    await importGame(page, `${CRYPTID}\nBob disc C4`);
    await space(page, "C4", "disc").waitFor();
    const before = await space(page, "C4").boundingBox();
    await space(page, "C4").tap();
    await tap(sheet(page), "Bob's cube");
    await page.locator(".banners").getByText("cannot all be true").waitFor();
    assert.deepEqual(await space(page, "C4").boundingBox(), before);
    await inspect(page, "cryptid-clash");
    await tap(page.getByRole("banner"), "Undo");
    await page.locator(".banners .notice").first().waitFor({ state: "detached" });
    assert.deepEqual(await page.getByRole("button", { name: /^[A-L]\d:/ }).evaluateAll(outOfReach), []);
  });
}

test("a review's whole map is in view with its slider, sideways", async (t) => {
  const page = await open(t, SIDEWAYS);
  await importGame(page, HUNT);
  await tap(page, "Menu", "Review");
  const [map, slider] = [
    await page.locator("#moment .map").boundingBox(),
    await page.getByRole("slider").boundingBox(),
  ];
  assert(map.height < SIDEWAYS.viewport.height && map.y < slider.y && slider.x + slider.width < map.x);
});

test("the keyboard stays on the map after the third pawn's move, and the tracker shows the end", async (t) => {
  const page = await open(t, DESKTOP);
  await importGame(page, HUNT);
  for (const colour of ["yellow", "blue", "red"]) {
    await page.getByText(`crossing for ${colour}`).waitFor();
    await crossings(page).last().press("Enter");
  }
  await page.getByText("Jack moved by:").waitFor();
  assert.equal(await page.locator(".viewport :focus").count(), 1);
  await page.getByLabel("Type an event").fill("arrest 147 yes");
  await tap(page, "Add");
  await page.getByText("The game is over.").waitFor();
});
