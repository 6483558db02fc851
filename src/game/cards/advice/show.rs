//! Which of my cards to show: the one that gives least away.

use super::position::Position;
use crate::deadline::GaveUp;
use crate::game::cards::odds::{Places, place};
use crate::order::Ordered;
use crate::record::{Holder, Item};

/// The worlds in which the asker's notepad is tried.
const TRIALS: usize = 48;

/// What a card costs for each other player who has not seen it: showing the same few keeps the rest secret.
const FRESHNESS: f64 = 0.001;

pub(super) struct Choice {
    /// The cards weighed, best first. Each has the solutions that it leaves the asker, as a share of the first's.
    pub ranked: Vec<(Item, f64)>,
    pub why: Why,
}

impl Choice {
    pub fn card(&self) -> Item {
        self.ranked[0].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    SeenBefore,
    OnlyOne,
    TellsLeast,
}

/// `None` if none of the cards asked is mine for certain.
pub(super) fn choose(position: &Position<'_>, asker: Holder, asked: &[Item]) -> Result<Option<Choice>, GaveUp> {
    let mut mine = position.history.sightings(position.scope, position.me);
    mine.retain(|(card, _)| asked.contains(card));
    if let Some(&(card, _)) = mine.iter().find(|(_, seen_by)| seen_by & place(asker) != 0) {
        return Ok(Some(Choice { ranked: vec![(card, 1.0)], why: Why::SeenBefore }));
    }
    if mine.len() < 2 {
        return Ok(mine.first().map(|&(card, _)| Choice { ranked: vec![(card, 1.0)], why: Why::OnlyOne }));
    }
    let doubts = doubts_left(position, asker, asked, &mine)?;
    let most = doubts.iter().copied().fold(f64::MIN, f64::max);
    let ranked = mine.iter().zip(doubts).ordered_by(|one, other| one.1.total_cmp(&other.1)).rev();
    let ranked = ranked.map(|(&(card, _), doubt)| (card, (doubt - most).exp())).collect();
    Ok(Some(Choice { ranked, why: Why::TellsLeast }))
}

/// For each of my cards, the mean logarithm of how many solutions the asker would have left after seeing it.
fn doubts_left(
    position: &Position<'_>,
    asker: Holder,
    asked: &[Item],
    mine: &[(Item, Places)],
) -> Result<Vec<f64>, GaveUp> {
    let (setup, me) = (position.setup(), position.me);
    let mut doubts: Vec<f64> = mine.iter().map(|(_, seen_by)| FRESHNESS * f64::from(seen_by.count_ones())).collect();
    for (drawn, votes) in position.sample()?.resample(TRIALS, |drawn| drawn.belief) {
        position.scope.deadline.check()?;
        let mut notes = position.notes_of(asker, &drawn.world);
        if !setup.everyone_answers {
            setup.after(asker).take_while(|&player| player != me).for_each(|player| notes.hear_pass(player, asked));
        }
        for (doubt, &(card, _)) in doubts.iter_mut().zip(mine) {
            let mut notes = notes.clone();
            notes.confine(card, place(me));
            notes.settle();
            *doubt += notes.solutions().ln() * votes as f64 / TRIALS as f64;
        }
    }
    Ok(doubts)
}
