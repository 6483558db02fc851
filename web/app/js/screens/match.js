// The screen of a game against the computer.

import { clash } from "../panels/clash.js";
import { commandBox } from "../panels/command-box.js";
import { openMatchMenu } from "../panels/menu.js";
import { story } from "../panels/recap.js";
import { standpoint } from "../panels/standpoint.js";
import { adviceText } from "../panels/advice.js";
import { Match } from "../session/match.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { prose } from "../ui/prose.js";
import { actions, button, hint, iconButton, notice, primary, working } from "../ui/widgets.js";
import { Frame } from "./frame.js";

/** @param {GameUi} game @param {import("../store/kept-game.js").KeptGame} kept */
export function matchScreen(game, kept) {
  const [match, frame] = [new Match(kept), new Frame(game, kept)];
  const [draw, command] = [game.play(match), commandBox(match)];

  async function review() {
    const text = await match.act("review");
    openSheet("When you could have known", () => prose(text));
  }

  /** @param {Engine.TableScene} scene @param {Child} own the game's own controls */
  function dock(scene, own) {
    if (match.cancel) return working(match.cancel);
    if (scene.over) {
      const again = h("a.button.primary", { href: `#/new/${game.name}/play` }, "Play again");
      return actions(game.hasReview && button("Review", review), again);
    }
    const isComputers = scene.next === null || scene.seats[scene.next].computer;
    return isComputers ? actions(primary("Let the computer move", () => match.act("go_on"))) : own;
  }

  /** @param {Engine.TableScene} scene */
  function advice(scene) {
    if (scene.over) return hint("The game is over.");
    if (!scene.notepad) return hint("The notepad is off. The menu switches it on.");
    if (match.advice) return adviceText(match.advice);
    return actions(button("Advise me on this move", () => (match.advisedOn = kept.row.text)));
  }

  function view() {
    const scene = match.table.value?.scene;
    if (scene && match.isCovered) return cover(scene.seats[scene.seat].name, () => (match.isCovered = false));
    const { solution, status } = match.solve();
    const parts = scene && draw(scene, solution);
    return frame.view({
      buttons: [
        iconButton("undo", "Undo", () => match.act("undo"), { disabled: !scene?.can_undo }),
        iconButton("more", "Menu", () => openMatchMenu(match)),
      ],
      notices: [
        scene?.over && notice(scene.winner === scene.seat ? "good" : "plain", prose(scene.ask)),
        scene && standpoint(match.study),
        solution?.consistent === false && match.study.supposed && clash(match.study, solution, null),
        match.table.status() || status,
      ],
      board: parts?.board,
      dock: scene && dock(scene, parts?.dock),
      advice: () => scene && advice(scene),
      log: () => [command(), scene && story(scene)],
    });
  }
  return { view, close: () => match.close() };
}

/** Hides one person's secrets from the next. @param {string} name @param {() => void} uncover */
function cover(name, uncover) {
  return h("main.page.cover", null, h("h1", null, `Pass the device to ${name}`), primary(`I am ${name}`, uncover));
}
