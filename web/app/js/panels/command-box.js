// Moves and questions, typed into a game against the computer.

import { Attempt } from "../ui/attempt.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/widgets.js";
import { openAnswer, putQuestion } from "./question.js";

/** @param {import("../session/match.js").Match} match @returns {View} */
export function commandBox(match) {
  const attempt = new Attempt();
  let typed = "";

  /** @param {string} line */
  async function carryOut(line) {
    if (await putQuestion({ saved: match.kept.row.text }, line)) return;
    const answer = await match.type(line);
    if (answer.length) openAnswer(line, answer);
  }

  const run = () =>
    attempt.run(async () => {
      await carryOut(typed.trim());
      typed = "";
    });
  const labels = { "aria-label": "Command", placeholder: "A command, or help", autocapitalize: "off" };
  return () =>
    form(
      run,
      h(
        "div.inline",
        null,
        input(typed, (value) => (typed = value), labels),
        submit("Run"),
      ),
      h("div.typed", null, attempt.view()),
    );
}
