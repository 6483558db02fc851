// The setup of a Clue notepad: the deck, the players and my cards.

import { Query } from "../engine/query.js";
import { Seats } from "../panels/seats.js";
import { h } from "../ui/dom.js";
import { checkbox, chips, details, field, form, group, hint, input, problem, submit, textArea } from "../ui/widgets.js";
import { anyCards } from "./cards.js";
import { EDITIONS } from "./editions.js";

const OWN_DECK = "My own deck";
const SAMPLE_DECK =
  "suspect: Cook, Gardener, Heir, Vicar\nweapon: Axe, Poison, Scarf, Vase\nroom: Attic, Cellar, Den, Shed";

/** @param {(setup: object) => Promise<void>} create @returns {View} */
export function clueSetup(create) {
  const [seats, outline] = [new Seats([2, 3, 4, 5, 6, 7, 8, 9, 10], 4), new Query("outline")];
  const draft = {
    edition: "Classic",
    deck: SAMPLE_DECK,
    hand: /** @type {string[]} */ ([]),
    faceUp: /** @type {string[]} */ ([]),
    sizes: /** @type {string[]} */ ([]),
    faceDown: "",
    everyoneAnswers: /** @type {boolean | null} */ (null),
  };

  /** @param {string[]} faceUp */
  function setup(faceUp) {
    const players = seats.names.map((name, seat) =>
      draft.sizes[seat] ? { name, cards: Number(draft.sizes[seat]) } : name,
    );
    return {
      ...(draft.edition === OWN_DECK ? { categories: readDeck(draft.deck) } : { edition: EDITIONS[draft.edition] }),
      players,
      me: seats.names[0],
      face_up: faceUp.length ? faceUp : undefined,
      piles: Number(draft.faceDown) ? [{ name: "table", cards: Number(draft.faceDown) }] : undefined,
      answers: draft.everyoneAnswers === null ? undefined : draft.everyoneAnswers ? "all" : "first",
    };
  }

  /** Kept while the engine refuses the draft, so that what was picked can be unpicked. @type {Engine.ClueScene | null} */
  let scene = null;
  const inDeck = (/** @type {string[]} */ cards) =>
    cards.filter((card) => scene?.categories.some((category) => category.cards.includes(card)));

  function start() {
    const cards = inDeck(draft.hand);
    const events = cards.length ? [{ type: "hand", player: seats.names[0], cards }] : [];
    return create({ ...setup(inDeck(draft.faceUp)), events });
  }

  /** @param {string} value @param {(value: string) => unknown} set */
  const number = (value, set) => input(value, set, { type: "number", min: 0, inputmode: "numeric" });

  const houseRules = () =>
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
      checkbox(
        "Everyone who can shows a card",
        draft.everyoneAnswers ?? !!scene?.everyone_answers,
        (on) => (draft.everyoneAnswers = on),
      ),
      group(
        "Cards left face up",
        anyCards(scene?.categories ?? [], draft.faceUp, (cards) => (draft.faceUp = cards)),
      ),
    );

  /** @param {string} edition */
  function chooseEdition(edition) {
    Object.assign(draft, { edition, faceUp: [] });
  }

  return () => {
    const { value } = outline.ask({ record: JSON.stringify({ ...setup(inDeck(draft.faceUp)), events: [] }) });
    if (value) scene = /** @type {Engine.ClueScene} */ (value.scene);
    const { least = 0, most = 0 } = scene?.holders[0] ?? {};
    const [picked, wanted] = [inDeck(draft.hand).length, least === most ? least : `${least} or ${most}`];
    const fits = picked === 0 || (least <= picked && picked <= most);
    return form(
      start,
      chips("Edition", [...Object.keys(EDITIONS), OWN_DECK], draft.edition, chooseEdition),
      draft.edition === OWN_DECK &&
        field(
          "A category on each line",
          textArea(draft.deck, (deck) => (draft.deck = deck)),
        ),
      seats.view(),
      problem(outline.state === "failed" ? outline.message : null),
      h("h2", null, "Your cards"),
      anyCards(scene?.categories ?? [], draft.hand, (cards) => (draft.hand = cards)),
      houseRules(),
      h("div.finish", null, hint(`${picked} picked, of your ${wanted}`), submit("Start", { disabled: !fits })),
    );
  };
}

/** Lines of `name: card, card`. A name that comes again goes on with its category. @param {string} text */
function readDeck(text) {
  /** @type {Map<string, string[]>} */
  const categories = new Map();
  for (const line of text.split("\n").filter((line) => line.trim())) {
    const [name, ...rest] = line.split(":");
    const cards = rest
      .join(":")
      .split(",")
      .map((card) => card.trim())
      .filter(Boolean);
    categories.set(name.trim(), [...(categories.get(name.trim()) ?? []), ...cards]);
  }
  return Object.fromEntries(categories);
}
