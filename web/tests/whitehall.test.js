// Whitehall Mystery: tracking a human Jack, and playing either side against the computer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, button, exportGame, inspect, sheet, sheetClosed, tap, useApp } from "./support/browser.js";
import { sleuth } from "./support/hosts.js";
import { location, movePawns, playable, startMatch } from "./support/maps.js";

const open = useApp();

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`the tracker follows a human Jack, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await page.getByRole("link", { name: "Keep notes: Whitehall" }).click();
    await movePawns(page);
    await tap(page, "Show the whole map");
    await location(page, 148).click();
    await tap(sheet(page), "Jack starts here");
    await tap(page, "Jack moved by street");
    await movePawns(page);
    await tap(page, "Jack moved by coach", "Done");
    await playable(page).first().click();
    await inspect(page, "whitehall-location");
    await tap(sheet(page), "Nothing");
    await page.getByRole("button", { name: /^Location .*searched/ }).waitFor();

    const record = await exportGame(page, "As typed lines");
    assert.match(record, /discovery 148\njack street\ninvestigators .*\njack coach\ninvestigators .*\nsearch \d+ no/);
    const possible = Object.values(sleuth("solve", record).grid.jack).filter((answer) => answer !== "no");
    assert.equal(await page.locator(".heat").count(), possible.length);

    await tap(page, "Jack moved by street");
    if (device === PHONE) await tap(page, "Advice");
    await tap(page, "Move them there");
    if (device === PHONE) await tap(page, "Map");
    await button(page, "Jack moved by street").waitFor();
    await tap(page, "Show the whole map");
    await inspect(page, "whitehall-tracker");
  });

  test(`turns against the computer Jack, with god mode and typed commands, on a ${name}`, async (t) => {
    const page = await open(t, device);
    await startMatch(page, "Whitehall", "Beginner");
    await movePawns(page);
    await page.getByText("14 moves left").waitFor();
    await inspect(page, "whitehall-move");
    await movePawns(page);
    await playable(page).first().click();
    await inspect(page, "whitehall-act");
    await sheet(page)
      .getByRole("button", { name: /searches/ })
      .first()
      .click();
    await sheetClosed(page);
    await tap(page, "End turn");
    await page.getByText("13 moves left").waitFor();

    await page.reload();
    await page.getByText("13 moves left").waitFor();
    assert.equal(await page.locator(".route, .location.jack").count(), 0);
    await tap(page, "God mode");
    await page.getByText(/^Jack is making for \d+/).waitFor();
    await tap(page, "Show the whole map");
    await inspect(page, "whitehall-god");

    if (device === PHONE) await tap(page, "Log");
    const type = (line) =>
      page
        .getByLabel("Command")
        .fill(line)
        .then(() => tap(page, "Run"));
    await type("red 999");
    await page.getByRole("alert").getByText("999").waitFor();
    await type("near 148");
    await sheet(page).getByText("streets", { exact: true }).waitFor();
    await tap(page, "Close");
    await type("done");
    await page.getByText("12 moves left").waitFor({ state: "attached" });
    await inspect(page, "whitehall-log");
  });
}

test("the map zooms, is dragged without a tap, and is reached by keyboard", async (t) => {
  const page = await open(t, DESKTOP);
  await startMatch(page, "Whitehall", "Beginner");
  await tap(page, "Show the whole map");
  const whole = await location(page, 77).boundingBox();
  await page.mouse.move(whole.x + whole.width / 2, whole.y + whole.height / 2);
  await page.mouse.wheel(0, -100);
  await tap(page, "Zoom in");
  const zoomed = await location(page, 77).boundingBox();
  assert(zoomed.width > 1.4 * whole.width);

  await page.mouse.move(zoomed.x + zoomed.width / 2, zoomed.y + zoomed.height / 2);
  await page.mouse.down();
  await page.mouse.move(zoomed.x + zoomed.width / 2 + 50, zoomed.y + zoomed.height / 2);
  await page.mouse.up();
  assert(Math.abs((await location(page, 77).boundingBox()).x - zoomed.x - 50) < 2);
  assert.equal(await sheet(page).count(), 0);

  await location(page, 77).focus();
  await page.keyboard.press("ArrowLeft");
  const reached = (await page.locator(":focus").getAttribute("aria-label")).split(",")[0];
  assert.notEqual(reached, "Location 77");
  await page
    .getByRole("button", { name: /^Crossing / })
    .first()
    .press("Enter");
  await page.getByRole("button", { name: /^Yellow at / }).waitFor();
});
