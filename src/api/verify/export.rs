//! A record as a formula for other solvers, and an answer as a proof for other checkers.

use std::fmt::Write;

use itertools::Itertools;
use serde_json::{Value, json};

use super::failure::unverified;
use crate::api::replies::Roster;
use crate::api::{Error, Options, commands};
use crate::game::Game;
use crate::reason::{Answer, Cell, Formula, Premises, Reasoner, Theory, Unverified, Wording};
use crate::record::Log;

/// Evidence for a YES or a NO that any DRAT checker can check.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Proof {
    /// The record as a formula in the DIMACS form. Its last clause is the opposite of the answer.
    pub formula: String,
    /// A proof in DRAT's text form that the formula cannot be satisfied.
    pub drat: String,
}

pub(in crate::api) fn dimacs<G: Game>(log: &Log<G>, options: &Options) -> Result<String, Error> {
    let (read, _) = options.times(log.entries.len())?;
    let theory = G::compile(&log.testimony_as_of(read));
    let formula = Premises::tolerating(&theory, 0, options.doubt).formula(&theory, &options.deadline)?;
    Ok(legend(&theory, &Roster::of::<G>(&log.setup), read, &formula) + &formula.cnf.to_string())
}

pub(in crate::api) fn proof<G: Game>(
    log: &Log<G>,
    holder: &str,
    item: &str,
    options: &Options,
) -> Result<Option<Proof>, Error> {
    let Some(answer @ (Answer::Yes | Answer::No)) = commands::query(log, holder, item, options)?.answer else {
        return Ok(None);
    };
    let (read, at) = options.times(log.entries.len())?;
    let (theory, roster) =
        (G::compile(&log.testimony_as_of(read).doubting(options.doubt)), Roster::of::<G>(&log.setup));
    let failed = |cause| unverified(cause, log, &format!("why {holder} {item}"), options);
    let (holder, item) = roster.find(holder, item).map_err(|error| Error::usage(error.message))?;
    let tolerance = Reasoner::new(&theory, &options.deadline).consistency(options.tolerate)?.tolerance;

    let premises = Premises::tolerating(&theory, tolerance, options.doubt);
    let mut formula = premises.formula(&theory, &options.deadline).map_err(|cause| failed(cause.into()))?;
    formula.cnf.add([theory.literal(Cell { holder, item, at }).is(answer == Answer::No)]);
    let drat = formula.cnf.drat_proof(&options.deadline).map_err(|cause| failed(cause.into()))?;
    let drat = drat.ok_or_else(|| failed(Unverified::Disagreement("the answer has no proof".to_owned())))?;

    let (holder, item) = (roster.holder(holder), roster.item(item));
    let mut text = legend(&theory, &roster, read, &formula);
    let claim = json!({"holder": holder, "item": item, "at": at, "answer": answer, "tolerated": tolerance});
    comment(&mut text, "claim", &claim);
    Ok(Some(Proof { formula: text + &formula.cnf.to_string(), drat }))
}

/// The comments that name the cells and the statements.
fn legend(theory: &impl Wording, roster: &Roster, events_read: usize, formula: &Formula) -> String {
    // Model counters take this first line to mean that they are to heed `c p show`.
    let mut text = String::from("c t pmc\n");
    let times = (0..=events_read).collect_vec();
    let segments = times.chunk_by(|&one, &next| theory.segment(one) == theory.segment(next)).collect_vec();
    for (holder, item) in theory.shape().cells() {
        let literal = |times: &[usize]| theory.literal(Cell { holder, item, at: times[0] }).dimacs();
        let (holder, item) = (roster.holder(holder), roster.item(item));
        for run in segments.chunk_by(|one, next| literal(one) == literal(next)) {
            let (from, to) = (run[0][0], run[run.len() - 1].last());
            let cell = json!({"holder": holder, "item": item, "from": from, "to": to, "literal": literal(run[0])});
            comment(&mut text, "cell", &cell);
        }
    }
    for (index, statement) in theory.statements().iter().enumerate() {
        let about = json!({
            "event": statement.event,
            "player": statement.speaker.map(|speaker| roster.holder(speaker)),
            "text": theory.tell(index),
            "trusted": statement.trusted,
            "literal": formula.selectors[index].dimacs(),
            "clause": formula.asserted_by[index],
        });
        comment(&mut text, "statement", &about);
    }
    text
}

/// In ASCII, so that no name can upset a solver's parser or a terminal.
fn comment(text: &mut String, kind: &str, about: &Value) {
    for unit in format!("c {kind} {about}\n").encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte < 0x7f => text.push(char::from(byte)),
            _ => write!(text, "\\u{unit:04x}").expect("a String takes any text"),
        }
    }
}
