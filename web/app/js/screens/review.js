// A game looked back on. The engine lays the review out, so that it is the same here and in an exported file.

import { Query } from "../engine/query.js";
import { download } from "../store/files.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { followMoments } from "../ui/moments.js";
import { button, chips } from "../ui/widgets.js";

const SVG = "http://www.w3.org/2000/svg";

/** @param {import("../store/kept-game.js").KeptGame} kept */
export function reviewScreen(kept) {
  const [review, table] = [new Query("review"), new Query("play")];
  /** Whose review it is, where several people played. @type {number | null} */
  let chosen = null;

  function view() {
    const { id, kind, text, title } = kept.row;
    const scene = kind === "play" ? table.ask({ saved: text }).value?.scene : null;
    const people = scene?.seats.filter(({ computer }) => !computer).map(({ name }) => name) ?? [];
    const { fresh } = review.ask({ about: kind === "play" ? { saved: text } : { record: text }, seat: chosen, title });
    const choose = (/** @type {string} */ name) => (chosen = scene?.seats.findIndex((it) => it.name === name) ?? null);
    return [
      h(
        "header.bar",
        null,
        h("a.icon-button", { href: `#/game/${id}`, "aria-label": "Back to the game" }, icon("back")),
        h("h1", null, "Review"),
        button("Export", () => fresh && download(title, "html", fresh.html), { class: "slim", disabled: !fresh }),
      ),
      h(
        "main.page.wide",
        null,
        scene && people.length > 1 && chips("Whose review?", people, scene.seats[chosen ?? scene.seat].name, choose),
        fresh
          ? h("div.shadowed", { key: fresh, mounted: (/** @type {Element} */ host) => show(host, fresh.page) })
          : review.status(),
      ),
    ];
  }
  return { view, close: () => [review, table].forEach((query) => query.drop()) };
}

/** In a shadow root, the app's styles and the review's leave each other alone.
 * @param {Element} host @param {Engine.Markup} page */
function show(host, page) {
  const article = /** @type {HTMLElement} */ (build(page, false));
  const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "css/review.css" });
  article.style.display = "none";
  style.onload = style.onerror = () => article.style.removeProperty("display");
  host.attachShadow({ mode: "open" }).append(style, article);
  followMoments(article);
}

/** @param {Engine.Markup} markup @param {boolean} isInSvg @returns {Element} */
function build({ tag, attributes, children }, isInSvg) {
  const isSvg = isInSvg || tag === "svg";
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  element.append(...children.map((child) => (typeof child === "string" ? child : build(child, isSvg))));
  return element;
}
