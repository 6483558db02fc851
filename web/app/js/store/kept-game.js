// One game: saved after every change, and in step with other tabs.

import { redraw } from "../ui/dom.js";
import { localNames, readLocal, writeLocal } from "./local.js";
import * as shelf from "./shelf.js";

/** Games whose last change is not on the shelf. @type {Map<string, KeptGame>} */
const unsaved = new Map();

export const unsavedGames = () => [...unsaved.values()];

export class KeptGame {
  /** Why the last change could not be saved. @type {string | null} */
  failure = null;
  /** By another tab, or by the browser. */
  isDeleted = false;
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
  static async create(fields, updated = Date.now()) {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const game = new KeptGame({ ...fields, id, past: [], future: [], revision: 0, updated });
    await game.save({ updated });
    // Asks the browser not to clear the games away when space is short.
    navigator.storage?.persist?.().catch(() => {});
    return game;
  }

  /** A phone closes a tab without warning, so a game that cannot be saved leaves a copy, which is taken up here. */
  static async recoverUnsaved() {
    for (const id of localNames("unsaved.")) {
      const game = new KeptGame(/** @type {Row} */ (readLocal(`unsaved.${id}`)));
      game.failure = "the tab closed";
      // Where another tab has changed it since, both versions are now in the list.
      await game.save().catch(() => {});
    }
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
    this.#settle();
    return this.#inTurn(() => shelf.remove(this.row.id));
  }

  /** Undoes a deletion elsewhere, from this tab's copy. */
  bringBack() {
    this.#seen = 0;
    return this.save();
  }

  /** Takes up what another tab has saved. */
  refresh() {
    return this.#inTurn(async () => {
      if (this.failure) return;
      const row = await shelf.get(this.row.id);
      this.isDeleted = !row;
      if (row && row.revision !== this.#seen) this.#adopt(row);
      redraw();
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #settle() {
    this.failure = null;
    unsaved.delete(this.row.id);
    writeLocal(`unsaved.${this.row.id}`, null);
    redraw();
  }

  /** @param {Row} row */
  #adopt(row) {
    [this.row, this.#seen, this.isDeleted] = [row, row.revision, false];
    this.#settle();
  }

  /** A change is shown only once it is saved, or said not to be. @param {Partial<Row>} fields */
  async #write(fields) {
    const [row, hadFailed] = [{ ...this.row, updated: Date.now(), ...fields, revision: this.#seen + 1 }, this.failure];
    const stored = await shelf.put(row, this.#seen).catch((/** @type {unknown} */ error) => {
      [this.row, this.failure] = [row, error instanceof Error ? error.message || error.name : String(error)];
      unsaved.set(row.id, this);
      writeLocal(`unsaved.${row.id}`, { ...row, past: [], future: [], revision: this.#seen });
      redraw();
    });
    if (!stored) return;
    if (stored === "written") return this.#adopt(row);
    if (stored === "deleted") {
      this.isDeleted = true;
      this.#settle();
      throw new Error("This game has been deleted. Bring it back to go on with it.");
    }
    this.#adopt(stored);
    if (!hadFailed)
      throw new Error("Another tab changed this game first. It is now up to date here: please try again.");
    if (stored.text === row.text) return;
    await KeptGame.create({ ...row, title: `${row.title} (from another tab)` });
    throw new Error("Another tab has changed this game. This is its version, and yours is in the list as a copy.");
  }
}
