// The engine as WebAssembly, against the native one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, useApp } from "./support/browser.js";
import { NEEDS_BUILD, staticHost } from "./support/hosts.js";

const open = useApp();

/** Runs in the page: the computer plays from a seed, and the record that results is solved. */
async function playAndSolve([game, flags, lines]) {
  const { ask } = await import(new URL("js/engine/ask.js", location.href));
  let played = await ask("start", { game, flags, seed: 5 });
  for (const line of lines) played = await ask("play", { saved: played.saved, line });
  const { grid, worlds } = await ask("solve", { record: played.record, odds: true });
  return { saved: played.saved, moves: played.scene.moves, grid, worlds };
}

const GAMES = [
  ["clue", { players: ["medium,medium,easy"] }, []],
  ["cryptid", { players: ["medium,medium,easy,easy"] }, []],
  ["whitehall", { level: ["medium"] }, ["move c85 c86 c92", "done", "done"]],
];

for (const game of GAMES) {
  test(`a seed gives the same game of ${game[0]}, and the same answers, in both builds`, NEEDS_BUILD, async (t) => {
    const host = await staticHost();
    t.after(host.stop);
    const pages = await Promise.all([open(t, DESKTOP), open(t, DESKTOP, host.url)]);
    const [native, wasm] = await Promise.all(pages.map((page) => page.evaluate(playAndSolve, game)));
    assert(native.moves > 5 && native.worlds);
    assert.deepEqual(wasm, native);
  });
}
