// A question that was typed: the same ones as in the terminal.

import { ask } from "../engine/ask.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { prose } from "../ui/prose.js";

/** @param {string} line @param {Engine.Block[]} answer */
export const openAnswer = (line, answer) => openSheet(line, () => h("div.typed", null, prose(answer)));

/** @param {Engine.Subject} about @param {string} line @returns whether the line was a question */
export async function putQuestion(about, line) {
  const { answer } = await ask("question", { about, line });
  if (answer) openAnswer(line, answer);
  return answer !== null;
}
