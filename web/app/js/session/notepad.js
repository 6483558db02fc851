// A record that is being kept at the table.

import { ask } from "../engine/ask.js";
import { Study } from "./study.js";

export class Notepad extends Study {
  /** @param {import("../store/kept-game.js").KeptGame} kept */
  constructor(kept) {
    super(() => kept.row.text);
    this.kept = kept;
  }

  /** While supposing, a change goes to the copy. @param {Step[]} steps */
  change(...steps) {
    if (this.supposed) return this.suppose(steps);
    this.viewer = null;
    return this.kept.change(async (record) => ({ text: (await ask("change", { record, steps })).record }));
  }

  /** Changes an entry, unless another tab has put something else at its number. @param {Entry} entry @param {Step} step */
  async mend(entry, step) {
    const { entries } = await ask("outline", { record: this.record });
    if (entries[entry.number - 1]?.line !== entry.line) throw new Error("This entry has changed: open it again.");
    await this.change(step);
  }

  /** @param {GameEvent} event @param {Place} [place] */
  enter(event, place) {
    if (!place) return this.change({ add: { event } });
    if ("before" in place) return this.change({ insert: { number: place.before, entry: { event } } });
    const { number, event: old } = place.edit;
    const trusted = old.type === event.type ? old.trusted : undefined;
    return this.mend(place.edit, { edit: { number, entry: { event: { ...event, trusted } } } });
  }
}
