// The form that starts a game against the computer: who sits where, and by which rules.

import { Query } from "../engine/query.js";
import { h } from "../ui/dom.js";
import { chips, details, field, finishBar, hint, input, longForm, problem, select } from "../ui/widgets.js";
import { capital } from "../ui/words.js";

/** @typedef {{ name?: string, player?: string, suspect?: string }} Chair `player` is "person", "computer" or a strategy */

/** @param {number} least @param {number} most */
const range = (least, most) => [...Array(most - least + 1).keys()].map((step) => String(least + step));

/** @param {"On" | "Off"} initial @returns {PlayOption} */
export function notepadHelp(initial) {
  return {
    label: "The notepad, which does the deducing for you",
    initial,
    choices: { On: {}, Off: { "no-notepad": [] } },
  };
}

/** @param {string} game @param {() => MatchRules} describe @param {import("../store/drafts.js").Draft} draft
 * @param {(flags: Engine.Flags, title?: string | null, seed?: number) => Promise<void>} start @returns {View} */
export function matchForm(game, describe, draft, start) {
  const seating = new Query("seating");
  const state = draft.part("match", {
    count: 4,
    people: /** @type {number | null} */ (null),
    level: "",
    deal: "",
    chairs: /** @type {Chair[]} */ (Array.from({ length: 10 }, () => ({}))),
    chosen: /** @type {Record<string, string | undefined>} */ ({}),
  });
  const choice = (/** @type {PlayOption} */ { label, initial }) => state.chosen[label] ?? initial;

  /** Each seat with nothing left unsaid. @param {MatchRules} rules */
  function seats({ seats: allowed, isMostlyPeople, suspects = [] }) {
    const count = allowed ? Math.min(Math.max(state.count, allowed.least), allowed.most) : 0;
    const people = state.people ?? (isMostlyPeople ? count - 1 : 1);
    return state.chairs.slice(0, count).map(({ name = "", player, suspect = "" }, seat) => ({
      name: name.trim(),
      player: player ?? (seat < people ? "person" : "computer"),
      suspect: suspects.includes(suspect) ? suspect : "",
    }));
  }

  /** @param {MatchRules} rules @returns {Engine.Flags} */
  function seatFlags(rules) {
    const all = seats(rules);
    const isUsual = all.every(({ name, player }, seat) => !name && player === (seat ? "computer" : "person"));
    const listed = all.map(({ name, player }, seat) =>
      player === "person" ? name || `Player ${seat + 1}` : name ? `${name}=${player}` : player,
    );
    const free = (rules.suspects ?? []).filter((card) => all.every(({ suspect }) => suspect !== card));
    const suspects = all.some(({ suspect }) => suspect)
      ? all.flatMap(({ suspect }) => suspect || (free.shift() ?? []))
      : [];
    return {
      ...(all.length > 0 && { players: isUsual ? [String(all.length)] : listed }),
      ...(suspects.length > 0 && { suspects }),
    };
  }

  /** @param {MatchRules} rules @param {string[]} strategies */
  function seatRows(rules, strategies) {
    /** @type {(value: string, label?: string) => [string, string]} */
    const option = (value, label = capital(value)) => [value, label];
    const players = [option("person", "A person"), option("computer"), ...strategies.map((name) => option(name))];
    return seats(rules).map(({ player, suspect }, seat) => {
      const [chair, label] = [state.chairs[seat], `Seat ${seat + 1}`];
      const named = { "aria-label": `${label}: name`, placeholder: label, autocapitalize: "words" };
      return h(
        "div.inline",
        null,
        input(chair.name ?? "", (name) => (chair.name = name), named),
        select(players, player, (chosen) => (chair.player = chosen), { "aria-label": `${label}: played by` }),
        rules.suspects &&
          select([option("", "Any suspect"), ...rules.suspects], suspect, (chosen) => (chair.suspect = chosen), {
            "aria-label": `${label}: suspect`,
          }),
      );
    });
  }

  /** @param {string} count */
  function setPeople(count) {
    state.people = Number(count);
    state.chairs.forEach((chair) => delete chair.player);
  }

  return () => {
    const rules = describe();
    /** @type {Engine.Flags} */
    const flags = Object.assign({}, rules.flags, ...rules.options.map((option) => option.choices[choice(option)]));
    const {
      levels = [],
      others = [],
      usual = "",
    } = (rules.isReady ? seating.ask({ game, flags, seed: 0 }) : seating).value ?? {};
    const level = levels.find(({ name }) => name === state.level) ?? levels.find(({ name }) => name === usual);
    const strategies = [...levels.map(({ name }) => name), ...others];
    const all = seats(rules);
    const computers = all.flatMap(({ name, player }, seat) => (player === "person" ? [] : name || `Seat ${seat + 1}`));
    const table = rules.table?.(computers);
    const misnamed = all.find(
      ({ name }) => /[,=]/.test(name) || ["computer", ...strategies].includes(name.toLowerCase()),
    );
    const isSeeded = /^\d{1,15}$/.test(state.deal.trim());
    const trouble =
      (misnamed &&
        `${misnamed.name} cannot be a name here: leave out commas, equals signs and the computer's levels.`) ||
      (state.deal.trim() && !isSeeded && "A deal's number has only digits, and at most 15.") ||
      (seating.state === "failed" && seating.message);
    function finish() {
      rules.onStart?.();
      const whole = { ...flags, ...table?.flags, ...seatFlags(rules), ...(level && { level: [level.name] }) };
      return start(whole, rules.title, isSeeded ? Number(state.deal) : undefined);
    }
    /** @param {PlayOption} option */
    const question = (option) =>
      chips(
        option.label,
        Object.keys(option.choices),
        choice(option),
        (chosen) => (state.chosen[option.label] = chosen),
      );
    return longForm(
      h("div.stack", null, rules.view),
      rules.seats && [
        chips(
          "Players, you included",
          range(rules.seats.least, rules.seats.most),
          String(all.length),
          (count) => (state.count = Number(count)),
        ),
        chips("Of whom people", range(1, all.length), String(all.length - computers.length), setPeople),
        details("Names, and who sits where", seatRows(rules, strategies)),
      ],
      h(
        "div.stack",
        null,
        levels.length > 0 && [
          chips(
            "The computer's level",
            levels.map(({ name }) => capital(name)),
            level && capital(level.name),
            (name) => (state.level = name.toLowerCase()),
          ),
          level && hint(`It ${level.about}.`),
        ],
      ),
      h("div.stack", null, rules.options.map(question)),
      h("div.stack", null, table?.view),
      details(
        "Repeat a deal",
        field(
          "The same number gives the same deal",
          input(state.deal, (typed) => (state.deal = typed), { inputmode: "numeric" }),
        ),
      ),
      problem(trouble || null),
      finishBar(
        table?.missing,
        "Start the game",
        finish,
        rules.isReady && !!seating.fresh && !trouble && !table?.missing,
      ),
    );
  };
}
