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
}

type NewRow = Pick<Row, "game" | "kind" | "text" | "title">;

/** What the tracker and a game against the computer both show. */
type WhitehallHunt = Omit<Engine.WhitehallScene, "investigators">;

interface LabelledMove {
  label: string;
  move: Engine.GameMove;
}

/** What a game puts on its screen. */
interface Parts {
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

/** Where a form's event goes: in place of an entry, or before one. */
type Place = { edit: Engine.LogEntry } | { before: number };

/** What draws a game. */
interface GameUi {
  name: string;
  /** The class of its style sheet, if not its name. */
  theme?: string;
  boardName: string;
  /** Whether a finished game can say when the answer could have been known. */
  hasReview: boolean;
  art: VNode;
  notepad(
    pad: import("../app/js/session/notepad.js").Notepad,
  ): (scene: Engine.Scene, solution: Engine.Solved | null) => Parts & { advice: View };
  play(
    match: import("../app/js/session/match.js").Match,
  ): (scene: Engine.TableScene, solution: Engine.Solved | null) => Parts;
  openEntryForm?(pad: import("../app/js/session/notepad.js").Notepad, place: Place): void;
}

/** A game, with what it takes to start one. */
interface GameOffer extends GameUi {
  title: string;
  blurb: string;
  /** Without one, a notepad starts at once. */
  setup?(create: (record: object, title?: string | null) => Promise<void>): View;
  /** Null if it cannot be played against the computer. */
  playOptions: PlayOption[] | null;
  playDeck?(): import("../app/js/clue/deck-choice.js").DeckChoice;
}
