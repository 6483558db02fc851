//! Random Clue games whose hidden truth is known, written as JSON records. Shares no code with the engine.
#![allow(dead_code, reason = "each test and benchmark uses a different part")]

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Map, Value, json};

const CLASSIC: [(&str, &str); 3] = [
    ("suspect", "Scarlet,Mustard,White,Green,Peacock,Plum"),
    ("weapon", "Candlestick,Knife,Lead Pipe,Revolver,Rope,Wrench"),
    ("room", "Kitchen,Ballroom,Conservatory,Dining Room,Billiard Room,Library,Lounge,Hall,Study"),
];
const NAMES: [&str; 6] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];

#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The size of each category. Empty for the classic deck.
    pub deck: Vec<usize>,
    pub players: usize,
    pub pile: usize,
    pub face_up: usize,
    pub sizes_unknown: bool,
    pub everyone_answers: bool,
    pub turns: usize,
    pub moves: usize,
    /// Notes, accusations and missed replies between the suggestions.
    pub asides: bool,
    /// Suggestions answered at random, which may or may not happen to be true.
    pub lies: usize,
    pub retractions: usize,
    /// There is no `me`: the record has only what the whole table saw.
    pub onlooker: bool,
}

pub struct Game {
    pub record: Value,
    /// Players, the pile, `face up` and the envelope.
    pub holders: Vec<String>,
    pub cards: Vec<String>,
    /// For the setup and each event, the holder of each card.
    pub truth: Vec<Vec<usize>>,
}

/// A game as people play it: 3 to 6 players, 5 to 30 turns, seen from the first seat.
pub fn classic_plan(seed: u64) -> Plan {
    let mut rng = Pcg64::seed_from_u64(!seed);
    Plan { players: rng.random_range(3..=6), turns: rng.random_range(5..=30), ..Plan::default() }
}

pub fn classic(seed: u64) -> Game {
    play(&classic_plan(seed), seed)
}

/// 30 cards and six players, with one to three lies and up to five moves or swaps.
pub fn troubled_plan(seed: u64) -> Plan {
    let mut rng = Pcg64::seed_from_u64(!seed);
    Plan {
        deck: vec![10, 8, 12],
        players: 6,
        everyone_answers: rng.random_bool(0.7),
        onlooker: rng.random_bool(0.5),
        turns: rng.random_range(15..=45),
        moves: rng.random_range(0..=7usize).min(5),
        lies: rng.random_range(1..=4usize).min(3),
        ..Plan::default()
    }
}

/// Small enough to enumerate, with every feature now and then.
pub fn small_plan(seed: u64) -> Plan {
    let mut rng = Pcg64::seed_from_u64(!seed);
    Plan {
        deck: [&[2, 2, 3][..], &[3, 4], &[3, 3, 2], &[1, 3, 3], &[6]].choose(&mut rng).unwrap().to_vec(),
        players: rng.random_range(2..=3),
        pile: rng.random_range(0..=4) / 3,
        face_up: rng.random_range(0..=4) / 4,
        sizes_unknown: rng.random_bool(0.4),
        everyone_answers: rng.random_bool(0.3),
        turns: rng.random_range(0..=5),
        moves: rng.random_range(0..=5usize).saturating_sub(2),
        asides: true,
        ..Plan::default()
    }
}

struct Table<'a> {
    plan: &'a Plan,
    rng: Pcg64,
    categories: Vec<Vec<usize>>,
    game: Game,
    place: Vec<usize>,
    events: Vec<Value>,
}

pub fn play(plan: &Plan, seed: u64) -> Game {
    let mut table = Table::deal(plan, seed);
    if !plan.onlooker && (!plan.asides || table.rng.random_bool(0.5)) {
        table.note(json!({"type": "hand", "player": table.game.holders[0], "cards": table.names(&table.hand(0))}));
    }
    let mut some_turns = |count| Vec::from_iter((0..count).map(|_| table.rng.random_range(0..plan.turns.max(1))));
    let (moves, lies) = (some_turns(plan.moves), some_turns(plan.lies));
    for turn in 0..plan.turns {
        table.suggest(turn % plan.players, lies.contains(&turn));
        moves.iter().filter(|&&at| at == turn).for_each(|_| table.shift());
        if plan.asides && table.rng.random_bool(0.3) {
            table.aside();
        }
    }
    (0..plan.retractions).for_each(|_| table.retract());
    table.game.record["events"] = table.events.into();
    table.game
}

impl<'a> Table<'a> {
    fn deal(plan: &'a Plan, seed: u64) -> Self {
        let mut rng = Pcg64::seed_from_u64(seed);
        let made_up = |(kind, &size): (usize, &usize)| {
            (format!("kind {kind}"), Vec::from_iter((0..size).map(|card| format!("K{kind}-{card:03}"))))
        };
        let named: Vec<(String, Vec<String>)> = match plan.deck[..] {
            [] => CLASSIC.map(|(kind, cards)| (kind.to_owned(), cards.split(',').map(String::from).collect())).into(),
            _ => plan.deck.iter().enumerate().map(made_up).collect(),
        };
        let cards: Vec<String> = named.iter().flat_map(|(_, cards)| cards.clone()).collect();
        let mut numbers = 0..;
        let categories =
            Vec::from_iter(named.iter().map(|(_, cards)| Vec::from_iter(numbers.by_ref().take(cards.len()))));

        let name = |seat: usize| NAMES.get(seat).map_or_else(|| format!("P{seat:02}"), |&name| name.to_owned());
        let mut holders: Vec<String> = (0..plan.players).map(name).collect();
        let mut seats = Vec::new();
        for (name, size) in [("table", plan.pile), ("face up", plan.face_up)].into_iter().filter(|pile| pile.1 > 0) {
            seats.extend(vec![holders.len(); size]);
            holders.push(name.to_owned());
        }
        let first = rng.random_range(0..plan.players);
        seats.extend((first..).map(|seat| seat % plan.players).take(cards.len() - categories.len() - seats.len()));
        seats.shuffle(&mut rng);
        let hidden = Vec::from_iter(categories.iter().map(|category| *category.choose(&mut rng).unwrap()));
        let place =
            (0..cards.len()).map(|card| if hidden.contains(&card) { holders.len() } else { seats.pop().unwrap() });
        let place = Vec::from_iter(place);
        holders.push("envelope".to_owned());

        let game = Game { record: json!({"version": 1, "game": "clue"}), holders, cards, truth: vec![place.clone()] };
        let mut table = Self { plan, rng, categories, game, place, events: Vec::new() };
        table.write_setup(named);
        table
    }

    fn write_setup(&mut self, categories: Vec<(String, Vec<String>)>) {
        let (plan, holders) = (self.plan, &self.game.holders);
        let player = |seat: usize| match plan.sizes_unknown {
            true => json!(holders[seat]),
            false => json!({"name": holders[seat], "cards": self.hand(seat).len()}),
        };
        let mut setup = vec![("players", (0..plan.players).map(player).collect())];
        setup.extend((!plan.onlooker).then(|| ("me", json!(holders[0]))));
        setup.push(match plan.deck[..] {
            [] => ("edition", json!("classic")),
            _ => {
                ("categories", Map::from_iter(categories.into_iter().map(|(kind, cards)| (kind, json!(cards)))).into())
            }
        });
        setup.extend((plan.pile > 0).then(|| ("piles", json!([{"name": "table", "cards": plan.pile}]))));
        setup.extend((plan.face_up > 0).then(|| ("face_up", self.names(&self.hand(holders.len() - 2)))));
        setup.extend(plan.everyone_answers.then(|| ("answers", json!("all"))));
        setup.into_iter().for_each(|(key, value)| self.game.record[key] = value);
    }

    fn hand(&self, holder: usize) -> Vec<usize> {
        (0..self.place.len()).filter(|&card| self.place[card] == holder).collect()
    }

    fn names(&self, cards: &[usize]) -> Value {
        cards.iter().map(|&card| self.game.cards[card].clone()).collect()
    }

    fn note(&mut self, event: Value) {
        self.events.push(event);
        self.game.truth.push(self.place.clone());
    }

    fn one_of_each(&mut self) -> Vec<usize> {
        self.categories.iter().map(|category| *category.choose(&mut self.rng).unwrap()).collect()
    }

    fn suggest(&mut self, asker: usize, lying: bool) {
        let (asked, players) = (self.one_of_each(), self.plan.players);
        let liar = lying.then(|| (asker + 1) % players);
        let mut shown = Vec::new();
        for seat in (1..players).map(|step| (asker + step) % players) {
            let mut held = Vec::from_iter(asked.iter().copied().filter(|&card| self.place[card] == seat));
            if liar == Some(seat) {
                held = if held.is_empty() { asked.clone() } else { Vec::new() };
            }
            if let Some(&card) = held.choose(&mut self.rng) {
                let mut reply = json!({"player": self.game.holders[seat]});
                if !self.plan.onlooker && (asker == 0 || seat == 0) {
                    reply["card"] = json!(self.game.cards[card]);
                }
                shown.push(reply);
                if !self.plan.everyone_answers {
                    break;
                }
            }
        }
        let mut event =
            json!({"type": "suggest", "player": self.game.holders[asker], "cards": self.names(&asked), "shown": shown});
        if self.plan.asides && self.rng.random_bool(0.15) {
            event["passed"] = json!([]);
        }
        self.note(event);
    }

    fn shift(&mut self) {
        let movers = self.plan.players + usize::from(self.plan.pile > 0);
        let mut givers = Vec::from_iter((0..movers).filter(|&holder| !self.hand(holder).is_empty()));
        givers.shuffle(&mut self.rng);
        givers.truncate(self.rng.random_range(0..=3usize).max(1));
        let (mut moves, mut after) = (Vec::new(), self.place.clone());
        for from in givers {
            let (card, to) =
                (*self.hand(from).choose(&mut self.rng).unwrap(), (from + self.rng.random_range(1..movers)) % movers);
            after[card] = to;
            let mut one = json!({"from": self.game.holders[from], "to": self.game.holders[to]});
            if !self.plan.onlooker && (from == 0 || to == 0) || self.rng.random_bool(0.2) {
                one["card"] = json!(self.game.cards[card]);
            }
            moves.push(one);
        }
        self.place = after;
        if let [one] = &mut moves[..] {
            one["type"] = json!("move");
            self.note(one.take());
        } else {
            self.note(json!({"type": "swap", "moves": moves}));
        }
    }

    fn aside(&mut self) {
        let (holder, card) =
            (self.rng.random_range(0..self.game.holders.len()), self.rng.random_range(0..self.place.len()));
        let (player, cards) = (self.game.holders[holder].clone(), self.one_of_each());
        let mut event = match self.rng.random_range(0..8) {
            0 => json!({"type": "hand", "player": player, "cards": self.names(&self.hand(holder))}),
            1 | 2 => {
                let correct = cards.iter().all(|&card| self.place[card] == self.game.holders.len() - 1);
                json!({"type": "accuse", "player": self.game.holders[1], "cards": self.names(&cards), "correct": correct})
            }
            3 | 4 => {
                json!({"type": "has_one_of", "player": self.game.holders[self.place[cards[0]]], "cards": self.names(&cards)})
            }
            _ => {
                let kind = if self.place[card] == holder { "has" } else { "lacks" };
                json!({"type": kind, "player": player, "card": self.game.cards[card]})
            }
        };
        if self.rng.random_bool(0.2) {
            event["trusted"] = json!(self.rng.random_bool(0.5));
        }
        self.note(event);
    }

    /// Never a whole move, which would leave the truth behind.
    fn retract(&mut self) {
        let is_retracted = |number: usize| self.events.iter().any(|event| event["event"] == number);
        let fair = (1..=self.events.len())
            .filter(|&number| self.events[number - 1]["type"] != "retract" && !is_retracted(number));
        let Some(&number) = Vec::from_iter(fair).choose(&mut self.rng) else { return };
        let event = &self.events[number - 1];
        let speaker = match event["type"].as_str() {
            Some("move") if event.get("card").is_some() => event["from"].clone(),
            Some("move" | "swap") => return,
            _ => event["shown"][0]["player"].clone(),
        };
        let mut retraction = json!({"type": "retract", "event": number});
        if !speaker.is_null() {
            retraction["player"] = speaker;
        }
        self.note(retraction);
    }
}
