//! Turns the reasons behind one step into sentences, and finds out what the step needs from outside.

use std::collections::HashMap;

use itertools::Itertools;

use super::trail::{Clash, FactId, Inference, Reason, Refutation, Share, Trail};
use super::{Citation, Counted, Narrator, Premise, Sentence, Used};
use crate::reason::Source;
use crate::sat::Lit;

/// Something that a step takes from outside itself.
#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    /// A statement, for a literal that it gives outright, or else as a whole.
    Statement(usize, Option<Lit>),
    /// A fact that has a step of its own.
    Derived(Reason, Lit),
}

pub(super) struct SentenceBuilder<'a, 'c, N: Narrator> {
    trail: &'a Trail<'c, N::Rule>,
    narrator: &'a N,
    cite: &'a mut dyn FnMut(Need) -> Citation,
    /// The sentence of each inference that this step has drawn for itself.
    told: HashMap<usize, usize>,
    path: Vec<usize>,
    pub sentences: Vec<Sentence<'c, N::Rule>>,
}

impl<'a, 'c, N: Narrator> SentenceBuilder<'a, 'c, N> {
    pub fn new(trail: &'a Trail<'c, N::Rule>, narrator: &'a N, cite: &'a mut dyn FnMut(Need) -> Citation) -> Self {
        Self { trail, narrator, cite, told: HashMap::new(), path: Vec::new(), sentences: Vec::new() }
    }

    /// Tells why each of `literals` holds.
    pub fn conclude(&mut self, reason: Reason, literals: &[Lit]) {
        match reason {
            Reason::Inferred(index) => match self.given(index, literals[0]) {
                Some(premise) => self.sentences.push(Sentence::Given(vec![premise])),
                None => literals.iter().for_each(|&literal| self.infer(index, literal)),
            },
            Reason::Refuted(index) => {
                let Refutation { supposition, clash } = &self.trail.refutations[index];
                let supposed = self.trail.facts[*supposition].literal;
                self.sentences.push(Sentence::Suppose(supposed));
                self.clash(clash);
                self.sentences.push(Sentence::Hence(!supposed));
            }
            Reason::Supposition => {}
        }
    }

    pub fn clash(&mut self, clash: &Clash) {
        let sentence = match clash {
            Clash::Broken(inference) => {
                Sentence::Broken { premises: self.premises(&inference.premises), by: self.applied(inference) }
            }
            Clash::Crowded(crowding) => Sentence::Crowded {
                premises: self.premises(&crowding.premises),
                demands: self.counted(&crowding.demands),
                supplies: self.counted(&crowding.supplies),
            },
            Clash::Exhaustive(facts, choices) => Sentence::Exhausted {
                premises: self.premises(facts),
                choices: choices.iter().map(|&constraint| self.used(constraint)).collect(),
            },
            Clash::Cases(inference, refutations) => return self.cases(inference, refutations),
        };
        self.sentences.push(sentence);
    }

    fn cases(&mut self, inference: &Inference, refutations: &[Refutation]) {
        let options = refutations.iter().map(|case| self.trail.facts[case.supposition].literal).collect_vec();
        let premises = self.premises(&inference.premises);
        let by = self.applied(inference);
        self.sentences.push(Sentence::Choice { by, premises, options: options.clone() });
        for (place, (option, case)) in options.into_iter().zip(refutations).enumerate() {
            self.path.push(place);
            self.sentences.push(Sentence::Case { option, path: self.path.clone() });
            self.clash(&case.clash);
            self.path.pop();
        }
    }

    fn infer(&mut self, index: usize, literal: Lit) {
        if let Some(Sentence::Follows { concludes, .. }) = self.told.get(&index).map(|&at| &mut self.sentences[at]) {
            if !concludes.contains(&literal) {
                concludes.push(literal);
            }
            return;
        }
        let inference = &self.trail.inferences[index];
        let mut premises = inference.premises.clone();
        if self.link(Reason::Inferred(index), literal).is_some() {
            let link_of = |fact: &FactId| self.link(self.trail.facts[*fact].reason, self.trail.facts[*fact].literal);
            let mut pending = std::mem::take(&mut premises);
            while let Some(fact) = pending.pop() {
                match link_of(&fact) {
                    Some(link) => pending.extend(&link.premises),
                    None => premises.push(fact),
                }
            }
            premises.sort_unstable();
        }
        let inference = Inference { premises, ..*inference };
        let (premises, by) = (self.premises(&inference.premises), self.applied(&inference));
        self.told.insert(index, self.sentences.len());
        self.sentences.push(Sentence::Follows { by, premises, concludes: vec![literal] });
    }

    fn link(&self, reason: Reason, literal: Lit) -> Option<&'a Inference> {
        let Reason::Inferred(index) = reason else { return None };
        let inference = &self.trail.inferences[index];
        let Source::Rule(rule) = &self.trail.constraints[inference.constraint].source else { return None };
        self.narrator.is_link(rule, &self.literals(&inference.premises), literal).then_some(inference)
    }

    fn literals(&self, facts: &[FactId]) -> Vec<Lit> {
        facts.iter().map(|&fact| self.trail.facts[fact].literal).collect()
    }

    fn premises(&mut self, facts: &[FactId]) -> Vec<Premise> {
        let mut premises = Vec::new();
        facts.iter().for_each(|&fact| self.premise(fact, &mut premises));
        premises.into_iter().unique().collect()
    }

    fn premise(&mut self, fact: FactId, said: &mut Vec<Premise>) {
        let fact = &self.trail.facts[fact];
        let (literal, mut from) = (fact.literal, Citation::Here);
        match fact.reason {
            Reason::Supposition => {}
            Reason::Refuted(_) => from = (self.cite)(Need::Derived(fact.reason, literal)),
            Reason::Inferred(index) => {
                let Inference { constraint, premises } = &self.trail.inferences[index];
                if let Some(premise) = self.given(index, literal) {
                    from = premise.from;
                } else if let Source::Rule(rule) = &self.trail.constraints[*constraint].source
                    && self.narrator.goes_without_saying(rule, literal)
                {
                    return premises.iter().for_each(|&premise| self.premise(premise, said));
                } else if fact.supposed || self.narrator.claim(literal).is_none() {
                    self.infer(index, literal);
                } else {
                    from = (self.cite)(Need::Derived(fact.reason, literal));
                }
            }
        }
        said.push(Premise { literal, from });
    }

    /// The literal as a premise, if a statement or a rule says just that.
    fn given(&mut self, inference: usize, literal: Lit) -> Option<Premise> {
        let constraint = &self.trail.constraints[self.trail.inferences[inference].constraint];
        (constraint.literals == [literal]).then(|| match constraint.source {
            Source::Rule(_) => Premise { literal, from: Citation::Rule },
            Source::Statement(statement) => {
                Premise { literal, from: (self.cite)(Need::Statement(statement, Some(literal))) }
            }
        })
    }

    fn used(&mut self, constraint: usize) -> Used<'c, N::Rule> {
        let constraint = &self.trail.constraints[constraint];
        let from = match (&constraint.source, &constraint.literals[..]) {
            (Source::Rule(_), _) => Citation::Rule,
            (&Source::Statement(statement), &[only]) => (self.cite)(Need::Statement(statement, Some(only))),
            (&Source::Statement(statement), _) => (self.cite)(Need::Statement(statement, None)),
        };
        Used { constraint, from, premises: Vec::new() }
    }

    fn applied(&mut self, inference: &Inference) -> Used<'c, N::Rule> {
        Used { premises: self.literals(&inference.premises), ..self.used(inference.constraint) }
    }

    fn counted(&mut self, shares: &[Share]) -> Vec<Counted<'c, N::Rule>> {
        let count = |share: &Share| Counted {
            used: self.used(share.constraint),
            amount: share.amount,
            open: share.open.clone(),
        };
        shares.iter().map(count).collect()
    }
}
