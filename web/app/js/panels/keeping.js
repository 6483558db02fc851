// What must be known about how a game is kept: that it is not saved, that it is gone, and what its import assumed.

import { exportAsKept } from "../store/files.js";
import { h } from "../ui/dom.js";
import { actions, button, notice } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

/** @param {import("../store/kept-game.js").KeptGame} kept */
export function keepingBanners(kept) {
  /** @param {string} lead @param {string} words @param {Child} remedy */
  const alarm = (lead, words, remedy) =>
    notice(
      "bad",
      h("p", null, h("strong", null, lead), " ", words),
      actions(
        remedy,
        button("Download it", () => exportAsKept(kept.row)),
      ),
    );
  const notes = (kept.row.notes ?? []).map((note) => h("p", null, sentence(note)));
  return [
    kept.failure &&
      alarm(
        "Not saved.",
        `The game may be lost if this tab closes (${kept.failure}).`,
        button("Try again", () => kept.save()),
      ),
    kept.isDeleted &&
      alarm(
        "Deleted.",
        "This game was deleted in another tab, or by the browser.",
        button("Bring it back", () => kept.bringBack()),
      ),
    notes.length > 0 &&
      notice(
        "warning",
        h("div.remarks", null, notes),
        button("Got it", () => kept.save({ notes: [] })),
      ),
  ];
}
