//! Answers from the counter, which is far quicker than the solver. Property tests hold the two together.

use std::ops::ControlFlow;

use super::CryptidTheory;
use crate::deadline::Deadline;
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::rules::{Deal, MOST_SEATS};
use crate::game::cryptid::setup::Holding;
use crate::game::cryptid::space::{EVERYWHERE, Spaces};
use crate::reason::{Believed, Claim, Search, Survey};

pub(super) fn search(
    theory: &CryptidTheory,
    believed: &Believed,
    claim: Option<Claim>,
    deadline: &Deadline,
) -> Search<Deal> {
    match supposing(theory, believed.ones(), claim).first_deal(deadline) {
        Ok(Some(deal)) => Search::Found(deal),
        Ok(None) => Search::Impossible,
        Err(_) => Search::Unsure,
    }
}

/// The deals in which the statements and the claim are all true.
pub(super) fn supposing(
    theory: &CryptidTheory,
    statements: impl IntoIterator<Item = usize>,
    claim: Option<Claim>,
) -> Evidence<'_> {
    let mut evidence = theory.evidence(statements, 0);
    match claim.map(|claim| (theory.holding(claim), claim.has)) {
        Some((Holding::Clue(seat, clue), true)) => evidence.forbid(seat, evidence.open(seat).without(clue)),
        Some((Holding::Clue(seat, clue), false)) => evidence.forbid(seat, Clues::of(clue)),
        Some((Holding::Habitat(space), true)) => evidence.confine(Spaces::of(space)),
        Some((Holding::Habitat(space), false)) => evidence.confine(EVERYWHERE.without(space)),
        None => {}
    }
    evidence
}

/// Shows the survey each deal that has something new in it, which settles every cell.
pub(super) fn survey(theory: &CryptidTheory, survey: &mut Survey<'_, CryptidTheory>, deadline: &Deadline) {
    let evidence = theory.evidence(survey.believed().ones(), survey.tolerance());
    let seats = theory.setup.rules.seats();
    let mut unseen: [Clues; MOST_SEATS] = std::array::from_fn(|seat| evidence.open(seat));
    let (mut habitats, mut all_fit) = (Spaces::EMPTY, true);
    let finished = evidence.each_valid_set(deadline, |set, habitat| {
        if habitats.contains(habitat) && seats.clone().all(|seat| (unseen[seat] & set).is_empty()) {
            return ControlFlow::Continue(());
        }
        evidence.each_seating(set, |&clues| {
            if !habitats.contains(habitat) || seats.clone().any(|seat| unseen[seat].contains(clues[seat])) {
                habitats.insert(habitat);
                seats.clone().for_each(|seat| unseen[seat] = unseen[seat].without(clues[seat]));
                all_fit &= survey.witness(Deal { habitat, clues });
            }
            ControlFlow::Continue(())
        })
    });
    debug_assert!(all_fit, "the counter offered a deal that does not fit");
    match finished {
        Ok(()) if habitats.is_empty() => survey.rule_out_everything(),
        Ok(()) if all_fit => survey.rule_out_the_rest(),
        _ => {}
    }
}
