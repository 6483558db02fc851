// Which odds the board shows, in a game that has two kinds.

import { h } from "../ui/dom.js";
import { chips, hint, problem } from "../ui/widgets.js";

const KINDS = /** @type {const} */ (["Even odds", "Behaviour odds"]);

/** @param {import("../session/study.js").Study} study @param {Engine.Solved | null} solution */
export function oddsChoice(study, solution) {
  if (!solution?.has_behaviour_odds || study.viewer || solution.solved) return null;
  const isBehaviour = solution.odds_kind === "behaviour";
  return h(
    "div.quiet.kinds",
    null,
    chips(
      "Odds",
      KINDS,
      KINDS[Number(isBehaviour)],
      (kind) => (study.oddsKind = kind === KINDS[1] ? "behaviour" : "even"),
    ),
    isBehaviour && hint("Estimates that weigh what the players chose to do, as the advice does."),
    problem(solution.too_few_samples ? `Too few samples to trust these odds: about ${solution.samples}.` : null),
  );
}
