//! A sentence for each kind of reasoning.

use itertools::Itertools;

use super::Voice;
use super::phrases::numbers;
use crate::game::cards::rules::Rule;
use crate::game::cards::theory::{Form, Manner};
use crate::game::cards::variables::Block;
use crate::game::cards::{amounts, words};
use crate::reason::{Citation, Narrator, Premise, Sentence, Source, Used};
use crate::record::Holder;
use crate::sat::Lit;
use crate::text::{capital, count, list};

impl Voice<'_> {
    pub(super) fn step(&self, sentences: &[Sentence<'_, Rule>]) -> String {
        if let [Sentence::Suppose(extra), Sentence::Crowded { demands, supplies, premises }, _] = sentences
            && let Some(text) = self.no_room(*extra, demands, supplies, premises)
        {
            return capital(&text) + ".";
        }
        let mut told = Vec::new();
        // What is supposed, and what the sentence before has just established, need no repeating.
        let (mut supposed, mut fresh): (Option<Lit>, &[Lit]) = (None, &[]);
        for sentence in sentences {
            let is_new = |premise: &Premise| {
                premise.from != Citation::Here
                    || !(fresh.contains(&premise.literal) || supposed == Some(premise.literal))
            };
            let new = |premises: &[Premise]| premises.iter().copied().filter(is_new).collect_vec();
            let follows_on = !told.is_empty();
            let (text, established): (String, &[Lit]) = match sentence {
                Sentence::Given(premises) => (self.given(premises), &[]),
                Sentence::OneOf(statements) => {
                    (list(statements.iter().map(|&s| self.testimony(s, Citation::Statement(s))), "and"), &[])
                }
                Sentence::Follows { by, premises, concludes } => {
                    let is_direct = follows_on && by.from == Citation::Rule && new(premises).is_empty();
                    let lead = if is_direct { "then " } else { "" };
                    (format!("{lead}{}", self.follows(by, &new(premises), concludes)), concludes)
                }
                Sentence::Suppose(literal) => (format!("suppose that {}", self.facts(&[*literal])), &[]),
                Sentence::Broken { by, premises } if follows_on => {
                    let is_whole = by.from == Citation::Rule && !new(premises).is_empty();
                    let premises = if is_whole { premises.clone() } else { new(premises) };
                    (format!("but {}", self.broken(by, &premises, true)), &[])
                }
                Sentence::Broken { by, premises } => (self.broken(by, premises, false), &[]),
                Sentence::Crowded { demands, supplies, premises } => {
                    (self.crowded(demands, supplies, &new(premises), follows_on), &[])
                }
                Sentence::Choice { by, premises, options } => (self.choice(by, &new(premises), options), &[]),
                Sentence::Case { option, path } => {
                    let label = path.iter().map(|place| place + 1).join(".");
                    (format!("case {label}: {}", self.facts(&[*option])), &[])
                }
                Sentence::Exhausted { choices, premises } => (self.exhausted(choices, premises), &[]),
                Sentence::Hence(literal) => (format!("that cannot be, so {}", self.facts(&[*literal])), &[]),
            };
            told.push(capital(&text) + ".");
            fresh = established;
            if let Sentence::Suppose(literal) | Sentence::Case { option: literal, .. } = sentence {
                supposed = Some(*literal);
            }
        }
        if let Some(Sentence::Broken { .. } | Sentence::Crowded { .. }) = sentences.last() {
            told.push("That cannot be.".to_owned());
        }
        told.join(" ")
    }

    fn given(&self, premises: &[Premise]) -> String {
        let setup = self.setup();
        let &[Premise { literal, from }] = premises else { return self.restate(premises) };
        let (holder, card) = (self.holder_of(literal), self.card_of(literal));
        match from {
            Citation::Rule if holder == setup.envelope() => {
                let category = &setup.deck.categories[setup.deck.category_of(card)].name;
                format!("{} is the only {category} there is, so it is in the envelope", words::card(setup, card))
            }
            Citation::Rule => format!("everyone saw the face-up cards at the start: {}", self.facts(&[literal])),
            Citation::Statement(statement) if matches!(self.theory.contents[statement].form(), Form::Gave { .. }) => {
                format!("{}, so {}", self.restate(premises), self.facts(&[literal]))
            }
            _ => self.restate(premises),
        }
    }

    fn follows(&self, by: &Used<'_, Rule>, premises: &[Premise], concludes: &[Lit]) -> String {
        let (setup, first) = (self.setup(), concludes[0]);
        let (known, cited) = self.brief(premises);
        let (result, card) = (self.facts(concludes), words::card(setup, self.card_of(first)));
        let next =
            |sentence: String| if known.is_empty() { sentence } else { format!("{known}. {}", capital(&sentence)) };
        let so = |result: String| {
            if known.is_empty() { format!("{result}{cited}") } else { format!("{known}{cited}, so {result}") }
        };
        let rule = match by.constraint.source {
            Source::Rule(rule) => rule,
            Source::Statement(statement) => {
                let (content, event) = (&self.theory.contents[statement], self.cite([by.from]));
                return match (content.form(), content.manner) {
                    (Form::HasSome, Manner::Reply { .. }) => {
                        let (who, asked) = (words::holder(setup, content.holder), words::bare(setup, &content.cards));
                        so(format!("the card that {who} showed for {asked}{event} can only have been {card}"))
                    }
                    (Form::Other, _) => {
                        let said = self.testimony(statement, by.from);
                        let said = if known.is_empty() { said } else { format!("{said}, and {known}") };
                        let left = by.constraint.literals.iter().copied().filter(|&card| !by.premises.contains(&!card));
                        let left = if first.is_positive() {
                            format!("only {}", self.cards(&left.collect_vec(), "and"))
                        } else {
                            "room for no other".to_owned()
                        };
                        format!("{said}. That leaves {left}{cited}, so {result}")
                    }
                    _ => next(format!("{}, so {result}{cited}", self.testimony(statement, by.from))),
                };
            }
        };
        match (rule, first.is_positive()) {
            (Rule::OnePlace { segment, .. }, true) => {
                let when = self.during(&(segment..=segment));
                next(match cited.is_empty() {
                    true => format!("that leaves only one place for {card}{when}: {result}"),
                    false => format!("every other place for {card}{when} is ruled out{cited}, so {result}"),
                })
            }
            (Rule::OnePlace { .. } | Rule::FaceUp, _) => so(result),
            (Rule::Hidden { category }, has) => {
                let (name, hidden) = (&setup.deck.categories[category].name, amounts::hidden(&setup.deck, category));
                next(match (has, by.constraint.most) {
                    (true, 1) => format!("every other {name} is ruled out of the envelope{cited}, so {result}"),
                    (true, _) => {
                        format!("the envelope holds {hidden}, and all the others are ruled out{cited}, so {result}")
                    }
                    (false, 0) => format!("the envelope holds no {name}, so {result}"),
                    (false, _) => format!("the envelope holds just {hidden}{cited}, so {result}"),
                })
            }
            (Rule::HandSize { holder, .. }, true) => {
                let (has, size) = (words::does(setup, holder, "have", "has"), count(by.constraint.least, "card"));
                let least = if by.constraint.least < by.constraint.most { "at least " } else { "" };
                next(format!(
                    "{has} {least}{size}{}, and all the other cards are ruled out{cited}, so {result}",
                    self.when(first)
                ))
            }
            (Rule::HandSize { holder, .. }, false) if by.constraint.most == 0 => {
                format!("{} no cards{}, so {result}", words::does(setup, holder, "have", "has"), self.when(first))
            }
            (Rule::HandSize { holder, .. }, false) => {
                let (whose, size) = (words::possessive(setup, holder), count(by.constraint.most, "card"));
                next(format!("that fills {whose} hand of {size}{cited}, so {result}"))
            }
            (Rule::OneMoved { .. }, _) => next(format!("no other card can have moved{cited}, so {result}")),
            (Rule::Passage { .. }, _) => {
                match self.staying(by, first).filter(|_| self.is_link(&rule, &by.premises, first)) {
                    Some(reason) => next(format!("{reason}{cited}, so {result}")),
                    None => so(result),
                }
            }
        }
    }

    /// Why a card did not move into or out of a hand, between the moment of a premise and that of the conclusion.
    fn staying(&self, by: &Used<'_, Rule>, conclusion: Lit) -> Option<String> {
        let (setup, holder) = (self.setup(), self.holder_of(conclusion));
        let start = |literal: Lit| match self.theory.variables().meaning(literal).0 {
            Block::Held { segments, .. } => Some(*segments.start()),
            Block::Moved { .. } => None,
        };
        let (known, concluded) = (by.premises.iter().find_map(|&premise| start(premise))?, start(conclusion)?);
        let shifts = &self.theory.shifts[known.min(concluded)..known.max(concluded)];
        let could_leave = conclusion.is_positive() == (known < concluded);
        let events = |is_part: &dyn Fn(&(Holder, Holder)) -> bool| {
            numbers(
                "event",
                shifts.iter().filter(|shift| shift.moves.iter().any(is_part)).map(|shift| shift.event).collect(),
            )
        };
        let (who, card) = (words::holder(setup, holder), words::card(setup, self.card_of(conclusion)));
        Some(match (events(&|&(from, to)| holder == if could_leave { from } else { to }), could_leave) {
            (Some(events), true) => format!("{card} is not what {who} gave away at {events}"),
            (Some(events), false) => format!("{card} is not what {who} got at {events}"),
            (None, true) => format!("{who} only got cards at {}", events(&|&(_, to)| to == holder)?),
            (None, false) => format!("{who} only gave cards away at {}", events(&|&(from, _)| from == holder)?),
        })
    }

    fn broken(&self, by: &Used<'_, Rule>, premises: &[Premise], follows_on: bool) -> String {
        let setup = self.setup();
        let (known, cited) = self.brief(premises);
        let too_many = by.premises.first().is_some_and(|premise| by.constraint.literals.contains(premise));
        let error = match by.constraint.source {
            Source::Statement(statement) => {
                let said = match by.constraint.literals[..] {
                    [literal] => self.restate(&[Premise { literal, from: by.from }]),
                    _ => self.testimony(statement, by.from),
                };
                return match (known.is_empty(), by.constraint.literals.len()) {
                    (true, 1) => format!("{said}{cited}"),
                    (true, _) if too_many => format!("{said}, and that would be one more{cited}"),
                    (true, _) => format!("{said}, and no way for that is left{cited}"),
                    (false, _) => format!("{known}{cited}, and yet {said}"),
                };
            }
            Source::Rule(Rule::OnePlace { card, .. }) if too_many => {
                format!("{} is in two places at once", words::card(setup, card))
            }
            Source::Rule(Rule::OnePlace { card, .. }) => {
                format!("there is no place left for {}", words::card(setup, card))
            }
            Source::Rule(Rule::Hidden { category }) => {
                let (name, hidden) = (&setup.deck.categories[category].name, amounts::hidden(&setup.deck, category));
                match (too_many, by.constraint.most) {
                    (true, _) => format!("the envelope has more than {hidden}"),
                    (false, 1) => format!("the envelope has no {name}"),
                    (false, _) => format!("the envelope has fewer than {hidden}"),
                }
            }
            Source::Rule(Rule::HandSize { holder, .. }) => self.misfilled(holder, by, too_many),
            Source::Rule(Rule::FaceUp) => "the face-up cards are not the ones that everyone saw".to_owned(),
            Source::Rule(Rule::OneMoved { shift, which }) => {
                let (from, to) = self.theory.shifts[shift].moves[which];
                format!(
                    "{} is {}",
                    self.gift(shift, from, to),
                    if too_many { "two cards at once" } else { "no card at all" }
                )
            }
            Source::Rule(Rule::Passage { shift, card }) => {
                let (event, card) = (self.theory.shifts[shift].event, words::card(setup, card));
                match by.premises.iter().any(|&premise| premise.is_positive() && self.claim(premise).is_none()) {
                    true => format!("{card} both did and did not change hands at event {event}"),
                    false => format!("{card} changes hands at event {event} without being given"),
                }
            }
        };
        match (known.is_empty(), follows_on) {
            (true, true) => format!("then {error}{cited}"),
            (true, false) => format!("{error}{cited}"),
            (false, _) => format!("{known}{cited}, so {error}"),
        }
    }

    fn choice(&self, by: &Used<'_, Rule>, premises: &[Premise], options: &[Lit]) -> String {
        let (known, cited) = self.brief(premises);
        let said = match by.constraint.source {
            Source::Statement(statement) => self.testimony(statement, by.from),
            Source::Rule(_) => String::new(),
        };
        let before = [said, known].into_iter().filter(|part| !part.is_empty()).join(", and ");
        let either = list(options.iter().map(|&option| self.facts(&[option])), "or");
        format!("{before}{}either {either}{cited}", if before.is_empty() { "" } else { ", so " })
    }

    fn exhausted(&self, choices: &[Used<'_, Rule>], premises: &[Premise]) -> String {
        let (told, untold): (Vec<_>, Vec<_>) = choices.iter().partition(|used| matches!(used.from, Citation::Step(_)));
        let (old, new): (Vec<Premise>, Vec<Premise>) =
            premises.iter().partition(|g| matches!(g.from, Citation::Step(_)));
        let said = untold.iter().filter_map(|used| match used.constraint.source {
            Source::Statement(statement) => Some(self.testimony(statement, used.from)),
            Source::Rule(_) => None,
        });
        let known = said.chain([self.restate(&new)]).filter(|part| !part.is_empty()).map(|part| capital(&part) + ". ");
        let cited = self.cite(told.iter().map(|used| used.from).chain(old.iter().map(|premise| premise.from)));
        format!(
            "{}The cases are too many to list here, but in each way of meeting all that{cited}, some hand gets the \
             wrong number of cards or some card is needed twice",
            known.collect::<String>(),
        )
    }

    /// A statement that leaves a choice, in its own words.
    pub(super) fn testimony(&self, statement: usize, from: Citation) -> String {
        let (setup, content, cited) = (self.setup(), &self.theory.contents[statement], self.cite([from]));
        match (content.form(), content.manner) {
            (Form::HasSome, Manner::Reply { .. }) => {
                format!(
                    "{} showed {}{cited}",
                    words::holder(setup, content.holder),
                    words::cards(setup, &content.cards, "or")
                )
            }
            (Form::HasSome | Form::Other, _) if content.about.is_some() => {
                let when = self.when(self.theory.variables().has(content.holder, content.cards[0], content.segment));
                format!(
                    "{} {}{when}{cited}",
                    words::does(setup, content.holder, "have", "has"),
                    words::amount(setup, content)
                )
            }
            (Form::HasSome, _) => {
                format!(
                    "{} {}{cited}",
                    words::does(setup, content.holder, "have", "has"),
                    words::cards(setup, &content.cards, "or")
                )
            }
            _ => format!("{}{cited}", words::tell(self.theory, statement)),
        }
    }
}
