//! Lists every world of a small Clue record, straight from its JSON and the rules. Shares no code with the engine.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;

use super::clue_games::Game;

/// An event's number and the speaker.
pub type Said = (usize, String);

#[derive(Clone)]
pub struct World {
    /// For the setup and each event, the holder of each card.
    pub places: Vec<Vec<usize>>,
    /// The untrusted statements that are false in it.
    pub lies: BTreeSet<Said>,
}

impl World {
    /// How many statements are false in it, or how many events have a false statement.
    pub fn wrong(&self, by_event: bool) -> usize {
        if by_event { self.lies.iter().map(|(event, _)| event).dedup().count() } else { self.lies.len() }
    }
}

/// The worlds in which no trusted statement is false, reading the first `as_of` events.
pub fn worlds(game: &Game, as_of: usize) -> Vec<World> {
    let events = &list(&game.record["events"])[..as_of];
    let mut worlds = deals(game).map(|deal| World { places: vec![deal], lies: BTreeSet::new() }).collect_vec();
    for (number, event) in (1..).zip(events) {
        let retractions =
            events.iter().filter(|other| other["type"] == "retract" && other["event"] == number).collect_vec();
        let is_gone = retractions.iter().any(|retraction| retraction["player"].is_null());
        let event = if is_gone { &Value::Null } else { event };
        let trusted =
            event["trusted"].as_bool().unwrap_or(event["type"] == "hand" && event["player"] == game.record["me"]);
        let mut next = Vec::new();
        for world in worlds {
            for (after, mut liars) in outcomes(game, event, world.places.last().unwrap()) {
                liars.retain(|liar| retractions.iter().all(|retraction| retraction["player"] != *liar));
                if !trusted || liars.is_empty() {
                    let mut world = world.clone();
                    world.places.push(after);
                    world.lies.extend(liars.into_iter().map(|liar| (number, liar)));
                    next.push(world);
                }
            }
        }
        worlds = next;
    }
    worlds
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn index(names: &[String], name: &Value) -> usize {
    names.iter().position(|known| name == known).unwrap()
}

fn deals(game: &Game) -> impl Iterator<Item = Vec<usize>> {
    let (record, truth, envelope) = (&game.record, &game.truth[0], game.holders.len() - 1);
    let players = list(&record["players"]);
    let size = |deal: &[usize], holder| deal.iter().filter(|&&place| place == holder).count();
    let sizes = (0..players.len()).map(|seat| size(truth, seat)).collect_vec();
    let orders = if players[0].is_string() {
        sizes.iter().copied().permutations(sizes.len()).unique().collect()
    } else {
        vec![sizes]
    };

    orders.into_iter().flat_map(move |sizes| {
        let sizes = sizes.into_iter().chain((players.len()..=envelope).map(|holder| size(truth, holder))).collect_vec();
        let mut deals: Vec<Vec<usize>> = vec![Vec::new()];
        for card in &game.cards {
            let is_face_up = list(&record["face_up"]).iter().any(|seen| seen == card);
            let mates = record["categories"]
                .as_object()
                .unwrap()
                .values()
                .map(list)
                .find(|kind| kind.iter().any(|c| c == card));
            let mates = mates.unwrap().iter().map(|mate| index(&game.cards, mate)).collect_vec();
            let fits = |deal: &[usize], holder: usize| {
                let has_a_mate = holder == envelope && mates.iter().any(|&mate| deal.get(mate) == Some(&envelope));
                size(deal, holder) < sizes[holder] && !has_a_mate && is_face_up == (game.holders[holder] == "face up")
            };
            let longer = deals.iter().cartesian_product(0..=envelope).filter(|(deal, holder)| fits(deal, *holder));
            deals = longer.map(|(deal, holder)| [&deal[..], &[holder]].concat()).collect();
        }
        deals
    })
}

/// Each way that an event can go, with the speakers who then spoke falsely.
fn outcomes(game: &Game, event: &Value, place: &[usize]) -> Vec<(Vec<usize>, Vec<String>)> {
    let moves = if event["type"] == "move" { std::slice::from_ref(event) } else { list(&event["moves"]) };
    if moves.is_empty() {
        return vec![(place.to_vec(), liars(game, event, place))];
    }
    let hands =
        moves.iter().map(|one| place.iter().positions(|&p| p == index(&game.holders, &one["from"])).collect_vec());
    let outcome = |carried: Vec<usize>| {
        let (mut after, mut liars) = (place.to_vec(), Vec::new());
        for (one, card) in moves.iter().zip(carried) {
            after[card] = index(&game.holders, &one["to"]);
            if one.get("card").is_some_and(|named| *named != game.cards[card]) {
                liars.push(one["from"].as_str().unwrap().to_owned());
            }
        }
        (after, liars)
    };
    hands.multi_cartesian_product().map(outcome).collect()
}

fn liars(game: &Game, event: &Value, place: &[usize]) -> Vec<String> {
    let has = |holder: &Value, card: &Value| place[index(&game.cards, card)] == index(&game.holders, holder);
    let (player, cards) = (&event["player"], list(&event["cards"]));
    let held = |holder: &Value| cards.iter().filter(|card| has(holder, card)).count();
    let is_true = match event["type"].as_str() {
        Some("has") => has(player, &event["card"]),
        Some("lacks") => !has(player, &event["card"]),
        Some("has_one_of") => held(player) > 0,
        Some("hand") => {
            held(player) == cards.len() && place.iter().filter(|&&p| *player == game.holders[p]).count() == cards.len()
        }
        Some("accuse") => event["correct"] == (held(&"envelope".into()) == cards.len()),
        Some("suggest") => {
            let (seats, shown) = (list(&game.record["players"]).len(), list(&event["shown"]));
            let mut liars = Vec::new();
            for name in (1..seats).map(|step| &game.holders[(index(&game.holders, player) + step) % seats]) {
                let reply = shown.iter().find(|reply| reply["player"] == *name);
                let is_true = match reply {
                    Some(reply) if reply["card"].is_string() => has(&reply["player"], &reply["card"]),
                    Some(reply) => held(&reply["player"]) > 0,
                    None => event.get("passed").is_some() || held(&name.as_str().into()) == 0,
                };
                liars.extend((!is_true).then(|| name.clone()));
                if reply.is_some() && game.record["answers"] != "all" {
                    break;
                }
            }
            return liars;
        }
        _ => true,
    };
    Vec::from_iter((!is_true).then(|| player.as_str().unwrap().to_owned()))
}
