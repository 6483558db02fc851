//! The notepad's help on typed events, in a game's own cards and tags.

use itertools::Itertools;

use super::{count_lines, typed};
use crate::game::cards::deck::{About, CardSet, Deck, Question, ReplyKind, To};
use crate::game::cards::setup::Setup;
use crate::record::Quoting;

type Example = (String, &'static str);

pub(super) fn examples(setup: &Setup) -> Vec<Example> {
    let (deck, quoting) = (&*setup.deck, Quoting::each(typed::KEYWORDS)[0]);
    let first_cards = |count: usize| CardSet::listed(deck.items().take(count).collect());
    let written = |set: &CardSet| count_lines::write_set(deck, set, quoting, false);
    let tag = written(&deck.tagged(&[if deck.tags.len() > deck.categories.len() { deck.categories.len() } else { 0 }]));
    let counted = (format!("Bob has at least 1 {tag}"), "or at most 1, exactly 1, no");
    if deck.questions.is_empty() && deck.is_one_of_each() {
        let in_these_rules = |&(line, meaning): &(&str, &'static str)| match line.split_once(" asks ") {
            Some((_, asked)) if setup.any_cards && !asked.starts_with('…') => {
                let replies = asked.strip_prefix("Plum, Rope, Hall")?;
                let cards = quoting.names(deck.items().take(setup.asks).map(|card| deck.name(card)));
                Some((format!("Bob asks {cards}{replies}"), meaning))
            }
            _ => Some((line.to_owned(), meaning)),
        };
        return typed::EXAMPLES.iter().filter_map(in_these_rules).chain([counted]).collect();
    }

    let (card, two) = (written(&first_cards(1)), written(&first_cards(2)));
    let card = card.strip_prefix("of ").unwrap_or(&card);
    let asked = |question: &Question| {
        let set = match &question.about {
            About::Sets(sets) => sets[0].clone(),
            About::AnyCards(count) => first_cards(*count),
        };
        asking(question, &written(&set), &quoting.name(deck.name(set.cards[0])))
    };
    let mut examples = deck.questions.iter().flat_map(asked).unique_by(|(_, meaning)| *meaning).collect_vec();
    examples.extend([
        (format!("Ann holds {two}"), "these and no others"),
        (format!("Bob has {card}"), "also: lacks"),
        counted,
        (format!("Bob has exactly 1 of {two}"), "or at least 1 of, 1 to 2 of"),
        (format!("Bob reveals {card}"), "for all to see"),
    ]);
    let accused = || quoting.names(hidden_names(deck));
    examples.extend(setup.has_envelope().then(|| (format!("Bob accuses {}: wrong", accused()), "or right")));
    let pile = setup.hidden_piles().next().map(|pile| quoting.name(setup.name(pile)));
    examples.extend(pile.map(|pile| (format!("Bob gives {pile} {card}"), "a card played")));
    examples.push(("Bob gives Cat a card".to_owned(), "or name the card"));
    examples
}

fn asking(question: &Question, about: &str, card: &str) -> Vec<Example> {
    let one = |reply: &str, meaning| (format!("Ann asks Bob {about}: {reply}"), meaning);
    let all = |replies: &str, meaning| (format!("Ann asks {about}: {replies}"), meaning);
    match (question.to, question.reply) {
        (To::One, ReplyKind::Count) => vec![one("1", "how many Bob has")],
        (To::One, ReplyKind::Any) => vec![one("yes", "or no")],
        (To::One, ReplyKind::Cards) => vec![one("1", "how many Bob has"), one(card, "the cards I saw; or none")],
        (To::All, ReplyKind::Count) => vec![all("Bob 1, Cat 0", "how many each has")],
        (To::All, ReplyKind::Any) => vec![all("Bob yes, Cat no", "who has any")],
        (To::All, ReplyKind::Cards) => {
            vec![
                all("Bob 1, Cat 0", "how many each has"),
                all(&format!("Bob just {card}; Cat none"), "the cards I saw"),
            ]
        }
    }
}

/// Some cards that could be the envelope's.
fn hidden_names(deck: &Deck) -> impl Iterator<Item = &str> {
    deck.categories.iter().flat_map(|category| category.items().take(category.hidden)).map(|card| deck.name(card))
}
