// Without spoilers: the player's own marks, a check of them, and hints by degrees.

import { Query } from "../engine/query.js";
import { h } from "../ui/dom.js";
import { prose } from "../ui/prose.js";
import { actions, button, chips, hint } from "../ui/widgets.js";

/** @type {Record<string, boolean | null>} */
const MARKS = { Yes: true, No: false, "No mark": null };

/** @type {[Engine.Hint, string][]} */
const DEGREES = [
  ["nothing", "Check my marks"],
  ["where_to_look", "Hint: where to look"],
  ["step", "Hint: the step"],
  ["answer", "Hint: the answer"],
];

/** @param {import("../session/study.js").Study} study @param {{ holder: string, item: string }} cell
 * @param {(edit: Engine.Edit) => unknown} make */
export function markChoice(study, { holder, item }, make) {
  const now = { yes: "Yes", no: "No", unknown: "No mark" }[study.solve().solution?.grid?.[holder]?.[item] ?? "unknown"];
  return chips("Your mark", Object.keys(MARKS), now, (mark) => make({ mark: { holder, item, has: MARKS[mark] } }));
}

/** Nothing is told until it is asked for, and what was told goes with the next change.
 * @param {import("../session/notepad.js").Notepad} pad @returns {View} */
export function coachPanel(pad) {
  const queries = DEGREES.map(() => new Query("coach"));
  let asked = { record: "", degrees: new Set([0]) };

  return () => {
    const { record } = pad;
    if (asked.record !== record) asked = { record, degrees: new Set() };
    const { degrees } = asked;
    /** @param {(typeof DEGREES)[number]} degree @param {number} index */
    function part([degree, label], index) {
      const isOffered = index < 2 || (degrees.has(index - 1) && queries[index - 1].fresh?.more);
      if (!degrees.has(index)) return isOffered && actions(button(label, () => degrees.add(index)));
      const query = queries[index].ask({ record, hint: degree });
      return h("div.advice", { role: "status" }, query.fresh ? prose(query.fresh.text) : query.status());
    }
    return h(
      "div.stack",
      null,
      hint("No spoilers: the board shows only your own marks. Tap it to make one."),
      DEGREES.map(part),
      actions(button("Rub out all marks", () => pad.change("clear_marks"), { class: "link" })),
    );
  };
}
