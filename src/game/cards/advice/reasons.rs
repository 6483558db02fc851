//! Why a piece of advice is what it is, in words.

use itertools::Itertools;

use super::gamble::Gamble;
use super::history::History;
use super::position::Position;
use super::race::Race;
use super::rightmost;
use super::show::{Choice, Why};
use super::weighted_worlds::WeightedWorlds;
use crate::game::cards::odds::{Scope, place};
use crate::game::cards::setup::Setup;
use crate::game::cards::words;
use crate::game::cards::world::World;
use crate::reason::Answer;
use crate::record::{Holder, Item};
use crate::text::{capital, list};

/// A chance to the nearest 5%, which is all that a draw of worlds is good for.
pub(super) fn estimate(chance: f64) -> String {
    match (chance * 20.0).round() as u32 {
        0 => "<5%".to_owned(),
        20.. => ">95%".to_owned(),
        twentieths => format!("{}%", 5 * twentieths),
    }
}

/// Says, beside a chance, why it is not the one in the odds.
fn basis(position: &Position<'_>) -> &'static str {
    let has_hints = position.history.questions.iter().any(|question| question.asker != position.me);
    if has_hints { ", going by what the others have asked" } else { "" }
}

/// What a player must hear before any advice.
pub(super) fn caveat(scope: &Scope<'_>, history: &History<'_>, me: Holder) -> Option<String> {
    let setup = &scope.theory.setup;
    if let Some(winner) = history.winner {
        Some(format!("The game is over: {} accused rightly.", words::holder(setup, winner)))
    } else if history.out & place(me) != 0 {
        Some("You have accused wrongly, so by the usual rules you take no more turns.".to_owned())
    } else if !scope.grid.is_settled(me) {
        Some(format!("Your own hand is not all in the record: note it, as in \"{} holds …\".", setup.name(me)))
    } else {
        None
    }
}

/// What each card is there for, and who is likely to answer.
pub(super) fn suggestion(position: &Position<'_>, sample: &WeightedWorlds, cards: &[Item]) -> String {
    let (setup, grid) = (position.setup(), position.scope.grid);
    let (tested, others): (Vec<Item>, Vec<Item>) =
        cards.iter().partition(|&&card| grid.get(setup.envelope(), card) == Answer::Unknown);
    let mut sentences = Vec::new();
    if !tested.is_empty() {
        let chances = tested.iter().enumerate().map(|(index, &card)| {
            let chance = estimate(sample.chance(|world| world.holder(card, 0) == setup.envelope()));
            let meaning = if index == 0 { format!(" to be in the envelope{}", basis(position)) } else { String::new() };
            format!("{} ({chance}{meaning})", words::card(setup, card))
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
    sentences.push(likely_reply(position, sample, cards));
    sentences.join(" ")
}

fn likely_reply(position: &Position<'_>, sample: &WeightedWorlds, cards: &[Item]) -> String {
    let (setup, now) = (position.setup(), position.scope.segment());
    let can_answer = |player: Holder, world: &World| cards.iter().any(|&card| world.holder(card, now) == player);
    let first = |world: &World| setup.after(position.me).find(|&player| can_answer(player, world));
    let answers = |player: Holder| {
        sample.chance(
            |world| if setup.everyone_answers { can_answer(player, world) } else { first(world) == Some(player) },
        )
    };
    let silence = sample.chance(|world| first(world).is_none());
    match setup.after(position.me).map(|player| (player, answers(player))).max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((player, chance)) if chance > silence => {
            let nobody =
                if silence > 0.0 { format!("; {} that nobody does", estimate(silence)) } else { String::new() };
            format!("{} is the likeliest to answer ({}{nobody}).", setup.name(player), estimate(chance))
        }
        _ => format!("The likeliest reply is silence ({}).", estimate(silence)),
    }
}

pub(super) fn nothing_to_learn(position: &Position<'_>, sample: &WeightedWorlds, rooms: &[Item]) -> String {
    let (cards, chance) = sample.favourite();
    format!(
        "No suggestion{} looks likely to tell you more about the envelope. The best guess is {} ({}).",
        if rooms.is_empty() { "" } else { " from there" },
        words::bare(position.setup(), cards),
        estimate(chance)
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

pub(super) fn certainty(tolerance: usize, noun: &str) -> String {
    match tolerance {
        0 => "These cards are in the envelope in every deal that fits the record.".to_owned(),
        1 => format!("These cards are in the envelope, unless more than one {noun} in the record is wrong."),
        _ => {
            format!("These cards are in the envelope, unless more than {tolerance} {noun}s in the record are wrong.")
        }
    }
}

pub(super) fn gamble(position: &Position<'_>, gamble: &Gamble, race: &Race) -> String {
    let (setup, basis) = (position.setup(), basis(position));
    let (cards, chance, danger) = (words::bare(setup, &gamble.cards), estimate(gamble.chance), estimate(race.danger));
    let guess = format!("The best guess is {cards}, {chance} likely to be right{basis}");
    if gamble.pays() {
        format!(
            "This is a gamble, {chance} likely to be right{basis}. Waiting is only {} likely to win, since a rival \
             is {danger} likely to win before your next turn.",
            estimate(gamble.waiting)
        )
    } else if gamble.chance <= gamble.waiting {
        format!(
            "{guess}. Waiting is better: a rival is {danger} likely to win before your next turn, and after one more \
             question your guess should be {} likely.",
            estimate(gamble.next_turn)
        )
    } else {
        format!("{guess}, which is too long a shot.")
    }
}

/// Names the rivals who make up most of the danger.
pub(super) fn warning(setup: &Setup, race: &Race) -> String {
    let worst = race.rivals.iter().map(|rival| rival.threat).fold(0.0, f64::max);
    let close = race.rivals.iter().filter(|rival| rival.threat >= worst / 2.0).map(|rival| setup.name(rival.player));
    format!("{} may win before your next turn ({} likely).", list(close, "or"), estimate(race.danger))
}

/// The warning, and what to do about it.
pub(super) fn alert(setup: &Setup, gamble: &Gamble, race: &Race) -> String {
    let (cards, chance) = (words::bare(setup, &gamble.cards), estimate(gamble.chance));
    let verdict = match gamble.pays() {
        true => format!("Accuse {cards} now: it is {chance} likely to be right, which beats waiting."),
        false => format!("Still, do not accuse yet: your best guess is only {chance} likely to be right."),
    };
    format!("{} {verdict}", warning(setup, race))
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

/// An estimate is good to a hundredth at best.
pub(super) fn rounded(chance: f64) -> f64 {
    (chance * 100.0).round() / 100.0
}
