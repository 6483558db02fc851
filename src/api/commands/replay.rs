//! What became known when: `replay`, `solve --summary`, and the notepad's news.

use super::naming::certain;
use crate::api::render::news::Changes;
use crate::api::replies::Roster;
use crate::api::{Change, Error, Moment, News, Options, Replay, Summary, render};
use crate::game::Game;
use crate::reason::{Consistency, Grid, Reasoner, Theory};
use crate::record::{AnyLog, Body, Log};

/// Gives `visit` the grid of `solve --as-of K`, for each K in turn.
///
/// A stretch of events is compiled once, and its statements are believed one event at a time, which keeps the solver
/// and the worlds that survive. A retraction starts a new stretch.
fn walk<G: Game>(
    log: &Log<G>,
    options: &Options,
    mut visit: impl FnMut(usize, &G::Theory, Consistency, Option<Grid>),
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
            visit(event, &theory, consistency, grid);
        }
        first = last + 1;
    }
    Ok(())
}

/// As far as it got, and whether that was the end.
pub(in crate::api) fn replay<G: Game>(log: &Log<G>, options: &Options) -> (Replay, Result<(), Error>) {
    let (roster, quarry) = (Roster::of::<G>(&log.setup), G::quarry(&log.setup));
    let mut story = render::replay::Story::new(&roster, quarry);
    let mut moments = Vec::new();
    let mut before: Option<Grid> = None;
    let outcome = walk(log, options, |event, theory, consistency, grid| {
        let solved = grid.as_ref().is_some_and(|grid| grid.is_solved(quarry));
        let unknown = || Grid::unknown(theory.shape());
        let (earlier, now) = (before.take().unwrap_or_else(unknown), grid.unwrap_or_else(unknown));
        let changes = now.changes_since(&earlier).map(|(holder, item, answer)| Change {
            holder: roster.holder(holder).to_owned(),
            item: roster.item(item).to_owned(),
            answer,
        });
        moments.push(Moment { event, consistent: consistency.is_consistent(), solved, changes: changes.collect() });
        if !options.data_only {
            story.tell(event, log.line(event), theory, consistency, &earlier, &now);
        }
        before = Some(now);
    });
    (Replay { moments, text: story.finish(outcome.is_ok()) }, outcome)
}

pub(in crate::api) fn news<G: Game>(log: &Log<G>, earlier: Option<&Grid>, options: &Options) -> Result<News, Error> {
    let (read, at) = options.times(log.entries.len())?;
    let theory = G::compile(&log.testimony_as_of(read).doubting(options.doubt));
    let (consistency, grid) = Reasoner::new(&theory, &options.deadline).notepad(at, options.tolerate)?;
    let unknown = Grid::unknown(theory.shape());
    let earlier = earlier.filter(|earlier| earlier.shape() == theory.shape()).unwrap_or(&unknown);
    let grid = grid.unwrap_or_else(|| unknown.clone());
    let changes = Changes { roster: &Roster::of::<G>(&log.setup), quarry: G::quarry(&log.setup), earlier, now: &grid };
    Ok(News { fewest_wrong: consistency.fewest_wrong, text: changes.tell(&theory, at, "  "), grid })
}

pub(in crate::api) fn summary<G: Game>(log: &Log<G>, options: &Options) -> Result<Summary, Error> {
    let (roster, quarry) = (Roster::of::<G>(&log.setup), G::quarry(&log.setup));
    let title = log.title.clone();
    let mut row = Summary {
        title,
        consistent: true,
        first_conflict: None,
        solution: Vec::new(),
        solved_at: None,
        verified: false,
    };
    walk(log, options, |event, _, consistency, grid| {
        let solution = certain(&roster, grid.as_ref(), quarry);
        let since = row.solved_at.filter(|_| solution == row.solution).unwrap_or(event);
        row.solved_at = grid.is_some_and(|grid| grid.is_solved(quarry)).then_some(since);
        (row.consistent, row.solution) = (consistency.is_consistent(), solution);
    })?;
    if !row.consistent {
        let theory = G::compile(&log.testimony_as_of(options.times(log.entries.len())?.0));
        row.first_conflict = Some(Reasoner::new(&theory, &options.deadline).first_conflict()?);
    }
    Ok(row)
}
