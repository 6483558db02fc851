//! Slips in the setup: the seating, the rule for answers, the hand sizes.

use itertools::Itertools;

use super::habits::turns;
use crate::game::cards::Clue;
use crate::game::cards::event::{Event, Move};
use crate::game::cards::setup::{Setup, Size};
use crate::game::cards::words::hand_size;
use crate::game::slips::{SetupSlip, SetupWords, sharing};
use crate::record::{Holder, Names, Testimony};

/// The chance of each kind: seats backwards, other seats, the rule, the sizes.
const KIND: f64 = 0.25;
/// How much likelier a seating is for each turn that it gives to the next player, and the least that all of them
/// can make of it: some tables do answer against the order of play.
const IN_TURN: f64 = 3.0;
const AGAINST_THE_TURNS: f64 = 0.01;
/// Cards are dealt round the table, so two hands seldom differ by more than one.
const UNEVEN: f64 = 0.02;

type Slip<'a> = SetupSlip<'a, Setup>;

pub(super) fn slips<'a>(testimony: &'a Testimony<'a, Clue>) -> Vec<Slip<'a>> {
    hand_sizes(testimony.setup).chain(rule_for_answers(testimony)).chain(seatings(testimony)).collect()
}

fn hand_sizes(setup: &Setup) -> impl Iterator<Item = Slip<'_>> {
    let size = |player: Holder| setup.sizes[player.index()];
    let differ = |one: Size, other: Size| (one.least, one.most) != (other.least, other.most);
    let swaps = setup.players().array_combinations().filter(move |&[one, other]| differ(size(one), size(other)));
    let swaps = swaps.map(move |[one, other]| ([(one, size(other)), (other, size(one))], "swapping"));
    let stated = setup.players().filter(move |&player| size(player).stated);
    let shifts = stated.clone().cartesian_product(stated).filter_map(move |(fewer, more)| {
        let sizes = [size(fewer).least.checked_sub(1)?, size(more).least + 1];
        let is_new = fewer != more && sizes[0] != size(more).least;
        is_new.then(|| ([(fewer, Size::exactly(sizes[0])), (more, Size::exactly(sizes[1]))], "changing"))
    });
    let likelihood = |setup: &Setup| {
        let sizes = setup.sizes[..setup.player_count].iter().map(|size| size.least).minmax().into_option();
        if sizes.is_some_and(|(least, most)| most - least > 1) { UNEVEN } else { 1.0 }
    };
    sharing(KIND, swaps.chain(shifts)).map(move |((changes, doing), chance)| {
        let mut meant = setup.clone();
        changes.iter().for_each(|&(player, size)| meant.sizes[player.index()] = size);
        let chance = chance * likelihood(&meant) / likelihood(setup);
        Slip::new(meant, chance, move || {
            let [(one, first), (other, second)] =
                changes.map(|(player, size)| (setup.name(player), hand_size(size.least, size.most)));
            SetupWords {
                guess: format!("The hand sizes may be wrong: {one} may have {first}, and {other} {second}."),
                mend: format!(
                    "{doing} the hand sizes of {one} and {other}, so that {one} has {first} and {other} has {second}"
                ),
            }
        })
    })
}

/// The other way round only loses passes, and so never makes a clash.
fn rule_for_answers<'a>(testimony: &Testimony<'_, Clue>) -> Option<Slip<'a>> {
    let setup = &**testimony.setup;
    (setup.everyone_answers && turns(testimony).all(|(_, turn)| turn.shown.len() <= 1)).then(|| {
        let words = || SetupWords {
            guess: "The table may stop at the first card shown, though the setup has everyone answer.".to_owned(),
            mend: "stopping at the first card shown".to_owned(),
        };
        let slip = Slip::new(Setup { everyone_answers: false, ..setup.clone() }, KIND, words);
        Slip { to_default: Some(("answers", "first")), ..slip }
    })
}

#[derive(Clone, Copy)]
enum Misseated {
    Backwards,
    Swapped(Holder, Holder),
    OutOfPlace(Holder),
    /// The players sit in the order in which they first ask.
    NotAsTheyAsk,
}

fn seatings<'a>(testimony: &'a Testimony<'a, Clue>) -> Vec<Slip<'a>> {
    let setup = &**testimony.setup;
    // Only the passes that are left to the seating depend on it.
    if setup.everyone_answers || turns(testimony).all(|(_, turn)| turn.passed.is_some()) {
        return Vec::new();
    }
    let (listed, askers) = (setup.players().collect_vec(), turns(testimony).map(|(_, turn)| turn.asker).collect_vec());
    let changed = |change: &dyn Fn(&mut Vec<Holder>)| {
        let mut order = listed.clone();
        change(&mut order);
        order
    };
    let swaps = setup
        .players()
        .array_combinations()
        .map(|[one, other]| (Misseated::Swapped(one, other), changed(&|order| order.swap(one.index(), other.index()))));
    let moves = setup.players().cartesian_product(0..listed.len()).map(|(player, seat)| {
        let order = changed(&|order| {
            order.remove(player.index());
            order.insert(seat, player);
        });
        (Misseated::OutOfPlace(player), order)
    });
    let as_they_ask = (Misseated::NotAsTheyAsk, askers.iter().chain(&listed).copied().unique().collect());
    let orders = sharing(KIND, [(Misseated::Backwards, changed(&|order| order.reverse()))])
        .chain(sharing(KIND, swaps))
        .chain(sharing(KIND / 2.0, moves))
        .chain(sharing(KIND / 100.0, [as_they_ask]));

    let as_listed = next_seats(&listed);
    let in_turn = |next: &[Holder]| askers.windows(2).filter(|pair| next[pair[0].index()] == pair[1]).count() as f64;
    let circles = orders.map(|((how, order), chance)| (next_seats(&order), how, order, chance));
    let new_circles = circles.filter(|(next, ..)| *next != as_listed).unique_by(|(next, ..)| next.clone());
    let slip = |(next, how, order, chance): (Vec<Holder>, Misseated, Vec<Holder>, f64)| {
        let by_turns = IN_TURN.powf((in_turn(&next) - in_turn(&as_listed)).min(100.0)).max(AGAINST_THE_TURNS);
        Slip::new(seated(setup, &order), chance * by_turns, move || tell_seating(setup, how, &order))
    };
    new_circles.map(slip).collect()
}

/// Who sits after each player, which is all that matters of an order.
fn next_seats(order: &[Holder]) -> Vec<Holder> {
    let mut next = order.to_vec();
    order.iter().circular_tuple_windows().for_each(|(one, &after)| next[one.index()] = after);
    next
}

/// Hand sizes go with their players.
fn seated(setup: &Setup, order: &[Holder]) -> Setup {
    let holders = || order.iter().copied().chain(setup.all_holders().skip(order.len()));
    Setup {
        holders: Names::new("player", holders().map(|holder| setup.name(holder).to_owned()).collect()),
        sizes: holders().map(|holder| setup.sizes[holder.index()]).collect(),
        me: holders().position(|holder| Some(holder) == setup.me).map(Holder::new),
        ..setup.clone()
    }
}

fn tell_seating(setup: &Setup, how: Misseated, order: &[Holder]) -> SetupWords {
    let guess = match how {
        Misseated::Backwards => "The players may be listed backwards.".to_owned(),
        Misseated::Swapped(one, other) => {
            format!("{} and {} may be listed in each other's seats.", setup.name(one), setup.name(other))
        }
        Misseated::OutOfPlace(player) => format!("{} may be listed in the wrong seat.", setup.name(player)),
        Misseated::NotAsTheyAsk => "The players may sit in the order in which they ask, not as listed.".to_owned(),
    };
    let order = order.iter().map(|&player| setup.name(player)).join(", ");
    SetupWords { guess, mend: format!("seating the players in the order {order}") }
}

pub(super) fn reseated(event: &Event, old: &Setup, new: &Setup) -> Event {
    let reseat = |holder: &mut Holder| *holder = new.holders.same_as(&old.holders, *holder);
    let reseat_move = |one: &mut Move| [&mut one.from, &mut one.to].into_iter().for_each(reseat);
    let mut event = event.clone();
    match &mut event {
        Event::Hand { holder, .. }
        | Event::Has { holder, .. }
        | Event::Lacks { holder, .. }
        | Event::HasOneOf { holder, .. }
        | Event::Count { holder, .. }
        | Event::Accuse { player: holder, .. } => reseat(holder),
        Event::Ask(ask) => {
            ask.replies.iter_mut().map(|reply| &mut reply.player).chain([&mut ask.asker]).for_each(reseat)
        }
        Event::Reveal { holder, to, .. } => to.iter_mut().flatten().chain([holder]).for_each(reseat),
        Event::Suggest(turn) => {
            let showers = turn.shown.iter_mut().map(|shown| &mut shown.player);
            showers.chain(turn.passed.iter_mut().flatten()).chain([&mut turn.asker]).for_each(reseat);
        }
        Event::Move(one) => reseat_move(one),
        Event::Swap(moves) => moves.iter_mut().for_each(reseat_move),
    }
    event
}
