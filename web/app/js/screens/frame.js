// The frame round a game. A wide screen shows the board, advice and log together, and a phone has a tab for each.

import { exportAsKept } from "../store/files.js";
import { h, redraw } from "../ui/dom.js";
import { actions, button, homeLink, notice } from "../ui/widgets.js";

/** As in game.css. */
const wide = matchMedia("(min-width: 56rem)");
wide.addEventListener("change", redraw);

export class Frame {
  /** @type {"board" | "advice" | "log"} */
  tab = "board";
  #game;
  #kept;

  /** @param {GameUi} game @param {import("../store/kept-game.js").KeptGame} kept */
  constructor(game, kept) {
    this.#game = game;
    this.#kept = kept;
  }

  /** Advice is drawn, and so worked out, only while it can be seen.
   * @param {{ buttons: Child, remarks?: Child, notices: Child, board: Child, dock: Child, advice: View, log: View }} parts */
  view({ buttons, remarks, notices, board, dock, advice, log }) {
    const [game, kept] = [this.#game, this.#kept];
    /** @param {Frame["tab"]} name @param {string} label */
    const tab = (name, label) =>
      h("button", { type: "button", "aria-pressed": this.tab === name, onclick: () => (this.tab = name) }, label);
    /** @param {Frame["tab"]} name @param {string} label @param {View} view */
    const panel = (name, label, view) =>
      (wide.matches || this.tab === name) &&
      h("section.panel", { "aria-label": label, tabindex: 0 }, h("h2", null, label), view());
    const tabs = [tab("board", game.boardName), tab("advice", "Advice"), tab("log", "Log")];
    return h(
      "div.game",
      { class: game.theme ?? game.name, "data-tab": this.tab },
      h("header.bar", null, homeLink(), h("h1", null, kept.row.title), h("nav.tabs", null, tabs), buttons),
      h("div.alarm", null, kept.failure && this.#alarm(), remarks),
      h("main.board", null, h("div.notices", null, notices), board),
      h("section.dock", { "aria-label": "Next move" }, dock),
      h("aside.side", null, panel("advice", "Advice", advice), panel("log", "Log", log)),
    );
  }

  #alarm() {
    const kept = this.#kept;
    return notice(
      "bad",
      h("p", null, h("strong", null, "Not saved. "), `The game will be lost if this tab closes (${kept.failure}).`),
      actions(
        button("Try again", () => kept.save()),
        button("Download it", () => exportAsKept(kept.row)),
      ),
    );
  }
}
