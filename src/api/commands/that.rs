//! `query --that`: whether a statement is true in every world, in none, or in some.
//!
//! It can be true if the record has a world with it supposed, and false if it has one with a denial of it supposed.

use std::slice;

use itertools::Itertools;
use num_traits::ToPrimitive;

use crate::api::edit::read;
use crate::api::{Error, Input, Listed, Options, Origin, Reply, render};
use crate::deadline::{Deadline, GaveUp};
use crate::game::{Case, Chance, Game, OddsKind, Precision};
use crate::reason::{Answer, Reasoner};
use crate::record::{Body, Entry, InputError, Log, Testimony};

/// What is asked about: events that are all true, unless one of their denials is.
pub(in crate::api) struct Proposition<G: Game> {
    events: Vec<G::Event>,
    denials: Vec<G::Event>,
    /// As it would be typed.
    pub line: String,
}

impl<G: Listed> Proposition<G> {
    pub fn read(log: &Log<G>, input: &Input, options: &Options) -> Result<Self, Error> {
        let (_, at) = options.times(log.entries.len())?;
        let text = match input {
            Input::Line(text) | Input::Json(text) => text.as_str(),
            Input::Entry(_) => "",
        };
        let entries =
            read(log, at + 1, input).map_err(|error| Error::unreadable(&[error], text, Origin::named("statement")))?;
        let (mut events, mut denials) = (Vec::new(), Vec::new());
        for entry in &entries {
            let Body::Event(event) = &entry.body else {
                return Err(Error::usage("a retraction is neither true nor false: ask about a statement"));
            };
            denials.extend(G::denials(&log.setup, event).map_err(Error::usage)?);
            events.push(event.clone());
        }
        if events.is_empty() {
            let error = InputError::new("a statement is missing: type one as you would an event");
            return Err(Error::unreadable(&[error], text, Origin::named("statement")));
        }
        let line = entries.into_iter().map(|entry| log.entry_line(&Entry::new(entry.body))).join("; ");
        Ok(Self { events, denials, line })
    }
}

impl<G: Game> Proposition<G> {
    /// For a record that has a world. `has_a_world` says whether it still has, with something supposed.
    pub fn answer<E>(
        &self,
        testimony: &Testimony<'_, G>,
        at: usize,
        has_a_world: impl Fn(&Testimony<'_, G>) -> Result<bool, E>,
    ) -> Result<Answer, E> {
        if !has_a_world(&testimony.supposing(at, &self.events))? {
            return Ok(Answer::No);
        }
        for denial in &self.denials {
            if has_a_world(&testimony.supposing(at, slice::from_ref(denial)))? {
                return Ok(Answer::Unknown);
            }
        }
        Ok(Answer::Yes)
    }

    /// `None` where the game has no way of its own, and the worlds are too many to count.
    fn chance(
        &self,
        testimony: &Testimony<'_, G>,
        at: usize,
        tolerance: usize,
        deadline: &Deadline,
    ) -> Result<Option<Chance>, GaveUp> {
        let own = with_case(testimony, at, tolerance, deadline, |case| G::chance(case, &self.events))?;
        if let Some(chance) = own.flatten() {
            return Ok(Some(chance));
        }
        let count = |testimony: &Testimony<'_, G>| {
            Ok::<_, GaveUp>(with_case(testimony, at, tolerance, deadline, G::odds)?.and_then(
                |odds| match odds.precision {
                    Precision::Exact { worlds } => worlds.to_f64(),
                    Precision::Sampled { .. } | Precision::Estimated { .. } => None,
                },
            ))
        };
        let counts = count(&testimony.supposing(at, &self.events))?.zip(count(testimony)?);
        Ok(counts.map(|(fitting, all)| Chance { share: fitting / all, margin: None }))
    }
}

fn with_case<G: Game, R>(
    testimony: &Testimony<'_, G>,
    at: usize,
    tolerance: usize,
    deadline: &Deadline,
    then: impl FnOnce(&Case<'_, G>) -> Result<R, GaveUp>,
) -> Result<Option<R>, GaveUp> {
    let theory = &G::compile(testimony);
    let mut reasoner = Reasoner::new(theory, deadline);
    let Some(grid) = &reasoner.grid(at, tolerance)? else { return Ok(None) };
    then(&Case { testimony, theory, at, tolerance, grid, worlds: reasoner.worlds(), deadline }).map(Some)
}

pub(in crate::api) fn that<G: Game>(log: &Log<G>, asked: &Proposition<G>, options: &Options) -> Result<Reply, Error> {
    if options.odds_kind != OddsKind::Even {
        return Err(Error::usage("a statement has only even odds: ask for those, or for the whole grid"));
    }
    let ((read, at), deadline) = (options.times(log.entries.len())?, &options.deadline);
    let testimony = log.testimony_as_of(read).doubting(options.doubt);
    let consistency = Reasoner::new(&G::compile(&testimony), deadline).consistency(options.tolerate)?;
    let has_a_world = |supposed: &Testimony<'_, G>| {
        Ok::<_, GaveUp>(Reasoner::new(&G::compile(supposed), deadline).find(None, consistency.tolerance)?.is_some())
    };
    let answer = consistency.fewest_wrong.map(|_| asked.answer(&testimony, at, has_a_world)).transpose()?;

    let chance = match answer.filter(|_| options.odds) {
        // Rounding, or a sample that missed a rare world, must not make it look settled.
        Some(Answer::Unknown) => (asked.chance(&testimony, at, consistency.tolerance, deadline)?)
            .map(|chance| Chance { share: chance.share.clamp(f64::EPSILON, 1.0 - f64::EPSILON), ..chance }),
        settled => settled.map(|answer| Chance { share: f64::from(answer == Answer::Yes), margin: None }),
    };
    let mut text = answer.map(|answer| render::that::headline(&asked.line, answer, at, read)).unwrap_or_default();
    if options.odds && answer == Some(Answer::Unknown) {
        text.append(render::that::chance(chance, G::WORLD));
    }
    text.append(render::caution(consistency));
    let (odds, margin) = (chance.map(|chance| chance.share), chance.and_then(|chance| chance.margin));
    let (consistent, exact) = (consistency.is_consistent(), odds.map(|_| margin.is_none()));
    Ok(Reply { answer, consistent, at, odds, exact, margin, verified: false, text })
}
