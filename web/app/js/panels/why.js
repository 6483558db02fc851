// The reasoning behind one answer.

import { Query } from "../engine/query.js";
import { Notepad } from "../session/notepad.js";
import { openSheet } from "../ui/overlay.js";
import { prose } from "../ui/prose.js";
import { h } from "../ui/dom.js";
import { button, primary, working } from "../ui/widgets.js";
import { markChoice } from "./coach.js";

/**
 * Opens a sheet about one cell.
 * @param {import("../session/study.js").Study} study
 * @param {{ title: string, holder: string, item: string }} cell
 * @param {Parameters<typeof openSheet>[1]} [controls] go above the reasoning
 */
export function openWhy(study, { title, holder, item }, controls) {
  const why = new Query("why");
  /** @param {Parameters<NonNullable<typeof controls>>[0]} finish */
  const reasoning = (finish) => {
    if (study instanceof Notepad && study.hidesSpoilers)
      return markChoice(study, { holder, item }, (edit) => finish(() => study.change(edit)));
    const { fresh } = why.ask({ ...study.reading, holder, item });
    return h("div.why", { "aria-live": "polite", tabindex: 0 }, fresh ? prose(fresh.text) : why.status());
  };
  openSheet(
    title,
    (finish) => [controls?.(finish), reasoning(finish)],
    () => why.drop(),
  );
}

/**
 * In a game against the computer: the moves that a spot offers or, if there are none, the reasoning about it.
 * @param {import("../session/match.js").Match} match @param {Parameters<typeof openWhy>[1]} cell
 * @param {LabelledMove[]} moves
 */
export function openMoves(match, cell, moves) {
  const hasNotepad = match.showsNotepad;
  if (moves.length === 0) return hasNotepad ? openWhy(match.study, cell) : undefined;
  openSheet(cell.title, (finish) => [
    moves.map(({ label, move, isCostly }) =>
      (isCostly ? button : primary)(label, () => finish(() => match.make(move))),
    ),
    hasNotepad && button("What does the notepad say?", () => openWhy(match.study, cell)),
    match.cancel && working(match.cancel),
  ]);
}
