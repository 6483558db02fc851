//! The questions that a game's rules allow, read and written.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::game::cards::deck::{About, CardSet, Deck, Question, ReplyKind, To};
use crate::record::{InputError, Quoting, Settings, Value, Words};

const MAX_KINDS: usize = 16;
/// Of the sets that the questions list, in all.
const MAX_SETS: usize = 1_024;

const TO: [&str; 2] = ["one", "all"];
const REPLIES: [&str; 3] = ["count", "any", "cards"];

/// What may be asked. It has `about` or `cards`.
#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "QuestionKind")]
pub(super) struct QuestionJson {
    to: To,
    reply: ReplyKind,
    /// Each list of tags means the cards that carry all of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    about: Option<Vec<Vec<String>>>,
    /// Any so many cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<usize>,
}

pub(super) fn read(deck: &Deck, settings: &Settings<'_>) -> Result<Vec<Question>, InputError> {
    let (mut questions, mut sets) = (Vec::new(), 0);
    for (label, value) in settings.each("questions") {
        for written in if label.is_some() { vec![value] } else { value.list()? } {
            let question = match (label, written) {
                (Some(Value::Typed(label)), Value::Typed(about)) => typed(deck, label, about)?,
                _ => object(deck, written)?,
            };
            if let About::Sets(own) = &question.about {
                sets += own.len();
            }
            if questions.len() == MAX_KINDS || sets > MAX_SETS {
                let limit = format!("the limit is {MAX_KINDS} kinds, about {MAX_SETS} sets of cards in all");
                return Err(written.error(format!("too many questions: {limit}")));
            }
            questions.push(question);
        }
    }
    Ok(questions)
}

fn object(deck: &Deck, written: Value<'_>) -> Result<Question, InputError> {
    let members = written.object_of(&["to", "reply", "about", "cards"])?;
    let about = match (members.get("about"), members.get("cards")) {
        (Some(sets), None) => tagged_sets(deck, sets)?,
        (None, Some(number)) => any_cards(deck, number)?,
        _ => return Err(written.error("a question needs either \"about\", with lists of tags, or \"cards\", a number")),
    };
    question(members.require("to")?, members.require("reply")?, about)
}

/// "question to one, count: red, blue opal" or "…: any 3 cards".
fn typed(deck: &Deck, label: Words<'_>, about: Words<'_>) -> Result<Question, InputError> {
    let Some((to, reply)) = label.strip_prefix("to").unwrap_or(label).each().collect_tuple() else {
        let mend = "write \"question to one, count: …\", with one or all, then count, any or cards";
        return Err(label.error(format!("say who is asked and what they tell: {mend}")));
    };
    let number = about
        .strip_prefix("any")
        .map(|rest| rest.split_at(1))
        .filter(|(number, rest)| number.is_number() && rest.len() < 2);
    let about = match number {
        Some((number, _)) => any_cards(deck, Value::Typed(number))?,
        None => tagged_sets(deck, Value::Typed(about))?,
    };
    question(Value::Typed(to), Value::Typed(reply), about)
}

fn question(to: Value<'_>, reply: Value<'_>, about: About) -> Result<Question, InputError> {
    let to = [To::One, To::All][to.choice("audience", &TO)?];
    let reply = [ReplyKind::Count, ReplyKind::Any, ReplyKind::Cards][reply.choice("kind of reply", &REPLIES)?];
    Ok(Question { to, reply, about })
}

fn any_cards(deck: &Deck, written: Value<'_>) -> Result<About, InputError> {
    match written.number()? {
        cards if (1..=deck.len()).contains(&cards) => Ok(About::AnyCards(cards)),
        _ => Err(written.error(format!("a question names from 1 to {} cards of this deck", deck.len()))),
    }
}

fn tagged_sets(deck: &Deck, list: Value<'_>) -> Result<About, InputError> {
    let set = |written: Value<'_>| match deck.tagged(&written.names_in(&deck.tag_names)?) {
        set if set.tags.is_empty() => Err(written.error("name at least one tag")),
        set if set.cards.is_empty() => Err(written.error("no card carries all of these tags: list them apart")),
        set => Ok(set),
    };
    let sets: Vec<CardSet> = list.list()?.into_iter().take(MAX_SETS + 1).map(set).try_collect()?;
    if sets.is_empty() { Err(list.error("name the tags that may be asked about")) } else { Ok(About::Sets(sets)) }
}

impl QuestionJson {
    pub fn of(deck: &Deck, &Question { to, reply, ref about }: &Question) -> Self {
        let tags = |set| deck.tags_of(set).map(str::to_owned).collect();
        match about {
            About::Sets(sets) => Self { to, reply, about: Some(sets.iter().map(tags).collect()), cards: None },
            About::AnyCards(cards) => Self { to, reply, about: None, cards: Some(*cards) },
        }
    }

    pub fn line(&self, quoting: Quoting) -> String {
        let mut sets = self.about.iter().flatten().map(|tags| tags.iter().map(|tag| quoting.name(tag)).join(" "));
        let about =
            self.cards.map_or_else(|| sets.join(", "), |cards| format!("any {}", crate::text::count(cards, "card")));
        format!("question to {}, {}: {about}", TO[self.to as usize], REPLIES[self.reply as usize])
    }
}
