// What is half made, kept so that a reload, Back or a phone that closes the tab loses nothing.

import { readLocal, writeLocal } from "./local.js";

/** After this long a draft would only be a surprise. */
const LIFE_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @typedef {{ written: number, basis: string, parts: Record<string, object> }} Stored */

export class Draft {
  /** @type {string | null} */
  #key;
  /** @type {string} */
  #basis;
  /** @type {Record<string, object>} */
  #parts = {};
  #written = "";
  #isDropped = false;

  /** @param {string | null} name null is never stored @param {string} [basis] a draft holds only for what it was made on */
  constructor(name, basis = "") {
    [this.#key, this.#basis] = [name && `draft.${name}`, basis];
    const stored = /** @type {Stored | null} */ (this.#key && readLocal(this.#key));
    this.isRestored = !!stored && stored.basis === basis && Date.now() - stored.written < LIFE_MILLISECONDS;
    if (stored && this.isRestored) this.#parts = stored.parts;
    else if (this.#key) writeLocal(this.#key, null);
  }

  /** Plain data that its owner changes in place. @template {object} T @param {string} name @param {T} fresh @returns {T} */
  part(name, fresh) {
    const kept = (this.#parts[name] ??= {});
    return Object.assign(kept, { ...structuredClone(fresh), ...kept });
  }

  /** To be called whenever the form is drawn. The form as it was first drawn is no draft. */
  keep() {
    const now = JSON.stringify(this.#parts);
    if (this.#key && !this.#isDropped && this.#written && now !== this.#written) {
      writeLocal(this.#key, { written: Date.now(), basis: this.#basis, parts: this.#parts });
    }
    this.#written = now;
  }

  drop() {
    this.#isDropped = true;
    if (this.#key) writeLocal(this.#key, null);
  }
}
