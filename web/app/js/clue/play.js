// A card game against the computer.

import { recap } from "../panels/recap.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { actions, button, hint, notice, primary } from "../ui/widgets.js";
import { count } from "../ui/words.js";
import { openQuestion } from "./ask-play.js";
import { cardBoard } from "./board.js";
import { hiddenCount, likeTheEnvelope } from "./cards.js";
import { after } from "./seating.js";

/** @type {GameUi["play"]} */
export function cluePlay(match) {
  const board = cardBoard(match.study, null);

  /** @param {"Suggest" | "Accuse"} verb @param {Deck} deck */
  function openChoice(verb, deck) {
    let cards = deck.categories.flatMap(({ cards, hidden }) => (cards.length === hidden ? cards : []));
    const make = () => match.make({ type: verb === "Suggest" ? "suggest" : "accuse", cards });
    openSheet(verb, (finish) => [
      likeTheEnvelope(deck, cards, (chosen) => (cards = chosen), match.solve().solution),
      verb === "Accuse" && hint("If you are wrong, you take no more turns."),
      actions(
        primary(`${verb} ${cards.join(", ")}`, () => finish(make), {
          disabled: cards.length < (verb === "Accuse" ? hiddenCount(deck) : 1),
        }),
        match.cancel && button("Cancel", match.cancel),
      ),
    ]);
  }

  /** @param {Engine.ClueTable} table */
  function controls({ legal, categories, dice }) {
    /** @param {"Suggest" | "Accuse"} verb @param {string[][]} allowed */
    const choose = (verb, allowed) => () =>
      openChoice(verb, {
        tags: [],
        categories: categories.map((category, index) => ({ ...category, cards: allowed[index] })),
      });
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

  /** @param {Engine.AskingTable} table @param {Deck} deck @param {number} seat */
  function askingControls({ legal, players }, deck, seat) {
    const names = players.map(({ name }) => name);
    return (
      legal &&
      actions(
        primary("Ask", () => openQuestion(match, deck, legal.questions, after(names, names[seat]))),
        button("Accuse", () => openChoice("Accuse", deck), { class: "slim" }),
      )
    );
  }

  return (scene, solution) => {
    const table = /** @type {Engine.ClueTable | Engine.AskingTable} */ (scene.view);
    const notes = /** @type {Engine.ClueScene | undefined} */ (match.study.outline.value?.scene);
    const isClue = "dice" in table;
    const held = isClue ? table.hand : table.hand.map((card) => ({ card, seen_by: [] }));
    const me = table.players[scene.seat];
    return {
      board: [
        me.out &&
          notice(
            "bad",
            h("p", null, "Your accusation was wrong.", !scene.over && " You take no more turns, but still answer."),
          ),
        !scene.over && recap(scene),
        listed(
          "suspect" in me ? `You play ${me.suspect}, and hold` : "You hold",
          held.map(({ card }) => card),
        ),
        !isClue && table.face_up.length > 0 && listed("Face up:", table.face_up),
        isClue && table.side_cards.length > 0 && listed("Face down in", table.side_cards.map(sideCard)),
        h("div.stack", null, scene.notepad && notes && board(notes, solution)),
        seats(table.players, held),
      ],
      dock: isClue ? controls(table) : notes && askingControls(table, notes, scene.seat),
    };
  };
}

/** @param {Engine.FaceDownCard} side */
const sideCard = ({ room, card }) => (card ? `${room} (${card})` : room);

/** @param {string} lead @param {string[]} cards */
const listed = (lead, cards) => h("p.hand", null, lead, " ", h("strong", null, cards.join(", ")));

/** Where everyone is, and which of my cards they have seen.
 * @param {{ name: string, cards: number, room?: string | null, out: boolean }[]} players @param {Engine.HeldCard[]} hand */
function seats(players, hand) {
  /** @param {(typeof players)[number]} player */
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
