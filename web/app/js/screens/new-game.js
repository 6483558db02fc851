// Starting a notepad, or a game against the computer.

import { ask } from "../engine/ask.js";
import { offeredGames } from "../games.js";
import { matchForm } from "../panels/match-form.js";
import { Draft } from "../store/drafts.js";
import { KeptGame } from "../store/kept-game.js";
import { Attempt } from "../ui/attempt.js";
import { h, redraw } from "../ui/dom.js";
import { button, homeLink, notice } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

/** @param {string} name @param {Row["kind"]} kind */
export function newGameScreen(name, kind) {
  const attempt = new Attempt();
  const openDraft = () => new Draft(`new.${name}.${kind}`);
  let [draft, heading, isLeft] = [openDraft(), "cardsleuth", false];
  /** @type {GameOffer | undefined} */
  let game;
  /** @type {View | undefined} */
  let body;

  /** @param {string} title @param {() => Promise<string>} make */
  const begin = (title, make) =>
    attempt.run(async () => {
      const text = await make();
      if (isLeft) return;
      const { row } = await KeptGame.create({ game: name, kind, text, title });
      draft.drop();
      location.replace(`#/game/${row.id}`);
    });

  /** @param {Setup} setup */
  function createNotepad({ keys, opening, title, rivals = [] }) {
    const record = JSON.stringify({ version: 1, game: name, ...keys, events: opening ? [opening] : [] });
    const called = [title ?? game?.title, rivals.join(", ")].filter(Boolean).join(" with ");
    return begin(called, async () => (await ask("change", { record, edits: [] })).record);
  }

  /** @param {Engine.Flags} flags @param {string | null | undefined} title @param {number} [seed] */
  function createMatch(flags, title, seed = crypto.getRandomValues(new Uint32Array(1))[0]) {
    return begin(title ?? game?.title ?? name, async () => (await ask("start", { game: name, flags, seed })).saved);
  }

  function show() {
    if (isLeft) return;
    if (!game || (kind === "play" && !game.match)) return location.replace("#/");
    heading = `${game.title}: ${kind === "play" ? "play the computer" : "new notepad"}`;
    body =
      kind === "play" && game.match
        ? matchForm(name, game.match(draft), draft, createMatch)
        : game.setup?.({ draft, now: null, verb: "Start", finish: createNotepad });
    if (!body) return createNotepad({ keys: {} });
  }

  function startAfresh() {
    draft.drop();
    draft = openDraft();
    return show();
  }

  function view() {
    const form = body?.();
    if (body) draft.keep();
    return [
      h("header.bar", null, homeLink(), h("h1", null, heading)),
      h(
        "main.page.setup",
        null,
        draft.isRestored &&
          notice("plain", h("p", null, "This is as you left it."), button("Start afresh", startAfresh)),
        form,
        attempt.view(),
      ),
    ];
  }

  void offeredGames()
    .then((games) => (game = games.find((game) => game.name === name)))
    .then(show)
    .catch((/** @type {unknown} */ error) => (attempt.message = sentence(error)))
    .finally(redraw);
  return { view, close: () => void (isLeft = true) };
}
