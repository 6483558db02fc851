// The games that the page can draw.

import { clue } from "./clue/index.js";
import { cryptid } from "./cryptid/index.js";
import { whitehall } from "./whitehall/index.js";

/** @type {Record<GameName, GameUi>} */
export const GAMES = { clue, cryptid, whitehall };
