// What has happened since my last move in a game against the computer.

import { h } from "../ui/dom.js";
import { paragraph, paragraphs } from "../ui/prose.js";

/** It scrolls, and opens at its end. @param {TableScene} scene */
export function recap(scene) {
  const lines = paragraphs(scene.recap);
  const toEnd = (/** @type {Element} */ box) => box.scrollTo(0, box.scrollHeight);
  const box = h("div.prose.recap", { key: scene.story.length, tabindex: 0, mounted: toEnd }, lines.length ? lines.map(paragraph) : h("p.is-dim", null, "Your move."));
  return h("div", { role: "log", "aria-label": "Since your last move" }, box);
}
