// The games from rules files, by touch on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  UPRIGHT,
  button,
  exportGame,
  fixSeed,
  importGame,
  inspect,
  sheet,
  sheetClosed,
  useApp,
} from "./support/browser.js";
import { PLAYERS, deal, rulesOf, setUp, touch, turn } from "./support/cards.js";
import { cell, shownGrid, typeEntry } from "./support/clue.js";
import { sleuth } from "./support/hosts.js";

const open = useApp();
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const eventsOf = async (page) => JSON.parse(await exportGame(page, "As JSON")).events;

async function begin(t, game, title) {
  const page = await open(t, UPRIGHT);
  const dealt = deal(await rulesOf(page, game));
  await setUp(page, title, dealt);
  await inspect(page, `${game}-setup`);
  await touch(page, "Start");
  return { page, ...dealt };
}

async function lookAtTheForm(page, name, label, ...targets) {
  await touch(page, `Enter a turn: ${label}`);
  await touch(sheet(page), ...targets);
  await inspect(page, name);
  await touch(page, "Close");
}

test("Sherlock 13: five taps to ask everyone, three to ask one, and on to the solution", async (t) => {
  const { page, envelope, hands, held } = await begin(t, "sherlock-13", "Sherlock 13");
  await lookAtTheForm(page, "sherlock-turn", "Ann asks", "Pipe");
  const hasAny = (player) => ["Asked of everyone", player, held(player, "skull").length ? "Yes" : "No"];
  assert.equal(await turn(page, "Ann asks", "Skull", ...["Bob", "Cat", "Dan"].map(hasAny)), 5);
  const count = String(held("Dan", "pipe").length);
  assert.equal(await turn(page, "Bob asks", "Pipe", ["Asked of one", "Dan", count]), 3);
  await button(page, "Enter a turn: Cat asks").waitFor();
  await inspect(page, "sherlock-grid");
  assert.match(await page.getByRole("rowheader", { name: /^Sherlock/ }).innerText(), /pipe\s+bulb\s+fist/);

  await touch(page, "Other event");
  await touch(sheet(page), "Reveal", ["Whose card?", "Cat"], ["Who saw it?", "Ann"], hands.Cat[0]);
  await inspect(page, "cards-reveal");
  await touch(sheet(page), "Save");
  await cell(page, "Cat", hands.Cat[0], "yes").waitFor();
  assert.deepEqual((await eventsOf(page)).slice(2), [
    { type: "ask", player: "Bob", tags: ["pipe"], replies: [{ player: "Dan", count: Number(count) }] },
    { type: "reveal", player: "Cat", card: hands.Cat[0], to: ["Ann"] },
  ]);

  await touch(page, "Log");
  for (const player of ["Bob", "Cat", "Dan"]) {
    await typeEntry(page, `${player} holds ${hands[player].join(", ")}`);
    await page.getByRole("button", { name: new RegExp(`${player} holds`) }).waitFor();
  }
  await touch(page, "Grid");
  await page.getByText(`Solved ${envelope}`).waitFor();
});

test("Sleuth: gems by colour, kind and size, a count in three taps and gems shown in five", async (t) => {
  const { page, hands, rest, held } = await begin(t, "sleuth", "Sleuth");
  await button(page, `${rest[0]}: face up`).waitFor();
  assert.deepEqual(await page.getByRole("columnheader").allInnerTexts(), ["Red", "Yellow", "Green", "Blue"]);
  assert.equal(await page.getByRole("rowheader").count(), 9);

  await lookAtTheForm(page, "sleuth-shown", "Ann asks", "Opal", "Pair", ["Who was asked?", "Bob"]);
  const shown = held("Bob", "opal", "pair");
  const colours = ["Red", "Yellow", "Green", "Blue"].filter((colour) => shown.includes(`${colour} Opal Pair`));
  const reply = ["Which cards were shown?", colours.join(" + ") || "None"];
  assert.equal(await turn(page, "Ann asks", "Opal", "Pair", ["Who was asked?", "Bob"], reply), 5);
  await lookAtTheForm(page, "sleuth-count", "Bob asks", "Blue");
  assert.equal(await turn(page, "Bob asks", "Blue", ["Cat", String(held("Cat", "blue").length)]), 3);
  assert.equal(await turn(page, "Cat asks", "Red", "Pearl", ["Dan", String(held("Dan", "red", "pearl").length)]), 4);
  await button(page, "Enter a turn: Dan asks").waitFor();
  await inspect(page, "sleuth-overview");

  await page.getByRole("button", { name: `${hands.Ann[0]}: Ann` }).tap();
  await touch(sheet(page), ["Who has it?", "Bob"]);
  await sheet(page)
    .getByText(/your hand|event 1/i)
    .first()
    .waitFor();
  await touch(page, "Close", "Player by player");
  await inspect(page, "sleuth-grid");
  assert.deepEqual(await shownGrid(page), sleuth("solve", await exportGame(page, "As typed lines")).grid);

  await touch(page, "Advice");
  await page.getByText(/^Questions I may ask/).tap();
  await touch(page, "Green", "Cluster", "Add this question");
  await page
    .getByText(/^Ask .*green cluster/i)
    .first()
    .waitFor();
  await inspect(page, "sleuth-advice");
});

test("Black Vienna: five taps a turn, the turn follows the table's habit, and a gang of three", async (t) => {
  const { page, envelope, hands } = await begin(t, "black-vienna", "Black Vienna");
  const about = (player, ...cards) => [
    ...cards,
    [player, `${cards.filter((one) => hands[player].includes(one)).length}`],
  ];
  await lookAtTheForm(page, "vienna-turn", "Ann asks", "A", "F", "K");
  assert.equal(await turn(page, "Ann asks", ...about("Cat", "A", "F", "K")), 5);
  await turn(page, "Bob asks", ["Who asks?", "Cat"], ...about("Bob", "B", "C", "OE"));
  assert.equal(await turn(page, "Bob asks", ...about("Dan", "X", "Y", "Z")), 5);
  await button(page, "Enter a turn: Dan asks").waitFor();
  await inspect(page, "vienna-grid");
  await touch(page, "Other event");
  await touch(sheet(page), ...envelope.slice(0, 2));
  assert(await button(page, "It was right").isDisabled());
  await touch(sheet(page), envelope[2], "It was right");
  await page.getByText(`Solved ${envelope.toSorted().join(", ")}`).waitFor();
});

test("playing cards: two taps a card, a void, a question of chance, and a revoke", async (t) => {
  const { page, hands, held } = await begin(t, "playing-cards", "Playing cards");
  await lookAtTheForm(page, "playing-turn", "Ann plays");
  for (const player of PLAYERS) assert.equal(await turn(page, `${player} plays`, hands[player][0]), 2);
  await page.getByRole("button", { name: `${hands.Dan[0]}: played` }).waitFor();
  await touch(page, "Other event");
  await touch(sheet(page), "Bob", "Hearts", ["How many?", "0"]);
  await inspect(page, "playing-count");
  await touch(sheet(page), "Save");
  const heart = held("Bob", "hearts").at(-1);
  await page.getByRole("button", { name: `${heart}: Cat or Dan` }).waitFor();
  await inspect(page, "playing-overview");

  await touch(page, "Other event");
  await touch(sheet(page), "Cat", "Hearts", "At least", ["How many?", "1"], "Is it so?");
  await sheet(page).getByText(/%/).first().waitFor();
  await touch(page, "Close");

  await turn(page, "Ann plays", ["Who plays?", "Bob"], heart);
  await page.getByText("cannot all be true").waitFor();
  await touch(page, "Menu", "Close");
  await page.getByRole("link", { name: "All games" }).tap();
  await page.getByRole("link", { name: "Play the computer: Sleuth" }).waitFor();
  assert.equal(await page.getByRole("link", { name: "Play the computer: Playing cards" }).count(), 0);
  await inspect(page, "cards-home");
});

test("a miscount is corrected in one tap, and a question is changed in its form", async (t) => {
  const page = await open(t, UPRIGHT);
  const lines = ["Ann holds Moran, Adler, Hudson", "Ann asks Bob skull: 1", "Bob asks Cat skull: 1"];
  await importGame(page, ["game: sherlock-13", `players: ${PLAYERS}`, "me: Ann", ...lines].join("\n"));
  await page.getByRole("group", { name: "Corrections" }).getByRole("button").first().tap();
  await page.getByText("cannot all be true").waitFor({ state: "detached" });
  await touch(page, "Log");
  await page.getByRole("button", { name: /^3 / }).tap();
  await touch(sheet(page), "Change it", "Eye", ["Asked of one", "Dan", "2"], "Save");
  await page.getByRole("button", { name: /^3 Bob asks Dan eye: 2/ }).waitFor();
});

test("one's own rules: a mistake is shown in place, and the game is offered next time", async (t) => {
  const page = await open(t, UPRIGHT);
  const rules = [
    "title: Orchard",
    "game: cards",
    "category fruit: Apple, Cherry, Fig, Lemon, Lime, Peach, Pear, Plum, Quince",
    "tag stone: Cherry, Peach, Plun",
    "question to one, any: stone",
  ].join("\n");
  await page.getByRole("link", { name: "Keep notes: Your own game" }).tap();
  await page
    .getByLabel("Open a rules file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(rules) });
  await page.getByText(/^Line 4: .*Plum/).waitFor();
  assert(await button(page, "Start").isDisabled());
  await inspect(page, "own-rules");
  await page.getByRole("textbox", { name: "The rules" }).fill(rules.replace("Plun", "Plum"));
  await touch(page, ["in your hand", "Apple"], ["in your hand", "Fig"], "Start");
  assert.equal(await turn(page, "P1 asks", "Stone", ["P3", "No"]), 3);
  await cell(page, "P3", "Plum", "no").waitFor();
  await page.getByRole("link", { name: "All games" }).tap();
  await page.reload();
  await page.getByRole("link", { name: "Play the computer: Your own game" }).tap();
  assert.equal(await page.getByRole("textbox", { name: "The rules" }).inputValue(), rules.replace("Plun", "Plum"));
  await touch(page, "Start the game", "Ask");
  await touch(sheet(page), "Stone");
  await page.getByRole("heading", { name: "Orchard" }).waitFor();
});

for (const [game, title] of [
  ["sherlock-13", "Sherlock 13"],
  ["sleuth", "Sleuth"],
  ["black-vienna", "Black Vienna"],
]) {
  test(`${title} against the computer, by the advice to its end`, async (t) => {
    const page = await open(t, UPRIGHT);
    await page.evaluate(fixSeed, 5);
    await page.getByRole("link", { name: `Play the computer: ${title}` }).tap();
    await touch(page, ["Players, you included", "3"], "Beginner", "Start the game");
    const dock = page.getByRole("region", { name: "Next move" });
    for (let turns = 0; ; turns++) {
      await button(dock, "Ask").or(button(dock, "Review")).waitFor();
      if (await button(dock, "Review").isVisible()) break;
      const replied = page.waitForResponse((reply) => reply.request().postData()?.startsWith('{"advise"'));
      await touch(page, "Advice", "Advise me on this move");
      const { action, player, tags, cards } = await (await replied).json();
      await touch(page, "Grid");
      if (turns === 2) await inspect(page, `${game}-play`);
      await touch(dock, capital(action));
      if (action === "accuse") {
        await touch(sheet(page), ...cards);
        await sheet(page)
          .getByRole("button", { name: /^Accuse / })
          .tap();
      } else {
        await touch(sheet(page), tags ? capital(tags.join(" ")) : cards.join(", "));
        if (turns === 0) await inspect(page, `${game}-play-ask`);
        await touch(sheet(page), player ?? "Everyone");
      }
      await sheetClosed(page);
    }
    await inspect(page, `${game}-play-over`);
    await page.getByRole("link", { name: "Play again" }).tap();
    await page.getByRole("heading", { name: `${title}: play the computer` }).waitFor();
  });
}
