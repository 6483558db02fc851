// Entering an accusation, a fact learned out of turn, and cards that change hands.

import { h } from "../ui/dom.js";
import { actions, button, chips, field, primary, select } from "../ui/widgets.js";
import { anyCards, oneOfEach } from "./cards.js";

/** @typedef {import("./entry.js").Start} Start */
/** @typedef {import("./entry.js").Form} Form */

/** @param {Engine.ClueScene} scene @param {string[]} kinds */
const holders = (scene, ...kinds) => scene.holders.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);

/** @param {Start} start @returns {Form} */
export function accusationForm({ pad, scene, old }) {
  const accusation = old?.type === "accuse" ? old : null;
  let player = accusation?.player ?? scene.next_asker ?? holders(scene, "player")[0];
  let cards = accusation?.cards ?? [];
  return (save) => {
    /** @param {string} label @param {boolean} correct */
    const outcome = (label, correct) =>
      primary(label, () => save({ type: "accuse", player, cards, correct }), {
        disabled: cards.length < scene.categories.length,
      });
    return [
      chips("Who accuses?", holders(scene, "player"), player, (chosen) => (player = chosen)),
      oneOfEach(scene.categories, cards, (chosen) => (cards = chosen), pad.solve().solution),
      actions(outcome("It was wrong", false), outcome("It was right", true)),
    ];
  };
}

/** @type {Record<string, "has" | "lacks" | "has_one_of" | "hand">} */
const FACTS = { Has: "has", Lacks: "lacks", "Has one of": "has_one_of", "Holds only": "hand" };

/** @param {Start} start @returns {Form} */
export function factForm({ scene, old }) {
  let player = (old && "player" in old && old.player) || "";
  let fact = Object.keys(FACTS).find((label) => FACTS[label] === old?.type) ?? "Has";
  /** @type {string[]} */
  let cards = [];
  if (old && "cards" in old) cards = old.cards;
  if (old?.type === "has" || old?.type === "lacks") cards = [old.card];
  const isOfOne = () => fact === "Has" || fact === "Lacks";
  const keep = (/** @type {string[]} */ chosen) => (cards = isOfOne() ? chosen.slice(-1) : chosen);
  /** @returns {Engine.RecordEntry} */
  function event() {
    const type = FACTS[fact];
    return type === "has" || type === "lacks" ? { type, player, card: cards[0] } : { type, player, cards };
  }
  /** @param {string} chosen */
  function setFact(chosen) {
    fact = chosen;
    keep(cards);
  }
  return (save) => [
    chips("Who?", holders(scene, "player", "pile", "envelope"), player, (chosen) => (player = chosen)),
    chips("What do you know?", Object.keys(FACTS), fact, setFact),
    anyCards(scene.categories, cards, keep),
    actions(primary("Save", () => save(event()), { disabled: !player || (!cards.length && fact !== "Holds only") })),
  ];
}

/** @param {Start} start @returns {Form} */
export function moveForm({ scene, old }) {
  const names = holders(scene, "player", "pile");
  const deck = scene.categories.flatMap(({ cards }) => cards);
  const { from, to, card } = old?.type === "move" ? old : { from: names[0], to: names[1], card: null };
  /** @type {Engine.Gift[]} */
  const moves = old?.type === "swap" ? structuredClone(old.moves) : [{ from, to, card }];
  /** @returns {Engine.RecordEntry} */
  const event = () => (moves.length > 1 ? { type: "swap", moves } : { type: "move", ...moves[0] });
  const row = (/** @type {(typeof moves)[number]} */ move) =>
    h(
      "div.inline",
      null,
      field(
        "From",
        select(names, move.from, (name) => (move.from = name)),
      ),
      field(
        "To",
        select(names, move.to, (name) => (move.to = name)),
      ),
      field(
        "Card",
        select([["", "Not seen"], ...deck], move.card ?? "", (card) => (move.card = card || undefined)),
      ),
    );
  return (save) => [
    h("div.stack", null, moves.map(row)),
    actions(
      button("Another card at the same time", () => moves.push({ from: moves[0].to, to: moves[0].from })),
      moves.length > 1 && button("One fewer", () => moves.pop()),
    ),
    actions(primary("Save", () => save(event()))),
  ];
}
