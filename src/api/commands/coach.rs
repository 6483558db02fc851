//! Checking a player's own marks, and hinting at the next.

use itertools::Itertools;

use crate::api::replies::Roster;
use crate::api::{Coaching, Error, Hint, Mark, Options};
use crate::game::Game;
use crate::reason::{Answer, Cell, Claim, NextStep, Pupil, Reasoner, Theory, Why, Wording};
use crate::record::{AnyLog, Log};
use crate::text::{Style, Text, capital, count, list};

/// Of the facts to put together, so many are listed.
const MOST_FACTS: usize = 12;

pub(in crate::api) fn coach<G: Game>(log: &Log<G>, hint: Hint, options: &Options) -> Result<Coaching, Error> {
    let (at, deadline, marks) = (log.len(), &options.deadline, log.marks());
    let (theory, roster) = (G::compile(&log.testimony()), Roster::of::<G>(&log.setup));
    let mut reasoner = Reasoner::new(&theory, deadline);
    let clash = || Error::usage("the events cannot all be true, so nothing follows from them: mend that first");
    let grid = &reasoner.grid(at, 0)?.ok_or_else(clash)?;
    let before = at.saturating_sub(1);
    let earlier = Reasoner::new(&G::compile(&log.testimony_as_of(before)), deadline).grid(before, 0)?;
    let kinds = log.groups().into_iter().map(|(_, items)| items).collect();
    let pupil = Pupil { marks: &marks, grid, earlier: earlier.as_ref(), quarry: G::quarry(&log.setup), kinds, at };
    let next = pupil.next(&mut reasoner)?;

    let claims = (marks.iter().filter(|&(&(holder, item), _)| grid.shape().contains(holder, item)))
        .map(|(&(holder, item), &has)| (Cell { holder, item, at }.is(has), grid.get(holder, item)));
    let is_wrong = |&(claim, answer): &(Claim, Answer)| answer == Answer::from_possible(!claim.has, claim.has);
    let wrong = claims.clone().filter(is_wrong).map(|(claim, _)| claim).collect_vec();
    let unproven = claims.filter(|&(_, answer)| answer == Answer::Unknown).map(|(claim, _)| claim).collect_vec();

    let mut text = Text::new();
    match (hint, &next) {
        (Hint::Nothing, _) => text = verdicts(&theory, marks.len(), &wrong, &unproven),
        (_, None) => {}
        (Hint::WhereToLook, Some((claim, premises))) => {
            text.say(Style::Plain, where_to_look(&theory, &roster, *claim, premises));
            text.in_terminal("`hint 2` gives the step.");
        }
        (Hint::Step, Some((claim, premises))) => {
            text = step(&theory, &roster, *claim, premises);
            text.in_terminal("`hint 3` gives the answer.");
        }
        (Hint::Answer, Some((claim, _))) => {
            text.say(Style::Good, capital(&theory.assert(*claim)) + ".");
            if let Some(Why::Forced { arguments, .. }) = reasoner.why(claim.cell, 0)? {
                text.steps(arguments.iter().flat_map(|(_, argument)| &argument.steps).map(|step| &step.text));
            }
        }
    }
    if next.is_none() {
        text.say(Style::Plain, "Nothing more can be deduced, beyond what single events say outright.");
    } else if hint == Hint::Nothing {
        text.say(Style::Bold, "Something more can be deduced.");
        text.in_terminal("`hint` says where to look.");
    }
    let named = |Claim { cell, has }| Mark {
        holder: roster.holder(cell.holder).to_owned(),
        item: roster.item(cell.item).to_owned(),
        has,
    };
    Ok(Coaching {
        wrong: wrong.into_iter().map(named).collect(),
        unproven: unproven.into_iter().map(named).collect(),
        more: next.is_some(),
        answer: next.filter(|_| hint == Hint::Answer).map(|(claim, _)| named(claim)),
        text,
    })
}

fn verdicts(theory: &impl Wording, marks: usize, wrong: &[Claim], unproven: &[Claim]) -> Text {
    let mut text = Text::new();
    for (style, verdict, claims) in [(Style::Bad, "wrong", wrong), (Style::Warning, "unproven", unproven)] {
        claims
            .iter()
            .for_each(|&claim| text.say(style, format!("Your mark that {} is {verdict}.", theory.assert(claim))));
    }
    let sound = marks - wrong.len() - unproven.len();
    match (marks, sound) {
        (0, _) => text.say(Style::Plain, "You have made no marks."),
        (_, 0) => {}
        (_, 1) => text.say(Style::Good, "1 mark is proven."),
        _ => text.say(Style::Good, format!("{} are proven.", count(sound, "mark"))),
    }
    text
}

fn where_to_look(theory: &impl Theory, roster: &Roster, claim: Claim, next: &NextStep) -> String {
    let cited = if next.statements.is_empty() { &next.behind } else { &next.statements };
    let events = cited.iter().map(|&index| theory.statements()[index].event).dedup().collect_vec();
    let noun = if events.len() == 1 { "event" } else { "events" };
    format!("Think about {}, and look at {noun} {}.", subject(roster, claim), list(events, "and"))
}

fn step(theory: &impl Wording, roster: &Roster, claim: Claim, next: &NextStep) -> Text {
    let said = |&index: &usize| format!("{} (event {})", theory.tell(index), theory.statements()[index].event);
    let known = next.claims.iter().map(|&claim| theory.assert(claim));
    let facts = next.statements.iter().map(said).chain(known).unique().collect_vec();
    let mut text = Text::new();
    text.say(Style::Plain, "Put these together:");
    facts.iter().take(MOST_FACTS).for_each(|fact| text.hanging("  ", Style::Plain, capital(fact) + "."));
    if facts.len() > MOST_FACTS {
        text.hanging("  ", Style::Dim, format!("And {} more of the kind.", facts.len() - MOST_FACTS));
    }
    text.say(Style::Plain, format!("What follows for {}?", subject(roster, claim)));
    text
}

fn subject(roster: &Roster, claim: Claim) -> String {
    match roster.holder(claim.cell.holder) {
        name @ ("envelope" | "cryptid") => format!("the {name}"),
        name => capital(name),
    }
}
