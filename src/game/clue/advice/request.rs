//! The options of `advise`, read and checked.

use super::Strategy;
use crate::flags::{Flag, Flags, Takes};
use crate::game::clue::setup::Setup;
use crate::game::clue::words;
use crate::record::{Holder, InputError, Item, Names, RequestError, Tokens};
use crate::text::list;

pub(crate) const FLAGS: &[Flag] = &[
    Flag {
        name: "room",
        takes: Takes::One("ROOM"),
        help: "A room that I can reach, by name or number. Give it once for each such room",
    },
    Flag {
        name: "strategy",
        takes: Takes::One("NAME"),
        help: "How to choose a suggestion: best (the default), or the classic rightmost rule",
    },
    Flag {
        name: "show",
        takes: Takes::Several("ASKER CARD"),
        help: "Which of my cards to show to this player, who named these cards",
    },
    Flag { name: "accuse", takes: Takes::Nothing, help: "My turn is ending: should I accuse now, or pass?" },
];

pub(super) enum Request {
    Suggest { strategy: Strategy, rooms: Vec<Item> },
    Show { asker: Holder, cards: Vec<Item> },
    AccuseOrPass,
}

impl Request {
    pub fn read(setup: &Setup, me: Holder, flags: &Flags) -> Result<Self, RequestError> {
        for alone in ["show", "accuse"].into_iter().filter(|name| flags.has(name)) {
            if let Some(other) = FLAGS.iter().find(|flag| flag.name != alone && flags.has(flag.name)) {
                return refuse(format!("--{alone} and --{} ask different things: give one at a time", other.name));
            }
        }
        if flags.has("show") {
            return read_show(setup, me, flags.values("show"));
        }
        if flags.has("accuse") {
            return Ok(Self::AccuseOrPass);
        }
        let names = Names::new("strategy", vec!["best".to_owned(), "rightmost".to_owned()]);
        let chosen = flags.value("strategy").map_or(Ok(0), |typed| names.find(typed))?;
        let strategy = [Strategy::Best, Strategy::Rightmost][chosen];
        Ok(Self::Suggest { strategy, rooms: read_rooms(setup, flags.values("room"))? })
    }
}

fn read_show(setup: &Setup, me: Holder, values: &[String]) -> Result<Request, RequestError> {
    let Some((asker, cards @ [_, ..])) = values.split_first() else {
        return refuse("--show needs the player who asked and the cards named, as in --show Bob Plum Rope Hall".into());
    };
    let asker = Holder::new(setup.holders.find(asker.trim_end_matches([',', ':']))?);
    if asker == me || !setup.is_player(asker) {
        let others = list(setup.after(me).map(|player| setup.name(player)), "or");
        return refuse(format!("--show needs the other player who asked: {others}, not {}", setup.name(asker)));
    }
    Ok(Request::Show { asker, cards: read_cards(setup, cards, |_| true)? })
}

/// In a deck that has no category of rooms, any one category may stand in for it.
fn read_rooms(setup: &Setup, values: &[String]) -> Result<Vec<Item>, RequestError> {
    let deck = &setup.deck;
    let is_of_rooms = |name: &str| ["room", "rooms", "location", "locations"].contains(&name.to_lowercase().as_str());
    let named = deck.categories.iter().find(|category| is_of_rooms(&category.name));
    // With dice, rooms go by their numbers.
    let spelled_out = |value: &String| {
        let number = value.trim_end_matches(',').parse::<usize>().ok().filter(|_| deck.cards.find(value).is_err());
        let room = number.and_then(|number| named?.items().nth(number.checked_sub(1)?));
        room.map_or_else(|| value.clone(), |room| deck.name(room).to_owned())
    };
    let values: Vec<String> = values.iter().map(spelled_out).collect();
    let rooms = read_cards(setup, &values, |card| named.is_none_or(|rooms| rooms.cards.contains(&card)))?;
    let Some(&first) = rooms.first() else { return Ok(rooms) };
    let category = named.unwrap_or(&deck.categories[deck.category_of(first)]);
    match rooms.iter().find(|room| !category.cards.contains(&room.index())) {
        Some(&other) => refuse(format!(
            "--room takes cards of the category \"{}\", and {} is not one",
            category.name,
            words::card(setup, other)
        )),
        None => Ok(rooms),
    }
}

/// Each value is a card. Failing that they are read as one typed line, in which a name may span several.
fn read_cards(setup: &Setup, values: &[String], suits: impl Fn(usize) -> bool) -> Result<Vec<Item>, InputError> {
    let names = &setup.deck.cards;
    let one_each: Result<Vec<usize>, InputError> = values.iter().map(|value| names.find_among(value, &suits)).collect();
    let as_a_line = || Tokens::new(&values.join(" "), 0)?.words().names_in(names, |_| Ok(()));
    let mut cards = one_each.or_else(|error| as_a_line().ok().filter(|cards| !cards.is_empty()).ok_or(error))?;
    cards.sort_unstable();
    cards.dedup();
    Ok(cards.into_iter().map(Item::new).collect())
}

fn refuse<T>(message: String) -> Result<T, RequestError> {
    Err(RequestError::Invalid(message))
}
