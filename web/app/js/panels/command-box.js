// The terminal's commands, typed into the page.

import { exportRecord } from "../store/files.js";
import { Attempt } from "../ui/attempt.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { prose } from "../ui/prose.js";
import { form, input, submit } from "../ui/widgets.js";
import { openWhy } from "./why.js";

/** @param {GameUi} game @param {import("../session/match.js").Match} match
 * @param {import("../screens/frame.js").Frame} frame @returns {View} */
export function commandBox(game, match, frame) {
  const attempt = new Attempt();
  let typed = "";

  /** The notepad's questions are answered by the page's own panels, and all else by the game. @param {string} line */
  async function carryOut(line) {
    const [verb, ...words] = line.split(/\s+/);
    const command = verb.toLowerCase();
    if (["grid", "odds", "advise", "why", "query"].includes(command) && !match.table.value?.scene.notepad) {
      throw new Error("The notepad is off: `notepad on` brings it back.");
    }
    if (command === "grid" || command === "odds") {
      frame.tab = "board";
    } else if (command === "advise") {
      [frame.tab, match.advisedOn] = ["advice", match.kept.row.text];
    } else if (command === "why" || command === "query") {
      const [holder, ...item] = words.length > 1 ? words : [game.quarry, ...words];
      openWhy(match.study, { title: line, holder, item: item.join(" ") });
    } else if (command === "export") {
      await exportRecord(match.kept.row.title, match.study.record, "text");
    } else if (command === "quit") {
      location.hash = "/";
    } else {
      const answer = await match.send(line);
      if (answer.length) openSheet(line, () => prose(answer));
    }
  }

  const run = () =>
    attempt.run(async () => {
      await carryOut(typed.trim());
      typed = "";
    });
  const labels = { "aria-label": "Command", placeholder: "Type a command, or help", autocapitalize: "off" };
  return () =>
    form(
      run,
      h(
        "div.inline",
        null,
        input(typed, (value) => (typed = value), labels),
        submit("Run"),
      ),
      attempt.view(),
    );
}
