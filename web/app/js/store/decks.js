// The decks and rules files that the user has written, kept for the next game.

import { localNames, readLocal, writeLocal } from "./local.js";

/** @typedef {{ name: string, text: string }} OwnDeck */

/** The last used first. @param {string} game */
export const ownDecks = (game) => /** @type {OwnDeck[]} */ (readLocal(`decks.${game}`) ?? []);

export const allOwnDecks = () =>
  localNames("decks.").flatMap((game) => ownDecks(game).map((deck) => ({ game, ...deck })));

/** @param {string} game @param {string} name @param {string | null} text null forgets the deck @returns whether it worked */
export function keepDeck(game, name, text) {
  const others = ownDecks(game).filter((deck) => deck.name !== name);
  return writeLocal(`decks.${game}`, text === null ? others : [{ name, text }, ...others]);
}
