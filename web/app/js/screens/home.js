// The first screen: the games in this browser, and the ways to start another.

import { ask } from "../engine/ask.js";
import { gameNamed, offeredGames } from "../games.js";
import { openDelete } from "../panels/menu.js";
import { backUp, erasureRisk, isBackup, restore } from "../store/backup.js";
import { chosenFile, readGame } from "../store/files.js";
import { KeptGame, unsavedGames } from "../store/kept-game.js";
import * as shelf from "../store/shelf.js";
import { Attempt } from "../ui/attempt.js";
import { h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actions, button, hint, iconButton, notice, problem } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** So that a long list does not push the rest off the screen. */
const MOST_AT_THE_TOP = 3;

export function homeScreen() {
  /** @type {Row[] | null} */
  let rows = null;
  /** @type {string | null} */
  let trouble = null;
  /** @type {GameOffer[]} */
  let offers = [];
  /** What restoring a backup did. @type {string[]} */
  let restored = [];
  const [importing, listing] = [new Attempt(), new Attempt()];

  async function refresh() {
    const inMemory = unsavedGames().map((kept) => kept.row);
    const stored = await shelf.list().catch(() => {
      trouble = "This browser does not let the page save games. Export a game before you close it.";
      return [];
    });
    rows = [...inMemory, ...stored.filter((row) => inMemory.every(({ id }) => id !== row.id))];
    redraw();
  }

  /** @param {Event} event */
  function importChosen(event) {
    const file = chosenFile(event);
    return importing.run(async () => {
      if (!file) return;
      if (!(await isBackup(file))) return begin(await readGame(file));
      restored = await restore(file, rows ?? []);
      await refresh();
    });
  }

  /** @param {NewRow} fields */
  const begin = async (fields) => void (location.hash = `/game/${(await KeptGame.create(fields)).row.id}`);

  /** @param {GameOffer} game */
  const openSample = ({ name: game, title }) =>
    listing.run(async () => {
      const { record: text } = await ask("sample", { game });
      const untouched = rows?.find((row) => row.text === text);
      if (untouched) location.hash = `/game/${untouched.id}`;
      else await begin({ game, kind: "notepad", text, title: `${title}: a sample` });
    });

  /** @param {string} heading @param {Row[]} some */
  function shelved(heading, some) {
    const line = (/** @type {Row} */ row) =>
      h(
        "li",
        null,
        h(
          "a",
          { href: `#/game/${row.id}` },
          h("span.art", null, gameNamed(row.game).art),
          h("strong", null, row.title),
          h("small", null, `${row.kind === "play" ? "Computer" : "Notepad"} · ${WHEN.format(row.updated)}`),
        ),
        iconButton("bin", `Delete ${row.title}`, () => openDelete(new KeptGame(row), refresh)),
      );
    return some.length > 0 && h("section", null, h("h2", null, heading), h("ul.shelf", null, some.map(line)));
  }

  const risk = erasureRisk();
  void refresh();
  void listing.run(async () => (offers = await offeredGames())).then(redraw);
  const view = () =>
    rows &&
    h(
      "main.page.home",
      null,
      h(
        "header",
        null,
        h("img", { src: "icon.svg", alt: "", width: 56, height: 56 }),
        h("div", null, h("h1", null, "cardsleuth"), h("p", null, "The notepad that misses nothing, and says why.")),
      ),
      problem(trouble),
      shelved("Carry on", rows.slice(0, MOST_AT_THE_TOP)),
      rows.length > 0 &&
        risk &&
        notice(
          "warning",
          h("p", null, risk),
          button("Back up", () => backUp(rows ?? [])),
        ),
      h(
        "section",
        null,
        h("h2", null, "New game"),
        h(
          "div.offers",
          null,
          offers.map((game) => offer(game, openSample)),
        ),
        listing.view(),
      ),
      shelved("Earlier games", rows.slice(MOST_AT_THE_TOP)),
      h(
        "footer",
        null,
        actions(
          h(
            "label.button",
            null,
            icon("upload"),
            "Import a game",
            h("input.unseen", { type: "file", onchange: importChosen }),
          ),
          rows.length > 0 && button("Back up all games", () => backUp(rows ?? [])),
        ),
        hint(
          "Import takes a record (JSON, typed lines or CSV), a saved game against the computer, or a backup. Your games are kept in this browser.",
        ),
        restored.length > 0 && notice("plain", h("p", null, restored.map(sentence).join(" "))),
        importing.view(),
      ),
    );
  return { view, refresh };
}

/** @param {GameOffer} game @param {(game: GameOffer) => unknown} openSample */
function offer(game, openSample) {
  const { name, title, blurb, art, hasSample, match } = game;
  const link = (/** @type {string} */ kind, /** @type {string} */ label) =>
    h(
      "a.button",
      { href: `#/new/${name}/${kind}`, class: { primary: kind === "notepad" }, "aria-label": `${label}: ${title}` },
      label,
    );
  return h(
    "article.offer",
    null,
    h("span.art", null, art),
    h("h3", null, title),
    h("p", null, blurb),
    h(
      "div.actions",
      null,
      link("notepad", "Keep notes"),
      match && link("play", "Play the computer"),
      hasSample && button("Sample", () => openSample(game), { "aria-label": `Open a sample: ${title}` }),
    ),
  );
}
