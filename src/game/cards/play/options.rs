//! The options of a new game, and the shuffle.

use rand::seq::IteratorRandom;
use serde_json::{Map, Value, json};

use super::board::Board;
use super::deal::{Deal, Place, SEATS, SideCard, read_setup};
use super::rules::{RULES, given_rules, shuffle};
use crate::flags::{Flag, Flags, Takes};
use crate::game::cards::deck::{Category, Deck};
use crate::game::cards::setup::Setup;
use crate::order::Ordered;
use crate::play::{Rng, check_seats, listed};
use crate::record::{InputError, Item};
use crate::text;

pub(crate) const USUAL_EDITION: &str = "manor";

pub(super) const EDITION: Flag = Flag {
    name: "edition",
    takes: Takes::One("NAME"),
    help: "The deck: manor (the default), classic, master-detective, or any other edition of Clue",
};
pub(super) const CATEGORY: Flag = Flag {
    name: "category",
    takes: Takes::One("NAME:CARDS"),
    help: "A deck of your own, a category at a time: --category \"room: Attic, Cellar, Den, Shed\"",
};
pub(super) const ANSWERS: Flag = Flag {
    name: "answers",
    takes: Takes::One("first|all"),
    help: "Whether asking stops at the first card shown, if not as the edition has it",
};
pub(super) const NO_DICE: Flag = Flag {
    name: "no-dice",
    takes: Takes::Nothing,
    help: "No board: name any room, and accuse at the start or the end of a turn",
};
pub(super) const SUSPECTS: Flag = Flag {
    name: "suspects",
    takes: Takes::One("NAMES"),
    help: "Which suspect each seat plays, from the first seat on",
};

/// Everything about a deal but its luck.
pub(crate) struct GameOptions {
    keys: Map<String, Value>,
    setup: Setup,
    board: Option<Board>,
    suspects: Vec<Item>,
}

impl GameOptions {
    /// A seat with no name is called after its suspect.
    pub(super) fn new(flags: &Flags, names: &[Option<String>]) -> Result<Self, InputError> {
        check_seats(names.len(), SEATS)?;
        let keys = deck_keys(flags)?;
        let deck = read_setup(&keys, (1..=names.len()).map(|seat| json!(format!("Seat {seat}"))).collect())?.deck;
        let suspects = cast(&deck, flags, names)?;
        let name = |(name, &suspect): (&Option<String>, &Item)| json!(name.as_deref().unwrap_or(deck.name(suspect)));
        let setup = read_setup(&keys, names.iter().zip(&suspects).map(name).collect())?;
        let board = (!flags.has(NO_DICE.name)).then(|| Board::of(&deck)).transpose()?;
        Ok(Self { keys, setup, board, suspects })
    }

    pub(super) fn deal(&self, shared_screen: bool, rng: &mut Rng) -> Deal {
        let deck = &self.setup.deck;
        let name = |card: Item| deck.name(card).to_owned();
        let (envelope, mut rest) = shuffle(deck, rng);
        // A small deck keeps two thirds of its cards for the hands.
        let corners = Board::of(deck).ok().filter(|_| self.setup.player_count == 2).map(|board| board.corners());
        let side_cards = (corners.into_iter().flatten().take(rest.len() / 3))
            .filter_map(|room| Some(SideCard { room: name(room), card: name(rest.pop()?) }))
            .collect();
        let players = (self.setup.players().zip(&self.suspects))
            .map(|(player, &suspect)| {
                let hand = rest.iter().copied().skip(player.index()).step_by(self.setup.player_count);
                Place {
                    name: self.setup.name(player).to_owned(),
                    suspect: name(suspect),
                    room: self.board.as_ref().and_then(|board| board.rooms().choose(rng)).map(name),
                    cards: hand.ordered().map(name).collect(),
                }
            })
            .collect();
        let envelope = envelope.into_iter().map(name).collect();
        Deal { deck: self.keys.clone(), dice: self.board.is_some(), shared_screen, players, envelope, side_cards }
    }
}

fn deck_keys(flags: &Flags) -> Result<Map<String, Value>, InputError> {
    let mut categories = Map::new();
    for typed in flags.values(CATEGORY.name) {
        let example = || {
            InputError::new("a category is a name, a colon and cards: \"room: Attic, Cellar, Den, Shed\"")
                .about(CATEGORY.name)
        };
        let (name, cards) = typed.split_once(':').ok_or_else(example)?;
        if categories.insert(name.trim().to_owned(), cards.split(',').map(str::trim).collect()).is_some() {
            return Err(InputError::new(format!("the category \"{}\" is given twice", text::clip(name, 40)))
                .about(CATEGORY.name));
        }
    }
    let one_key = |key: &str, value: Value| Map::from_iter([(key.to_owned(), value)]);
    let mut keys = match (given_rules(flags)?, flags.value(EDITION.name), categories.is_empty()) {
        (Some((_, keys)), None, true) => keys,
        (Some(_), ..) => return Err(InputError::new("a rules file has its own deck: give no other").about(RULES.name)),
        (None, Some(_), false) => {
            return Err(InputError::new("give an edition or categories of your own, not both").about(CATEGORY.name));
        }
        (None, None, false) => one_key("categories", categories.into()),
        (None, edition, true) => one_key("edition", edition.unwrap_or(USUAL_EDITION).into()),
    };
    keys.extend(flags.value(ANSWERS.name).map(|answers| ("answers".to_owned(), answers.into())));
    Ok(keys)
}

/// The cards that people play as.
pub(crate) fn suspects(deck: &Deck) -> &Category {
    &deck.categories[deck.category_named(&["suspect"]).unwrap_or(0)]
}

/// The suspect that each seat plays: as `--suspects` says, or the one of the same name, or the first that is free.
fn cast(deck: &Deck, flags: &Flags, names: &[Option<String>]) -> Result<Vec<Item>, InputError> {
    let suspects = suspects(deck);
    let asked = listed(flags, SUSPECTS.name);
    if asked.len() > names.len() {
        return Err(
            InputError::new(format!("that is {} suspects for {} seats", asked.len(), names.len())).about(SUSPECTS.name)
        );
    }
    let mut cast: Vec<Option<Item>> = vec![None; names.len()];
    for (seat, typed) in asked.into_iter().enumerate() {
        let card = Item::new(deck.cards.find(typed)?);
        if !suspects.cards.contains(&card.index()) || cast.contains(&Some(card)) {
            let free = suspects.items().filter(|&free| !cast.contains(&Some(free))).map(|free| deck.name(free));
            let free = text::list(free, "or");
            return Err(InputError::new(format!("seat {} cannot play {}: choose {free}", seat + 1, deck.name(card))));
        }
        cast[seat] = Some(card);
    }
    for namesakes_only in [true, false] {
        for (seat, name) in names.iter().enumerate() {
            let namesake = |card| name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(deck.name(card)));
            let free =
                suspects.items().find(|&card| !cast.contains(&Some(card)) && (!namesakes_only || namesake(card)));
            cast[seat] = cast[seat].or(free);
        }
    }
    cast.into_iter().collect::<Option<_>>().ok_or_else(|| {
        let (have, seats) = (suspects.cards.len(), names.len());
        InputError::new(format!("each player plays a suspect, and the deck has {have} for {seats} players"))
    })
}
