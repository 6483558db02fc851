// Chromium, and what every test does with a page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { serve } from "./hosts.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 720 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 720, height: 390 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "put chromium on PATH, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A slow, uneven engine shows up a test that does not wait for what it needs. */
async function holdBack(route) {
  await pause(Number(process.env.ENGINE_LAG) * Math.random());
  // The page may have gone by now.
  await route.continue().catch(() => {});
}

/**
 * Starts a browser and `sleuth serve` for the tests of one file. `open` gives a page with nothing saved, whose test
 * fails if the page throws, breaks its security policy or asks another site for anything.
 */
export function useApp() {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
  after(() => Promise.all([browser?.close(), server?.stop()]));

  return async function open(test, device, url = server.url) {
    const context = await browser.newContext({ ...device, reducedMotion: "reduce" });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => request.url().includes(new URL(url).host) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await context.addInitScript(fixSeed, 1);
    if (process.env.ENGINE_LAG) await context.route("**/api", holdBack);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const sheet = (page) => page.getByRole("dialog");
export const sheetClosed = (page) => sheet(page).waitFor({ state: "detached" });

/** Taps buttons in order: by name, or as `[group, name]`. */
export async function tap(within, ...names) {
  for (const name of names) {
    const group = Array.isArray(name) && within.getByRole("group", { name: name[0] });
    await (group ? button(group, name[1]) : button(within, name)).click();
  }
}

export async function importGame(page, content, name = "game.txt") {
  await page.getByLabel("Import a game").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export async function exportGame(page, label) {
  await tap(page, "Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, label)]);
  return readFile(await download.path(), "utf8");
}

/** Runs in the page: makes games against the computer the same every time. */
export function fixSeed(seed) {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(seed) : random(array));
}

/** Runs in the page: commands and flags in its words, folded away or not. Help for a box may say what to type in it. */
function terminalTalk() {
  const screen = document.body.cloneNode(true);
  screen.querySelectorAll("*").forEach((element) => element.append(" "));
  const anywhere = screen.textContent.match(/\bsleuth \w+|(?<=\s)--[a-z-]+/g) ?? [];
  screen.querySelectorAll(".typed").forEach((help) => help.remove());
  const marked = [...screen.querySelectorAll("code")].map((code) => code.textContent);
  return [...anywhere, ...marked, ...(screen.textContent.match(/`.*?`/g) ?? [])];
}

/**
 * Holds a screen, light and dark, to the accessibility rules and to the device's width, and sees that it names no
 * terminal command. SCREENSHOTS names a folder.
 */
export async function inspect(page, name) {
  // What is still being worked out is dimmed, and not yet all there.
  await page.locator("[aria-busy=true], [aria-disabled]").first().waitFor({ state: "detached" });
  assert.deepEqual(await page.evaluate(terminalTalk), [], `${name} speaks of the terminal`);
  const { width } = page.viewportSize();
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    if (process.env.SCREENSHOTS) {
      await mkdir(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}-${colorScheme}.png`) });
    }
    const { violations } = await page.evaluate(() =>
      // The labels on a map lie over shapes, and the checker cannot tell their contrast.
      window.axe.run(
        { exclude: ["svg text"] },
        { runOnly: ["wcag2a", "wcag2aa"], resultTypes: ["violations"], preload: false },
      ),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}, ${colorScheme}: ${id}: ${nodes[0].html}`),
      [],
    );
  }
  const overflows = (selector) =>
    [...document.querySelectorAll(selector)].some((box) => box.scrollWidth > box.clientWidth);
  assert.equal(await page.evaluate(overflows, "html, .board, .side, .dock, .sheet-body"), false, `${name} is too wide`);
}
