// Generated from the types in src/api/page, by `UPDATE_TYPES=1 cargo test --lib page::types`.

declare namespace Engine {
  /** Each command's request and reply. */
  interface Commands {
    import: [Import, Imported];
    decode: [Import, FileText];
    games: [ListGames, Games];
    rules: [ReadRules, Rules];
    sample: [OpenSample, Sample];
    export: [Export, FileText];
    change: [Change, Changed];
    undo: [Versions, Changed];
    redo: [Versions, Changed];
    outline: [Reading, Outline];
    solve: [Solve, Solved];
    why: [Why, Explained];
    that: [That, Weighed];
    check: [Reading, Checked];
    advise: [Advise, Advised];
    alert: [Reading, Alerted];
    review: [LookBack, Reviewed];
    coach: [Coach, Coached];
    question: [Question, Answered];
    seating: [Start, Seating];
    start: [Start, Played];
    play: [Play, Played];
  }

  type AdviceRequest =
    | "usual"
    | { cards: CardsAdviceRequest }
    | { cryptid: CryptidAdviceRequest }
    | { whitehall: WhitehallAdviceRequest };

  type Advise = {
    record: string;
    as_of?: number | null;
    request?: AdviceRequest;
    flags?: Flags | null;
  };

  type Advised =
    | { reason: string; consistent: boolean; text: Block[] } & (CardsAdvice | CryptidAdvice | WhitehallAdvice | {});

  type Alerted = { alert: string | null };

  type Alternative = { cards: string[]; reason: string };

  type Answer = "yes" | "no" | "unknown";

  type Answered = { answer: Block[] | null };

  type AskReply = {
    player: string;
    count?: number | null;
    any?: boolean | null;
    cards?: string[] | null;
  };

  type AskingLegal = { questions: OpenQuestion[]; accuse: HiddenCount[] };

  type AskingPlayer = { name: string; cards: number; out: boolean; hand: string[] | null };

  type AskingTable = {
    categories: ClueCategory[];
    players: AskingPlayer[];
    player: number;
    hand: string[];
    face_up: string[];
    legal: AskingLegal | null;
    envelope: string[] | null;
  };

  type BestGuess = { cards: string[]; chance: number };

  type Block =
    | { kind: "blank" }
    | { kind: "row"; spans: Span[] }
    | { kind: "heading"; spans: Span[] }
    | { kind: "paragraph"; lead: string; style: Style; prose: string }
    | { kind: "listing"; lead: Span[]; parts: Span[][] }
    | { kind: "steps"; steps: string[] };

  type By = "street" | "coach" | "alley" | "boat" | "special";

  type CardsAdvice =
    | { options: ScoredCardsAction[]; alternatives?: Alternative[] | null; rooms?: Room[] | null; walk?: string | null; best_guess?: BestGuess | null; warning?: string | null; danger?: number; rivals?: Rival[]; seen_by?: { [key: string]: string[] }; caveat?: string | null } & ({ action: "suggest"; cards: string[] } | { action: "ask"; player?: string | null; tags?: string[]; cards?: string[] } | { action: "accuse"; cards: string[]; certain: boolean; chance?: number | null } | { action: "pass" } | { action: "show"; card: string | null });

  type CardsAdviceRequest =
    | { on: "turn"; strategy: CardsMethod; rooms: string[]; among: string[][]; no_corridors: boolean }
    | { on: "show"; asker: string; cards: string[] }
    | { on: "accuse_or_pass" }
    | { on: "accuse_or_wait"; rolls: string[][] };

  type CardsMethod = "best" | "rightmost";

  type Change = { record: string; history?: History; edits?: Edit[] };

  type Changed = { record: string; history: History; notes: string[] };

  type Checked = {
    clash: Cited[];
    why_not: Block[];
    fixes: Fix[];
    retractions: Fix[][];
    has_every_retraction: boolean;
  };

  type Cited = { event: number; text: string };

  type ClueCategory = { name: string; cards: string[]; hidden: number };

  type ClueEvent =
    | { type: "hand"; player: string; cards: string[] }
    | { type: "has"; player: string; card: string }
    | { type: "lacks"; player: string; card: string }
    | { type: "has_one_of"; player: string; cards: string[] }
    | { type: "suggest"; player: string; cards: string[]; passed?: string[] | null; shown: Reply[] } & ({} | {})
    | { type: "accuse"; player: string; cards: string[]; correct: boolean }
    | { type: "move"; from: string; to: string; card?: string | null }
    | { type: "swap"; moves: Gift[] }
    | { type: "count"; player: string; tags?: string[] | null; cards?: string[] | null; least?: number | null; most?: number | null }
    | { type: "ask"; player: string; tags?: string[] | null; cards?: string[] | null; replies: AskReply[] }
    | { type: "reveal"; player: string; card?: string | null; to?: string[] | null };

  type ClueHolder = { name: string; kind: HolderKind; least: number; most: number };

  type ClueLegal = {
    suggest: string[][] | null;
    accuse: string[][] | null;
    show: string[] | null;
    pass: boolean;
    asker: string | null;
    asked: string[] | null;
  };

  type ClueMove =
    | { type: "suggest"; cards: string[] }
    | { type: "ask"; player?: string | null; tags?: string[]; cards?: string[] }
    | { type: "show"; card: string }
    | { type: "accuse"; cards: string[] }
    | { type: "pass" };

  type ClueOnMap = { name: string; spaces: string[] };

  type CluePlayer = {
    name: string;
    suspect: string;
    cards: number;
    room: string | null;
    out: boolean;
    hand: string[] | null;
  };

  type ClueQuestion = {
    to: QuestionTo;
    reply: ReplyKind;
    tags: string[];
    cards: string[];
    pick: number | null;
  };

  type ClueScene = {
    holders: ClueHolder[];
    categories: ClueCategory[];
    tags: ClueTag[];
    turn: Turn;
    questions: ClueQuestion[];
    equal_hands: boolean;
    everyone_answers: boolean;
    asks: number;
    any_cards: boolean;
    me: string | null;
    discards: string | null;
    next_asker: string | null;
  };

  type ClueTable = {
    categories: ClueCategory[];
    rooms: string[] | null;
    players: CluePlayer[];
    player: number;
    dice: number[] | null;
    hand: HeldCard[];
    side_cards: FaceDownCard[];
    legal: ClueLegal;
    envelope: string[] | null;
  };

  type ClueTag = { name: string; cards: string[] };

  type Coach = { record: string; hint: Hint };

  type Coached = { text: Block[]; more: boolean };

  type CrossingOnMap = {
    id: string;
    name: string;
    start: boolean;
    beside: Place[];
    x: number;
    y: number;
  };

  type CryptidAdvice =
    | { options: ScoredCryptidAction[]; disc?: string | null } & ({ action: "question"; player: string; space: string } | { action: "search"; space: string } | { action: "cube"; space: string } | { action: "disc"; space: string });

  type CryptidAdviceRequest = { on: CryptidOccasion; seat: string | null };

  type CryptidEvent =
    | { type: "clue"; player: string; clue: string }
    | { type: "cube"; player: string; space: string }
    | { type: "disc"; player: string; space: string }
    | { type: "hint"; absent: string };

  type CryptidMove =
    | { type: "ask"; player: string; space: string }
    | { type: "search"; space: string }
    | { type: "cube"; space: string }
    | { type: "disc"; space: string }
    | { type: "hint"; absent: string };

  type CryptidMoveKind = "ask" | "search" | "cube" | "disc";

  type CryptidMoves = { type: CryptidMoveKind; player: string | null; spaces: string[] };

  type CryptidOccasion = "turn" | "cube" | "disc";

  type CryptidScene = {
    mode: string;
    map_code: string | null;
    tiles: string[];
    published: boolean;
    players: string[];
    me: string | null;
    spaces: CryptidSpace[];
    pieces: PieceOnMap[];
    clues: ClueOnMap[];
    hints: string[];
  };

  type CryptidSecrets = { habitat: string; clues: (string | null)[] };

  type CryptidSpace = {
    name: string;
    column: number;
    row: number;
    terrain: string;
    animal: string | null;
    structure: StructureOnMap | null;
  };

  type CryptidTable = {
    mode: string;
    map_code: string | null;
    tiles: string[];
    published: boolean;
    players: string[];
    me: string | null;
    spaces: CryptidSpace[];
    pieces: PieceOnMap[];
    clues: ClueOnMap[];
    hints: string[];
    clue: string | null;
    real_table: boolean;
    moves: CryptidMoves[];
    secrets?: CryptidSecrets | null;
  };

  type DeckScene = {
    categories: ClueCategory[];
    tags: ClueTag[];
    turn: Turn;
    questions: ClueQuestion[];
    equal_hands: boolean;
    everyone_answers: boolean;
    asks: number;
    any_cards: boolean;
  };

  type Edit =
    | { add: Input }
    | { insert: { number: number; input: Input } }
    | { replace: { number: number; input: Input } }
    | { delete: { number: number } }
    | { retract: { event: number; player: string | null } }
    | { rename: { old: string; new: string } }
    | { setup: SetupChange }
    | { away: { player: string } }
    | { back: { player: string } }
    | { comment: string }
    | { mark: { holder: string; item: string; has: boolean | null } }
    | "clear_marks"
    | { spoilers: boolean };

  type ErrorJson = {
    message: string;
    line: number | null;
    column: number | null;
    kind: ErrorKind;
    others: Problem[];
    record?: string | null;
  };

  type ErrorKind = "unreadable" | "usage" | "gave_up" | "disagreement";

  type Explained = { text: Block[] };

  type Export = { record: string; to: FileForm; title?: string | null };

  type FaceDownCard = { room: string; card: string | null; seen_by: string[] };

  type FileForm = "json" | "text";

  type FileText = { text: string };

  type Fix = { text: string; edit: Edit };

  type Flags = { [key: string]: string[] };

  type GameMove = ClueMove | CryptidMove | WhitehallMove;

  type GameTable = ClueTable | AskingTable | CryptidTable | WhitehallTable;

  type Games = { files: RulesFile[]; edition_in_play: string };

  type Geometry = {
    width: number;
    height: number;
    locations: LocationOnMap[];
    crossings: CrossingOnMap[];
    streets: [StreetEnd, string][];
    alleys: Place[][];
    water: Place[][];
  };

  type Gift = { from: string; to: string; card?: string | null };

  type GodMode = { on: boolean; used: boolean };

  type HeldCard = { card: string; seen_by: string[] };

  type HiddenCount = { category: string; count: number };

  type Hint = "nothing" | "where_to_look" | "step" | "answer";

  type History = { past: string[]; future: string[] };

  type HolderKind = "player" | "pile" | "envelope";

  type Import = { bytes: string };

  type Imported =
    | { game: string; title: string | null; notes: string[]; record: string }
    | { game: string; saved: string };

  type Input = { entry: RecordEntry } | { line: string } | { json: string };

  type Investigator = "yellow" | "blue" | "red";

  type JackMove = { by: By | null; path: Place[] };

  type JackSecrets = {
    at: Place | null;
    targets: Place[] | null;
    unreached: Place[];
    trail: Place[];
    route: Leg[];
    moves: JackMove[];
    regain: By[];
  };

  type Leg = { by: By | null; path: Place[]; thought: Thought | null };

  type Level = { name: string; about: string };

  type LikelySolution = { items: string[]; odds: number };

  type ListGames = { [key: string]: never };

  type LocationOnMap = { id: Place; kind: string; quadrant: string | null; x: number; y: number };

  type LogEntry = {
    number: number;
    line: string;
    said: string;
    event: RecordEntry;
    retracted: Retracted | null;
  };

  type LookBack = { about: Subject; seat?: number | null; title: string };

  type Markup = { tag: string; attributes: MarkupAttribute[]; children: MarkupNode[] };

  type MarkupAttribute = [string, string];

  type MarkupNode = string | Markup;

  type OddsKind = "even" | "behaviour";

  type OpenQuestion = {
    to: QuestionTo;
    reply: ReplyKind;
    tags: string[];
    cards: string[];
    pick: number | null;
  };

  type OpenSample = { game: string };

  type Outline = {
    title: string | null;
    hides_spoilers: boolean;
    has_ended: boolean;
    setup: { [key: string]: unknown };
    players: string[];
    entries: LogEntry[];
    help: Block[];
    scene: Scene;
  };

  type Pawn = {
    name: Investigator;
    at: string | null;
    beside: Place[];
    moved: boolean;
    acted: boolean;
    moves: string[];
    may_act: boolean;
  };

  type PieceOnMap = { player: string; piece: string; space: string };

  type Place = number;

  type Play = { saved: string; line?: string | null; action?: PlayAction | null };

  type PlayAction = "undo" | { move: GameMove } | { notepad: boolean } | "go_on";

  type Played = {
    saved: string;
    said: Block[];
    gave_up: boolean;
    hand_over: boolean;
    scene: TableScene;
    advice_request: AdviceRequest;
    record: string;
  };

  type Post = { name: string; at: string | null; beside: Place[]; reach: string[] };

  type Problem = { message: string; line: number | null; column: number | null };

  type Question = { about: Subject; line: string };

  type QuestionTo = "one" | "all";

  type ReadRules = { text: string };

  type Reading = { record: string; as_of?: number | null };

  type RecordEntry =
    | { trusted?: boolean | null; note?: string | null } & ({ type: "retract"; event: number; player?: string | null } | ClueEvent | CryptidEvent | WhitehallEvent);

  type Refusal = { error: ErrorJson };

  type Reply = { player: string; card?: string | null };

  type ReplyKind = "count" | "any" | "cards";

  type Retracted = "part" | "whole";

  type Reviewed = { page: Markup; html: string };

  type Rival = { player: string; solutions: number; threat: number };

  type Room = {
    room: string;
    cards: string[];
    bits: number;
    in_reach: boolean;
    worth_the_walk: boolean;
  };

  type Rules = {
    title: string | null;
    keys: { [key: string]: unknown };
    deck: DeckScene;
    suspects: string[];
  };

  type RulesFile = { game: string; edition: string | null; title: string; turn: Turn };

  type Sample = { record: string };

  type Scene = ClueScene | CryptidScene | WhitehallScene;

  type ScoredCardsAction =
    | { score: number } & ({ action: "suggest"; cards: string[] } | { action: "ask"; player?: string | null; tags?: string[]; cards?: string[] } | { action: "accuse"; cards: string[]; certain: boolean; chance?: number | null } | { action: "pass" } | { action: "show"; card: string | null });

  type ScoredCryptidAction =
    | { score: number } & ({ action: "question"; player: string; space: string } | { action: "search"; space: string } | { action: "cube"; space: string } | { action: "disc"; space: string });

  type ScoredWhitehallStep =
    | { score: number } & ({ investigator: number; to: string } | { investigator: number; search: number[] } | { investigator: number; arrest: number } | { start: number } | { by: By; path: number[] });

  type SeatScene = { name: string; computer: string | null; secrets: boolean };

  type Seating = { levels: Level[]; others: string[]; usual: string | null };

  type SetupChange = { lines: string } | { keys: { [key: string]: unknown } };

  type Solve = {
    record: string;
    as_of?: number | null;
    view?: string | null;
    odds?: boolean;
    odds_kind?: OddsKind | null;
    since?: number | null;
  };

  type Solved = {
    consistent: boolean;
    at: number;
    solution: string[];
    solved: boolean;
    verified?: boolean | null;
    odds_verified?: boolean | null;
    tolerated?: number | null;
    grid?: { [key: string]: { [key: string]: Answer } } | null;
    odds?: { [key: string]: { [key: string]: number } } | null;
    odds_kind?: OddsKind | null;
    exact?: boolean | null;
    worlds?: string | null;
    margin?: number | null;
    samples?: number | null;
    too_few_samples?: boolean | null;
    likeliest?: LikelySolution[] | null;
    changed: [string, string][];
    has_behaviour_odds: boolean;
  };

  type Span = { style: Style; text: string };

  type Start = { game: string; flags?: Flags; seed: number };

  type StreetEnd = Place | string;

  type StructureOnMap = { color: string; shape: string };

  type Style =
    | "plain"
    | "bold"
    | "dim"
    | "good"
    | "bad"
    | "warning"
    | "banner"
    | { shade: number }
    | { ink: number };

  type Subject = { record: string } | { saved: string };

  type TableScene = {
    game: string;
    seats: SeatScene[];
    seat: number;
    next: number | null;
    over: boolean;
    winner: number | null;
    turn: number;
    moves: number;
    notepad: boolean;
    can_undo: boolean;
    status: Span[];
    ask: Block[];
    own_move: Block[];
    recap: Block[];
    story: Block[];
    view: GameTable;
  };

  type That = { record: string; as_of?: number | null; statement: Input };

  type Thought = { target: Place; reason: string };

  type TilesLeft = { coach: number; alley: number; boat: number; special: number | null };

  type Turn = "suggest" | "ask" | "play";

  type Versions = { record: string; history: History };

  type Weighed = { text: Block[] };

  type WhitehallAdvice =
    | { options: ScoredWhitehallStep[] } & ({ action: "move"; to: string[] } | { action: "act"; actions: WhitehallStep[] } | { action: "start"; start: number } | { action: "go"; by: By; path: number[] } | { action: "stop" });

  type WhitehallAdviceRequest =
    | { for: "investigators" }
    | { for: "jack"; targets: number[]; route: number[]; in_hand?: number[] | null };

  type WhitehallEvent =
    | { type: "investigators"; at: string[] }
    | { type: "discovery"; location: number }
    | { type: "jack"; by: By }
    | { type: "search"; location: number; found: boolean }
    | { type: "arrest"; location: number; found: boolean };

  type WhitehallMove =
    | { type: "targets"; locations: number[] }
    | { type: "reveal"; location: number }
    | { type: "jack"; by: By; path: number[] }
    | { type: "regain"; by: By }
    | { type: "forfeit" }
    | { type: "walk"; crossings: string[] }
    | { type: "step"; investigator: Investigator; crossing: string }
    | { type: "search"; investigator: Investigator; locations: number[] }
    | { type: "arrest"; investigator: Investigator; location: number }
    | { type: "done" }
    | { type: "god"; on: boolean }
    | { type: "lift"; location: number };

  type WhitehallOutcome = "escaped" | "arrested" | "out_of_moves" | "cornered" | "forfeited";

  type WhitehallPhase = "targets" | "placing" | "reveal" | "jack" | "over" | "regain" | "patrol";

  type WhitehallScene = {
    board: Geometry;
    round: number;
    moves: By[];
    moves_left: number;
    tiles: TilesLeft;
    discoveries: Place[];
    clues: Place[];
    searched: Place[];
    investigators: Post[];
    ending: string | null;
  };

  type WhitehallStep =
    | { investigator: number; to: string }
    | { investigator: number; search: number[] }
    | { investigator: number; arrest: number }
    | { start: number }
    | { by: By; path: number[] };

  type WhitehallTable = {
    board: Geometry;
    round: number;
    moves: By[];
    moves_left: number;
    tiles: TilesLeft;
    discoveries: Place[];
    clues: Place[];
    searched: Place[];
    phase: WhitehallPhase;
    outcome: WhitehallOutcome | null;
    god: GodMode;
    in_order: boolean;
    investigators: Pawn[];
    jack: JackSecrets | null;
  };

  type Why = { record: string; as_of?: number | null; holder: string; item: string };
}
