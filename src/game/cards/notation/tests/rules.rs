//! Rules files, and the counts and questions that they bring.

use std::sync::Arc;

use super::{assert_refused, lines, read};
use crate::game::cards::deck::About;
use crate::game::cards::{BuiltIn, RulesFile};
use crate::record::{AnyLog, loose};

const GEMS: &str = "game: sleuth\nplayers: Ann, Bob, Cat, Dan, Eve\nme: Ann\n";
const LETTERS: &str = "game: black-vienna\nplayers: Ann, Bob, Cat\n";
const TRICKS: &str = "game: playing-cards\nplayers: Ann, Bob\n";
const CLUE: &str = "players: Ann, Bob, Plum\n";
const PETS: &str = "game: cards\ncategory pet: Cat, Dog, Eel, Koi, Wetherby\n";

#[test]
fn every_built_in_file_reads_and_is_its_own_copy() {
    for file in BuiltIn::all() {
        let (name, deck) = (file.edition.unwrap_or(file.game), file.deck());
        assert!(std::ptr::eq(BuiltIn::named(name).unwrap(), file), "{name} is used twice");
        assert!((10..=100).contains(&file.title().len()), "{name} needs a title of one line");
        assert!(!["cards", "cryptid", "whitehall", "custom"].contains(&loose(name).as_str()));
        let copy = RulesFile::read(file.text).unwrap();
        assert_eq!((&copy.rules.deck.tags, &copy.rules.deck.questions), (&deck.tags, &deck.questions));
        for written in [copy.lines().join("\n"), serde_json::Value::Object(copy.keys()).to_string()] {
            assert_eq!(RulesFile::read(&written).unwrap().rules, copy.rules, "{written}");
        }
    }
}

#[test]
fn the_built_in_games_have_their_published_shapes() {
    for (name, cards, hidden, tags, sets, offered) in [
        ("sleuth", 36, 1, 10, 43, Some(4)),
        ("sherlock-13", 13, 1, 8, 16, None),
        ("black-vienna", 27, 3, 0, 0, Some(3)),
        ("playing-cards", 52, 0, 17, 0, None),
    ] {
        let deck = BuiltIn::named(name).unwrap().deck();
        let asked = deck.questions.iter().map(|question| match &question.about {
            About::Sets(sets) => sets.len(),
            About::AnyCards(_) => 0,
        });
        let shape = (deck.len(), deck.hidden(), deck.tags.len() - 1, asked.sum(), deck.offered);
        assert_eq!(shape, (cards, hidden, tags, sets, offered), "{name}");
    }
}

#[test]
fn counts_and_questions_are_read_as_people_type_them() {
    let pets = &format!("{PETS}tag wet: Eel, Koi\nplayers: Ann, Mary Jo, Mary\n");
    for (table, typed, meant) in [
        (GEMS, "bob has two blue gems", "Bob has 2 blue"),
        (GEMS, "bob has at least 1 blu op", "Bob has at least 1 blue opal"),
        (GEMS, "bob has no opals", "Bob has no opal"),
        (GEMS, "bob has no blue opal pair", "Bob lacks Blue Opal Pair"),
        (GEMS, "bob has 1 to 2 pairs", "Bob has 1 to 2 pair"),
        (GEMS, "I ask bob blue opal: blue opal pair", "Ann asks Bob blue opal: Blue Opal Pair"),
        (GEMS, "bob asks me about red: 0", "Bob asks Ann red: 0"),
        (GEMS, "ann asks b blue opal: none", "Ann asks Bob blue opal: none"),
        (GEMS, "ann asks red: bob yes, cat no", "Ann asks red: Bob yes, Cat no"),
        (GEMS, "ann asks red: bob 1", "Ann asks Bob red: 1"),
        (LETTERS, "ann asks bob a f k: 1", "Ann asks Bob A, F, K: 1"),
        (LETTERS, "ann asks bob Ö, o, s: 3", "Ann asks Bob OE, O, S: 3"),
        (LETTERS, "bob has o\u{308}", "Bob has OE"),
        (LETTERS, "bob has none of a, b", "Bob has exactly 0 of A, B"),
        (LETTERS, "bob has one of a, b", "Bob has one of A, B"),
        (LETTERS, "bob accuses a b oe: wrong", "Bob accuses A, B, OE: wrong"),
        (
            TRICKS,
            "bob holds AS 10h 2♣ Q♥\u{fe0f}",
            "Bob holds Ace of Spades, Ten of Hearts, Two of Clubs, Queen of Hearts",
        ),
        (TRICKS, "bob has two of hearts", "Bob has Two of Hearts"),
        (TRICKS, "bob has two hearts", "Bob has 2 hearts"),
        (TRICKS, "bob has 2 sixes", "Bob has 2 six"),
        (TRICKS, "bob has no hearts", "Bob has no hearts"),
        (CLUE, "bob has 2 weapons", "Bob has 2 weapon"),
        (CLUE, "ann asks bob rope, hall: 1", "Ann asks Bob Rope, Hall: 1"),
        (pets, "ann has no wet", "Ann has no wet"),
        (pets, "ann has no weth", "Ann lacks Wetherby"),
        (pets, "ann asks mary jo wet: 1", "Ann asks Mary Jo wet: 1"),
    ] {
        assert_eq!(lines(&read(&format!("{table}{typed}"))), [meant], "{typed}");
    }
}

#[test]
fn a_count_that_is_unclear_or_impossible_is_refused() {
    for (table, line, refusal) in [
        (LETTERS, "Bob has 1 of A, B", "3:9 \"1 of\" is ambiguous"),
        (LETTERS, "Bob has at most 3 of A, B", "3:9 this is about only 2 cards"),
        (LETTERS, "Bob has 2 to 1 of A, B", "3:9 no number is at least 2 and at most 1"),
        (LETTERS, "Ann asks Bob A, B, C: 4", "3:23 this is about only 3 cards"),
        (LETTERS, "Ann asks Ann A, B, C: 1", "3:10 Ann asked the question"),
        (LETTERS, "Ann asks Bob A, B, C: D", "3:23 D was not asked for"),
        (LETTERS, "Ann asks Bob A, B, C", "3:10 the reply is missing"),
        (LETTERS, "Ann accuses A, B: wrong", "3:13 this names 2 cards of the category suspect"),
        (GEMS, "Ann asks blue: 2", "4:10 say who replied"),
        (GEMS, "Ann asks Bob bleu: 2", "4:14 there is no tag called \"bleu\": did you mean blue?"),
        (GEMS, "Ann asks red: Bob 1, Bob 2", "4:22 Bob replies twice"),
        (GEMS, "Bob has 1 red blue", "4:9 no card carries all of these tags"),
        (GEMS, "Bob has blue", "4:9 say how many"),
        (TRICKS, "Bob has 2 of hearts", "3:11 \"of\" comes before a list of cards"),
        (TRICKS, "Bob accuses AS: wrong", "3:13 nothing is hidden"),
        (TRICKS, "envelope has AS", "3:1 there is no player called"),
        // This slip may not be taken for a reply with cards.
        (CLUE, "Ann asks Plum Rope Hall: Rope", "2:26 \"Rope\" is not a reply"),
    ] {
        assert_refused(&format!("{table}{line}"), refusal);
    }
    // Nor may a card shown in Clue, which would say that Bob lacks the other two.
    let shown = read(&format!("{CLUE}Ann asks Plum, Rope, Hall: Bob Rope"));
    assert_eq!(lines(&shown), ["Ann asks Plum, Rope, Hall: Bob shows Rope"]);
}

#[test]
fn a_mistake_in_the_rules_has_its_place() {
    let many_tags: String = (0..257).map(|tag| format!("tag t{tag}: Cat\n")).collect();
    for (rules, refusal) in [
        ("hidden pet: 6", "3:13 the category pet has only 5 cards"),
        ("hidden pest: 1", "3:8 there is no category called \"pest\": did you mean pet?"),
        ("tag wet: Eel, Kio", "3:15 there is no card called \"Kio\""),
        ("tag pet: Eel", "3:5 the name \"pet\" is used twice"),
        ("alias Cat: dog", "3:12 dog already means Dog"),
        ("question to one: pet", "3:10 say who is asked and what they tell"),
        ("question to one, sum: pet", "3:18 there is no kind of reply called \"sum\""),
        ("question to one, count: any 6 cards", "3:29 a question names from 1 to 5"),
        ("tag a: Cat\ntag b: Dog\nquestion to all, any: a b", "5:23 no card carries all"),
        ("offered: 2", "3:10 these rules have no questions"),
        ("hands: equal", "1:1 hands are equal in this game, which leaves 1 card face up"),
        (&many_tags, "259:5 too many tags"),
        (&"question to one, count: pet\n".repeat(17), "19:25 too many questions"),
    ] {
        assert_refused(&format!("{PETS}{rules}\nplayers: Ann, Bob, Cy"), refusal);
    }
    assert_refused("game: sleuth\ncategory a: B, C\nplayers: Ann", "1:7 sleuth has its own cards");
    assert_refused("game: cards\nplayers: Ann", "1:1 the setup has no \"categories\"");
    for (stray, column) in [("players: Ann", 10), ("Ann has Cat", 1)] {
        let text = format!("{PETS}{stray}");
        assert_eq!(RulesFile::read(&text).unwrap_err()[0].place(&text), (3, column));
    }
}

#[test]
fn a_player_may_be_named_like_a_rule() {
    let turns = "Tag asks Plum, Rope, Hall: nobody\nQuestion suggests Plum, Rope, Hall: Tag shows\nHands have Rope\n\
                 Alias accuse Plum, Rope, Hall: wrong\nTab ask Plum, Rope, Hall: ?";
    assert_eq!(read(&format!("players: Tag, Question, Hands, Alias, Tab\n{turns}")).len(), 5);
    let sheet =
        "players,Tag,Noun\nasker,suspect,weapon,room,shown by\nTag,Plum,Rope,Hall,Noun\nNoun,Plum,Rope,Hall,Tag";
    for title in ["", "Things\n", "Question: who did it?\n"] {
        assert_eq!(read(&format!("{title}{sheet}")).len(), 2);
    }
}

#[test]
fn a_built_in_game_is_named_and_only_its_changes_are_carried() {
    let head = [
        "game: black-vienna",
        "hidden suspect: 2",
        "tag vowel: A, E",
        "alias Z: Zed",
        "offered: 0",
        "players: Ann, Bob",
    ];
    let log = read(&head.join("\n"));
    assert_eq!((log.game(), log.setup_lines()), ("black-vienna", head.map(str::to_owned).to_vec()));
    assert_eq!(read(&log.to_json(false)).setup, log.setup);
    assert!(Arc::ptr_eq(&read(LETTERS).setup.deck, BuiltIn::named("Black Vienna").unwrap().deck()));
}

#[test]
fn tags_and_questions_follow_a_rename() {
    let rules = "tag wet: Eel, Koi\nalias Eel: Moray\nquestion to one, cards: wet\nplayers: Ann, Bob\n";
    let mut log = read(&format!("{PETS}{rules}Ann asks Bob wet: moray"));
    for (old, new) in [("Eel", "Conger"), ("Bob", "Rob")] {
        log.rename(old, new).unwrap();
    }
    log.set_lines("tag wet: Conger, Koi, Dog").unwrap();
    let text = log.to_text();
    let wanted = ["game: cards", "tag wet: Dog, Conger, Koi", "alias Conger: Moray", "Ann asks Rob wet: Conger"];
    assert!(wanted.iter().all(|line| text.contains(line)), "{text}");
    assert!(log.set_lines("tag wet: Koi").is_err());
}

#[test]
fn the_help_shows_lines_that_the_game_accepts() {
    for game in BuiltIn::games().skip(1) {
        let table = format!("game: {game}\nplayers: Ann, Bob, Cat, Dan, Eve\n");
        for (line, _) in read(&table).examples() {
            assert_eq!(read(&format!("{table}{line}")).len(), 1);
        }
    }
}
