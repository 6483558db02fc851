// Work that the user waits for. Anything that is not over at once gets a sign.

import { h, redraw } from "./dom.js";

const UNNOTICED_MILLISECONDS = 250;

export class Wait {
  #running = 0;
  #isLong = false;

  get isOn() {
    return this.#running > 0;
  }

  /** @template T @param {() => Promise<T>} work */
  async during(work) {
    const timer = setTimeout(() => ((this.#isLong = true), redraw()), UNNOTICED_MILLISECONDS);
    this.#running += 1;
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      this.#running -= 1;
      this.#isLong &&= this.isOn;
      redraw();
    }
  }

  view() {
    return this.#isLong && h("div.working.floating", { role: "status" }, h("span.spinner"), "One moment…");
  }
}
