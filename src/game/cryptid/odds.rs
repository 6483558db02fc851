//! Exact odds for every clue and space, under any tolerance.

use std::cmp::Reverse;

use itertools::Itertools;

use super::Cryptid;
use super::count::Evidence;
use super::setup::Holding;
use crate::deadline::GaveUp;
use crate::game::set::Member;
use crate::game::{Case, Odds, Precision};

const LIKELIEST_LISTED: usize = 5;

pub(super) fn odds(case: &Case<'_, Cryptid>) -> Result<Odds, GaveUp> {
    let (setup, shape) = (&case.theory.setup, case.grid.shape());
    let tally = Evidence::new(&setup.rules, case.tolerance).hearing(case.theory.said()).tally(case.deadline)?;
    let share = |holding| {
        let deals = match holding {
            Holding::Clue(seat, clue) => tally.holding[seat][clue.index()],
            Holding::Habitat(space) => tally.habitats[space.index()],
        };
        f64::from(deals) / f64::from(tally.deals)
    };
    let mut shares = vec![0.0; shape.slots()];
    shape.cells().for_each(|(holder, item)| shares[shape.slot(holder, item)] = share(setup.holding(holder, item)));
    let spaces =
        tally.spaces().iter().sorted_by_key(|space| Reverse(tally.habitats[space.index()])).map(Holding::Habitat);
    let likeliest =
        spaces.take(LIKELIEST_LISTED).map(|holding| (vec![setup.cell(holding).1], share(holding))).collect();
    Ok(Odds { shares, precision: Precision::Exact { worlds: tally.deals.into() }, likeliest })
}
