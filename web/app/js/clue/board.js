// The grid with all that surrounds it, and what a tap on a cell offers.

import { openWhy } from "../panels/why.js";
import { actions, button, group } from "../ui/widgets.js";
import { announcement, grid, legend } from "./grid.js";

/**
 * @param {import("../session/study.js").Study} study @param {Engine.ClueScene} scene @param {Engine.Solved | null} solution
 * @param {((event: Engine.RecordEntry) => Promise<void>) | null} note writes a fact down, if the record can be changed
 */
export function board(study, scene, solution, note) {
  /** @param {string} holder @param {string} card */
  function openCell(holder, card) {
    const isOpen = solution?.grid?.[holder]?.[card] === "unknown" && !study.viewer && study.asOf === null;
    const title = `${card} · ${holder}${study.viewer ? ", as you know it" : ""}`;
    openWhy(study, { title, holder, item: card }, (finish) => {
      /** @param {string} verb @param {(event: Engine.RecordEntry) => Promise<void>} enter */
      const pair = (verb, enter) =>
        group(
          verb,
          actions(
            /** @type {const} */ (["has", "lacks"]).map((type) =>
              button(`${holder} ${type} it`, () => finish(() => enter({ type, player: holder, card }))),
            ),
          ),
        );
      return (
        isOpen && [
          note && !study.supposed && pair("Note that", note),
          pair("Suppose that", (event) => study.suppose([{ add: { entry: event } }])),
        ]
      );
    });
  }

  const view = (/** @type {string} */ player) => (study.viewer = study.viewer === player ? null : player);
  return [announcement(study, solution), grid(scene, solution, openCell, view), legend(solution)];
}
