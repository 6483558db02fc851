//! Each question is answered as usual, and then the finished reply is audited if the options ask for that.

use super::audit::Audit;
use super::failure::unverified;
use crate::api::{Error, Explanation, Listed, Options, Reply, Solution, Summary, Verdict, commands};
use crate::game::Game;
use crate::reason::Unverified;
use crate::record::{Body, Log};
use crate::text::{Style, Text};

pub(in crate::api) fn solve<G: Game>(log: &Log<G>, options: &Options) -> Result<Solution, Error> {
    answer(log, options, &["solve"], commands::solve, |audit, reply| {
        audit.solution(reply)?;
        let rest = if reply.odds.is_some() { " The odds are not verified." } else { "" };
        vouch(&mut reply.verified, &mut reply.text, &format!("gives the same answers.{rest}"));
        Ok(())
    })
}

pub(in crate::api) fn query<G: Game>(
    log: &Log<G>,
    holder: &str,
    item: &str,
    options: &Options,
) -> Result<Reply, Error> {
    let ask = |log: &Log<G>, options: &Options| commands::query(log, holder, item, options);
    answer(log, options, &["query", holder, item], ask, |audit, reply| {
        audit.reply(holder, item, reply)?;
        vouch(&mut reply.verified, &mut reply.text, "gives the same answer.");
        Ok(())
    })
}

pub(in crate::api) fn that<G: Game>(
    log: &Log<G>,
    asked: &commands::Proposition<G>,
    options: &Options,
) -> Result<Reply, Error> {
    let ask = |log: &Log<G>, options: &Options| commands::that(log, asked, options);
    answer(log, options, &["query that", &asked.line], ask, |audit, reply| {
        audit.proposition(asked, reply)?;
        let rest = if reply.odds.is_some() { " The odds are not verified." } else { "" };
        vouch(&mut reply.verified, &mut reply.text, &format!("gives the same answer.{rest}"));
        Ok(())
    })
}

pub(in crate::api) fn why<G: Game>(
    log: &Log<G>,
    holder: &str,
    item: &str,
    options: &Options,
) -> Result<Explanation, Error> {
    let ask = |log: &Log<G>, options: &Options| commands::why(log, holder, item, options);
    answer(log, options, &["why", holder, item], ask, |audit, reply| {
        audit.explanation(holder, item, reply)?;
        let what = if reply.steps.is_empty() {
            "gives the same answer."
        } else {
            "gives the same answer from the same statements. The steps between are not verified."
        };
        vouch(&mut reply.verified, &mut reply.text, what);
        Ok(())
    })
}

pub(in crate::api) fn check<G: Listed>(log: &Log<G>, options: &Options) -> Result<Verdict, Error> {
    answer(log, options, &["check"], commands::check, |audit, reply| {
        audit.verdict(reply)?;
        let what = if reply.consistent {
            "agrees."
        } else {
            "confirms the clash, and what may be false. The steps and the corrections are not verified."
        };
        vouch(&mut reply.verified, &mut reply.parts[1], what);
        reply.text = reply.told("");
        Ok(())
    })
}

pub(in crate::api) fn summary<G: Listed>(log: &Log<G>, options: &Options) -> Result<Summary, Error> {
    answer(log, options, &["summary"], commands::summary, |audit, reply| {
        audit.summary(reply)?;
        reply.verified = true;
        Ok(())
    })
}

fn answer<G: Game, R>(
    log: &Log<G>,
    options: &Options,
    question: &[&str],
    ask: impl Fn(&Log<G>, &Options) -> Result<R, Error>,
    audit: impl FnOnce(&Audit<'_, G>, &mut R) -> Result<(), Unverified>,
) -> Result<R, Error> {
    // Without the feature the compiler drops the rest, which keeps it out of the WebAssembly.
    if !(cfg!(feature = "verify") && options.verify) {
        return ask(log, options);
    }
    let is_faulty = cfg!(debug_assertions) && options.planted_fault;
    let mut reply = if is_faulty { ask(&overlooking_the_last_event(log), options) } else { ask(log, options) }?;
    let (read, at) = options.times(log.entries.len())?;
    audit(&Audit::new(log, read, at, options), &mut reply)
        .map_err(|cause| unverified(cause, log, &question.join(" "), options))?;
    Ok(reply)
}

/// The fault that tests plant, to see a disagreement reported.
fn overlooking_the_last_event<G: Game>(log: &Log<G>) -> Log<G> {
    let (mut faulty, itself) = (log.clone(), log.entries.len());
    if let Some(last) = faulty.entries.last_mut() {
        last.body = Body::Retract { event: itself, speaker: None };
    }
    faulty
}

fn vouch(verified: &mut bool, text: &mut Text, what: &str) {
    *verified = true;
    text.blank();
    text.say(Style::Good, format!("Verified: a second method {what}"));
}
