// Clue, as the page presents it.

import { LEVEL, notepadHelp, playerCounts } from "../play-options.js";
import { h } from "../ui/dom.js";
import { EDITIONS } from "./editions.js";
import { openEntryForm } from "./entry.js";
import { clueNotepad } from "./notepad.js";
import { cluePlay } from "./play.js";
import { clueSetup } from "./setup.js";

/** @param {number} angle @param {string} fill */
const card = (angle, fill) =>
  h("rect", { x: 21, y: 14, width: 22, height: 32, rx: 3, fill, transform: `rotate(${angle} 32 58)` });

const art = h(
  "svg",
  { viewBox: "0 0 64 64", "aria-hidden": true },
  h("rect", { width: 64, height: 64, fill: "#7c2636" }),
  [card(-20, "#d99a8f"), card(20, "#f0b24a"), card(0, "#fbf6ec")],
  h("path", {
    d: "M27 26a5 5 0 118 4c-2 1.5-3 2-3 4m0 5v.1",
    fill: "none",
    stroke: "#7c2636",
    "stroke-width": 3,
    "stroke-linecap": "round",
  }),
);

/** @type {GameUi} */
export const clue = {
  name: "clue",
  title: "Clue",
  blurb: "Tap in each turn, and see every card that it gives away.",
  boardName: "Grid",
  hasReview: true,
  art,
  playOptions: [
    playerCounts(3, 6),
    LEVEL,
    {
      label: "Edition",
      initial: "Manor",
      choices: Object.fromEntries(Object.entries(EDITIONS).map(([label, name]) => [label, { edition: [name] }])),
    },
    { label: "Rooms", initial: "By the dice", choices: { "By the dice": {}, "Any room": { "no-dice": [] } } },
    notepadHelp("On"),
  ],
  setup: clueSetup,
  notepad: clueNotepad,
  play: cluePlay,
  openEntryForm,
};
