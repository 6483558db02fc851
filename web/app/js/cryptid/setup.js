// The setup of a Cryptid notepad: the map, by its code or piece by piece, the players and my clue.

import { ask } from "../engine/ask.js";
import { Query } from "../engine/query.js";
import { Seats } from "../panels/seats.js";
import { Attempt } from "../ui/attempt.js";
import { h } from "../ui/dom.js";
import {
  checkbox,
  chip,
  chips,
  field,
  form,
  group,
  hint,
  iconButton,
  input,
  problem,
  select,
  submit,
} from "../ui/widgets.js";
import { bookField } from "./clues.js";
import { inline, structureGlyph } from "./glyphs.js";
import { LEGEND, hexMap, mapViewport } from "./map.js";

const TILES = ["1", "2", "3", "4", "5", "6"];
const SLOTS = ["Top left", "Top right", "Middle left", "Middle right", "Bottom left", "Bottom right"];
const COLOURS = { Normal: ["white", "green", "blue"], Advanced: ["white", "green", "blue", "black"] };

/** The engine lays out no map without a structure. This one is never drawn. */
const STAND_IN = { color: "white", shape: "stone", space: "A1" };

/** @param {(setup: object) => Promise<void>} create @returns {View} */
export function cryptidSetup(create) {
  const [seats, outline, viewport, reading] = [
    new Seats([3, 4, 5], 4),
    new Query("outline"),
    mapViewport(),
    new Attempt(),
  ];
  /** @type {keyof typeof COLOURS} */
  let mode = "Normal";
  let tiles = [...TILES];
  /** Each structure's space, by a name such as "white stone". @type {Map<string, string>} */
  let placed = new Map();
  let [inHand, code, clue, bookEntry, isPublished] = ["white stone", "", "", "", true];
  /** @type {Engine.CryptidScene | null} */
  let scene = null;

  const structures = () =>
    ["stone", "shack"].flatMap((shape) => COLOURS[mode].map((color) => ({ name: `${color} ${shape}`, color, shape })));
  const unplaced = () => structures().filter(({ name }) => !placed.has(name));
  const setup = () => ({
    mode: mode.toLowerCase(),
    tiles,
    structures: structures().flatMap(({ name, color, shape }) =>
      placed.has(name) ? { color, shape, space: placed.get(name) } : [],
    ),
    setup: isPublished ? "published" : "any",
    players: seats.names,
    me: seats.names[0],
  });
  const myClue = () => (scene?.clues.some(({ name }) => name === clue) ? clue : "");
  function start() {
    const mine = bookEntry.trim() || myClue();
    return create({ ...setup(), events: mine ? [{ type: "clue", player: seats.names[0], clue: mine }] : [] });
  }

  async function readCode() {
    const record = JSON.stringify({ game: "cryptid", map_code: code, players: seats.names, events: [] });
    const read = /** @type {Engine.CryptidScene} */ ((await ask("outline", { record })).scene);
    [mode, tiles] = [read.mode === "advanced" ? "Advanced" : "Normal", read.tiles];
    placed = new Map(
      read.spaces.flatMap(({ name, structure }) =>
        structure ? [[`${structure.color} ${structure.shape}`, name]] : [],
      ),
    );
  }

  /** @param {Engine.CryptidSpace} space */
  function put({ name: space }) {
    placed = new Map([...placed].filter(([, at]) => at !== space)).set(inHand, space);
    inHand = unplaced()[0]?.name ?? inHand;
  }

  /** @param {Engine.CryptidSpace} space */
  const furnished = (space) => ({
    ...space,
    structure: structures().find(({ name }) => placed.get(name) === space.name) ?? null,
  });

  /** Picking a tile that lies elsewhere swaps the two. @param {string} tile @param {number} slot */
  function slotControls(tile, slot) {
    const isTurned = tile.endsWith("r");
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

  /** @param {ReturnType<typeof structures>[number]} structure */
  const structureChip = (structure) =>
    chip(
      [inline(structureGlyph(structure)), structure.name, h("small", null, placed.get(structure.name))],
      inHand === structure.name,
      () => (inHand = structure.name),
    );

  /** @param {keyof typeof COLOURS} chosen */
  function setMode(chosen) {
    mode = chosen;
    inHand = (unplaced()[0] ?? structures()[0]).name;
  }

  return () => {
    const bare = { game: "cryptid", ...setup(), structures: [STAND_IN], events: [] };
    const { value } = outline.ask({ record: JSON.stringify(bare) });
    if (value) scene = /** @type {Engine.CryptidScene} */ (value.scene);
    const left = unplaced().length;
    return [
      form(
        () => reading.run(readCode),
        h(
          "div.inline",
          null,
          field(
            "Paste a map code or its link, or build the map below",
            input(code, (value) => (code = value)),
          ),
          submit("Use it", { class: "plain" }),
        ),
        reading.view(),
      ),
      form(
        start,
        chips("Mode", /** @type {const} */ (["Normal", "Advanced"]), mode, setMode),
        group("Tiles, as they lie", h("div.slots", null, tiles.map(slotControls))),
        group("Structures: pick one, then tap its space", h("div.columns", null, structures().map(structureChip))),
        scene && hexMap(viewport, { ...scene, spaces: scene.spaces.map(furnished) }, { onSpace: put }),
        LEGEND,
        seats.view(),
        field(
          "Your clue",
          select(
            [["", "I will say later"], ...(scene?.clues.map(({ name }) => name) ?? [])],
            myClue(),
            (name) => (clue = name),
          ),
        ),
        bookField(bookEntry, (typed) => (bookEntry = typed)),
        checkbox("The setup is from the game's cards or its website", isPublished, (on) => (isPublished = on)),
        problem(outline.state === "failed" ? outline.message : null),
        h(
          "div.finish",
          null,
          hint(left ? `${left} to place: next, the ${inHand}` : "The map is complete"),
          submit("Start", { disabled: left > 0 }),
        ),
      ),
    ];
  };
}
