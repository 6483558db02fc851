//! Facts and citations as parts of sentences.

use itertools::Itertools;

use super::Voice;
use crate::game::cards::setup::Setup;
use crate::game::cards::theory::{Form, Manner};
use crate::game::cards::variables::Block;
use crate::game::cards::words;
use crate::order::Ordered;
use crate::reason::{Citation, Premise};
use crate::record::{Holder, Item};
use crate::sat::Lit;
use crate::text::list;

/// Past this many clauses, facts that earlier steps have told are cited rather than said again.
const MOST_RESTATED: usize = 3;

/// Facts of one kind about one holder, or one move.
struct Bundle<'t> {
    block: &'t Block,
    value: bool,
    /// The statement that says it outright, where its own words are better than the bare fact.
    spoken: Option<usize>,
    cards: Vec<Item>,
    from: Vec<Citation>,
}

impl<'t> Voice<'t> {
    pub(super) fn setup(&self) -> &'t Setup {
        &self.theory.setup
    }

    pub(super) fn card_of(&self, literal: Lit) -> Item {
        self.theory.variables().meaning(literal).1
    }

    /// The holder, or for a move the giver.
    pub(super) fn holder_of(&self, literal: Lit) -> Holder {
        match *self.theory.variables().meaning(literal).0 {
            Block::Held { holder, .. } | Block::Moved { from: holder, .. } => holder,
        }
    }

    pub(super) fn cards(&self, literals: &[Lit], last: &str) -> String {
        words::cards(self.setup(), &literals.iter().map(|&literal| self.card_of(literal)).collect_vec(), last)
    }

    /// When a fact holds, where moves make that matter: " before event 7".
    pub(super) fn when(&self, literal: Lit) -> String {
        self.span(self.theory.variables().meaning(literal).0)
    }

    fn span(&self, block: &Block) -> String {
        match block {
            Block::Held { segments, .. } => self.during(segments),
            Block::Moved { .. } => String::new(),
        }
    }

    pub(super) fn during(&self, segments: &std::ops::RangeInclusive<usize>) -> String {
        let shifts = &self.theory.shifts;
        match (segments.start().checked_sub(1).map(|shift| &shifts[shift]), shifts.get(*segments.end())) {
            (None, None) => String::new(),
            (None, Some(end)) => format!(" before event {}", end.event),
            (Some(start), None) => format!(" after event {}", start.event),
            (Some(start), Some(end)) => format!(" between events {} and {}", start.event, end.event),
        }
    }

    /// "the card that Ann gave Bob at event 7"
    pub(super) fn gift(&self, shift: usize, from: Holder, to: Holder) -> String {
        let [from, to] = [from, to].map(|holder| words::holder(self.setup(), holder));
        format!("the card that {from} gave {to} at event {}", self.theory.shifts[shift].event)
    }

    /// Literals as a clause, with no citation.
    pub(super) fn facts(&self, literals: &[Lit]) -> String {
        self.restate(&literals.iter().map(|&literal| Premise { literal, from: Citation::Here }).collect_vec())
    }

    /// "Cat has neither Plum nor the Hall (passed at event 6) and you have the Knife (step 2)"
    pub(super) fn restate(&self, premises: &[Premise]) -> String {
        let bundles = self.bundles(premises);
        let mut clauses: Vec<Vec<&Bundle<'_>>> = Vec::new();
        for bundle in &bundles {
            match clauses.iter_mut().find(|clause| self.share_a_clause(clause[0], bundle)) {
                Some(clause) => clause.push(bundle),
                None => clauses.push(vec![bundle]),
            }
        }
        // "You have Plum, but not the Rope (event 1)"
        let mut said = Vec::new();
        while let Some(clause) = (!clauses.is_empty()).then(|| clauses.remove(0)) {
            let is_other_half = |other: &Vec<&Bundle<'_>>| {
                let is_plain = |bundles: &[&Bundle<'_>]| matches!(bundles, [one] if one.spoken.is_none());
                let (one, two) = (clause[0], other[0]);
                let is_held = matches!(one.block, Block::Held { holder, .. } if *holder != self.setup().envelope());
                is_plain(&clause)
                    && is_plain(other)
                    && is_held
                    && one.block == two.block
                    && one.from.iter().chain(&two.from).all_equal()
            };
            said.push(match clauses.iter().position(is_other_half).map(|place| clauses.remove(place)[0]) {
                Some(other) => {
                    let (held, lacked) = if other.value { (other, clause[0]) } else { (clause[0], other) };
                    let but_not = words::cards(self.setup(), &lacked.cards, "or");
                    format!("{}, but not {but_not}{}", self.clause(&[held]), self.cite(held.from.iter().copied()))
                }
                None => self.clause(&clause) + &self.cite(clause.iter().flat_map(|bundle| bundle.from.iter().copied())),
            });
        }
        let clauses = said;
        match &clauses[..] {
            [first @ .., last] if !first.is_empty() => format!("{}, and {last}", first.join(", ")),
            _ => clauses.concat(),
        }
    }

    /// Splits premises into what is worth saying, and a citation of the steps that have told the rest.
    pub(super) fn brief(&self, premises: &[Premise]) -> (String, String) {
        if self.bundles(premises).len() <= MOST_RESTATED && premises.len() <= 2 * MOST_RESTATED {
            return (self.restate(premises), String::new());
        }
        let (told, new): (Vec<Premise>, Vec<Premise>) =
            premises.iter().partition(|g| matches!(g.from, Citation::Step(_)));
        (self.restate(&new), self.cite(told.iter().map(|premise| premise.from)))
    }

    /// " (event 4)", " (steps 1 to 3)", or nothing.
    pub(super) fn cite(&self, citations: impl IntoIterator<Item = Citation>) -> String {
        let (mut events, mut steps, mut all_passes) = (Vec::new(), Vec::new(), true);
        for citation in citations {
            match citation {
                Citation::Statement(statement) => {
                    let content = &self.theory.contents[statement];
                    all_passes &= content.form() == Form::HasNone && matches!(content.manner, Manner::Reply { .. });
                    events.push(self.theory.statements[statement].event);
                }
                Citation::Step(step) => steps.push(step + 1),
                Citation::Here | Citation::Rule => {}
            }
        }
        let parts = [numbers(if all_passes { "passed at event" } else { "event" }, events), numbers("step", steps)];
        let parts = parts.into_iter().flatten().join("; ");
        if parts.is_empty() { parts } else { format!(" ({parts})") }
    }

    fn bundles(&self, premises: &[Premise]) -> Vec<Bundle<'t>> {
        let mut bundles: Vec<Bundle<'t>> = Vec::new();
        for &Premise { literal, from } in premises {
            let ((block, card), value) = (self.theory.variables().meaning(literal), literal.is_positive());
            let spoken = match from {
                Citation::Statement(statement) if self.has_own_words(statement) => Some(statement),
                _ => None,
            };
            let is_same = |bundle: &&mut Bundle<'t>| match (bundle.spoken, spoken) {
                (Some(one), Some(other)) => {
                    let [first, second] = [one, other].map(|statement| &self.theory.contents[statement]);
                    let showing = matches!(first.manner, Manner::Reply { .. });
                    one == other || showing && first.manner == second.manner && bundle.block == block
                }
                (None, None) => bundle.block == block && bundle.value == value,
                _ => false,
            };
            match bundles.iter_mut().find(is_same) {
                Some(bundle) => {
                    bundle.cards.extend(Some(card).filter(|card| !bundle.cards.contains(card)));
                    bundle.from.push(from);
                }
                None => bundles.push(Bundle { block, value, spoken, cards: vec![card], from: vec![from] }),
            }
        }
        bundles.iter_mut().for_each(|bundle| bundle.cards.sort_unstable());
        bundles
    }

    fn has_own_words(&self, statement: usize) -> bool {
        let content = &self.theory.contents[statement];
        let is_void = content.form() == Form::HasNone && content.about.as_ref().is_some_and(|set| !set.tags.is_empty());
        is_void
            || matches!(
                (content.form(), content.manner),
                (Form::Gave { .. }, _) | (Form::HasAll, Manner::Reply { .. } | Manner::Accusation)
            )
    }

    /// "Bob and Cat do not have the Rope"
    fn share_a_clause(&self, one: &Bundle<'_>, other: &Bundle<'_>) -> bool {
        let is_plain_lack = |bundle: &Bundle<'_>| {
            let is_player = matches!(bundle.block, Block::Held { holder, .. } if self.setup().is_player(*holder));
            is_player && !bundle.value && bundle.spoken.is_none()
        };
        let [first, second] = [one, other].map(|bundle| self.cite(bundle.from.iter().copied()).chars().nth(2));
        is_plain_lack(one)
            && is_plain_lack(other)
            && one.cards == other.cards
            && first == second
            && self.span(one.block) == self.span(other.block)
    }

    fn clause(&self, bundles: &[&Bundle<'_>]) -> String {
        let (setup, Bundle { block, value, spoken, cards, .. }) = (self.setup(), bundles[0]);
        match (spoken.map(|statement| (statement, &self.theory.contents[statement])), *block) {
            (Some((statement, content)), _) => {
                let (who, what) = (words::holder(setup, content.holder), words::cards(setup, cards, "and"));
                match (content.form(), content.manner) {
                    (Form::Gave { to }, _) => format!("{who} gave {} {what}", words::holder(setup, to)),
                    (Form::HasNone, _) => {
                        let (has, none) =
                            (words::does(setup, content.holder, "have", "has"), words::amount(setup, content));
                        format!("{has} {none}{}, and so not {}", self.span(block), words::cards(setup, cards, "or"))
                    }
                    (_, Manner::Reply { asker }) => format!("{who} showed {} {what}", words::holder(setup, asker)),
                    _ => words::tell(self.theory, statement),
                }
            }
            (None, &Block::Moved { shift, from, to }) => {
                format!(
                    "{} was {}{}",
                    self.gift(shift, from, to),
                    if *value { "" } else { "not " },
                    words::cards(setup, cards, "or")
                )
            }
            (None, &Block::Held { holder, .. }) if bundles.len() == 1 => {
                words::assert(setup, holder, cards, *value) + &self.span(block)
            }
            (None, Block::Held { .. }) => {
                let name = |bundle: &&Bundle<'_>| match *bundle.block {
                    Block::Held { holder, .. } | Block::Moved { from: holder, .. } => words::holder(setup, holder),
                };
                let (who, what) = (list(bundles.iter().map(name), "and"), words::cards(setup, cards, "or"));
                format!("{who} do not have {what}{}", self.span(block))
            }
        }
    }
}

/// "step 2", "steps 1 to 4 and 7".
pub(super) fn numbers(noun: &str, numbers: Vec<usize>) -> Option<String> {
    let numbers = numbers.into_iter().ordered().dedup().collect_vec();
    let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    });
    (!numbers.is_empty()).then(|| format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, list(runs, "and")))
}
