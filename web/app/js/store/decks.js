// The decks and rules files that the user has written, kept for the next game.

/** @typedef {{ name: string, text: string }} OwnDeck */

const key = (/** @type {string} */ game) => `cardsleuth.decks.${game}`;

/** The last used first. @param {string} game @returns {OwnDeck[]} */
export function ownDecks(game) {
  try {
    return JSON.parse(localStorage.getItem(key(game)) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string} game @param {string} name @param {string | null} text null forgets the deck @returns whether it worked */
export function keepDeck(game, name, text) {
  const others = ownDecks(game).filter((deck) => deck.name !== name);
  try {
    localStorage.setItem(key(game), JSON.stringify(text === null ? others : [{ name, text }, ...others]));
    return true;
  } catch {
    return false;
  }
}
