// One game: saved after every change, and in step with other tabs.

import { redraw } from "../ui/dom.js";
import * as shelf from "./shelf.js";

/** Games whose last change is in this tab's memory alone. @type {Map<string, KeptGame>} */
const unsaved = new Map();

export const unsavedGames = () => [...unsaved.values()];

export class KeptGame {
  /** Why the last change could not be saved. @type {string | null} */
  failure = null;
  /** The revision that the shelf had when this tab last read or wrote it. */
  #seen;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Row} row */
  constructor(row) {
    this.row = row;
    this.#seen = row.revision;
  }

  /** @param {NewRow} fields */
  static async create(fields) {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const game = new KeptGame({ ...fields, id, past: [], future: [], revision: 0, updated: 0 });
    await game.save();
    // Asks the browser not to clear the games away when space is short.
    navigator.storage?.persist?.().catch(() => {});
    return game;
  }

  /** @param {string} id */
  static async open(id) {
    if (unsaved.has(id)) return unsaved.get(id);
    const row = await shelf.get(id);
    return row && new KeptGame(row);
  }

  /** Changes are made one after another, each to the result of the last.
   * @param {(row: Row) => Promise<Partial<Row> | null>} make gives null if nothing changes */
  change(make) {
    return this.#inTurn(async () => {
      const fields = await make(this.row);
      if (fields) await this.#write(fields);
    });
  }

  /** @param {Partial<Row>} [fields] */
  save(fields = {}) {
    return this.#inTurn(() => this.#write(fields));
  }

  remove() {
    unsaved.delete(this.row.id);
    return this.#inTurn(() => shelf.remove(this.row.id));
  }

  /** Takes up what another tab has saved. */
  refresh() {
    return this.#inTurn(async () => {
      const row = this.failure ? undefined : await shelf.get(this.row.id);
      if (row && row.revision !== this.#seen) this.#adopt(row);
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Row} row */
  #adopt(row) {
    [this.row, this.#seen, this.failure] = [row, row.revision, null];
    unsaved.delete(row.id);
    redraw();
  }

  /** A change is shown only once it is saved, or said not to be. @param {Partial<Row>} fields */
  async #write(fields) {
    const [row, hadFailed] = [{ ...this.row, ...fields, revision: this.#seen + 1, updated: Date.now() }, this.failure];
    /** @type {Row | null} */
    let newer;
    try {
      newer = await shelf.put(row, this.#seen);
    } catch (error) {
      this.row = row;
      this.failure = error instanceof Error ? error.message || error.name : String(error);
      unsaved.set(row.id, this);
      redraw();
      return;
    }
    this.#adopt(newer ?? row);
    if (newer && hadFailed) {
      await KeptGame.create({ ...row, title: `${row.title} (from another tab)` });
      throw new Error("Another tab has changed this game. This is its version, and yours is in the list as a copy.");
    }
    if (newer) throw new Error("Another tab changed this game first. It is now up to date here: please try again.");
  }
}
