//! Reading and writing events as typed lines.

use itertools::Itertools;

use super::replies::{PASSES, SHOWS, read_replies};
use super::validate::{self, Asking, player_in};
use super::{count_lines, counts};
use crate::game::cards::Clue;
use crate::game::cards::event::{Event, Move};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Match, Notation, Quoting, Words, brief, not_an_event_like};

pub(super) const KEYWORDS: &[&str] = &[
    "asks", "shows", "passes", "nobody", "holds", "has", "lacks", "one of", "accuses", "right", "wrong", "gives",
    "a card", "swap", "nothing", "?", "exactly", "at least", "at most", "reveals",
];

pub(super) const EXAMPLES: &[(&str, &str)] = &[
    ("Bob asks Plum, Rope, Hall: Dan shows", "those between them passed"),
    ("Bob has Rope", "also: lacks, doesn't have"),
    ("bob plum rope hall dan", "a turn in short; the replies may be on the next lines"),
    ("bob asks plu rop hal: dan shows rop", "I saw the card; a few letters do"),
    ("Bob asks Plum, Rope, Hall: nobody", "everyone passed"),
    ("Bob asks …: Cat passes, Dan shows", "only those named passed"),
    ("Bob asks …: ?, Dan shows", "I missed who passed; ? alone, all"),
    ("Bob accuses Plum, Rope, Hall: wrong", "or right"),
    ("Ann holds Plum, Rope, Hall", "these and no others"),
    ("Bob has one of Rope, Hall", "at least one"),
    ("Bob reveals Rope", "to all; or add: to Ann, Cat"),
    ("table reveals a card to Cat", "Cat saw one, and I did not"),
    ("Bob gives Cat a card", "or name the card"),
    ("swap Ann gives Bob Plum; Bob gives Ann a card", "moves made at once"),
];

const GIVES: [&str; 2] = ["gives", "give"];
const REVEALS: [&str; 3] = ["reveals", "reveal", "revealed"];
pub(super) const VERBS: [&str; 14] = [
    "asks", "ask", "suggests", "suggest", "holds", "hold", "has", "have", "lacks", "lack", "accuses", "accuse",
    "gives", "give",
];

pub(super) fn read(setup: &Setup, line: Words<'_>) -> Result<Event, InputError> {
    // A reveal is tried last, so that a name with that word in it needs no quotes.
    other_than_reveal(setup, line).or_else(|error| {
        let mut cuts = (1..line.len()).filter(|&at| REVEALS.iter().any(|verb| line.slice(at..at + 1).is(verb)));
        let after_a_name = cuts.clone().rfind(|&at| holder(setup, line.slice(0..at)).is_ok());
        let Some(at) = after_a_name.or(cuts.next()) else { return Err(error) };
        let (subject, rest) = (line.slice(0..at), line.slice(at + 1..line.len()));
        let is_meant = subject.verb(&VERBS).is_none() && (after_a_name.is_some() || line.verb(&VERBS).is_none());
        holder(setup, subject)
            .and_then(|holder| reveal(setup, holder, rest))
            .map_err(|own| if is_meant { own } else { error })
    })
}

fn other_than_reveal(setup: &Setup, line: Words<'_>) -> Result<Event, InputError> {
    if let Some(moves) = line.strip_prefix("swap") {
        return swap(setup, moves.strip_prefix(":").unwrap_or(moves));
    }
    let (subject, verb, rest) =
        line.verb(&VERBS).ok_or_else(|| not_an_event_like::<Clue>(line, &Clue::examples(setup)))?;
    Ok(match verb {
        "asks" | "ask" | "suggests" | "suggest" => question(setup, player_in(setup, subject)?, rest)?,
        "holds" | "hold" if rest.is("nothing") => Event::Hand { holder: holder(setup, subject)?, cards: Vec::new() },
        "holds" | "hold" => Event::Hand { holder: holder(setup, subject)?, cards: some_cards(setup, rest)? },
        "has" | "have" => having(setup, holder(setup, subject)?, rest)?,
        "lacks" | "lack" => Event::Lacks { holder: holder(setup, subject)?, card: only_card(setup, rest)? },
        "accuses" | "accuse" => accusation(setup, player_in(setup, subject)?, rest)?,
        _ => Event::Move(one_move(setup, line, &[])?),
    })
}

fn holder(setup: &Setup, name: Words<'_>) -> Result<Holder, InputError> {
    validate::holder(setup, &name.text()).map_err(|error| error.at(name.span()))
}

fn only_card(setup: &Setup, name: Words<'_>) -> Result<Item, InputError> {
    name.name_in(&setup.deck.cards).map(Item::new).or_else(|error| match some_cards(setup, name).as_deref() {
        Ok(&[card]) => Ok(card),
        Ok(_) => Err(name.error("this takes one card")),
        Err(_) => Err(error),
    })
}

fn items(indices: &[usize]) -> Vec<Item> {
    indices.iter().copied().map(Item::new).collect()
}

pub(super) fn some_cards(setup: &Setup, list: Words<'_>) -> Result<Vec<Item>, InputError> {
    let any = |cards: &[usize]| if cards.is_empty() { Err("the cards are missing here".to_owned()) } else { Ok(()) };
    list.names_in(&setup.deck.cards, any).map(|cards| items(&cards))
}

fn suggested(setup: &Setup, list: Words<'_>) -> Result<Vec<Item>, InputError> {
    list.names_in(&setup.deck.cards, |cards| validate::suggested(setup, &items(cards))).map(|cards| items(&cards))
}

/// A suggestion if it can be one, and otherwise a question about a set.
fn question(setup: &Setup, asker: Holder, rest: Words<'_>) -> Result<Event, InputError> {
    let has_questions = !setup.deck.questions.is_empty();
    suggestion(setup, asker, rest).or_else(|as_suggestion| {
        let Some((about, replies)) = rest.split_once(':').filter(|(_, replies)| replies.each().next().is_some()) else {
            let missing =
                "the reply is missing: end with \": 2\" from one player, or \": Bob yes, Cat no\" from several";
            return Err(if has_questions { rest.error(missing) } else { as_suggestion });
        };
        // A player may be named after a suspect: a mistyped suggestion must not become a question to that player.
        let to_one = setup.asks == 1 || suggested(setup, about).is_err();
        let is_meant = has_questions && replies.verb(&SHOWS).or(replies.verb(&PASSES)).is_none()
            || count_lines::are_counts(replies);
        count_lines::ask(setup, asker, about, replies, to_one)
            .map_err(|error| if is_meant { error } else { as_suggestion })
    })
}

/// What follows "has": one card if it can be, and otherwise a count.
fn having(setup: &Setup, holder: Holder, rest: Words<'_>) -> Result<Event, InputError> {
    let deck = &setup.deck;
    if let Some(list) = rest.strip_prefix("one of") {
        return Ok(Event::HasOneOf { holder, cards: some_cards(setup, list)? });
    }
    let denied = rest.strip_prefix("no").or(rest.strip_prefix("not")).filter(|_| rest.name_in(&deck.cards).is_err());
    let one_card = match denied {
        Some(name) => only_card(setup, name).map(|card| Event::Lacks { holder, card }),
        None => only_card(setup, rest).map(|card| Event::Has { holder, card }),
    };
    // A tag in full beats the first letters of a card.
    let is_whole_card = || matches!(deck.cards.look_up(&denied.unwrap_or(rest).text()), Match::Whole(_));
    let is_tagged = || count_lines::are_own_tags(deck, rest.split_at(1).1) && !is_whole_card();
    if one_card.is_ok() && (deck.tags.len() == deck.categories.len() || !is_tagged()) {
        return one_card;
    }
    match count_lines::count(setup, holder, rest) {
        Some(Err(_)) if denied.is_some() && deck.tags.len() == deck.categories.len() => one_card,
        None if one_card.is_err() && count_lines::are_own_tags(deck, rest) => {
            Err(rest.error(format!("say how many, as in \"at least 1 {0}\" or \"2 {0}\"", brief(&rest.text()))))
        }
        counted => counted.unwrap_or(one_card),
    }
}

fn suggestion(setup: &Setup, asker: Holder, rest: Words<'_>) -> Result<Event, InputError> {
    const MEND: &str = "after the cards write \": Dan shows\", \": nobody\", or \": ?\" if you missed them";
    let Some((cards, replies)) = rest.split_once(':') else {
        let has_replies =
            rest.each().any(|word| PASSES.iter().chain(&SHOWS).chain(&["nobody", "?"]).any(|reply| word.is(reply)));
        let what = if has_replies { "the colon before the replies is" } else { "the replies are" };
        return Err(rest.error(format!("{what} missing: {MEND}")));
    };
    let mut asking = Asking::new(setup, asker, suggested(setup, cards)?);
    if replies.each().next().is_none() {
        return Err(replies.error(format!("the replies are missing: {MEND}")));
    }
    read_replies(setup, &mut asking, replies)?;
    Ok(Event::Suggest(asking.suggestion))
}

fn accusation(setup: &Setup, player: Holder, rest: Words<'_>) -> Result<Event, InputError> {
    let (cards, outcome) =
        rest.split_once(':').ok_or_else(|| rest.error("after the cards write \": right\" or \": wrong\""))?;
    let cards = items(&cards.names_in(&setup.deck.cards, |cards| validate::accusation(setup, &items(cards)))?);
    Ok(Event::Accuse { player, cards, correct: outcome.choice("outcome", &["right", "wrong"])? == 0 })
}

/// "Rope", "Rope to Ann, Cat" or "a card to Cat". A name may have "to" in it.
fn reveal(setup: &Setup, holder: Holder, rest: Words<'_>) -> Result<Event, InputError> {
    if rest.is_empty() {
        return Err(rest.error("the card is missing: name it, or write \"a card\" if you did not see it"));
    }
    let card = |name: Words<'_>| if name.is("a card") { Ok(None) } else { only_card(setup, name).map(Some) };
    let mut reading = card(rest).map(|card| (card, None));
    for at in (1..rest.len()).rev().filter(|&at| rest.slice(at..at + 1).is("to")) {
        let (name, audience) = (rest.slice(0..at), rest.slice(at + 1..rest.len()));
        // Quotes end a name.
        if reading.is_err() || name.has_quotes() {
            reading = card(name).and_then(|card| Ok((card, onlookers(setup, audience)?)));
        }
    }
    let (card, to) = reading?;
    counts::reveal(setup, holder, card, to).map_err(|error| error.at(rest.span()))
}

/// `None` is everyone.
fn onlookers(setup: &Setup, list: Words<'_>) -> Result<Option<Vec<Holder>>, InputError> {
    let is_a_name = matches!(setup.holders.look_up(&list.text()), Match::Whole(_));
    if !is_a_name && ["all", "everyone", "everybody"].iter().any(|all| list.is(all)) {
        return Ok(None);
    }
    let mut players = Vec::new();
    for piece in list.split(',').into_iter().filter(|piece| !piece.is_empty()) {
        match player_in(setup, piece) {
            Ok(player) => players.push(player),
            Err(error) if piece.len() == 1 => return Err(error),
            Err(_) => {
                for name in piece.each().filter(|word| !word.is("and")) {
                    players.push(player_in(setup, name)?);
                }
            }
        }
    }
    Ok(Some(players))
}

fn one_move(setup: &Setup, line: Words<'_>, earlier: &[Move]) -> Result<Move, InputError> {
    let (giver, _, rest) =
        line.verb(&GIVES).ok_or_else(|| line.error("write a move as \"Bob gives Cat a card\", or name the card"))?;
    let from = holder(setup, giver)?;
    let card = |name: Words<'_>| if name.is("a card") { Ok(None) } else { only_card(setup, name).map(Some) };
    let (to, card) = if let Some((taker, name)) = rest.split_once(',') {
        (holder(setup, taker)?, card(name)?)
    } else if let Some(taker) = rest.strip_suffix("a card") {
        (holder(setup, taker)?, None)
    } else {
        match (rest.two_names(&setup.holders, &setup.deck.cards, false), rest.verb(&["to"])) {
            (Ok((Some(taker), name)), _) => (Holder::new(taker), Some(Item::new(name))),
            (_, Some((name, _, taker))) => (holder(setup, taker)?, card(name)?),
            // The taker may be "me".
            (found, None) => match (holder(setup, rest.split_at(1).0), card(rest.split_at(1).1), found) {
                (Ok(taker), Ok(card), _) if Some(taker) == setup.me && rest.split_at(1).0.is("me") => (taker, card),
                (_, _, found) => return Err(found.err().unwrap_or_else(|| rest.error("name who gets the card"))),
            },
        }
    };
    validate::check_move(setup, Move { from, to, card }, earlier).map_err(|error| error.at(line.span()))
}

fn swap(setup: &Setup, list: Words<'_>) -> Result<Event, InputError> {
    let mut moves = Vec::new();
    for piece in list.split(';') {
        let gives_again = piece.verb(&GIVES).is_some_and(|(_, _, rest)| rest.verb(&GIVES).is_some());
        for written in if gives_again { piece.split(',') } else { vec![piece] } {
            if written.verb(&GIVES).is_some_and(|(_, _, rest)| rest.verb(&GIVES).is_some()) {
                return Err(written.error("put a semicolon between the moves of a swap"));
            }
            moves.push(one_move(setup, written, &moves)?);
        }
    }
    if moves.is_empty() {
        return Err(list.error("the moves are missing: write \"swap Ann gives Bob Plum; Bob gives Ann a card\""));
    }
    Ok(Event::Swap(moves))
}

pub(super) fn write(setup: &Setup, event: &Event, quoting: Quoting) -> String {
    let who = |holder: &Holder| quoting.name(setup.name(*holder));
    let what = |card: &Item| quoting.name(setup.deck.name(*card));
    let all = |cards: &[Item]| cards.iter().map(what).join(", ");
    let gift = |one: &Move| {
        format!("{} gives {} {}", who(&one.from), who(&one.to), one.card.as_ref().map_or("a card".into(), what))
    };
    match event {
        Event::Hand { holder, cards } if cards.is_empty() => format!("{} holds nothing", who(holder)),
        Event::Hand { holder, cards } => format!("{} holds {}", who(holder), all(cards)),
        Event::Has { holder, card } => format!("{} has {}", who(holder), what(card)),
        Event::Lacks { holder, card } => format!("{} lacks {}", who(holder), what(card)),
        Event::HasOneOf { holder, cards } => format!("{} has one of {}", who(holder), all(cards)),
        Event::Suggest(asked) => {
            let mut replies = match &asked.passed {
                None if asked.shown.is_empty() => vec!["nobody".to_owned()],
                Some(passed) if passed.is_empty() => vec!["?".to_owned()],
                passed => passed.iter().flatten().map(|player| format!("{} passes", who(player))).collect(),
            };
            replies.extend(asked.shown.iter().map(|shown| match &shown.card {
                Some(card) => format!("{} shows {}", who(&shown.player), what(card)),
                None => format!("{} shows", who(&shown.player)),
            }));
            format!("{} asks {}: {}", who(&asked.asker), all(&asked.cards), replies.join(", "))
        }
        Event::Accuse { player, cards, correct } => {
            format!("{} accuses {}: {}", who(player), all(cards), if *correct { "right" } else { "wrong" })
        }
        Event::Count { holder, set, least, most } => {
            format!("{} has {}", who(holder), count_lines::write_count(&setup.deck, set, *least, *most, quoting))
        }
        Event::Ask(ask) => format!("{} asks {}", who(&ask.asker), count_lines::write_ask(setup, ask, quoting)),
        Event::Reveal { holder, card, to } => {
            let to = to.as_ref().map(|to| format!(" to {}", to.iter().map(who).join(", "))).unwrap_or_default();
            format!("{} reveals {}{to}", who(holder), card.as_ref().map_or("a card".into(), what))
        }
        Event::Move(one) => gift(one),
        Event::Swap(moves) => format!("swap {}", moves.iter().map(gift).join("; ")),
    }
}
