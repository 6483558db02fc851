//! `check`.

use std::cmp::Reverse;

use itertools::Itertools;

use super::corrections::Mender;
use super::naming::Naming;
use crate::api::replies::{Roster, Suspect};
use crate::api::{Error, Listed, Options, Statement, Verdict, render};
use crate::deadline::GaveUp;
use crate::game::Game;
use crate::order::Ordered;
use crate::reason::{Reasoner, Theory, retraction};
use crate::record::{AnyLog, Log};

/// Saying what must be so instead costs a grid for each statement, so only so many get it.
const MOST_STATEMENTS_TOLD: usize = 16;
/// A wrong setup makes honest statements look false by the dozen, and the search for the fewest is then long and
/// beside the point. So where the setup can be mended, it gets only so many looks at the clock.
const PATIENCE_IF_THE_SETUP_MENDS: usize = 20_000;

pub(in crate::api) fn check<G: Listed>(log: &Log<G>, options: &Options) -> Result<Verdict, Error> {
    let (read, _) = options.times(log.entries.len())?;
    let testimony = log.testimony_as_of(read).doubting(options.doubt);
    let (theory, roster) = (G::compile(&testimony), Roster::of::<G>(&log.setup));
    let mut reasoner = Reasoner::new(&theory, &options.deadline);
    let mut verdict = Verdict { consistent: reasoner.is_consistent()?, ..Verdict::default() };
    if !verdict.consistent {
        let naming = Naming { roster: &roster, theory: &theory };
        let clash = reasoner.first_clash()?;
        verdict.first_conflict = Some(clash.event);
        verdict.conflict = naming.statements(&clash.argument.statements);
        verdict.steps = naming.steps(clash.argument.steps);

        if !options.skips_corrections {
            let clashing = verdict.conflict.iter().map(|statement| statement.event).collect_vec();
            let mut mender = Mender::new(log, &testimony, &theory, &options.deadline);
            while_time_lasts(mender.try_the_setup().and_then(|()| mender.try_the_events(&clashing)))?;
            mender.report(&mut verdict);
        }
        if verdict.blames_the_setup() {
            reasoner = Reasoner::new(&theory, &options.deadline.or_after_checks(PATIENCE_IF_THE_SETUP_MENDS));
        }
        while_time_lasts(add_repairs(&mut verdict, &mut reasoner, log, &naming))?;
        verdict.suspects = suspects(&verdict.repairs);
    }
    if !options.data_only {
        verdict.parts = render::check::verdict(&verdict, theory.statements().len(), options.doubt);
        verdict.text = verdict.told("");
    }
    Ok(verdict)
}

/// Once a clash is known, running out of time only cuts the reply short.
fn while_time_lasts(work: Result<(), GaveUp>) -> Result<(), GaveUp> {
    work.or_else(|cause| if cause == GaveUp::OutOfTime { Ok(()) } else { Err(cause) })
}

fn add_repairs<G: Game>(
    verdict: &mut Verdict,
    reasoner: &mut Reasoner<'_, G::Theory>,
    log: &Log<G>,
    naming: &Naming<'_, G::Theory>,
) -> Result<(), GaveUp> {
    let repairs = reasoner.repairs_so_far()?;
    (verdict.fewest_wrong, verdict.repairs_complete) = (repairs.fewest_wrong, repairs.complete);
    for repair in &repairs.sets {
        let mending = naming.statements(repair).into_iter().zip(repair).map(|(statement, &index)| {
            let retract = retraction(naming.theory, index).map(|speaker| log.retraction(statement.event, speaker));
            Statement { retract, ..statement }
        });
        verdict.repairs.push(mending.collect());
    }
    let told = MOST_STATEMENTS_TOLD.div_ceil(repairs.sets.first().map_or(1, Vec::len).max(1));
    for (statements, repair) in verdict.repairs.iter_mut().zip(&repairs.sets).take(told) {
        statements.iter_mut().zip(reasoner.instead(repair)?).for_each(|(said, instead)| said.instead = instead);
    }
    Ok(())
}

/// Most often implicated first, and otherwise in the order in which they appear.
fn suspects(repairs: &[Vec<Statement>]) -> Vec<Suspect> {
    let speakers = || repairs.iter().flat_map(|repair| repair.iter().filter_map(|s| s.player.as_ref()).unique());
    let counts = speakers().counts();
    let suspects = speakers().unique().map(|player| Suspect { player: player.clone(), repairs: counts[player] });
    suspects.ordered_by_key(|suspect| Reverse(suspect.repairs)).collect()
}
