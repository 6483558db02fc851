//! Single figures, for a review that wants them at every event.

use num_traits::ToPrimitive;

use super::count::Lattice;
use super::reduced::Reduced;
use super::{BRIEF_DRAW_BUDGET, DRAW_BUDGET, MOST_CARDS_IN_HINDSIGHT, Scope, chance};
use crate::deadline::GaveUp;
use crate::game::cards::theory::{Content, Manner, Says};
use crate::record::Item;

fn quick_lattice(scope: &Scope<'_>) -> Result<Option<Lattice>, GaveUp> {
    let budget = if scope.has_questions() { BRIEF_DRAW_BUDGET } else { DRAW_BUDGET };
    unless_out_of_reach(Reduced::new(scope).and_then(|reduced| Lattice::build(&reduced, budget, scope.deadline)))
}

fn unless_out_of_reach<T>(tried: Result<T, GaveUp>) -> Result<Option<T>, GaveUp> {
    if matches!(tried, Err(GaveUp::TooLarge)) { Ok(None) } else { tried.map(Some) }
}

/// How many worlds there are, if they are quickly counted and not too many for the type.
pub(crate) fn deal_count(scope: &Scope<'_>) -> Result<Option<usize>, GaveUp> {
    Ok(quick_lattice(scope)?.and_then(|lattice| lattice.worlds().to_usize()))
}

/// The share of the worlds with these cards in the envelope. A large deck gets only what is quickly counted.
pub(crate) fn solution_share(scope: &Scope<'_>, cards: &[Item]) -> Result<Option<f64>, GaveUp> {
    let (setup, holder) = (&scope.theory.setup, scope.theory.setup.envelope());
    if let Some(lattice) = quick_lattice(scope)? {
        let some = lattice.worlds_by_route(|card, route| route[0] == holder || !cards.contains(&card));
        let share = some.first().zip(lattice.worlds().to_f64()).map(|(some, all)| some.iter().sum::<f64>() / all);
        return Ok(share);
    } else if setup.deck.len() > MOST_CARDS_IN_HINDSIGHT {
        return Ok(None);
    }
    let (says, cards) = (Says::exactly(cards.len()), cards.to_vec());
    let sealed = Content { segment: scope.segment(), holder, says, cards, manner: Manner::Noted, about: None };
    unless_out_of_reach(chance(scope, &[sealed]).map(|chance| chance.share))
}
