// Entering a question of the rules and its replies. A new one saves itself on its last tap.

import { h } from "../ui/dom.js";
import { actions, button, chip, chipRows, chips, group, primary, reveal } from "../ui/widgets.js";
import { toggled } from "../ui/words.js";
import { after, holders, mostHeld, numberChips } from "./seating.js";
import { SetPicker, same } from "./set-picker.js";

/** @typedef {Pick<Engine.ClueQuestion, "to" | "reply">} Way */
/** @typedef {Extract<Engine.ClueEvent, { type: "ask" }>["replies"][number]} Reply */

/** Up to this many cards, each hand that can be shown has a button of its own. */
const MOST_CARDS_IN_ONE_TAP = 4;

/** @param {import("./entry.js").Start} start @returns {import("./entry.js").Form} */
export function askForm({ pad, scene, draft, old: changed }) {
  const old = changed?.type === "ask" ? changed : undefined;
  const players = holders(scene, "player");
  const turn = draft.part("ask", {
    asker: old?.player ?? scene.next_asker ?? players[0],
    replies: old?.replies ?? [],
    set: /** @type {import("./set-picker.js").CardSet | undefined} */ (old),
    /** Of a question that the rules do not list, the way of answering has to be said. */
    unlisted: /** @type {Way["reply"] | null} */ (null),
  });
  let picker = new SetPicker(scene, turn.unlisted ? null : scene.questions, turn.set);
  const isOutside = scene.questions.length === 0 || (old && !picker.fitting.some(isAnswered));
  if (isOutside && !turn.unlisted) leaveTheRules();

  /** @param {Way} way */
  function isAnswered({ to, reply }) {
    const fits = (/** @type {Reply} */ given) => kindOf(given) === reply || (reply === "cards" && "count" in given);
    return turn.replies.every(fits) && turn.replies.length === (to === "one" ? 1 : players.length - 1);
  }

  function leaveTheRules() {
    picker = new SetPicker(scene, null, picker.set);
    turn.unlisted = turn.replies.length ? kindOf(turn.replies[0]) : "count";
  }

  /** Only the asker is shown the cards: the rest of the table hears how many. @returns {Way[]} */
  function ways() {
    if (turn.unlisted) return picker.cards.length ? [{ to: "all", reply: turn.unlisted }] : [];
    const isSeen = turn.asker === scene.me || turn.replies.some((reply) => reply.cards);
    const all = picker.fitting.map(({ to, reply }) => ({ to, reply: reply === "cards" && !isSeen ? "count" : reply }));
    return all.filter((way, index) => index === all.findIndex(({ to, reply }) => to === way.to && reply === way.reply));
  }

  const forget = () => (turn.replies = []);

  /** The others' replies stay. @param {string} asker */
  function setAsker(asker) {
    [turn.asker, turn.replies] = [asker, turn.replies.filter(({ player }) => player !== asker)];
  }

  return (save) => {
    turn.set = picker.set;
    const others = after(players, turn.asker);
    const finish = () => {
      const inTurn = others.flatMap((player) => turn.replies.filter((reply) => reply.player === player));
      return save({ type: "ask", player: turn.asker, ...picker.set, replies: inTurn });
    };
    const isAutomatic = !old && !turn.unlisted;

    /** @param {Way} way @param {Reply[]} given */
    function hear(way, given, isWhole = true) {
      const isKept = (/** @type {Reply} */ reply) =>
        way.to === "all" &&
        (turn.unlisted || kindOf(reply) === way.reply) &&
        given.every(({ player }) => player !== reply.player);
      turn.replies = [...turn.replies.filter(isKept), ...given];
      return isAutomatic && isWhole && isAnswered(way) && finish();
    }
    const replyOf = (/** @type {string} */ player) => turn.replies.find((reply) => reply.player === player);

    /** @param {Way} way @param {string} player */
    function yesOrNo(way, player) {
      const one = (/** @type {boolean} */ any) =>
        chip(any ? "Yes" : "No", replyOf(player)?.any === any, () => hear(way, [{ player, any }]));
      return h("div.chips", null, [true, false].map(one));
    }

    /** @param {Way} way @param {string} player */
    function howMany(way, player) {
      const most = Math.min(picker.cards.length, mostHeld(scene, player));
      return numberChips(most, replyOf(player)?.count, (count) => hear(way, [{ player, count }]));
    }

    /** @param {Way} way @param {string} player */
    function whichCards(way, player) {
      const [all, shown] = [picker.cards, replyOf(player)?.cards];
      const short = shortNames(all);
      if (all.length > MOST_CARDS_IN_ONE_TAP) {
        const toggle = (/** @type {string} */ card) =>
          hear(way, [{ player, cards: toggled(shown ?? [], card) }], false);
        const each = all.map((card) => chip(short(card), !!shown?.includes(card), () => toggle(card)));
        const none = chip("None", shown?.length === 0, () => hear(way, [{ player, cards: [] }]));
        return chipRows(all.map(short), [each, none]);
      }
      const one = (/** @type {string[]} */ cards) =>
        chip(cards.map(short).join(" + ") || "None", !!shown && same(shown, cards), () =>
          hear(way, [{ player, cards }]),
        );
      return h("div.chips", { vars: { columns: all.length > 3 ? 4 : 2 } }, subsets(all).map(one));
    }

    /** @param {Way} way */
    function answers(way) {
      const { to, reply } = way;
      if (reply === "cards" && to === "one") {
        const asked = turn.replies[0]?.player;
        return h(
          "div.stack",
          { key: picker.cards.join(), mounted: reveal },
          chips("Who was asked?", others, asked, (player) => (turn.replies = [{ player }])),
          asked && h("div", { mounted: reveal }, group("Which cards were shown?", whichCards(way, asked))),
        );
      }
      const choices = { any: yesOrNo, count: howMany, cards: whichCards }[reply];
      const row = (/** @type {string} */ player) =>
        h("div.reply", { role: "group", "aria-label": player }, h("b.clipped", null, player), choices(way, player));
      const silent = others.filter((player) => !replyOf(player)).map((player) => ({ player, any: false }));
      const what = { any: "who has any?", count: "how many?", cards: "which cards?" }[reply];
      return h(
        "div",
        { key: picker.cards.join(), mounted: reveal },
        group(
          `${turn.unlisted ? "Replies" : to === "all" ? "Asked of everyone" : "Asked of one player"}: ${what}`,
          h("div.rows", null, others.map(row)),
          to === "all" &&
            reply === "any" &&
            others.length > 3 &&
            actions(button("The rest have none", () => hear(way, silent))),
        ),
      );
    }

    const labels = { count: "A number", any: "Yes or no", cards: "The cards" };
    const kinds = /** @type {Way["reply"][]} */ (Object.keys(labels));
    const kind = (/** @type {Way["reply"]} */ one) =>
      chip(labels[one], turn.unlisted === one, () => (turn.unlisted = one));
    const isSayable = turn.replies.length > 0 && turn.replies.every((reply) => Object.keys(reply).length > 1);
    return [
      chips("Who asks?", players, turn.asker, setAsker),
      picker.view(forget, pad.solve().solution),
      turn.unlisted && group("The reply is", chipRows(Object.values(labels), kinds.map(kind))),
      h("div.stack", null, ways().map(answers)),
      actions(
        !turn.unlisted && button("A question that is not in the rules", leaveTheRules, { class: "link" }),
        (!isAutomatic || isSayable) && primary("Save", finish, { disabled: !isSayable }),
      ),
    ];
  };
}

/** @param {Reply} reply @returns {Way["reply"]} */
const kindOf = (reply) => (reply.cards ? "cards" : "any" in reply ? "any" : "count");

/** The smallest first. @param {string[]} cards */
function subsets(cards) {
  const grow = (/** @type {string[][]} */ sets, /** @type {string} */ card) => [
    ...sets,
    ...sets.map((set) => [...set, card]),
  ];
  return cards.reduce(grow, [[]]).sort((one, other) => one.length - other.length);
}

/** Names cards without the words that all of them have. @param {string[]} cards */
function shortNames(cards) {
  const isShared = (/** @type {string} */ word) => cards.every((card) => card.split(" ").includes(word));
  return (/** @type {string} */ card) =>
    card
      .split(" ")
      .filter((word) => !isShared(word))
      .join(" ") || card;
}
