// What the parts of the page give one another.

type Attributes = Record<string, unknown>;

interface VNode {
  tag: string;
  attributes: Attributes;
  children: (VNode | string)[];
}

type Child = VNode | string | number | false | null | undefined | Child[];

/** Draws something from the state that it closes over. */
type View = () => Child;

interface Point {
  x: number;
  y: number;
}

/** As much of a card game's rules as it takes to lay its cards out. */
type Deck = Pick<Engine.DeckScene, "categories" | "tags">;

/** A game as the browser keeps it. `text` is a record or, for `play`, a saved game. */
interface Row {
  id: string;
  game: string;
  kind: "notepad" | "play";
  text: string;
  title: string;
  past: string[];
  future: string[];
  revision: number;
  updated: number;
  /** What importing it skipped or assumed, until that has been read. */
  notes?: string[];
}

type NewRow = Pick<Row, "game" | "kind" | "text" | "title" | "notes">;

/** What the tracker and a game against the computer both show. */
type WhitehallHunt = Omit<Engine.WhitehallScene, "investigators" | "ending">;

interface LabelledMove {
  label: string;
  move: Engine.GameMove;
  /** It spends something, and so is not the one to stand out. */
  isCostly?: boolean;
}

/** What a game puts on its screen. */
interface Parts {
  /** Above the map. Its height must not change. */
  lead?: Child;
  map?: VNode;
  board: Child;
  dock: Child;
}

/** One question of the form that starts a game against the computer. */
interface PlayOption {
  label: string;
  initial: string;
  /** Each label, with the flags of `sleuth play` that it stands for. */
  choices: Record<string, Engine.Flags>;
}

/** What a game asks before a match, given the answers so far. */
interface MatchRules {
  /** Absent where the sides are fixed. */
  seats?: { least: number; most: number };
  isMostlyPeople?: boolean;
  suspects?: string[];
  options: PlayOption[];
  /** Its own questions, which come first, and the flags that they stand for. */
  view?: Child;
  flags?: Engine.Flags;
  /** Questions that depend on the computer's seats. `missing` says what is still to be answered. */
  table?(computers: string[]): { view: Child; flags: Engine.Flags; missing?: string };
  isReady: boolean;
  title?: string | null;
  onStart?(): void;
}

/** What a setup form gives. */
interface Setup {
  /** By the keys of a JSON record. Null removes one. */
  keys: Record<string, unknown>;
  /** My hand or my clue, where it is new, and the event that it takes the place of. */
  opening?: Engine.RecordEntry | null;
  replaces?: Engine.LogEntry | null;
  renames?: { old: string; new: string }[];
  cardRenames?: { old: string; new: string }[];
  title?: string | null;
  rivals?: string[];
}

/** What a setup form is shown in. `now` is the game, if it is under way. */
interface SetupHost {
  draft: import("../app/js/store/drafts.js").Draft;
  now: Engine.Outline | null;
  verb: string;
  finish(setup: Setup): Promise<void>;
}

/** Where a form's event goes: in place of an entry, or before one. */
type Place = { edit: Engine.LogEntry } | { before: number };

/** What draws a game. */
interface GameUi {
  name: string;
  /** The class of its style sheet, if not its name. */
  theme?: string;
  boardName: string;
  /** Whether its own prompts say whose move it is. */
  namesTheMover?: boolean;
  art: VNode;
  notepad(
    pad: import("../app/js/session/notepad.js").Notepad,
  ): (scene: Engine.Scene, solution: Engine.Solved | null) => Parts & { advice: View };
  play(
    match: import("../app/js/session/match.js").Match,
  ): (scene: Engine.TableScene, solution: Engine.Solved | null) => Parts;
  openEntryForm?(pad: import("../app/js/session/notepad.js").Notepad, place: Place): Promise<void>;
}

/** A game, with what it takes to start one. */
interface GameOffer extends GameUi {
  title: string;
  blurb: string;
  hasSample: boolean;
  /** Without one, a notepad starts at once. */
  setup?(host: SetupHost): View;
  /** Absent if it cannot be played against the computer. */
  match?(draft: import("../app/js/store/drafts.js").Draft): () => MatchRules;
}
