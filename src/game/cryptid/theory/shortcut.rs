//! Answers from the counter, which is far quicker than the solver. Property tests hold the two together.

use std::ops::ControlFlow;

use super::{CryptidTheory, explain};
use crate::deadline::Deadline;
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::rules::{Deal, MOST_SEATS};
use crate::game::cryptid::space::Spaces;
use crate::reason::{Believed, Claim, Search, Shortcuts, Survey};

impl Shortcuts for CryptidTheory {
    const SURVEYS_UNDER_TOLERANCE: bool = true;

    fn search(&self, believed: &Believed, claim: Option<Claim>, deadline: &Deadline) -> Search<Deal> {
        match self.supposing(believed.ones(), claim).first_deal(deadline) {
            Ok(Some(deal)) => Search::Found(deal),
            Ok(None) => Search::Impossible,
            Err(_) => Search::Unsure,
        }
    }

    /// Shows the survey each deal that has something new in it, which settles every cell.
    fn survey(&self, survey: &mut Survey<'_, Self>, deadline: &Deadline) {
        let evidence = self.evidence(survey.believed().ones(), survey.tolerance());
        let seats = self.setup.rules.seats();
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

    fn easy_route(&self, believed: &Believed, goal: Option<Claim>, _deadline: &Deadline) -> Option<Vec<usize>> {
        explain::easy_route(self, believed, goal)
    }
}
