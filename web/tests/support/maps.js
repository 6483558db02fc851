// The spots on the Cryptid and Whitehall maps, and how games on them begin.

import { tap } from "./browser.js";

export const MAP_CODE = "21345C11275A734589";
export const CRYPTID = `game: cryptid\nmap: ${MAP_CODE}\nplayers: Ann, Bob, Cat\nsetup: any\nme: Ann`;
export const HUNT = "game: whitehall\ninvestigators c85 c86 c92\ndiscovery 148\njack street";

export const space = (page, name, reading = "") =>
  page.getByRole("button", { name: new RegExp(`^${name}:.*${reading}`) });
export const location = (page, number) => page.getByRole("button", { name: new RegExp(`^Location ${number}\\b`) });
export const playable = (page) => page.getByRole("button", { name: /playable/ });
export const crossings = (page) => page.getByRole("button", { name: /^Crossing / });

export async function movePawns(page, colours = ["yellow", "blue", "red"]) {
  for (const colour of colours) {
    await page.getByText(new RegExp(`Tap a lit crossing .* ${colour}`)).waitFor();
    await crossings(page).last().click();
  }
}

export async function startMatch(page, title, ...choices) {
  await page.getByRole("link", { name: `Play the computer: ${title}` }).click();
  await tap(page, ...choices, "Start the game");
}
