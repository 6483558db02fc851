//! The deal as it is saved, with its rules, and as the referee holds it once it is checked.

use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::flags::Flags;
use crate::game::cards::advice::asking::check_rules;
use crate::game::cards::deck::Deck;
use crate::game::cards::play::rules::{RULES, given_rules, setup_with, shuffle};
use crate::game::cards::setup::Setup;
use crate::order::Ordered;
use crate::play::{PLAYERS, Rng, check_seats};
use crate::record::{Holder, InputError, Item};
use crate::text::count;

pub(super) const SEATS: RangeInclusive<usize> = 2..=8;

/// For the seats that are given no name.
const NAMES: [&str; 8] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];

/// Part of the saved format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    /// The keys of a record's setup that give the rules.
    rules: Map<String, Value>,
    players: Vec<Hand>,
    face_up: Vec<String>,
    envelope: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hand {
    name: String,
    cards: Vec<String>,
}

/// Everything about a deal but its luck.
pub(crate) struct GameOptions {
    rules: Map<String, Value>,
    deck: Arc<Deck>,
    names: Vec<String>,
}

#[derive(Debug)]
pub(super) struct Dealt {
    pub setup: Setup,
    /// The setup of each seat's record.
    pub seen_from: Vec<Arc<Setup>>,
    holder_of: Vec<Holder>,
}

impl GameOptions {
    pub(super) fn new(flags: &Flags, given: &[Option<String>]) -> Result<Self, InputError> {
        check_seats(given.len(), SEATS)?;
        let missing = || InputError::new("name a built-in game, or give rules of your own").about(RULES.name);
        let (deck, rules) = given_rules(flags)?.ok_or_else(missing)?;
        check_rules(&deck)?;
        if deck.len() - deck.hidden() < given.len() {
            let (cards, seats) = (count(deck.len() - deck.hidden(), &deck.noun), given.len());
            return Err(
                InputError::new(format!("there are only {cards} to deal to {seats} players")).about(PLAYERS.name)
            );
        }
        let is_taken = |name: &str| given.iter().flatten().any(|own| own.eq_ignore_ascii_case(name));
        let mut free = NAMES.into_iter().filter(|name| !is_taken(name)).map(str::to_owned);
        let names = given.iter().filter_map(|name| name.clone().or_else(|| free.next())).collect();
        Ok(Self { rules, deck, names })
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Deal {
        let (deck, seats) = (&self.deck, self.names.len());
        let names = |cards: &[Item]| cards.iter().ordered().map(|&card| deck.name(card).to_owned()).collect();
        let (envelope, mut rest) = shuffle(deck, rng);
        let face_up = rest.split_off(rest.len() - if deck.equal_hands { rest.len() % seats } else { 0 });
        let hand = |(seat, name): (usize, &String)| Hand {
            name: name.clone(),
            cards: names(&rest.iter().copied().skip(seat).step_by(seats).collect_vec()),
        };
        let players = self.names.iter().enumerate().map(hand).collect();
        Deal { rules: self.rules.clone(), players, face_up: names(&face_up), envelope: names(&envelope) }
    }
}

impl Dealt {
    pub fn check(deal: &Deal) -> Result<Self, InputError> {
        check_seats(deal.players.len(), SEATS)?;
        let players = deal.players.iter().map(|hand| json!({"name": hand.name, "cards": hand.cards.len()}));
        let setup = setup_with(&deal.rules, [("players", players.collect()), ("face_up", json!(deal.face_up))])?;
        check_rules(&setup.deck)?;
        let mut holder_of = vec![setup.envelope(); setup.deck.len()];
        let hands = setup.players().zip(deal.players.iter().map(|hand| &hand.cards));
        for (holder, cards) in hands.chain(setup.face_up_pile().map(|pile| (pile, &deal.face_up))) {
            setup.deck.cards.find_each(cards)?.into_iter().for_each(|card| holder_of[card] = holder);
        }
        let seen_from = setup.players().map(|me| Arc::new(Setup { me: Some(me), ..setup.clone() })).collect();
        let dealt = Self { setup, seen_from, holder_of };
        // The sizes add up, so a card dealt twice leaves one too many in the envelope.
        if dealt.hand(dealt.setup.envelope()) != dealt.solution_named(&deal.envelope)? {
            return Err(InputError::new("every card must be in one hand, face up or in the envelope"));
        }
        Ok(dealt)
    }

    pub fn hand(&self, holder: Holder) -> Vec<Item> {
        self.held(holder, &self.setup.deck.items().collect_vec())
    }

    /// Those of the cards that a holder has.
    pub fn held(&self, holder: Holder, cards: &[Item]) -> Vec<Item> {
        cards.iter().copied().filter(|card| self.holder_of[card.index()] == holder).collect()
    }

    pub fn names(&self, cards: &[Item]) -> Vec<String> {
        cards.iter().map(|&card| self.setup.deck.name(card).to_owned()).collect()
    }

    /// "1 suspect and 2 weapons"
    pub fn hidden(&self) -> String {
        let hiding = self.setup.deck.categories.iter().filter(|category| category.hidden > 0);
        crate::text::list(hiding.map(|category| count(category.hidden, &category.name)), "and")
    }

    /// The cards of an accusation, in the deck's order.
    pub fn solution_named(&self, names: &[String]) -> Result<Vec<Item>, InputError> {
        let deck = &self.setup.deck;
        let cards = deck.cards.find_each(names)?.into_iter().ordered().dedup().map(Item::new).collect_vec();
        let wanted = deck.categories.iter().enumerate().flat_map(|(index, it)| std::iter::repeat_n(index, it.hidden));
        match cards.iter().map(|&card| deck.category_of(card)).eq(wanted) {
            true => Ok(cards),
            false => Err(InputError::new(format!("the envelope holds {}: name just that many", self.hidden()))),
        }
    }
}
