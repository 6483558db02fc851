// The grid of who has what, with the odds as shading, and the solution.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { roam, spot } from "../ui/spots.js";
import { notice } from "../ui/widgets.js";
import { capital, hundredths, percent } from "../ui/words.js";
import { layOut } from "./layout.js";
import { headings } from "./headings.js";
import { hasLongRows, marksOf, tagLabel } from "./tags.js";

/**
 * @param {Engine.ClueScene} scene @param {Engine.Solved | null} solution
 * @param {(holder: string, card: string) => unknown} onCell @param {((player: string) => unknown) | null} onPlayer
 */
export function grid(scene, solution, onCell, onPlayer) {
  const changed = new Set(solution?.changed?.map((cell) => JSON.stringify(cell)));
  const layouts = scene.categories.map((category) => layOut(scene, category));
  const wordy = layouts.some(({ marks, matrix }) => marks.length > 0 || (matrix && hasLongRows(matrix)));
  const { labelOf, upright } = headings(scene.holders, wordy);

  /** @param {Engine.ClueScene["holders"][number]} holder */
  function heading({ name, kind, least, most }) {
    if (kind === "envelope") return h("th.envelope", { scope: "col" }, icon("envelope"), h("small", null, "envelope"));
    const label = [h("span", null, labelOf(name)), h("small", null, least === most ? least : `${least}–${most}`)];
    const view = { type: "button", title: `What ${name} knows`, onclick: () => onPlayer?.(name) };
    const isRival = onPlayer && kind === "player" && name !== scene.me;
    return h("th", { scope: "col" }, isRival ? h("button", view, label) : h("div", { title: name }, label));
  }

  /** @param {Engine.ClueScene["holders"][number]} holder @param {string} card */
  function cell({ name, kind }, card) {
    const answer = solution?.grid?.[name]?.[card];
    const share = answer === "unknown" ? solution?.odds?.[name]?.[card] : undefined;
    const isNew = changed.has(JSON.stringify([name, card]));
    const label = `${name}, ${card}: ${share === undefined ? (answer ?? "unknown") : percent(share)}${isNew ? ", new" : ""}`;
    const isFirst = name === scene.holders[0].name && card === scene.categories[0].cards[0];
    const marks = { yes: icon("check"), no: icon("close"), unknown: share !== undefined && hundredths(share) };
    return h(
      "td",
      { class: kind },
      h(
        "div.cell",
        {
          ...spot(label, isFirst, () => onCell(name, card)),
          class: { [answer ?? "blank"]: true, new: isNew },
          vars: { share: share ?? 0 },
        },
        answer && marks[answer],
      ),
    );
  }

  /** @param {string} card @param {Child} name */
  function row(card, name) {
    const inEnvelope = solution?.grid?.envelope?.[card] ?? "unknown";
    const label = h("th", { scope: "row", class: inEnvelope, title: card }, name);
    return h(
      "tr",
      null,
      label,
      scene.holders.map((holder) => cell(holder, card)),
    );
  }

  /** @param {Child} title @param {Child} rows */
  const section = (title, rows) =>
    h(
      "tbody",
      null,
      h("tr.category", null, h("th", { scope: "rowgroup", colspan: scene.holders.length + 1 }, title)),
      rows,
    );

  /** A matrix is listed column by column. @param {Engine.ClueCategory} category */
  function sections(category) {
    const { matrix } = layOut(scene, category);
    /** @param {string | undefined} card @param {string} name */
    const named = (card, name) => card && row(card, [h("span", null, name), marksOf(scene, category, card)]);
    if (!matrix)
      return section(
        capital(category.name),
        category.cards.map((card) => named(card, card)),
      );
    return matrix.columns.map((column, index) =>
      section(
        tagLabel(scene, column),
        matrix.rows.map(({ label, cards }) => named(cards[index], capital(label))),
      ),
    );
  }

  return h(
    "table.grid",
    {
      "aria-label": "Who has which card",
      class: { wordy, upright },
      vars: { holders: scene.holders.length },
      onkeydown: roam,
    },
    h("thead", null, h("tr", null, h("td"), scene.holders.map(heading))),
    scene.categories.map(sections),
  );
}

/** @param {Engine.Solved | null} solution */
export const sampling = (solution) => (solution?.margin ? `, sampled to within ${percent(solution.margin)}` : "");

/** @param {Engine.Solved | null} solution */
export function legend(solution) {
  const basis =
    solution?.odds_kind === "behaviour" ? "chances, by what the others have asked" : "of the deals that fit";
  return h(
    "p.hint",
    null,
    `Numbers are percent ${basis}${sampling(solution)}. A frame marks what the last event changed. Tap a cell for why, or a name for what that player knows.`,
  );
}

/** What is known of the envelope, category by category. @param {Deck} deck @param {Engine.Solved | null} solution */
function soFar({ categories }, solution) {
  const envelope = solution?.grid?.envelope;
  /** @param {Engine.ClueCategory} category */
  function part({ name, cards, hidden }) {
    const [known, open] = ["yes", "unknown"].map((answer) => cards.filter((card) => envelope?.[card] === answer));
    const left = envelope && known.length < hidden && `${capital(name)}: ${hidden - known.length} of ${open.length}`;
    return [known.map((card) => h("strong", null, card)), left && h("span", null, left)];
  }
  const parts = categories.filter(({ hidden }) => hidden > 0).map(part);
  return (
    parts.length > 0 && h("p.so-far", { role: "group", "aria-label": "The solution so far" }, icon("envelope"), parts)
  );
}

/** @param {import("../session/study.js").Study} study @param {Deck} deck @param {Engine.Solved | null} solution */
export function announcement(study, deck, solution) {
  if (!solution?.solved) return soFar(deck, solution);
  const isFact = solution.consistent && !study.supposed && !study.viewer;
  const lead = isFact ? "Solved" : study.viewer ? `${study.viewer} knows` : "If so";
  return notice(
    isFact ? "good" : "plain",
    h("p.solution", null, h("small", null, lead), " ", solution.solution.join(", ") || "Every card is placed"),
  );
}
