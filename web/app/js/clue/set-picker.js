// Picking the cards that a question or a count is about: by their tags, or one by one.

import { h } from "../ui/dom.js";
import { button, chip, chipRows, group } from "../ui/widgets.js";
import { capital, toggled } from "../ui/words.js";
import { allCards, anyCards, notWith } from "./cards.js";
import { common, layOut } from "./layout.js";
import { tagLabel } from "./tags.js";

/** @typedef {{ tags?: string[] | null, cards?: string[] | null }} CardSet */

/** @param {string[]} some @param {string[]} all */
const within = (some, all) => some.every((one) => all.includes(one));
/** @param {string[]} some @param {string[]} others */
export const same = (some, others) => some.length === others.length && within(some, others);

/** @param {CardSet} set */
export const setName = ({ tags, cards }) => (tags?.length ? capital(tags.join(" ")) : (cards ?? []).join(", "));

export class SetPicker {
  #deck;
  #questions;
  #isByTags;

  /** @param {Deck} deck @param {Engine.ClueQuestion[] | null} questions null allows any set @param {CardSet} [old] */
  constructor(deck, questions, old) {
    this.#deck = deck;
    this.#questions = questions;
    this.tags = old?.tags ?? [];
    this.listed = this.tags.length ? [] : (old?.cards ?? []);
    this.#isByTags = this.listed.length === 0 && this.#tagNames().length > 0;
  }

  /** As an event or a move gives it. @returns {{ tags?: string[], cards?: string[] }} */
  get set() {
    return this.tags.length ? { tags: this.tags } : { cards: this.listed };
  }

  get cards() {
    return this.tags.length ? this.#carrying(this.tags) : this.listed;
  }

  /** The questions that can be put about what has been picked. */
  get fitting() {
    return (this.#questions ?? []).filter(({ tags, cards, pick }) => {
      if (tags.length) return same(tags, this.tags);
      return pick ? this.listed.length === pick : same(cards, this.listed);
    });
  }

  /** @param {string[]} tags */
  #carrying(tags) {
    const sets = [...this.#deck.categories, ...this.#deck.tags].filter(({ name }) => tags.includes(name));
    return sets.reduce((cards, tag) => common(cards, tag.cards), allCards(this.#deck));
  }

  #tagNames() {
    const { categories, tags } = this.#deck;
    const asked = this.#questions?.flatMap(({ tags }) => tags);
    const names = [...(asked || categories.length > 1 ? categories : []), ...tags].map(({ name }) => name);
    return asked ? common(names, asked) : names;
  }

  /** A tag joins those picked before it, as far as they make a question together. @param {string} tag */
  #pickTag(tag) {
    const isPossible = (/** @type {string[]} */ tags) =>
      this.#questions?.some((question) => within(tags, question.tags)) ?? this.#carrying(tags).length > 0;
    const joined = this.tags.reduceRight((kept, old) => (isPossible([old, ...kept]) ? [old, ...kept] : kept), [tag]);
    this.tags = common(this.#tagNames(), this.tags.includes(tag) ? toggled(this.tags, tag) : joined);
    this.listed = [];
  }

  /** A row for each kind of tag. @param {() => unknown} changed */
  #tagRows(changed) {
    const [deck, names] = [this.#deck, this.#tagNames()];
    const kinds = deck.categories.flatMap((category) => {
      const { matrix, kinds } = layOut(deck, category);
      return matrix ? kinds : [];
    });
    const kindOf = (/** @type {string} */ name) => kinds.findIndex((kind) => kind.some((tag) => tag.name === name));
    const rows = [...new Set(names.map(kindOf))].map((kind) => names.filter((name) => kindOf(name) === kind));
    const one = (/** @type {string} */ name) =>
      chip(tagLabel(deck, name), this.tags.includes(name), () => (this.#pickTag(name), changed()));
    return group(
      "About which cards?",
      h(
        "div.rows",
        null,
        rows.map((row) => chipRows(row, row.map(one))),
      ),
    );
  }

  /** @param {() => unknown} [changed] @param {Engine.Solved | null} [solution] */
  view(changed = () => {}, solution = null) {
    const most = this.#questions ? Math.max(0, ...this.#questions.map(({ pick }) => pick ?? 0)) : Infinity;
    /** @param {string[]} cards */
    const list = (cards) => {
      [this.tags, this.listed] = [[], cards];
      return changed();
    };
    const swap = () => {
      this.#isByTags = !this.#isByTags;
      return list([]);
    };
    return h(
      "div.stack",
      null,
      this.#isByTags ? this.#tagRows(changed) : anyCards(this.#deck, this.listed, list, most, notWith(solution)),
      most > 0 &&
        this.#tagNames().length > 0 &&
        button(this.#isByTags ? "Pick cards one by one" : "Pick a kind of card", swap, { class: "link" }),
    );
  }
}
