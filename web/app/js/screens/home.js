// The first screen: the games in this browser, and the ways to start another.

import { gameNamed, offeredGames } from "../games.js";
import { openDelete } from "../panels/menu.js";
import { chosenFile, importFile } from "../store/files.js";
import { KeptGame, unsavedGames } from "../store/kept-game.js";
import * as shelf from "../store/shelf.js";
import { Attempt } from "../ui/attempt.js";
import { h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/overlay.js";
import { hint, iconButton, problem } from "../ui/widgets.js";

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
      const { kept, notes } = await importFile(file);
      location.hash = `/game/${kept.row.id}`;
      toast(notes.join(" "));
    });
  }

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
      h("section", null, h("h2", null, "New game"), h("div.offers", null, offers.map(offer)), listing.view()),
      shelved("Earlier games", rows.slice(MOST_AT_THE_TOP)),
      h(
        "footer",
        null,
        h(
          "label.button",
          null,
          icon("upload"),
          "Import a game",
          h("input.unseen", { type: "file", onchange: importChosen }),
        ),
        hint(
          "A record (JSON, typed lines or CSV) or a saved game against the computer. Your games are kept in this browser.",
        ),
        importing.view(),
      ),
    );
  return { view, refresh };
}

/** @param {GameOffer} game */
function offer({ name, title, blurb, art, playOptions }) {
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
    h("div.actions", null, link("notepad", "Keep notes"), playOptions && link("play", "Play the computer")),
  );
}
