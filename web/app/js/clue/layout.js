// How the cards of a category are laid out, worked out from their tags.

/**
 * @typedef {object} Layout
 * @property {Engine.ClueTag[][]} kinds sets of tags that share the cards out between them: the suits, the ranks
 * @property {Matrix | null} matrix if the kinds tell every card from every other
 * @property {Engine.ClueTag[]} marks the tags that the matrix does not show
 * @typedef {{ columns: string[], rows: { label: string, cards: (string | undefined)[] }[] }} Matrix
 */

const MOST_COLUMNS = 6;
/** Sharing cards out is a search, which a file with many tags could make long. */
const MOST_TRIES = 2000;

/** @type {WeakMap<Engine.ClueCategory, Layout>} */
const known = new WeakMap();

/** @param {Deck} deck @param {Engine.ClueCategory} category @returns {Layout} */
export function layOut(deck, category) {
  const layout = known.get(category) ?? arrange(category.cards, deck.tags);
  known.set(category, layout);
  return layout;
}

/** @param {string[]} cards @param {Engine.ClueTag[]} all @returns {Layout} */
function arrange(cards, all) {
  const tags = all
    .map(({ name, cards: tagged }) => ({ name, cards: tagged.filter((card) => cards.includes(card)) }))
    .filter((tag) => tag.cards.length > 0 && tag.cards.length < cards.length);
  /** @type {Engine.ClueTag[][]} */
  const kinds = [];
  for (;;) {
    const unused = tags.filter((tag) => !kinds.flat().includes(tag));
    const kind = shareOut(cards, unused, { tries: MOST_TRIES });
    if (!kind) break;
    kinds.push(tags.filter((tag) => kind.includes(tag)));
  }
  const axes = fewestAxes(cards, kinds);
  const matrix = axes && tabulate(cards, axes);
  return { kinds, matrix, marks: tags.filter((tag) => !(matrix && axes.flat().includes(tag))) };
}

/** Tags of which each card carries exactly one.
 * @param {string[]} cards @param {Engine.ClueTag[]} tags @param {{ tries: number }} budget
 * @returns {Engine.ClueTag[] | null} */
function shareOut(cards, tags, budget) {
  if (cards.length === 0) return [];
  for (const tag of tags.filter((tag) => tag.cards.includes(cards[0]))) {
    if (budget.tries-- <= 0) return null;
    const isFree = (/** @type {string} */ card) => !tag.cards.includes(card);
    const apart = tags.filter((other) => other.cards.every(isFree));
    const rest = shareOut(cards.filter(isFree), apart, budget);
    if (rest) return [tag, ...rest];
  }
  return null;
}

/** Leaves out a kind that the others make needless, as the suits do red and black.
 * @param {string[]} cards @param {Engine.ClueTag[][]} kinds */
function fewestAxes(cards, kinds) {
  /** @param {Engine.ClueTag[][]} axes */
  const tellApart = (axes) => {
    const place = (/** @type {string} */ card) => axes.map((axis) => axis.findIndex((tag) => tag.cards.includes(card)));
    return new Set(cards.map((card) => place(card).join())).size === cards.length;
  };
  let axes = kinds;
  for (const kind of kinds.toSorted((one, other) => one.length - other.length)) {
    const others = axes.filter((axis) => axis !== kind);
    if (tellApart(others)) axes = others;
  }
  return axes.length > 1 && tellApart(axes) ? axes : null;
}

/** The widest axis that fits a phone makes the columns. @param {string[]} cards @param {Engine.ClueTag[][]} axes
 * @returns {Matrix | null} */
function tabulate(cards, axes) {
  const [across] = axes.filter((axis) => axis.length <= MOST_COLUMNS).sort((one, other) => other.length - one.length);
  if (!across) return null;
  let rows = [{ names: /** @type {string[]} */ ([]), cards }];
  for (const axis of axes.filter((axis) => axis !== across)) {
    rows = rows
      .flatMap((row) => axis.map((tag) => ({ names: [...row.names, tag.name], cards: common(row.cards, tag.cards) })))
      .filter((row) => row.cards.length > 0);
  }
  return {
    columns: across.map(({ name }) => name),
    rows: rows.map((row) => ({
      label: row.names.join(" "),
      cards: across.map((tag) => common(row.cards, tag.cards).at(0)),
    })),
  };
}

/** @param {string[]} some @param {string[]} others */
export const common = (some, others) => some.filter((one) => others.includes(one));
