// The frame round a game. A wide screen shows the board, advice and log together, and a phone has a tab for each.
// On its side, a phone has the map next to the tabs.

import { keepingBanners } from "../panels/keeping.js";
import { h, redraw } from "../ui/dom.js";
import { homeLink } from "../ui/widgets.js";

/** As in game.css. */
const wide = matchMedia("(min-width: 56rem) and (min-height: 32rem)");
const sideways = matchMedia("(height < 32rem) and (min-width: 34rem)");
addEventListener("resize", redraw);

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

  /** Goes to a part of the board. @param {string} selector */
  show(selector) {
    this.tab = "board";
    requestAnimationFrame(() => document.querySelector(`.board ${selector}`)?.scrollIntoView({ block: "start" }));
  }

  /**
   * Banners are in view on every tab. They and the notices come below a map, so that it never moves as they come and go.
   * Advice is drawn, and so worked out, only while it can be seen.
   * The board is busy while it is being worked out. The map and the dock wait, and take no tap, while they are out of date.
   * @param {Partial<Parts> & { buttons: Child, banners: Child, notices: Child, advice: View, log: View, isBusy: boolean, isWaiting?: boolean }} parts
   */
  view({ buttons, banners, lead, map, notices, board, dock, advice, log, isBusy, isWaiting }) {
    const [game, kept] = [this.#game, this.#kept];
    /** @param {Frame["tab"]} name @param {string} label */
    const tab = (name, label) =>
      h("button", { type: "button", "aria-pressed": this.tab === name, onclick: () => (this.tab = name) }, label);
    /** @param {Frame["tab"]} name @param {string} label @param {View} view */
    const panel = (name, label, view) =>
      (wide.matches || this.tab === name) &&
      h("section.panel", { "aria-label": label, tabindex: 0 }, h("h2", null, label), view());
    const tabs = [tab("board", game.boardName), tab("advice", "Advice"), tab("log", "Log")];
    const waiting = isWaiting || null;
    const tappable = map && { ...map, attributes: { ...map.attributes, "aria-disabled": waiting } };
    const isBeside = !!map && sideways.matches;
    return h(
      "div.game",
      { class: { [game.theme ?? game.name]: true, sideways: isBeside }, "data-tab": this.tab },
      h("header.bar", null, homeLink(), h("h1", null, kept.row.title), h("nav.tabs", null, tabs), buttons),
      isBeside && h("div.stage", null, tappable),
      h(
        "main.board",
        { "aria-busy": isBusy },
        h("div.lead", null, lead),
        !isBeside && tappable,
        h("div.notices", null, notices),
        board,
      ),
      h("div.banners", null, keepingBanners(kept), h("div", null, banners)),
      h("section.dock", { "aria-label": "Next move", "aria-disabled": waiting }, dock),
      h("aside.side", null, panel("advice", "Advice", advice), panel("log", "Log", log)),
    );
  }
}
