// A game against the computer.

import { ask } from "../engine/ask.js";
import { Query, SLOW_MILLISECONDS } from "../engine/query.js";
import { redraw } from "../ui/dom.js";
import { Study } from "./study.js";

export class Match {
  /** Whether the screen is hidden until the next person has the device. */
  isCovered = false;
  /** Advice is given for one position, and only when asked for. @type {string | null} */
  advisedOn = null;
  /** Stops the computer, once it has thought for long enough to be noticed. @type {(() => void) | null} */
  cancel = null;
  #table = new Query("play");
  /** @type {AbortController | null} */
  #moving = null;
  #record = "";
  /** The reply to the last command, which spares asking for the table again. @type {Engine.Played | null} */
  #latest = null;

  /** @param {import("../store/kept-game.js").KeptGame} kept */
  constructor(kept) {
    this.kept = kept;
    /** The notepad of the person whose turn it is. */
    this.study = new Study(() => (this.#record = this.table.value?.record ?? this.#record));
  }

  get table() {
    const saved = this.kept.row.text;
    if (this.#latest?.saved === saved) {
      this.#table.prime({ saved }, this.#latest);
      this.#latest = null;
    }
    return this.#table.ask({ saved });
  }

  /** @param {Engine.GameMove} move */
  make(move) {
    return this.act({ move });
  }

  /** @param {Engine.PlayAction} action */
  act(action) {
    return this.#send({ action });
  }

  /** @param {string} line what a person typed */
  type(line) {
    return this.#send({ line });
  }

  /**
   * A request that is cancelled changes nothing.
   * @param {Omit<Engine.Play, "saved">} request @returns {Promise<Engine.Block[]>} the answer, if it only asked for one
   */
  async #send(request) {
    if (this.#moving) return [];
    const moving = (this.#moving = new AbortController());
    const timer = setTimeout(() => {
      this.cancel = () => moving.abort();
      redraw();
    }, SLOW_MILLISECONDS);
    /** @type {Engine.Block[]} */
    let answer = [];
    let gaveUp = false;
    try {
      await this.kept.change(async ({ text: saved }) => {
        const played = await ask("play", { saved, ...request }, moving.signal);
        if (played.saved === saved) answer = played.said;
        gaveUp = played.gave_up;
        this.isCovered = played.hand_over;
        if (played.hand_over) this.study.forget();
        this.#latest = played;
        return played.saved === saved ? null : { text: played.saved };
      });
    } catch (error) {
      if (!moving.signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      [this.#moving, this.cancel] = [null, null];
    }
    if (gaveUp) throw new Error("The engine ran out of time. The moves made so far stand.");
    return answer;
  }

  /** The notepad's grid, unless it is switched off. */
  solve() {
    return this.table.value?.scene.notepad ? this.study.solve() : { solution: null, status: null };
  }

  /** The advice for this position, if it has been asked for. */
  get advice() {
    const played = this.table.fresh;
    return played?.scene.notepad && this.advisedOn === this.kept.row.text
      ? this.study.advice({ request: played.advice_request })
      : null;
  }

  close() {
    this.#moving?.abort();
    this.#table.drop();
    this.study.forget();
  }
}
