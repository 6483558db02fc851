// The grid with all that surrounds it, and what a tap on a cell offers.

import { openWhy } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { actions, button, chips, group, hint } from "../ui/widgets.js";
import { announcement, grid, legend } from "./grid.js";
import { hasOverview, overview, overviewLegend } from "./overview.js";

const SHEETS = /** @type {const} */ (["Where each card is", "Player by player"]);

/**
 * @param {import("../session/study.js").Study} study
 * @param {((event: Engine.RecordEntry) => Promise<void>) | null} note writes a fact down, if the record can be changed
 * @returns {(scene: Engine.ClueScene, solution: Engine.Solved | null) => Child}
 */
export function cardBoard(study, note) {
  /** @type {(typeof SHEETS)[number]} */
  let sheet = SHEETS[0];

  /** @param {string} holder @param {string} card @param {string[]} [others] holders that the sheet can turn to */
  function openCell(holder, card, others) {
    const { solution } = study.solve();
    const isOpen =
      solution?.grid?.[holder]?.[card] === "unknown" && !study.viewer && study.asOf === null && !study.hidesSpoilers;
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
      return [
        others &&
          h(
            "div.quiet",
            null,
            chips("Who has it?", others, holder, (other) => openCell(other, card, others)),
          ),
        isOpen && [
          note && !study.supposed && pair("Note that", note),
          pair("Suppose that", (event) => study.suppose([{ add: { entry: event } }])),
        ],
      ];
    });
  }

  const view = (/** @type {string} */ player) => (study.viewer = study.viewer === player ? null : player);
  return (scene, solution) => {
    const names = scene.holders.map(({ name }) => name);
    if (study.hidesSpoilers)
      return [
        hint("No spoilers: these are your own marks. Tap a cell to make one."),
        grid(scene, solution, openCell, null),
      ];
    return [
      announcement(study, scene, solution),
      hasOverview(scene) &&
        h(
          "div.quiet.kinds",
          null,
          chips("Sheet", SHEETS, sheet, (chosen) => (sheet = chosen)),
        ),
      hasOverview(scene) && sheet === SHEETS[0]
        ? [overview(scene, solution, (holder, card) => openCell(holder, card, names)), overviewLegend(scene, solution)]
        : [grid(scene, solution, openCell, view), legend(solution)],
    ];
  };
}
