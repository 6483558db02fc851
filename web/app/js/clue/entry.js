// The sheet in which a Clue entry is made or changed by tapping.

import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { chips } from "../ui/widgets.js";
import { accusationForm, factForm, moveForm } from "./other-forms.js";
import { turnForm } from "./turn-form.js";

/**
 * What a form starts from. `old` is the event being changed.
 * @typedef {{ pad: import("../session/notepad.js").Notepad, scene: Engine.ClueScene, old?: Engine.RecordEntry }} Start
 * @typedef {(save: (event: Engine.RecordEntry) => Promise<void>) => Child} Form
 */

const KINDS = {
  Turn: { make: turnForm, types: ["suggest"] },
  Accuse: { make: accusationForm, types: ["accuse"] },
  Fact: { make: factForm, types: ["has", "lacks", "has_one_of", "hand"] },
  Move: { make: moveForm, types: ["move", "swap"] },
};

const NAMES = /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS));

/** @param {Start["pad"]} pad @param {Place} [place] */
export function openEntryForm(pad, place) {
  const type = place && "edit" in place ? place.edit.event.type : "suggest";
  openForm(pad, NAMES.find((name) => KINDS[name].types.includes(type)) ?? "Turn", place);
}

/** @param {Start["pad"]} pad @param {keyof typeof KINDS} first @param {Place} [place] */
export function openForm(pad, first, place) {
  const scene = /** @type {Engine.ClueScene} */ (pad.outline.value?.scene);
  const old = place && "edit" in place ? place.edit.event : undefined;
  /** @param {keyof typeof KINDS} kind */
  const begin = (kind) => ({ kind, form: KINDS[kind].make({ pad, scene, old: kind === first ? old : undefined }) });
  let shown = begin(first);

  let title = pad.supposed ? "Suppose" : "New entry";
  if (place) title = "edit" in place ? `Change entry ${place.edit.number}` : `Insert before entry ${place.before}`;
  openSheet(title, (finish) => [
    h(
      "div.quiet.kinds",
      null,
      chips("Kind of entry", NAMES, shown.kind, (kind) => (shown = begin(kind))),
    ),
    h(
      "div.stack",
      { key: shown },
      shown.form((event) => finish(() => pad.enter(event, place))),
    ),
  ]);
}
