// Who is at the table, and how many cards they can have.

import { h } from "../ui/dom.js";
import { chip } from "../ui/widgets.js";

/** @param {Engine.ClueScene} scene @param {Engine.HolderKind[]} kinds */
export const holders = (scene, ...kinds) =>
  scene.holders.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);

/** The other players, from one's left. @param {string[]} players @param {string} player */
export function after(players, player) {
  const seat = players.indexOf(player);
  return [...players.slice(seat + 1), ...players.slice(0, seat)];
}

/** @param {Engine.ClueScene} scene @param {string} holder */
export const mostHeld = (scene, holder) => scene.holders.find(({ name }) => name === holder)?.most ?? Infinity;

/** From 0 to `most`, or to `chosen` if that is more.
 * @param {number} most @param {number | null | undefined} chosen @param {(number: number) => unknown} pick */
export function numberChips(most, chosen, pick) {
  const length = Math.max(most, chosen ?? 0) + 1;
  const each = [...Array(length).keys()].map((number) => chip(number, number === chosen, () => pick(number)));
  return h("div.chips", { vars: { columns: Math.ceil(length / Math.ceil(length / 9)) } }, each);
}
