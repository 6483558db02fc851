// Whitehall Mystery against the computer, on either side.

import { recap } from "../panels/recap.js";
import { openMoves } from "../panels/why.js";
import { h } from "../ui/dom.js";
import { chip, hint } from "../ui/widgets.js";
import { asInvestigators } from "./as-investigators.js";
import { asJack } from "./as-jack.js";
import { StreetMap, advisedSpots } from "./map.js";
import { track } from "./track.js";

/**
 * What the side to move can do.
 * @typedef {object} Turn
 * @property {string} prompt
 * @property {Child} buttons
 * @property {(string | number)[]} inPlay the spots to bring into view
 * @property {(string | number)[]} [soon]
 * @property {number[]} lit
 * @property {number[]} [costly]
 * @property {number[]} [picked]
 * @property {(location: number) => LabelledMove[]} movesAt
 * @property {(location: number) => unknown} [onLocation] in place of the list of moves
 * @property {import("./map.js").Look["pawns"]} [pawns]
 * @property {import("./map.js").Look["crossings"]} [crossings]
 */

/** @type {GameUi["play"]} */
export function whitehallPlay(match) {
  const [investigators, jack] = [asInvestigators(match), asJack(match)];
  /** @type {StreetMap | undefined} */
  let map;

  return (scene, solution) => {
    const table = /** @type {Engine.WhitehallTable} */ (scene.view);
    const isJack = scene.seat === 0;
    const turn = isJack ? jack(table) : investigators(table);

    /** @param {number} location */
    function onLocation(location) {
      /** @type {LabelledMove[]} */
      const lift =
        table.god.on && !scene.over ? [{ label: "God mode: put Jack here", move: { type: "lift", location } }] : [];
      const cell = { title: `Location ${location}`, holder: "jack", item: String(location) };
      openMoves(match, cell, [...turn.movesAt(location), ...lift]);
    }

    map ??= new StreetMap(table.board);
    const heat = table.discoveries.length && !scene.over ? solution : null;
    const route = table.jack?.route.flatMap(({ path }) => path) ?? [];
    const look = {
      hunt: table,
      solution: heat,
      pawns: turn.pawns ?? table.investigators,
      crossings: turn.crossings ?? [],
      lit: turn.lit,
      costly: turn.costly,
      picked: turn.picked,
      inPlay: scene.over ? [...table.discoveries, ...route] : turn.inPlay,
      soon: turn.soon,
      advised: advisedSpots(match.study.givenAdvice),
      jack: table.jack,
      onLocation: turn.onLocation ?? onLocation,
    };
    const thought = table.god.on && table.jack?.route.at(-1)?.thought;
    const god = () => match.make({ type: "god", on: !table.god.on });
    return {
      lead: track(table, scene.over),
      map: map.view(
        look,
        !isJack &&
          !scene.over &&
          chip("God mode", table.god.on, god, { title: "See Jack's route and plan. The game is marked." }),
      ),
      board: [
        thought && hint(h("strong", null, `Jack is making for ${thought.target}. `), thought.reason),
        recap(scene),
      ],
      dock: [h("p.prompt", null, turn.prompt), h("div.actions.tight", null, turn.buttons)],
    };
  };
}
