// Advice at a real table, where the board or the question cards in view limit what can be asked.

import { adviceText } from "../panels/advice.js";
import { h } from "../ui/dom.js";
import { actions, button, chips, details } from "../ui/widgets.js";
import { toggled } from "../ui/words.js";
import { SetPicker, setName } from "./set-picker.js";

/** @typedef {import("../session/notepad.js").Notepad} Notepad */

/** @type {Extract<Engine.CardsAdviceRequest, { on: "turn" }>} */
const TURN = { on: "turn", strategy: "best", rooms: [], among: [], no_corridors: false };
const QUESTIONS = /** @type {const} */ (["What to ask", "Accuse now?"]);

/** @param {Notepad} pad @returns {(scene: Engine.ClueScene) => Child} */
export function suggestionAdvice(pad) {
  /** @type {(typeof QUESTIONS)[number]} */
  let question = QUESTIONS[0];
  /** The rooms within reach hold for one turn. @type {{ record: string, rooms: string[] }} */
  let reach = { record: "", rooms: [] };

  return ({ categories }) => {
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
      all &&
        details(
          `Rooms I can reach${isAsking ? "" : " next turn"}: ${rooms.join(", ") || "any"}`,
          h("div.quiet.cards", null, chips("Rooms", all, rooms, pick)),
        ),
      adviceText(
        pad.advice({
          request: {
            cards: isAsking ? { ...TURN, rooms } : { on: "accuse_or_wait", rolls: rooms.length ? [rooms] : [] },
          },
        }),
      ),
    ];
  };
}

/** @param {Notepad} pad @returns {(scene: Engine.ClueScene) => Child} */
export function questionAdvice(pad) {
  /** Question cards stay in view from turn to turn. @type {import("./set-picker.js").CardSet[]} */
  let inView = [];
  /** @type {SetPicker | null} */
  let picker = null;

  return (scene) => {
    const next = (picker ??= new SetPicker(scene, scene.questions));
    const without = (/** @type {string} */ name) => inView.filter((set) => setName(set) !== name);
    const add = () => ([inView, picker] = [[...without(setName(next.set)), next.set], null]);
    const names = inView.map(setName);
    const among = inView.map(({ tags, cards }) => tags ?? cards ?? []);
    return [
      details(
        `Questions I may ask: ${names.join("; ") || "any"}`,
        names.length > 0 && chips("Tap one to drop it", names, names, (name) => (inView = without(name))),
        next.view(),
        actions(button("Add this question", add, { disabled: next.fitting.length === 0 })),
      ),
      adviceText(pad.advice({ request: { cards: { ...TURN, among } } })),
    ];
  };
}
