//! `check`.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::naming::Naming;
use crate::api::replies::{Roster, Suspect};
use crate::api::{Error, Options, Statement, Verdict, render};
use crate::game::Game;
use crate::reason::{Reasoner, Theory, retraction};
use crate::record::{AnyLog, Log};

/// Saying what must be so instead costs a grid for each statement, so only so many get it.
const MOST_STATEMENTS_TOLD: usize = 16;

pub(in crate::api) fn check<G: Game>(log: &Log<G>, options: &Options) -> Result<Verdict, Error> {
    let (read, _) = options.times(log.entries.len())?;
    let (theory, roster) =
        (G::compile(&log.testimony_as_of(read).doubting(options.doubt)), Roster::of::<G>(&log.setup));
    let mut reasoner = Reasoner::new(&theory, &options.deadline);
    let mut verdict = Verdict { consistent: reasoner.is_consistent()?, ..Verdict::default() };
    if !verdict.consistent {
        let naming = Naming { roster: &roster, theory: &theory };
        let repairs = reasoner.repairs()?.clone();
        let clash = reasoner.first_clash()?;
        verdict.first_conflict = Some(clash.event);
        verdict.conflict = naming.statements(&clash.argument.statements);
        verdict.steps = naming.steps(clash.argument.steps);
        (verdict.fewest_wrong, verdict.repairs_complete) = (repairs.fewest_wrong, repairs.complete);

        for (index, repair) in repairs.sets.iter().enumerate() {
            let is_told = index * repair.len() < MOST_STATEMENTS_TOLD;
            let mut instead = if is_told { reasoner.instead(repair)? } else { Vec::new() }.into_iter();
            let mending = naming.statements(repair).into_iter().zip(repair).map(|(statement, &index)| {
                let retract = retraction(&theory, index).map(|speaker| log.retraction(statement.event, speaker));
                Statement { retract, instead: instead.next().flatten(), ..statement }
            });
            verdict.repairs.push(mending.collect());
        }
        verdict.suspects = suspects(&verdict.repairs);
        verdict.setup_mends = setup_mends(log, read, options)?;
    }
    Ok(Verdict { text: render::check::verdict(&verdict, theory.statements().len(), options.doubt), ..verdict })
}

/// Most often implicated first, and otherwise in the order in which they appear.
fn suspects(repairs: &[Vec<Statement>]) -> Vec<Suspect> {
    let speakers = || repairs.iter().flat_map(|repair| repair.iter().filter_map(|s| s.player.as_ref()).unique());
    let counts = speakers().counts();
    let suspects = speakers().unique().map(|player| Suspect { player: player.clone(), repairs: counts[player] });
    suspects.sorted_by_key(|suspect| Reverse(suspect.repairs)).collect()
}

fn setup_mends<G: Game>(log: &Log<G>, read: usize, options: &Options) -> Result<Vec<String>, Error> {
    let (mut mends, mut mended) = (Vec::new(), log.clone());
    for (sentence, setup) in G::likely_slips(&log.setup) {
        mended.setup = Arc::new(setup);
        if Reasoner::new(&G::compile(&mended.testimony_as_of(read)), &options.deadline).is_consistent()? {
            mends.push(sentence);
        }
    }
    Ok(mends)
}
