// Entering how many of some cards a holder has.

import { Wondering } from "../panels/question.js";
import { actions, chips, group, primary } from "../ui/widgets.js";
import { holders, mostHeld, numberChips } from "./seating.js";
import { SetPicker } from "./set-picker.js";

const BOUNDS = /** @type {const} */ (["Exactly", "At least", "At most", "Between"]);

/** @param {import("./entry.js").Start} start @returns {import("./entry.js").Form} */
export function countForm({ pad, scene, old: changed }) {
  const old = changed?.type === "count" ? changed : undefined;
  const wondering = new Wondering(pad);
  const picker = new SetPicker(scene, null, old);
  let [player, least, most] = [old?.player ?? "", old?.least ?? undefined, old?.most ?? undefined];
  /** @type {(typeof BOUNDS)[number]} */
  let bound = least === most ? "Exactly" : most === undefined ? "At least" : least ? "Between" : "At most";

  /** @param {(typeof BOUNDS)[number]} chosen */
  function setBound(chosen) {
    bound = chosen;
    setNumber(least ?? most);
  }

  /** @param {number | undefined} number */
  function setNumber(number) {
    [least, most] = [bound === "At most" ? undefined : number, bound === "At least" ? undefined : number];
  }

  return (save) => {
    const limit = Math.min(picker.cards.length, mostHeld(scene, player));
    const isWhole = !!player && picker.cards.length > 0 && (least ?? most) !== undefined;
    /** @type {Engine.RecordEntry} */
    const event = { type: "count", player, ...picker.set, least, most };
    /** @param {string} legend @param {number | undefined} chosen @param {(number: number) => unknown} pick */
    const numbers = (legend, chosen, pick) =>
      picker.cards.length > 0 && group(legend, numberChips(limit, chosen, pick));
    return [
      chips("Who?", holders(scene, "player", "pile", "envelope"), player, (chosen) => (player = chosen)),
      picker.view(),
      chips("Has", BOUNDS, bound, setBound),
      bound === "Between"
        ? [numbers("From", least, (number) => (least = number)), numbers("To", most, (number) => (most = number))]
        : numbers("How many?", least ?? most, setNumber),
      wondering.answer(event),
      actions(
        wondering.button(event, isWhole),
        primary("Save", () => save(event), { disabled: !isWhole }),
      ),
    ];
  };
}
