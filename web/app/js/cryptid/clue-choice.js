// Saying a clue: from the list, or as a setup card names it, by book and number.

import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/widgets.js";

/** @typedef {{ clue: string, book: string }} ClueChoice */

/** Empty if none is chosen that the map's mode has. @param {ClueChoice} choice @param {Engine.CryptidScene | null} scene */
export const chosenClue = ({ clue, book }, scene) =>
  book.trim() || (scene?.clues.some(({ name }) => name === clue) ? clue : "");

/** @param {string} label @param {string} none what choosing nothing is called
 * @param {ClueChoice} choice is changed in place @param {Engine.CryptidScene | null} scene */
export function clueFields(label, none, choice, scene) {
  const names = scene?.clues.map(({ name }) => name) ?? [];
  const listed = choice.book.trim() ? "" : chosenClue(choice, scene);
  return h(
    "div.inline.clue-fields",
    null,
    field(
      label,
      select([["", none], ...names], listed, (clue) => Object.assign(choice, { clue, book: "" })),
    ),
    field(
      "Or book and number",
      input(choice.book, (typed) => (choice.book = typed), { placeholder: "alpha 23" }),
    ),
  );
}

/** The event that gives a player's clue. @param {Engine.Outline | null} outline @param {string | null | undefined} player */
export function notedClue(outline, player) {
  const all = (outline?.entries ?? []).flatMap((entry) =>
    entry.event.type === "clue" && entry.event.player === player && !entry.retracted ? { entry, ...entry.event } : [],
  );
  return all.at(-1);
}
