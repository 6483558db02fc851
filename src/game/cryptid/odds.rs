//! Exact odds for every clue and space, under any tolerance.

use super::Cryptid;
use super::count::Evidence;
use super::setup::Holding;
use super::space::EVERYWHERE;
use crate::deadline::GaveUp;
use crate::game::set::Member;
use crate::game::{Case, Odds, Precision};
use crate::order::Ordered;

const LIKELIEST_LISTED: usize = 5;

pub(super) fn odds(case: &Case<'_, Cryptid>) -> Result<Odds, GaveUp> {
    let setup = &case.theory.setup;
    let tally = Evidence::new(&setup.rules, case.tolerance).hearing(case.theory.said()).tally(case.deadline)?;
    let share = |holding| {
        let deals = match holding {
            Holding::Clue(seat, clue) => tally.holding[seat][clue.index()],
            Holding::Habitat(space) => tally.habitats[space.index()],
        };
        f64::from(deals) / f64::from(tally.deals)
    };
    Ok(tabled(case, Precision::Exact { worlds: tally.deals.into() }, share))
}

/// The odds that give each holding this share.
pub(super) fn tabled(case: &Case<'_, Cryptid>, precision: Precision, share: impl Fn(Holding) -> f64) -> Odds {
    let (setup, shape) = (&case.theory.setup, case.grid.shape());
    let mut shares = vec![0.0; shape.slots()];
    shape.cells().for_each(|(holder, item)| shares[shape.slot(holder, item)] = share(setup.holding(holder, item)));
    let spaces = EVERYWHERE.iter().map(Holding::Habitat).map(|holding| (vec![setup.cell(holding).1], share(holding)));
    let likeliest = spaces.filter(|(_, share)| *share > 0.0).ordered_by(|one, other| other.1.total_cmp(&one.1));
    Odds { shares, precision, likeliest: likeliest.take(LIKELIEST_LISTED).collect() }
}
