// Entering a suggestion and its replies. An ordinary one saves itself on its last tap.

import { Query } from "../engine/query.js";
import { h } from "../ui/dom.js";
import { actions, button, chip, chipRows, chips, field, group, hint, primary, reveal, select } from "../ui/widgets.js";
import { count } from "../ui/words.js";
import { anyCards, likeTheEnvelope, notWith } from "./cards.js";
import { after, holders } from "./seating.js";

/** @typedef {import("./entry.js").Start} Start */

/** @param {Start} start @returns {import("./entry.js").Form} */
export function turnForm({ pad, scene, old: changed }) {
  const old = changed?.type === "suggest" ? changed : null;
  const players = holders(scene, "player");
  const others = () => after(players, asker);
  const advice = new Query("advise");
  /** @type {string} */
  let asker = old?.player ?? scene.next_asker ?? players[0];
  /** @type {string[]} */
  let cards = old?.cards ?? [];
  /** Null until chosen. A card is null where it was not seen, and undefined until that is said.
   * @type {{ player: string, card?: string | null }[] | null} */
  let shown = old ? old.shown.map((reply) => ({ card: null, ...reply })) : null;
  /** Null leaves the passes to the seating. @type {string[] | null} */
  let passed = old?.passed ?? null;
  if (!old && scene.everyone_answers) [shown, passed] = [[], others()];
  let isOneByOne = passed !== null || (shown?.length ?? 0) > 1;

  const canSee = (/** @type {string} */ shower) => scene.me === null || [asker, shower].includes(scene.me);

  /** @returns {Engine.RecordEntry | null} */
  function event() {
    if (cards.length !== scene.asks || !shown) return null;
    if (!isOneByOne && shown.some(({ player, card }) => card === undefined && canSee(player))) return null;
    const replies = shown.map(({ player, card }) => ({ player, card: card ?? undefined }));
    return { type: "suggest", player: asker, cards, passed: passed ?? undefined, shown: replies };
  }

  /** @param {string} player */
  function setAsker(player) {
    asker = player;
    [shown, passed] = isOneByOne ? [[], scene.everyone_answers ? others() : []] : [null, null];
  }

  /** @param {string[]} chosen */
  function setCards(chosen) {
    cards = chosen;
    shown =
      shown && shown.map(({ player, card }) => ({ player, card: card && !cards.includes(card) ? undefined : card }));
  }

  function showingAdvice() {
    const { fresh } = advice.ask({ record: pad.record, request: { cards: { on: "show", asker, cards } } });
    return fresh && "card" in fresh && fresh.card
      ? hint(h("strong", null, `Best to show: ${fresh.card}. `), fresh.reason)
      : null;
  }

  /** @param {(change: () => unknown) => () => unknown} then */
  function ordinaryReply(then) {
    const [reply] = shown ?? [];
    const shower = (/** @type {string} */ player) =>
      chip(
        player,
        reply?.player === player,
        then(() => (shown = [{ player }])),
      );
    const nobody = chip(
      "Nobody",
      shown?.length === 0,
      then(() => (shown = [])),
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
    const reply = shown?.find((one) => one.player === player);
    const current = reply ? `showed ${reply.card ?? ""}` : passed?.includes(player) ? "passed" : "missed";
    /** @type {[string, string][]} */
    const options = [
      ["passed", "Passed"],
      ["showed ", "Showed a card"],
      ["missed", "Not asked, or I missed it"],
    ];
    options.splice(
      2,
      0,
      ...cards.map((card) => /** @type {[string, string]} */ ([`showed ${card}`, `Showed ${card}`])),
    );
    /** @param {string} value */
    const set = (value) => {
      const showed = value.startsWith("showed ") ? [{ player, card: value.slice("showed ".length) || null }] : [];
      shown = [...(shown ?? []).filter((one) => one.player !== player), ...showed];
      passed = others().filter((other) => (other === player ? value === "passed" : passed?.includes(other)));
    };
    return field(player, select(options, current, set));
  }

  function goOneByOne() {
    const showers = (shown ??= []).map(({ player }) => player);
    const first = scene.everyone_answers ? -1 : others().findIndex((player) => showers.includes(player));
    passed ??= others().filter((player, seat) => !showers.includes(player) && (first < 0 || seat < first));
    isOneByOne = true;
  }
  if (isOneByOne || scene.everyone_answers) goOneByOne();

  return (save) => {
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
      scene.any_cards
        ? hint(`A suggestion names any ${count(scene.asks, "card")}.`)
        : scene.asks < scene.categories.length && hint(`A suggestion names ${scene.asks} of these categories.`),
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
        !isAutomatic && primary("Save", finish, { disabled: !event() }),
      ),
    ];
  };
}
