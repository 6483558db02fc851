//! Refusing a move from an empty hand, at every length of the record.

use crate::game::cards::Clue;
use crate::game::cards::event::Move;
use crate::game::cards::setup::Setup;
use crate::record::{Body, Holder, Log, brief};

/// The first entry that makes a holder give a card that it cannot have.
pub(super) fn check(log: &Log<Clue>) -> Result<(), (usize, String)> {
    let mut standing: Vec<(usize, &[Move])> = Vec::new();
    let mut fewest = FewestCards::new(&log.setup);
    for (entry, number) in log.entries.iter().zip(1..) {
        match entry.body {
            Body::Event(ref event) if !event.moves().is_empty() => {
                standing.push((number, event.moves()));
                fewest.apply(event.moves()).map_err(|giver| {
                    (
                        number,
                        format!(
                            "{} has no card to give here: check the hand sizes and the moves before",
                            name(log, giver)
                        ),
                    )
                })?;
            }
            Body::Retract { event, speaker: None } => {
                let Ok(at) = standing.binary_search_by_key(&event, |&(number, _)| number) else { continue };
                standing.remove(at);
                fewest = FewestCards::new(&log.setup);
                for &(later, moves) in &standing {
                    fewest.apply(moves).map_err(|giver| {
                        let giver = name(log, giver);
                        (number, format!("without event {event}, {giver} has no card to give at event {later}: retract that first"))
                    })?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn name(log: &Log<Clue>, holder: Holder) -> String {
    brief(log.setup.name(holder))
}

/// The fewest cards that each holder can have now.
struct FewestCards {
    cards: Vec<usize>,
    /// Whether it may yet turn out to have been dealt one of the extra cards.
    may_have_extra: Vec<bool>,
    extras_left: usize,
}

impl FewestCards {
    fn new(setup: &Setup) -> Self {
        let cards: Vec<usize> = setup.sizes.iter().map(|size| size.least).collect();
        let may_have_extra = setup.sizes.iter().map(|size| size.most > size.least).collect();
        Self { extras_left: setup.deck.len().saturating_sub(cards.iter().sum()), cards, may_have_extra }
    }

    /// Fails with the giver who has nothing.
    fn apply(&mut self, moves: &[Move]) -> Result<(), Holder> {
        for one in moves {
            let giver = one.from.index();
            if self.cards[giver] > 0 {
                self.cards[giver] -= 1;
            } else if self.extras_left > 0 && std::mem::take(&mut self.may_have_extra[giver]) {
                self.extras_left -= 1;
            } else {
                return Err(one.from);
            }
        }
        moves.iter().for_each(|one| self.cards[one.to.index()] += 1);
        Ok(())
    }
}
