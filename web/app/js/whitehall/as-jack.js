// Jack's turn: picking his four locations, revealing one, and moving.

import { primary } from "../ui/widgets.js";
import { capital } from "../ui/words.js";

/** @param {import("../session/match.js").Match} match @returns {(table: Engine.WhitehallTable) => import("./play.js").Turn} */
export function asJack(match) {
  /** By quadrant. @type {Map<string, number>} */
  const picked = new Map();

  /** @param {Engine.Geometry} board @returns {import("./play.js").Turn} */
  function pickTargets({ locations }) {
    const open = locations.filter(({ quadrant }) => quadrant && !picked.has(quadrant)).map(({ id }) => id);
    const targets = [...picked.values()];
    return {
      prompt: "Tap a white location in each quarter of the map.",
      buttons: primary(`Choose ${targets.join(", ")}`, () => match.make({ type: "targets", locations: targets }), {
        disabled: open.length > 0,
      }),
      inPlay: [],
      lit: [...targets, ...open],
      movesAt: () => [],
      onLocation(location) {
        const quadrant = locations.find(({ id }) => id === location)?.quadrant;
        if (quadrant) picked.set(quadrant, location);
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
    if (phase === "regain") return regainTile(jack?.regain ?? []);
    const moves = jack?.moves ?? [];
    const lit = moves.flatMap(({ path }) => path.slice(-1));
    /** @param {Engine.JackSecrets["moves"][number]} move @returns {LabelledMove} */
    const labelled = ({ by, path }) => {
      const way = path.length > 1 ? ` through ${path[0]}` : "";
      if (!by) return { label: "Start here", move: { type: "reveal", location: path[0] } };
      return { label: `Go by ${by}${way}`, move: { type: "jack", by, path } };
    };
    return {
      prompt: phase === "reveal" ? "Tap the location at which to start." : "Tap a ringed location to move there.",
      buttons: null,
      inPlay: lit,
      lit,
      movesAt: (location) => moves.filter(({ path }) => path.at(-1) === location).map(labelled),
    };
  };
}
