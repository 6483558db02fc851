//! Puts the dealer to work on one question, or on every cell of a grid.

use super::across_moves::puzzles;
use super::dealer::Dealer;
use super::puzzle::{Placing, Puzzle};
use super::trades::meet_quotas;
use crate::deadline::Deadline;
use crate::game::cards::theory::ClueTheory;
use crate::game::cards::world::World;
use crate::game::set::ones;
use crate::reason::{Believed, Claim, Search, Survey};
use crate::record::Item;

pub(super) fn search(
    theory: &ClueTheory,
    believed: &Believed,
    claim: Option<Claim>,
    deadline: &Deadline,
) -> Search<World> {
    if !Puzzle::fits(theory) {
        return Search::Unsure;
    }
    for puzzle in puzzles(theory, believed, claim) {
        let Some(mut dealer) = Dealer::new(puzzle) else { return Search::Impossible };
        match dealer.find(None, deadline) {
            Search::Impossible => return Search::Impossible,
            Search::Found(()) if is_whole(theory, &dealer) => return Search::Found(world(theory, &dealer)),
            Search::Found(()) if theory.shifts.is_empty() => {
                if let Some(bins) = meet_quotas(&dealer.puzzle, dealer.bins()) {
                    let deal = bins.into_iter().map(|bin| dealer.puzzle.holder_of(bin));
                    return Search::Found(World::new(theory.setup.deck.len(), deal.collect()));
                }
            }
            _ => {}
        }
    }
    Search::Unsure
}

pub(super) fn survey(theory: &ClueTheory, survey: &mut Survey<'_, ClueTheory>, deadline: &Deadline) {
    let setup = &theory.setup;
    if !Puzzle::fits(theory) {
        return;
    }
    let mut puzzle = puzzles(theory, survey.believed(), None).swap_remove(theory.segment_at(survey.at()));
    for (holder, card) in theory.shape.cells() {
        if survey.is_ruled_out(holder, card, true) {
            puzzle.require(holder, card, false);
        }
    }
    let Some(mut dealer) = Dealer::new(puzzle) else { return survey.rule_out_everything() };
    if !dealer.puzzle.quotas.is_empty() {
        return setup.deck.items().for_each(|card| rule_out(theory, &dealer.puzzle, card, survey));
    }
    let witness = |dealer: &Dealer<'_>, survey: &mut Survey<'_, ClueTheory>| {
        if is_whole(theory, dealer) {
            survey.witness(world(theory, dealer));
        }
    };
    if survey.worlds().is_empty() {
        match dealer.find(None, deadline) {
            Search::Found(()) => witness(&dealer, survey),
            Search::Impossible => return survey.rule_out_everything(),
            Search::Unsure => return,
        }
    }

    for card in setup.deck.items() {
        if deadline.check().is_err() {
            return;
        }
        for bin in ones(dealer.puzzle.allowed[card.index()]) {
            if survey.is_open(dealer.puzzle.holder_of(bin), card, true)
                && let Search::Found(()) = dealer.find(Some(Placing { card: card.index(), bins: 1 << bin }), deadline)
            {
                witness(&dealer, survey);
            }
        }
        rule_out(theory, &dealer.puzzle, card, survey);
    }
}

/// Notes who cannot have a card, and who must.
fn rule_out(theory: &ClueTheory, puzzle: &Puzzle<'_>, card: Item, survey: &mut Survey<'_, ClueTheory>) {
    let allowed = puzzle.allowed[card.index()];
    for holder in theory.setup.all_holders() {
        let bins = puzzle.bins_of(holder);
        if allowed & bins == 0 || allowed & !bins == 0 {
            survey.rule_out(holder, card, allowed & bins == 0);
        }
    }
}

/// Whether the dealer heeds all that the record says, so that a deal of its is a world.
fn is_whole(theory: &ClueTheory, dealer: &Dealer<'_>) -> bool {
    theory.shifts.is_empty() && dealer.puzzle.quotas.is_empty()
}

fn world(theory: &ClueTheory, dealer: &Dealer<'_>) -> World {
    World::new(theory.setup.deck.len(), dealer.deal().collect())
}
