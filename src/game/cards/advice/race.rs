//! How close each rival is to the solution, found by playing the next round in the worlds that I believe in.

use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use super::position::Position;
use super::rival_notes::RivalNotes;
use super::styles::Profile;
use super::weighted_worlds::WeightedWorlds;
use crate::deadline::GaveUp;
use crate::game::cards::odds::place;
use crate::game::cards::setup::Setup;
use crate::order::Order;
use crate::record::{Holder, Item};

const ROUNDS: usize = 192;

/// A smaller chance than this of losing before my next turn gets no warning.
const WORTH_A_WARNING: f64 = 0.2;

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
    pub fn new(position: &Position<'_>, sample: &WeightedWorlds) -> Result<Self, GaveUp> {
        let (setup, rng) = (position.setup(), &mut position.rng());
        let (players, rooms) = (Vec::from_iter(position.rivals()), setup.deck.rooms());
        let mut left = vec![Vec::new(); players.len()];
        let (mut solved, mut lost) = (vec![0; players.len()], 0);
        for (drawn, rounds) in sample.resample(ROUNDS, |drawn| drawn.belief) {
            position.scope.deadline.check()?;
            let world = &drawn.world;
            let mind = |&player: &Holder| Mind {
                player,
                notes: position.notes_of(player, world),
                profile: position.likelihood.profile(player, world),
            };
            let minds: Vec<Mind<'_>> = players.iter().map(mind).collect();
            for _ in 0..rounds {
                left.iter_mut().zip(&minds).for_each(|(left, mind)| left.push(mind.notes.solutions()));
                let winners = play_round(setup, rooms, &minds, world.deal(position.scope.segment()), rng);
                solved.iter_mut().zip(&winners).for_each(|(solved, &wins)| *solved += usize::from(wins));
                lost += usize::from(winners.contains(&true));
            }
        }
        let rival = |((player, mut left), solved): ((Holder, Vec<f64>), usize)| {
            left.order_by(f64::total_cmp);
            Rival { player, solutions: left[left.len() / 2], threat: solved as f64 / ROUNDS as f64 }
        };
        let rivals = players.into_iter().zip(left).zip(solved).map(rival).collect();
        Ok(Self { rivals, danger: lost as f64 / ROUNDS as f64 })
    }

    pub fn is_close(&self) -> bool {
        self.danger >= WORTH_A_WARNING
    }
}

/// A rival, as they would be in one world.
struct Mind<'a> {
    player: Holder,
    notes: RivalNotes<'a>,
    profile: Profile,
}

/// A suggestion, and each player who replied with the card that they showed.
struct Exchange {
    cards: Vec<Item>,
    replies: Vec<(Holder, Option<Item>)>,
}

/// Gives each rival a turn, and returns who knows the solution at the end of it.
fn play_round(
    setup: &Setup,
    rooms: Option<usize>,
    minds: &[Mind<'_>],
    deal: &[Holder],
    rng: &mut Pcg64Mcg,
) -> Vec<bool> {
    let mut overheard: Vec<Exchange> = Vec::new();
    let take_turn = |mind: &Mind<'_>| {
        let mut notes = mind.notes.clone();
        for Exchange { cards, replies } in &overheard {
            for &(other, shown) in replies {
                if shown.is_some() { notes.hear_show(other, cards) } else { notes.hear_pass(other, cards) }
            }
        }
        notes.settle();
        let exchange = suggest(setup, rooms, mind, &notes, deal, rng);
        for &(other, shown) in &exchange.replies {
            match shown {
                Some(card) => notes.confine(card, place(other)),
                None => notes.hear_pass(other, &exchange.cards),
            }
        }
        notes.settle();
        let knows = notes.solutions() == 1.0;
        overheard.push(exchange);
        knows
    };
    minds.iter().map(take_turn).collect()
}

fn suggest(
    setup: &Setup,
    rooms: Option<usize>,
    mind: &Mind<'_>,
    notes: &RivalNotes<'_>,
    deal: &[Holder],
    rng: &mut Pcg64Mcg,
) -> Exchange {
    let mut categories: Vec<_> = setup.deck.categories.iter().enumerate().collect();
    categories.order_by_key(|(_, category)| notes.suspects(category).nth(1).is_none());
    let style = mind.profile.draw(rng);
    let (mut cards, mut replies) = (Vec::new(), Vec::new());
    // Where any cards may be named, the categories come round again.
    for (index, category) in categories.into_iter().cycle().take(setup.asks) {
        cards.extend(
            style.pick(mind.player, notes, category, rooms == Some(index), rng).filter(|card| !cards.contains(card)),
        );
    }
    for other in setup.after(mind.player) {
        let shown = cards.iter().copied().filter(|card| deal[card.index()] == other).choose(rng);
        replies.push((other, shown));
        if shown.is_some() && !setup.everyone_answers {
            break;
        }
    }
    Exchange { cards, replies }
}
