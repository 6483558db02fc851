// Drawing tags: as marks on a card, and as the rows and columns of a table.

import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";
import { layOut } from "./layout.js";

const COLOURS = [
  "red",
  "orange",
  "yellow",
  "green",
  "blue",
  "purple",
  "pink",
  "brown",
  "black",
  "white",
  "grey",
  "gray",
];

/** A tag that names a colour has that colour, and each mark has a hue of its own. @param {Deck} deck @param {string} name */
function swatch(deck, name) {
  if (COLOURS.includes(name.toLowerCase())) return h("i.dot", { vars: { dot: name } });
  const marks = deck.categories.flatMap((category) => layOut(deck, category).marks.map((tag) => tag.name));
  const index = marks.indexOf(name);
  // The golden angle keeps neighbours apart, however many there are.
  return index >= 0 && h("i.dot", { vars: { dot: `oklch(${index % 2 ? 75 : 58}% 0.17 ${index * 137.5})` } });
}

/** @param {Deck} deck @param {string} name */
export const tagLabel = (deck, name) => [swatch(deck, name), capital(name)];

/** @param {Deck} deck @param {Engine.ClueCategory} category @param {string} card */
export function marksOf(deck, category, card) {
  const marks = layOut(deck, category).marks.filter(({ cards }) => cards.includes(card));
  const each = marks.map(({ name }) => h("span", null, swatch(deck, name), name, " "));
  return marks.length > 0 && h("small.marks", null, each);
}

/** @param {import("./layout.js").Matrix} matrix */
export const hasLongRows = ({ rows }) => rows.some(({ label }) => label.length > 8);

/** @param {Deck} deck @param {import("./layout.js").Matrix} matrix @param {Attributes} attributes
 * @param {(card: string, column: string) => Child} cell */
export function matrixTable(deck, { columns, rows }, attributes, cell) {
  const heading = (/** @type {string} */ name) => h("th", { scope: "col" }, tagLabel(deck, name));
  /** @param {(typeof rows)[number]} row */
  const line = ({ label, cards }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, capital(label)),
      cards.map((card, index) => h("td", null, card && cell(card, columns[index]))),
    );
  return h(
    "table.matrix",
    { ...attributes, class: { long: hasLongRows({ columns, rows }) } },
    h("thead", null, h("tr", null, h("td"), columns.map(heading))),
    h("tbody", null, rows.map(line)),
  );
}
