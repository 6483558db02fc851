//! Cuts a proof into steps: drops what the end does not need, tells a shared part once, and keeps steps small.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::sentence_builder::{Need, SentenceBuilder};
use super::trail::{Clash, FactId, Reason, Trail};
use super::{Citation, Narrator, Premise, Sentence};
use crate::order::Ordered;
use crate::reason::{Conclusion, Step};
use crate::sat::Lit;

/// A step that cites more statements than this is hard to follow.
const MOST_CITED: usize = 3;
/// Past this many statements in all, fewer and longer steps are the lesser evil.
const LONG_PROOF: usize = 45;

pub(super) enum Ending {
    Fact(FactId),
    Clash(Clash),
}

/// A step that reasons. `None` is the final clash.
type Point = Option<Reason>;

#[derive(Default)]
struct StepOrder {
    /// Each after those that it uses.
    order: Vec<Point>,
    needs: HashMap<Point, Vec<Need>>,
    concludes: HashMap<Point, Vec<Lit>>,
    /// For each statement, the literals taken from it and the points that cite it.
    statements: BTreeMap<usize, (Vec<Lit>, Vec<Point>)>,
}

struct Outline<'a, 'c, N: Narrator> {
    trail: &'a Trail<'c, N::Rule>,
    narrator: &'a N,
    ending: &'a Ending,
}

pub(super) fn statements<N: Narrator>(trail: &Trail<'_, N::Rule>, narrator: &N, ending: &Ending) -> Vec<usize> {
    Outline { trail, narrator, ending }.plan().statements.into_keys().collect()
}

pub(super) fn steps<N: Narrator>(trail: &Trail<'_, N::Rule>, narrator: &N, ending: &Ending) -> Vec<Step> {
    let outline = Outline { trail, narrator, ending };
    let plan = outline.plan();
    let mut steps = Vec::new();
    let mut step_of_statement: HashMap<usize, usize> = HashMap::new();
    let mut step_of_point: HashMap<Point, usize> = HashMap::new();
    for &point in &plan.order {
        let untold = outline.told_apart(&plan, point).into_iter().filter(|s| !step_of_statement.contains_key(s));
        for group in outline.groups(&plan, untold.collect()) {
            step_of_statement.extend(group.iter().map(|&statement| (statement, steps.len())));
            steps.push(outline.given_step(&plan, group));
        }

        let (mut statements, mut uses) = (Vec::new(), Vec::new());
        let sentences = outline.tell(&plan, point, &mut |need| {
            let step = match need {
                Need::Derived(reason, _) => step_of_point[&Some(reason)],
                Need::Statement(statement, _) => match step_of_statement.get(&statement) {
                    Some(&step) => step,
                    None => {
                        statements.push(statement);
                        return Citation::Statement(statement);
                    }
                },
            };
            uses.push(step);
            Citation::Step(step)
        });
        step_of_point.insert(point, steps.len());
        steps.push(Step {
            text: narrator.word(&sentences),
            statements: statements.into_iter().ordered().dedup().collect(),
            uses: uses.into_iter().ordered().dedup().collect(),
            concludes: outline.cells(plan.concludes.get(&point).map_or(&[], Vec::as_slice)),
        });
    }
    steps
}

impl<'c, N: Narrator> Outline<'_, 'c, N> {
    fn plan(&self) -> StepOrder {
        let mut plan = StepOrder::default();
        let last = match self.ending {
            Ending::Fact(fact) => {
                let fact = &self.trail.facts[*fact];
                plan.concludes.insert(Some(fact.reason), vec![fact.literal]);
                Some(fact.reason)
            }
            Ending::Clash(_) => None,
        };
        // Depth first, without recursion: a card that stays put through many moves makes a long chain.
        let mut pending = vec![(last, false)];
        while let Some((point, is_ready)) = pending.pop() {
            if is_ready {
                plan.order.push(point);
            } else if !plan.needs.contains_key(&point) {
                let mut needs = Vec::new();
                self.tell(&plan, point, &mut |need| {
                    needs.push(need);
                    Citation::Here
                });
                pending.push((point, true));
                for &need in needs.iter().rev() {
                    match need {
                        Need::Derived(reason, literal) => {
                            add_once(plan.concludes.entry(Some(reason)).or_default(), literal);
                            pending.push((Some(reason), false));
                        }
                        Need::Statement(statement, literal) => {
                            let (literals, citing) = plan.statements.entry(statement).or_default();
                            literal.into_iter().for_each(|literal| add_once(literals, literal));
                            add_once(citing, point);
                        }
                    }
                }
                plan.needs.insert(point, needs);
            }
        }
        plan.concludes.values_mut().for_each(|literals| literals.sort_unstable());
        plan.statements.values_mut().for_each(|(literals, _)| literals.sort_unstable());
        plan
    }

    fn tell(
        &self,
        plan: &StepOrder,
        point: Point,
        cite: &mut dyn FnMut(Need) -> Citation,
    ) -> Vec<Sentence<'c, N::Rule>> {
        let mut builder = SentenceBuilder::new(self.trail, self.narrator, cite);
        match (point, self.ending) {
            (Some(reason), _) => builder.conclude(reason, &plan.concludes[&point]),
            (None, Ending::Clash(clash)) => builder.clash(clash),
            (None, Ending::Fact(_)) => {}
        }
        builder.sentences
    }

    /// The statements of a point that get steps of their own: those shared with other points, or all that can if
    /// there are too many.
    fn told_apart(&self, plan: &StepOrder, point: Point) -> Vec<usize> {
        let cited = plan.needs[&point].iter().filter_map(|need| match need {
            Need::Statement(statement, _) => Some(*statement),
            Need::Derived(..) => None,
        });
        let cited = cited.ordered().dedup().collect_vec();
        let is_shared = |statement: &usize| plan.statements[statement].1.len() > 1;
        let is_outright = |statement: &usize| !plan.statements[statement].0.is_empty();
        let own = cited.iter().filter(|&statement| !is_shared(statement) || !is_outright(statement)).collect_vec();
        let choices = own.iter().filter(|statement| !is_outright(statement)).count();
        let is_apart = |statement: &usize| match is_outright(statement) {
            true => is_shared(statement) || own.len() > MOST_CITED,
            false => choices > MOST_CITED && self.narrator.one_of(*statement).is_some(),
        };
        cited.iter().copied().filter(is_apart).collect()
    }

    fn groups(&self, plan: &StepOrder, statements: Vec<usize>) -> Vec<Vec<usize>> {
        let room = if plan.statements.len() > LONG_PROOF { usize::MAX } else { MOST_CITED };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for statement in statements {
            let is_outright = |statement: usize| !plan.statements[&statement].0.is_empty();
            let fits = |group: &&mut Vec<usize>| {
                group.len() < room
                    && is_outright(group[0]) == is_outright(statement)
                    && self.narrator.alike(group[0], statement)
            };
            match groups.iter_mut().find(fits) {
                Some(group) => group.push(statement),
                None => groups.push(vec![statement]),
            }
        }
        groups
    }

    fn given_step(&self, plan: &StepOrder, statements: Vec<usize>) -> Step {
        let premises = statements.iter().flat_map(|&statement| {
            plan.statements[&statement]
                .0
                .iter()
                .map(move |&literal| Premise { literal, from: Citation::Statement(statement) })
        });
        let premises = premises.collect_vec();
        let (concludes, sentence) = if premises.is_empty() {
            (statements.iter().filter_map(|&s| self.narrator.one_of(s)).collect(), Sentence::OneOf(statements.clone()))
        } else {
            (self.cells(&premises.iter().map(|premise| premise.literal).collect_vec()), Sentence::Given(premises))
        };
        Step { text: self.narrator.word(&[sentence]), statements, uses: Vec::new(), concludes }
    }

    fn cells(&self, literals: &[Lit]) -> Vec<Conclusion> {
        let mut all = Vec::new();
        literals.iter().flat_map(|&literal| self.narrator.conclusions(literal)).for_each(|one| add_once(&mut all, one));
        all
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
