// Against the computer, in a game whose turns are the rules' questions.

import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { actions, button, chip, chipRows, group, reveal } from "../ui/widgets.js";
import { SetPicker, setName } from "./set-picker.js";

/** So few questions are listed, rather than put together from their tags. */
const MOST_LISTED = 6;
const REPLIES = { count: "how many", any: "whether they have any", cards: "to see them" };

/** @param {import("../session/match.js").Match} match @param {Deck} deck
 * @param {Engine.ClueQuestion[]} questions those that are open @param {string[]} rivals */
export function openQuestion(match, deck, questions, rivals) {
  const isListed = questions.length <= MOST_LISTED && questions.every(({ pick }) => !pick);
  const sets = [...new Map(questions.map((question) => [setName(question), question])).values()];
  let picker = new SetPicker(deck, questions);

  function listing() {
    const one = (/** @type {Engine.ClueQuestion} */ set) =>
      chip(setName(set), setName(set) === setName(picker.set), () => (picker = new SetPicker(deck, questions, set)));
    return group("About which cards?", chipRows(sets.map(setName), sets.map(one)));
  }

  openSheet("Ask", (finish) => {
    /** @param {string | undefined} player */
    const target = (player) =>
      chip(player ?? "Everyone", false, () => finish(() => match.make({ type: "ask", player, ...picker.set })));
    /** @param {Engine.ClueQuestion} question */
    const whom = ({ to, reply }) =>
      group(
        `Ask ${REPLIES[reply]}`,
        to === "all" ? chipRows(["Everyone"], target(undefined)) : chipRows(rivals, rivals.map(target)),
      );
    return [
      isListed ? listing() : picker.view(undefined, match.solve().solution),
      picker.fitting.length > 0 && h("div.stack", { mounted: reveal }, picker.fitting.map(whom)),
      match.cancel && actions(button("Cancel", match.cancel)),
    ];
  });
}
