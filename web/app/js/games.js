// The games that the page can draw.

import { cardGame, cardGames } from "./clue/index.js";
import { cryptid } from "./cryptid/index.js";
import { ask } from "./engine/ask.js";
import { whitehall } from "./whitehall/index.js";

const BOARD_GAMES = [cryptid, whitehall];

/** What draws a game that has begun. @param {string} name @returns {GameUi} */
export const gameNamed = (name) => BOARD_GAMES.find((game) => game.name === name) ?? cardGame(name);

/** @type {GameOffer[] | undefined} */
let offers;

/** The games that can be started. The engine lists the card games. */
export async function offeredGames() {
  if (!offers) {
    const [first, ...others] = cardGames(await ask("games", {}));
    offers = [first, ...BOARD_GAMES, ...others];
  }
  return offers;
}
