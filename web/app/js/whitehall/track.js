// The move track, Jack's tiles, and the chips that stand for the investigators.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { chip } from "../ui/widgets.js";
import { capital, count } from "../ui/words.js";

/** @param {WhitehallHunt} hunt @param {boolean} isOver */
export function track({ round, moves, moves_left: left, tiles }, isOver) {
  const made = moves.map((by) => h("i", { class: by, title: by }, by === "street" ? "•" : by[0].toUpperCase()));
  const tile = (/** @type {[string, number]} */ [name, number]) =>
    h("span", { class: { spent: number === 0 } }, `${name} ${number}`);
  const { coach, alley, boat, special } = tiles;
  const kinds = typeof special === "number" ? { coach, "alley or boat": special } : { coach, alley, boat };
  const [stage, detail] = isOver
    ? ["Game over", "no more moves"]
    : [round ? `Round ${round}` : "Setup", `${count(left, "move")} left`];
  return h(
    "div.track",
    null,
    h("p", null, h("b", null, stage), h("span", null, detail)),
    h("p.tiles", null, Object.entries(kinds).map(tile)),
    h(
      "div.moves",
      { role: "img", "aria-label": `Jack's moves: ${moves.join(", ") || "none"}` },
      made,
      Array.from({ length: left }, () => h("i.empty")),
    ),
  );
}

/** @param {string} name @param {boolean} isChosen @param {boolean} isDone @param {() => unknown} choose */
export function investigatorChip(name, isChosen, isDone, choose) {
  const label = [h("i.swatch", { class: name }), capital(name), isDone && icon("check")];
  return chip(label, isChosen, choose, { "aria-label": `${capital(name)}${isDone ? ", done" : ""}` });
}
