//! How close each rival is to the solution, found by playing the next round in the worlds that I believe in.

use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::hunch::Hunch;
use super::pad::Pad;
use super::position::Position;
use crate::deadline::GaveUp;
use crate::game::clue::odds::place;
use crate::game::clue::setup::Setup;
use crate::game::clue::world::World;
use crate::record::{Holder, Item};

const ROUNDS: usize = 64;

/// How much of my doubt is gone by the end of my next turn, if there is one.
const CATCHING_UP: f64 = 0.7;

pub(super) struct Race {
    /// The other players still in the game, in the order of their turns.
    pub rivals: Vec<Rival>,
    /// The chance that one of them wins before my next turn.
    pub danger: f64,
}

pub(super) struct Rival {
    pub player: Holder,
    /// How many solutions they have left: the median over my worlds.
    pub solutions: f64,
    /// The chance that they know the solution by the end of their next turn.
    pub threat: f64,
}

impl Race {
    pub fn new(position: &Position<'_>, hunch: &Hunch, rng: &mut Pcg64Mcg) -> Result<Self, GaveUp> {
        let setup = position.setup();
        let players: Vec<Holder> = position.rivals().collect();
        let mut left = vec![Vec::new(); players.len()];
        let (mut solved, mut lost) = (vec![0; players.len()], 0);
        for (guess, rounds) in hunch.elect(ROUNDS, |guess| guess.belief) {
            position.scope.deadline.check()?;
            let pads: Vec<Pad<'_>> = players.iter().map(|&player| position.pad_of(player, &guess.world)).collect();
            for _ in 0..rounds {
                left.iter_mut().zip(&pads).for_each(|(left, pad)| left.push(pad.solutions()));
                let winners = play_round(setup, &players, &pads, guess.world.deal(position.scope.segment()), rng);
                solved.iter_mut().zip(&winners).for_each(|(solved, &wins)| *solved += usize::from(wins));
                lost += usize::from(winners.contains(&true));
            }
        }
        let rival = |((player, mut left), solved): ((Holder, Vec<f64>), usize)| {
            left.sort_by(f64::total_cmp);
            Rival { player, solutions: left[left.len() / 2], threat: solved as f64 / ROUNDS as f64 }
        };
        let rivals = players.into_iter().zip(left).zip(solved).map(rival).collect();
        Ok(Self { rivals, danger: lost as f64 / ROUNDS as f64 })
    }

    /// My chance of winning if I pass now, when an accusation would have this chance.
    pub fn worth_of_waiting(&self, chance_now: f64) -> f64 {
        (1.0 - self.danger) * (chance_now + (1.0 - chance_now) * CATCHING_UP)
    }
}

/// Each player in turn asks about cards that they still suspect. Returns who then knows the solution.
fn play_round(setup: &Setup, players: &[Holder], pads: &[Pad<'_>], deal: &[Holder], rng: &mut Pcg64Mcg) -> Vec<bool> {
    let mut overheard: Vec<(Vec<Item>, Vec<(Holder, Option<Item>)>)> = Vec::new();
    let mut take_turn = |(&player, pad): (&Holder, &Pad<'_>)| {
        let mut pad = pad.clone();
        for (cards, replies) in &overheard {
            for &(other, shown) in replies {
                if shown.is_some() { pad.hear_show(other, cards) } else { pad.hear_pass(other, cards) }
            }
        }
        pad.settle();
        let mut categories: Vec<_> = setup.deck.categories.iter().collect();
        categories.sort_by_key(|category| pad.suspects(category).nth(1).is_none());
        let cards: Vec<Item> =
            categories[..setup.asks].iter().filter_map(|kind| pad.suspects(kind).choose(rng)).collect();
        let mut replies = Vec::new();
        for other in setup.after(player) {
            let shown = cards.iter().copied().filter(|card| deal[card.index()] == other).choose(rng);
            replies.push((other, shown));
            match shown {
                Some(card) => pad.confine(card, place(other)),
                None => pad.hear_pass(other, &cards),
            }
            if shown.is_some() && !setup.everyone_answers {
                break;
            }
        }
        pad.settle();
        let knows = pad.solutions() == 1.0;
        overheard.push((cards, replies));
        knows
    };
    players.iter().zip(pads).map(&mut take_turn).collect()
}
