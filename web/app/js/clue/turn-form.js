// Entering a suggestion and its replies. An ordinary one saves itself on its last tap.

import { Query } from "../engine/query.js";
import { h } from "../ui/dom.js";
import {
  actions,
  button,
  chip,
  chipRows,
  chips,
  field,
  group,
  hint,
  primary,
  problem,
  reveal,
  select,
} from "../ui/widgets.js";
import { count } from "../ui/words.js";
import { anyCards, likeTheEnvelope, notWith } from "./cards.js";
import { after, holders } from "./seating.js";

/** @typedef {import("./entry.js").Start} Start */

/**
 * @typedef {object} Turn
 * @property {string} asker
 * @property {string[]} cards
 * @property {{ player: string, card?: string | null }[] | null} shown null until chosen. A card is null where it was
 *   not seen, and undefined until that is said
 * @property {string[] | null} passed null leaves the passes to the seating, and otherwise each reply is set by itself
 */

/** @param {Start} start @returns {import("./entry.js").Form} */
export function turnForm({ pad, scene, draft, old: changed }) {
  const old = changed?.type === "suggest" ? changed : null;
  const players = holders(scene, "player");
  const advice = new Query("advise");
  /** @type {Turn} */
  const fresh = {
    asker: old?.player ?? scene.next_asker ?? players[0],
    cards: old?.cards ?? [],
    shown: old ? old.shown.map((reply) => ({ card: null, ...reply })) : null,
    passed: old?.passed ?? null,
  };
  const turn = draft.part("suggest", fresh);
  const others = () => after(players, turn.asker);
  const canSee = (/** @type {string} */ shower) => scene.me === null || [turn.asker, shower].includes(scene.me);

  /** Only passes that the record or the rules already vouch for are filled in. */
  function goOneByOne() {
    const showers = (turn.shown ??= []).map(({ player }) => player);
    const first = scene.everyone_answers ? -1 : others().findIndex((player) => showers.includes(player));
    const implied = others().filter((player, seat) => !showers.includes(player) && (first < 0 || seat < first));
    turn.passed ??= old || scene.everyone_answers ? implied : [];
  }
  if (scene.everyone_answers || (turn.shown?.length ?? 0) > 1) goOneByOne();

  /** @returns {Engine.RecordEntry | null} */
  function event() {
    const { asker, cards, shown, passed } = turn;
    if (cards.length !== scene.asks || !shown) return null;
    if (!passed && shown.some(({ player, card }) => card === undefined && canSee(player))) return null;
    const replies = shown.map(({ player, card }) => ({ player, card: card ?? undefined }));
    return { type: "suggest", player: asker, cards, passed: passed ?? undefined, shown: replies };
  }

  /** The others' replies stay. Nothing is known of the reply of the one who was taken for the asker. @param {string} asker */
  function setAsker(asker) {
    const { shown, passed } = turn;
    const isPreset = !old && scene.everyone_answers && passed?.length === players.length - 1;
    const kept = shown?.filter(({ player }) => player !== asker) ?? null;
    turn.asker = asker;
    turn.shown = !passed && kept?.length !== shown?.length ? null : kept;
    turn.passed = passed && others().filter((player) => isPreset || passed.includes(player));
  }

  /** @param {string[]} cards */
  function setCards(cards) {
    turn.cards = cards;
    for (const reply of turn.shown ?? []) if (reply.card && !cards.includes(reply.card)) delete reply.card;
  }

  function cardCount() {
    const extra = turn.cards.length - scene.asks;
    if (extra > 0)
      return problem(
        `A suggestion names ${count(scene.asks, "card")}. Drop ${extra} by tapping ${extra === 1 ? "it" : "them"} again.`,
      );
    if (scene.any_cards) return hint(`A suggestion names any ${count(scene.asks, "card")}.`);
    return scene.asks < scene.categories.length && hint(`A suggestion names ${scene.asks} of these categories.`);
  }

  function showingAdvice() {
    const { asker, cards } = turn;
    const { fresh } = advice.ask({ record: pad.record, request: { cards: { on: "show", asker, cards } } });
    return fresh && "card" in fresh && fresh.card
      ? hint(h("strong", null, `Best to show: ${fresh.card}. `), fresh.reason)
      : null;
  }

  /** @param {(change: () => unknown) => () => unknown} then */
  function ordinaryReply(then) {
    const { cards, shown } = turn;
    const [reply] = shown ?? [];
    const shower = (/** @type {string} */ player) =>
      chip(
        player,
        reply?.player === player,
        then(() => (turn.shown = [{ player }])),
      );
    const nobody = chip(
      "Nobody",
      shown?.length === 0,
      then(() => (turn.shown = [])),
    );
    /** @param {string | null} card */
    const seen = (card) =>
      chip(
        card ?? "Not seen",
        reply.card === card,
        then(() => (reply.card = card)),
      );
    const isAsked = reply && (canSee(reply.player) || reply.card) && cards.length === scene.asks;
    return [
      group("Who showed a card?", chipRows([...others(), "Nobody"], [others().map(shower), nobody])),
      isAsked &&
        h(
          "div",
          { mounted: reveal },
          group("Which card?", chipRows([...cards, "Not seen"], [...cards, null].map(seen))),
        ),
    ];
  }

  /** @param {string} player */
  function replyOf(player) {
    const { cards, shown, passed } = turn;
    const reply = shown?.find((one) => one.player === player);
    const current = reply ? `showed ${reply.card ?? ""}` : passed?.includes(player) ? "passed" : "missed";
    /** @type {[string, string][]} */
    const options = [
      ["missed", "Not asked, or I missed it"],
      ["passed", "Passed"],
      ["showed ", "Showed a card"],
      ...cards.map((card) => /** @type {[string, string]} */ ([`showed ${card}`, `Showed ${card}`])),
    ];
    /** @param {string} value */
    const set = (value) => {
      const showed = value.startsWith("showed ") ? [{ player, card: value.slice("showed ".length) || null }] : [];
      turn.shown = [...(shown ?? []).filter((one) => one.player !== player), ...showed];
      turn.passed = others().filter((other) => (other === player ? value === "passed" : passed?.includes(other)));
    };
    return field(player, select(options, current, set));
  }

  return (save) => {
    const { asker, cards, shown } = turn;
    const isOneByOne = turn.passed !== null;
    const isAutomatic = !old && !isOneByOne;
    const finish = () => {
      const complete = event();
      return complete && save(complete);
    };
    const then = (/** @type {() => unknown} */ change) => () => {
      change();
      return isAutomatic && finish();
    };
    const pick = (/** @type {string[]} */ chosen) => then(() => setCards(chosen))();
    const { solution } = pad.solve();
    const iMayShow = isOneByOne ? asker !== scene.me : shown?.[0]?.player === scene.me;
    return [
      chips("Who asks?", players, asker, setAsker),
      scene.any_cards
        ? anyCards(scene, cards, pick, scene.asks, notWith(solution))
        : likeTheEnvelope(scene, cards, pick, solution),
      h("div", { key: cards.length > scene.asks, mounted: cards.length > scene.asks && reveal }, cardCount()),
      h(
        "div.stack",
        null,
        isOneByOne ? group("Replies", h("div.columns", null, others().map(replyOf))) : ordinaryReply(then),
      ),
      h(
        "div",
        { key: advice.fresh, mounted: advice.fresh && reveal },
        !old && scene.me && iMayShow && cards.length === scene.asks && showingAdvice(),
      ),
      actions(
        !isOneByOne && button("Somebody was skipped, or I missed a reply", goOneByOne, { class: "link" }),
        (!isAutomatic || event()) && primary("Save", finish, { disabled: !event() }),
      ),
    ];
  };
}
