// A record's entries, last first, with ways to type another and to mend any.

import { Refusal } from "../engine/ask.js";
import { Attempt } from "../ui/attempt.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet } from "../ui/overlay.js";
import { prose } from "../ui/prose.js";
import { actions, button, details, field, form, hint, input, primary, submit } from "../ui/widgets.js";
import { putQuestion } from "./question.js";

/** @typedef {import("../session/notepad.js").Notepad} Notepad */

/** @param {GameUi} game @param {Notepad} pad @returns {View} */
export function entryLog(game, pad) {
  const attempt = new Attempt();
  let typed = "";
  const add = () =>
    attempt.run(async () => {
      const line = typed.trim();
      // An entry comes first, since a player may be called by a question's name.
      const orAsk = async (/** @type {unknown} */ refusal) => {
        if (!(refusal instanceof Refusal && (await putQuestion({ record: pad.record }, line)))) throw refusal;
      };
      if (line) await pad.change({ add: { line } }).catch(orAsk);
      typed = "";
    });

  /** @param {Engine.LogEntry} entry */
  const row = (entry) =>
    h(
      "li",
      { class: { retracted: entry.retracted === "whole", ahead: entry.number > (pad.asOf ?? Infinity) } },
      h(
        "button",
        { type: "button", title: "Edit", onclick: () => openEntry(game, pad, entry) },
        h("b.number", null, entry.number),
        h(
          "span",
          null,
          h("span.said", null, entry.said),
          entry.event.note && h("small", null, entry.event.note),
          typeof entry.event.trusted === "boolean" &&
            h("small", null, entry.event.trusted ? "beyond doubt" : "open to doubt"),
          entry.retracted && h("small", null, entry.retracted === "whole" ? "taken back" : "partly taken back"),
        ),
        icon("pencil"),
      ),
    );

  return () => {
    const { entries = [], help = [] } = pad.outline.value ?? {};
    const box = input(typed, (value) => (typed = value), {
      "aria-label": "Type an event",
      placeholder: "Type an event, or a question",
    });
    return [
      form(add, h("div.inline", null, box, submit("Add")), attempt.view()),
      details("What can be typed", h("div.typed", null, prose(help))),
      entries.length
        ? h("ul.entries", { "aria-label": "Events" }, entries.map(row).reverse())
        : hint("Nothing has happened yet."),
    ];
  };
}

/** @param {GameUi} game @param {Notepad} pad @param {Engine.LogEntry} entry */
function openEntry(game, pad, entry) {
  const { number } = entry;
  const openForm = entry.event.type === "retract" ? undefined : game.openEntryForm;
  let line = entry.line;
  const insert = () => (game.openEntryForm ? game.openEntryForm(pad, { before: number }) : openInsert(pad, number));
  openSheet(`Event ${number}`, (finish) => {
    const mend = (/** @type {Engine.Edit} */ edit) => finish(() => pad.mend(entry, edit));
    return [
      openForm && [h("p", null, entry.said), actions(primary("Change it", () => openForm(pad, { edit: entry })))],
      form(
        () => mend({ replace: { number, input: { line } } }),
        h(
          "div.inline",
          null,
          field(
            "As typed",
            input(line, (value) => (line = value)),
          ),
          submit("Save"),
        ),
      ),
      actions(
        button("Insert one before", insert),
        button("Delete", () => mend({ delete: { number } }), { class: "danger" }),
      ),
    ];
  });
}

/** @param {Notepad} pad @param {number} number */
function openInsert(pad, number) {
  let line = "";
  openSheet(`Insert before event ${number}`, (finish) =>
    form(
      () => finish(() => pad.change({ insert: { number, input: { line } } })),
      field(
        "The forgotten event",
        input(line, (value) => (line = value)),
      ),
      submit("Insert"),
    ),
  );
}
