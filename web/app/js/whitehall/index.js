// Whitehall Mystery, as the page presents it.

import { notepadHelp } from "../panels/match-form.js";
import { h } from "../ui/dom.js";
import { whitehallPlay } from "./play.js";
import { whitehallTracker } from "./tracker.js";

/** @param {number} cx @param {number} cy @param {number} r @param {string} fill */
const dot = (cx, cy, r, fill) => h("circle", { cx, cy, r, fill });

const art = h(
  "svg",
  { viewBox: "0 0 64 64", "aria-hidden": true },
  h("rect", { width: 64, height: 64, fill: "#27324a" }),
  h("path", {
    d: "M0 44l17 2 14-14 17 12 16-3M14 0l3 18 14 14 16-16 5-16M17 46l-3 18",
    fill: "none",
    stroke: "#8593b3",
    "stroke-width": 2.5,
  }),
  [dot(17, 46, 5.5, "#f6f1e7"), dot(17, 18, 5.5, "#f6f1e7"), dot(48, 44, 5.5, "#f6f1e7"), dot(47, 16, 7.5, "#ec6a55")],
  h("rect", { x: 27, y: 28, width: 8, height: 8, rx: 1.5, fill: "#f0b24a" }),
);

/** @type {PlayOption[]} */
const OPTIONS = [
  {
    label: "You play",
    initial: "Investigators",
    choices: {
      Investigators: { side: ["investigators"] },
      Jack: { side: ["jack"] },
      "Both sides": { side: ["both"] },
    },
  },
  {
    label: "Jack announces an alley or a boat",
    initial: "By name",
    choices: { "By name": {}, "Only as a special move": { "hide-specials": [] } },
  },
  {
    label: "Before rounds 2 and 3, Jack takes back",
    initial: "Nothing",
    choices: { Nothing: {}, "A used alley or boat": { "regain-tile": [] } },
  },
  notepadHelp("On"),
];

/** @type {GameOffer} */
export const whitehall = {
  name: "whitehall",
  title: "Whitehall Mystery",
  blurb: "Follow every route that Jack can have taken, on a heat map.",
  boardName: "Map",
  art,
  hasSample: true,
  match: () => () => ({ options: OPTIONS, isReady: true }),
  notepad: whitehallTracker,
  play: whitehallPlay,
};
