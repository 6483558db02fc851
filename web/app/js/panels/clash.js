// A contradiction: the entries that clash, and the repairs, each one tap.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { steps as numbered } from "../ui/prose.js";
import { button, details, hint, notice } from "../ui/widgets.js";
import { capital, sentence } from "../ui/words.js";

const MOST_REPAIRS_AT_FIRST = 4;

/** @param {Statement} statement */
const cited = ({ event, text }) => h("li", null, h("b.number", null, event), h("span", null, capital(text)));

/** @param {import("../session/study.js").Study} study
 * @param {import("../session/notepad.js").Notepad | null} pad what a repair would change */
export function clash(study, pad) {
  const query = study.verdict;
  const verdict = query.fresh;
  if (verdict?.consistent) return null;
  const heading = study.supposed ? "That cannot be" : "These entries cannot all be true";
  const steps = numbered(verdict?.steps?.map(({ text }) => text) ?? []);
  return notice(
    "bad",
    h(
      "div.clash",
      null,
      h("h2", null, icon("warning"), heading),
      h("div", null, query.status()),
      h("ul.statements", { "aria-label": "The clash" }, verdict?.conflict?.map(cited)),
      !!steps?.length && details("Why not", h("div.prose", null, steps)),
      verdict && pad && !study.supposed && study.asOf === null && repairs(verdict, pad),
    ),
  );
}

/** @param {Verdict} verdict @param {import("../session/notepad.js").Notepad} pad */
function repairs({ repairs: sets = [], repairs_complete: isComplete, setup_mends: mends = [] }, pad) {
  /** @param {Statement[]} set */
  const repair = (set) =>
    button(
      [
        h("ul.statements", null, set.map(cited)),
        h(
          "small",
          null,
          "Take this back. ",
          set.map(({ instead }) => instead && `${sentence(instead)} `),
        ),
      ],
      () => pad.change(...set.map(({ retract = "" }) => ({ add: { line: retract } }))),
      { class: "repair" },
    );
  const rest = sets.slice(MOST_REPAIRS_AT_FIRST);
  return [
    h("h3", null, sets.length ? "Tap what was wrong" : "Only trusted entries clash: edit one of them in the log"),
    h("div.repairs", { role: "group", "aria-label": "Repairs" }, sets.slice(0, MOST_REPAIRS_AT_FIRST).map(repair)),
    rest.length > 0 &&
      details(`${rest.length} more${isComplete ? "" : ", of many"}`, h("div.repairs", null, rest.map(repair))),
    mends.map((mend) => hint(sentence(mend), " The menu changes the setup.")),
    sets.length > 0 && hint("Or edit the entry in the log. Until then, what is shown holds whichever is wrong."),
  ];
}
