// Which rules a new game has: a built-in game's, an edition's, or the user's own.

import { ask } from "../engine/ask.js";
import { Query } from "../engine/query.js";
import { keepDeck, ownDecks } from "../store/decks.js";
import { bytesOf, chosenFile } from "../store/files.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/overlay.js";
import { actions, button, field, hint, input, problem, select, textArea } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

const SAMPLE_DECK =
  "suspect: Cook, Gardener, Heir, Vicar\nweapon: Axe, Poison, Scarf, Vase\nroom: Attic, Cellar, Den, Shed";
const SAMPLE_RULES = `title: Zoo
game: cards
category animal: Ant, Bat, Bee, Cod, Eel, Elk, Fox, Hen, Owl, Pike, Wasp, Wren, Yak
hidden animal: 1
tag flying: Bat, Bee, Hen, Owl, Wasp, Wren
tag furry: Bat, Elk, Fox, Yak
tag hunting: Bat, Eel, Fox, Owl, Pike, Wasp
question to all, any: flying, furry, hunting
question to one, count: any 3 cards
`;

/** The keys of a setup that are about the table, and not the deck. */
const TABLE_KEYS = ["players", "piles", "face_up", "me", "answers", "asks"];

export class DeckChoice {
  #game;
  #files;
  #reading = new Query("rules");
  /** @type {Engine.Rules | null} */
  #lastRead = null;
  /** The deck of a game under way, unless it is just a built-in file. @type {Setup["keys"] | null} */
  #present;
  /** `chosen` is the value of the list of choices. `own` is null unless the deck is being written. */
  #state;

  /** @param {string} game @param {Engine.RulesFile[]} all @param {import("../store/drafts.js").Draft} draft
   * @param {{ edition?: string, setup?: Setup["keys"] }} start */
  constructor(game, all, draft, { edition, setup }) {
    this.#game = game;
    this.#files = all.filter((file) => file.game === game);
    const deck = Object.entries(setup ?? {}).filter(([key]) => !TABLE_KEYS.includes(key));
    this.#present = deck.some(([key]) => key !== "game" && key !== "edition") ? Object.fromEntries(deck) : null;
    const file = this.#files.find((file) => file.edition === (setup?.edition ?? edition)) ?? this.#files.at(0);
    const last = ownDecks(game).at(0);
    const chosen = this.#present ? "present" : file ? `file ${file.edition}` : last ? `own ${last.name}` : "new";
    this.#state = draft.part("deck", this.#choice(chosen));
  }

  /** A game with editions takes a plain deck. One with no file at all takes whole rules. */
  get #isWholeRules() {
    return this.#files.length === 0;
  }

  get #edition() {
    return this.#files.find(({ edition }) => this.#state.chosen === `file ${edition}`)?.edition ?? undefined;
  }

  /** The last rules that could be read stay while new ones are on their way, or have a mistake. */
  get rules() {
    const [game, { own, chosen }] = [this.#game, this.#state];
    const listed = chosen === "present" ? this.#present : { game, edition: this.#edition };
    const keys = own ? { game, categories: readDeck(own.text) } : listed;
    const { value } = this.#reading.ask({ text: own && this.#isWholeRules ? own.text : JSON.stringify(keys) });
    return (this.#lastRead = value ?? this.#lastRead);
  }

  get isReady() {
    return !!this.rules && !!this.#reading.fresh;
  }

  /** The name of an own game, for the list of games. */
  get title() {
    return this.#isWholeRules ? this.#name : null;
  }

  get #name() {
    return this.#state.own?.name.trim() || this.#reading.value?.title?.split(":")[0] || "My deck";
  }

  /** @returns {Engine.Flags} */
  get flags() {
    const [own, edition] = [this.#state.own, this.#edition];
    if (!own) return edition ? { edition: [edition] } : {};
    if (this.#isWholeRules) return { rules: [own.text] };
    return { category: Object.entries(readDeck(own.text)).map(([name, cards]) => `${name}: ${cards.join(", ")}`) };
  }

  /** Offers an own deck next time. */
  remember() {
    if (!this.#state.own || keepDeck(this.#game, this.#name, this.#state.own.text)) return;
    toast("This browser does not let the page keep your deck for next time.");
  }

  /** @param {string} chosen */
  #choice(chosen) {
    const blank = { name: "", text: this.#isWholeRules ? SAMPLE_RULES : SAMPLE_DECK };
    const saved = ownDecks(this.#game).find(({ name }) => chosen === `own ${name}`);
    return { chosen, own: saved ?? (chosen === "new" ? blank : null) };
  }

  #forget() {
    keepDeck(this.#game, this.#state.chosen.slice("own ".length), null);
    this.#state.chosen = "new";
  }

  /** @param {Event} event */
  async #open(event) {
    const file = chosenFile(event);
    if (!file) return;
    const { text } = await ask("decode", { bytes: await bytesOf(file) });
    Object.assign(this.#state, { chosen: "new", own: { name: "", text } });
  }

  /** Each mistake, with the line that it is in. @param {string} text */
  #mistakes(text) {
    const { state, message, problems } = this.#reading;
    if (state !== "failed") return null;
    if (!this.#isWholeRules || problems.length === 0) return problem(message);
    return problems.map(({ line, message }) => [
      problem(`${line ? `Line ${line}: ` : ""}${sentence(message)}`),
      line && h("p.quoted.clipped", null, text.split("\n")[line - 1]),
    ]);
  }

  /** @param {import("../store/decks.js").OwnDeck} own */
  #editor(own) {
    const isWhole = this.#isWholeRules;
    const opener = h("input.unseen", { type: "file", onchange: (/** @type {Event} */ event) => this.#open(event) });
    return [
      field(
        isWhole ? "The rules" : "A category on each line",
        textArea(own.text, (text) => (own.text = text), isWhole ? { rows: 9, class: "rules", wrap: "off" } : {}),
      ),
      h("div.stack", null, this.#mistakes(own.text)),
      field(
        "Keep it for next time as",
        input(own.name, (name) => (own.name = name), { placeholder: this.#name }),
      ),
      actions(
        isWhole && h("label.button", null, icon("upload"), "Open a rules file", opener),
        this.#state.chosen !== "new" && button("Forget it", () => this.#forget(), { class: "danger" }),
      ),
    ];
  }

  view() {
    const { rules } = this;
    if (this.#files.length === 1 && !this.#files[0].edition) return [hint(rules?.title), this.#reading.status()];
    /** @type {(value: string, label: string) => [string, string]} */
    const option = (value, label) => [value, label];
    const options = [
      ...(this.#present ? [option("present", "As it is")] : []),
      ...this.#files.map(({ edition, title }) => option(`file ${edition}`, title)),
      ...ownDecks(this.#game).map(({ name }) => option(`own ${name}`, name)),
      option("new", this.#isWholeRules ? "New rules" : "My own deck"),
    ];
    return h(
      "div.stack",
      null,
      options.length > 1 &&
        field(
          this.#isWholeRules ? "Game" : "Edition",
          select(options, this.#state.chosen, (chosen) => Object.assign(this.#state, this.#choice(chosen))),
        ),
      this.#state.own ? this.#editor(this.#state.own) : this.#reading.status(),
    );
  }
}

/** Lines of `name: card, card`. A name that comes again goes on with its category. @param {string} text */
function readDeck(text) {
  /** @type {Map<string, string[]>} */
  const categories = new Map();
  for (const line of text.split("\n").filter((line) => line.trim())) {
    const [name, ...rest] = line.split(":");
    const cards = rest
      .join(":")
      .split(",")
      .map((card) => card.trim())
      .filter(Boolean);
    categories.set(name.trim(), [...(categories.get(name.trim()) ?? []), ...cards]);
  }
  return Object.fromEntries(categories);
}
