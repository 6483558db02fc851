// The sheet in which an entry of a card game is made or changed by tapping.

import { ask } from "../engine/ask.js";
import { Draft } from "../store/drafts.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { chips } from "../ui/widgets.js";
import { isSame } from "../ui/words.js";
import { askForm } from "./ask-form.js";
import { hiddenCount } from "./cards.js";
import { countForm } from "./count-form.js";
import { accusationForm, factForm, moveForm, playForm, revealForm } from "./other-forms.js";
import { turnForm } from "./turn-form.js";

/**
 * What a form starts from. `old` is the event being changed.
 * @typedef {{ pad: import("../session/notepad.js").Notepad, scene: Engine.ClueScene, draft: Draft, old?: Engine.RecordEntry }} Start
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

/** What a sheet was opened for. `usual` is the kind that a new event starts as. @typedef {{ usual: number, place?: Place }} Purpose */

/** @param {Start["pad"]} pad @param {Place} [place] */
export const openEntryForm = (pad, place) => openForm(pad, { usual: 0, place });

/** @param {Start["pad"]} pad */
export const openOtherForm = (pad) => openForm(pad, { usual: 1 });

/** @param {Start["pad"]} pad */
const draftOf = ({ supposed, kept: { row } }) => new Draft(supposed ? null : `event.${row.id}`, String(row.revision));

/** @param {Draft} draft @param {Purpose} purpose */
const sheetIn = (draft, purpose) => draft.part("sheet", { purpose, kind: "" });

/** Goes on with an event that was half made when the page was left. @param {Start["pad"]} pad */
export function reopenForm(pad) {
  const draft = draftOf(pad);
  return draft.isRestored && openForm(pad, sheetIn(draft, { usual: 0 }).purpose);
}

/** @param {Start["pad"]} pad @param {Purpose} purpose */
async function openForm(pad, purpose) {
  const { usual, place } = purpose;
  const isInserted = place && "before" in place;
  const outline = await pad.wait.during(async () =>
    isInserted
      ? ask("outline", { record: pad.record, as_of: place.before - 1 })
      : (pad.outline.fresh ?? ask("outline", pad.reading)),
  );
  const scene = /** @type {Engine.ClueScene} */ (outline.scene);
  const old = place && "edit" in place ? place.edit.event : undefined;
  const isOld = (/** @type {Kind} */ { types }) => !!old && types.includes(old.type);
  const kinds = [
    { ...TURNS[scene.turn], label: "Turn" },
    ...Object.values(TURNS).filter((kind) => kind !== TURNS[scene.turn] && isOld(kind)),
    ...OTHERS.filter(({ make }) => make !== accusationForm || hiddenCount(scene) > 0),
  ];
  const labels = kinds.map(({ label }) => label);

  const left = draftOf(pad);
  if (!isSame(sheetIn(left, purpose).purpose, purpose)) left.drop();
  const draft = draftOf(pad);
  const state = sheetIn(draft, purpose);
  /** @param {Kind} kind */
  function begin(kind) {
    state.kind = kind.label;
    return kind.make({ pad, scene, draft, old: isOld(kind) ? old : undefined });
  }
  let form = begin(kinds[labels.indexOf(state.kind)] ?? kinds.find(isOld) ?? kinds[usual]);

  let title = pad.supposed ? "Suppose" : "New event";
  if (place) title = "edit" in place ? `Change event ${place.edit.number}` : `Insert before event ${place.before}`;
  const choose = (/** @type {string} */ label) => (form = begin(kinds[labels.indexOf(label)]));
  openSheet(
    title,
    (finish) => {
      const shown = form((event) => finish(() => pad.enter(event, place)));
      draft.keep();
      return [
        h("div.quiet.kinds", null, chips("Kind of event", labels, state.kind, choose)),
        h("div.stack", { key: form }, shown),
      ];
    },
    (isLeft) => isLeft || draft.drop(),
  );
}
