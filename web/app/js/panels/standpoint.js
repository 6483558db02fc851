// Looking at another moment, through other eyes or on a supposition: the timeline, and notices that say so.

import { h } from "../ui/dom.js";
import { button, notice, withValue } from "../ui/widgets.js";

/** @typedef {import("../session/study.js").Study} Study */

/** @param {Study} study */
export function timeline(study) {
  const [all, read] = [study.length, study.asOf ?? study.length];
  const slider = h("input", {
    type: "range",
    min: 0,
    max: all,
    value: String(read),
    disabled: all === 0,
    "aria-label": "Timeline",
    "aria-valuetext": `after event ${read} of ${all}`,
    oninput: withValue((value) => (study.asOf = Number(value) < all ? Number(value) : null)),
  });

  const said = study.outline.value?.entries[read - 1]?.said ?? "The setup";
  return h(
    "div.timeline",
    { class: { rewound: study.asOf !== null } },
    slider,
    h("p", null, h("b", null, `${read}/${all}`), " ", said),
  );
}

/** @param {Study} study */
export function standpoint(study) {
  const { supposed, viewer } = study;
  const lines = study.outline.value?.entries.slice(supposed?.since).map(({ said }) => said);
  return [
    supposed &&
      notice(
        "warning",
        h("p", null, h("strong", null, "Supposing, not saved: "), lines?.join("; ") || "enter any event to try it."),
        button("Stop supposing", () => study.stopSupposing()),
      ),
    viewer &&
      notice(
        "warning",
        h("p", null, "What ", h("strong", null, viewer), " is sure to know"),
        button("Back to mine", () => (study.viewer = null)),
      ),
  ];
}
