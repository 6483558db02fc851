// All of a browser's games and decks in one file, and whether the browser may erase them.

import { count } from "../ui/words.js";
import { allOwnDecks, keepDeck, ownDecks } from "./decks.js";
import { download, readGame } from "./files.js";
import { KeptGame } from "./kept-game.js";

const FORMAT = "cardsleuth backup";

/** @typedef {{ title: string, text: string, updated: number }} BackedUp */
/** @typedef {{ format: string, version: number, games: BackedUp[], decks: ReturnType<typeof allOwnDecks> }} Backup */

/** This needs no engine. @param {Row[]} rows */
export function backUp(rows) {
  const games = rows.map(({ title, text, updated }) => ({ title, text, updated }));
  /** @type {Backup} */
  const backup = { format: FORMAT, version: 1, games, decks: allOwnDecks() };
  download(`cardsleuth backup ${new Date().toLocaleDateString("sv")}`, "json", JSON.stringify(backup, null, 1));
}

/** @param {File} file */
export const isBackup = async (file) => (await file.slice(0, 80).text()).includes(`"${FORMAT}"`);

/** Adds what the browser lacks, and changes nothing that it has. @param {File} file @param {Row[]} rows
 * @returns {Promise<string[]>} what was done, in sentences */
export async function restore(file, rows) {
  const { games, decks } = parse(file.name, await file.text());
  const missing = games.filter((game) => !rows.some(({ title, text }) => title === game.title && text === game.text));
  const failures = [];
  for (const { title, text, updated } of missing.toSorted((one, other) => one.updated - other.updated)) {
    try {
      const { game, kind } = await readGame(new File([text], title));
      await KeptGame.create({ game, kind, text, title }, updated);
    } catch (error) {
      failures.push(error instanceof Error ? error.message : String(error));
    }
  }
  const newDecks = decks.filter(({ game, name }) => ownDecks(game).every((deck) => deck.name !== name));
  newDecks.forEach(({ game, name, text }) => keepDeck(game, name, text));
  const added = `Restored ${count(missing.length - failures.length, "game")} and ${count(newDecks.length, "deck")}.`;
  const had = games.length - missing.length;
  return [added, ...(had ? [`This browser already had ${count(had, "game")}.`] : []), ...failures];
}

/** @param {string} name @param {string} text @returns {Backup} */
function parse(name, text) {
  const areTexts = (/** @type {unknown[]} */ ...values) => values.every((value) => typeof value === "string");
  try {
    /** @type {Backup} */
    const backup = JSON.parse(text);
    const isWhole =
      backup.games.every(
        ({ title, text, updated }) => areTexts(title, text) && new Date(updated).getTime() === updated,
      ) && backup.decks.every(({ game, name, text }) => areTexts(game, name, text));
    if (backup.version === 1 && isWhole) return backup;
  } catch {
    // It is refused below.
  }
  throw new Error(`${name} is a backup that is damaged, or from a later version. Nothing was changed.`);
}

/** Why this browser may erase the games, if it is one that does. */
export function erasureRisk() {
  // Every browser on an iPhone is Safari inside, and says so.
  const isSafari = navigator.userAgent.includes("AppleWebKit") && !/Chrom(e|ium)\//.test(navigator.userAgent);
  if (isSafari && !matchMedia("(display-mode: standalone)").matches) {
    return "This browser erases a site's games after seven days without a visit.";
  }
  return isSecureContext
    ? null
    : "Without HTTPS the page cannot ask the browser to keep its games when space is short.";
}
