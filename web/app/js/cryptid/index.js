// Cryptid, as the page presents it.

import { h } from "../ui/dom.js";
import { hexagon } from "./glyphs.js";
import { cryptidMatch } from "./match-rules.js";
import { cryptidNotepad } from "./notepad.js";
import { cryptidPlay } from "./play.js";
import { cryptidSetup } from "./setup.js";

/** @param {number} x @param {number} y @param {string} fill */
const hex = (x, y, fill) => h("path", { d: hexagon(12.5), fill, transform: `translate(${x} ${y})` });

const art = h(
  "svg",
  { viewBox: "0 0 64 64", "aria-hidden": true },
  h("rect", { width: 64, height: 64, fill: "#1f4a3c" }),
  [hex(22, 20, "#79b473"), hex(22, 44, "#6fb1dc"), hex(43, 32, "#f0cf7a")],
  h("circle", { cx: 43, cy: 32, r: 4.5, fill: "#1f4a3c" }),
);

/** @type {GameOffer} */
export const cryptid = {
  name: "cryptid",
  title: "Cryptid",
  blurb: "Copy the cubes and discs, and watch the habitat light up.",
  boardName: "Map",
  namesTheMover: true,
  art,
  hasSample: true,
  match: cryptidMatch,
  setup: cryptidSetup,
  notepad: cryptidNotepad,
  play: cryptidPlay,
};
