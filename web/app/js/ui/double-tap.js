// The second half of a double tap would land on whatever the first has brought up. For a moment, a shield takes it.

import { h, redraw } from "./dom.js";

/** The taps come up to 250 ms apart, and the second finger has yet to lift. */
const MILLISECONDS = 400;
const CONTROLS = "button, a, summary, .check, [data-spot], dialog";

/** @type {Point | null} */
let at = null;
let timer = 0;

/** @param {MouseEvent} event */
function raise(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(CONTROLS);
  const isTapped = control && (control === target || !control.matches("dialog"));
  // A key's click has no detail.
  if (!isTapped || !event.detail || target.closest("[data-repeats], .shield")) return;
  at = { x: event.clientX, y: event.clientY };
  clearTimeout(timer);
  timer = setTimeout(() => ((at = null), redraw()), MILLISECONDS);
  redraw();
}

addEventListener("click", raise, true);

/** It must not take the focus from what has just been opened. @param {Event} event */
const ignore = (event) => event.preventDefault();

export const shield = () => at && h("div.shield", { vars: { x: `${at.x}px`, y: `${at.y}px` }, onmousedown: ignore });
