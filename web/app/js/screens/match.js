// The screen of a game against the computer.

import { clash, clashBanner } from "../panels/clash.js";
import { commandBox } from "../panels/command-box.js";
import { openMatchMenu, reviewButton } from "../panels/menu.js";
import { oddsChoice } from "../panels/odds-choice.js";
import { story } from "../panels/recap.js";
import { standpoint } from "../panels/standpoint.js";
import { adviceText } from "../panels/advice.js";
import { Match } from "../session/match.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { paragraphs, prose } from "../ui/prose.js";
import { actions, button, hint, iconButton, notice, primary, working } from "../ui/widgets.js";
import { Frame } from "./frame.js";

/** @param {GameUi} game @param {import("../store/kept-game.js").KeptGame} kept */
export function matchScreen(game, kept) {
  const [match, frame] = [new Match(kept), new Frame(game, kept)];
  const [draw, command] = [game.play(match), commandBox(match)];

  /** @param {Engine.TableScene} scene @param {Child} own the game's own controls */
  function dock(scene, own) {
    if (match.cancel) return working(match.cancel);
    if (scene.over) {
      const again = h("a.button.primary", { href: `#/new/${game.name}/play` }, "Play again");
      return [h("div.prompt", null, paragraphs(scene.ask)[0]), actions(reviewButton(kept), again)];
    }
    const isComputers = scene.next === null || scene.seats[scene.next].computer;
    if (isComputers) return actions(primary("Let the computer move", () => match.act("go_on")));
    const isShared = scene.seats.filter(({ computer }) => !computer).length > 1;
    return [isShared && !game.namesTheMover && h("p.whose", null, `${scene.seats[scene.seat].name} to move`), own];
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
    if (scene && match.isCovered(scene)) return cover(match, scene);
    const { solution, status } = match.solve();
    const parts = scene && draw(scene, solution);
    // People at a real table answer for themselves, and so may be wrong.
    const checked = match.isAtRealTable ? match.study.solve().solution : match.study.supposed && solution;
    const clashes = checked?.consistent === false;
    return frame.view({
      ...parts,
      buttons: [
        iconButton("undo", "Undo", () => match.act("undo"), { disabled: !scene?.can_undo }),
        iconButton("more", "Menu", () => openMatchMenu(match)),
      ],
      banners: [scene && standpoint(match.study), clashes && clashBanner(match.study, frame)],
      notices: [
        scene?.over &&
          scene.ask.length > 1 &&
          notice(scene.winner === scene.seat ? "good" : "plain", prose(scene.ask.slice(1))),
        clashes && clash(match.study, checked, null, match.showsNotepad),
        match.table.status() || status,
      ],
      board: [parts?.board, oddsChoice(match.study, solution)],
      dock: scene && dock(scene, parts?.dock),
      advice: () => scene && advice(scene),
      log: () => [command(), scene && story(scene)],
      isBusy: match.study.isWorking,
    });
  }
  return { view, close: () => match.close() };
}

/** Hides one person's secrets from the next. @param {Match} match @param {Engine.TableScene} scene */
function cover(match, { seats, seat }) {
  const [{ name }, { parting }] = [seats[seat], match];
  return h(
    "main.page.cover",
    null,
    parting &&
      button(`${parting.name}: see what came of your move`, () => openSheet("Your move", () => prose(parting.said))),
    h("h1", null, `Pass the device to ${name}`),
    primary(`I am ${name}`, () => ([match.holder, match.parting] = [seat, null])),
    h("a.button.link", { href: "#/" }, "All games"),
  );
}
