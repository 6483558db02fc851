// Cryptid against the computer.

import { recap } from "../panels/recap.js";
import { openMoves } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { habitat, remainingClues } from "./clues.js";
import { LEGEND, advisedSpace, describe, hexMap, mapViewport } from "./map.js";

/** @param {Engine.CryptidTable["moves"][number]} offer @param {string} space @returns {LabelledMove} */
function labelled({ type, player }, space) {
  if (type === "ask") return { label: `Ask ${player}`, move: { type, player: player ?? "", space } };
  if (type === "search") return { label: "Search", move: { type, space } };
  return { label: `Place a ${type}`, move: { type, space } };
}

/** @type {GameUi["play"]} */
export function cryptidPlay(match) {
  const viewport = mapViewport();

  return (scene, solution) => {
    const table = /** @type {Engine.CryptidTable} */ (scene.view);
    const { study } = match;

    /** @param {Engine.CryptidSpace} space */
    function onSpace(space) {
      const moves = table.moves
        .filter(({ spaces }) => spaces.includes(space.name))
        .map((offer) => labelled(offer, space.name));
      openMoves(match, { title: `${space.name}: ${describe(space)}`, holder: "cryptid", item: space.name }, moves);
    }

    // On a free turn nearly every space can be asked about, so only a forced piece lights any.
    const owed = table.moves.filter(({ type }) => type === "cube" || type === "disc");
    const look = {
      solution,
      open: table.secrets ? [table.secrets.habitat] : table.clues.find(({ name }) => name === table.clue)?.spaces,
      lit: owed.flatMap(({ spaces }) => spaces),
      advised: advisedSpace(study.givenAdvice),
      onSpace,
    };
    const prompt = owed.length
      ? `Tap an outlined space for your ${owed.map(({ type }) => type).join(" or ")}.`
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
