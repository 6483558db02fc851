//! A game of questions for programs: its moves, and what a seat knows, as data.

use itertools::Itertools;

use super::referee::{AskingReferee, SavedMove};
use crate::game::cards::advice::asking::{Menu, names_of};
use crate::game::cards::deck::{About, CardSet};
use crate::game::cards::play::choices::{MOST_LISTED, Move, View};
use crate::play::{Choices, Offer, Seat};
use crate::record::{Holder, InputError, Item};

/// Each of the ways to name a card from each of `places`, in the deck's order, that starts with `named`.
/// Where there are too many, only the next card of each.
fn ways_on(places: &[Vec<Item>], named: &[Item], most: usize) -> Vec<Vec<Item>> {
    let extended = |start: &Vec<Item>| {
        let place = &places[start.len()];
        let still_to_come = places[start.len() + 1..].iter().take_while(|&later| later == place).count();
        let next = place[..place.len() - still_to_come].iter().filter(|card| start.last() < Some(card));
        next.map(|&card| [start, &[card][..]].concat()).collect_vec()
    };
    let first = extended(&named.to_vec());
    let mut ways = first.clone();
    for _ in named.len() + 1..places.len() {
        ways = ways.iter().flat_map(extended).take(most + 1).collect();
        if ways.len() > most || !named.is_empty() {
            return first;
        }
    }
    ways
}

impl AskingReferee {
    fn asking(&self, player: Option<Holder>, set: &CardSet) -> Move {
        let setup = &self.dealt.setup;
        let (player, named) = (player.map(|player| setup.name(player).to_owned()), names_of(&setup.deck, set));
        let (tags, cards) = if set.tags.is_empty() { (Vec::new(), named) } else { (named, Vec::new()) };
        Move::Ask { player, tags, cards }
    }

    fn accusations(&self, named: &[Item]) -> Vec<Move> {
        let categories = self.dealt.setup.deck.categories.iter();
        let places = categories.flat_map(|it| std::iter::repeat_n(it.items().collect(), it.hidden)).collect_vec();
        let ways = ways_on(&places, named, MOST_LISTED);
        ways.iter().map(|cards| Move::Accuse { cards: self.dealt.names(cards) }).collect()
    }

    /// The questions about cards of the asker's choice that start with `named`, each with whom it is put to.
    fn picks(&self, named: &[Item]) -> Vec<(Option<Holder>, CardSet)> {
        let (setup, mut picks) = (&self.dealt.setup, Vec::new());
        for kind in &self.menu().kinds {
            let About::AnyCards(size) = kind.about else { continue };
            if named.len() < size {
                let players = Menu::addressees(kind, setup, self.player);
                let ways = ways_on(&vec![setup.deck.items().collect(); size], named, MOST_LISTED / players.len());
                picks.extend(players.into_iter().cartesian_product(ways.into_iter().map(CardSet::listed)));
            }
        }
        picks
    }

    fn cards(&self, names: &[String]) -> Vec<Item> {
        self.dealt.setup.deck.cards.find_each(names).into_iter().flatten().map(Item::new).collect()
    }
}

impl Choices for AskingReferee {
    type Choice = Move;
    type Knowledge = View;

    fn offer(&self, _seat: Seat, begun: Option<&Move>) -> Offer<Move> {
        let picks = |named: &[Item]| self.picks(named).into_iter().map(|(player, set)| self.asking(player, &set));
        match begun {
            Some(Move::Accuse { cards }) => Offer { ask: "accuse", moves: self.accusations(&self.cards(cards)) },
            Some(Move::Ask { player, cards, .. }) => {
                let is_to_them = |next: &Move| matches!(next, Move::Ask { player: asked, .. } if asked == player);
                Offer { ask: "ask", moves: picks(&self.cards(cards)).filter(is_to_them).collect() }
            }
            _ => {
                let listed = self.menu().listed(&self.dealt.setup, self.player);
                let listed = listed.iter().map(|it| self.asking(it.player, &it.set));
                Offer { ask: "ask", moves: listed.chain(picks(&[])).chain(self.accusations(&[])).collect() }
            }
        }
    }

    fn is_part(&self, choice: &Move) -> bool {
        match choice {
            Move::Accuse { cards } => cards.len() < self.dealt.setup.deck.hidden(),
            Move::Ask { player, tags, cards } => tags.is_empty() && self.inquiry(player.as_deref(), cards).is_err(),
            _ => false,
        }
    }

    fn resolve(&self, choice: &Move) -> Result<SavedMove, InputError> {
        match choice {
            Move::Ask { tags, cards, .. } if tags.is_empty() == cards.is_empty() => {
                Err(InputError::new("a question is about tags or about cards: give one of the two"))
            }
            Move::Ask { player, tags, cards } => {
                Ok(SavedMove::ask(&self.dealt.setup, &self.inquiry(player.as_deref(), &[&tags[..], cards].concat())?))
            }
            Move::Accuse { cards } => Ok(SavedMove::Accuse(self.dealt.names(&self.dealt.solution_named(cards)?))),
            _ => Err(InputError::new("in this game a turn is one question or an accusation")),
        }
    }

    fn knowledge(&self, seat: Seat) -> View {
        View::of(&self.dealt.setup, &self.dealt.hand(Holder::new(seat)), &self.out)
    }
}
