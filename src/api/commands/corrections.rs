//! Tries the slips that a game lists, and ranks those whose correction mends the record.
//!
//! A correction is as likely as its slip, times the number of worlds that it leaves.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value};

use crate::api::edit::named;
use crate::api::{Correction, Listed, SetupCorrection, Verdict};
use crate::deadline::{Deadline, GaveUp};
use crate::game::{EventSlip, Game, SetupSlip};
use crate::order::Order;
use crate::reason::{Reasoner, Theory};
use crate::record::{AnyLog, Body, Entry, Heard, Log, Testimony};

const MOST_CORRECTIONS: usize = 100;
/// Statements and cells, over all the records tried, for the setup and again for the events.
/// No game at a table comes near it.
const MOST_WORK: usize = 5_000_000;
/// An event marked `trusted` has been looked at twice.
const SLIP_DESPITE_TRUST: f64 = 0.1;

pub(super) struct Mender<'a, G: Game> {
    log: &'a Log<G>,
    testimony: &'a Testimony<'a, G>,
    deadline: &'a Deadline,
    most_trials: usize,
    /// Each with the logarithm of its likelihood.
    found: Vec<(f64, Mend<'a, G>)>,
}

enum Mend<'a, G: Game> {
    Event(usize, EventSlip<'a, G::Event>),
    Setup(SetupSlip<'a, G::Setup>),
}

impl<'a, G: Listed> Mender<'a, G> {
    /// `theory` is that of `testimony`, and has no world.
    pub fn new(log: &'a Log<G>, testimony: &'a Testimony<'a, G>, theory: &G::Theory, deadline: &'a Deadline) -> Self {
        let most_trials = MOST_WORK / (theory.statements().len() + theory.shape().slots());
        Self { log, testimony, deadline, most_trials, found: Vec::new() }
    }

    pub fn try_the_setup(&mut self) -> Result<(), GaveUp> {
        for slip in G::setup_slips(self.testimony).into_iter().take(self.most_trials) {
            let trial = self.under(&slip.meant);
            if trial.check().is_ok() {
                let theory = G::compile(&trial.testimony_as_of(self.testimony.events_read));
                if self.world_of(&theory)?.is_some() {
                    self.found.push((slip.chance.ln() + G::log_worlds(&theory, self.deadline), Mend::Setup(slip)));
                }
            }
        }
        Ok(())
    }

    /// A correction has to undo the first clash, so it is to one of the `clashing` events, or to one before the last
    /// of them that shapes the worlds.
    pub fn try_the_events(&mut self, clashing: &[usize]) -> Result<(), GaveUp> {
        let (testimony, last) = (self.testimony, clashing.iter().copied().max().unwrap_or(0));
        let (mut trials, mut trial_log) = (0, self.log.clone());
        for heard in testimony.heard.iter().rev().filter(|heard| heard.number <= last) {
            let (number, shapes_worlds) = (heard.number, G::shapes_worlds(heard.event));
            // Worlds of the rest of the record. One that also fits a correction spares a search.
            let mut worlds = Vec::new();
            if !shapes_worlds {
                let rest = clashing.contains(&number).then(|| self.compile_with(heard, None));
                let Some(world) = rest.map_or(Ok(None), |rest| self.world_of(&rest))? else { continue };
                worlds.push(world);
            }
            let is_marked = self.log.entries[number - 1].trusted == Some(true);
            for slip in G::event_slips(testimony, number, heard.event) {
                trials += 1;
                if trials > self.most_trials {
                    return Ok(());
                }
                // The event's retractions must still make sense, though nothing is left to them.
                trial_log.entries[number - 1].body = Body::Event(slip.meant.clone());
                if trial_log.check().is_err() {
                    continue;
                }
                let theory = self.compile_with(heard, Some(&slip.meant));
                let own = theory.statements().iter().positions(|statement| statement.event == number).collect_vec();
                if shapes_worlds || !worlds.iter().any(|world| own.iter().all(|&said| theory.is_true(said, world))) {
                    let Some(world) = self.world_of(&theory)? else { continue };
                    worlds.push(world);
                }
                let chance = slip.chance * if is_marked { SLIP_DESPITE_TRUST } else { 1.0 };
                self.found.push((chance.ln() + G::log_worlds(&theory, self.deadline), Mend::Event(number, slip)));
            }
            trial_log.entries[number - 1].body = Body::Event(heard.event.clone());
        }
        Ok(())
    }

    /// Writes what has been found into the verdict, likeliest first.
    pub fn report(mut self, verdict: &mut Verdict) {
        // Rounded, so that the last digits of a logarithm, which differ between machines, decide no tie.
        self.found.order_by_key(|(likelihood, _)| Reverse((likelihood * 1e6).round() as i64));
        for (_, mend) in &self.found {
            let number = verdict.corrections.len() + verdict.setup_corrections.len() + 1;
            match mend {
                Mend::Event(..) if verdict.corrections.len() == MOST_CORRECTIONS => {}
                Mend::Event(event, slip) => verdict.corrections.push(self.correction(number, *event, slip)),
                Mend::Setup(slip) => {
                    let words = (slip.words)();
                    verdict.setup_mends.push(words.mend);
                    verdict.setup_corrections.push(self.setup_correction(number, words.guess, slip));
                }
            }
        }
    }

    fn world_of(&self, theory: &G::Theory) -> Result<Option<<G::Theory as Theory>::World>, GaveUp> {
        Reasoner::new(theory, self.deadline).find(None, 0)
    }

    /// The theory with `meant` in place of an event, none of it retracted, or with nothing in its place.
    fn compile_with(&self, noted: &Heard<'_, G::Event>, meant: Option<&G::Event>) -> G::Theory {
        G::compile(&self.testimony.restating(noted.number, meant))
    }

    /// The record's events under another setup. Everyone keeps their name, wherever they now sit.
    fn under(&self, setup: &G::Setup) -> Log<G> {
        let old = &*self.log.setup;
        let reseated = |entry: &Entry<G::Event>| {
            let body = match entry.body {
                Body::Event(ref event) => Body::Event(G::reseated(event, old, setup)),
                Body::Retract { event, speaker } => {
                    let speaker = speaker.map(|speaker| G::holders(setup).same_as(G::holders(old), speaker));
                    Body::Retract { event, speaker }
                }
            };
            Entry { trusted: entry.trusted, ..Entry::new(body) }
        };
        Log { entries: self.log.entries.iter().map(reseated).collect(), ..Log::new(Arc::new(setup.clone())) }
    }

    fn correction(&self, number: usize, event: usize, slip: &EventSlip<'_, G::Event>) -> Correction {
        let entry = Entry { body: Body::Event(slip.meant.clone()), ..self.log.entries[event - 1].clone() };
        let replacement = named(self.log, &entry);
        let line = self.log.entry_line(&Entry { note: None, ..entry });
        Correction { number, event, replacement, line, text: format!("At event {event} {}.", (slip.clause)()) }
    }

    fn setup_correction(&self, number: usize, text: String, slip: &SetupSlip<'_, G::Setup>) -> SetupCorrection {
        let written = |setup: &G::Setup| {
            let keys = match serde_json::to_value(G::setup_json(setup)) {
                Ok(Value::Object(keys)) => keys,
                _ => Map::new(),
            };
            (keys, Log::<G>::new(Arc::new(setup.clone())).setup_lines())
        };
        let ((old_keys, old_lines), (mut setup, mut lines)) = (written(&self.log.setup), written(&slip.meant));
        setup.retain(|key, value| old_keys.get(key) != Some(value));
        lines.retain(|line| !old_lines.contains(line));
        if let Some((key, value)) = slip.to_default.filter(|_| setup.is_empty()) {
            setup.insert(key.to_owned(), value.into());
            lines.push(format!("{key}: {value}"));
        }
        SetupCorrection { number, setup, lines: lines.join("; "), text }
    }
}
