// Opening a game that this browser keeps.

import { gameNamed } from "../games.js";
import { KeptGame } from "../store/kept-game.js";
import { h, redraw } from "../ui/dom.js";
import { homeLink, problem } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";
import { matchScreen } from "./match.js";
import { notepadScreen } from "./notepad.js";
import { reviewScreen } from "./review.js";

/** @param {string} id @param {boolean} isReview */
export function gameScreen(id, isReview) {
  /** @type {KeptGame | undefined} */
  let kept;
  /** @type {{ view: View, close?: () => void }} */
  let screen = { view: () => null };

  async function open() {
    kept = await KeptGame.open(id);
    if (!kept) throw new Error("This browser has no such game. It may have been deleted, or kept at another address");
    const usual = kept.row.kind === "play" ? matchScreen : notepadScreen;
    screen = isReview ? reviewScreen(kept) : usual(gameNamed(kept.row.game), kept);
    document.title = `${kept.row.title} · cardsleuth`;
  }

  /** @param {unknown} error */
  function refuse(error) {
    const bar = h("header.bar", null, homeLink(), h("h1", null, "cardsleuth"));
    screen = { view: () => [bar, h("main.page", null, problem(sentence(error)))] };
  }

  open().catch(refuse).finally(redraw);
  return { view: () => screen.view(), refresh: async () => kept?.refresh(), close: () => screen.close?.() };
}
