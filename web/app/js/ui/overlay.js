// What lies over a screen: one sheet at a time, and a passing message.

import { Attempt } from "./attempt.js";
import { h, redraw } from "./dom.js";
import { shield } from "./double-tap.js";
import { iconButton } from "./widgets.js";

const TOAST_MILLISECONDS = 6000;

/** @type {{ title: string, view: View, attempt: Attempt, onClose?: (isLeft: boolean) => void } | null} */
let sheet = null;
/** @type {Element | null} */
let opener = null;
let message = "";
let timer = 0;

/**
 * `view` is given `finish`, which runs an action and then closes the sheet, or else shows why it was refused.
 * @param {string} title @param {(finish: (action: () => Promise<unknown>) => Promise<void>) => Child} view
 * @param {(isLeft: boolean) => void} [onClose] is told whether it was only left: by Back, or by a tap outside it
 */
export function openSheet(title, view, onClose) {
  const attempt = new Attempt();
  const finish = (/** @type {() => Promise<unknown>} */ action) =>
    attempt.run(async () => {
      await action();
      if (sheet?.attempt === attempt) closeSheet();
    });
  if (sheet) sheet.onClose?.(false);
  else opener = document.activeElement;
  sheet = { title, view: () => view(finish), attempt, onClose };
  redraw();
}

export const closeSheet = () => close(false);
export const leaveSheet = () => close(true);

/** @param {boolean} isLeft */
function close(isLeft) {
  if (!sheet) return;
  sheet.onClose?.(isLeft);
  sheet = null;
  redraw();
  queueMicrotask(() => /** @type {HTMLElement | null} */ (opener)?.focus({ preventScroll: true }));
}

/** @param {string} text */
export function toast(text) {
  message = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => toast(""), TOAST_MILLISECONDS);
  redraw();
}

export function overlay() {
  return [sheet ? dialog(sheet) : shield(), h("div.toast", { role: "status" }, message && h("p", null, message))];
}

/** @param {NonNullable<typeof sheet>} shown */
function dialog(shown) {
  const attributes = {
    key: shown,
    "aria-label": shown.title,
    mounted: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: leaveSheet,
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && leaveSheet(),
  };
  return h(
    "dialog.sheet",
    attributes,
    h(
      "header",
      null,
      h("h2", { tabindex: -1, autofocus: true }, shown.title),
      iconButton("close", "Close", closeSheet),
    ),
    h("div.sheet-body", { tabindex: 0 }, h("div.stack", null, shown.view()), shown.attempt.view()),
    shield(),
  );
}
