// A record that is being kept at the table.

import { ask } from "../engine/ask.js";
import { Wait } from "../ui/wait.js";
import { Study } from "./study.js";

export class Notepad extends Study {
  /** They hold for the record that the change left. @type {Engine.Changed | null} */
  #remarked = null;
  /** What has been tapped in but not yet ended. It happened before whatever is added next. @type {Engine.RecordEntry | null} */
  unfinished = null;
  wait = new Wait();

  /** @param {import("../store/kept-game.js").KeptGame} kept */
  constructor(kept) {
    super(() => kept.row.text);
    this.kept = kept;
  }

  /** While supposing, a change goes to the copy. @param {Engine.Edit[]} edits */
  change(...edits) {
    const entry = this.unfinished;
    const follows = (/** @type {Engine.Edit} */ edit) =>
      typeof edit === "object" && "add" in edit && !("entry" in edit.add && edit.add.entry.type === entry?.type);
    if (entry && edits.some(follows)) edits.unshift({ add: { entry } });
    if (this.supposed) return this.wait.during(() => this.suppose(edits));
    this.viewer = null;
    return this.#keep((kept) => ask("change", { ...kept, edits }));
  }

  /** Makes changes that were worked out for the record on the screen, and for no other. @param {Engine.Edit[]} edits */
  correct(...edits) {
    const shown = this.record;
    this.viewer = null;
    // A second tap finds the first one's result.
    return this.#keep(async (kept) => (kept.record === shown ? ask("change", { ...kept, edits }) : null));
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    return this.#keep((kept) => ask(way, kept));
  }

  /** @param {(kept: Engine.Versions) => Promise<Engine.Changed | null>} make */
  #keep(make) {
    /** @param {Row} row */
    const changes = async ({ text, past, future }) => {
      const changed = await make({ record: text, history: sendable({ past, future }) });
      if (!changed || changed.record === text) return null;
      this.#remarked = changed;
      return { text: changed.record, ...changed.history };
    };
    return this.wait.during(() => this.kept.change(changes));
  }

  /** Whether the screen has yet to show a change. */
  get isBehind() {
    return this.wait.isOn || this.outline.isPending;
  }

  /** What the engine said about the last change. */
  get remarks() {
    return this.#remarked?.record === this.record ? this.#remarked.notes : [];
  }

  dismissRemarks() {
    this.#remarked = null;
  }

  /** Changes an entry, unless another tab has put something else at its number.
   * @param {Engine.LogEntry} entry @param {Engine.Edit} edit */
  async mend(entry, edit) {
    const { entries } = await ask("outline", { record: this.record });
    if (entries[entry.number - 1]?.line !== entry.line) throw new Error("This event has changed: open it again.");
    await this.change(edit);
  }

  /** @param {Engine.RecordEntry} entry @param {Place} [place] */
  enter(entry, place) {
    if (!place) return this.change({ add: { entry } });
    if ("before" in place) return this.change({ insert: { number: place.before, input: { entry } } });
    const { number, event: old } = place.edit;
    const trusted = old.type === entry.type ? old.trusted : undefined;
    return this.mend(place.edit, { replace: { number, input: { entry: { ...entry, trusted } } } });
  }
}

/** The engine keeps a history smaller than this. The first release set no bound. */
const MOST_HISTORY_CHARACTERS = 4 << 20;

/** Leaves out the farthest versions of a history that is too large for a request. @param {Engine.History} history */
function sendable({ past, future }) {
  const size = () => [...past, ...future].reduce((sum, version) => sum + version.length, 0);
  while (size() > MOST_HISTORY_CHARACTERS) {
    if (past.length > future.length) past = past.slice(1);
    else future = future.slice(0, -1);
  }
  return { past, future };
}
