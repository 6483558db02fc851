// The investigators' turn: each moves, then each may search or arrest.

import { button, primary } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { investigatorChip } from "./track.js";

/** @param {import("../session/match.js").Match} match @returns {(table: Engine.WhitehallTable) => import("./play.js").Turn} */
export function asInvestigators(match) {
  /** Who was picked by hand, and in which position. */
  let picked = { saved: "", name: "" };

  return ({ investigators, phase, clues, discoveries, in_order: inOrder }) => {
    const saved = match.kept.row.text;
    const movable = investigators.filter(({ moves }) => moves.length > 0);
    const isPicked = (/** @type {{ name: string }} */ { name }) => picked.saved === saved && name === picked.name;
    const chosen = movable.find(isPicked) ?? movable.find(({ moved }) => !moved);
    const pick = (/** @type {string} */ name) => (picked = { saved, name: name === chosen?.name ? "" : name });
    const actors = investigators.filter(({ may_act: mayAct }) => mayAct);
    /** @param {string} crossing */
    const stepTo = (crossing) => chosen && match.make({ type: "step", investigator: chosen.name, crossing });
    // Where another has taken this crossing, the engine says so.
    const stay = () => chosen?.at && stepTo(chosen.at);
    const mayStay = chosen?.moves.some((to) => to === chosen.at);

    /** @param {number} location @returns {LabelledMove[]} */
    const movesAt = (location) =>
      actors
        .filter(({ beside }) => beside.includes(location))
        .flatMap(({ name, beside }) => {
          const skipped = actors.slice(0, inOrder ? actors.findIndex((actor) => actor.name === name) : 0);
          const passes = skipped.map((actor) => ` (${actor.name} passes)`).join("");
          // A search ends at the first clue, and these are sure to give one.
          const spent = [location, ...clues, discoveries.at(-1)];
          const order = [location, ...beside.filter((other) => !spent.includes(other))];
          const searches = order.length > 1 ? [order, [location]] : [order];
          return [
            ...searches.map((places) => ({
              label: `${capital(name)} searches ${places.join(", then ")}${passes}`,
              move: /** @type {const} */ ({ type: "search", investigator: name, locations: places }),
            })),
            {
              label: `${capital(name)} arrests at ${location}${passes}`,
              move: { type: "arrest", investigator: name, location },
            },
          ];
        });

    const lit = chosen ? [] : actors.flatMap(({ beside }) => beside);
    const verb = phase === "placing" ? "place" : "move";
    const endTurn = chosen ? button("Stay", stay) : primary("End turn", () => match.make({ type: "done" }));
    const order = inOrder ? `: ${actors.map(({ name }) => name).join(", then ")}` : "";
    const toAct = actors.length ? `Tap a ringed location to search or arrest${order}.` : "Nobody has an action left.";
    return {
      prompt: chosen ? `Tap a lit crossing to ${verb} ${chosen.name}.` : toAct,
      buttons: [
        investigators.map(({ name, moved, acted }) =>
          investigatorChip(name, name === chosen?.name, chosen ? moved : acted, () => pick(name)),
        ),
        phase === "patrol" && endTurn,
      ],
      inPlay: chosen ? chosen.moves : (actors.find(isPicked)?.beside ?? lit),
      soon: investigators.flatMap(({ moves }) => moves),
      lit,
      movesAt,
      pawns: investigators.map(({ name, at }) => ({
        name,
        at,
        isChosen: name === chosen?.name,
        onTap: () => (name === chosen?.name && mayStay ? stay() : pick(name)),
      })),
      crossings: chosen?.moves.map((id) => ({ id, onTap: () => stepTo(id) })),
    };
  };
}
