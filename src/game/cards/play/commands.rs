//! Reading a typed move, and completing one.

use itertools::Itertools;

use super::referee::{ClueReferee, Phase, SavedMove};
use super::task::Task;
use crate::order::Ordered;
use crate::play::{Next, Order, Referee, Seat};
use crate::record::{InputError, Item, Tokens};

pub(super) const COMMANDS: &[(&str, &str)] = &[
    (
        "suggest Plum Rope Hall",
        "go to that room and ask about these cards. The start of a name will do, or a room's number",
    ),
    ("go Hall", "go to a room, and suggest afterwards"),
    ("show Rope", "answer a suggestion"),
    ("accuse Plum Rope Hall", "right, you win; wrong, you take no more turns"),
    ("pass", "end your turn"),
    ("hand", "your cards, and who has seen them"),
    ("rules", "how the game is played"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Suggest,
    Go,
    Show,
    Accuse,
    Pass,
    Hand,
    Rules,
    Roll,
}

const VERBS: &[(&str, Verb)] = &[
    ("suggest", Verb::Suggest),
    ("go", Verb::Go),
    ("show", Verb::Show),
    ("accuse", Verb::Accuse),
    ("pass", Verb::Pass),
    ("hand", Verb::Hand),
    ("rules", Verb::Rules),
    ("ask", Verb::Suggest),
    ("move", Verb::Go),
    ("cards", Verb::Hand),
    ("roll", Verb::Roll),
    ("no", Verb::Pass),
];

const FILLERS: &[&str] = &["the", "with", "in", "to", "and"];

fn verb_of(line: &str) -> (Option<Verb>, &str) {
    let line = line.strip_prefix("i ").or(line.strip_prefix("I ")).unwrap_or(line);
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let verb = VERBS.iter().find(|(word, _)| word.eq_ignore_ascii_case(first)).map(|&(_, verb)| verb);
    (verb, if verb.is_some() { rest.trim() } else { line })
}

impl ClueReferee {
    pub(super) fn read_move(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        let (verb, rest) = verb_of(line);
        let (verb, cards) = match verb {
            Some(Verb::Hand) => return Ok(Order::Show(self.hand_text(seat))),
            Some(Verb::Rules) => return Ok(Order::Show(self.rules_text())),
            _ if matches!(self.next(), Next::Over { .. }) => return Err(InputError::new("the game is over")),
            Some(Verb::Show) => (Verb::Show, self.card_shown(rest)?),
            Some(verb) => (verb, self.cards_in(rest)?),
            None => self.without_verb(seat, line)?,
        };
        let name = |card: Item| self.dealt.card_name(card).to_owned();
        let names = |cards: Vec<Item>| cards.into_iter().ordered().map(name).collect();
        let action = match (verb, &cards[..], self.task(seat)) {
            (Verb::Suggest, ..) => SavedMove::Suggest(names(self.with_room(cards))),
            (Verb::Accuse, ..) => SavedMove::Accuse(names(cards)),
            (Verb::Go, &[room], _) => SavedMove::Go(name(room)),
            (Verb::Go, ..) => return Err(InputError::new("go to one room, by its name or its number")),
            (Verb::Show, &[card], _) => SavedMove::Show(name(card)),
            (Verb::Show, [], Task::Show { choices, .. }) if choices.len() == 1 => SavedMove::Show(name(choices[0])),
            (Verb::Show, ..) => return Err(InputError::new("name the one card that you show")),
            (Verb::Pass, [], _) => SavedMove::Pass,
            (Verb::Pass, ..) => return Err(InputError::new("`pass` names no cards")),
            (Verb::Roll | Verb::Hand | Verb::Rules, ..) => {
                return Err(InputError::new("the dice are rolled for you, if there are any"));
            }
        };
        Ok(Order::Moves(vec![action]))
    }

    /// Cards alone answer the question that was put. They are never taken for an accusation.
    fn without_verb(&self, seat: Seat, line: &str) -> Result<(Verb, Vec<Item>), InputError> {
        let cards = self.cards_in(line).map_err(|error| {
            let first = line.split([' ', ',']).next().unwrap_or(line);
            let words = line.split([' ', ',']).collect_vec();
            let starts_with_card = (1..=words.len().min(3)).any(|some| self.cards_in(&words[..some].join(" ")).is_ok());
            if starts_with_card { error } else { crate::play::unknown_command(first, COMMANDS) }
        })?;
        let is_room = |card| self.dealt.board.as_ref().is_some_and(|board| board.has(card));
        match (self.task(seat), &cards[..]) {
            (Task::Suggest { .. }, &[card]) if is_room(card) => Ok((Verb::Go, cards)),
            (Task::Suggest { .. }, _) => Ok((Verb::Suggest, cards)),
            (Task::Show { .. }, _) => Ok((Verb::Show, cards)),
            _ => Err(InputError::new("type `accuse` before the cards to accuse, or `pass` to end your turn")),
        }
    }

    /// "Rope", or with the asker named, as advice puts it: "Bob the Rope", "the Rope to Bob".
    fn card_shown(&self, typed: &str) -> Result<Vec<Item>, InputError> {
        let (asker, lower) = (self.dealt.setup.name(self.player).to_lowercase(), typed.to_lowercase());
        let card = lower.strip_prefix(&format!("{asker} ")).or_else(|| lower.strip_suffix(&format!(" to {asker}")));
        match self.cards_in(typed) {
            Ok(cards) if cards.len() == 1 => Ok(cards),
            as_typed => card.map_or(as_typed, |card| self.cards_in(card)),
        }
    }

    /// Card names. Failing that, it may be a sentence, "Plum with the Rope in the Hall", or have a room's number.
    fn cards_in(&self, typed: &str) -> Result<Vec<Item>, InputError> {
        let named = self.named_in(typed);
        if named.is_ok() {
            return named;
        }
        let words = typed.split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).collect_vec();
        let (mut rooms, mut rest) = (Vec::new(), Vec::new());
        for &word in words.iter().filter(|word| !FILLERS.contains(&word.to_lowercase().as_str())) {
            match (&self.dealt.board, word.parse::<usize>()) {
                (Some(board), Ok(number)) => {
                    let beyond = || format!("there is no room {number}: they are 1 to {}", board.rooms().count());
                    let room = board.rooms().find(|&room| board.number(room) == number);
                    rooms.push(room.ok_or_else(|| InputError::new(beyond()))?);
                }
                _ => rest.push(word),
            }
        }
        if rest.len() == words.len() {
            return named;
        }
        Ok(self.named_in(&rest.join(" "))?.into_iter().chain(rooms).unique().collect())
    }

    /// Words that split several ways are read as cards of different categories.
    fn named_in(&self, typed: &str) -> Result<Vec<Item>, InputError> {
        let (deck, tokens) = (&self.dealt.setup.deck, Tokens::new(typed, 0)?);
        if tokens.words().is_empty() {
            return Ok(Vec::new());
        }
        let mixed = |cards: &[usize]| {
            let mixed = cards.iter().map(|&card| deck.category_of(Item::new(card))).all_unique();
            if mixed { Ok(()) } else { Err(String::new()) }
        };
        let any_way = |_| tokens.words().names_in(&deck.cards, |_| Ok(()));
        Ok(tokens.words().names_in(&deck.cards, mixed).or_else(any_way)?.into_iter().map(Item::new).collect())
    }

    /// After `go`, the room goes without saying.
    fn with_room(&self, mut cards: Vec<Item>) -> Vec<Item> {
        if let (Phase::Suggest { rooms, moved: true }, Some(board)) = (&self.phase, &self.dealt.board)
            && !cards.iter().any(|&card| board.has(card))
        {
            cards.extend(rooms);
        }
        cards
    }

    pub(super) fn next_words(&self, seat: Seat, before: &str) -> Vec<String> {
        let deck = &self.dealt.setup.deck;
        let task = self.task(seat);
        let (verb, rest) = verb_of(before.trim());
        let cards = match (verb, task) {
            (None, task) if rest.is_empty() => {
                let verbs: &[&str] = match task {
                    Task::Suggest { may_accuse: true, .. } => &["suggest", "accuse"],
                    Task::Suggest { .. } => &["suggest", "go"],
                    Task::Show { .. } => &["show"],
                    Task::Conclude { .. } => &["pass", "accuse"],
                    Task::Wait => &[],
                };
                return verbs.iter().chain(&["hand", "rules"]).map(|&verb| verb.to_owned()).collect();
            }
            (Some(Verb::Show), Task::Show { choices, .. }) if rest.is_empty() => choices,
            (Some(Verb::Go), Task::Suggest { rooms, .. }) if rest.is_empty() => rooms,
            (Some(Verb::Suggest) | None, Task::Suggest { rooms, .. }) => {
                let on_board = |card| self.dealt.board.as_ref().is_some_and(|board| board.has(card));
                deck.items().filter(|&card| !on_board(card) || rooms.contains(&card)).collect()
            }
            (Some(Verb::Accuse), _) => deck.items().collect(),
            _ => Vec::new(),
        };
        let named = self.cards_in(rest).unwrap_or_default();
        let open = |&card: &Item| named.iter().all(|&other| deck.category_of(other) != deck.category_of(card));
        cards.into_iter().filter(open).map(|card| deck.name(card).to_owned()).collect()
    }
}
