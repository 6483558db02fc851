// Questions to the notepad: typed ones, as in the terminal, and whether a statement is so.

import { ask } from "../engine/ask.js";
import { Query } from "../engine/query.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { prose } from "../ui/prose.js";
import { button } from "../ui/widgets.js";

/** @param {string} line @param {Engine.Block[]} answer */
export const openAnswer = (line, answer) => openSheet(line, () => h("div.typed", null, prose(answer)));

/** @param {Engine.Subject} about @param {string} line @returns whether the line was a question */
export async function putQuestion(about, line) {
  const { answer } = await ask("question", { about, line });
  if (answer) openAnswer(line, answer);
  return answer !== null;
}

/** Asks whether what a form says is so, in place of noting it. The answer stays while the form says the same. */
export class Wondering {
  #study;
  #query = new Query("that");
  #asked = "";

  /** @param {import("../session/study.js").Study} study */
  constructor(study) {
    this.#study = study;
  }

  /** @param {Engine.RecordEntry} statement @param {boolean} isWhole */
  button(statement, isWhole) {
    if (this.#study.hidesSpoilers) return null;
    return button("Is it so?", () => (this.#asked = JSON.stringify(statement)), { disabled: !isWhole });
  }

  /** @param {Engine.RecordEntry} statement */
  answer(statement) {
    if (this.#asked !== JSON.stringify(statement)) return null;
    const { fresh } = this.#query.ask({ ...this.#study.reading, statement: { entry: statement } });
    return h("div", { key: fresh, role: "status", mounted: centre }, fresh ? prose(fresh.text) : this.#query.status());
  }
}

/** The form's buttons cover the bottom edge. @param {Element} element */
const centre = (element) => element.scrollIntoView({ block: "center" });
