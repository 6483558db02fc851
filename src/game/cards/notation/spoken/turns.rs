//! A suggestion or an accusation as it is said, with or without how it ended.

use itertools::Itertools;

use super::super::validate::{self, player_in};
use super::phrases::{LONGEST_NAME, QUESTION_MARK, after, after_pauses, is_pause, players, skipping, trimmed};
use super::replies::{self, Refusal};
use crate::game::cards::event::{Event, Suggestion};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Match, Tokens, Words};

const OPENERS: &str = "then|now|next|ok|okay|so|and|,";
const ASKING: &str = "asks|ask|asked|is asking|suggests|suggest|suggested|is suggesting|guesses|guess|guessed|\
                      is guessing|says|say|said|thinks|think|thought|suspects|suspect|suspected|tries|try|tried|\
                      proposes|proposed|reckons|calls|called|wants|wanted|did|go|go with|goes|went|goes with|went with|\
                      goes to|went to|moves to|moved to|stays in|stayed in";
const ACCUSING: &str = "accuses|accuse|accused|is accusing|makes an accusation|made an accusation|\
                        makes her accusation|makes his accusation|makes a final accusation|\
                        makes her final accusation|makes his final accusation";
const LEAD_INS: &str = "about|for|that|if|whether|it was|it is|was it|is it|,|;|:";
/// What is said between the cards.
const LINKS: &str = "did it|done it|using|used|w|asks|asked|suggests|suggested|and asks|and asked|and suggests|and suggested|and guesses|and guessed";
const BEFORE_OUTCOME: &str = ",|;|:|and|but|he|she|they|it|that|is|was|am|were|are|got it|hes|shes|he's|she's";
const RIGHT: &str = "right|correct|correctly|rightly|yes|wins|win|won";
const WRONG: &str = "wrong|incorrect|incorrectly|wrongly|not right|not correct|no|nope|loses|lose|lost|out";

#[derive(Clone, PartialEq)]
pub(super) enum Turn {
    Over(Event),
    /// No reply or outcome is given, and the event's own stands for nothing.
    Waiting(Event),
}

/// The readings found so far, and the most telling reason why there is none.
#[derive(Default)]
struct Readings {
    turns: Vec<Turn>,
    objection: Option<(Blame, InputError)>,
}

/// What an objection is to. The later ones come from having understood more of the line.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Blame {
    Cards,
    Wording,
    Sense,
}

impl Readings {
    fn add(&mut self, turn: Turn) {
        if !self.turns.contains(&turn) {
            self.turns.push(turn);
        }
    }

    fn object(&mut self, blame: Blame, error: InputError) {
        if self.objection.as_ref().is_none_or(|(earlier, _)| *earlier <= blame) {
            self.objection = Some((blame, error));
        }
    }
}

/// `None` if the line is no turn. With `has_own_error`, that goes for one whose words cannot be made out, too.
pub(super) fn read(setup: &Setup, line: Words<'_>, has_own_error: bool) -> Option<Result<Turn, InputError>> {
    let mut readings = Readings::default();
    let mut opened = players(setup, line);
    opened.extend(setup.me.zip(after(line, "my turn|my go")).map(|(me, rest)| (Ok(me), line, after_pauses(rest))));
    let subjects = if opened.is_empty() { players(setup, skipping(line, OPENERS)) } else { opened };
    if subjects.is_empty() {
        let is_verb =
            |&at: &usize| after(line.split_at(at).1, ASKING).or(after(line.split_at(at).1, ACCUSING)).is_some();
        let subject = line.split_at((1..line.len().min(LONGEST_NAME)).find(is_verb)?).0;
        return player_in(setup, subject).err().map(Err);
    }
    // A game with questions of its own has no suggestions.
    let suggests = setup.deck.questions.is_empty();
    for (player, _, rest) in subjects {
        let (accusing, asking) = (after(rest, ACCUSING), after(rest, ASKING).filter(|_| suggests));
        let has_verb = accusing.or(asking).is_some();
        let rest = skipping(accusing.or(asking).unwrap_or(rest), LEAD_INS);
        // With no verb, one card would as likely be a card that was seen.
        let is_bare_question = || suggests && setup.asks > 1 && starts_with_a_card(setup, rest);
        if !has_verb && !is_bare_question() {
            continue;
        }
        match player {
            Ok(player) => read_rest(setup, player, accusing.is_some(), rest, &mut readings),
            Err(error) => readings.object(Blame::Sense, error),
        }
    }
    match (readings.turns.into_iter().at_most_one(), readings.objection) {
        (Ok(Some(turn)), _) => Some(Ok(turn)),
        (Err(_), _) => Some(Err(line.error("this can be read in two ways: put a colon after the cards"))),
        (Ok(None), Some((blame, error))) if blame == Blame::Sense || !has_own_error => Some(Err(error)),
        (Ok(None), _) => None,
    }
}

fn starts_with_a_card(setup: &Setup, words: Words<'_>) -> bool {
    let first = skipping(words, "in|with|the").split_at(1).0;
    let is_verb = after(first, "has|had|is|can|did|do|got|no|not|pass|show").is_some();
    let cards = &setup.deck.cards;
    let is_card = |words: Words<'_>| cards.look_up_loosely(&words.text()) != Match::Nothing;
    !is_verb && (is_card(first) || is_card(words.split_at(2).0) || words.len() > 2 && cards.is_near(&first.text()))
}

/// Tries each place at which the cards could end.
fn read_rest(setup: &Setup, player: Holder, accuses: bool, words: Words<'_>, readings: &mut Readings) {
    let mut has_cards = false;
    for (list, rest) in (1..=words.len()).map(|cut| words.split_at(cut)) {
        if trimmed(list).len() < list.len() {
            continue;
        }
        let Ok(cards) = cards_of(setup, accuses, list) else { continue };
        has_cards = true;
        let rest = trimmed(skipping(rest, QUESTION_MARK));
        if accuses {
            let accusation = |correct| Event::Accuse { player, cards: cards.clone(), correct };
            match outcome(setup, player, rest) {
                Some(correct) => readings.add(Turn::Over(accusation(correct))),
                None if rest.is_empty() => readings.add(Turn::Waiting(accusation(false))),
                None => readings.object(Blame::Wording, rest.error("after the cards write \"right\" or \"wrong\"")),
            }
            continue;
        }
        let asked = Suggestion { asker: player, cards, passed: None, shown: Vec::new() };
        if rest.is_empty() {
            readings.add(Turn::Waiting(Event::Suggest(Suggestion { passed: Some(Vec::new()), ..asked })));
            continue;
        }
        match replies::read(setup, &asked, rest) {
            Ok(answered) => readings.add(Turn::Over(Event::Suggest(answered))),
            Err(Refusal::Wording(error)) => readings.object(Blame::Wording, error),
            Err(Refusal::Sense(error)) => readings.object(Blame::Sense, error),
        }
    }
    if !has_cards {
        let is_end = |&at: &usize| {
            let rest = words.split_at(at).1;
            let ends = if accuses { outcome(setup, player, rest).is_some() } else { replies::starts(setup, rest) };
            after(rest, ":").is_some() || ends && !starts_with_a_card(setup, after_pauses(rest))
        };
        let list = words.split_at((1..words.len()).find(is_end).unwrap_or(words.len())).0;
        cards_of(setup, accuses, list).err().into_iter().for_each(|error| readings.object(Blame::Cards, error));
    }
}

/// The cards of a turn, with any pauses and linking words between them.
fn cards_of(setup: &Setup, accuses: bool, list: Words<'_>) -> Result<Vec<Item>, InputError> {
    let items = |cards: &[usize]| cards.iter().copied().map(Item::new).collect_vec();
    let is_sound = |cards: &[usize]| match accuses {
        true => validate::accusation(setup, &items(cards)),
        false => validate::suggested(setup, &items(cards)),
    };
    let (mut tokens, mut rest) = (Tokens::empty(list.span().start), list);
    while !rest.is_empty() {
        let (word, next) = rest.split_at(1);
        let is_card = || setup.deck.cards.look_up(&word.text()).one().is_some() && word.is("w");
        rest = match after(rest, LINKS).filter(|next| !next.is_empty() && !is_card()) {
            Some(next) => next,
            None if word.is(":") => return Err(word.error("the cards come before the colon")),
            None if is_pause(word) || word.is("&") || word.is("+") => {
                tokens.push(",".into(), false, word.span()).map(|()| next)?
            }
            None => tokens.push(word.text(), word.has_quotes(), word.span()).map(|()| next)?,
        };
    }
    tokens.words().names_in(&setup.deck.cards, is_sound).map(|cards| items(&cards))
}

/// Whether an accusation was right: "wrong", "and she wins", "Dad was right".
pub(super) fn outcome(setup: &Setup, accuser: Holder, words: Words<'_>) -> Option<bool> {
    let words = skipping(trimmed(words), BEFORE_OUTCOME);
    let named = players(setup, words).into_iter().filter(|(player, ..)| *player == Ok(accuser));
    [words].into_iter().chain(named.map(|(_, _, rest)| rest)).find_map(|words| {
        let is = |phrases| {
            let rest = after(skipping(words, BEFORE_OUTCOME), phrases);
            rest.is_some_and(|rest| skipping(skipping(rest, BEFORE_OUTCOME), phrases).is_empty())
        };
        (is(RIGHT) || is(WRONG)).then(|| is(RIGHT))
    })
}

/// The error for a line that starts with the cards of a turn.
pub(super) fn without_an_asker(setup: &Setup, line: Words<'_>) -> Option<InputError> {
    let line = skipping(line, OPENERS);
    let is_a_turn = setup.asks > 1 && (1..=line.len()).any(|cut| cards_of(setup, false, line.split_at(cut).0).is_ok());
    is_a_turn.then(|| line.error("start with who asked"))
}

/// The error for a turn that nothing follows.
pub(super) fn unfinished(asked: &Event, line: Words<'_>) -> InputError {
    line.error(match asked {
        Event::Accuse { .. } => "the outcome is missing: after the cards write \"right\" or \"wrong\"",
        _ => "the replies are missing: after the cards write who showed, \"nobody\", or \"?\" if you missed them",
    })
}
