// The names over the grid's columns, which must be told apart however narrow those are.

/** As in clue.css, in pixels: the widest grid, and its column of cards. */
const [WIDEST, CARDS, WORDY_CARDS, LARGE_FROM] = [704, 94, 144, 640];
const MOST_LETTERS = 14;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/** A long name keeps its start, and the place where it parts from the name most like it.
 * @param {string} name @param {string[]} names */
export function shortened(name, names) {
  const letters = [...name];
  if (letters.length <= MOST_LETTERS) return name;
  const parting = (/** @type {string} */ other) => letters.findIndex((letter, at) => letter !== [...other][at]);
  const [half, at] = [MOST_LETTERS / 2, Math.max(...names.map(parting))];
  if (at < MOST_LETTERS - 1) return `${letters.slice(0, MOST_LETTERS - 1).join("")}…`;
  const from = Math.min(at, letters.length - half);
  return `${letters.slice(0, half - 1).join("")}…${letters.slice(from, from + half).join("")}`;
}

/** Names that do not fit across their columns stand upright. @param {Engine.ClueHolder[]} holders @param {boolean} isWordy */
export function headings(holders, isWordy) {
  const names = holders.filter(({ kind }) => kind !== "envelope").map(({ name }) => name);
  const isLarge = innerWidth >= LARGE_FROM;
  const column = (Math.min(innerWidth - 16, WIDEST) - (isWordy || isLarge ? WORDY_CARDS : CARDS)) / holders.length - 2;
  ruler ??= document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `bold ${isLarge ? 14 : 12}px system-ui, sans-serif`;
  const labelOf = (/** @type {string} */ name) => shortened(name, names);
  return { labelOf, upright: names.some((name) => (ruler?.measureText(labelOf(name)).width ?? 0) > column) };
}
