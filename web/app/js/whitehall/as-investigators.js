// The investigators' turn: each moves, then each may search or arrest.

import { button, primary } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { investigatorChip } from "./track.js";

/** @param {import("../session/match.js").Match} match @returns {(table: WhitehallTable) => import("./play.js").Turn} */
export function asInvestigators(match) {
  /** Who was picked by hand, and in which position. */
  let picked = { saved: "", name: "" };

  return ({ investigators, phase, clues }) => {
    const saved = match.kept.row.text;
    const movable = investigators.filter(({ moves }) => moves.length > 0);
    const isPicked = (/** @type {{ name: string }} */ { name }) => picked.saved === saved && name === picked.name;
    const chosen = movable.find(isPicked) ?? movable.find(({ moved }) => !moved);
    const pick = (/** @type {string} */ name) => (picked = { saved, name: name === chosen?.name ? "" : name });
    const actors = investigators.filter(({ search }) => search);
    const stay = chosen?.moves.find(({ to }) => to === chosen.at);

    /** @param {number} location */
    const movesAt = (location) =>
      actors
        .filter(({ beside }) => beside.includes(location))
        .flatMap(({ name, beside, search, arrest }) => {
          const order = [location, ...beside.filter((other) => other !== location && !clues.includes(other))];
          const searches = order.length > 1 ? [order, [location]] : [order];
          return [
            ...searches.map((places) => ({
              label: `${capital(name)} searches ${places.join(", then ")}`,
              command: `${search} ${places.join(" ")}`,
            })),
            { label: `${capital(name)} arrests at ${location}`, command: `${arrest} ${location}` },
          ];
        });

    const lit = chosen ? [] : actors.flatMap(({ beside }) => beside);
    const verb = phase === "placing" ? "place" : "move";
    const endTurn = chosen
      ? button("Stay", () => match.send(stay?.command ?? `${chosen.name} stay`))
      : primary("End turn", () => match.send("done"));
    return {
      prompt: chosen ? `Tap a lit crossing to ${verb} ${chosen.name}.` : "Tap a ringed location to search or arrest.",
      buttons: [
        investigators.map(({ name, moved, acted }) =>
          investigatorChip(name, name === chosen?.name, chosen ? moved : acted, () => pick(name)),
        ),
        phase === "patrol" && endTurn,
      ],
      inPlay: chosen ? chosen.moves.map(({ to }) => to) : (actors.find(isPicked)?.beside ?? lit),
      lit,
      movesAt,
      pawns: investigators.map(({ name, at }) => ({
        name,
        at,
        isChosen: name === chosen?.name,
        onTap: () => (name === chosen?.name && stay ? match.send(stay.command) : pick(name)),
      })),
      crossings: chosen?.moves.map(({ to, command }) => ({ id: to, onTap: () => match.send(command) })),
    };
  };
}
