// Starting a notepad, or a game against the computer.

import { ask } from "../engine/ask.js";
import { KeptGame } from "../store/kept-game.js";
import { Attempt } from "../ui/attempt.js";
import { h, redraw } from "../ui/dom.js";
import { chips, form, homeLink, submit } from "../ui/widgets.js";

/** @param {GameUi} game @param {Row["kind"]} kind */
export function newGameScreen(game, kind) {
  const attempt = new Attempt();
  let isLeft = false;

  /** @param {() => Promise<{ text: string, title: string }>} make */
  const begin = (make) =>
    attempt.run(async () => {
      const made = await make();
      if (!isLeft) location.replace(`#/game/${(await KeptGame.create({ game: game.name, kind, ...made })).row.id}`);
    });

  /** @param {{ players?: (string | { name: string })[] }} setup */
  const createNotepad = (setup) =>
    begin(async () => {
      const written = JSON.stringify({ version: 1, game: game.name, events: [], ...setup });
      const others = (setup.players ?? []).slice(1).map((seat) => (typeof seat === "string" ? seat : seat.name));
      const title = others.length ? `${game.title} with ${others.join(", ")}` : game.title;
      return { text: (await ask("change", { record: written, edits: [] })).record, title };
    });

  /** @param {Engine.Flags} flags */
  const createMatch = (flags) =>
    begin(async () => {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      return { text: (await ask("start", { game: game.name, flags, seed })).saved, title: game.title };
    });

  const body = kind === "play" ? playForm(game.playOptions, createMatch) : game.setup?.(createNotepad);
  if (!body) void createNotepad({}).then(redraw);
  const heading = `${game.title}: ${kind === "play" ? "play the computer" : "new notepad"}`;
  return {
    view: () => [
      h("header.bar", null, homeLink(), h("h1", null, heading)),
      h("main.page.setup", null, body?.(), attempt.view()),
    ],
    close: () => void (isLeft = true),
  };
}

/** @param {PlayOption[]} options @param {(flags: Engine.Flags) => Promise<void>} start @returns {View} */
function playForm(options, start) {
  const chosen = options.map((option) => option.initial);
  const flags = () => Object.assign({}, ...options.map((option, index) => option.choices[chosen[index]]));
  return () =>
    form(
      () => start(flags()),
      options.map(({ label, choices }, index) =>
        chips(label, Object.keys(choices), chosen[index], (choice) => (chosen[index] = choice)),
      ),
      submit("Start the game"),
    );
}
