// Entering an accusation, a fact learned out of turn, and cards that are revealed or change hands.

import { Wondering } from "../panels/question.js";
import { h } from "../ui/dom.js";
import { actions, button, chips, field, hint, primary, select } from "../ui/widgets.js";
import { toggled } from "../ui/words.js";
import { allCards, anyCards, hiddenCount, likeTheEnvelope, notWith } from "./cards.js";
import { holders } from "./seating.js";

/** @typedef {import("./entry.js").Start} Start */
/** @typedef {import("./entry.js").Form} Form */

/** @param {Start} start @returns {Form} */
export function accusationForm({ pad, scene, draft, old }) {
  const accusation = old?.type === "accuse" ? old : null;
  const state = draft.part("accuse", {
    player: accusation?.player ?? scene.next_asker ?? holders(scene, "player")[0],
    cards: accusation?.cards ?? [],
  });
  return (save) => {
    /** @param {string} label @param {boolean} correct */
    const outcome = (label, correct) =>
      primary(label, () => save({ type: "accuse", ...state, correct }), {
        disabled: state.cards.length < hiddenCount(scene),
      });
    return [
      chips("Who accuses?", holders(scene, "player"), state.player, (chosen) => (state.player = chosen)),
      likeTheEnvelope(scene, state.cards, (chosen) => (state.cards = chosen), pad.solve().solution),
      actions(outcome("It was wrong", false), outcome("It was right", true)),
    ];
  };
}

/** @type {Record<string, "has" | "lacks" | "has_one_of" | "hand">} */
const FACTS = { Has: "has", Lacks: "lacks", "Has one of": "has_one_of", "Holds only": "hand" };

/** @param {Start} start @returns {Form} */
export function factForm({ pad, scene, old }) {
  const wondering = new Wondering(pad);
  let player = (old && "player" in old && old.player) || "";
  let fact = Object.keys(FACTS).find((label) => FACTS[label] === old?.type) ?? "Has";
  /** @type {string[]} */
  let cards = [];
  if (old && "cards" in old) cards = old.cards ?? [];
  if (old?.type === "has" || old?.type === "lacks") cards = [old.card];
  const isWhole = () => !!player && (cards.length > 0 || fact === "Holds only");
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
    anyCards(scene, cards, keep),
    wondering.answer(event()),
    actions(
      wondering.button(event(), isWhole()),
      primary("Save", () => save(event()), { disabled: !isWhole() }),
    ),
  ];
}

/** @param {Start} start @returns {Form} */
export function revealForm({ scene, old: changed }) {
  const old = changed?.type === "reveal" ? changed : null;
  const players = holders(scene, "player");
  let [player, cards, to] = [old?.player ?? "", old?.card ? [old.card] : [], old?.to ?? []];
  /** @param {string} name */
  const pickViewer = (name) => (to = players.includes(name) ? toggled(to, name) : []);
  return (save) => {
    const viewers = to.filter((name) => name !== player);
    /** @type {Engine.RecordEntry} */
    const event = { type: "reveal", player, card: cards.at(0), to: viewers.length ? viewers : undefined };
    const others = players.filter((name) => name !== player);
    return [
      chips("Whose card?", holders(scene, "player", "pile", "envelope"), player, (chosen) => (player = chosen)),
      chips("Who saw it?", ["Everyone", ...others], viewers.length ? viewers : "Everyone", pickViewer),
      anyCards(scene, cards, (chosen) => (cards = chosen), 1),
      actions(
        primary(cards.length ? "Save" : "Save: I did not see which", () => save(event), {
          disabled: !player || (!cards.length && !viewers.length),
        }),
      ),
    ];
  };
}

/** A card laid down for all to see. It saves itself. @param {Start} start @returns {Form} */
export function playForm({ pad, scene }) {
  const [players, pile] = [holders(scene, "player"), scene.discards];
  let from = scene.next_asker ?? players[0];
  return (save) => {
    if (!pile) return hint("Played cards need a pile. Change the setup in the menu, and saving it adds one.");
    const play = (/** @type {string[]} */ [card]) => save({ type: "move", from, to: pile, card });
    return [
      chips("Who plays?", players, from, (chosen) => (from = chosen)),
      anyCards(scene, [], play, 1, notWith(pad.solve().solution, from)),
    ];
  };
}

/** @param {Start} start @returns {Form} */
export function moveForm({ scene, old }) {
  const names = holders(scene, "player", "pile");
  const deck = allCards(scene);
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
