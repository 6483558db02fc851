// Games from rules files: a deal whose truth is known, and tapping by touch while counting the taps.

import { button, sheet, sheetClosed } from "./browser.js";

export const PLAYERS = ["Ann", "Bob", "Cat", "Dan"];

/** Touches buttons in order, each a name or a path of groups that ends in one, and says how many. */
export async function touch(within, ...targets) {
  for (const target of targets) {
    const path = [target].flat();
    const place = path.slice(0, -1).reduce((outer, name) => outer.getByRole("group", { name }), within);
    await button(place, path.at(-1)).tap();
  }
  return targets.length;
}

export async function rulesOf(page, game) {
  const body = JSON.stringify({ rules: { text: `game: ${game}` } });
  const post = (body) =>
    fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body }).then((reply) =>
      reply.json(),
    );
  return (await page.evaluate(post, body)).deck;
}

/** The same deal every time: the envelope, equal hands, and the rest. */
export function deal({ categories: [{ cards, hidden }], tags }) {
  const shuffled = cards.map((_, index) => cards[(index * 7 + 5) % cards.length]);
  const envelope = shuffled.splice(0, hidden);
  const size = Math.floor(shuffled.length / PLAYERS.length);
  const hands = Object.fromEntries(PLAYERS.map((player) => [player, shuffled.splice(0, size)]));
  const carries = (card, name) => tags.find((tag) => tag.name === name).cards.includes(card);
  const held = (player, ...names) => hands[player].filter((card) => names.every((name) => carries(card, name)));
  return { envelope, hands, rest: shuffled, held };
}

export async function setUp(page, title, { hands, rest }) {
  await page.getByRole("link", { name: `Keep notes: ${title}` }).tap();
  await page.getByLabel("Your name").fill(PLAYERS[0]);
  for (const seat of [1, 2, 3]) await page.getByLabel(`Player ${seat + 1}`).fill(PLAYERS[seat]);
  await touch(page, ...hands.Ann.map((card) => ["in your hand", card]), ...rest.map((card) => ["Equal hands", card]));
}

/** Opens the form, which must have the right player chosen, and gives all the taps that the turn took. */
export async function turn(page, label, ...targets) {
  const taps = (await touch(page, `Enter a turn: ${label}`)) + (await touch(sheet(page), ...targets));
  await sheetClosed(page);
  return taps;
}
