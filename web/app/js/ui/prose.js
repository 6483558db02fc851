// The engine's text, with the line breaks that it made for a terminal taken out.

import { h } from "./dom.js";

const TERMINAL_WIDTH = 80;

/** @param {Span[]} line */
export const plain = (line) => line.map((span) => span.text).join("");

/** @param {Span} span */
const styled = ({ style, text }) =>
  h("span", { class: typeof style === "string" ? `is-${style}` : null }, withCode(text));

/** The engine puts what can be typed between backticks. @param {string} text */
const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", null, part) : part));

/** A line goes on from the one above if it has no lead of its own, and its first word would not have fitted there.
 * @param {Span[]} above @param {Span[]} line */
function goesOn(above, line) {
  const [word] = plain(line).trim().split(" ");
  const isAlike = line.at(-1)?.style === above.at(-1)?.style || plain(above).endsWith(",");
  const isUnder = line[0]?.text.trim() === "" && line[0].text.length >= (above[0]?.text.length ?? 0);
  return word !== "" && isUnder && (plain(above).endsWith(",") || (isAlike && !fits(plain(above), word)));
}

/** @param {string} line @param {string} word */
const fits = (line, word) => line.length + 1 + word.length <= TERMINAL_WIDTH;

/** @param {EngineText} text @returns {EngineText} a line for each paragraph */
export function paragraphs(text) {
  /** @type {EngineText} */
  const joined = [];
  text.forEach((line, index) => {
    if (index > 0 && goesOn(text[index - 1], line)) joined.at(-1)?.push({ style: "plain", text: " " }, ...line);
    else joined.push([...line]);
  });
  return joined.filter((line) => plain(line).trim());
}

/** @param {Span[]} spans */
export function paragraph(spans) {
  const [lead, ...rest] = spans;
  if (/^\s*\d+\.\s*$/.test(lead.text)) return step(parseInt(lead.text), rest.map(styled));
  // A terminal sets a label off with a run of spaces.
  const gap = [1, 2, 3].find((end) => end < spans.length && /[^\s:] {2,}$/.test(plain(spans.slice(0, end))));
  if (!gap) return h("p", null, spans.map(styled));
  return h("p", null, h("b", null, plain(spans.slice(0, gap)).trim(), ": "), spans.slice(gap).map(styled));
}

/** @param {number} number @param {Child} words */
export function step(number, words) {
  return h("p.step", null, h("b", null, number), h("span", null, words));
}

/** @param {EngineText} text */
export const prose = (text) => h("div.prose", null, paragraphs(text).map(paragraph));

/** For tables and maps, which need their columns. @param {EngineText} text */
export function terminal(text) {
  return h(
    "pre",
    { tabindex: 0 },
    text.map((line) => [line.map(styled), "\n"]),
  );
}
