// What Cryptid asks before a match: on the screen, or with the computer in a seat at a real table.

import { notepadHelp } from "../panels/match-form.js";
import { chips, hint } from "../ui/widgets.js";
import { chosenClue, clueFields } from "./clue-choice.js";
import { MapBuilder } from "./map-builder.js";

const PLACES = ["A random map", "A map of mine", "At a real table"];

/** @type {PlayOption} */
const MODE = {
  label: "Mode",
  initial: "Normal",
  choices: { Normal: { mode: ["normal"] }, Advanced: { mode: ["advanced"] } },
};

/** @type {PlayOption} */
const SETUP = {
  label: "The clues",
  initial: "As on the game's cards",
  choices: { "As on the game's cards": { setup: ["published"] }, "Any that leave one space": { setup: ["any"] } },
};

/** @type {NonNullable<GameOffer["match"]>} */
export function cryptidMatch(draft) {
  const map = new MapBuilder(draft);
  const state = draft.part("place", {
    place: PLACES[0],
    clues: Array.from({ length: 5 }, () => ({ clue: "", book: "" })),
  });

  /** @type {NonNullable<MatchRules["table"]>} */
  function realTable(computers) {
    const clues = computers.map((_, index) => chosenClue(state.clues[index], map.scene));
    const clueless = computers.find((_, index) => !clues[index]);
    return {
      view: [
        computers.map((name, index) => clueFields(`The clue of ${name}`, "Choose it", state.clues[index], map.scene)),
        hint("By book and number, nobody has to read the computer's clue."),
      ],
      flags: { ...map.flags, clue: clues },
      missing: map.missing ?? (computers.length ? clueless && `${clueless} needs a clue` : "The computer needs a seat"),
    };
  }

  return () => {
    const [isRandom, , isReal] = PLACES.map((place) => place === state.place);
    return {
      seats: { least: 3, most: 5 },
      isMostlyPeople: isReal,
      // The notepad often knows the habitat before the first question, which would leave no game.
      options: [...(isRandom ? [MODE] : []), SETUP, notepadHelp("Off")],
      view: [chips("Where", PLACES, state.place, (place) => (state.place = place)), !isRandom && map.view()],
      table: isRandom ? undefined : isReal ? realTable : () => ({ view: null, flags: map.flags, missing: map.missing }),
      isReady: true,
    };
  };
}
