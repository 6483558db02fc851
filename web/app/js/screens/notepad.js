// The screen of a record kept at the table.

import { clash, clashBanner } from "../panels/clash.js";
import { coachPanel } from "../panels/coach.js";
import { entryLog } from "../panels/log.js";
import { openNotepadMenu, reviewButton } from "../panels/menu.js";
import { oddsChoice } from "../panels/odds-choice.js";
import { remarks } from "../panels/remarks.js";
import { standpoint, timeline } from "../panels/standpoint.js";
import { Notepad } from "../session/notepad.js";
import { h } from "../ui/dom.js";
import { iconButton, notice, primary } from "../ui/widgets.js";
import { Frame } from "./frame.js";

/** @param {GameUi} game @param {import("../store/kept-game.js").KeptGame} kept */
export function notepadScreen(game, kept) {
  const [pad, frame] = [new Notepad(kept), new Frame(game, kept)];
  const [draw, log, coach] = [game.notepad(pad), entryLog(game, pad), coachPanel(pad)];

  function view() {
    const { solution, status } = pad.solve();
    const parts = pad.outline.value && draw(pad.outline.value.scene, solution);
    const clashes = solution?.consistent === false;
    const hasEnded = pad.outline.value?.has_ended && !pad.supposed;
    return frame.view({
      buttons: [
        iconButton("undo", "Undo", () => pad.step("undo"), { disabled: kept.row.past.length === 0 || !!pad.supposed }),
        kept.row.future.length > 0 && iconButton("redo", "Redo", () => pad.step("redo"), { class: "if-room" }),
        iconButton("more", "Menu", () => openNotepadMenu(pad)),
      ],
      ...parts,
      isWaiting: pad.isBehind,
      banners: [standpoint(pad), clashes && clashBanner(pad, frame), remarks(pad)],
      lead: [timeline(pad), parts?.lead],
      notices: [
        hasEnded && notice("plain", h("p", null, "Look back on this game."), reviewButton(kept)),
        clashes && clash(pad, solution, pad),
        pad.alert && notice("warning", h("p", null, pad.alert)),
        status,
      ],
      board: [parts?.board, oddsChoice(pad, solution)],
      dock: pad.asOf === null ? parts?.dock : primary("Back to now", () => (pad.asOf = null)),
      advice: () => (pad.hidesSpoilers ? coach() : parts?.advice()),
      log,
      isBusy: pad.isWorking,
    });
  }
  return { view: () => [view(), pad.wait.view()], close: () => pad.forget() };
}
