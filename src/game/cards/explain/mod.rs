//! Clue's part in an explanation: which things to count against each other, and the words.

mod counting;
mod phrases;
mod pigeonholes;
mod sentences;

use itertools::Itertools;

use self::pigeonholes::pigeonholes;
use super::rules::Rule;
use super::theory::{ClueTheory, Form};
use super::variables::Block;
use super::words;
use crate::deadline::{Deadline, GaveUp};
use crate::order::Ordered;
use crate::reason::{Believed, Cell, Claim, Conclusion, Constraint, Narrator, Prover, Sentence, Source, Step, Theory};
use crate::sat::Lit;
use crate::text::count;

/// Constraints with more literals than this, in all, would take some 300 MB.
const MOST_LITERALS: usize = 6_000_000;
/// Counting is tried in the segment asked about, and in so many of the nearest that a statement is about.
const MOST_SEGMENTS_COUNTED: usize = 8;

pub(super) fn easy_route(
    theory: &ClueTheory,
    believed: &Believed,
    goal: Option<Claim>,
    deadline: &Deadline,
) -> Option<Vec<usize>> {
    prove(theory, &believed.ones().collect_vec(), goal, deadline, |prover| prover.route()).ok()?
}

pub(super) fn steps(
    theory: &ClueTheory,
    core: &[usize],
    goal: Option<Claim>,
    deadline: &Deadline,
) -> Result<Vec<Step>, GaveUp> {
    if let (&[statement], None) = (core, goal)
        && let Some(step) = miscounted_hand(theory, statement)
    {
        return Ok(vec![step]);
    }

    prove(theory, core, goal, deadline, |prover| prover.steps())
}

/// The commonest slip of all, and one that the general argument would explain card by card.
fn miscounted_hand(theory: &ClueTheory, statement: usize) -> Option<Step> {
    let content = &theory.contents[statement];
    let (size, listed) = (theory.sizes_by_segment()[content.segment][content.holder.index()], content.cards.len());
    (content.form() == Form::HasExactly && !(size.least..=size.most).contains(&listed)).then(|| {
        let (event, listed) = (theory.statements[statement].event, count(listed, "card"));
        let (holds, size) =
            (words::does(&theory.setup, content.holder, "hold", "holds"), words::hand_size(size.least, size.most));
        let text = format!("Event {event} lists {listed}, but by the setup {holds} {size}.");
        Step { text, statements: vec![statement], uses: Vec::new(), concludes: Vec::new() }
    })
}

fn prove<R>(
    theory: &ClueTheory,
    statements: &[usize],
    goal: Option<Claim>,
    deadline: &Deadline,
    run: impl FnOnce(&Prover<'_, Voice<'_>>) -> Result<R, GaveUp>,
) -> Result<R, GaveUp> {
    let (mut constraints, mut literals) = (Vec::new(), 0);
    theory.constraints(statements.iter().copied(), deadline, &mut |constraint| {
        literals += constraint.literals.len();
        constraints.push(constraint);
        if literals > MOST_LITERALS { Err(GaveUp::TooLarge) } else { Ok(()) }
    })?;
    let last_event = statements.last().map_or(0, |&last| theory.statements[last].event);
    let at = goal.map_or(last_event, |goal| goal.cell.at);
    let now = theory.segment_at(at);
    let segments = statements.iter().map(|&statement| theory.contents[statement].segment).chain([now]);
    let nearest =
        segments.ordered_by_key(|&segment| (segment.abs_diff(now), segment)).dedup().take(MOST_SEGMENTS_COUNTED);
    let pigeonholes = nearest.flat_map(|segment| pigeonholes(theory, &constraints, segment)).collect_vec();
    run(&Prover {
        constraints: &constraints,
        variables: theory.variables().count(),
        pigeonholes: &pigeonholes,
        narrator: &Voice { theory, at },
        goal: goal.map(|goal| theory.literal(goal.cell).is(goal.has)),
        deadline,
    })
}

/// Speaks of a record as seen from one moment.
struct Voice<'t> {
    theory: &'t ClueTheory,
    at: usize,
}

impl Narrator for Voice<'_> {
    type Rule = Rule;

    fn claim(&self, literal: Lit) -> Option<Claim> {
        let (Block::Held { holder, segments }, item) = self.theory.variables().meaning(literal) else { return None };
        let shifts = &self.theory.shifts;
        let first = segments.start().checked_sub(1).map_or(0, |shift| shifts[shift].event);
        let last = shifts.get(*segments.end()).map_or(usize::MAX, |shift| shift.event - 1);
        Some(Cell { holder: *holder, item, at: self.at.clamp(first, last) }.is(literal.is_positive()))
    }

    fn conclusions(&self, literal: Lit) -> Vec<Conclusion> {
        let variables = self.theory.variables();
        let cells = match variables.meaning(literal) {
            (&Block::Moved { shift, from, to }, card) if literal.is_positive() => {
                vec![variables.has(from, card, shift), variables.has(to, card, shift + 1)]
            }
            _ => vec![literal],
        };
        cells.into_iter().filter_map(|cell| self.claim(cell)).map(Conclusion::Cell).collect()
    }

    fn one_of(&self, statement: usize) -> Option<Conclusion> {
        let (content, at) = (&self.theory.contents[statement], self.theory.statements[statement].event);
        (content.form() == Form::HasSome).then(|| Conclusion::OneOf {
            holder: content.holder,
            items: content.cards.clone(),
            at,
        })
    }

    fn goes_without_saying(&self, rule: &Rule, literal: Lit) -> bool {
        !literal.is_positive() && (matches!(rule, Rule::OnePlace { .. }) || self.claim(literal).is_none())
    }

    fn is_link(&self, rule: &Rule, premises: &[Lit], literal: Lit) -> bool {
        let is_cell = |literal: Lit| self.claim(literal).is_some();
        let stayed = premises.iter().all(|&premise| is_cell(premise) || !premise.is_positive());
        matches!(rule, Rule::Passage { .. }) && is_cell(literal) && stayed
    }

    fn offers_cases(&self, constraint: &Constraint<Rule>) -> bool {
        match constraint.source {
            Source::Rule(Rule::Passage { .. }) => false,
            // Without counts there is always a plainer choice than among the cards of a hand.
            _ => constraint.least == 1 || !self.theory.is_plain(),
        }
    }

    fn alike(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.theory.contents[one], &self.theory.contents[other]);
        let share_a_card = one.form() == Form::HasNone && one.cards.iter().any(|card| other.cards.contains(card));
        one.form() == other.form() && (one.holder == other.holder || share_a_card)
    }

    fn word(&self, sentences: &[Sentence<'_, Rule>]) -> String {
        self.step(sentences)
    }
}
