// A card game at a real table.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actions, button, hint, primary } from "../ui/widgets.js";
import { questionAdvice, suggestionAdvice } from "./advice.js";
import { cardBoard } from "./board.js";
import { openEntryForm, openOtherForm, reopenForm } from "./entry.js";

/** @type {GameUi["notepad"]} */
export function clueNotepad(pad) {
  const board = cardBoard(pad, (event) => pad.enter(event));
  const advice = {
    suggest: suggestionAdvice(pad),
    ask: questionAdvice(pad),
    play: () => hint("These rules have no questions, so there is nothing to advise on."),
  };
  void reopenForm(pad);

  return (given, solution) => {
    const scene = /** @type {Engine.ClueScene} */ (given);
    const turn = scene.next_asker ? `${scene.next_asker} ${scene.turn === "play" ? "plays" : "asks"}` : "Turn";
    return {
      board: board(scene, solution),
      dock: actions(
        primary([icon("plus"), h("span.clipped", null, turn)], () => openEntryForm(pad), {
          "aria-label": `Enter a turn: ${turn}`,
        }),
        button("Other event", () => openOtherForm(pad), { class: "slim" }),
      ),
      advice: () => advice[scene.turn](scene),
    };
  };
}
