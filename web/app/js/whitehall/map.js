// The streets of Whitehall, drawn from the board's coordinates, with the hunt on top.

import { h } from "../ui/dom.js";
import { spot } from "../ui/spots.js";
import { Viewport } from "../ui/viewport.js";
import { capital, percent } from "../ui/words.js";

/** Pixels to a unit of the board at which a finger can just hit a crossing, and at which it does so with ease. */
const TAPPABLE = { least: 0.5, best: 0.75 };

/** @param {boolean} hasCostly */
function key(hasCostly) {
  const marks = ["★ discovery", "! clue", hasCostly ? "◌ spends a tile" : "× searched"];
  return h(
    "p.hint.key",
    null,
    marks.map((mark) => h("span", null, mark)),
  );
}

/**
 * @typedef {object} Look
 * @property {WhitehallHunt} hunt
 * @property {Engine.Solved | null} solution
 * @property {{ name: string, at: string | null, isChosen?: boolean, onTap?: () => unknown }[]} pawns
 * @property {{ id: string, onTap: () => unknown }[]} crossings that are lit
 * @property {number[]} lit locations
 * @property {number[]} [costly] those of them that only a tile reaches
 * @property {number[]} [picked] the targets that Jack is choosing
 * @property {(string | number)[]} advised
 * @property {(string | number)[]} inPlay the spots to bring into view
 * @property {(string | number)[]} [soon] those that will be wanted next
 * @property {Engine.JackSecrets | null} [jack]
 * @property {(location: number) => unknown} onLocation
 */

export class StreetMap {
  #board;
  #viewport;
  #points;
  #backdrop;

  /** @param {Engine.Geometry} board */
  constructor(board) {
    this.#board = board;
    this.#viewport = new Viewport(board.width, board.height);
    this.#points = new Map([...board.locations, ...board.crossings].map((point) => [point.id, point]));
    const squares = board.crossings.map(({ x, y }) => `M${x - 4} ${y - 4}h8v8h-8z`);
    this.#backdrop = h(
      "g",
      null,
      board.water.map((group) => h("path.water", { d: `${this.#line(this.#roundAbout(group))}z` })),
      h("path.streets", { d: board.streets.map((ends) => this.#line(ends)).join("") }),
      h("path.crossings", { d: squares.join("") }),
    );
  }

  /** @param {Look} look @param {Child} [control] goes below the map */
  view(look, control) {
    const { solution, jack, hunt, crossings, advised, inPlay, soon = [] } = look;
    const points = (/** @type {(string | number)[]} */ spots) => spots.map((id) => this.#point(id));
    this.#viewport.follow(points([...advised, ...inPlay]), { ...TAPPABLE, soon: points(soon) });
    const hottest = Math.max(...this.#board.locations.map(({ id }) => solution?.odds?.jack?.[id] ?? 0));
    const locations = this.#board.locations.map((location) => this.#location(location, look, hottest));
    const unlit = advised.filter((spot) => typeof spot === "string" && crossings.every(({ id }) => id !== spot));
    const layers = [
      jack && this.#route(jack, hunt),
      locations.map(({ place }) => place),
      crossings.map((crossing, index) => this.#crossing(crossing, index, look)),
      look.pawns.map((pawn) => this.#pawn(pawn)),
    ];
    const marks = [
      unlit.map((id) => h("g.crossing.advised", { transform: this.#at(id) }, h("circle.ring", { r: 22 }))),
      locations.map(({ marks }) => marks),
    ];
    return this.#viewport.view(
      [this.#backdrop, layers.map((layer) => h("g", null, layer)), h("g.marks", { "aria-hidden": true }, marks)],
      [control, key(!!look.costly?.length)],
    );
  }

  /** Its marks lie over everything else.
   * @param {Engine.Geometry["locations"][number]} location @param {Look} look @param {number} hottest */
  #location({ id, kind }, { hunt, solution, lit, costly, picked, advised, jack, onLocation }, hottest) {
    const answer = solution?.grid?.jack?.[id];
    const isPossible = !!answer && answer !== "no";
    const share = isPossible ? solution?.odds?.jack?.[id] : undefined;
    const is = {
      discovery: hunt.discoveries.includes(id),
      clue: hunt.clues.includes(id),
      searched: hunt.searched.includes(id),
      target: !!(picked ?? jack?.unreached)?.includes(id),
      jack: jack?.at === id,
      costly: !!costly?.includes(id),
      playable: lit.includes(id),
      advised: advised.includes(id),
    };
    const figure = answer === "yes" ? "here" : share !== undefined && percent(share);
    const notes = [figure, ...Object.entries(is).map(([name, on]) => on && name)].filter(Boolean);
    const badge = is.jack ? "J" : is.discovery ? "★" : is.clue ? "!" : is.target ? "T" : is.searched && "×";
    const heat = share === undefined ? 0.3 : Math.sqrt(share / hottest);
    const face = [
      kind === "blue"
        ? h("rect.disc", { x: -15, y: -13, width: 30, height: 26, rx: 8 })
        : h("circle.disc", { r: 14.5 }),
      h("text", null, id),
    ];
    const shown = [
      is.jack && face,
      heat > 0.45 && figure && h("text.odds", { y: 25 }, figure),
      badge && h("g.badge", { transform: "translate(14 -14)" }, h("circle", { r: 9 }), h("text", null, badge)),
    ];
    const place = h(
      "g.location",
      {
        ...spot([`Location ${id}`, ...notes].join(", "), id === (lit[0] ?? 1), () => onLocation(id)),
        class: { [kind]: true, ...is },
        transform: this.#at(id),
      },
      isPossible && h("circle.heat", { r: 19 + 13 * heat, vars: { heat } }),
      h("circle.ring", { r: 20 }),
      face,
    );
    return { place, marks: shown.some(Boolean) && h("g.location", { class: is, transform: this.#at(id) }, shown) };
  }

  /** @param {Look["crossings"][number]} crossing @param {number} index @param {Look} look */
  #crossing({ id, onTap }, index, { advised }) {
    const isAdvised = advised.includes(id);
    const label = `Crossing ${this.#name(id)}${isAdvised ? ", advised" : ""}`;
    return h(
      "g.crossing",
      { ...spot(label, index === 0, onTap), class: { advised: isAdvised }, transform: this.#at(id) },
      h("circle.ring", { r: 17 }),
      h("rect", { x: -9, y: -9, width: 18, height: 18, rx: 3 }),
    );
  }

  /** @param {Look["pawns"][number]} pawn */
  #pawn({ name, at, isChosen, onTap }) {
    if (!at) return null;
    const label = `${capital(name)} at ${this.#name(at)}`;
    const role = onTap ? spot(label, false, onTap) : { role: "img", "aria-label": label };
    return h(
      "g.pawn",
      { ...role, class: { [name]: true, chosen: isChosen }, transform: this.#at(at) },
      h("path", { d: "M0-20L20 0 0 20-20 0z" }),
      h("text", null, name[0].toUpperCase()),
    );
  }

  /** Where he has been, and a dashed line to where he is making for. @param {Engine.JackSecrets} jack
   * @param {WhitehallHunt} hunt */
  #route({ route, at }, { discoveries }) {
    const target = route.at(-1)?.thought?.target;
    return [
      h("path.route", { d: this.#line([...discoveries.slice(0, 1), ...route.flatMap(({ path }) => path)]) }),
      target && at && h("path.route.plan", { d: this.#line([at, target]) }),
    ];
  }

  /** In order round their middle, to outline the water between them. @param {number[]} locations */
  #roundAbout(locations) {
    const mean = (/** @type {"x" | "y"} */ axis) =>
      locations.reduce((sum, id) => sum + this.#point(id)[axis], 0) / locations.length;
    const angle = (/** @type {number} */ id) =>
      Math.atan2(this.#point(id).y - mean("y"), this.#point(id).x - mean("x"));
    return [...locations].sort((one, other) => angle(one) - angle(other));
  }

  /** @param {(string | number)[]} spots */
  #line(spots) {
    return spots.map((id, index) => `${index ? "L" : "M"}${this.#point(id).x} ${this.#point(id).y}`).join("");
  }

  /** @param {string} id */
  #name(id) {
    return this.#board.crossings.find((crossing) => crossing.id === id)?.name;
  }

  /** @param {string | number} id */
  #at(id) {
    return `translate(${this.#point(id).x} ${this.#point(id).y})`;
  }

  /** @param {string | number} id @returns {Point} */
  #point(id) {
    return this.#points.get(id) ?? { x: 0, y: 0 };
  }
}

/** The crossings and locations that advice names. @param {Engine.Advised | null} advice @returns {(string | number)[]} */
export function advisedSpots(advice) {
  if (advice && "to" in advice) return advice.to;
  if (advice && "path" in advice) return advice.path;
  if (!advice || !("actions" in advice)) return [];
  return advice.actions.flatMap((step) => ("search" in step ? step.search : "arrest" in step ? [step.arrest] : []));
}
