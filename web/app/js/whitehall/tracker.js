// Tracking a human Jack.

import { adviceText } from "../panels/advice.js";
import { openWhy } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { actions, button, group, primary } from "../ui/widgets.js";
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
  /** The investigators' move as far as it has been tapped in. One entry says where all three stand.
   * @type {{ record: string, chosen: number | null, to: (string | undefined)[] }} */
  let draft = { record: "", chosen: null, to: [] };

  return (given, solution) => {
    const scene = /** @type {Engine.WhitehallScene} */ (given);
    const { investigators } = scene;
    const [isPlaced, hasStarted] = [investigators[0].at !== null, scene.discoveries.length > 0];
    if (draft.record !== pad.record) draft = { record: pad.record, chosen: null, to: [] };
    if (pad.outline.fresh && draft.chosen === null && draft.to.length === 0) {
      const isTheirs = !isPlaced || pad.outline.fresh.entries.at(-1)?.event.type === "jack";
      if (isTheirs) draft.chosen = 0;
    }
    const chosen = pad.asOf === null ? draft.chosen : null;
    const posts = () => investigators.map(({ at }, index) => draft.to[index] ?? at);
    const commit = () => pad.enter({ type: "investigators", at: posts().map((post) => post ?? "") });

    /** @param {string} crossing */
    function moveChosen(crossing) {
      draft.to[chosen ?? 0] = crossing;
      const next = investigators.findIndex((_, index) => !draft.to[index]);
      if (next < 0) return commit();
      draft.chosen = next;
    }

    /** @param {Engine.By} by */
    const jackMoves = (by) =>
      (by === "street" ? primary : button)(capital(by), () => pad.enter({ type: "jack", by }), {
        "aria-label": by === "special" ? "Jack made a special move: an alley or a boat" : `Jack moved by ${by}`,
      });

    const reach =
      chosen === null
        ? []
        : investigators[chosen].reach.filter((id) => !draft.to.some((to, index) => to === id && index !== chosen));
    map ??= new StreetMap(scene.board);
    const lit = chosen === null && scene.moves.length ? investigators.flatMap(({ beside }) => beside) : [];
    if (pad.outline.fresh && pad.asOf === null) map.follow([...reach, ...lit], hasStarted ? solution : null);
    const pawns = investigators.map(({ name, at }, index) => ({
      name,
      at: posts()[index],
      isChosen: index === chosen,
      onTap: () => (index === chosen && at && !draft.to[index] ? moveChosen(at) : (draft.chosen = index)),
    }));
    const advice = pad.givenAdvice;
    const advisedPosts = advice && "action" in advice && advice.action === "move" && advice.to;
    let prompt = hasStarted
      ? "Tap a location for a search, arrest or discovery. Jack moved by:"
      : "Tap the location where Jack starts.";
    if (chosen !== null) prompt = `Tap a lit crossing for ${investigators[chosen].name}.`;

    return {
      board: [
        track(scene),
        map.view({
          hunt: scene,
          solution: hasStarted ? solution : null,
          pawns,
          crossings: reach.map((id) => ({ id, onTap: () => moveChosen(id) })),
          lit,
          advised: advisedSpots(advice),
          onLocation: (location) => openLocation(pad, location, hasStarted),
        }),
      ],
      dock: [
        h("p.prompt", null, prompt),
        chosen === null
          ? hasStarted && h("div.actions.tight", null, WAYS.map(jackMoves))
          : h(
              "div.actions.tight",
              null,
              investigators.map(({ name }, index) =>
                investigatorChip(name, index === chosen, !!draft.to[index], () => (draft.chosen = index)),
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
