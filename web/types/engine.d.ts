// The request function's requests and replies.

type Answer = "yes" | "no" | "unknown";
type Flags = Record<string, string[]>;
type Table<T> = Record<string, Record<string, T | undefined> | undefined>;

interface Span {
  style: string | object;
  text: string;
}

type EngineText = any[];

/** An event of a record, as in the JSON format. */
type GameEvent = { type: string } & Record<string, any>;

type NewEntry = { line: string } | { event: GameEvent };

type Step =
  | { add: NewEntry }
  | { insert: { number: number; entry: NewEntry } }
  | { edit: { number: number; entry: NewEntry } }
  | { delete: number }
  | { set: string }
  | { rename: { old: string; new: string } };

interface Entry {
  number: number;
  line: string;
  /** The line, with the passes that it leaves to the seating. */
  said: string;
  event: GameEvent;
  retracted: "whole" | "part" | null;
}

interface Outline {
  title: string | null;
  setup: string[];
  players: string[];
  entries: Entry[];
  examples: [string, string][];
  /** A ClueScene, CryptidScene or WhitehallScene. */
  scene: any;
}

interface Solution {
  consistent: boolean;
  solved: boolean;
  solution: string[];
  grid?: Table<Answer>;
  odds?: Table<number>;
  margin?: number;
  likeliest?: { items: string[]; odds: number }[];
  changed?: [string, string][];
}

interface Statement {
  event: number;
  player: string | null;
  text: string;
  retract?: string;
  instead?: string;
}

interface Verdict {
  consistent: boolean;
  conflict?: Statement[];
  steps?: { text: string }[];
  repairs?: Statement[][];
  repairs_complete?: boolean;
  setup_mends?: string[];
}

type Advice = { text: EngineText; reason: string } & Record<string, any>;

interface TableScene {
  seats: { name: string; computer: string | null }[];
  seat: number;
  next: number | null;
  over: boolean;
  winner: number | null;
  notepad: boolean;
  can_undo: boolean;
  advice_flags: Flags;
  ask: EngineText;
  recap: EngineText;
  story: EngineText;
  /** A ClueTable, CryptidTable or WhitehallTable. */
  view: any;
}

interface Played {
  saved: string;
  said: EngineText;
  gave_up: boolean;
  hand_over: boolean;
  scene: TableScene;
  record: string;
}

interface Kept {
  game: GameName;
  title: string | null;
  notes: string[];
  record: string;
}

interface Reading {
  record: string;
  as_of?: number | null;
}

/** Each command's request and reply. */
interface Commands {
  import: [{ bytes: string }, Kept | { game: GameName; saved: string }];
  export: [{ record: string; to: "json" | "text" }, { text: string }];
  change: [{ record: string; steps: Step[] }, Kept];
  outline: [Reading, Outline];
  solve: [Reading & { view?: string | null; odds?: boolean; since?: number | null }, Solution];
  why: [Reading & { holder: string; item: string }, { answer?: Answer; text: EngineText }];
  check: [Reading, Verdict];
  advise: [Reading & { flags: Flags }, Advice];
  alert: [Reading, { alert: string | null }];
  start: [{ game: GameName; flags: Flags; seed: number }, Played];
  play: [{ saved: string; line?: string }, Played];
}
