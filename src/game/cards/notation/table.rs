//! Reading and writing the setup: the deck, the seats, the hand sizes and the house rules.

use std::sync::Arc;

use itertools::Itertools;

use super::built_in::BuiltIn;
use super::rules_in::{amended, own_deck};
use super::rules_out::{DeckJson, HouseRules};
use super::seats::{check_names, read_players, read_seats, share_out};
use super::typed::VERBS;
use crate::game::cards::deck::{Deck, OWN_GAME, Rules};
use crate::game::cards::setup::{ENVELOPE, FACE_UP, Setup, Size};
use crate::record::{
    DEFAULT_GAME, Holder, InputError, Item, Key, Limit, MAX_HOLDERS, Names, Quoting, Settings, Value, brief, loose,
};
use crate::text::count;

pub(super) const KEYS: &[Key] = &[
    Key::new("edition"),
    Key::labelled("categories", "category"),
    Key::new("players"),
    Key::new("piles"),
    Key::typed_as("face_up", "face up"),
    Key::new("me"),
    Key::new("answers"),
    Key::new("asks"),
    Key::labelled("hidden", "hidden").yielding_to(&VERBS),
    Key::labelled("tags", "tag").yielding_to(&VERBS),
    Key::labelled("aliases", "alias").yielding_to(&VERBS),
    Key { listed: true, ..Key::labelled("questions", "question").yielding_to(&VERBS) },
    Key::new("offered").yielding_to(&VERBS),
    Key::new("noun").yielding_to(&VERBS),
    Key::new("things").yielding_to(&VERBS),
    Key::new("hands").yielding_to(&VERBS),
];

pub(super) fn read(settings: &Settings<'_>) -> Result<Setup, InputError> {
    let Rules { deck, everyone_answers, asks, any_cards } = read_rules(settings)?;
    let face_up = settings.get("face_up").map_or(Ok(Vec::new()), |cards| read_face_up(&deck, cards))?;

    let written_players = settings.require("players", "players: Ann, Bob, Cat")?;
    let mut seats = read_players(written_players)?;
    let player_count = seats.len();
    for pile in settings.get("piles").map_or(Ok(Vec::new()), read_seats)? {
        if pile.cards.is_none() {
            return Err(pile.written.error(format!("the pile {} needs its number of cards", brief(&pile.name))));
        }
        seats.push(pile);
    }
    let hidden = deck.hidden();
    let fixed = &[FACE_UP, ENVELOPE][usize::from(face_up.is_empty())..1 + usize::from(hidden > 0)];
    if let Some(one_too_many) = seats.get(MAX_HOLDERS - fixed.len()) {
        return Err(InputError::from(Limit::Holders).at(one_too_many.written.span()));
    }
    check_names(&seats, if face_up.is_empty() { &[ENVELOPE] } else { &[FACE_UP, ENVELOPE] })?;

    let to_deal = deck.len() - hidden - face_up.len();
    let mut sizes = share_out(&seats, to_deal).map_err(|why| written_players.error(why))?;
    if deck.equal_hands && sizes.iter().any(|size| size.least < size.most) {
        let spare = count(face_up.len() + to_deal - sizes.iter().map(|size| size.least).sum::<usize>(), &deck.noun);
        let why = format!("hands are equal in this game, which leaves {spare} face up: name each under \"face up\"");
        return Err(match settings.get("face_up") {
            Some(written) => written.error(why),
            None => InputError { message: why, ..settings.missing("face_up", "") },
        });
    }
    sizes.extend((!face_up.is_empty()).then(|| Size::exactly(face_up.len())));
    sizes.extend((hidden > 0).then(|| Size::exactly(hidden)));
    let names = seats.into_iter().map(|seat| seat.name).chain(fixed.iter().map(|&name| name.to_owned()));
    let holders = Names::new("player", names.collect()).by_any_word();
    let mut setup = Setup { deck, holders, player_count, sizes, face_up, me: None, everyone_answers, asks, any_cards };
    if let Some(me) = settings.get("me") {
        setup.me = Some(super::validate::player(&setup, &me.text()?).map_err(|error| error.at(me.span()))?);
    }
    Ok(setup)
}

pub(super) fn read_rules(settings: &Settings<'_>) -> Result<Rules, InputError> {
    amended(read_deck(settings)?, settings)
}

fn read_deck(settings: &Settings<'_>) -> Result<Arc<Deck>, InputError> {
    let named = settings.get("game").map(Value::text).transpose()?.unwrap_or_default();
    let is_named = |game: &&str| *game == named || !named.is_empty() && loose(game) == loose(&named);
    let game = BuiltIn::games().chain([OWN_GAME]).find(is_named).unwrap_or(DEFAULT_GAME);
    let mut files = BuiltIn::of_game(game);
    let file = match (own_deck(settings)?, settings.get("edition")) {
        (Some(_), Some(edition)) => return Err(edition.error("give an edition or categories, not both")),
        (Some(deck), None) if game == DEFAULT_GAME || game == OWN_GAME => return Ok(Arc::new(Deck { game, ..deck })),
        (Some(_), None) => {
            let why = format!("{game} has its own cards: for a deck of yours, make the game \"{OWN_GAME}\"");
            return Err(settings.require("game", "")?.error(why));
        }
        (None, Some(edition)) => match BuiltIn::editions(game)[..] {
            [] => return Err(edition.error(format!("the game {game} has no editions: leave this out"))),
            ref editions => {
                let by_title = |_| {
                    BuiltIn::edition_names(game, &[]).find(&edition.text()?).map_err(|error| error.at(edition.span()))
                };
                files.nth(edition.choice("edition", editions).or_else(by_title)?)
            }
        },
        (None, None) => files.next(),
    };
    let missing = || settings.missing("categories", "category suspect: Baker, Butcher, Vicar");
    Ok(Arc::clone(file.ok_or_else(missing)?.deck()))
}

fn read_face_up(deck: &Deck, written: Value<'_>) -> Result<Vec<Item>, InputError> {
    let cards: Vec<Item> = written.names_in(&deck.cards)?.into_iter().map(Item::new).collect();
    for category in &deck.categories {
        let (name, hidden) = (brief(&category.name), category.hidden);
        match category.items().filter(|card| !cards.contains(card)).count() {
            left if left >= hidden => {}
            0 if hidden == 1 => {
                return Err(written.error(format!("every {name} is face up, but one must be in the envelope")));
            }
            _ => {
                return Err(written
                    .error(format!("too many of the category {name} are face up: {hidden} must be in the envelope")));
            }
        }
    }
    Ok(cards)
}

pub(super) fn stated_size(setup: &Setup, holder: Holder) -> Option<usize> {
    Some(setup.sizes[holder.index()]).filter(|size| size.stated).map(|size| size.least)
}

pub(super) fn write(setup: &Setup, quoting: Quoting) -> Vec<String> {
    let deck = &setup.deck;
    let mut lines = DeckJson::of(deck).lines(quoting);
    let seat = |holder| match (quoting.name(setup.name(holder)), stated_size(setup, holder)) {
        (name, Some(cards)) => format!("{name} {cards}"),
        (name, None) => name.into_owned(),
    };
    let settings = [
        ("players", setup.players().map(seat).join(", ")),
        ("piles", setup.hidden_piles().map(seat).join(", ")),
        ("face up", quoting.names(setup.face_up.iter().map(|&card| deck.name(card)))),
        ("me", quoting.names(setup.me.map(|me| setup.name(me)))),
    ];
    lines.extend(settings.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}: {value}")));
    lines.extend(HouseRules::of(&setup.rules()).lines());
    lines
}
