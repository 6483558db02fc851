// Picking cards.

import { h } from "../ui/dom.js";
import { chips } from "../ui/widgets.js";
import { capital, toggled } from "../ui/words.js";

/** @param {Engine.ClueCategory[]} categories @param {string[]} chosen @param {(cards: string[]) => unknown} set */
export function anyCards(categories, chosen, set) {
  return picker(categories, chosen, (card) => set(toggled(chosen, card)));
}

/** One card of each category, given in the deck's order. Those that are not in the envelope are marked.
 * @param {Engine.ClueCategory[]} categories @param {string[]} chosen @param {(cards: string[]) => unknown} set
 * @param {Engine.Solved | null} solution */
export function oneOfEach(categories, chosen, set, solution) {
  /** @param {string} card */
  const pick = (card) => {
    const kept = (/** @type {Engine.ClueCategory} */ { cards }) =>
      cards.filter((one) => (cards.includes(card) ? one === card && !chosen.includes(card) : chosen.includes(one)));
    return set(categories.flatMap(kept));
  };
  const isOut = (/** @type {string} */ card) => solution?.grid?.envelope?.[card] === "no";
  return picker(categories, chosen, pick, (card) =>
    isOut(card) ? { class: "ruled-out", title: "Not in the envelope" } : {},
  );
}

/** @param {Engine.ClueCategory[]} categories @param {string[]} chosen @param {(card: string) => unknown} pick
 * @param {(card: string) => Attributes} [more] */
function picker(categories, chosen, pick, more) {
  return h(
    "div.stack.cards",
    null,
    categories.map(({ name, cards }) => chips(capital(name), cards, chosen, pick, more)),
  );
}
