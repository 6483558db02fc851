// One whole game of Clue, and how to tap it in.

import { button, sheet, sheetClosed, tap } from "./browser.js";

export const PLAYERS = ["Ann", "Bob", "Cat", "Dan"];
export const HAND = ["Plum", "Green", "Knife", "Hall", "Study"];

// Bob holds Scarlet, Wrench, Kitchen, Ballroom and Lounge. Cat holds Mustard, Candlestick, Revolver and Conservatory.
// Dan holds White, Lead Pipe, Dining Room and Billiard Room.
export const SOLUTION = "Peacock, Rope, Library";

/** Each turn, from Ann's first: the cards asked about, who showed, and the card if Ann saw it. */
export const TURNS = [
  [["Scarlet", "Knife", "Hall"], "Bob", "Scarlet"],
  [["White", "Rope", "Lounge"], "Dan"],
  [["Plum", "Revolver", "Library"], "Ann", "Plum"],
  [["Peacock", "Wrench", "Dining Room"], "Bob"],
  [["Green", "Candlestick", "Study"], "Cat", "Candlestick"],
  [["Mustard", "Wrench", "Kitchen"], "Cat"],
  [["Peacock", "Lead Pipe", "Conservatory"], "Dan"],
  [["White", "Rope", "Ballroom"], "Bob"],
  [["Peacock", "Rope", "Library"], "Nobody"],
];

/** The same game as the command line takes it. */
export function record(turns = TURNS) {
  const line = ([cards, shower, card = ""], turn) =>
    `${PLAYERS[turn % 4]} asks ${cards.join(", ")}: ${shower === "Nobody" ? "nobody" : `${shower} shows ${card}`}`;
  return [`players: ${PLAYERS.join(", ")}`, "me: Ann", `Ann holds ${HAND.join(", ")}`, ...turns.map(line)].join("\n");
}

export async function setUp(page) {
  await page.getByRole("link", { name: "Keep notes: Clue" }).click();
  await page.getByLabel("Your name").fill(PLAYERS[0]);
  for (const seat of [1, 2, 3]) await page.getByLabel(`Player ${seat + 1}`).fill(PLAYERS[seat]);
  await tap(page, ...HAND);
}

/** Six taps at most, with the asker as the page has preselected. */
export async function enterTurn(page, turn) {
  const [cards, shower, card] = TURNS[turn];
  await tap(page, `Enter a turn: ${PLAYERS[turn % 4]} asks`);
  await tap(sheet(page), ...cards, ["Who showed a card?", shower], ...(card ? [["Which card?", card]] : []));
  await sheetClosed(page);
}

export const cell = (page, holder, card, reading = "") =>
  page.getByRole("button", { name: `${holder}, ${card}: ${reading}` });

/** The grid on the screen, as `sleuth solve --json` writes one. */
export async function shownGrid(page) {
  const grid = {};
  for (const label of await page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))) {
    const [, holder, card, reading] = label.match(/^(.*), (.*): ([^,]*)/);
    (grid[holder] ??= {})[card] = reading.endsWith("%") ? "unknown" : reading;
  }
  return grid;
}

export async function typeEntry(page, line) {
  await page.getByLabel("Type an event").fill(line);
  await button(page, "Add").click();
}
