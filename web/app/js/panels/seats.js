// The part of a setup that asks who plays.

import { h } from "../ui/dom.js";
import { chips, field, group, input, select } from "../ui/widgets.js";

export class Seats {
  #counts;
  #before;
  #state;

  /** @param {number[]} counts that may be chosen @param {SetupHost} host */
  constructor(counts, { draft, now }) {
    this.#counts = counts.map(String);
    this.#before = now?.players ?? [];
    const me = now && "me" in now.scene ? (now.scene.me ?? "") : null;
    this.#state = draft.part("seats", { count: this.#before.length || 4, typed: this.#before, me });
  }

  /** Nobody has to type a name. */
  get names() {
    return [...Array(this.#state.count).keys()].map((seat) => this.#state.typed[seat]?.trim() || standIn(seat));
  }

  /** A name that is typed over another renames that player, unless either has only changed seats. */
  get renames() {
    const [before, names] = [this.#before, this.names];
    return before.flatMap((old, seat) =>
      names.includes(old) || !names[seat] || before.includes(names[seat]) ? [] : { old, new: names[seat] },
    );
  }

  /** @param {string} name */
  renamed(name) {
    return this.renames.find(({ old }) => old === name)?.new ?? name;
  }

  /** In a new game the first seat is the notepad's owner. */
  get me() {
    const me = this.renamed(this.#state.me ?? this.names[0]);
    return this.names.includes(me) ? me : null;
  }

  get rivals() {
    return this.names.filter((name) => name !== this.me);
  }

  view() {
    const [state, isNew] = [this.#state, this.#before.length === 0];
    const box = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
      input(state.typed[seat] ?? "", (name) => (state.typed[seat] = name), {
        placeholder: seat || !isNew ? standIn(seat) : `${standIn(seat)} (you)`,
        "aria-label": seat || !isNew ? `Player ${seat + 1}` : "Your name",
        autocapitalize: "words",
        enterkeyhint: "next",
      });
    return [
      chips("Players", this.#counts, String(state.count), (count) => (state.count = Number(count))),
      group(
        isNew ? "Names, if you like: you first, then to your left" : "Names, in the order of play",
        h("div.columns", null, this.names.map(box)),
      ),
      !isNew &&
        field(
          "You are",
          select([["", "Nobody"], ...this.names], this.me ?? "", (name) => (state.me = name)),
        ),
    ];
  }
}

/** @param {number} seat */
const standIn = (seat) => `P${seat + 1}`;
