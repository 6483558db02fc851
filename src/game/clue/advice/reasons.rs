//! Why a piece of advice is what it is, in words.

use itertools::Itertools;

use super::hunch::Hunch;
use super::position::{Gamble, Position};
use super::race::Race;
use super::rightmost;
use super::show::{Choice, Why};
use crate::game::clue::setup::Setup;
use crate::game::clue::words;
use crate::game::clue::world::World;
use crate::reason::Answer;
use crate::record::{Holder, Item};
use crate::text::{capital, list, percent};

/// What each card is there for, and who is likely to answer.
pub(super) fn suggestion(position: &Position<'_>, hunch: &Hunch, cards: &[Item]) -> String {
    let (setup, grid) = (position.setup(), position.scope.grid);
    let (tested, others): (Vec<Item>, Vec<Item>) =
        cards.iter().partition(|&&card| grid.get(setup.envelope(), card) == Answer::Unknown);
    let mut sentences = Vec::new();
    if !tested.is_empty() {
        let chances = tested.iter().enumerate().map(|(index, &card)| {
            let chance = percent(hunch.chance(|world| world.holder(card, 0) == setup.envelope()));
            format!("{} ({chance}{})", words::card(setup, card), if index == 0 { " to be in the envelope" } else { "" })
        });
        sentences.push(format!("Tests {}.", list(chances, "and")));
    }
    let unanswerable = |card: &Item| setup.after(position.me).all(|player| grid.get(player, *card) == Answer::No);
    let (probes, others): (Vec<Item>, Vec<Item>) = others.into_iter().partition(unanswerable);
    if !probes.is_empty() {
        let probes = probes.iter().map(|&card| match grid.get(position.me, card) {
            Answer::Yes => format!("{} (yours)", words::card(setup, card)),
            _ if grid.get(setup.envelope(), card) == Answer::Yes => {
                format!("{} (in the envelope)", words::card(setup, card))
            }
            _ => format!("{} (in no other hand)", words::card(setup, card)),
        });
        sentences.push(format!("Nobody can answer with {}.", list(probes, "or")));
    }
    sentences.extend(others.into_iter().map(|card| {
        match setup.after(position.me).find(|&player| grid.get(player, card) == Answer::Yes) {
            Some(owner) => format!("{}, and may show it.", capital(&words::assert(setup, owner, &[card], true))),
            None => format!("May show who has {}.", words::card(setup, card)),
        }
    }));
    sentences.push(likely_reply(position, hunch, cards));
    sentences.join(" ")
}

fn likely_reply(position: &Position<'_>, hunch: &Hunch, cards: &[Item]) -> String {
    let (setup, now) = (position.setup(), position.scope.segment());
    let can_answer = |player: Holder, world: &World| cards.iter().any(|&card| world.holder(card, now) == player);
    let first = |world: &World| setup.after(position.me).find(|&player| can_answer(player, world));
    let answers = |player: Holder| {
        hunch.chance(
            |world| if setup.everyone_answers { can_answer(player, world) } else { first(world) == Some(player) },
        )
    };
    let silence = hunch.chance(|world| first(world).is_none());
    match setup.after(position.me).map(|player| (player, answers(player))).max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((player, chance)) if chance > silence => {
            let nobody = if silence > 0.0 { format!("; {} that nobody does", percent(silence)) } else { String::new() };
            format!("{} is the likeliest to answer ({}{nobody}).", setup.name(player), percent(chance))
        }
        _ => format!("Most likely nobody answers ({}).", percent(silence)),
    }
}

pub(super) fn nothing_to_learn(position: &Position<'_>, hunch: &Hunch, rooms: &[Item]) -> String {
    let (cards, chance) = hunch.favourite();
    format!(
        "No suggestion{} looks likely to tell you more about the envelope. The best guess is {} ({}).",
        if rooms.is_empty() { "" } else { " from there" },
        words::bare(position.setup(), cards),
        percent(chance)
    )
}

pub(super) fn rightmost(position: &Position<'_>, cards: &[Item]) -> String {
    let (setup, scope) = (position.setup(), position.scope);
    let Some(target) = rightmost::target(scope, position.me) else {
        return "You know every other player's hand, so the rightmost rule has nobody to aim at.".to_owned();
    };
    let name = setup.name(target);
    let aim = format!("Aims at {name}, the last to answer you whose hand you do not fully know.");
    let in_line = setup.after(position.me).take_while(|&player| player != target).chain([target]);
    let in_line = in_line.collect_vec();
    let held = |&(&player, &card): &(&Holder, &Item)| scope.grid.get(player, card) == Answer::Yes;
    match in_line.iter().cartesian_product(cards).find(held) {
        Some((&player, &card)) => {
            format!(
                "{aim} {}, but there is no better card to name.",
                capital(&words::assert(setup, player, &[card], true))
            )
        }
        None if in_line.len() == 1 => format!("{aim} {name} is not known to have any of these."),
        None => format!("{aim} Neither {name} nor anybody who answers earlier is known to have any of these."),
    }
}

pub(super) fn certainty(tolerance: usize) -> String {
    match tolerance {
        0 => "These cards are in the envelope in every deal that fits the record.".to_owned(),
        1 => "These cards are in the envelope, unless more than one statement in the record is wrong.".to_owned(),
        _ => {
            format!("These cards are in the envelope, unless more than {tolerance} statements in the record are wrong.")
        }
    }
}

pub(super) fn gamble(setup: &Setup, gamble: &Gamble, race: &Race) -> String {
    let (cards, chance, danger) = (words::bare(setup, &gamble.cards), percent(gamble.chance), percent(race.danger));
    let guess = format!("The best guess is {cards}, {chance} likely to be right");
    if gamble.pays() {
        format!(
            "This is a gamble, {chance} likely to be right. Waiting is only {} likely to win, since a rival is \
             {danger} likely to win before your next turn.",
            percent(gamble.waiting)
        )
    } else if gamble.chance <= gamble.waiting {
        format!("{guess}. Waiting is better: a rival is {danger} likely to win before your next turn.")
    } else {
        format!("{guess}, which is too long a shot.")
    }
}

/// Names the rivals who make up most of the danger.
pub(super) fn warning(setup: &Setup, race: &Race) -> String {
    let worst = race.rivals.iter().map(|rival| rival.threat).fold(0.0, f64::max);
    let close = race.rivals.iter().filter(|rival| rival.threat >= worst / 2.0).map(|rival| setup.name(rival.player));
    format!("{} may win before your next turn ({} likely).", list(close, "or"), percent(race.danger))
}

pub(super) fn show(setup: &Setup, asker: Holder, choice: Option<&Choice>) -> String {
    let asker = setup.name(asker);
    match choice.map(|choice| choice.why) {
        None => "You have none of those cards.".to_owned(),
        Some(Why::SeenBefore) => format!("{asker} has seen it already, and learns nothing new from it."),
        Some(Why::OnlyOne) => "It is the only one of them that you have.".to_owned(),
        Some(Why::TellsLeast) => format!("{asker} has seen none of them, and this one leaves the most solutions open."),
    }
}
