// Changing the setup of a game that is under way, in the form that made it.

import { ask } from "../engine/ask.js";
import { offeredGames } from "../games.js";
import { Draft } from "../store/drafts.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/overlay.js";

/** @param {import("../session/notepad.js").Notepad} pad */
export async function openSetup(pad) {
  const { record } = pad;
  const [now, games] = await Promise.all([ask("outline", { record }), offeredGames()]);
  const draft = new Draft(pad.supposed ? null : `setup.${pad.kept.row.id}`, String(pad.kept.row.revision));
  /** @type {(setup: Setup) => Promise<void>} */
  let save;
  const game = games.find(({ name }) => name === pad.kept.row.game);
  const form = game?.setup?.({ draft, now, verb: "Save the setup", finish: (setup) => save(setup) });

  /** @param {Setup} setup */
  async function change(setup) {
    if (pad.record !== record) throw new Error("The game has changed: open the setup again.");
    await pad.change(...edits(setup));
  }
  openSheet(
    "Change the setup",
    (finish) => {
      save = (setup) => finish(() => change(setup));
      const shown = form?.();
      draft.keep();
      return h("div.setup", null, shown);
    },
    (isLeft) => isLeft || draft.drop(),
  );
}

/** An old opening may not fit the new setup, so it is out of the record meanwhile. @param {Setup} setup
 * @returns {Engine.Edit[]} */
function edits({ keys, opening, replaces, renames = [], cardRenames = [] }) {
  const { number = 1, event } = replaces ?? {};
  return [
    ...renames.map((rename) => ({ rename })),
    ...(replaces ? [{ delete: { number } }] : []),
    { setup: { keys: Object.fromEntries(Object.entries(keys).filter(([key]) => key !== "game")) } },
    ...(opening
      ? [{ insert: { number, input: { entry: { ...opening, trusted: event?.trusted, note: event?.note } } } }]
      : []),
    ...cardRenames.map((rename) => ({ rename })),
  ];
}
