// Jack's turn: picking his four locations, revealing one, and moving.

import { Draft } from "../store/drafts.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/overlay.js";
import { actions, button, primary } from "../ui/widgets.js";
import { capital } from "../ui/words.js";

/** @param {import("../session/match.js").Match} match @returns {(table: Engine.WhitehallTable) => import("./play.js").Turn} */
export function asJack(match) {
  const draft = new Draft(`targets.${match.kept.row.id}`);
  const picked = draft.part("by quadrant", /** @type {Record<string, number>} */ ({}));

  const openGivingUp = () =>
    openSheet("Give up?", (finish) => [
      h("p", null, "The investigators win, and your route is shown."),
      actions(
        button("Play on", closeSheet),
        button("Give up", () => finish(() => match.make({ type: "forfeit" })), { class: "danger" }),
      ),
    ]);

  /** @param {Engine.Geometry} board @returns {import("./play.js").Turn} */
  function pickTargets({ locations }) {
    const open = locations.filter(({ quadrant }) => quadrant && !(quadrant in picked)).map(({ id }) => id);
    const targets = Object.values(picked);
    draft.keep();
    return {
      prompt: "Tap a white location in each quarter of the map.",
      buttons: primary(`Choose ${targets.join(", ")}`, () => match.make({ type: "targets", locations: targets }), {
        disabled: open.length > 0,
      }),
      inPlay: [],
      lit: [...targets, ...open],
      picked: targets,
      movesAt: () => [],
      onLocation(location) {
        const quadrant = locations.find(({ id }) => id === location)?.quadrant;
        if (quadrant) picked[quadrant] = location;
      },
    };
  }

  /** @param {Engine.By[]} used @returns {import("./play.js").Turn} */
  const regainTile = (used) => ({
    prompt: "Take back a used tile.",
    buttons: used.map((by) => primary(capital(by), () => match.make({ type: "regain", by }))),
    inPlay: [],
    lit: [],
    movesAt: () => [],
  });

  return ({ phase, board, jack }) => {
    if (phase === "targets") return pickTargets(board);
    draft.drop();
    if (phase === "regain") return regainTile(jack?.regain ?? []);
    const moves = jack?.moves ?? [];
    const lit = moves.flatMap(({ path }) => path.slice(-1));
    /** @param {Engine.JackSecrets["moves"][number]} move @returns {LabelledMove} */
    const labelled = ({ by, path }) => {
      const way = path.length > 1 ? ` through ${path[0]}` : "";
      if (!by) return { label: "Start here", move: { type: "reveal", location: path[0] } };
      const isCostly = by !== "street";
      return {
        label: `Go by ${by}${way}${isCostly ? ", for a tile" : ""}`,
        move: { type: "jack", by, path },
        isCostly,
      };
    };
    const movesAt = (/** @type {number} */ location) =>
      moves.filter(({ path }) => path.at(-1) === location).map(labelled);
    return {
      prompt: phase === "reveal" ? "Tap the location at which to start." : "Tap a ringed location to move there.",
      buttons: phase === "jack" && button("Give up", openGivingUp),
      inPlay: lit,
      lit,
      costly: lit.filter((location) => movesAt(location).every(({ isCostly }) => isCostly)),
      movesAt,
    };
  };
}
