// The sheet in which an entry of a card game is made or changed by tapping.

import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { chips } from "../ui/widgets.js";
import { askForm } from "./ask-form.js";
import { hiddenCount } from "./cards.js";
import { countForm } from "./count-form.js";
import { accusationForm, factForm, moveForm, playForm, revealForm } from "./other-forms.js";
import { turnForm } from "./turn-form.js";

/**
 * What a form starts from. `old` is the event being changed.
 * @typedef {{ pad: import("../session/notepad.js").Notepad, scene: Engine.ClueScene, old?: Engine.RecordEntry }} Start
 * @typedef {(save: (event: Engine.RecordEntry) => Promise<void>) => Child} Form
 */

/** @typedef {{ label: string, make: (start: Start) => Form, types: string[] }} Kind */

/** @type {Record<Engine.Turn, Kind>} */
const TURNS = {
  suggest: { label: "Suggest", make: turnForm, types: ["suggest"] },
  ask: { label: "Ask", make: askForm, types: ["ask"] },
  play: { label: "Play", make: playForm, types: [] },
};

/** @type {Kind[]} */
const OTHERS = [
  { label: "Accuse", make: accusationForm, types: ["accuse"] },
  { label: "Count", make: countForm, types: ["count"] },
  { label: "Fact", make: factForm, types: ["has", "lacks", "has_one_of", "hand"] },
  { label: "Reveal", make: revealForm, types: ["reveal"] },
  { label: "Move", make: moveForm, types: ["move", "swap"] },
];

/** @param {Start["pad"]} pad @param {Place} [place] */
export const openEntryForm = (pad, place) => openForm(pad, 0, place);

/** @param {Start["pad"]} pad */
export const openOtherForm = (pad) => openForm(pad, 1);

/** @param {Start["pad"]} pad @param {number} usual which kind a new entry starts as @param {Place} [place] */
function openForm(pad, usual, place) {
  const scene = /** @type {Engine.ClueScene} */ (pad.outline.value?.scene);
  const old = place && "edit" in place ? place.edit.event : undefined;
  const isOld = (/** @type {Kind} */ { types }) => !!old && types.includes(old.type);
  const kinds = [
    { ...TURNS[scene.turn], label: "Turn" },
    ...Object.values(TURNS).filter((kind) => kind !== TURNS[scene.turn] && isOld(kind)),
    ...OTHERS.filter(({ make }) => make !== accusationForm || hiddenCount(scene) > 0),
  ];
  const labels = kinds.map(({ label }) => label);
  /** @param {Kind} kind */
  const begin = (kind) => ({ kind, form: kind.make({ pad, scene, old: isOld(kind) ? old : undefined }) });
  let shown = begin(kinds.find(isOld) ?? kinds[usual]);

  let title = pad.supposed ? "Suppose" : "New entry";
  if (place) title = "edit" in place ? `Change entry ${place.edit.number}` : `Insert before entry ${place.before}`;
  openSheet(title, (finish) => [
    h(
      "div.quiet.kinds",
      null,
      chips("Kind of entry", labels, shown.kind.label, (label) => (shown = begin(kinds[labels.indexOf(label)]))),
    ),
    h(
      "div.stack",
      { key: shown },
      shown.form((event) => finish(() => pad.enter(event, place))),
    ),
  ]);
}
