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

/** The answer to my own question stays above the rest. @param {Engine.TableScene} scene */
export function recap(scene) {
  const isAllMine = scene.own_move.length > 0 && scene.recap.length === 0;
  return h(
    "div.recap",
    { role: "log", "aria-label": "Since your last move" },
    h("div.prose.own", null, paragraphs(scene.own_move)),
    !isAllMine && box("div.prose.since", scene.recap, scene),
  );
}

/** @param {Engine.TableScene} scene */
export const story = (scene) => box("div.prose.story", scene.story, scene);
