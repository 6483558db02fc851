// Cryptid against the computer.

import { recap } from "../panels/recap.js";
import { openMoves } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";
import { habitat, remainingClues } from "./clues.js";
import { LEGEND, describe, hexMap, mapViewport } from "./map.js";

/** @type {Record<string, string | undefined>} */
const PLACING = { cube: "Place a cube", disc: "Place a disc" };

/** @type {GameUi["play"]} */
export function cryptidPlay(match) {
  const viewport = mapViewport();

  return (scene, solution) => {
    /** @type {CryptidTable} */
    const table = scene.view;
    const { study } = match;

    /** @param {CryptidSpace} space */
    function onSpace(space) {
      const moves = table.moves
        .filter(({ spaces }) => spaces.includes(space.name))
        .map(({ label, command }) => ({
          label: PLACING[label] ?? capital(label),
          command: `${command} ${space.name}`,
        }));
      openMoves(match, { title: `${space.name}: ${describe(space)}`, holder: "cryptid", item: space.name }, moves);
    }

    // On a free turn nearly every space can be asked about, so only a forced piece lights any.
    const owed = table.moves.filter(({ label }) => PLACING[label]);
    const look = {
      solution,
      open: table.secrets ? [table.secrets.habitat] : table.clues.find(({ name }) => name === table.clue)?.spaces,
      lit: owed.flatMap(({ spaces }) => spaces),
      advised: study.givenAdvice?.space,
      onSpace,
    };
    const prompt = owed.length
      ? `Tap an outlined space for your ${owed.map(({ label }) => label).join(" or ")}.`
      : "Tap a space to ask about it, or to search it.";
    return {
      board: [
        !scene.over && habitat(solution),
        recap(scene),
        hexMap(viewport, table, look),
        LEGEND,
        scene.notepad && remainingClues(study, table, solution),
      ],
      dock: [
        table.clue && h("p.prompt", null, "Your clue: ", h("strong", null, table.clue)),
        h("p.prompt", null, prompt),
      ],
    };
  };
}
