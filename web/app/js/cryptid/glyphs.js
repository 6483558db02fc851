// The shapes on the Cryptid map. Everything has a shape or a letter besides its colour.

import { h } from "../ui/dom.js";

/** A flat-topped hexagon round the origin. @param {number} radius */
export function hexagon(radius) {
  const [half, rise] = [radius / 2, (radius * Math.sqrt(3)) / 2];
  return `M${radius} 0L${half} ${rise}H${-half}L${-radius} 0L${-half} ${-rise}H${half}z`;
}

/** @type {Record<string, string>} */
export const TERRAINS = {
  forest: "M0-7l5 6H2l4 5H-6l4-5h-3zM0 4v3",
  desert: "M-8 4q4-7 9 0M-1 1q4-5 9 3M4-5v.1",
  water: "M-8-2q2-3 4 0t4 0 4 0 4 0M-8 4q2-3 4 0t4 0 4 0 4 0",
  swamp: "M0 5V-6M-3 5q0-5-3-7M3 5q0-5 3-7M-7 5H7",
  mountain: "M-8 5l6-11 4 7 2-3 4 7z",
};

/** @type {Record<string, string>} */
const STRUCTURES = { stone: "M-3.5-8h7L8-3.5v7L3.5 8h-7L-8 3.5v-7z", shack: "M0-10L10 7H-10z" };

/** @param {{ color: string, shape: string }} structure */
export function structureGlyph({ color, shape }) {
  const letter = color === "black" ? "K" : color[0].toUpperCase();
  return h(
    "g.structure",
    { class: color },
    h("path", { d: STRUCTURES[shape] }),
    h("text", { y: shape === "shack" ? 2 : 0 }, letter),
  );
}

/** A piece carries its seat's number. @param {string} piece @param {number} seat */
export function pieceGlyph(piece, seat) {
  const shape =
    piece === "cube" ? h("rect", { x: -7, y: -7, width: 14, height: 14, rx: 1.5 }) : h("circle", { r: 7.5 });
  return h("g.piece", { class: `seat-${seat}` }, shape, h("text", null, seat + 1));
}

/** A glyph set in a line of text. @param {Child} glyph */
export const inline = (glyph) => h("svg.glyph", { viewBox: "-11 -11 22 22", "aria-hidden": true }, glyph);
