// Where each card is, in the rows and columns of its tags: a large deck on one screen.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { roam, spot } from "../ui/spots.js";
import { hint } from "../ui/widgets.js";
import { capital, hundredths, percent } from "../ui/words.js";
import { hiddenCount } from "./cards.js";
import { sampling } from "./grid.js";
import { layOut } from "./layout.js";
import { matrixTable } from "./tags.js";

/** @param {Deck} deck */
export const hasOverview = (deck) => deck.categories.every((category) => layOut(deck, category).matrix);

/** @param {Engine.ClueScene} scene @param {Engine.Solved | null} solution
 * @param {(holder: string, card: string) => unknown} onCell */
export function overview(scene, solution, onCell) {
  const changed = new Set(solution?.changed?.map(([, card]) => card));
  const names = scene.holders.filter(({ kind }) => kind !== "envelope").map(({ name }) => name);

  /** @param {string} card @param {boolean} isFirst */
  function cell(card, isFirst) {
    const possible = scene.holders.filter(({ name }) => solution?.grid && solution.grid[name]?.[card] !== "no");
    const owner = possible.find(({ name }) => solution?.grid?.[name]?.[card] === "yes");
    const envelope = possible.find(({ kind }) => kind === "envelope");
    const share = envelope && !owner ? solution?.odds?.[envelope.name]?.[card] : undefined;
    const where = possible.map(({ name }) => name);
    const chance = share === undefined ? "" : `, ${percent(share)} in the envelope`;
    const label = `${card}: ${owner?.name ?? (where.join(" or ") || "unknown")}${chance}${changed.has(card) ? ", new" : ""}`;
    const initials = where.filter((name) => names.includes(name)).map((name) => shortestStart(name, names));
    return h(
      "div.cell",
      {
        ...spot(label, isFirst, () => onCell((owner ?? envelope ?? possible.at(0) ?? scene.holders[0]).name, card)),
        class: { [owner ? (envelope ? "yes" : "no") : envelope ? "unknown" : "blank"]: true, new: changed.has(card) },
        vars: { share: share ?? 0 },
      },
      owner
        ? h("span.clipped", null, envelope ? icon("envelope") : owner.name)
        : [share !== undefined && h("b", null, hundredths(share)), h("small.clipped", null, initials.join(" "))],
    );
  }

  return scene.categories.map((category) => {
    const { matrix } = layOut(scene, category);
    const attributes = { "aria-label": `${capital(category.name)}: where each is`, onkeydown: roam };
    return matrix && matrixTable(scene, matrix, attributes, (card) => cell(card, card === category.cards[0]));
  });
}

/** @param {Engine.ClueScene} scene @param {Engine.Solved | null} solution */
export function overviewLegend(scene, solution) {
  const odds = hiddenCount(scene) > 0 ? ` A number is the percent chance of the envelope${sampling(solution)}.` : "";
  return hint(`A name is who has the card, and initials are who may.${odds} Tap a card for why.`);
}

/** As few letters as tell a name from the others. @param {string} name @param {string[]} names */
function shortestStart(name, names) {
  const starts = [...name].map((_, index, letters) => letters.slice(0, index + 1).join(""));
  return starts.find((start) => names.every((other) => other === name || !other.startsWith(start))) ?? name;
}
