// The map of hexes, with its structures, pieces and odds.

import { h } from "../ui/dom.js";
import { spot } from "../ui/spots.js";
import { Viewport } from "../ui/viewport.js";
import { hundredths, percent } from "../ui/words.js";
import { TERRAINS, hexagon, inline, pieceGlyph, structureGlyph } from "./glyphs.js";

const RADIUS = 32;
const RISE = RADIUS * Math.sqrt(3);
const MARGIN = 20;
const [OUTLINE, BORDER] = [hexagon(RADIUS - 0.8), hexagon(RADIUS - 5)];

/** @param {{ column: number, row: number }} space @returns {Point} */
const centre = ({ column, row }) => ({
  x: MARGIN + RADIUS * (1 + 1.5 * column),
  y: MARGIN + RISE * (row + 0.5 + (column % 2) / 2),
});

export const mapViewport = () => new Viewport(MARGIN + RADIUS * 18.5 + 4, MARGIN + RISE * 9.5 + 4);

/**
 * `open` are the spaces not to be dimmed, where there is no solution to say. `lit` may be played on.
 * @param {Viewport} viewport @param {Engine.CryptidScene} scene
 * @param {{ solution?: Engine.Solved | null, open?: string[], lit?: string[], advised?: string, onSpace: (space: Engine.CryptidSpace) => unknown }} look
 */
export function hexMap(viewport, scene, { solution, open, lit, advised, onSpace }) {
  const [answers, odds] = [solution?.grid?.cryptid, solution?.odds?.cryptid];
  const best = Math.max(...scene.spaces.map(({ name }) => odds?.[name] ?? 0));

  /** @param {Engine.CryptidSpace} space @param {number} index */
  function hex(space, index) {
    const { name, terrain, animal, structure } = space;
    const pieces = scene.pieces.filter((piece) => piece.space === name);
    const isOut = answers ? answers[name] === "no" : !!open && !open.includes(name);
    const share = answers && !isOut ? odds?.[name] : undefined;
    const [isSure, isLit] = [answers?.[name] === "yes", lit?.includes(name)];
    const notes = [
      describe(space),
      ...pieces.map(({ player, piece }) => `${player}'s ${piece}`),
      isOut ? "ruled out" : isSure ? "the habitat" : share !== undefined && percent(share),
      isLit && "playable",
      name === advised && "advised",
    ];
    const { x, y } = centre(space);
    const piece = (
      /** @type {Engine.CryptidScene["pieces"][number]} */ { player, piece },
      /** @type {number} */ place,
    ) => {
      const across = (place - (pieces.length - 1) / 2) * Math.min(19, 42 / pieces.length);
      return h(
        "g",
        { transform: `translate(${across} 16) scale(${pieces.length > 2 ? 1 : 1.25})` },
        pieceGlyph(piece, scene.players.indexOf(player)),
      );
    };
    return h(
      "g.hex",
      {
        ...spot(`${name}: ${notes.filter(Boolean).join(", ")}`, index === 0, () => onSpace(space)),
        class: { [terrain]: true, out: isOut, lit: isLit, advised: name === advised },
        transform: `translate(${x} ${y})`,
      },
      h("path.ground", { d: OUTLINE }),
      animal && h("path.territory", { d: BORDER, class: animal }),
      share !== undefined && h("circle.glow", { r: 25, vars: { share: share / best } }),
      h(
        "g",
        { transform: structure ? "translate(0 -15) scale(1.35)" : "translate(0 -15)" },
        structure ? structureGlyph(structure) : h("path.terrain", { d: TERRAINS[terrain] }),
      ),
      share !== undefined && h("text.odds", { y: pieces.length ? 0 : 6 }, isSure ? "★" : hundredths(share)),
      isLit && h("path.ring", { d: hexagon(RADIUS - 2) }),
      h("g", null, pieces.map(piece)),
    );
  }

  const wanted = advised ?? (lit?.length === 1 ? lit[0] : undefined);
  viewport.follow(scene.spaces.filter(({ name }) => name === wanted).map(centre));

  const columns = scene.spaces
    .filter(({ row }) => row === 0)
    .map((space) => {
      const { x, y } = centre(space);
      return h("text", { x, y: y - RISE / 2 - 10 }, space.name[0]);
    });
  const rows = scene.spaces
    .filter(({ column }) => column === 0)
    .map((space) => h("text", { x: 9, y: centre(space).y }, space.row + 1));
  const axes = h("g.axes", { "aria-hidden": true }, columns, rows);
  const seats = scene.players.map((name, seat) =>
    key(pieceGlyph("disc", seat), name === scene.me ? `${name} (you)` : name),
  );
  return viewport.view(
    [GLOW, axes, h("g", null, scene.spaces.map(hex))],
    h("ul.legend", { "aria-label": "Players" }, seats),
  );
}

const GLOW = h(
  "radialGradient",
  { id: "glow" },
  h("stop", { offset: 0.45, "stop-color": "#fffdf2" }),
  h("stop", { offset: 1, "stop-color": "#fffdf2", "stop-opacity": 0 }),
);

/** @param {Engine.CryptidSpace} space */
export function describe({ terrain, animal, structure }) {
  return [terrain, animal && `${animal} territory`, structure && `${structure.color} ${structure.shape}`]
    .filter(Boolean)
    .join(", ");
}

/** @param {Child} glyph @param {string} label */
const key = (glyph, label) => h("li", null, inline(glyph), label);

export const LEGEND = h(
  "ul.legend",
  { "aria-label": "Key to the map" },
  Object.entries(TERRAINS).map(([name, d]) =>
    key(
      h(
        "g.hex",
        { class: name },
        h("path.ground", { d: hexagon(11) }),
        h("path.terrain", { d, transform: "scale(.8)" }),
      ),
      name,
    ),
  ),
  ["bear", "cougar"].map((animal) =>
    key([h("path.paper", { d: hexagon(11) }), h("path.territory", { d: hexagon(8), class: animal })], animal),
  ),
  ["stone", "shack"].map((shape) => key(structureGlyph({ color: "white", shape }), shape)),
);

/** @param {Engine.Advised | null} advice */
export const advisedSpace = (advice) => (advice && "space" in advice ? advice.space : undefined);
