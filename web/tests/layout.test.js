// Laying out decks that no rules file has.

import assert from "node:assert/strict";
import { test } from "node:test";

import { layOut } from "../app/js/clue/layout.js";

/** Each card carries the tags whose letters are in its name. */
function arranged(cards, tags) {
  const category = { name: "card", cards, hidden: 1 };
  const tag = (name) => ({ name, cards: cards.filter((card) => card.includes(name)) });
  const { matrix, marks } = layOut({ categories: [category], tags: [...tags].map(tag) }, category);
  return { matrix, marks: marks.map(({ name }) => name) };
}

test("tags that share the deck out make rows and columns, in whatever order they are written", () => {
  const rows = [
    { label: "1", cards: ["a1", "b1*", "c1"] },
    { label: "2", cards: ["a2*", "b2", undefined] },
  ];
  const laid = arranged(["a1", "a2*", "b1*", "b2", "c1"], "*a1b2c");
  assert.deepEqual(laid, { matrix: { columns: ["a", "b", "c"], rows }, marks: ["*"] });
});

test("a kind that another implies is no axis", () => {
  const { matrix } = arranged(["aX1", "aX2", "bX1", "bX2", "cY1", "cY2"], "abcXY12");
  assert.deepEqual(
    matrix.rows.map(({ label }) => label),
    ["1", "2"],
  );
});

test("tags that overlap, or leave two cards alike, are marks", () => {
  assert.deepEqual(arranged(["ab", "bc", "ca"], "abc"), { matrix: null, marks: ["a", "b", "c"] });
  assert.equal(arranged(["a1", "a1'", "a2", "b1", "b2"], "ab12").matrix, null);
});
