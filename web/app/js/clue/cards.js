// Picking cards.

import { h } from "../ui/dom.js";
import { chip, chipRows, group } from "../ui/widgets.js";
import { capital, toggled } from "../ui/words.js";
import { common, layOut } from "./layout.js";
import { marksOf, matrixTable } from "./tags.js";

/** @typedef {(cards: string[]) => unknown} SetCards */

/** @param {Deck} deck */
export const allCards = (deck) => deck.categories.flatMap(({ cards }) => cards);

/** @param {Deck} deck */
export const hiddenCount = (deck) => deck.categories.reduce((sum, { hidden }) => sum + hidden, 0);

/** The cards that a picker marks as unlikely choices, and why. @typedef {{ cards?: Record<string, Engine.Answer>, why: string }} RuledOut */

/** @param {Engine.Solved | null} solution @param {string} holder @returns {RuledOut} */
export function notWith(solution, holder = "envelope") {
  return { cards: solution?.grid?.[holder], why: holder === "envelope" ? "Not in the envelope" : `Not with ${holder}` };
}

/** One more than `most` takes the place of the first.
 * @param {Deck} deck @param {string[]} chosen @param {SetCards} set @param {RuledOut} [ruledOut] */
export function anyCards(deck, chosen, set, most = Infinity, ruledOut = undefined) {
  return picker(deck, chosen, (card) => set(toggled(chosen, card).slice(-most)), ruledOut);
}

/** As many of each category as the envelope holds, given in the deck's order.
 * @param {Deck} deck @param {string[]} chosen @param {SetCards} set @param {Engine.Solved | null} solution */
export function likeTheEnvelope(deck, chosen, set, solution) {
  const categories = deck.categories.filter(({ hidden }) => hidden > 0);
  const pick = (/** @type {string} */ card) =>
    set(categories.flatMap(({ cards, hidden }) => common(toggled(chosen, card), cards).slice(-hidden)));
  return picker({ ...deck, categories }, chosen, pick, notWith(solution));
}

/** @param {Deck} deck @param {string[]} chosen @param {(card: string) => unknown} pick @param {RuledOut} [ruledOut] */
function picker(deck, chosen, pick, ruledOut) {
  /** @param {string} card @param {Child} label */
  const one = (card, label) =>
    chip(label, chosen.includes(card), () => pick(card), {
      "aria-label": card,
      ...(ruledOut?.cards?.[card] === "no" && { class: "ruled-out", title: ruledOut.why }),
    });
  /** @param {Engine.ClueCategory} category */
  function cardsOf(category) {
    const { matrix, marks } = layOut(deck, category);
    if (matrix) return matrixTable(deck, matrix, {}, (card, column) => one(card, capital(column)));
    const each = category.cards.map((card) => one(card, [card, marksOf(deck, category, card)]));
    const isLettered = marks.length === 0 && category.cards.every((card) => card.length <= 4);
    return isLettered ? chipRows(category.cards, each) : h("div.chips.marked", { vars: { columns: 3 } }, each);
  }
  return h(
    "div.stack.cards",
    null,
    deck.categories.map((category) => group(capital(category.name), cardsOf(category))),
  );
}
