// Cryptid against the computer.

import { recap } from "../panels/recap.js";
import { openMoves } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { paragraphs } from "../ui/prose.js";
import { actions, button, chip } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { habitat, remainingClues } from "./clues.js";
import { inline, pieceGlyph } from "./glyphs.js";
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
    const lit = [...new Set(owed.flatMap(({ spaces }) => spaces))];
    const look = {
      solution,
      open: table.secrets ? [table.secrets.habitat] : table.clues.find(({ name }) => name === table.clue)?.spaces,
      lit,
      advised: advisedSpace(study.givenAdvice),
      onSpace,
    };
    /** @param {Engine.CryptidMoves} offer */
    const answer = (offer) =>
      button([inline(pieceGlyph(offer.type === "cube" ? "cube" : "disc", scene.seat)), capital(offer.type)], () =>
        match.make(labelled(offer, lit[0]).move),
      );
    const peek = () => (match.isPeeking = !match.isPeeking);
    return {
      map: hexMap(viewport, table, look),
      board: [
        !scene.over && habitat(solution),
        recap(scene),
        LEGEND,
        table.real_table &&
          scene.notepad &&
          chip("Show what the notepad makes of everybody's clues", match.isPeeking, peek),
        match.showsNotepad && remainingClues(study, table, solution),
      ],
      dock: [
        table.clue && h("p.prompt", null, "Your clue: ", h("strong", null, table.clue)),
        h("div.prompt", null, paragraphs(scene.ask)),
        lit.length === 1 && actions(owed.map(answer)),
      ],
    };
  };
}
