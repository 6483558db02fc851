//! The decks that come with the game.

use std::sync::{Arc, OnceLock};

use crate::game::clue::deck::Deck;

pub(super) const NAMES: [&str; 6] = ["classic", "uk", "orchid", "master-detective", "dvd", "manor"];

const SUSPECTS: &str = "Scarlet, Mustard, White, Green, Peacock, Plum";
const WEAPONS: &str = "Candlestick, Knife, Lead Pipe, Revolver, Rope, Wrench";
const ROOMS: &str = "Kitchen, Ballroom, Conservatory, Dining Room, Billiard Room, Library, Lounge, Hall, Study";

/// A category's name and its cards.
type Category = (&'static str, &'static [&'static str]);

/// In the order of `NAMES`.
const DECKS: [&[Category]; 6] = [
    &[("suspect", &[SUSPECTS]), ("weapon", &[WEAPONS]), ("room", &[ROOMS])],
    &[
        ("suspect", &["Scarlett, Mustard, White, Green, Peacock, Plum"]),
        ("weapon", &["Candlestick, Dagger, Lead Piping, Revolver, Rope, Spanner"]),
        ("room", &[ROOMS]),
    ],
    &[("suspect", &["Scarlet, Mustard, Orchid, Green, Peacock, Plum"]), ("weapon", &[WEAPONS]), ("room", &[ROOMS])],
    &[
        ("suspect", &[SUSPECTS, "Rose, Gray, Brunette, Peach"]),
        ("weapon", &[WEAPONS, "Poison, Horseshoe"]),
        (
            "room",
            &[
                "Dining Room, Conservatory, Kitchen, Studio, Library, Billiard Room",
                "Courtyard, Gazebo, Drawing Room, Carriage House, Trophy Room, Fountain",
            ],
        ),
    ],
    &[
        ("suspect", &[SUSPECTS, "Meadow-Brook, Azure, Lavender, Rusty"]),
        (
            "item",
            &[
                "Spyglass, Revolver, Rare Book, Medal, Billfold, Gold Pen, Letter Opener",
                "Crystal Paperweight, Pocket Watch, Jade Hairpin, Scarab Brooch",
            ],
        ),
        ("location", &[ROOMS, "Rose Garden, Fountain"]),
        ("time", &["Dawn, Breakfast, Late Morning, Lunch, Early Afternoon, Tea Time, Dusk, Dinner, Night, Midnight"]),
    ],
    &[
        ("suspect", &["Orchid, Green, Mustard, Peacock, Plum, Scarlet"]),
        ("weapon", &["Wrench, Rope, Steel Bar, Knife, Shovel, Razor"]),
        ("room", &["Hall, Piano Room, Greenhouse, Study, Billiard Room, Bedroom, Dining Room, Library, Kitchen"]),
    ],
];

/// An edition that has one of a pair accepts the other.
const OTHER_NAMES: [(&str, &str); 5] = [
    ("Scarlet", "Scarlett"),
    ("Knife", "Dagger"),
    ("Lead Pipe", "Lead Piping"),
    ("Wrench", "Spanner"),
    ("Gray", "Grey"),
];

/// By its index in `NAMES`.
pub(super) fn deck(edition: usize) -> Arc<Deck> {
    static BUILT: [OnceLock<Arc<Deck>>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];
    BUILT[edition].get_or_init(|| Arc::new(build(edition))).clone()
}

fn build(edition: usize) -> Deck {
    let cards = |lists: &[&str]| lists.iter().flat_map(|list| list.split(", ")).map(str::to_owned).collect();
    let Deck { cards, categories, .. } =
        Deck::new(DECKS[edition].iter().map(|(name, lists)| ((*name).to_owned(), cards(lists))).collect());
    let aliases: Vec<(String, usize)> = (OTHER_NAMES.iter())
        .flat_map(|&(one, other)| [(one, other), (other, one)])
        .filter_map(|(own, other)| Some((other.to_owned(), cards.spellings().iter().position(|card| card == own)?)))
        .collect();
    let cards = cards.with_aliases(aliases).with_people(categories[0].cards.len());
    Deck { edition: Some(NAMES[edition]), cards, categories }
}
