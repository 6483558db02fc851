//! What became known when: `replay`, and the notepad's news.

use super::summary::{Reading, gives_it_away};
use crate::api::render::news::Changes;
use crate::api::replies::Roster;
use crate::api::{Change, Error, Moment, News, Options, Replay, render};
use crate::deadline::GaveUp;
use crate::game::{Game, Reviewer};
use crate::reason::{Consistency, Grid, Reasoner, Theory, Why};
use crate::record::{AnyLog, Body, Log};

/// Gives `visit` the grid of `solve --as-of K`, for each K in turn.
///
/// A stretch of events is compiled once, and its statements are believed one event at a time, which keeps the solver
/// and the worlds that survive. A retraction starts a new stretch.
fn walk<G: Game>(
    log: &Log<G>,
    options: &Options,
    mut visit: impl FnMut(usize, &G::Theory, Consistency, Option<Grid>) -> Result<(), GaveUp>,
) -> Result<(), Error> {
    let (read, _) = options.times(log.entries.len())?;
    let starts_afresh = |event: &usize| match &log.entries[event - 1].body {
        Body::Event(event) => G::reshapes_the_past(&log.setup, event),
        Body::Retract { .. } => true,
    };
    let mut first = 0;
    while first <= read {
        let last = (first + 1..=read).find(starts_afresh).map_or(read, |next| next - 1);
        let theory = G::compile(&log.testimony_as_of(last).doubting(options.doubt));
        let mut reasoner = Reasoner::new(&theory, &options.deadline);
        for event in first..=last {
            reasoner.believe_up_to(event);
            let (consistency, grid) = reasoner.notepad(event, options.tolerate)?;
            visit(event, &theory, consistency, grid)?;
        }
        first = last + 1;
    }
    Ok(())
}

/// As far as it got, and whether that was the end.
pub(in crate::api) fn replay<G: Reviewer>(log: &Log<G>, options: &Options) -> (Replay, Result<(), Error>) {
    let (roster, quarry) = (Roster::of::<G>(&log.setup), G::quarry(&log.setup));
    let mut story = render::replay::Story::new(&roster, quarry);
    let mut moments = Vec::new();
    let (mut before, mut is_given_away) = (None::<Grid>, false);
    let outcome = walk(log, options, |event, theory, consistency, grid| {
        let solved = grid.as_ref().is_some_and(|grid| grid.is_solved(quarry));
        is_given_away |= gives_it_away(log, event);
        let revealed = solved && is_given_away && !is_deduced(log, event, options)?;
        let unknown = || Grid::unknown(theory.shape());
        let (earlier, now) = (before.take().unwrap_or_else(unknown), grid.unwrap_or_else(unknown));
        let changes = now.changes_since(&earlier).map(|(holder, item, answer)| Change {
            holder: roster.holder(holder).to_owned(),
            item: roster.item(item).to_owned(),
            answer,
        });
        moments.push(Moment {
            event,
            consistent: consistency.is_consistent(),
            solved,
            revealed,
            changes: changes.collect(),
        });
        if !options.data_only {
            story.tell(&moments[event], log.line(event), theory, consistency, &earlier, &now);
        }
        before = Some(now);
        Ok(())
    });
    // Only a remark depends on these, so running out of time for them is no failure.
    let grounds = story.deduced_at().and_then(|event| grounds(log, event, options).ok()).unwrap_or_default();
    (Replay { moments, text: story.finish(outcome.is_ok(), &grounds) }, outcome)
}

/// Whether the events up to one solve the case without any that gave it away.
fn is_deduced<G: Reviewer>(log: &Log<G>, event: usize, options: &Options) -> Result<bool, GaveUp> {
    let theory = G::compile(&Reading::own(log, event, options).testimony(event));
    let (_, grid) = Reasoner::new(&theory, &options.deadline).notepad(event, options.tolerate)?;
    Ok(grid.is_some_and(|grid| grid.is_solved(G::quarry(&log.setup))))
}

/// The events that the reasoning for the solution cites, as of one that settled it.
fn grounds<G: Reviewer>(log: &Log<G>, at: usize, options: &Options) -> Result<Vec<usize>, GaveUp> {
    let (theory, quarry) = (G::compile(&Reading::own(log, at, options).testimony(at)), G::quarry(&log.setup));
    let (mut reasoner, mut events) = (Reasoner::new(&theory, &options.deadline), Vec::new());
    let claims = reasoner.grid(at, 0)?.map(|grid| grid.solving_claims(quarry, at)).unwrap_or_default();
    if quarry.is_none() {
        return reasoner.indispensable(at, &claims);
    }
    for claim in claims {
        if let Some(Why::Forced { arguments, .. }) = reasoner.why(claim.cell, 0)? {
            let cited = arguments.iter().flat_map(|(_, argument)| &argument.statements);
            events.extend(cited.map(|&index| theory.statements()[index].event));
        }
    }
    Ok(events)
}

pub(in crate::api) fn news<G: Game>(log: &Log<G>, earlier: Option<&Grid>, options: &Options) -> Result<News, Error> {
    let (read, at) = options.times(log.entries.len())?;
    let theory = G::compile(&log.testimony_as_of(read).doubting(options.doubt));
    let (consistency, grid) = Reasoner::new(&theory, &options.deadline).notepad(at, options.tolerate)?;
    let unknown = Grid::unknown(theory.shape());
    let earlier = earlier.filter(|earlier| earlier.shape() == theory.shape()).unwrap_or(&unknown);
    let grid = grid.unwrap_or_else(|| unknown.clone());
    let changes = Changes {
        roster: &Roster::of::<G>(&log.setup),
        quarry: G::quarry(&log.setup),
        earlier,
        now: &grid,
        is_revealed: false,
    };
    Ok(News { fewest_wrong: consistency.fewest_wrong, text: changes.tell(&theory, at, "  "), grid })
}
