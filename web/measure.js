// `node web/measure.js` times a game of Clue through `sleuth serve` and in the static build. Build both first.

import { PHONE, importGame, launch, sheet, sheetClosed, tap } from "./tests/support/browser.js";
import { PLAYERS, TURNS, record } from "./tests/support/clue.js";
import { serve, sleuthLines, staticHost } from "./tests/support/hosts.js";

const GAMES = 3;
const REPEATS = 50;

const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1];

/** Runs in the page: taps a button, and waits for the frame that shows new odds. */
function tapAndWait(button) {
  const odds = () => document.querySelector(".grid").textContent;
  const [before, start] = [odds(), performance.now()];
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (odds() === before) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - start));
    });
    observer.observe(document.body, { subtree: true, childList: true });
    button.click();
  });
}

async function tapTimes(page, url) {
  const times = [];
  for (let game = 0; game < GAMES; game++) {
    await page.goto(url);
    await importGame(page, record([]));
    for (const [turn, [cards, shower, card]] of TURNS.entries()) {
      await tap(page, `Enter a turn: ${PLAYERS[turn % 4]} asks`);
      await tap(sheet(page), ...cards, ...(card ? [["Who showed a card?", shower]] : []));
      const last = sheet(page).getByRole("group", { name: card ? "Which card?" : "Who showed a card?" });
      times.push(await last.getByRole("button", { name: card ?? shower }).evaluate(tapAndWait));
      await sheetClosed(page);
    }
  }
  return times;
}

/** Runs in the page: the mean time for the worker to give a grid with its odds. */
async function askRepeatedly(records) {
  const { ask } = await import(new URL("js/engine/ask.js", location.href));
  const start = performance.now();
  for (const record of records) await ask("solve", { record, odds: true });
  return (performance.now() - start) / records.length;
}

function solveNatively(records) {
  const start = performance.now();
  sleuthLines(["solve", "-", "--json", "--odds", "--jobs", "1"], records.join("\n"));
  return (performance.now() - start) / records.length;
}

function report(what, wasm, native) {
  console.log(
    `${what}: static ${wasm.toFixed(2)} ms, native ${native.toFixed(2)} ms, ${(wasm / native).toFixed(1)} times`,
  );
}

const [browser, server, host] = await Promise.all([launch(), serve(), staticHost()]);
try {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
  const native = median(await tapTimes(page, server.url));
  report("From a tap to the new grid", median(await tapTimes(page, host.url)), native);

  const asJson = (_, turn) =>
    sleuthLines(["convert", "-", "--to", "json", "--json"], record(TURNS.slice(0, turn + 1)))[0];
  const records = Array(REPEATS)
    .fill(TURNS.map(asJson).map((one) => JSON.stringify(one)))
    .flat();
  report("The engine alone", await page.evaluate(askRepeatedly, records), solveNatively(records));
} finally {
  await Promise.all([browser.close(), server.stop(), host.stop()]);
}
