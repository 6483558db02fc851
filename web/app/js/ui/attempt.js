// Something that the user sets going and that may be refused, with its message shown in place.

import { h, redraw } from "./dom.js";
import { Wait } from "./wait.js";
import { problem, reveal } from "./widgets.js";
import { sentence } from "./words.js";

export class Attempt {
  /** @type {string | null} */
  message = null;
  #wait = new Wait();

  /** A second tap while the first is at work does nothing. @param {() => Promise<unknown>} action */
  async run(action) {
    if (this.#wait.isOn) return;
    this.message = null;
    await this.#wait.during(action).catch((/** @type {unknown} */ error) => (this.message = sentence(error)));
    redraw();
  }

  view() {
    return [this.message && h("div", { mounted: reveal }, problem(this.message)), this.#wait.view()];
  }
}
