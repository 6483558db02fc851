// The setup of a card game's notepad: the deck, the players and my cards.

import { Query } from "../engine/query.js";
import { Seats } from "../panels/seats.js";
import { h } from "../ui/dom.js";
import { checkbox, details, field, finishBar, group, input, longForm, problem, select } from "../ui/widgets.js";
import { count, isSame } from "../ui/words.js";
import { allCards, anyCards, hiddenCount } from "./cards.js";
import { common } from "./layout.js";

/**
 * The part of a JSON record's setup that this form writes.
 * @typedef {{ name: string, cards: number }} Counted
 * @typedef {{ players?: (string | Counted)[], piles?: Counted[], face_up?: string[], me?: string, answers?: string,
 *   asks?: number | { any: number } }} TableKeys
 */

/** @type {[string, string][]} */
const ASKS = [
  ["", "What the rules say"],
  ["2", "Any two cards"],
  ["3", "Any three cards"],
];
const FACE_DOWN = "table";

/** The event that gives my cards as they were dealt. @param {Engine.Outline | null} now */
function dealtHand(now) {
  for (const entry of now?.entries ?? []) {
    const { event } = entry;
    if (event.type === "move" || event.type === "swap") break;
    if (event.type === "hand" && event.player === now?.setup.me && !entry.retracted) return { entry, ...event };
  }
  return null;
}

/** @param {SetupHost} host @param {import("./deck-choice.js").DeckChoice} choice @returns {View} */
export function clueSetup(host, choice) {
  const [seats, outline] = [new Seats([2, 3, 4, 5, 6, 7, 8, 9, 10], host), new Query("outline")];
  const [before, dealt] = [/** @type {TableKeys} */ (host.now?.setup ?? {}), dealtHand(host.now)];
  const state = host.draft.part("table", {
    hand: dealt?.cards ?? [],
    faceUp: before.face_up ?? [],
    sizes: before.players?.map((player) => (typeof player === "string" ? "" : String(player.cards))) ?? [],
    faceDown: String(before.piles?.find(({ name }) => name === FACE_DOWN)?.cards ?? ""),
    anyCards: typeof before.asks === "object" ? String(before.asks.any) : "",
    everyoneAnswers: before.answers ? before.answers === "all" : null,
    card: { old: "", new: "" },
  });
  const otherPiles = before.piles?.filter(({ name }) => name !== FACE_DOWN) ?? [];

  /** @param {Engine.DeckScene} deck @param {string[]} cards */
  const inDeck = (deck, cards) => common(cards, allCards(deck));

  /** How many cards equal hands leave over. @param {Engine.DeckScene} deck */
  function spare(deck) {
    const stated = seats.names.map((_, seat) => state.sizes[seat]).filter(Boolean);
    const sizes = [state.faceDown, ...stated, ...otherPiles.map(({ cards }) => cards)].map(Number);
    const left = sizes.reduce((rest, size) => rest - size, allCards(deck).length - hiddenCount(deck));
    return deck.equal_hands && stated.length < seats.names.length ? left % (seats.names.length - stated.length) : 0;
  }

  /** @param {Engine.Rules} rules @param {string[]} faceUp */
  function keys({ keys, deck }, faceUp) {
    const players = seats.names.map((name, seat) =>
      state.sizes[seat] ? { name, cards: Number(state.sizes[seat]) } : name,
    );
    const piles = [...(state.faceDown ? [{ name: FACE_DOWN, cards: Number(state.faceDown) }] : []), ...otherPiles];
    if (deck.turn === "play" && piles.every(({ cards }) => cards > 0)) piles.push({ name: "played", cards: 0 });
    return {
      ...keys,
      players,
      ...(seats.me && { me: seats.me }),
      ...(faceUp.length > 0 && { face_up: faceUp }),
      ...(typeof before.asks === "number" && { asks: before.asks }),
      ...(state.anyCards && deck.turn === "suggest" && { asks: { any: Number(state.anyCards) } }),
      ...(piles.length > 0 && { piles }),
      ...(state.everyoneAnswers !== null && { answers: state.everyoneAnswers ? "all" : "first" }),
    };
  }

  /** @param {Engine.Rules} rules */
  function finish(rules) {
    const [cards, player] = [inDeck(rules.deck, state.hand), seats.me];
    const isNew = !!player && !(dealt && isSame(dealt.cards, cards) && seats.renamed(dealt.player) === player);
    const removed = Object.fromEntries(Object.keys(before).map((key) => [key, null]));
    choice.remember();
    return host.finish({
      keys: { ...removed, ...keys(rules, inDeck(rules.deck, state.faceUp)) },
      opening: isNew && cards.length > 0 ? { type: "hand", player, cards } : null,
      replaces: isNew ? dealt?.entry : null,
      renames: seats.renames,
      cardRenames: state.card.old && state.card.new.trim() ? [{ ...state.card, new: state.card.new.trim() }] : [],
      title: choice.title,
      rivals: seats.rivals,
    });
  }

  /** @param {string} legend @param {Engine.DeckScene} deck */
  const faceUpCards = (legend, deck) =>
    group(
      legend,
      anyCards(deck, state.faceUp, (cards) => (state.faceUp = cards)),
    );

  /** @param {string} value @param {(value: string) => unknown} set */
  const number = (value, set) => input(value, set, { type: "number", min: 0, inputmode: "numeric" });

  /** @param {string} name @param {number} seat */
  const handSize = (name, seat) =>
    field(
      name,
      number(state.sizes[seat] ?? "", (size) => (state.sizes[seat] = size)),
    );

  /** @param {Engine.DeckScene} deck */
  const houseRules = (deck) =>
    details(
      "Hand sizes, leftover cards and house rules",
      group(
        "Cards in each hand. Left empty, the notepad works it out",
        h("div.columns", null, seats.names.map(handSize)),
      ),
      field(
        "Cards left face down on the table",
        number(state.faceDown, (size) => (state.faceDown = size)),
      ),
      deck.turn === "suggest" && [
        checkbox(
          "Everyone who can shows a card",
          state.everyoneAnswers ?? deck.everyone_answers,
          (on) => (state.everyoneAnswers = on),
        ),
        field(
          "A suggestion names",
          select(ASKS, state.anyCards, (count) => (state.anyCards = count)),
        ),
      ],
      spare(deck) === 0 && faceUpCards("Cards left face up", deck),
    );

  /** @param {Engine.DeckScene} deck */
  const cardName = (deck) =>
    details(
      "Rename a card",
      h(
        "div.inline",
        null,
        field(
          "The card",
          select([["", "None"], ...allCards(deck)], state.card.old, (card) => (state.card.old = card)),
        ),
        field(
          "Its new name",
          input(state.card.new, (name) => (state.card.new = name)),
        ),
      ),
    );

  /** Kept while the engine refuses the draft. @type {Engine.ClueHolder | undefined} */
  let mine;

  /** @param {Engine.Rules} rules */
  function table(rules) {
    const { deck } = rules;
    const [hand, faceUp] = [inDeck(deck, state.hand), inDeck(deck, state.faceUp)];
    // Until the spare cards are named, any others stand in for them: only the size of my hand is wanted.
    const missing = Math.max(spare(deck) - faceUp.length, 0);
    const standIns = allCards(deck)
      .filter((card) => !faceUp.includes(card))
      .slice(0, missing);
    const { value } = outline.ask({ record: JSON.stringify({ ...keys(rules, [...faceUp, ...standIns]), events: [] }) });
    if (value) mine = /** @type {Engine.ClueScene} */ (value.scene).holders.find(({ name }) => name === seats.me);
    const { least = 0, most = 0 } = mine ?? {};
    const fits = !mine || hand.length === 0 || (least <= hand.length && hand.length <= most);
    const progress = [
      mine && `${hand.length} picked, of your ${least === most ? least : `${least} or ${most}`}`,
      missing > 0 && `${missing} face up to pick`,
    ];
    return [
      problem(outline.state === "failed" ? outline.message : null),
      h(
        "div.stack",
        null,
        seats.me && [
          h("h2", null, "Your cards"),
          group(
            "Tap the cards in your hand",
            anyCards(deck, state.hand, (cards) => (state.hand = cards)),
          ),
        ],
      ),
      h(
        "div.stack",
        null,
        spare(deck) > 0 && [
          h("h2", null, "Face up"),
          faceUpCards(`Equal hands leave ${count(spare(deck), "card")} face up`, deck),
        ],
      ),
      houseRules(deck),
      host.now && cardName(deck),
      finishBar(
        progress.filter(Boolean).join("; "),
        host.verb,
        () => finish(rules),
        fits && missing === 0 && choice.isReady,
      ),
    ];
  }

  return () => {
    const { rules } = choice;
    return longForm(h("div", null, choice.view()), seats.view(), rules && table(rules));
  };
}
