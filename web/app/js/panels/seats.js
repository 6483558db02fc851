// The part of a setup that asks who plays.

import { h } from "../ui/dom.js";
import { chips, group, input } from "../ui/widgets.js";

export class Seats {
  /** @type {string[]} */
  #typed = [];
  #counts;

  /** @param {number[]} counts that may be chosen @param {number} count */
  constructor(counts, count) {
    this.#counts = counts.map(String);
    this.count = count;
  }

  /** The first is the notepad's owner. Nobody has to type a name. */
  get names() {
    return Array.from(
      { length: this.count },
      (/** @type {unknown} */ _, seat) => this.#typed[seat]?.trim() || standIn(seat),
    );
  }

  view() {
    const box = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
      input(this.#typed[seat] ?? "", (name) => (this.#typed[seat] = name), {
        placeholder: seat ? standIn(seat) : `${standIn(seat)} (you)`,
        "aria-label": seat ? `Player ${seat + 1}` : "Your name",
        autocapitalize: "words",
      });
    return [
      chips("Players", this.#counts, String(this.count), (count) => (this.count = Number(count))),
      group("Names, if you like: you first, then to your left", h("div.columns", null, this.names.map(box))),
    ];
  }
}

/** @param {number} seat */
const standIn = (seat) => `P${seat + 1}`;
