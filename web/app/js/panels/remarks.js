// What the engine had to say about the last change: a likely slip, or what else it changed.

import { h } from "../ui/dom.js";
import { actions, button, notice } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

/** @param {import("../session/notepad.js").Notepad} pad */
export function remarks(pad) {
  const all = pad.remarks.map((remark) => h("p", null, sentence(remark)));
  return (
    all.length > 0 &&
    notice(
      "warning",
      h("div.remarks", null, all),
      actions(
        button("Undo it", () => pad.step("undo")),
        button("Keep it", () => pad.dismissRemarks()),
      ),
    )
  );
}
