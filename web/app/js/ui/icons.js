// Line icons, on a square of 24.

import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  minus: "M5 12h14",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  envelope: "M3 6h18v13H3zM3 7l9 7 9-7",
  pencil: "M4 20l1-4L16 5l3 3L8 19z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  turn: "M19 5v5h-5M19 10a7.5 7.5 0 10-.5 6",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-2",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(`svg.icon.icon-${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}
