//! The rules and the statements for the solver that counts, with a matching of cards to holders in each segment.

use itertools::Itertools;

use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::theory::ClueTheory;
use crate::sat::{CountingSolver, Lit, Placement};

/// So many literals take the solver some 400 MB, with its copies.
const MOST_LITERALS: usize = 10_000_000;
/// With more cells than this in all the segments together, matching costs more than it saves.
const MOST_CELLS_MATCHED: usize = 200_000;

pub(super) fn load(theory: &ClueTheory, deadline: &Deadline) -> Result<(CountingSolver, Vec<Lit>), GaveUp> {
    let (setup, variables) = (&theory.setup, theory.variables());
    // Each variable is in a few constraints at least, and has room set aside for it from the start.
    let mut room = MOST_LITERALS.checked_sub(4 * variables.count()).ok_or(GaveUp::TooLarge)?;
    let mut solver = CountingSolver::new(variables.count(), deadline);
    let selectors = theory.statements.iter().map(|_| solver.fresh()).collect_vec();
    theory.constraints(0..selectors.len(), deadline, &mut |constraint| {
        room = room.checked_sub(constraint.literals.len()).ok_or(GaveUp::TooLarge)?;
        constraint.load(&mut solver, &selectors);
        Ok(())
    })?;

    super::counters::add(theory, &mut solver, &selectors);

    let hands = setup.envelope().index();
    let matched = theory.sizes_by_segment().into_iter().take(MOST_CELLS_MATCHED / theory.shape.slots());
    for (segment, sizes) in matched.enumerate() {
        // The envelope is a bin for each category.
        let ways = setup.deck.items().map(|card| {
            let bin = |index: usize| if index == hands { hands + setup.deck.category_of(card) } else { index };
            setup.all_holders().map(|holder| (bin(holder.index()), variables.has(holder, card, segment))).collect()
        });
        let capacities = sizes[..hands]
            .iter()
            .map(|size| size.most)
            .chain(setup.deck.categories.iter().map(|category| category.hidden));
        solver.add_placement(Placement::new(ways.collect(), capacities.collect()));
    }
    Ok((solver, selectors))
}
