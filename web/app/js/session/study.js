// A record being looked at: at which moment, through whose eyes, on what supposition, and what the engine makes of it.

import { ask } from "../engine/ask.js";
import { Query } from "../engine/query.js";

export class Study {
  /** Whose knowledge to show, if not mine. @type {string | null} */
  viewer = null;
  /** The odds to show, where the record has them. @type {Engine.OddsKind} */
  oddsKind = "even";
  /** @type {{ record: string, count: number } | null} */
  #rewound = null;
  /** @type {{ real: string, record: string, since: number } | null} */
  #supposed = null;
  #advisedOn = "";
  #source;
  #queries = {
    outline: new Query("outline"),
    odds: new Query("solve"),
    grid: new Query("solve"),
    verdict: new Query("check"),
    advice: new Query("advise"),
    alert: new Query("alert"),
  };

  /** @param {() => string} source gives the record as it now stands */
  constructor(source) {
    this.#source = source;
  }

  /** A supposition lasts only while the real record stays as it was. */
  get supposed() {
    return this.#supposed?.real === this.#source() ? this.#supposed : null;
  }

  get record() {
    return this.supposed?.record ?? this.#source();
  }

  /** How many entries are read, if not all. Any change to the record comes back to the present. */
  get asOf() {
    return this.#rewound?.record === this.record ? this.#rewound.count : null;
  }

  set asOf(count) {
    this.#rewound = count === null ? null : { record: this.record, count };
  }

  get reading() {
    return { record: this.record, as_of: this.asOf };
  }

  get outline() {
    return this.#queries.outline.ask(this.reading);
  }

  /** Then the grid holds the player's own marks, and nothing that follows is told unasked. */
  get hidesSpoilers() {
    return !!this.outline.value?.hides_spoilers;
  }

  /** How many entries the record has. */
  get length() {
    return this.outline.value?.entries.length ?? 0;
  }

  /** The grid with its odds. Where those are slow or fail, the grid alone does not wait for them. */
  solve() {
    const { odds, grid } = this.#queries;
    const outline = this.outline;
    if (outline.fresh) {
      const read = this.asOf ?? this.length;
      const since = Math.min(this.supposed?.since ?? Infinity, Math.max(read - 1, 0));
      const request = { ...this.reading, view: this.viewer, since };
      const { state } = odds.ask({
        ...request,
        odds: true,
        odds_kind: this.oddsKind === "even" ? null : this.oddsKind,
      });
      if (state === "slow" || state === "failed" || (state === "cancelled" && grid.fresh)) grid.ask(request);
      else grid.drop();
    }
    return {
      solution: grid.fresh ?? odds.value,
      status: outline.status() || (odds.state === "failed" && grid.status()) || odds.status(),
    };
  }

  /** Whether the engine has yet to finish the board. */
  get isWorking() {
    const { outline, odds, verdict } = this.#queries;
    return [outline, odds, verdict].some((query) => query.isPending);
  }

  get verdict() {
    return this.#queries.verdict.ask(this.reading);
  }

  /** What I must hear without asking, about the real game as it is now. The grid comes first. */
  get alert() {
    if (this.supposed || this.viewer || this.asOf !== null) return null;
    if (!this.outline.fresh || !this.#queries.odds.fresh) return null;
    return this.#queries.alert.ask(this.reading).fresh?.alert ?? null;
  }

  /** @param {Pick<Engine.Advise, "request" | "flags">} wanted */
  advice(wanted) {
    this.#advisedOn = JSON.stringify(this.reading);
    return this.#queries.advice.ask({ ...this.reading, ...wanted });
  }

  /** The advice for this moment, if it has been given. A map marks it, and never asks for it.
   * @returns {Engine.Advised | null} */
  get givenAdvice() {
    return this.#advisedOn === JSON.stringify(this.reading) ? this.#queries.advice.fresh : null;
  }

  /** Tries changes on a copy, which is never saved. @param {Engine.Edit[]} edits */
  async suppose(edits) {
    const [real, since] = [this.#source(), this.supposed?.since ?? this.length];
    // A supposition is not testimony that might be false.
    const trust = (/** @type {Engine.Edit} */ edit) =>
      typeof edit === "object" && "add" in edit && "entry" in edit.add
        ? { add: { entry: { ...edit.add.entry, trusted: true } } }
        : edit;
    const { record } = await ask("change", { record: this.record, edits: edits.map(trust) });
    this.#supposed = { real, record, since };
  }

  stopSupposing() {
    this.#supposed = null;
  }

  /** Drops every answer, and stops the work on any that is to come. */
  forget() {
    Object.values(this.#queries).forEach((query) => query.drop());
  }
}
