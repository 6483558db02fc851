//! Seeded games of counting, with their truth, and every world of a small one by brute force.
#![allow(dead_code)]

use itertools::Itertools;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Map, Value, json};

/// A bit for each card.
pub type Cards = u64;

const PLAYERS: [&str; 7] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"];

pub struct Game {
    setup: Value,
    events: Vec<Value>,
    pub cards: Vec<String>,
    /// The players, and then the envelope if there is one.
    pub holders: Vec<&'static str>,
    players: usize,
    /// Each category, and how many of it are hidden.
    categories: Vec<(Cards, usize)>,
    tags: Vec<(String, Cards)>,
    /// The true hands, in each time segment so far.
    pub truth: Vec<Vec<Cards>>,
    /// The event, the giver and the receiver.
    moves: Vec<(usize, usize, usize)>,
    said: Vec<Said>,
    rng: Pcg64,
}

/// A statement. Each part is a segment, a holder, a set, and the least and the most of it.
struct Said {
    event: usize,
    trusted: bool,
    parts: Vec<(usize, usize, Cards, usize, usize)>,
}

fn each(cards: Cards) -> impl Iterator<Item = usize> + Clone {
    (0..64).filter(move |card| cards >> card & 1 == 1)
}

fn set(cards: impl IntoIterator<Item = usize>) -> Cards {
    cards.into_iter().map(|card| 1 << card).sum()
}

pub fn size(cards: Cards) -> usize {
    cards.count_ones() as usize
}

/// Five or seven players, so that no gem lies face up. Ann's notes, `turns` turns in.
pub fn sleuth(seed: u64, turns: usize) -> Game {
    let kinds =
        [&["Red", "Yellow", "Green", "Blue"][..], &["Diamond", "Pearl", "Opal"], &["Solitaire", "Pair", "Cluster"]];
    let cards = kinds.iter().copied().multi_cartesian_product().map(|words| words.into_iter().join(" ")).collect_vec();
    let tagged = |word: &&str| (word.to_lowercase(), set(cards.iter().positions(|card| card.contains(word))));
    let tags = kinds.concat().iter().map(tagged).collect();
    let players = [5, 7][seed as usize % 2];
    let mut game = Game::deal(json!({"game": "sleuth"}), cards, vec![(set(0..36), 1)], tags, players, seed);
    game.note_my_hand();
    for turn in 0..turns {
        let (asker, player) = (turn % players, (turn + game.rng.random_range(1..players)) % players);
        let mut tags = [0..4, 4..7, 7..10].map(|kind| game.rng.random_range(kind));
        tags.shuffle(&mut game.rng);
        let asked = game.rng.random_range(1..=2);
        let about = game.tagged(&tags[..asked]);
        game.ask(asker, about, &[player], if asked == 2 && asker == 0 { "cards" } else { "count" }, false);
    }
    game
}

/// Three to six players. Ann's notes, `turns` turns in.
pub fn black_vienna(seed: u64, turns: usize) -> Game {
    let (cards, players) = (('A'..='Z').map(String::from).chain(["OE".to_owned()]).collect(), 3 + seed as usize % 4);
    let mut game = Game::deal(json!({"game": "black-vienna"}), cards, vec![(set(0..27), 3)], Vec::new(), players, seed);
    game.note_my_hand();
    for turn in 0..turns {
        let (player, about) = ((turn + game.rng.random_range(1..players)) % players, game.listed(3));
        game.ask(turn % players, about, &[player], "count", false);
    }
    game
}

/// Rules of its own with `cards` cards, and every kind of statement. Each is made up with the chance `lying`.
pub fn own_rules(seed: u64, cards: usize, moves: usize, lying: f64) -> Game {
    let mut rng = Pcg64::seed_from_u64(!seed);
    let names = (0..cards).map(|card| format!("C{card}")).collect_vec();
    let named = |cards: Cards| json!(each(cards).map(|card| &names[card]).collect_vec());
    let split = if rng.random() { cards } else { cards / 2 };
    let categories = [set(0..split), set(split..cards)].into_iter().filter(|&cards| cards != 0);
    let categories = categories.map(|cards| (cards, rng.random_range(0..=size(cards).min(5) / 2))).collect_vec();
    let tag = |name: &str| (name.to_owned(), set((0..cards).filter(|&card| card == 0 || rng.random_bool(0.6))));
    let tags = ["red", "round", "old"].map(tag).to_vec();
    let kinds = || ["animal", "plant"].into_iter().map(String::from).zip(&categories);
    let rules = json!({
        "game": "cards",
        "categories": Map::from_iter(kinds().map(|(name, &(cards, _))| (name, named(cards)))),
        "hidden": Map::from_iter(kinds().map(|(name, &(_, hidden))| (name, hidden.into()))),
        "tags": Map::from_iter(tags.iter().map(|(name, cards)| (name.clone(), named(*cards)))),
    });
    let players = rng.random_range(2..=3) + cards / 12;
    let mut game = Game::deal(rules, names, categories, tags, players, seed);
    if rng.random_bool(0.3) {
        game.note_my_hand();
    }
    let statements = rng.random_range(1..=cards);
    let mut are_moves = [vec![false; statements], vec![true; moves]].concat();
    are_moves.shuffle(&mut rng);
    for is_move in are_moves {
        let (one, lies) = (rng.random_range(0..players), rng.random_bool(lying));
        let other = (one + rng.random_range(1..players)) % players;
        let about = match rng.random_range(0..3) {
            0 => game.listed(rng.random_range(1..cards)),
            1 => game.tagged(&[rng.random_range(0..3)]),
            _ => game.tagged(&[0, rng.random_range(1..3)]),
        };
        let (everyone, reply) = (
            (0..players).filter(|&seat| seat != one).collect_vec(),
            ["count", "count", "any", "cards"].choose(&mut rng).unwrap(),
        );
        match rng.random_range(0..4) {
            _ if is_move => game.give(one, other, rng.random(), lies),
            0 => game.count(rng.random_range(0..game.holders.len()), about, lies),
            1 => game.ask(one, about, &everyone, reply, lies),
            _ => game.ask(one, about, &[other], reply, lies),
        }
    }
    game
}

/// The key and the value that name a set in an event, and its cards.
type About = (&'static str, Value, Cards);

impl Game {
    fn deal(
        mut setup: Value,
        cards: Vec<String>,
        categories: Vec<(Cards, usize)>,
        tags: Vec<(String, Cards)>,
        players: usize,
        seed: u64,
    ) -> Self {
        let mut rng = Pcg64::seed_from_u64(seed);
        let hidden = set(categories.iter().flat_map(|&(cards, hidden)| each(cards).sample(&mut rng, hidden)));
        let mut rest = each(set(0..cards.len()) & !hidden).collect_vec();
        rest.shuffle(&mut rng);
        let mut hands = (0..players).map(|seat| set(rest.iter().copied().skip(seat).step_by(players))).collect_vec();
        let mut holders = PLAYERS[..players].to_vec();
        setup["players"] =
            holders.iter().zip(&hands).map(|(name, &hand)| json!({"name": name, "cards": size(hand)})).collect();
        setup["me"] = holders[0].into();
        if hidden != 0 {
            hands.push(hidden);
            holders.push("envelope");
        }
        let (events, moves, said) = (Vec::new(), Vec::new(), Vec::new());
        Self { setup, events, cards, holders, players, categories, tags, truth: vec![hands], moves, said, rng }
    }

    pub fn record(&self) -> String {
        let mut record = self.setup.clone();
        record["events"] = self.events.clone().into();
        record.to_string()
    }

    pub fn events(&self) -> usize {
        self.events.len()
    }

    pub fn segment(&self, at: usize) -> usize {
        self.moves.iter().filter(|&&(event, ..)| event <= at).count()
    }

    pub fn names(&self, cards: Cards) -> Vec<&str> {
        each(cards).map(|card| self.cards[card].as_str()).collect()
    }

    fn tagged(&self, tags: &[usize]) -> About {
        let cards = tags.iter().fold(Cards::MAX, |cards, &tag| cards & self.tags[tag].1);
        ("tags", tags.iter().map(|&tag| self.tags[tag].0.clone()).collect(), cards)
    }

    fn listed(&mut self, number: usize) -> About {
        let cards = set((0..self.cards.len()).sample(&mut self.rng, number));
        ("cards", self.names(cards).into(), cards)
    }

    /// What a holder has, or makes out to have.
    fn hand(&mut self, holder: usize, lies: bool) -> Cards {
        let made_up = self.rng.random::<Cards>() & self.rng.random::<Cards>() & set(0..self.cards.len());
        self.truth[self.moves.len()][holder] ^ if lies { made_up } else { 0 }
    }

    /// Of the next event.
    fn say(&mut self, holder: usize, counts: &[(Cards, usize, usize)], trusted: bool) {
        let parts = counts.iter().map(|&(cards, least, most)| (self.moves.len(), holder, cards, least, most)).collect();
        self.said.push(Said { event: self.events.len() + 1, trusted, parts });
    }

    fn note_my_hand(&mut self) {
        let hand = self.hand(0, false);
        self.say(0, &[(hand, size(hand), size(hand))], true);
        self.events.push(json!({"type": "hand", "player": self.holders[0], "cards": self.names(hand)}));
    }

    fn count(&mut self, holder: usize, (key, named, cards): About, lies: bool) {
        let held = size(self.hand(holder, lies) & cards);
        let (least, most) =
            (held.saturating_sub(self.rng.random_range(0..2)), size(cards).min(held + self.rng.random_range(0..3)));
        self.say(holder, &[(cards, least, most)], false);
        self.events
            .push(json!({"type": "count", "player": self.holders[holder], key: named, "least": least, "most": most}));
    }

    fn ask(&mut self, asker: usize, (key, named, cards): About, players: &[usize], reply: &str, lies: bool) {
        let mut replies = Vec::new();
        for &player in players {
            let held = self.hand(player, lies) & cards;
            let (told, counts) = match (reply, size(held)) {
                ("count", number) => (json!(number), vec![(cards, number, number)]),
                ("any", number) => (json!(number > 0), vec![(cards, number.min(1), number * 64)]),
                (_, number) => (json!(self.names(held)), vec![(held, number, number), (cards & !held, 0, 0)]),
            };
            self.say(player, &counts, false);
            replies.push(json!({"player": self.holders[player], reply: told}));
        }
        self.events.push(json!({"type": "ask", "player": self.holders[asker], key: named, "replies": replies}));
    }

    fn give(&mut self, from: usize, to: usize, is_named: bool, lies: bool) {
        let (segment, mut hands) = (self.moves.len(), self.truth[self.moves.len()].clone());
        let Some(card) = each(hands[from]).choose(&mut self.rng) else { return };
        let mut event = json!({"type": "move", "from": self.holders[from], "to": self.holders[to]});
        if is_named {
            let named = if lies { self.rng.random_range(0..self.cards.len()) } else { card };
            event["card"] = self.cards[named].clone().into();
            let parts = vec![(segment, from, 1 << named, 1, 1), (segment + 1, to, 1 << named, 1, 1)];
            self.said.push(Said { event: self.events.len() + 1, trusted: false, parts });
        }
        hands[from] ^= 1 << card;
        hands[to] ^= 1 << card;
        self.events.push(event);
        self.truth.push(hands);
        self.moves.push((self.events.len(), from, to));
    }

    /// Every world in which the trusted statements are true, with how many statements, or events, are false in it.
    pub fn worlds(&self, by_event: bool) -> Vec<(Vec<Vec<Cards>>, usize)> {
        let mut deals: Vec<Vec<Cards>> = vec![Vec::new()];
        for &hand in &self.truth[0] {
            let dealt_on = |deal: Vec<Cards>| {
                let hands = each(set(0..self.cards.len()) & !deal.iter().sum::<Cards>()).combinations(size(hand));
                hands.map(move |hand| [&deal[..], &[set(hand)]].concat())
            };
            deals = deals.into_iter().flat_map(dealt_on).collect();
        }
        let hides = |envelope: &Cards| self.categories.iter().all(|&(cards, hidden)| size(envelope & cards) == hidden);
        let deals = deals.into_iter().filter(|deal| deal.get(self.players).is_none_or(hides));
        let mut worlds = deals.map(|deal| vec![deal]).collect_vec();
        for (segment, &(_, from, to)) in self.moves.iter().enumerate() {
            let moved = |world: &Vec<Vec<Cards>>, card: usize| {
                let mut hands = world[segment].clone();
                hands[from] ^= 1 << card;
                hands[to] ^= 1 << card;
                [&world[..], &[hands]].concat()
            };
            worlds =
                worlds.iter().flat_map(|world| each(world[segment][from]).map(|card| moved(world, card))).collect();
        }
        let judged = |world: Vec<Vec<Cards>>| {
            let fails = |&(segment, holder, cards, least, most): &(usize, usize, Cards, usize, usize)| {
                !(least..=most).contains(&size(world[segment][holder] & cards))
            };
            let wrong = self.said.iter().filter(|said| said.parts.iter().any(fails)).collect_vec();
            let units = if by_event { wrong.iter().map(|said| said.event).dedup().count() } else { wrong.len() };
            wrong.iter().all(|said| !said.trusted).then_some((world, units))
        };
        worlds.into_iter().filter_map(judged).collect()
    }
}
