// Starting a notepad, or a game against the computer.

import { ask } from "../engine/ask.js";
import { offeredGames } from "../games.js";
import { KeptGame } from "../store/kept-game.js";
import { Attempt } from "../ui/attempt.js";
import { h, redraw } from "../ui/dom.js";
import { chips, form, homeLink, submit } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

/** @param {string} name @param {Row["kind"]} kind */
export function newGameScreen(name, kind) {
  const attempt = new Attempt();
  let isLeft = false;

  /** @param {() => Promise<{ text: string, title: string }>} make */
  const begin = (make) =>
    attempt.run(async () => {
      const made = await make();
      if (!isLeft) location.replace(`#/game/${(await KeptGame.create({ game: name, kind, ...made })).row.id}`);
    });

  /** @param {{ players?: (string | { name: string })[] }} setup @param {string} called */
  const createNotepad = (setup, called) =>
    begin(async () => {
      const written = JSON.stringify({ version: 1, game: name, events: [], ...setup });
      const others = (setup.players ?? []).slice(1).map((seat) => (typeof seat === "string" ? seat : seat.name));
      const title = others.length ? `${called} with ${others.join(", ")}` : called;
      return { text: (await ask("change", { record: written, edits: [] })).record, title };
    });

  /** @param {Engine.Flags} flags @param {string} title */
  const createMatch = (flags, title) =>
    begin(async () => {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      return { text: (await ask("start", { game: name, flags, seed })).saved, title };
    });

  let heading = "cardsleuth";
  /** @type {View | undefined} */
  let body;

  /** @param {GameOffer | undefined} game */
  function show(game) {
    const options = game?.playOptions;
    if (isLeft) return;
    if (!game || (kind === "play" && !options)) return location.replace("#/");
    heading = `${game.title}: ${kind === "play" ? "play the computer" : "new notepad"}`;
    body =
      kind === "play" && options
        ? playForm(options, game.playDeck?.(), (flags, title) => createMatch(flags, title ?? game.title))
        : game.setup?.((setup, title) => createNotepad(setup, title ?? game.title));
    if (!body) return createNotepad({}, game.title);
  }

  void offeredGames()
    .then((games) => show(games.find((game) => game.name === name)))
    .catch((/** @type {unknown} */ error) => (attempt.message = sentence(error)))
    .finally(redraw);
  return {
    view: () => [
      h("header.bar", null, homeLink(), h("h1", null, heading)),
      h("main.page.setup", null, body?.(), attempt.view()),
    ],
    close: () => void (isLeft = true),
  };
}

/** @param {PlayOption[]} options @param {import("../clue/deck-choice.js").DeckChoice | undefined} deck
 * @param {(flags: Engine.Flags, title?: string | null) => Promise<void>} start @returns {View} */
function playForm(options, deck, start) {
  const chosen = options.map((option) => option.initial);
  const flags = () => Object.assign({}, deck?.flags, ...options.map((option, index) => option.choices[chosen[index]]));
  return () =>
    form(
      () => (deck?.remember(), start(flags(), deck?.title)),
      h("div", null, deck?.view()),
      options.map(({ label, choices }, index) =>
        chips(label, Object.keys(choices), chosen[index], (choice) => (chosen[index] = choice)),
      ),
      submit("Start the game", { disabled: deck?.isReady === false }),
    );
}
