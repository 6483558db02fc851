// Clue and the other card games, as the page presents them.

import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";
import { DeckChoice } from "./deck-choice.js";
import { openEntryForm } from "./entry.js";
import { cardsMatch } from "./match-rules.js";
import { clueNotepad } from "./notepad.js";
import { cluePlay } from "./play.js";
import { clueSetup } from "./setup.js";

/** The `game` of a record that carries its own rules. */
const OWN_GAME = "cards";

/** @param {number} angle @param {string} fill */
const card = (angle, fill) =>
  h("rect", { x: 21, y: 14, width: 22, height: 32, rx: 3, fill, transform: `rotate(${angle} 32 58)` });

/** A fan of cards, in a colour and with a letter that come from the game's name. @param {string} name */
function art(name) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const fill = `oklch(40% 0.11 ${hue})`;
  const letter = { x: 32, y: 36, fill, "font-size": 17, "font-weight": 700, "text-anchor": "middle" };
  return h(
    "svg",
    { viewBox: "0 0 64 64", "aria-hidden": true },
    h("rect", { width: 64, height: 64, fill }),
    [card(-20, "#d99a8f"), card(20, "#f0b24a"), card(0, "#fbf6ec")],
    h("text", letter, name === OWN_GAME ? "+" : capital(name)[0]),
  );
}

/** @param {string} name @returns {GameUi} */
export const cardGame = (name) => ({
  name,
  theme: "clue",
  boardName: "Grid",
  art: art(name),
  notepad: clueNotepad,
  play: cluePlay,
  openEntryForm,
});

/** One for each game of the engine's list, and one for the user's own. @param {Engine.Games} listed @returns {GameOffer[]} */
export function cardGames({ files, edition_in_play: editionInPlay }) {
  /** @param {string} name @param {string} title @param {string} blurb @param {Engine.Turn} turn @returns {GameOffer} */
  const offer = (name, title, blurb, turn) => ({
    ...cardGame(name),
    title,
    blurb,
    hasSample: name !== OWN_GAME,
    setup: (host) => clueSetup(host, new DeckChoice(name, files, host.draft, { setup: host.now?.setup })),
    match:
      turn === "play"
        ? undefined
        : (draft) => cardsMatch(new DeckChoice(name, files, draft, { edition: editionInPlay })),
  });
  /** A file's title is the game's name, a colon and a description. An edition's tells it from the other editions.
   * @param {Engine.RulesFile} file */
  const builtIn = ({ game, edition, title, turn }) => {
    if (edition) return offer(game, capital(game), "Tap in each turn, and see every card that it gives away.", turn);
    const [name, ...rest] = title.split(": ");
    return offer(game, name, rest.length ? `${capital(rest.join(": "))}.` : "", turn);
  };
  return [
    ...files.filter(({ game }, index) => game !== files[index - 1]?.game).map(builtIn),
    offer(OWN_GAME, "Your own game", "Any game of hidden cards, from a page of rules.", "ask"),
  ];
}
