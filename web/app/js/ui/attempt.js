// Something that the user sets going and that may be refused, with its message shown in place.

import { h } from "./dom.js";
import { problem, reveal } from "./widgets.js";
import { sentence } from "./words.js";

export class Attempt {
  /** @type {string | null} */
  message = null;
  #isRunning = false;

  /** A second tap while the first is at work does nothing. @param {() => Promise<unknown>} action */
  async run(action) {
    if (this.#isRunning) return;
    [this.#isRunning, this.message] = [true, null];
    try {
      await action();
    } catch (error) {
      this.message = sentence(error);
    } finally {
      this.#isRunning = false;
    }
  }

  view() {
    return this.message && h("div", { mounted: reveal }, problem(this.message));
  }
}
