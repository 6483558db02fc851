// Starts the page, and shows the screen that the address names.

import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { newGameScreen } from "./screens/new-game.js";
import { KeptGame, unsavedGames } from "./store/kept-game.js";
import { watch } from "./store/shelf.js";
import { h, mount, redraw } from "./ui/dom.js";
import { leaveSheet, overlay, toast } from "./ui/overlay.js";
import { sentence } from "./ui/words.js";

/** @returns {{ view: View, refresh?: () => Promise<unknown>, close?: () => void }} */
function route() {
  const [, page, name, kind] = location.hash.split("/");
  if (page === "new" && name) return newGameScreen(name, kind === "play" ? "play" : "notepad");
  return page === "game" && name ? gameScreen(name, kind === "review") : homeScreen();
}

/** @param {unknown} error */
const report = (error) => toast(sentence(error));

await KeptGame.recoverUnsaved();
let screen = route();

addEventListener("hashchange", () => {
  leaveSheet();
  screen.close?.();
  document.title = "cardsleuth";
  screen = route();
  scrollTo(0, 0);
  redraw();
});
addEventListener("beforeunload", (event) => unsavedGames().length > 0 && event.preventDefault());
watch(() => screen.refresh?.().catch(report));

const root = /** @type {Element} */ (document.getElementById("app"));
mount(root, () => [h("div", { key: screen }, screen.view()), overlay()], report);
