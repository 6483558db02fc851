// What has happened in a game against the computer, in boxes that scroll and open at their end.

import { h } from "../ui/dom.js";
import { paragraphs } from "../ui/prose.js";

/** @param {string} selector @param {Engine.Block[]} text @param {Engine.TableScene} scene */
function box(selector, text, scene) {
  const lines = paragraphs(text);
  const mounted = (/** @type {Element} */ box) => box.scrollTo(0, box.scrollHeight);
  const attributes = { key: scene.story.length, tabindex: 0, mounted };
  return h(selector, attributes, lines.length ? lines : h("p.is-dim", null, "Nothing has happened yet."));
}

/** @param {Engine.TableScene} scene */
export function recap(scene) {
  return h("div", { role: "log", "aria-label": "Since your last move" }, box("div.prose.recap", scene.recap, scene));
}

/** @param {Engine.TableScene} scene */
export const story = (scene) => box("div.prose.story", scene.story, scene);
