//! Whole games, typed and computed, through the same interface as the terminal and the page.

use itertools::Itertools;
use serde_json::{Value, json};

use super::ClueReferee;
use super::options::GameOptions;
use super::referee::Deed;
use crate::deadline::Deadline;
use crate::flags::Flags;
use crate::game::cards::Clue;
use crate::game::cards::event::Event;
use crate::play::{BuiltIn, Computers, Contest, Next, Referee, Run, Session, Table, stream};
use crate::record::{AnyLog, Body, Holder, RequestError};

type Match = Table<ClueReferee>;

fn flags(given: &[(&str, &str)]) -> Flags {
    let mut flags = Flags::default();
    given.iter().for_each(|&(name, value)| flags.add(name, [value.to_owned()]));
    flags
}

/// Three people. Ann is in the Billiard Room (5) and has rolled 7.
fn saved() -> Value {
    let place =
        |name, suspect, room, cards: [&str; 6]| json!({"name": name, "suspect": suspect, "room": room, "cards": cards});
    json!({
        "format": "cardsleuth saved game", "version": 1, "game": "clue", "seed": "1",
        "computers": [null, null, null], "notepad": true,
        "deal": {
            "deck": {"edition": "manor"}, "dice": true, "shared_screen": true,
            "players": [
                place("Ann", "Orchid", "Billiard Room", ["Orchid", "Green", "Wrench", "Piano Room", "Greenhouse", "Study"]),
                place("Bob", "Green", "Hall", ["Mustard", "Steel Bar", "Knife", "Billiard Room", "Bedroom", "Library"]),
                place("Cat", "Plum", "Hall", ["Peacock", "Scarlet", "Shovel", "Razor", "Dining Room", "Kitchen"]),
            ],
            "envelope": ["Plum", "Rope", "Hall"],
        },
        "moves": [{"roll": [3, 4]}],
    })
}

fn resume(saved: &Value) -> Match {
    Match::resume(&saved.to_string()).unwrap()
}

fn type_in(game: &mut Match, line: &str) -> String {
    game.command(line, &Deadline::never()).unwrap_or_else(|error| panic!("{line}: {error:?}")).to_string()
}

#[track_caller]
fn assert_refused(game: &mut Match, line: &str, reason: &str) {
    let before = game.save();
    let reply = game.command(line, &Deadline::never());
    assert!(matches!(&reply, Err(RequestError::Invalid(message)) if message.contains(reason)), "{line}: {reply:?}");
    assert_eq!(game.save(), before, "{line} changed the game");
}

/// The first move that the scene offers, accusing only if told to.
fn offered(game: &Match, accuse: bool) -> String {
    let scene = game.scene_json(game.viewer());
    let legal = &scene["view"]["legal"];
    let firsts = |verb: &str| legal[verb].as_array().unwrap().iter().map(|cards| cards[0].as_str().unwrap()).join(", ");
    match (legal["show"][0].as_str(), legal["pass"] == true) {
        (Some(card), _) => format!("show {card}"),
        (_, true) if accuse => format!("accuse {}", firsts("accuse")),
        (_, true) => "pass".to_owned(),
        _ => format!("suggest {}", firsts("suggest")),
    }
}

fn take_offer(game: &mut Match, accuse: bool) {
    let line = offered(game, accuse);
    type_in(game, &line);
}

#[test]
fn an_illegal_move_gets_its_reason_and_changes_nothing() {
    let game = &mut resume(&saved());
    assert_refused(game, "suggest Plum Rope Billiard Room", "must leave it");
    assert_refused(game, "suggest Plum Rope Study", "next door");
    assert_refused(game, "go 8", "your roll of 7 is odd, and Library (8) is even");
    assert_refused(game, "go 10", "no room 10");
    assert_refused(game, "go Rope", "not a room");
    assert_refused(game, "suggest Plum Rope", "names no room");
    assert_refused(game, "suggest Plum Orchid Rope Hall", "more than one suspect");
    assert_refused(game, "suggest Plum Rpoe Hall", "Rope");
    assert_refused(game, "sugest Plum Rope Hall", "`suggest`");
    assert_refused(game, "accuse Plum Rope Hall", "first make a suggestion");
    assert_refused(game, "pass", "first make a suggestion");
    assert_refused(game, "show Wrench", "nobody is asking");
    assert_refused(game, "undo", "no move to take back");

    type_in(game, "suggest Mustard Knife 9");
    assert_eq!(game.viewer(), 1);
    assert_refused(game, "pass", "cannot pass");
    assert_refused(game, "show Kitchen", "not in your hand");
    assert_refused(game, "show Library", "was not suggested");
    assert_refused(game, "undo", "heard the suggestion");
    type_in(game, "Knife");
    assert_refused(game, "suggest Plum Rope Hall", "now accuse or pass");
    assert_refused(game, "Plum Rope Hall", "type `accuse`");
}

#[test]
fn going_to_a_room_can_be_taken_back() {
    let game = &mut resume(&saved());
    let before = game.save();
    type_in(game, "go 3");
    assert_refused(game, "suggest Plum Rope Hall", "you have gone to Greenhouse (3)");
    type_in(game, "undo");
    assert_eq!(game.save(), before);
    type_in(game, "hall");
    assert_eq!(type_in(game, "plum rope"), "  You suggest Plum, Rope, Hall.\n  Nobody can answer.\n");
}

#[test]
fn moves_can_be_typed_as_they_are_spoken() {
    let played = |suggestion, answer| {
        let game = &mut resume(&saved());
        type_in(game, suggestion);
        type_in(game, answer);
        game.save()
    };
    let plainly = played("suggest Mustard, Steel Bar, Dining Room", "show Steel Bar");
    assert_eq!(played("Suggest Col. Mustard with the steel bar in the dining room", "Show Ann the Steel Bar"), plainly);
    assert_eq!(played("ask 7 steel mus", "show the steel bar to ann"), plainly);
    assert_eq!(played("mustard steel bar Dining Room (7)", "steel"), plainly);
}

#[test]
fn only_the_asker_sees_the_card() {
    let games = ["Mustard", "Knife"].map(|card| {
        let mut game = resume(&saved());
        type_in(&mut game, "suggest Mustard Knife Kitchen");
        type_in(&mut game, &format!("show {card}"));
        game
    });
    assert!(games[1].recap(0).to_string().contains("Bob shows the Knife to you."));
    assert!(games[1].story(2, 0).to_string().contains("Bob shows a card to Ann."));
    assert_ne!(games[0].log(0), games[1].log(0));
    assert_eq!(games[0].log(2), games[1].log(2));
    assert_eq!(games[0].scene_json(2), games[1].scene_json(2));
}

#[test]
fn a_scene_does_not_depend_on_cards_that_the_seat_has_not_seen() {
    let mut other = saved();
    other["deal"]["envelope"][0] = json!("Mustard");
    other["deal"]["players"][1]["cards"][0] = json!("Plum");
    let [one, other] = [resume(&saved()), resume(&other)];
    assert_eq!((one.scene_json(0), one.look(0)), (other.scene_json(0), other.look(0)));
    assert_ne!(one.scene_json(1), other.scene_json(1));
}

#[test]
fn a_wrong_accuser_takes_no_more_turns_but_still_answers() {
    let game = &mut resume(&saved());
    type_in(game, "suggest Plum Rope Hall");
    assert!(type_in(game, "accuse Orchid Rope Hall").contains("wrong"));
    let mut viewers = Vec::new();
    for _ in 0..9 {
        viewers.push(game.viewer());
        take_offer(game, false);
    }
    // Everyone asks about Orchid, which Ann holds.
    let turns = game
        .story(0, 0)
        .to_string()
        .lines()
        .filter_map(|line| line.split_once(": "))
        .map(|(_, who)| who.to_owned())
        .collect_vec();
    assert_eq!(turns, ["you", "wrong.", "Bob", "Cat", "Bob", "Cat"]);
    assert!(viewers.contains(&0));
}

#[test]
fn a_game_in_which_everyone_is_wrong_has_no_winner() {
    let game = &mut resume(&saved());
    while let Next::Seat(_) = game.next() {
        take_offer(game, true);
    }
    assert_eq!(game.next(), Next::Over { winner: None });
    assert!(game.ask().to_string().contains("Envelope      Plum, Rope, Hall"), "{}", game.ask());
    assert_refused(game, "pass", "the game is over");
}

#[test]
fn the_review_finds_the_event_that_settled_it() {
    let game = &mut resume(&saved());
    type_in(game, "suggest Plum Rope Hall");
    type_in(game, "pass");
    while game.scene_json(0)["turn"] != 4 || offered(game, false) != "pass" {
        take_offer(game, false);
    }
    type_in(game, "accuse Plum Rope Hall");
    assert_eq!(game.next(), Next::Over { winner: Some(0) });
    let knew = |seat| {
        crate::Match::resume(&game.save(), &crate::MatchOptions::new())
            .unwrap()
            .review(seat)
            .unwrap()
            .summary
            .could_have_known
    };
    assert_eq!([knew(0), knew(1)], [Some(2), None]);
}

#[test]
fn everyone_who_can_answers_where_the_rules_say_so() {
    let mut saved = saved();
    saved["deal"]["deck"]["answers"] = json!("all");
    saved["deal"]["shared_screen"] = json!(false);
    let told = type_in(&mut resume(&saved), "suggest Mustard Rope Kitchen");
    assert!(told.ends_with("  Bob shows Mustard to you.\n  Cat shows the Kitchen to you.\n"), "{told}");
}

#[test]
fn saving_and_resuming_after_every_command_changes_nothing() {
    for players in ["Ann,easy,Bob,medium,rightmost", "Ann,medium"] {
        let table = flags(&[("players", players)]);
        let [mut kept, mut resumed] = [(); 2].map(|()| Match::start(&table, &[], 7).unwrap());
        let mut line = String::new();
        loop {
            assert_eq!(type_in(&mut kept, &line), type_in(&mut resumed, &line));
            resumed = Match::resume(&resumed.save()).unwrap();
            if let Next::Over { .. } = kept.next() {
                break;
            }
            line = offered(&kept, false);
        }
        assert_eq!(kept.save(), resumed.save());
        assert!(kept.moves_made() > 20);
    }
}

#[test]
fn a_damaged_saved_game_is_refused() {
    let damage = [
        ("/version", json!(2), "version 2"),
        ("/game", json!("chess"), "a game of chess"),
        ("/format", json!("other"), "not a saved game"),
        ("/seed", json!("x"), "seed"),
        ("/computers", json!([null]), "each of 3 seats"),
        ("/computers/1", json!("genius"), "no computer player"),
        ("/deal/players/1/name", json!("Ann"), "Ann"),
        ("/deal/players/1/cards/0", json!("Orchid"), "every card must be in one hand"),
        ("/deal/players/1/room", json!("Rope"), "start in a room"),
        ("/deal/envelope/0", json!("Orchid"), "every card must be in one hand"),
        ("/moves/0", json!({"roll": [255, 255]}), "move 1 is refused"),
        ("/moves/0", json!("pass"), "move 1 is refused"),
        ("/moves/0", json!("fly"), "at line 1"),
    ];
    for (place, value, reason) in damage {
        let mut saved = saved();
        *saved.pointer_mut(place).unwrap() = value;
        let refusal = Match::resume(&saved.to_string()).err().expect(place).message;
        assert!(refusal.contains(reason), "{place}: {refusal}");
    }
}

#[test]
fn giving_up_keeps_the_move_and_the_game_goes_on() {
    let mut saved = saved();
    saved["computers"] = json!([null, "medium", "medium"]);
    let game = &mut resume(&saved);
    type_in(game, "suggest Plum Rope Hall");
    assert!(matches!(game.command("pass", &Deadline::when(|| true)), Err(RequestError::GaveUp(_))));
    assert_refused(game, "suggest Plum Rope Kitchen", "yet to move");
    assert!(type_in(game, "").contains("Bob suggests"));
}

#[test]
fn each_player_is_a_different_suspect() {
    let table = flags(&[("players", "Ann,orchid,computer,Bob=easy"), ("suspects", "plum")]);
    let players = Match::start(&table, &[], 1).unwrap().scene_json(0)["view"]["players"].take();
    let cast =
        players.as_array().unwrap().iter().map(|one| format!("{} is {}", one["name"], one["suspect"])).join(", ");
    assert_eq!(cast.replace('"', ""), "Ann is Plum, orchid is Orchid, Green is Green, Bob is Mustard");
    for suspects in ["plum,plum", "rope"] {
        assert!(Match::start(&flags(&[("suspects", suspects)]), &[], 1).is_err());
    }
}

#[test]
fn the_shuffle_favours_no_card_and_no_seat() {
    const DEALS: usize = 6000;
    let options = GameOptions::new(&Flags::default(), &[None, None, None]).unwrap();
    let deals = (0..DEALS).map(|index| options.deal(false, &mut stream(1, index as u64))).collect_vec();
    let near = |count: usize, share: f64| {
        (count as f64 - DEALS as f64 * share).abs() < 4.5 * (DEALS as f64 * share * (1.0 - share)).sqrt()
    };
    let rooms = deals.iter().map(|deal| &deal.envelope[2]).counts();
    assert!(rooms.len() == 9 && rooms.values().all(|&count| near(count, 1.0 / 9.0)), "{rooms:?}");
    for seat in 0..3 {
        let holds = deals.iter().filter(|deal| deal.players[seat].cards.iter().any(|card| card == "Rope")).count();
        assert!(near(holds, 5.0 / 18.0), "seat {seat}: {holds}");
    }
}

#[test]
fn computer_games_end_keep_the_rules_and_never_contradict_the_deal() {
    let tables: [&[(&str, &str)]; 11] = [
        &[("players", "hard,easy")],
        &[("players", "rightmost:2"), ("no-dice", "")],
        &[("players", "bluffer,random"), ("edition", "dvd")],
        &[("players", "easy,medium"), ("category", "who: A, B, C"), ("category", "where: W, X, Y, Z")],
        &[("players", "medium,easy"), ("category", "who: A, B, C"), ("category", "where: X, Y"), ("no-dice", "")],
        &[("players", "hard,medium,easy")],
        &[("players", "rightmost:4")],
        &[("players", "easy:2,bluffer,random,rightmost"), ("no-dice", ""), ("edition", "classic")],
        &[("players", "medium:4,easy,rightmost"), ("edition", "master-detective")],
        &[("players", "medium:2,easy"), ("edition", "dvd")],
        &[("players", "hard,easy:2,medium"), ("category", "who: A, B, C, D"), ("category", "where: W, X, Y, Z")],
    ];
    for table in tables {
        let arena = Run::<ClueReferee>::new(&flags(&[table, &[("audit", "")]].concat()), &[], 1).unwrap();
        for index in 0..8 {
            let bout = arena.outcome(index);
            assert!(matches!(&bout, Ok(bout) if bout.winner.is_some()), "{table:?}, game {index}: {bout:?}");
        }
    }
}

fn finished(seed: u64) -> ClueReferee {
    finished_by(4, seed)
}

fn finished_by(seats: usize, seed: u64) -> ClueReferee {
    let rng = &mut stream(seed, 0);
    let mut game =
        ClueReferee::begin(&ClueReferee::deal(&ClueReferee::options(&Flags::default(), seats).unwrap(), rng)).unwrap();
    let mut player = (BuiltIn::<ClueReferee>::for_seat(0).find(|one| one.name == "medium").unwrap().make)();
    loop {
        let action = match game.next() {
            Next::Over { .. } => return game,
            Next::Referee => game.own_move(rng),
            Next::Seat(seat) => player.choose(&game.view(seat), rng, &Deadline::never()).unwrap(),
        };
        game.apply(&action).unwrap();
    }
}

#[test]
fn the_audit_catches_a_broken_rule_and_a_false_notepad() {
    let game = finished(3);
    assert_eq!(game.audit(&Deadline::never()), Ok(()));
    let tampered = |tamper: &dyn Fn(&mut Vec<Deed>)| {
        let mut game = game.clone();
        tamper(&mut game.history);
        game
    };
    assert!(tampered(&|deeds| deeds[0].dice.as_mut().unwrap()[0] += 1).audit_rules().is_err());
    assert!(tampered(&|deeds| deeds.swap(0, 1)).audit_rules().is_err());
    assert!(tampered(&|deeds| drop(deeds.pop())).audit_rules().is_err());
    let silenced = tampered(&|deeds| {
        for deed in deeds {
            if let Event::Suggest(suggestion) = &mut deed.event {
                suggestion.shown.clear();
            }
        }
    });
    assert!(silenced.audit_rules().is_err() && silenced.audit_notepads(&Deadline::never()).is_err());
}

#[test]
fn a_planted_lie_is_the_only_false_statement_of_its_event() {
    use crate::game::cards::theory::ClueTheory;
    use crate::game::cards::world::World;

    for seed in 0..10 {
        let game = finished(seed);
        let truth = World::new(game.dealt.holder_of.len(), game.dealt.holder_of.clone());
        let mut record: crate::record::Log<Clue> = game.record(0);
        let mut planted: Vec<(usize, Option<Holder>)> = Vec::new();
        for (index, entry) in record.entries.iter_mut().enumerate() {
            if let Body::Event(event) = &mut entry.body
                && let Some((lie, liar)) = game.falsify(event, &mut stream(seed, index as u64))
            {
                *event = lie;
                planted.push((index + 1, liar));
            }
        }
        let theory = ClueTheory::compile(&record.testimony());
        let statements = theory.statements.iter().zip(&theory.contents);
        let false_ones =
            statements.filter(|(_, content)| !content.is_true(&truth)).map(|(it, _)| (it.event, it.speaker));
        assert!(!planted.is_empty());
        assert_eq!(false_ones.collect_vec(), planted);
    }
}

/// Ann and Bob, with four of Cat's cards in the corners.
fn saved_for_two() -> Value {
    let mut saved = saved();
    saved["computers"] = json!([null, null]);
    let players = saved["deal"]["players"].as_array_mut().unwrap();
    players.pop();
    for (player, card) in players.iter_mut().zip(["Dining Room", "Kitchen"]) {
        player["cards"].as_array_mut().unwrap().push(json!(card));
    }
    let sides = [("Hall", "Peacock"), ("Greenhouse", "Scarlet"), ("Dining Room", "Shovel"), ("Kitchen", "Razor")];
    saved["deal"]["side_cards"] = sides.map(|(room, card)| json!({"room": room, "card": card})).into();
    saved
}

#[test]
fn whoever_enters_a_corner_room_sees_its_card_and_nobody_else_does() {
    let mut other = saved_for_two();
    other["deal"]["side_cards"][0]["card"] = json!("Scarlet");
    other["deal"]["side_cards"][1]["card"] = json!("Peacock");
    let [mut one, mut other] = [resume(&saved_for_two()), resume(&other)];
    assert_eq!((one.scene_json(0), one.look(0)), (other.scene_json(0), other.look(0)));
    assert!(type_in(&mut one, "go hall").contains("You look at the card that lies in Hall (1): Peacock."));
    assert_refused(&mut one, "undo", "has been seen");
    assert!(!type_in(&mut one, "suggest Plum Rope").contains("look"));
    assert!(type_in(&mut other, "suggest Plum Rope Hall").contains("Hall (1): Scarlet."));

    assert_eq!(one.log(0).line(2).unwrap(), "table reveals Peacock to Ann");
    assert_eq!(one.log(1).line(2).unwrap(), "table reveals a card to Ann");
    assert_eq!((one.log(1), one.look(1)), (other.log(1), other.look(1)));
    assert_eq!(one.scene_json(1)["view"], other.scene_json(1)["view"]);
    assert!(one.story(1, 0).to_string().contains("Ann looks at the card that lies in Hall (1).\n"));
}

#[test]
fn two_players_have_seven_cards_each_and_four_lie_in_the_corners() {
    let deal =
        GameOptions::new(&flags(&[("edition", "classic")]), &[None, None]).unwrap().deal(false, &mut stream(1, 0));
    assert_eq!(deal.players.iter().map(|place| place.cards.len()).collect_vec(), [7, 7]);
    assert_eq!(deal.side_cards.iter().map(|side| &side.room).join(", "), "Kitchen, Conservatory, Lounge, Study");
    for (key, value) in [("room", "Rope"), ("room", "Kitchen"), ("card", "Orchid"), ("card", "Razor")] {
        let mut saved = saved_for_two();
        saved["deal"]["side_cards"][0][key] = json!(value);
        assert!(Match::resume(&saved.to_string()).is_err(), "{key}: {value}");
    }
}

#[test]
fn the_audit_catches_a_look_that_was_missed_or_taken_twice() {
    let game = finished_by(2, 3);
    assert_eq!(game.audit(&Deadline::never()), Ok(()));
    let look = game.history.iter().position(|deed| matches!(deed.event, Event::Reveal { .. })).unwrap();
    let (mut missed, mut twice) = (game.clone(), game.clone());
    missed.history.remove(look);
    twice.history.insert(look, game.history[look].clone());
    assert!(missed.audit_rules().is_err() && twice.audit_rules().is_err());
}
