// The engine's text: paragraphs, which the browser wraps, and rows, which keep their columns.

import { h } from "./dom.js";

/** @param {Engine.Span} span */
const styled = ({ style, text }) =>
  h("span", { class: typeof style === "string" ? `is-${style}` : null }, withCode(text));

/** In help, the engine puts what can be typed between backticks. @param {string} text */
const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", null, part) : part));

/** @param {string} lead @param {Child} words */
function paragraph(lead, words) {
  return lead.trim() ? h("p.led", null, h("b", null, lead.trim()), " ", h("span", null, words)) : h("p", null, words);
}

/** @param {Child[]} each */
const steps = (each) => each.map((words, index) => h("p.step", null, h("b", null, index + 1), h("span", null, words)));

/** @param {Engine.Block[]} text @returns {VNode[]} */
export function paragraphs(text) {
  return text.flatMap((block, index) => {
    switch (block.kind) {
      case "blank":
        return [];
      case "heading":
        return h("p", null, block.spans.map(styled));
      case "paragraph":
        if (!block.prose && !block.lead.trim()) return [];
        return paragraph(block.lead, styled({ style: block.style, text: block.prose }));
      case "listing":
        return paragraph(
          block.lead.map(({ text }) => text).join(""),
          block.parts.map((part, index) => [index > 0 && ", ", part.map(styled)]),
        );
      case "steps":
        return steps(block.steps);
      case "row":
        return text[index - 1]?.kind === "row" ? [] : table(text.slice(index));
    }
  });
}

/** The rows with which a text starts. @param {Engine.Block[]} text */
function table(text) {
  const rows = [];
  for (const block of text) {
    if (block.kind !== "row") break;
    rows.push(block.spans.map(styled), "\n");
  }
  return h("pre", { tabindex: 0 }, rows);
}

/** @param {Engine.Block[]} text */
export const prose = (text) => h("div.prose", null, paragraphs(text));
