// A contradiction: what probably happened, one tap each, and then the entries that clash.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { prose } from "../ui/prose.js";
import { button, details, hint, notice } from "../ui/widgets.js";
import { capital, sentence } from "../ui/words.js";

/** @typedef {import("../session/notepad.js").Notepad} Notepad */

const MOST_AT_FIRST = 3;

/** @param {Engine.Cited} statement */
const cited = ({ event, text }) => h("li", null, h("b.number", null, event), h("span", null, capital(text)));

/** @param {import("../session/study.js").Study} study @param {import("../screens/frame.js").Frame} frame */
export function clashBanner(study, frame) {
  return notice(
    "bad",
    h("h2.clashing", null, icon("warning"), study.supposed ? "That cannot be" : "These events cannot all be true"),
    button("See why", () => frame.show(".clash")),
  );
}

/** @param {import("../session/study.js").Study} study @param {Engine.Solved} solution
 * @param {Notepad | null} pad what a correction would change
 * @param {boolean} showsReasoning which tells what follows about everybody's secrets */
export function clash(study, solution, pad, showsReasoning = true) {
  const query = study.verdict;
  const verdict = query.fresh;
  const mendable = !study.supposed && study.asOf === null && pad;
  return notice(
    "bad",
    h(
      "div.clash",
      null,
      h("div", null, query.status()),
      verdict && mendable && [corrections(verdict, mendable), repairs(verdict, mendable)],
      verdict && [
        h("h3", null, "What clashes"),
        h("ul.statements", { "aria-label": "The clash" }, verdict.clash.map(cited)),
        showsReasoning && verdict.why_not.length > 0 && details("Why not", prose(verdict.why_not)),
      ],
      !study.supposed && hint(pad ? caution(solution) : "Undo takes back the last piece."),
    ),
  );
}

/** How far the board can be believed. @param {Engine.Solved} solution */
function caution({ grid, tolerated: wrong }) {
  if (!grid)
    return "Events that are beyond doubt clash, so nothing can be deduced. Change one in the log, or the setup.";
  const which =
    wrong === 1 ? "only one event is wrong, whichever it is" : `only ${wrong} events are wrong, whichever they are`;
  return `What is shown holds if the setup is right and ${which}.`;
}

/** The first few, and the rest folded away. @param {string} label @param {VNode[]} choices @param {boolean} isComplete */
function firstFew(label, choices, isComplete) {
  const rest = choices.slice(MOST_AT_FIRST);
  return h(
    "div.repairs",
    { role: "group", "aria-label": label },
    choices.slice(0, MOST_AT_FIRST),
    rest.length > 0 && details(`${rest.length} more${isComplete ? "" : ", of many"}`, h("div.repairs", null, rest)),
  );
}

/** @param {Engine.Checked} verdict @param {Notepad} pad */
function corrections({ fixes: all }, pad) {
  const choices = all.map(({ text, edit }) => button(sentence(text), () => pad.correct(edit), { class: "repair" }));
  return all.length > 0 && [h("h3", null, "Tap what really happened"), firstFew("Corrections", choices, true)];
}

/** These lose what an entry did tell, so they are folded away behind any correction.
 * @param {Engine.Checked} verdict @param {Notepad} pad */
function repairs({ fixes, retractions: all, has_every_retraction: isComplete }, pad) {
  if (all.length === 0) return null;
  /** @param {Engine.Fix[]} entries */
  const choice = (entries) =>
    button(
      entries.map(({ text }) => h("span", null, text, " ")),
      () => pad.correct(...entries.map(({ edit }) => edit)),
      { class: "repair" },
    );
  const choices = firstFew("Repairs", all.map(choice), isComplete);
  return fixes.length > 0
    ? details("None of these: take an event back", choices)
    : [h("h3", null, "Tap what was wrong, to take it back"), choices];
}
