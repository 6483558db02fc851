//! The closing step of an explanation: which clues are left, and what each way to combine them would allow.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::CryptidTheory;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::rules::{Rules, Seat};
use crate::game::cryptid::setup::{Holding, Setup};
use crate::game::cryptid::space::{EVERYWHERE, Space, Spaces};
use crate::game::cryptid::words::{self, clues};
use crate::reason::Claim;
use crate::text::{capital, count, list};

/// Up to this many combinations are told one by one, and this many clues of a player named.
const MOST_TOLD: usize = 6;
const MOST_NAMED: usize = 6;
const SPACES_NAMED: usize = 4;
const VALID_SHOWN: usize = 3;

/// `by` cites the earlier steps, as the start of a sentence in lower case, or is empty.
pub(super) fn argue(
    theory: &CryptidTheory,
    core: &[usize],
    goal: Option<Claim>,
    by: &str,
    deadline: &Deadline,
) -> Result<String, GaveUp> {
    let setup = &*theory.setup;
    let target = goal.map(|goal| (theory.holding(goal), goal.has));
    let so = target.map_or("So these cannot all be true.".to_owned(), |(holding, has)| {
        format!("So {}.", words::assert(setup, holding, has))
    });
    let known = theory.supposing(core.iter().copied(), None);
    if let Some(reason) = target.and_then(|target| from_one_player(setup, &known, target)) {
        return Ok(format!("{} {so}", sentence(by, &reason)));
    }

    let (supposition, contrary) = match target {
        Some((Holding::Habitat(space), false)) => {
            (format!("Suppose that the cryptid is on {space}, so that every clue allows {space}. "), goal)
        }
        Some((Holding::Clue(seat, clue), false)) => (format!("Suppose that {} has '{clue}'. ", setup.name(seat)), goal),
        Some((Holding::Clue(seat, clue), true)) => {
            (format!("Suppose that {} does not have '{clue}'. ", setup.name(seat)), goal)
        }
        Some((Holding::Habitat(_), true)) | None => (String::new(), None),
    };
    let evidence = theory.supposing(core.iter().copied(), contrary.map(Claim::opposite));
    let then = if supposition.is_empty() {
        by.to_owned()
    } else {
        format!("then{}{by}", if by.is_empty() { " " } else { ", " })
    };
    let habitat = if let Some((Holding::Habitat(space), false)) = target { Some(space) } else { None };
    let outcomes = Outcomes::of(&evidence, deadline)?.tell(&evidence, habitat);
    let choices = sentence(&then, &choices(setup, &evidence, habitat));
    Ok(format!("{}{supposition}{choices} {outcomes} {so}", left_out(&setup.rules)))
}

/// Why fewer clues are counted than a reader would find.
fn left_out(rules: &Rules) -> String {
    let unusable = rules.clues() - rules.usable;
    let which = match unusable.len() {
        0 => return String::new(),
        1..=MOST_NAMED => clues(unusable, "and"),
        many => format!("{many} clues"),
    };
    format!("{}, which leaves out {which} here. ", words::size_rule(rules))
}

/// `rest` may start with a name, whose letters are left as they are.
fn sentence(start: &str, rest: &str) -> String {
    let keeps_case = start.is_empty() && !["each ", "none "].iter().any(|word| rest.starts_with(word));
    if keeps_case { format!("{rest}.") } else { capital(&format!("{start}{rest}.")) }
}

/// The reason, where the clues of one player are enough.
fn from_one_player(setup: &Setup, known: &Evidence<'_>, target: (Holding, bool)) -> Option<String> {
    let rules = &setup.rules;
    rules.seats().find_map(|seat| match (target, known.open(seat).sole(), setup.name(seat)) {
        ((Holding::Habitat(space), false), only, name) if (known.open(seat) & rules.allowing(space)).is_empty() => {
            let lie = words::lie(&rules.map, space, only);
            let fails = only.map_or(format!("none of the clues left for {name} allows"), |clue| {
                format!("{name}'s '{clue}' does not allow")
            });
            Some(format!("{fails} {space}, which {lie}. The cryptid's space fits every clue"))
        }
        ((Holding::Clue(other, clue), false), Some(only), name) if other != seat && only == clue => {
            Some(format!("{name} has '{clue}', and no two players have the same clue"))
        }
        _ => None,
    })
}

/// "Ann has 'a'; Bob has 'b' or 'c'; Cat and Dan each have one of 12 clues"
fn choices(setup: &Setup, evidence: &Evidence<'_>, habitat: Option<Space>) -> String {
    let rules = &setup.rules;
    let alike = |seat: Seat| rules.seats().filter(move |&other| evidence.open(other) == evidence.open(seat));
    let group = |seat: Seat| {
        let (open, number) = (evidence.open(seat), alike(seat).count());
        let names = list(alike(seat).map(|seat| setup.name(seat)), "and");
        let who = match number {
            1 => format!("{names} has"),
            _ if number == rules.players => "each player has".to_owned(),
            _ => format!("{names} each have"),
        };
        match habitat {
            _ if open.is_empty() => format!("{who} no clue left"),
            _ if open.len() <= MOST_NAMED => format!("{who} {}", clues(open, "or")),
            Some(space) if open == rules.usable & rules.allowing(space) => {
                format!("{who} one of the {} clues that allow {space}", open.len())
            }
            _ if open == rules.usable => format!("{who} any of the {} clues", open.len()),
            _ => format!("{who} one of {} clues", open.len()),
        }
    };
    rules.seats().unique_by(|&seat| evidence.open(seat)).map(group).join("; ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    NoSpace,
    SeveralSpaces,
    NeedlessClue,
    Valid,
}

const VERDICTS: [Verdict; 4] = [Verdict::NoSpace, Verdict::SeveralSpaces, Verdict::NeedlessClue, Verdict::Valid];

/// The sets of different clues that the players could hold between them, by what each leaves.
struct Outcomes {
    totals: [usize; 4],
    /// For each verdict, the sets that leave the fewest spaces.
    examples: [Vec<(Clues, Spaces)>; 4],
    /// What every set leaves.
    common: Spaces,
}

impl Outcomes {
    fn of(evidence: &Evidence<'_>, deadline: &Deadline) -> Result<Self, GaveUp> {
        let mut outcomes = Self { totals: [0; 4], examples: Default::default(), common: EVERYWHERE };
        evidence.each_set(
            deadline,
            |_, _| true,
            |set, left| {
                if evidence.each_seating(set, |_| ControlFlow::Break(())).is_break() {
                    let verdict = verdict(evidence.rules, set, left) as usize;
                    outcomes.totals[verdict] += 1;
                    outcomes.common &= left;
                    let examples = &mut outcomes.examples[verdict];
                    examples.insert(examples.partition_point(|(_, other)| other.len() <= left.len()), (set, left));
                    examples.truncate(MOST_TOLD);
                }
                ControlFlow::Continue(())
            },
        )?;
        Ok(outcomes)
    }

    fn tell(&self, evidence: &Evidence<'_>, habitat: Option<Space>) -> String {
        let rules = evidence.rules;
        let fixed: Clues = rules.seats().filter_map(|seat| evidence.open(seat).sole()).collect();
        let with = |set: Clues| {
            if set == fixed { "together".to_owned() } else { format!("with {}", clues(set - fixed, "and")) }
        };
        let example = |&(set, left): &(Clues, Spaces)| {
            let with = with(set);
            let needless = rules.needless(set).filter(|_| left.sole().is_some());
            let even = needless.map(|clue| format!(", even without '{clue}'")).unwrap_or_default();
            match left.len() {
                0 => format!("{with}, the clues leave no space"),
                1 => format!("{with}, the clues leave just {}{even}", words::spaces(left, 1, "and")),
                _ => format!("{with}, the clues leave {}", words::spaces(left, SPACES_NAMED, "and")),
            }
        };
        let rule = match self.totals[Verdict::NeedlessClue as usize] {
            0 => "The clues must leave exactly one space.",
            _ => "The clues must leave exactly one space, and in a published setup every clue is needed for that.",
        };
        let total: usize = self.totals.iter().sum();
        let twins = habitat.map_or(Spaces::EMPTY, |space| self.common.without(space));
        if total == 0 {
            return "But every player needs a clue, and no two have the same one.".to_owned();
        } else if total > 1 && !twins.is_empty() {
            let twins = words::spaces(twins, SPACES_NAMED, "and");
            return format!("However they are chosen, these clues allow {twins} as well. {rule}");
        } else if total <= MOST_TOLD {
            return format!(
                "{} {rule}",
                self.examples.iter().flatten().map(|one| capital(&example(one)) + ".").join(" ")
            );
        }
        let (mut told, mut so_far) = (format!("That makes {} of different clues.", count(total, "combination")), 0);
        for verdict in VERDICTS.into_iter().filter(|&verdict| self.totals[verdict as usize] > 0) {
            let number = self.totals[verdict as usize];
            let subject = match (so_far, so_far + number == total) {
                (0, true) => "All of them".to_owned(),
                (0, false) => format!("Of these, {number}"),
                (_, true) if number == 1 => "The last one".to_owned(),
                (_, true) => format!("The other {number}"),
                (_, false) => format!("Another {number}"),
            };
            let leave = match verdict {
                Verdict::NoSpace => "no space",
                Verdict::SeveralSpaces => "two spaces or more",
                Verdict::NeedlessClue => "one space, but with a clue to spare",
                Verdict::Valid if number == 1 => "exactly one space",
                Verdict::Valid => "exactly one space, always the same",
            };
            let shown = if verdict == Verdict::Valid && number <= VALID_SHOWN { number } else { 1 };
            let briefly = |one: &(Clues, Spaces)| if verdict == Verdict::NoSpace { with(one.0) } else { example(one) };
            let examples = self.examples[verdict as usize][..shown].iter().map(briefly).join("; ");
            let (ending, such) =
                (if number == 1 { "s" } else { "" }, if shown < number { "for example, " } else { "" });
            told += &format!(" {subject} leave{ending} {leave} ({such}{examples}).");
            so_far += number;
        }
        format!("{told} {rule}")
    }
}

fn verdict(rules: &Rules, set: Clues, left: Spaces) -> Verdict {
    match left.sole() {
        None if left.is_empty() => Verdict::NoSpace,
        None => Verdict::SeveralSpaces,
        Some(_) if rules.needless(set).is_some() => Verdict::NeedlessClue,
        Some(_) => Verdict::Valid,
    }
}
