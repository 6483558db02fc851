// The setup of a card game's notepad: the deck, the players and my cards.

import { Query } from "../engine/query.js";
import { Seats } from "../panels/seats.js";
import { h } from "../ui/dom.js";
import { checkbox, details, field, form, group, hint, input, problem, select, submit } from "../ui/widgets.js";
import { count } from "../ui/words.js";
import { allCards, anyCards, hiddenCount } from "./cards.js";
import { common } from "./layout.js";

/** @type {[string, string][]} */
const ASKS = [
  ["", "What the rules say"],
  ["2", "Any two cards"],
  ["3", "Any three cards"],
];

/** @param {(setup: object, title?: string | null) => Promise<void>} create
 * @param {import("./deck-choice.js").DeckChoice} choice @returns {View} */
export function clueSetup(create, choice) {
  const [seats, outline] = [new Seats([2, 3, 4, 5, 6, 7, 8, 9, 10], 4), new Query("outline")];
  const draft = {
    hand: /** @type {string[]} */ ([]),
    faceUp: /** @type {string[]} */ ([]),
    sizes: /** @type {string[]} */ ([]),
    faceDown: "",
    anyCards: "",
    everyoneAnswers: /** @type {boolean | null} */ (null),
  };

  /** @param {Engine.DeckScene} deck @param {string[]} cards */
  const inDeck = (deck, cards) => common(cards, allCards(deck));

  /** How many cards equal hands leave over. @param {Engine.DeckScene} deck */
  function spare(deck) {
    const stated = seats.names.map((_, seat) => draft.sizes[seat]).filter(Boolean);
    const dealt = [draft.faceDown, ...stated].reduce((sum, size) => sum + Number(size), hiddenCount(deck));
    return deck.equal_hands && stated.length < seats.count
      ? (allCards(deck).length - dealt) % (seats.count - stated.length)
      : 0;
  }

  /** @param {Engine.Rules} rules @param {string[]} faceUp */
  function setup({ keys, deck }, faceUp) {
    const players = seats.names.map((name, seat) =>
      draft.sizes[seat] ? { name, cards: Number(draft.sizes[seat]) } : name,
    );
    const piles = [
      ...(Number(draft.faceDown) ? [{ name: "table", cards: Number(draft.faceDown) }] : []),
      ...(deck.turn === "play" ? [{ name: "played", cards: 0 }] : []),
    ];
    return {
      ...keys,
      players,
      me: seats.names[0],
      face_up: faceUp.length ? faceUp : undefined,
      ...(draft.anyCards && deck.turn === "suggest" && { asks: { any: Number(draft.anyCards) } }),
      piles: piles.length ? piles : undefined,
      ...(draft.everyoneAnswers !== null && { answers: draft.everyoneAnswers ? "all" : "first" }),
    };
  }

  /** @param {Engine.Rules} rules */
  function start(rules) {
    const cards = inDeck(rules.deck, draft.hand);
    const events = cards.length ? [{ type: "hand", player: seats.names[0], cards }] : [];
    choice.remember();
    return create({ ...setup(rules, inDeck(rules.deck, draft.faceUp)), events }, choice.title);
  }

  /** @param {string} legend @param {Engine.DeckScene} deck */
  const faceUpCards = (legend, deck) =>
    group(
      legend,
      anyCards(deck, draft.faceUp, (cards) => (draft.faceUp = cards)),
    );

  /** @param {string} value @param {(value: string) => unknown} set */
  const number = (value, set) => input(value, set, { type: "number", min: 0, inputmode: "numeric" });

  /** @param {Engine.DeckScene} deck */
  const houseRules = (deck) =>
    details(
      "Hand sizes, leftover cards and house rules",
      group(
        "Cards in each hand. Left empty, the notepad works it out",
        h(
          "div.columns",
          null,
          seats.names.map((name, seat) =>
            field(
              name,
              number(draft.sizes[seat] ?? "", (size) => (draft.sizes[seat] = size)),
            ),
          ),
        ),
      ),
      field(
        "Cards left face down on the table",
        number(draft.faceDown, (size) => (draft.faceDown = size)),
      ),
      deck.turn === "suggest" &&
        checkbox(
          "Everyone who can shows a card",
          draft.everyoneAnswers ?? deck.everyone_answers,
          (on) => (draft.everyoneAnswers = on),
        ),
      deck.turn === "suggest" &&
        field(
          "A suggestion names",
          select(ASKS, draft.anyCards, (count) => (draft.anyCards = count)),
        ),
      spare(deck) === 0 && faceUpCards("Cards left face up", deck),
    );

  /** Kept while the engine refuses the draft. @type {Engine.ClueHolder | undefined} */
  let mine;

  /** @param {Engine.Rules} rules */
  function table(rules) {
    const { deck } = rules;
    const [hand, faceUp] = [inDeck(deck, draft.hand), inDeck(deck, draft.faceUp)];
    // Until the spare cards are named, any others stand in for them: only the size of my hand is wanted.
    const missing = Math.max(spare(deck) - faceUp.length, 0);
    const standIns = allCards(deck)
      .filter((card) => !faceUp.includes(card))
      .slice(0, missing);
    const { value } = outline.ask({
      record: JSON.stringify({ ...setup(rules, [...faceUp, ...standIns]), events: [] }),
    });
    if (value) [mine] = /** @type {Engine.ClueScene} */ (value.scene).holders;
    const { least = 0, most = 0 } = mine ?? {};
    const fits = hand.length === 0 || (least <= hand.length && hand.length <= most);
    const progress = `${hand.length} picked, of your ${least === most ? least : `${least} or ${most}`}`;
    return [
      problem(outline.state === "failed" ? outline.message : null),
      h("h2", null, "Your cards"),
      group(
        "Tap the cards in your hand",
        anyCards(deck, draft.hand, (cards) => (draft.hand = cards)),
      ),
      spare(deck) > 0 && [
        h("h2", null, "Face up"),
        faceUpCards(`Equal hands leave ${count(spare(deck), "card")} face up`, deck),
      ],
      houseRules(deck),
      h(
        "div.finish",
        null,
        hint(progress, missing > 0 && `; ${missing} face up to pick`),
        submit("Start", { disabled: !fits || missing > 0 || !choice.isReady }),
      ),
    ];
  }

  return () => {
    const { rules } = choice;
    return form(() => rules && start(rules), h("div", null, choice.view()), seats.view(), rules && table(rules));
  };
}
