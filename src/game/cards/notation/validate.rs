//! What an event needs to make sense, whichever form it was written in.

use itertools::Itertools;

use crate::game::cards::event::{Event, Move, Shown, Suggestion};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Match, Words, brief};
use crate::text::{count, list};

fn find(setup: &Setup, typed: &str, suits: impl Fn(Holder) -> bool) -> Result<Holder, InputError> {
    let suits = |index| suits(Holder::new(index));
    if !is_me(typed) {
        return setup.holders.find_among(typed, suits).map(Holder::new);
    }
    match (setup.holders.look_up(typed), setup.me) {
        (Match::Nothing, Some(me)) => Ok(me),
        (found, _) => setup.holders.only(found, typed, suits).map(Holder::new),
    }
}

pub(super) fn is_me(typed: &str) -> bool {
    ["me", "i"].iter().any(|me| me.eq_ignore_ascii_case(typed))
}

/// A player, a pile or the envelope.
pub(super) fn holder(setup: &Setup, typed: &str) -> Result<Holder, InputError> {
    find(setup, typed, |_| true)
}

pub(super) fn player(setup: &Setup, typed: &str) -> Result<Holder, InputError> {
    is_player(setup, find(setup, typed, |holder| setup.is_player(holder))?)
}

pub(super) fn player_in(setup: &Setup, name: Words<'_>) -> Result<Holder, InputError> {
    player(setup, &name.text()).map_err(|error| error.at(name.span()))
}

pub(super) fn is_player(setup: &Setup, holder: Holder) -> Result<Holder, InputError> {
    let refusal = || InputError::new(format!("{} is not a player, and this needs one", brief(setup.name(holder))));
    setup.is_player(holder).then_some(holder).ok_or_else(refusal)
}

pub(super) fn has_one_of(holder: Holder, cards: Vec<Item>) -> Result<Event, InputError> {
    if cards.is_empty() {
        Err(InputError::new("name at least one card"))
    } else {
        Ok(Event::HasOneOf { holder, cards })
    }
}

pub(super) fn swap(moves: Vec<Move>) -> Result<Event, InputError> {
    if moves.is_empty() { Err(InputError::new("a swap needs at least one move")) } else { Ok(Event::Swap(moves)) }
}

/// The cards of a suggestion.
pub(super) fn suggested(setup: &Setup, cards: &[Item]) -> Result<(), String> {
    if !setup.any_cards {
        one_of_each(setup, cards, setup.asks)
    } else if cards.len() != setup.asks {
        Err(format!("this names {}: name any {}", count(cards.len(), "card"), setup.asks))
    } else if let Some(&twice) = cards.iter().duplicates().next() {
        Err(format!("{} is named twice: name each once", brief(setup.deck.name(twice))))
    } else {
        Ok(())
    }
}

/// One card from each of `wanted` different categories.
pub(super) fn one_of_each(setup: &Setup, cards: &[Item], wanted: usize) -> Result<(), String> {
    let deck = &setup.deck;
    for (at, &card) in cards.iter().enumerate() {
        let category = deck.category_of(card);
        if let Some(&earlier) = cards[..at].iter().find(|&&earlier| deck.category_of(earlier) == category) {
            let [earlier, card, category] =
                [deck.name(earlier), deck.name(card), &deck.categories[category].name].map(brief);
            return Err(format!("{earlier} and {card} are both in the category {category}: name one card of each"));
        }
    }
    if cards.len() == wanted {
        Ok(())
    } else if wanted == deck.categories.len() {
        let absent =
            deck.categories.iter().filter(|category| !cards.iter().any(|card| category.cards.contains(&card.index())));
        let absent = list(absent.take(8).map(|category| brief(&category.name)), "or");
        Err(format!("no {absent} is named: name one card of each category"))
    } else {
        Err(format!("this names {}: name {wanted}, each from a different category", count(cards.len(), "card")))
    }
}

/// As many cards of each category as are hidden.
pub(super) fn accusation(setup: &Setup, cards: &[Item]) -> Result<(), String> {
    let deck = &setup.deck;
    if deck.is_one_of_each() {
        return one_of_each(setup, cards, deck.categories.len());
    } else if !setup.has_envelope() {
        return Err("nothing is hidden in this game, so there is nothing to accuse".to_owned());
    }
    deck.categories.iter().try_for_each(|category| {
        let named = cards.iter().filter(|card| category.cards.contains(&card.index())).count();
        let (name, hidden) = (brief(&category.name), category.hidden);
        let why = || {
            format!(
                "this names {} of the category {name}, and the envelope has {hidden}: name as many",
                count(named, "card")
            )
        };
        if named == hidden { Ok(()) } else { Err(why()) }
    })
}

/// A suggestion that takes its replies one by one, so that a mistake is found at the reply that has it.
pub(super) struct Asking<'s> {
    setup: &'s Setup,
    pub suggestion: Suggestion,
}

impl<'s> Asking<'s> {
    pub fn new(setup: &'s Setup, asker: Holder, cards: Vec<Item>) -> Self {
        Self { setup, suggestion: Suggestion { asker, cards, passed: None, shown: Vec::new() } }
    }

    /// Nothing is left to the seating: only the passes that are named count.
    pub fn list_passes(&mut self) -> &mut Vec<Holder> {
        self.suggestion.passed.get_or_insert_default()
    }

    pub fn pass(&mut self, player: Holder) -> Result<(), InputError> {
        self.may_reply(player)?;
        self.list_passes().push(player);
        Ok(())
    }

    pub fn show(&mut self, player: Holder) -> Result<(), InputError> {
        self.may_reply(player)?;
        self.suggestion.shown.push(Shown { player, card: None });
        Ok(())
    }

    /// Names the card of the player who showed last.
    pub fn name_card(&mut self, card: Item) -> Result<(), InputError> {
        let name = |card| brief(self.setup.deck.name(card));
        if !self.suggestion.cards.contains(&card) {
            let asked = list(self.suggestion.cards.iter().take(8).copied().map(name), "or");
            return Err(InputError::new(format!("{} was not asked for: the card shown must be {asked}", name(card))));
        }
        self.suggestion.shown.last_mut().into_iter().for_each(|shown| shown.card = Some(card));
        Ok(())
    }

    fn may_reply(&self, player: Holder) -> Result<(), InputError> {
        let Suggestion { asker, passed, shown, .. } = &self.suggestion;
        let name = || brief(self.setup.name(player));
        if is_player(self.setup, player)? == *asker {
            Err(InputError::new(format!("{} asked the question, and cannot also answer it", name())))
        } else if passed.iter().flatten().chain(shown.iter().map(|shown| &shown.player)).any(|&other| other == player) {
            Err(InputError::new(format!("{} replies twice: each player passes or shows once", name())))
        } else {
            Ok(())
        }
    }
}

/// `earlier` are the moves before this one in the same swap.
pub(super) fn check_move(setup: &Setup, one: Move, earlier: &[Move]) -> Result<Move, InputError> {
    let giver = || brief(setup.name(one.from));
    if [one.from, one.to].contains(&setup.envelope()) {
        Err(InputError::new("no card moves into or out of the envelope: name a player or a pile"))
    } else if one.from == one.to {
        Err(InputError::new(format!("{} both gives and gets this card: name someone else", giver())))
    } else if earlier.iter().any(|other| other.from == one.from) {
        Err(InputError::new(format!(
            "{} gives twice in one swap: if one came later, make it a move of its own",
            giver()
        )))
    } else {
        Ok(one)
    }
}
