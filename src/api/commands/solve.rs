//! `solve`, `query` and `advise`.

use super::naming::{Naming, certain};
use crate::api::replies::Roster;
use crate::api::{Advice, Error, GameAdvice, Options, Reply, Solution, render};
use crate::game::{Adviser, Case, Game, OddsKind, OddsMethod};
use crate::reason::{Consistency, Grid, Reasoner, Theory};
use crate::record::{Holder, Log};
use crate::text::Text;

fn viewer<G: Game>(log: &Log<G>, options: &Options) -> Result<Option<Holder>, Error> {
    let find = |typed| Roster::of::<G>(&log.setup).find_holder(typed).map_err(|error| Error::usage(error.message));
    options.view.as_deref().map(find).transpose()
}

/// Solves a record, or a player's view of it, and gives `then` the case, if there is any world.
fn with_case<G: Game, R>(
    log: &Log<G>,
    options: &Options,
    then: impl FnOnce(Consistency, usize, Option<&Case<'_, G>>) -> Result<R, Error>,
) -> Result<R, Error> {
    let (read, at) = options.times(log.entries.len())?;
    let (testimony, deadline) = (log.testimony_as_of(read).doubting(options.doubt), &options.deadline);
    let (theory, viewed) = (G::compile(&testimony), std::cell::OnceCell::new());
    let mut reasoner = Reasoner::new(&theory, deadline);
    let (consistency, mut grid) = reasoner.notepad(at, options.tolerate)?;
    let tolerance = consistency.tolerance;

    if let Some(viewer) = viewer(log, options)?.filter(|_| grid.is_some()) {
        let mut grid_at = |at| Ok(reasoner.grid(at, tolerance)?.unwrap_or_else(|| Grid::unknown(theory.shape())));
        let view = G::view(&testimony, viewer, &mut grid_at)?;
        reasoner = Reasoner::new(viewed.get_or_init(|| view), deadline);
        // At my tolerance each of my worlds is one of the viewer's, so the view claims no more than I know.
        grid = reasoner.grid(at, tolerance)?;
    }

    let (theory, worlds) = (reasoner.theory(), reasoner.worlds());
    let case = grid.as_ref().map(|grid| Case { testimony: &testimony, theory, at, tolerance, grid, worlds, deadline });
    then(consistency, at, case.as_ref())
}

fn odds_method<G: Game>(log: &Log<G>, options: &Options) -> Result<Option<OddsMethod<G>>, Error> {
    let method = match options.odds_kind {
        _ if !options.odds => return Ok(None),
        OddsKind::Even => return Ok(Some(|case| Ok(G::odds(case)?))),
        OddsKind::Behaviour if options.view.is_some() => Err("a view has only the even ones"),
        OddsKind::Behaviour => G::behaviour_odds(&log.setup),
    };
    method.map(Some).map_err(|why| Error::usage(format!("there are no behaviour odds here: {why}")))
}

pub(in crate::api) fn solve<G: Game>(log: &Log<G>, options: &Options) -> Result<Solution, Error> {
    let method = odds_method(log, options)?;
    let has_behaviour_odds = options.view.is_none() && G::behaviour_odds(&log.setup).is_ok();
    with_case(log, options, |consistency, at, case| {
        let odds =
            case.zip(method).map(|(case, method)| method(case).map(|odds| odds.held_to(case.grid))).transpose()?;
        let mut text = Text::new();
        if !options.data_only {
            let viewer = viewer(log, options)?.map(|viewer| G::holders(&log.setup).name(viewer.index()));
            text = render::solve::preface(consistency, options, viewer, at);
            case.iter().for_each(|case| text.append(G::sheet(case, odds.as_ref())));
            odds.iter()
                .for_each(|odds| text.append(render::solve::basis(&odds.precision, G::WORLD, has_behaviour_odds)));
        }
        let (roster, quarry, grid) = (Roster::of::<G>(&log.setup), G::quarry(&log.setup), case.map(|case| case.grid));
        Ok(Solution {
            consistent: consistency.is_consistent(),
            at,
            solution: certain(&roster, grid, quarry),
            solved: grid.is_some_and(|grid| grid.is_solved(quarry)),
            verified: false,
            tolerance: case.map_or(0, |case| case.tolerance),
            grid: grid.cloned(),
            odds,
            has_behaviour_odds,
            roster,
            text,
        })
    })
}

pub(in crate::api) fn query<G: Game>(
    log: &Log<G>,
    holder: &str,
    item: &str,
    options: &Options,
) -> Result<Reply, Error> {
    let (read, at) = options.times(log.entries.len())?;
    let theory = G::compile(&log.testimony_as_of(read).doubting(options.doubt));
    let cell = Naming { roster: &Roster::of::<G>(&log.setup), theory: &theory }.cell(holder, item, at)?;
    let mut reasoner = Reasoner::new(&theory, &options.deadline);
    let consistency = reasoner.consistency(options.tolerate)?;
    let answer = if consistency.fewest_wrong.is_some() { reasoner.query(cell, consistency.tolerance)? } else { None };

    let mut text = answer.map(|answer| render::headline(&theory, cell, answer, read)).unwrap_or_default();
    text.append(render::caution(consistency));
    Ok(Reply {
        answer,
        consistent: consistency.is_consistent(),
        at,
        odds: None,
        exact: None,
        margin: None,
        verified: false,
        text,
    })
}

pub(in crate::api) fn advise<G: Adviser>(
    log: &Log<G>,
    request: &G::Request,
    options: &Options,
    wrap: fn(G::Advice) -> GameAdvice,
) -> Result<Advice, Error> {
    with_case(log, options, |consistency, _, case| {
        let (mut text, consistent) = (render::caution(consistency), consistency.is_consistent());
        let Some(case) = case else {
            return Ok(Advice { detail: None, reason: render::TRUSTED_CLASH.to_owned(), consistent, text });
        };
        let advised = G::advise(case, request)?;
        text.append(advised.text);
        Ok(Advice { detail: Some(wrap(advised.advice)), reason: advised.reason, consistent, text })
    })
}

pub(in crate::api) fn alert<G: Game>(log: &Log<G>, options: &Options) -> Result<Option<String>, Error> {
    with_case(log, options, |consistency, _, case| {
        Ok(case.filter(|_| consistency.is_consistent()).map_or(Ok(None), G::alert)?)
    })
}
