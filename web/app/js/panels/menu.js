// What can be done with a game as a whole: rename, export, change its setup, delete.

import { exportAsKept, exportRecord } from "../store/files.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/overlay.js";
import { actions, button, field, form, group, input, submit } from "../ui/widgets.js";
import { openSetup } from "./change-setup.js";

/** @typedef {import("../store/kept-game.js").KeptGame} KeptGame */
/** @typedef {import("../session/notepad.js").Notepad} Notepad */
/** @typedef {Parameters<Parameters<typeof openSheet>[1]>[0]} Finish */

/** @param {KeptGame} kept */
export const reviewButton = (kept) => button("Review", () => (location.hash = `/game/${kept.row.id}/review`));

/** @param {Notepad} pad */
export function openNotepadMenu(pad) {
  const { kept } = pad;
  const hasSetup = !!pad.outline.value?.players.length;
  openMenu(kept, (finish) => [
    actions(
      !pad.supposed && !pad.hidesSpoilers && button("Suppose…", () => finish(() => pad.suppose([]))),
      !pad.supposed &&
        button(pad.hidesSpoilers ? "Show all that follows" : "No spoilers", () =>
          finish(() => pad.change({ spoilers: pad.hidesSpoilers })),
        ),
      !pad.hidesSpoilers && reviewButton(kept),
      hasSetup && button("Change the setup", () => openSetup(pad)),
      kept.row.future.length > 0 && button("Redo", () => finish(() => pad.step("redo"))),
    ),
    recordExports("Export", kept, () => kept.row.text, finish),
  ]);
}

/** @param {import("../session/match.js").Match} match */
export function openMatchMenu(match) {
  const { kept } = match;
  openMenu(kept, (finish) => {
    const { scene, record = "" } = match.table.value ?? {};
    const turn = scene?.notepad ? "off" : "on";
    return [
      actions(
        !scene?.over &&
          button(`Switch the notepad ${turn}`, () => finish(() => match.act({ notepad: !scene?.notepad }))),
        button("Export the saved game", () => finish(async () => exportAsKept(kept.row))),
      ),
      recordExports("Export my notes", kept, () => record, finish),
    ];
  });
}

/** @param {KeptGame} kept @param {(finish: Finish) => Child} own */
function openMenu(kept, own) {
  let title = kept.row.title;
  const goHome = async () => void (location.hash = "/");
  openSheet("This game", (finish) => [
    form(
      () => finish(() => kept.save({ title: title.trim() || kept.row.title })),
      h(
        "div.inline",
        null,
        field(
          "Name in the list",
          input(title, (value) => (title = value)),
        ),
        submit("Rename", { class: "plain" }),
      ),
    ),
    h("div.stack", null, own(finish)),
    actions(button("Delete this game", () => openDelete(kept, goHome), { class: "danger" })),
  ]);
}

/** @param {string} legend @param {KeptGame} kept @param {() => string} record @param {Finish} finish */
function recordExports(legend, kept, record, finish) {
  const as = (/** @type {"json" | "text"} */ form) => () => finish(() => exportRecord(kept.row, record(), form));
  return group(legend, actions(button("As typed lines", as("text")), button("As JSON", as("json"))));
}

/** @param {KeptGame} kept @param {() => Promise<void>} then */
export function openDelete(kept, then) {
  openSheet("Delete this game?", (finish) => [
    h("p", null, h("strong", null, kept.row.title), " will be gone from this browser for good."),
    actions(
      button("Keep it", closeSheet),
      button("Delete", () => finish(() => kept.remove().then(then)), { class: "danger" }),
    ),
  ]);
}
