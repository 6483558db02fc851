//! A record in one row: how it ended, and since when it has been solved.

use itertools::Itertools;
use serde_json::Value;

use crate::api::replies::Roster;
use crate::api::{Error, Options, Summary};
use crate::deadline::GaveUp;
use crate::game::{Case, Game, Reviewer};
use crate::order::Ordered;
use crate::reason::{Reasoner, Theory};
use crate::record::{AnyLog, Body, Item, Log, Testimony};

/// One way of reading the first events of a record.
pub(in crate::api) struct Reading<'a, G: Reviewer> {
    pub log: &'a Log<G>,
    pub read: usize,
    /// Leaves out what gave the solution away, and whatever was retracted later.
    pub is_own: bool,
    pub options: &'a Options,
}

/// Where a reading stands after its last event.
#[derive(Clone, Default)]
pub(in crate::api) struct Standing {
    pub first_conflict: Option<usize>,
    pub solution: Vec<Item>,
    /// The event since which it has been solved, with that solution.
    pub since: Option<usize>,
    /// Counted only where nothing is tolerated.
    pub solutions: Option<u64>,
}

impl<'a, G: Reviewer> Reading<'a, G> {
    pub fn own(log: &'a Log<G>, read: usize, options: &'a Options) -> Self {
        Self { log, read, is_own: true, options }
    }

    pub fn testimony(&self, event: usize) -> Testimony<'a, G> {
        let mut testimony = self.log.testimony_as_of(if self.is_own { self.read } else { event });
        testimony.heard.retain(|heard| heard.number <= event && !(self.is_own && G::gives_it_away(heard.event)));
        Testimony { events_read: event, ..testimony }.doubting(self.options.doubt)
    }

    fn starts_afresh(&self, event: usize) -> bool {
        match &self.log.entries[event - 1].body {
            Body::Event(event) => G::reshapes_the_past(&self.log.setup, event),
            Body::Retract { .. } => !self.is_own,
        }
    }

    /// Goes back from the end, a stretch of events at a time, for as long as the solution stays the same.
    pub fn standing(&self) -> Result<Standing, GaveUp> {
        let (quarry, deadline) = (G::quarry(&self.log.setup), &self.options.deadline);
        let tolerate = if self.is_own { 0 } else { self.options.tolerate };
        let (mut standing, mut next) = (Standing::default(), Some(self.read));
        while let Some(last) = next {
            let first = (1..=last).rev().find(|&event| self.starts_afresh(event)).unwrap_or(0);
            let testimony = self.testimony(last);
            let theory = G::compile(&testimony);
            let mut reasoner = Reasoner::new(&theory, deadline);
            while let Some(at) = next.filter(|&at| at >= first) {
                reasoner.believe_up_to(at);
                let (consistency, grid) = reasoner.notepad(at, tolerate)?;
                let (solution, tolerance) =
                    (grid.iter().flat_map(|grid| grid.solution(quarry)).collect_vec(), consistency.tolerance);
                if at == self.read {
                    standing.solution.clone_from(&solution);
                    if !consistency.is_consistent() {
                        standing.first_conflict = Some(reasoner.first_conflict()?);
                    } else if let Some(grid) = grid.as_ref().filter(|_| tolerance == 0) {
                        let (testimony, theory, worlds) = (&testimony, &theory, reasoner.worlds());
                        let case = Case { testimony, theory, at, tolerance, grid, worlds, deadline };
                        standing.solutions = G::solutions(&case)?;
                    }
                }
                let Some(grid) = grid.filter(|grid| grid.is_solved(quarry) && solution == standing.solution) else {
                    return Ok(standing);
                };
                // A solution that stays put, once forced, is forced by any more statements, so it can be searched for.
                let stays_put = !G::IS_A_CHASE && (quarry.is_some() || theory.segment(first) == theory.segment(at));
                if tolerance == 0 && stays_put {
                    let since = reasoner.first_forcing(first..=at, &grid.solving_claims(quarry, at))?;
                    (standing.since, next) = (Some(since), since.checked_sub(1).filter(|_| since == first));
                } else {
                    (standing.since, next) = (Some(at), at.checked_sub(1));
                }
            }
        }
        Ok(standing)
    }
}

pub(super) fn gives_it_away<G: Game>(log: &Log<G>, event: usize) -> bool {
    let body = log.entries.get(event.wrapping_sub(1)).map(|entry| &entry.body);
    matches!(body, Some(Body::Event(event)) if G::gives_it_away(event))
}

/// The record's `meta`, or null.
pub(in crate::api) fn meta<G: Reviewer>(log: &Log<G>) -> Value {
    log.meta.as_deref().and_then(|meta| serde_json::from_str(meta).ok()).unwrap_or_default()
}

/// What a referee wrote in `meta` about the seats. Reading no more of it keeps a batch quick.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Seating {
    strategies: Vec<Option<String>>,
    winning_seat: Option<usize>,
}

pub(in crate::api) fn summary<G: Reviewer>(log: &Log<G>, options: &Options) -> Result<Summary, Error> {
    let (read, _) = options.times(log.entries.len())?;
    let (roster, sides) = (Roster::of::<G>(&log.setup), G::sides(&log.setup));
    let whole = Reading { log, read, is_own: false, options }.standing()?;
    let is_left_out = |body: &Body<G::Event>| !matches!(body, Body::Event(event) if !G::gives_it_away(event));
    let own = match whole.first_conflict {
        Some(_) => Standing::default(),
        None if options.tolerate == 0 && !log.entries[..read].iter().any(|it| is_left_out(&it.body)) => whole.clone(),
        None => Reading::own(log, read, options).standing()?,
    };
    let seating: Seating = log.meta.as_deref().and_then(|meta| serde_json::from_str(meta).ok()).unwrap_or_default();
    let ending = G::ending(&log.testimony_as_of(read));
    let declared = seating.winning_seat.filter(|&seat| seat < sides.len() && read == log.entries.len());
    let winning_seat = ending.map(|ending| ending.winner).or(declared);
    Ok(Summary {
        title: log.title.clone(),
        consistent: whole.first_conflict.is_none(),
        first_conflict: whole.first_conflict,
        solution: whole.solution.iter().map(|&item| roster.item(item).to_owned()).collect(),
        solved_at: whole.since,
        game: log.game(),
        players: sides.len(),
        events: read,
        winner: winning_seat.map(|seat| sides[seat].clone()),
        could_have_known: own.since.filter(|_| !G::IS_A_CHASE),
        solutions_left: own.solutions,
        won_at: ending.map(|ending| ending.event),
        verified: false,
        winning_seat,
        my_seat: log.me().map(|me| me.index()).filter(|_| !G::IS_A_CHASE),
        strategies: if seating.strategies.len() == sides.len() { seating.strategies } else { Vec::new() },
        sides,
        sought: (!G::IS_A_CHASE).then_some(G::SOLUTION),
    })
}

/// Who speaks in some smallest set of false statements.
pub(in crate::api) fn suspects<G: Reviewer>(log: &Log<G>, options: &Options) -> Result<Vec<String>, Error> {
    let (read, _) = options.times(log.entries.len())?;
    let theory = G::compile(&log.testimony_as_of(read).doubting(options.doubt));
    let mut reasoner = Reasoner::new(&theory, &options.deadline);
    if reasoner.is_consistent()? {
        return Ok(Vec::new());
    }
    let speakers =
        reasoner.repairs_so_far()?.sets.into_iter().flatten().filter_map(|it| theory.statements()[it].speaker);
    Ok(speakers.map(|speaker| speaker.index()).ordered().dedup().map(|it| log.holders().name(it).to_owned()).collect())
}
