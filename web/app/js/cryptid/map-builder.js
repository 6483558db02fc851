// Copying a real map: by its code, or tile by tile and structure by structure.

import { ask } from "../engine/ask.js";
import { Query } from "../engine/query.js";
import { Attempt } from "../ui/attempt.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/overlay.js";
import { chip, chips, field, form, group, iconButton, input, problem, select, submit } from "../ui/widgets.js";
import { capital, isSame } from "../ui/words.js";
import { inline, structureGlyph } from "./glyphs.js";
import { LEGEND, hexMap, mapViewport } from "./map.js";

const TILES = ["1", "2", "3", "4", "5", "6"];
const SLOTS = ["Top left", "Top right", "Middle left", "Middle right", "Bottom left", "Bottom right"];
/** @type {Record<string, string[]>} */
const COLOURS = { normal: ["white", "green", "blue"], advanced: ["white", "green", "blue", "black"] };

/** The engine lays out no map without players and a structure. These are never drawn. */
const STAND_INS = { players: ["P1", "P2", "P3"], structures: [{ color: "white", shape: "stone", space: "A1" }] };

/** `placed` is each structure's space, by a name such as "white stone".
 * @typedef {{ mode: string, tiles: string[], placed: Record<string, string | undefined> }} Layout */

/** @param {Engine.CryptidScene} scene @returns {Layout} */
function layoutOf({ mode, tiles, spaces }) {
  const placed = spaces.flatMap(({ name, structure }) =>
    structure ? [[`${structure.color} ${structure.shape}`, name]] : [],
  );
  return { mode, tiles, placed: Object.fromEntries(placed) };
}

/** @param {Setup["keys"]} map */
const recordOf = (map) => JSON.stringify({ game: "cryptid", players: STAND_INS.players, ...map, events: [] });

export class MapBuilder {
  /** The last that the engine could lay out. @type {Engine.CryptidScene | null} */
  scene = null;
  #outline = new Query("outline");
  #reading = new Attempt();
  #viewport = mapViewport();
  #before;
  #state;

  /** @param {import("../store/drafts.js").Draft} draft @param {Engine.CryptidScene} [now] */
  constructor(draft, now) {
    this.#before = now && layoutOf(now);
    const layout = this.#before ?? { mode: "normal", tiles: TILES, placed: /** @type {Layout["placed"]} */ ({}) };
    this.#state = draft.part("map", { ...layout, picked: "", code: "" });
  }

  get #structures() {
    const { mode, placed } = this.#state;
    return ["stone", "shack"].flatMap((shape) =>
      COLOURS[mode].map((color) => ({ name: `${color} ${shape}`, color, shape, space: placed[`${color} ${shape}`] })),
    );
  }

  /** On a complete map nothing is in hand, so a stray tap moves nothing. */
  get #inHand() {
    const all = this.#structures;
    return (all.find(({ name }) => name === this.#state.picked) ?? all.find(({ space }) => !space))?.name;
  }

  get isChanged() {
    const { mode, tiles, placed } = this.#state;
    return !isSame({ mode, tiles, placed }, this.#before);
  }

  /** What is still to be done, if anything. */
  get missing() {
    const left = this.#structures.filter(({ space }) => !space).length;
    return left > 0 && this.isChanged ? `${left} to place: next, the ${this.#inHand}` : undefined;
  }

  get keys() {
    const structures = this.#structures.flatMap(({ color, shape, space }) => (space ? { color, shape, space } : []));
    return { mode: this.#state.mode, tiles: this.#state.tiles, structures };
  }

  /** @returns {Engine.Flags} */
  get flags() {
    const { mode, tiles, structures } = this.keys;
    const listed = structures.map(({ color, shape, space }) => `${color} ${shape} ${space}`);
    return { mode: [mode], tiles: [tiles.join(" ")], structures: [listed.join(", ")] };
  }

  async #readCode() {
    const { scene } = await ask("outline", { record: recordOf({ map_code: this.#state.code }) });
    Object.assign(this.#state, layoutOf(/** @type {Engine.CryptidScene} */ (scene)), { picked: "" });
  }

  /** @param {string} space */
  #put(space) {
    const [state, name] = [this.#state, this.#inHand];
    if (!name) return toast("The map is complete. To move a structure, pick it first.");
    const others = Object.entries(state.placed).filter(([, at]) => at !== space);
    [state.placed, state.picked] = [{ ...Object.fromEntries(others), [name]: space }, ""];
  }

  /** Picking a tile that lies elsewhere swaps the two. @param {string} tile @param {number} slot */
  #slotControls(tile, slot) {
    const [{ tiles }, isTurned] = [this.#state, tile.endsWith("r")];
    const pick = (/** @type {string} */ number) => {
      const other = tiles.findIndex((one) => one[0] === number);
      [tiles[other], tiles[slot]] = [tiles[slot], tiles[other]];
    };
    const turn = () => (tiles[slot] = isTurned ? tile[0] : `${tile}r`);
    const options = TILES.map((number) => /** @type {[string, string]} */ ([number, `Tile ${number}`]));
    return h(
      "div.inline",
      null,
      select(options, tile[0], pick, { "aria-label": SLOTS[slot] }),
      iconButton("turn", `Turn the ${SLOTS[slot].toLowerCase()} tile`, turn, { "aria-pressed": isTurned }),
    );
  }

  view() {
    const [state, outline, structures] = [this.#state, this.#outline, this.#structures];
    const { value } = outline.ask({ record: recordOf({ ...this.keys, structures: STAND_INS.structures }) });
    if (value) this.scene = /** @type {Engine.CryptidScene} */ (value.scene);
    /** @param {Engine.CryptidSpace} space */
    const furnished = (space) => ({ ...space, structure: structures.find((one) => one.space === space.name) ?? null });
    /** @param {(typeof structures)[number]} one */
    const structureChip = (one) =>
      chip(
        [inline(structureGlyph(one)), one.name, h("small", null, one.space)],
        this.#inHand === one.name,
        () => (state.picked = one.name),
      );
    const code = field(
      "Paste a map code or its link, or build the map below",
      input(state.code, (typed) => (state.code = typed)),
    );
    const { scene } = this;
    return [
      form(
        () => this.#reading.run(() => this.#readCode()),
        h("div.inline", null, code, submit("Use it", { class: "plain" })),
        this.#reading.view(),
      ),
      chips(
        "Mode",
        Object.keys(COLOURS).map(capital),
        capital(state.mode),
        (mode) => (state.mode = mode.toLowerCase()),
      ),
      group(
        "Tiles, as they lie",
        h(
          "div.slots",
          null,
          state.tiles.map((tile, slot) => this.#slotControls(tile, slot)),
        ),
      ),
      group("Structures: pick one, then tap its space", h("div.columns", null, structures.map(structureChip))),
      scene &&
        hexMap(
          this.#viewport,
          { ...scene, players: [], spaces: scene.spaces.map(furnished) },
          { onSpace: ({ name }) => this.#put(name) },
        ),
      LEGEND,
      problem(outline.state === "failed" ? outline.message : null),
    ];
  }
}
