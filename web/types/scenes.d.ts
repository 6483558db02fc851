// What each game gives the page to draw.

interface ClueCategory {
  name: string;
  cards: string[];
}

interface ClueScene {
  holders: { name: string; kind: "player" | "pile" | "envelope"; least: number; most: number }[];
  categories: ClueCategory[];
  me: string | null;
  everyone_answers: boolean;
  asks: number;
  next_asker: string | null;
}

interface ClueTable {
  categories: ClueCategory[];
  players: { name: string; cards: number; room: string | null; out: boolean }[];
  dice: [number, number] | null;
  hand: { card: string; seen_by: string[] }[];
  legal: { suggest?: string[][]; accuse?: string[][]; pass?: true; show?: string[]; asker?: string; asked?: string[] };
}

interface CryptidSpace {
  name: string;
  column: number;
  row: number;
  terrain: string;
  animal: string | null;
  structure: { color: string; shape: string } | null;
}

interface CryptidScene {
  mode: string;
  map_code: string | null;
  tiles: string[];
  players: string[];
  me: string | null;
  spaces: CryptidSpace[];
  pieces: { player: string; piece: "cube" | "disc"; space: string }[];
  clues: { name: string; spaces: string[] }[];
  hints: string[];
}

interface CryptidTable extends CryptidScene {
  clue: string | null;
  moves: { label: string; command: string; spaces: string[] }[];
  secrets?: { habitat: string };
}

interface WhitehallBoard {
  width: number;
  height: number;
  locations: ({ id: number; kind: string; quadrant: string | null } & Point)[];
  crossings: ({ id: string; start: boolean; beside: number[] } & Point)[];
  streets: [number | string, number | string][];
  water: number[][];
}

interface WhitehallHunt {
  board: WhitehallBoard;
  round: number;
  moves: string[];
  moves_left: number;
  tiles: Record<string, number>;
  discoveries: number[];
  clues: number[];
  searched: number[];
}

interface WhitehallScene extends WhitehallHunt {
  investigators: { name: string; at: string | null; beside: number[]; reach: string[] }[];
}

interface WhitehallJack {
  at: number | null;
  targets: number[] | null;
  unreached: number[];
  route: { by: string; path: number[]; thought: { target: number; reason: string } | null }[];
  moves: { by: string | null; path: number[]; command: string }[];
}

interface WhitehallTable extends WhitehallHunt {
  phase: "targets" | "placing" | "reveal" | "jack" | "patrol" | "over";
  god: { on: boolean; used: boolean };
  jack: WhitehallJack | null;
  investigators: {
    name: string;
    at: string | null;
    beside: number[];
    moved: boolean;
    acted: boolean;
    moves: { to: string; command: string }[];
    search: string | null;
    arrest: string | null;
  }[];
}
