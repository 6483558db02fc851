//! Works a review out, for any game.

use itertools::Itertools;
use serde_json::Value;

use super::account::{self, Account};
use super::reply::{Deduction, Prospect, Review, RivalKnew};
use super::{grid_chart, page, text};
use crate::api::commands::{self, Naming, Reading};
use crate::api::replies::Roster;
use crate::api::{Error, Options};
use crate::deadline::GaveUp;
use crate::game::{Case, Hindsight, RatedQuestion, Reviewer};
use crate::reason::{Answer, Claim, Grid, Reasoner, Why, Wording};
use crate::record::{AnyLog, Holder, Item, Log};
use crate::text::{Text, capital, el};

/// Where nothing is hidden, the solution is every card, and only so many of the last to be placed are explained.
const MOST_EXPLAINED: usize = 6;

pub(in crate::api) fn review<G: Reviewer>(log: &Log<G>, options: &Options) -> Result<Review, Error> {
    let options = &Options { tolerate: 0, at: None, ..options.clone() };
    let summary = commands::summary(log, options)?;
    let (read, deadline) = (summary.events, &options.deadline);
    let (own, roster, quarry) = (Reading::own(log, read, options), Roster::of::<G>(&log.setup), G::quarry(&log.setup));
    let Afterwards { meta, known } = afterwards(&own)?;
    let is_solved = |grid: &&Grid| !G::IS_A_CHASE && grid.is_solved(quarry);
    let solved = known.as_ref().map(|(_, grid)| grid).filter(is_solved);
    let truth = solved.iter().flat_map(|grid| grid.solution(quarry)).collect_vec();

    let Course { grids, timeline, questions } = course(&own, &truth)?;
    let (needed, reasoning) = match summary.could_have_known {
        Some(at) => grounds(&own, at, &grids)?,
        None => Default::default(),
    };
    let (testimony, known) = (own.testimony(read), known.as_ref().map(|(theory, grid)| (theory, grid)));
    let hindsight = Hindsight { testimony: &testimony, meta: &meta, known, grids: &grids, deadline };
    let claims = solved.filter(|_| quarry.is_some()).map(|grid| grid.solving_claims(quarry, read));
    let mut review = Review {
        truth: truth.iter().map(|&item| roster.item(item).to_owned()).collect(),
        timeline,
        needed,
        reasoning,
        questions,
        given_away: if summary.consistent { G::leaks(&hindsight)? } else { Vec::new() },
        rivals: claims.map_or(Ok(Vec::new()), |claims| rivals(log, &hindsight, &claims))?,
        hunt: G::hunt(&hindsight)?,
        turning_points: Vec::new(),
        summary,
        text: Text::new(),
        page: el("article"),
    };
    review.turning_points = account::turning_points(&review);
    if !options.data_only {
        let lines = (0..=read).map(|event| log.in_words(event).unwrap_or_else(|| "The setup".to_owned())).collect_vec();
        let chart = G::chart(&hindsight)?.unwrap_or_else(|| grid_chart::chart(log, &grids, &truth));
        let account = Account { review: &review, lines: &lines };
        (review.text, review.page) = (text::text(&account), page::page(&account, chart));
    }
    Ok(review)
}

struct Afterwards<G: Reviewer> {
    /// Null unless its deal fits the events.
    meta: Value,
    /// All the events with that deal, and their last grid. `None` if the events clash.
    known: Option<(G::Theory, Grid)>,
}

fn afterwards<G: Reviewer>(&Reading { log, read, options, .. }: &Reading<'_, G>) -> Result<Afterwards<G>, GaveUp> {
    let (testimony, meta) = (log.testimony_as_of(read), commands::meta(log));
    let given = |dealt: &[G::Event]| {
        let theory = G::compile(&testimony.supposing(0, dealt));
        let grid = Reasoner::new(&theory, &options.deadline).grid(read, 0)?;
        Ok::<_, GaveUp>(grid.map(|grid| (theory, grid)))
    };
    let dealt = G::dealt(&log.setup, &meta).unwrap_or_default();
    Ok(match given(&dealt)? {
        None if !dealt.is_empty() => Afterwards { meta: Value::Null, known: given(&[])? },
        known => Afterwards { meta, known },
    })
}

#[derive(Default)]
struct Course {
    grids: Vec<Option<Grid>>,
    timeline: Vec<Prospect>,
    questions: Vec<RatedQuestion>,
}

/// What the notes held at each moment, and the questions that were asked from there.
fn course<G: Reviewer>(own: &Reading<'_, G>, truth: &[Item]) -> Result<Course, GaveUp> {
    let (whole, deadline, mut course) = (own.testimony(own.read), &own.options.deadline, Course::default());
    let asked = G::questions(&whole);
    for at in 0..=own.read {
        let testimony = own.testimony(at);
        let theory = G::compile(&testimony);
        let mut reasoner = Reasoner::new(&theory, deadline);
        let grid = reasoner.grid(at, 0)?;
        let mut prospect = Prospect { event: at, solutions: Some(0), open_cells: None, truth_odds: None };
        if let Some(grid) = &grid {
            let (testimony, theory, worlds) = (&testimony, &theory, reasoner.worlds());
            let case = Case { testimony, theory, at, tolerance: 0, grid, worlds, deadline };
            let is_open = |&(holder, item): &(Holder, Item)| grid.get(holder, item) == Answer::Unknown;
            prospect.open_cells = Some(grid.shape().cells().filter(is_open).count());
            prospect.solutions = G::solutions(&case)?;
            prospect.truth_odds = match prospect.solutions {
                _ if truth.is_empty() => None,
                Some(1) => Some(1.0),
                _ => G::odds_of(&case, truth)?,
            };
            if let Some(next) = whole.before(at + 2).last().filter(|_| asked.contains(&(at + 1))) {
                course.questions.extend(G::rate(&case, next.event)?);
            }
        }
        course.timeline.push(prospect);
        course.grids.push(grid);
    }
    Ok(course)
}

/// The events that could not be spared at the moment when the notes settled it, and the reasoning then.
fn grounds<G: Reviewer>(
    own: &Reading<'_, G>,
    at: usize,
    grids: &[Option<Grid>],
) -> Result<(Vec<usize>, Vec<Deduction>), GaveUp> {
    let (setup, theory) = (&own.log.setup, G::compile(&own.testimony(at)));
    let (roster, quarry) = (Roster::of::<G>(setup), G::quarry(setup));
    let (naming, mut reasoner) =
        (Naming { roster: &roster, theory: &theory }, Reasoner::new(&theory, &own.options.deadline));
    let mut claims = grids[at].iter().flat_map(|grid| grid.solving_claims(quarry, at)).collect_vec();
    let needed = reasoner.indispensable(at, &claims)?;
    if quarry.is_none() {
        let before = at.checked_sub(1).and_then(|before| grids[before].as_ref());
        claims.retain(|claim| before.is_some_and(|grid| grid.get(claim.cell.holder, claim.cell.item) != Answer::Yes));
        claims.truncate(MOST_EXPLAINED);
    }
    let mut reasoning = Vec::new();
    for claim in claims {
        let Some(Why::Forced { arguments, .. }) = reasoner.why(claim.cell, 0)? else { continue };
        reasoning.extend(arguments.into_iter().map(|(_, argument)| Deduction {
            item: roster.item(claim.cell.item).to_owned(),
            text: capital(&theory.assert(claim)) + ".",
            statements: naming.statements(&argument.statements),
            steps: naming.steps(argument.steps),
        }));
    }
    Ok((needed, reasoning))
}

/// `claims` are the true solution.
fn rivals<G: Reviewer>(log: &Log<G>, hindsight: &Hindsight<'_, G>, claims: &[Claim]) -> Result<Vec<RivalKnew>, GaveUp> {
    let (read, mut rivals) = (hindsight.testimony.events_read, Vec::new());
    for (seat, player) in G::sides(&log.setup).into_iter().enumerate() {
        if log.me() == Some(Holder::new(seat)) {
            continue;
        }
        let Some((notes, exact)) = G::notes_of(hindsight, Holder::new(seat))? else { continue };
        let mut reasoner = Reasoner::new(&notes, hindsight.deadline);
        let first = reasoner.forces(read, claims)?.then(|| reasoner.first_forcing(0..=read, claims));
        rivals.push(RivalKnew { player, could_have_known: first.transpose()?, exact });
    }
    Ok(rivals)
}
