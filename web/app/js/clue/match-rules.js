// What a card game asks before a match.

import { notepadHelp } from "../panels/match-form.js";
import { problem } from "../ui/widgets.js";

/** @type {PlayOption} */
const ROOMS = { label: "Rooms", initial: "By the dice", choices: { "By the dice": {}, "Any room": { "no-dice": [] } } };

/** @param {Engine.DeckScene} deck @returns {PlayOption} */
const answers = (deck) => ({
  label: "Who shows a card",
  initial: deck.everyone_answers ? "Everyone who can" : "The first who can",
  choices: { "The first who can": { answers: ["first"] }, "Everyone who can": { answers: ["all"] } },
});

/** @param {import("./deck-choice.js").DeckChoice} choice @returns {() => MatchRules} */
export const cardsMatch = (choice) => () => {
  const { deck, suspects = [] } = choice.rules ?? {};
  const [isClue, hasNoTurns] = [deck?.turn === "suggest", deck?.turn === "play"];
  return {
    seats: { least: 2, most: isClue ? Math.min(6, Math.max(suspects.length, 2)) : 8 },
    suspects: isClue ? suspects : undefined,
    options: [...(deck && isClue ? [ROOMS, answers(deck)] : []), notepadHelp("On")],
    view: [choice.view(), hasNoTurns && problem("These rules have no questions, so the computer cannot play them.")],
    flags: choice.flags,
    isReady: choice.isReady && !hasNoTurns,
    title: choice.title,
    onStart: () => choice.remember(),
  };
};
