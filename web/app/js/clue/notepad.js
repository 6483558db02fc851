// A Clue game at a real table.

import { adviceText } from "../panels/advice.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actions, button, chips, details, primary } from "../ui/widgets.js";
import { toggled } from "../ui/words.js";
import { board } from "./board.js";
import { openEntryForm, openForm } from "./entry.js";

const QUESTIONS = /** @type {const} */ (["What to ask", "Accuse now?"]);

/** @type {GameUi["notepad"]} */
export function clueNotepad(pad) {
  /** @type {(typeof QUESTIONS)[number]} */
  let question = QUESTIONS[0];
  /** The rooms within reach hold for one turn. @type {{ record: string, rooms: string[] }} */
  let reach = { record: "", rooms: [] };

  /** @param {Engine.ClueScene} scene */
  function advice({ categories }) {
    const rooms = reach.record === pad.record ? reach.rooms : [];
    const all = categories.find(({ name }) => /^(room|location)s?$/i.test(name))?.cards;
    const isAsking = question === QUESTIONS[0];
    const pick = (/** @type {string} */ room) => (reach = { record: pad.record, rooms: toggled(rooms, room) });
    return [
      h(
        "div.quiet",
        null,
        chips("Question", QUESTIONS, question, (chosen) => (question = chosen)),
      ),
      isAsking &&
        all &&
        details(
          `Rooms I can reach: ${rooms.join(", ") || "any"}`,
          h("div.quiet.cards", null, chips("Rooms", all, rooms, pick)),
        ),
      adviceText(pad.advice({ request: { cards: isAsking ? { on: "turn", rooms } : { on: "accuse_or_pass" } } })),
    ];
  }

  /** @param {Engine.ClueScene} scene @param {Engine.Solved | null} solution */
  const draw = (scene, solution) => ({
    board: board(pad, scene, solution, (event) => pad.enter(event)),
    dock: actions(
      primary(
        [icon("plus"), h("span.clipped", null, scene.next_asker ? `${scene.next_asker} asks` : "Turn")],
        () => openEntryForm(pad),
        { "aria-label": `Enter a turn: ${scene.next_asker} asks` },
      ),
      button("Other entry", () => openForm(pad, "Accuse"), { class: "slim" }),
    ),
    advice: () => advice(scene),
  });
  return (scene, solution) => draw(/** @type {Engine.ClueScene} */ (scene), solution);
}
