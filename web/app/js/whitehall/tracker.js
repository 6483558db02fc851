// Tracking a human Jack.

import { adviceText } from "../panels/advice.js";
import { openWhy } from "../panels/why.js";
import { Draft } from "../store/drafts.js";
import { h } from "../ui/dom.js";
import { actions, button, group, notice, primary } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { StreetMap, advisedSpots } from "./map.js";
import { investigatorChip, track } from "./track.js";

/** @typedef {import("../session/notepad.js").Notepad} Notepad */

/** @type {Engine.By[]} */
const WAYS = ["street", "coach", "alley", "boat", "special"];

/** @type {GameUi["notepad"]} */
export function whitehallTracker(pad) {
  /** @type {StreetMap | undefined} */
  let map;
  const moveSoFar = investigatorsMove(pad);

  return (given, solution) => {
    const scene = /** @type {Engine.WhitehallScene} */ (given);
    const { investigators, ending } = scene;
    const [isPlaced, hasStarted] = [investigators[0].at !== null, scene.discoveries.length > 0];
    const move = moveSoFar();
    const isTheirs = !isPlaced || pad.outline.value?.entries.at(-1)?.event.type === "jack";
    const isNow = pad.asOf === null;
    const chosen = isNow && !ending ? (move.chosen ?? (isTheirs ? 0 : null)) : null;
    const posts = () => investigators.map(({ at }, index) => (isNow && move.to[index]) || at);
    /** @returns {Engine.RecordEntry} */
    const event = () => ({ type: "investigators", at: posts().map((post) => post ?? "") });
    const commit = () => pad.enter(event());
    pad.unfinished = isPlaced && isNow && move.to.some(Boolean) ? event() : null;

    /** @param {string} crossing */
    function moveChosen(crossing) {
      move.to[chosen ?? 0] = crossing;
      const next = investigators.findIndex((_, index) => !move.to[index]);
      if (next < 0) return commit();
      move.chosen = next;
    }

    /** @param {Engine.By} by */
    const jackMoves = (by) =>
      (by === "street" ? primary : button)(capital(by), () => pad.enter({ type: "jack", by }), {
        "aria-label": by === "special" ? "Jack made a special move: an alley or a boat" : `Jack moved by ${by}`,
      });

    const reach =
      chosen === null
        ? []
        : investigators[chosen].reach.filter((id) => !move.to.some((to, index) => to === id && index !== chosen));
    map ??= new StreetMap(scene.board);
    const lit = chosen === null && scene.moves.length && !ending ? investigators.flatMap(({ beside }) => beside) : [];
    const inPlay = chosen === null && lit.length === 0 ? scene.discoveries.slice(-1) : [...reach, ...lit];
    const pawns = investigators.map(({ name, at }, index) => ({
      name,
      at: posts()[index],
      isChosen: index === chosen,
      onTap: () => (index === chosen && at && !move.to[index] ? moveChosen(at) : (move.chosen = index)),
    }));
    const advice = pad.givenAdvice;
    const advisedPosts = advice && "action" in advice && advice.action === "move" && advice.to;
    let prompt = hasStarted
      ? "Tap a location for a search, arrest or discovery. Jack moved by:"
      : "Tap the location where Jack starts.";
    if (chosen !== null) prompt = `Tap a lit crossing for ${investigators[chosen].name}.`;

    return {
      lead: track(scene, !!ending),
      map: map.view({
        hunt: scene,
        solution: hasStarted ? solution : null,
        pawns,
        crossings: reach.map((id) => ({ id, onTap: () => moveChosen(id) })),
        lit,
        advised: advisedSpots(advice),
        inPlay: isNow ? inPlay : [],
        soon: chosen === null ? [] : investigators.flatMap(({ reach }) => reach),
        onLocation: (location) => openLocation(pad, location, hasStarted),
      }),
      board: null,
      dock: ending
        ? notice("good", h("p", null, h("strong", null, "The game is over. "), ending))
        : [
            h("p.prompt", null, prompt),
            chosen === null
              ? hasStarted && h("div.actions.tight", null, WAYS.map(jackMoves))
              : h(
                  "div.actions.tight",
                  null,
                  investigators.map(({ name }, index) =>
                    investigatorChip(name, index === chosen, !!move.to[index], () => (move.chosen = index)),
                  ),
                  isPlaced && button("Done", commit, { title: "The others stay where they are" }),
                ),
          ],
      advice: () => [
        adviceText(pad.advice({})),
        advisedPosts &&
          pad.asOf === null &&
          actions(button("Move them there", () => pad.enter({ type: "investigators", at: advisedPosts }))),
      ],
    };
  };
}

/** The investigators' move as far as it has been tapped in. It lasts until an event says where all three stand.
 * @param {Notepad} pad */
function investigatorsMove(pad) {
  /** @type {{ basis: string, draft: Draft } | undefined} */
  let open;
  return () => {
    const entries = pad.outline.value?.entries ?? [];
    const turns = entries.filter(({ event }) => event.type === "investigators" || event.type === "jack").length;
    const basis = `${turns} ${!!pad.supposed}`;
    if (open?.basis !== basis)
      open = { basis, draft: new Draft(pad.supposed ? null : `hunt.${pad.kept.row.id}`, basis) };
    const move = open.draft.part("move", {
      chosen: /** @type {number | null} */ (null),
      to: /** @type {(string | null)[]} */ ([]),
    });
    open.draft.keep();
    return move;
  };
}

/** @param {Notepad} pad @param {number} location @param {boolean} hasStarted */
function openLocation(pad, location, hasStarted) {
  openWhy(pad, { title: `Location ${location}`, holder: "jack", item: String(location) }, (finish) => {
    /** @param {string} label @param {Engine.RecordEntry} entry */
    const enter = (label, entry) => button(label, () => finish(() => pad.enter(entry)));
    /** @param {string} label @param {"search" | "arrest"} type @param {boolean} found */
    const note = (label, type, found) => enter(label, { type, location, found });
    return (
      pad.asOf === null && [
        hasStarted &&
          group("A search here found", actions(note("Nothing", "search", false), note("A clue", "search", true))),
        hasStarted &&
          group("An arrest here", actions(note("Missed", "arrest", false), note("Caught him", "arrest", true))),
        group(
          "A discovery",
          actions(enter(hasStarted ? "Jack has reached it" : "Jack starts here", { type: "discovery", location })),
        ),
      ]
    );
  });
}
