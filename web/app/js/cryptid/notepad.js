// A game of Cryptid at a real table.

import { adviceText } from "../panels/advice.js";
import { openWhy } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";
import { actions, button, chip, chips, field, form, select, submit } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { chosenClue, clueFields, notedClue } from "./clue-choice.js";
import { habitat, remainingClues } from "./clues.js";
import { inline, pieceGlyph } from "./glyphs.js";
import { LEGEND, advisedSpace, describe, hexMap, mapViewport } from "./map.js";

/** @typedef {import("../session/notepad.js").Notepad} Notepad */

/** @type {Record<string, "turn" | "cube" | "disc">} */
const QUESTIONS = { "My turn": "turn", "My cube": "cube", "My disc": "disc" };

/** @type {GameUi["notepad"]} */
export function cryptidNotepad(pad) {
  const viewport = mapViewport();
  let [question, seat] = ["My turn", ""];

  /** Two people play two seats each, and so have two clues to note. @param {Engine.CryptidScene} scene */
  function advice({ me }) {
    const events = pad.outline.value?.entries.map(({ event }) => event) ?? [];
    const mine = [
      ...new Set([...(me ? [me] : []), ...events.flatMap((event) => (event.type === "clue" ? event.player : []))]),
    ];
    const advised = mine.includes(seat) ? seat : mine[0];
    return [
      h(
        "div.quiet",
        null,
        chips("Question", Object.keys(QUESTIONS), question, (chosen) => (question = chosen)),
      ),
      mine.length > 1 && chips("For which seat?", mine, advised, (chosen) => (seat = chosen)),
      adviceText(
        pad.advice({ request: { cryptid: { on: QUESTIONS[question], seat: mine.length > 1 ? advised : null } } }),
      ),
    ];
  }

  return (given, solution) => {
    const scene = /** @type {Engine.CryptidScene} */ (given);
    const onSpace = (/** @type {Engine.CryptidSpace} */ space) => openSpace(pad, scene, space);
    return {
      map: hexMap(viewport, scene, { solution, advised: advisedSpace(pad.givenAdvice), onSpace }),
      board: [habitat(solution), LEGEND, remainingClues(pad, scene, solution)],
      dock: actions(
        h("p.prompt", null, "Tap a space to place a piece."),
        button("Clue or hint", () => openClueOrHint(pad, scene), { class: "slim" }),
      ),
      advice: () => advice(scene),
    };
  };
}

/** A piece that is there already is pressed, and a tap takes it off. @param {Notepad} pad @param {Engine.CryptidScene} scene
 * @param {Engine.CryptidSpace} space */
function openSpace(pad, scene, space) {
  const cell = { title: `${space.name}: ${describe(space)}`, holder: "cryptid", item: space.name };
  const placed = (pad.outline.value?.entries ?? []).filter(
    ({ event, retracted }) => "space" in event && event.space === space.name && !retracted,
  );
  openWhy(pad, cell, (finish) => {
    /** @param {string} player @param {number} seat */
    const row = (player, seat) => {
      /** @param {"cube" | "disc"} type */
      const piece = (type) => {
        const entry = placed.find(({ event }) => event.type === type && event.player === player);
        const tap = () =>
          entry
            ? pad.mend(entry, { delete: { number: entry.number } })
            : pad.enter({ type, player, space: space.name });
        return chip([inline(pieceGlyph(type, seat)), capital(type)], !!entry, () => finish(tap), {
          "aria-label": `${player}'s ${type}`,
        });
      };
      return h("div.placing", null, h("b.clipped", null, player), piece("cube"), piece("disc"));
    };
    return pad.asOf === null && scene.players.map(row);
  });
}

/** @param {Notepad} pad @param {Engine.CryptidScene} scene */
function openClueOrHint(pad, scene) {
  const choice = { clue: "", book: "" };
  let [player, absent] = [scene.me ?? scene.players[0], ""];
  openSheet("Clue or hint", (finish) => {
    const [clue, noted] = [chosenClue(choice, scene), notedClue(pad.outline.value, player)];
    return [
      form(
        () => finish(() => pad.enter({ type: "clue", player, clue }, noted && { edit: noted.entry })),
        chips("Whose clue?", scene.players, player, (chosen) => (player = chosen)),
        clueFields("The clue", "Choose it", choice, scene),
        submit(noted ? "Replace the clue" : "Note the clue", { disabled: !clue }),
      ),
      form(
        () => finish(() => pad.enter({ type: "hint", absent })),
        h(
          "div.inline",
          null,
          field(
            "Nobody has a clue of this kind",
            select([["", "Choose it"], ...scene.hints], absent, (chosen) => (absent = chosen)),
          ),
          submit("Note the hint", { disabled: !absent }),
        ),
      ),
    ];
  });
}
