// What is known: the habitat, and the clues that each player may still have.

import { openWhy } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/widgets.js";
import { count, percent } from "../ui/words.js";
import { inline, pieceGlyph } from "./glyphs.js";

/** A longer list is folded away. */
const MOST_SHOWN = 8;

/** @param {Engine.Solved | null} solution */
export function habitat(solution) {
  if (!solution?.solved || !solution.consistent) return null;
  return notice("good", h("p.solution", null, h("small", null, "The habitat"), " ", solution.solution[0]));
}

/** @param {import("../session/study.js").Study} study @param {Engine.CryptidScene} scene @param {Engine.Solved | null} solution */
export function remainingClues(study, scene, solution) {
  /** @param {string} player @param {number} seat */
  function list(player, seat) {
    const [answers, odds] = [solution?.grid?.[player], solution?.odds?.[player]];
    const left = scene.clues.map(({ name }) => name).filter((clue) => answers && answers[clue] !== "no");
    left.sort((one, other) => (odds?.[other] ?? 0) - (odds?.[one] ?? 0));
    /** @param {string} clue */
    const row = (clue) => {
      const share = odds?.[clue];
      const onclick = () => openWhy(study, { title: `${player}: ${clue}`, holder: player, item: clue });
      const figure = { yes: "certain", no: "crossed off", unknown: share !== undefined && percent(share) }[
        answers?.[clue] ?? "unknown"
      ];
      return h(
        "li",
        null,
        h(
          "button",
          { type: "button", onclick, vars: { share: share ?? 0 } },
          h("span", null, clue),
          h("small", null, figure),
        ),
      );
    };
    // A player's own mark can be taken back.
    const crossedOff = scene.clues
      .map(({ name }) => name)
      .filter((clue) => study.hidesSpoilers && answers?.[clue] === "no");
    const rest = [...left.slice(MOST_SHOWN), ...crossedOff];
    return h(
      "section",
      null,
      h(
        "h2",
        null,
        inline(pieceGlyph("disc", seat)),
        h("span.clipped", null, player),
        h("small", null, answers && `${count(left.length, "clue")} left`),
      ),
      h("ul", null, left.slice(0, MOST_SHOWN).map(row)),
      rest.length > 0 && h("details", null, h("summary", null, `${rest.length} more`), h("ul", null, rest.map(row))),
    );
  }
  return h("div.clues", null, scene.players.map(list));
}
