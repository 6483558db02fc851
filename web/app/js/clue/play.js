// Clue against the computer.

import { recap } from "../panels/recap.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { actions, button, hint, primary } from "../ui/widgets.js";
import { count } from "../ui/words.js";
import { board } from "./board.js";
import { oneOfEach } from "./cards.js";

/** @type {GameUi["play"]} */
export function cluePlay(match) {
  /** @param {"Suggest" | "Accuse"} verb @param {Engine.ClueCategory[]} categories */
  function openChoice(verb, categories) {
    let cards = categories.flatMap(({ cards }) => (cards.length === 1 ? cards : []));
    const make = () => match.make({ type: verb === "Suggest" ? "suggest" : "accuse", cards });
    openSheet(verb, (finish) => [
      oneOfEach(categories, cards, (chosen) => (cards = chosen), match.solve().solution),
      verb === "Accuse" && hint("If you are wrong, you take no more turns."),
      actions(
        primary(`${verb} ${cards.join(", ")}`, () => finish(make), { disabled: !cards.length }),
        match.cancel && button("Cancel", match.cancel),
      ),
    ]);
  }

  /** @param {Engine.ClueTable} table */
  function controls({ legal, categories, dice }) {
    /** @param {"Suggest" | "Accuse"} verb @param {string[][]} allowed */
    const choose = (verb, allowed) => () =>
      openChoice(
        verb,
        categories.map(({ name }, index) => ({ name, cards: allowed[index] })),
      );
    const show = (/** @type {string} */ card) => primary(`Show ${card}`, () => match.make({ type: "show", card }));
    return [
      legal.show && h("p.prompt", null, `${legal.asker} asks about ${legal.asked?.join(", ")}.`),
      legal.suggest && dice && h("p.prompt", null, `You rolled ${dice[0]} and ${dice[1]}.`),
      actions(
        legal.show?.map(show),
        legal.suggest && primary("Suggest", choose("Suggest", legal.suggest)),
        legal.pass && primary("End my turn", () => match.make({ type: "pass" })),
        legal.accuse && button("Accuse", choose("Accuse", legal.accuse), { class: "slim" }),
      ),
    ];
  }

  return (scene, solution) => {
    const table = /** @type {Engine.ClueTable} */ (scene.view);
    const notes = scene.notepad && /** @type {Engine.ClueScene | undefined} */ (match.study.outline.value?.scene);
    return {
      board: [
        !scene.over && recap(scene),
        hand(table),
        h("div.stack", null, notes && board(match.study, notes, solution, null)),
        seats(table),
      ],
      dock: controls(table),
    };
  };
}

/** @param {Engine.ClueTable} table */
function hand(table) {
  return h("p.hand", null, "You hold ", h("strong", null, table.hand.map(({ card }) => card).join(", ")));
}

/** Where everyone is, and which of my cards they have seen. @param {Engine.ClueTable} table */
function seats({ players, hand }) {
  /** @param {Engine.ClueTable["players"][number]} player */
  const seat = ({ name, cards, room, out }) => {
    const seen = hand.filter((held) => held.seen_by.includes(name)).map(({ card }) => card);
    const facts = [
      count(cards, "card"),
      room,
      out && "out of the game",
      seen.length > 0 && `has seen your ${seen.join(", ")}`,
    ];
    return [h("dt", null, name), h("dd", null, facts.filter(Boolean).join(" · "))];
  };
  return h("dl.seats", null, players.map(seat));
}
