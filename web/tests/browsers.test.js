// The main paths in Firefox and WebKit: served, static, and over plain HTTP as `--lan` gives it.

import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { after, before, describe, test } from "node:test";

import { fixSeed } from "./support/browser.js";
import { HAND, PLAYERS, TURNS, record } from "./support/clue.js";
import { NEEDS_BUILD, serve, sleuth, staticHost } from "./support/hosts.js";
import { eventually, firefox, webkit } from "./support/webdriver.js";

const ownAddress = Object.values(networkInterfaces())
  .flat()
  .find(({ family, internal }) => family === "IPv4" && !internal)?.address;

async function serveOnLan() {
  const { url, stop } = await serve("--lan");
  return { url: `http://${ownAddress}:${new URL(url).port}/`, stop };
}

/** Runs in the page: the first control with such a name that a finger can hit, in the sheet if one is open. */
function findControl(pattern, legend) {
  const top = document.querySelector("dialog") ?? document;
  const groups = [...top.querySelectorAll("fieldset")].filter((group) => group.firstChild.textContent === legend);
  const controls = (legend ? groups[0] : top)?.querySelectorAll("a, button:enabled, input, [role=button]") ?? [];
  return [...controls].find((control) => {
    if (!new RegExp(pattern).test(control.getAttribute("aria-label") ?? control.textContent)) return false;
    if (!control.closest("svg")) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return (
      control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) && !control.closest("[aria-disabled]")
    );
  });
}

/** Runs in the page: where to tap a control, unless it is still moving, as it is while a map glides. */
async function middleAtRest(control) {
  const middle = () => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const before = middle();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { x, y } = middle();
  return x === before.x && y === before.y && control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function user({ send }) {
  const run = (script, ...args) => send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  const find = async (name, legend = null) => {
    const pattern = name instanceof RegExp ? name.source : `^${name}$`;
    return eventually(name, () => run(findControl, pattern, legend));
  };
  return {
    run,
    find,
    // WebDriver's own click refuses a group in a map.
    async tap(name, legend) {
      const pointAtRest = async () => run(middleAtRest, await find(name, legend));
      const move = { type: "pointerMove", ...(await eventually(name, pointAtRest)) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    type: async (name, text) => send("ElementSendKeys", { id: Object.values(await find(name))[0], text }),
    read: (text) => eventually(text, () => run((text) => document.body.textContent.includes(text), text)),
  };
}

async function mainPaths(browser, url) {
  const { run, find, tap, type, read } = user(browser);
  await browser.send("Navigate", { url });
  await tap("Keep notes: Clue");
  for (const [seat, name] of PLAYERS.entries()) await type(seat ? `Player ${seat + 1}` : "Your name", name);
  for (const name of [...HAND, "Start", "Enter a turn: Ann asks", ...TURNS[0][0]]) await tap(name);
  await tap("Bob", "Who showed a card?");
  await tap("Scarlet", "Which card?");
  await find(/^Bob, Scarlet: yes/);
  await browser.send("Refresh");
  await tap(/^Bob, Scarlet: yes/);
  await read("Bob showed you Scarlet");
  const answers = Object.values(sleuth("solve", record(TURNS.slice(0, 1))).grid).flatMap(Object.values);
  const ruledOut = await run(() => document.querySelectorAll('.cell[aria-label*=": no"]').length);
  assert.equal(ruledOut, answers.filter((answer) => answer === "no").length);
  await tap("Close");

  await run(fixSeed, 1);
  for (const name of ["All games", "Play the computer: Cryptid", "Start the game", /playable$/, "Place a cube"]) {
    await tap(name);
  }
  await find(/Ann's cube/);

  for (const name of ["All games", "Play the computer: Whitehall Mystery", "Start the game"]) await tap(name);
  for (const colour of ["yellow", "blue", "red"]) {
    await read(`place ${colour}`);
    await tap(/^Crossing /);
  }
  await read("move yellow");
  await tap("All games");
  await find(/Clue with Bob, Cat, Dan/);
  return run(() => document.querySelector(".notice")?.textContent ?? "");
}

const ERASED = /seven days/;
for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());

    const ways = [
      ["served", serve, {}, /^$/],
      ["static", staticHost, NEEDS_BUILD, /^$/],
      ["over plain HTTP", serveOnLan, { skip: !ownAddress && "this computer is on no network" }, /Without HTTPS/],
    ];
    for (const [way, start, options, warning] of ways) {
      test(way, options, async (t) => {
        const host = await start();
        t.after(host.stop);
        assert.match(await mainPaths(browser, host.url), launch === webkit ? ERASED : warning);
      });
    }
  });
}
