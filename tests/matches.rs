//! Matches, strategies and the arena, as a program uses them.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use cardsleuth::{
    Arena, Decision, ErrorKind, Match, MatchOptions, Move, Strategy, StrategyError, View, cards, cryptid, whitehall,
};
use serde_json::{Value, json};

/// Keeps what it is sent, and takes moves from all over the list.
#[derive(Clone, Default)]
struct Spy(Arc<Mutex<Vec<String>>>);

impl Strategy for Spy {
    fn choose(&mut self, decision: &Decision) -> Result<usize, StrategyError> {
        let mut sent = self.0.lock().unwrap();
        sent.push(decision.to_json());
        Ok(sent.len() * 7919 % decision.moves.len())
    }
}

impl Spy {
    fn among(&self, players: &str) -> MatchOptions {
        let spy = self.clone();
        MatchOptions::new().strategy("spy", move || spy.clone()).players([players])
    }

    fn sent(&self) -> Vec<String> {
        self.0.lock().unwrap().clone()
    }
}

#[test]
fn every_kind_of_decision_is_put_and_every_listed_move_is_legal() {
    for (game, players, rules, asks) in [
        ("clue", "spy,spy,medium", &[][..], "accuse show suggest"),
        ("clue", "spy,spy,medium", &[("edition", "dvd"), ("no-dice", "")], "accuse show suggest"),
        ("cryptid", "spy,spy,spy", &[], "cube disc turn"),
        ("whitehall", "spy,spy", &[], "act jack reveal targets walk"),
    ] {
        let spy = Spy::default();
        let table = rules.iter().fold(spy.among(players), |table, (name, value)| table.rule(name, *value));
        let standings = Arena::new(game, &table.switch("audit")).unwrap().run(3).unwrap();
        assert_eq!(standings.games, 3);
        let ask = |line: &String| serde_json::from_str::<Value>(line).unwrap()["ask"].as_str().unwrap().to_owned();
        let put: BTreeSet<String> = spy.sent().iter().map(ask).collect();
        assert!(put.iter().all(|ask| asks.contains(ask.as_str())) && put.len() >= 2, "{game}: {put:?}");
        assert!(game != "whitehall" || put.len() == 5, "{put:?}");
    }
}

#[test]
fn what_is_not_listed_is_refused_and_changes_nothing() {
    let spaces = || ('A'..='L').flat_map(|column| (1..=9).map(move |row| format!("{column}{row}")));
    let mut cryptid = Match::start("cryptid", &MatchOptions::new().players(["Ann,Bob,Cat"])).unwrap();
    let on_space = |space: String| {
        use cryptid::Move::{Ask, Cube, Disc, Search};
        let [one, two, three] = [(); 3].map(|()| space.clone());
        [Ask { player: "Bob".into(), space }, Search { space: one }, Cube { space: two }, Disc { space: three }]
    };
    let mut whitehall = Match::start("whitehall", &MatchOptions::new().players(["me,you"])).unwrap();
    let at_location = |location: usize| {
        use whitehall::{By, Investigator::Red, Move::*};
        let jack = [By::Street, By::Alley, By::Boat].map(|by| Jack { by, path: vec![location] });
        let red = [Arrest { investigator: Red, location }, Search { investigator: Red, locations: vec![location] }];
        jack.into_iter().chain(red)
    };
    let cases: [(&mut Match, Vec<Move>); 2] = [
        (&mut cryptid, spaces().flat_map(on_space).map(Move::from).collect()),
        (&mut whitehall, (0..=190).flat_map(at_location).map(Move::from).collect()),
    ];
    for (game, conceivable) in cases {
        for _ in 0..15 {
            let (decision, saved) = (game.decision().unwrap(), game.save());
            // Acting without a walk is short for staying put first.
            for choice in conceivable.iter().filter(|&one| decision.ask != "walk" && !decision.moves.contains(one)) {
                assert!(game.make(choice.clone()).is_err(), "{choice:?} is legal, and not listed");
            }
            assert!(game.make(cards::Move::Pass).unwrap_err().message().contains("another game"));
            assert_eq!((game.save(), &game.legal_moves()), (saved, &decision.moves));
            game.make(decision.moves[0].clone()).unwrap();
        }
    }
}

/// What the spy is sent once a saved game, with its seat given to it, goes on.
fn sent_in(saved: &Value, seat: usize) -> Vec<String> {
    let (spy, mut saved) = (Spy::default(), saved.clone());
    (saved["computers"][seat], saved["bots"]) = (json!("spy"), json!(["spy"]));
    Match::resume(&saved.to_string(), &spy.among("")).unwrap();
    assert!(!spy.sent().is_empty());
    spy.sent()
}

fn dealt(game: &str, options: MatchOptions) -> Value {
    serde_json::from_str(&Match::start(game, &options).unwrap().save()).unwrap()
}

#[test]
fn what_a_strategy_is_sent_depends_on_its_own_secrets_and_on_no_others() {
    // Clue: Ann holds other cards, and Bob shows her another, before Cat moves.
    let mut one = dealt("clue", MatchOptions::new().players(["Ann,Bob,Cat"]).switch("no-dice"));
    let hands = [
        ["Orchid", "Green", "Wrench", "Piano Room", "Greenhouse", "Study"],
        ["Mustard", "Steel Bar", "Knife", "Billiard Room", "Bedroom", "Library"],
        ["Peacock", "Scarlet", "Shovel", "Razor", "Dining Room", "Kitchen"],
    ];
    (0..3).for_each(|seat| one["deal"]["players"][seat]["cards"] = json!(hands[seat]));
    one["deal"]["envelope"] = json!(["Plum", "Rope", "Hall"]);
    one["moves"] = json!([{"suggest": ["Mustard", "Knife", "Hall"]}, {"show": "Knife"}, "pass", {"accuse": ["Green", "Knife", "Hall"]}]);
    let mut other = one.clone();
    (other["deal"]["players"][0]["cards"][0], other["deal"]["envelope"][0]) = (json!("Plum"), json!("Orchid"));
    (other["moves"][1], other["seed"]) = (json!({"show": "Mustard"}), json!("99"));
    assert_eq!(sent_in(&one, 2)[0], sent_in(&other, 2)[0]);
    (one["moves"], other["moves"]) = (json!([]), json!([]));
    assert_ne!(sent_in(&one, 0)[0], sent_in(&other, 0)[0]);

    // Cryptid: two players exchange their clues.
    let one = dealt("cryptid", MatchOptions::new().players(["Ann,Bob,Cat"]));
    let exchanged = |seat| {
        let mut other = one.clone();
        other["deal"]["clues"].as_array_mut().unwrap().swap(seat, 2);
        other
    };
    assert_eq!(sent_in(&one, 0), sent_in(&exchanged(1), 0));
    assert_ne!(sent_in(&one, 0), sent_in(&exchanged(0), 0));

    // Whitehall: Jack has another target, and takes another street.
    let hunts = [0, 1].map(|way| {
        let mut game = Match::start("whitehall", &MatchOptions::new().players(["me,you"])).unwrap();
        for index in [0, 0, 0, way, 0, 0, 0, 0, way] {
            game.make(game.legal_moves().remove(index)).unwrap();
        }
        let View::Whitehall(jacks) = game.view(0).unwrap() else { panic!("this is Whitehall") };
        (jacks, sent_in(&serde_json::from_str(&game.save()).unwrap(), 1))
    });
    assert!(hunts[0].0.targets != hunts[1].0.targets && hunts[0].0.route != hunts[1].0.route);
    assert_eq!(hunts[0].1[..4], hunts[1].1[..4]);
}

struct Always(usize);

impl Strategy for Always {
    fn choose(&mut self, _: &Decision) -> Result<usize, StrategyError> {
        Ok(self.0)
    }
}

#[test]
fn strategies_that_never_accuse_leave_a_game_unwon() {
    let table = MatchOptions::new().strategy("idle", || Always(0)).players(["idle:3"]);
    let table = table.rule("category", "suspect: A, B, C").rule("category", "room: D, E, F, G");
    assert_eq!(Arena::new("clue", &table).unwrap().run(1).unwrap().unwon, 1);
}

#[test]
fn errors_name_the_strategy_and_no_flag() {
    let wild = MatchOptions::new().strategy("wild", || Always(9999));
    let saved = Match::start("clue", &wild.clone().players(["Ann,wild,easy"])).unwrap().save();
    let refusals = [
        (Match::start("clue", &wild.clone().players(["wild,easy,easy"])), "\"wild\" failed"),
        (Match::resume(&saved, &MatchOptions::new()), "\"wild\": to go on"),
        (Match::start("clue", &wild.clone().strategy("Wild", || Always(0))), "another bot has that name"),
        (Match::start("clue", &wild.clone().strategy("hard", || Always(0))), "built-in"),
        (Match::start("clue", &wild.clone().strategy("a,b", || Always(0))), "letters"),
        (Match::start("clue", &wild.clone().players(["Ann"])), "2 to 6 players"),
        (Match::start("cryptid", &wild.clone().rule("clue", "forest or water")), "needs the map"),
        (Match::start("whitehall", &wild.switch("no-dice")), "no option \"no-dice\""),
    ];
    for (refusal, reason) in refusals {
        let error = refusal.unwrap_err();
        assert!(error.kind() == ErrorKind::Usage && error.message().contains(reason), "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}
