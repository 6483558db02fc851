//! Reading events from JSON.

use super::counts;
use super::validate::{self, Asking};
use crate::game::cards::deck::CardSet;
use crate::game::cards::event::{Ask, Event, Move, Reply};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Json, Kind, Object};

const MOVE_KEYS: &[&str] = &["from", "to", "card"];

pub(super) const KINDS: &[Kind] = &[
    Kind { name: "suggest", keys: &["player", "cards", "shown", "passed"] },
    Kind { name: "hand", keys: &["player", "cards"] },
    Kind { name: "has", keys: &["player", "card"] },
    Kind { name: "lacks", keys: &["player", "card"] },
    Kind { name: "has_one_of", keys: &["player", "cards"] },
    Kind { name: "accuse", keys: &["player", "cards", "correct"] },
    Kind { name: "move", keys: MOVE_KEYS },
    Kind { name: "swap", keys: &["moves"] },
    Kind { name: "count", keys: &["player", "tags", "cards", "least", "most"] },
    Kind { name: "ask", keys: &["player", "tags", "cards", "replies"] },
    Kind { name: "reveal", keys: &["player", "card", "to"] },
];

pub(super) fn read(setup: &Setup, kind: &str, event: &Object<'_>) -> Result<Event, InputError> {
    let subject = || holder(setup, event.require("player")?);
    let one_card = || card(setup, event.require("card")?);
    Ok(match kind {
        "hand" => Event::Hand { holder: subject()?, cards: cards(setup, event.require("cards")?)? },
        "has" => Event::Has { holder: subject()?, card: one_card()? },
        "lacks" => Event::Lacks { holder: subject()?, card: one_card()? },
        "has_one_of" => {
            let (holder, list) = (subject()?, event.require("cards")?);
            validate::has_one_of(holder, cards(setup, list)?).map_err(|error| error.at(list.span()))?
        }
        "suggest" => suggestion(setup, event)?,
        "accuse" => Event::Accuse {
            player: player(setup, event.require("player")?)?,
            cards: accused(setup, event.require("cards")?)?,
            correct: event.require("correct")?.boolean()?,
        },
        "count" => {
            let bound = |key| event.get(key).map(Json::number).transpose();
            let place = event.get("most").or(event.get("least")).map_or(event.span(), Json::span);
            counts::counted(subject()?, set(setup, event)?, bound("least")?, bound("most")?)
                .map_err(|error| error.at(place))?
        }
        "ask" => ask(setup, event)?,
        "reveal" => {
            let card = event.get("card").map(|name| card(setup, name)).transpose()?;
            let players = |list: Json<'_>| list.list()?.into_iter().map(|name| player(setup, name)).collect();
            let to = event.get("to").map(players).transpose()?;
            counts::reveal(setup, subject()?, card, to)
                .map_err(|error| error.at(event.get("to").map_or(event.span(), Json::span)))?
        }
        "move" => Event::Move(one_move(setup, event, &[])?),
        _ => swap(setup, event.require("moves")?)?,
    })
}

fn holder(setup: &Setup, name: Json<'_>) -> Result<Holder, InputError> {
    name.name_in(&setup.holders).map(Holder::new)
}

fn player(setup: &Setup, name: Json<'_>) -> Result<Holder, InputError> {
    validate::player(setup, &name.word()?).map_err(|error| error.at(name.span()))
}

fn card(setup: &Setup, name: Json<'_>) -> Result<Item, InputError> {
    name.name_in(&setup.deck.cards).map(Item::new)
}

fn cards(setup: &Setup, list: Json<'_>) -> Result<Vec<Item>, InputError> {
    Ok(list.names_in(&setup.deck.cards)?.into_iter().map(Item::new).collect())
}

fn suggested(setup: &Setup, list: Json<'_>) -> Result<Vec<Item>, InputError> {
    let cards = cards(setup, list)?;
    validate::suggested(setup, &cards).map_err(|why| list.error(why))?;
    Ok(cards)
}

fn accused(setup: &Setup, list: Json<'_>) -> Result<Vec<Item>, InputError> {
    let cards = cards(setup, list)?;
    validate::accusation(setup, &cards).map_err(|why| list.error(why))?;
    Ok(cards)
}

fn set(setup: &Setup, event: &Object<'_>) -> Result<CardSet, InputError> {
    let tags = event.get("tags").map(|tags| tags.names_in(&setup.deck.tag_names)).transpose()?;
    let cards = event.get("cards").map(|list| cards(setup, list)).transpose()?;
    counts::set(setup, tags, cards).map_err(|error| error.at(event.span()))
}

fn ask(setup: &Setup, event: &Object<'_>) -> Result<Event, InputError> {
    let mut ask = Ask { asker: player(setup, event.require("player")?)?, set: set(setup, event)?, replies: Vec::new() };
    let replies = event.require("replies")?;
    for written in replies.list()? {
        let reply = written.object_of(&["player", "count", "any", "cards"])?;
        let player = player(setup, reply.require("player")?)?;
        let told = counts::told(
            reply.get("count").map(Json::number).transpose()?,
            reply.get("any").map(Json::boolean).transpose()?,
            reply.get("cards").map(|list| cards(setup, list)).transpose()?,
        );
        told.and_then(|told| counts::add_reply(setup, &mut ask, Reply { player, told }))
            .map_err(|error| error.at(written.span()))?;
    }
    counts::answered(ask).map_err(|error| error.at(replies.span()))
}

fn suggestion(setup: &Setup, event: &Object<'_>) -> Result<Event, InputError> {
    let asker = player(setup, event.require("player")?)?;
    let mut asking = Asking::new(setup, asker, suggested(setup, event.require("cards")?)?);
    let (passed, shown) = (event.get("passed"), event.get("shown"));
    if passed.is_none() && shown.is_none() {
        return Err(event.error(
            "a suggestion needs \"shown\" or \"passed\": write \"shown\": [] if nobody showed a card, \
             or \"passed\": [] if the replies were missed",
        ));
    }
    if let Some(passed) = passed {
        asking.list_passes();
        for name in passed.list()? {
            asking.pass(player(setup, name)?).map_err(|error| error.at(name.span()))?;
        }
    }
    for reply in shown.map_or(Ok(Vec::new()), Json::list)? {
        let reply = reply.object_of(&["player", "card"])?;
        let name = reply.require("player")?;
        asking.show(player(setup, name)?).map_err(|error| error.at(name.span()))?;
        if let Some(name) = reply.get("card") {
            asking.name_card(card(setup, name)?).map_err(|error| error.at(name.span()))?;
        }
    }
    Ok(Event::Suggest(asking.suggestion))
}

fn one_move(setup: &Setup, written: &Object<'_>, earlier: &[Move]) -> Result<Move, InputError> {
    let (from, to) = (written.require("from")?, written.require("to")?);
    let card = written.get("card").map(|name| card(setup, name)).transpose()?;
    let one = Move { from: holder(setup, from)?, to: holder(setup, to)?, card };
    let to_blame = if one.to == setup.envelope() || one.to == one.from { to } else { from };
    validate::check_move(setup, one, earlier).map_err(|error| error.at(to_blame.span()))
}

fn swap(setup: &Setup, list: Json<'_>) -> Result<Event, InputError> {
    let mut moves = Vec::new();
    for written in list.list()? {
        moves.push(one_move(setup, &written.object_of(MOVE_KEYS)?, &moves)?);
    }
    validate::swap(moves).map_err(|error| error.at(list.span()))
}
