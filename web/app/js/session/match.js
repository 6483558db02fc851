// A game against the computer.

import { ask } from "../engine/ask.js";
import { Query, SLOW_MILLISECONDS } from "../engine/query.js";
import { redraw } from "../ui/dom.js";
import { Study } from "./study.js";

export class Match {
  /** Who has said that they hold the device. @type {number | null} */
  holder = null;
  /** What came of a move that passed the turn on, for its maker alone. @type {{ name: string, said: Engine.Block[] } | null} */
  parting = null;
  /** At a real table everybody sees the screen, so what the notepad makes of their clues is shown only on request. */
  isPeeking = false;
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

  /** Whether the screen is hidden until the right person has the device. @param {Engine.TableScene} scene */
  isCovered({ seats, seat, over }) {
    const people = seats.filter(({ computer }) => !computer);
    return people.length > 1 && people.some(({ secrets }) => secrets) && !over && seat !== this.holder;
  }

  get isAtRealTable() {
    const view = this.table.value?.scene.view;
    return !!view && "real_table" in view && view.real_table;
  }

  get showsNotepad() {
    return !!this.table.value?.scene.notepad && (!this.isAtRealTable || this.isPeeking);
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
    const before = this.table.value?.scene;
    try {
      await this.kept.change(async ({ text: saved }) => {
        const played = await ask("play", { saved, ...request }, moving.signal);
        if (played.saved === saved) answer = played.said;
        gaveUp = played.gave_up;
        const name = before?.seats[before.seat].name;
        this.parting = played.hand_over && name && played.said.length ? { name, said: played.said } : null;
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

  /** The notepad's grid, if it is shown. */
  solve() {
    return this.showsNotepad ? this.study.solve() : { solution: null, status: null };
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
