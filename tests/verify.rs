//! `--verify`, the formula and the proofs. `.ci/proofs` also holds the last two to other people's tools.
#![cfg(feature = "cli")]

#[path = "common/brute_force.rs"]
mod brute_force;
#[path = "common/clue_games.rs"]
mod clue_games;

use std::collections::HashSet;
use std::fs;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use cardsleuth::{Answer, Doubt, ErrorKind, Options, Record};
use clue_games::{Plan, play, small_plan};
use serde_json::Value;
use varisat::{ExtendFormula, Lit, Solver};

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    command.args(line.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR")).env("NO_COLOR", "1");
    command
}

/// The exit code, and standard output followed by standard error.
fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn example(name: &str) -> Record {
    Record::parse(fs::read(format!("{}/games/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap()
}

fn loaded(formula: &str) -> Solver<'static> {
    let mut solver = Solver::new();
    solver.add_dimacs_cnf(formula.as_bytes()).unwrap();
    solver
}

fn comments<'a>(formula: &'a str, start: &'a str) -> impl Iterator<Item = Value> {
    formula.lines().filter_map(move |line| line.strip_prefix(start)).map(|json| serde_json::from_str(json).unwrap())
}

/// Models that differ in the variables of the `c p show` line.
fn projected_count(formula: &str) -> usize {
    let shown = formula.lines().find_map(|line| line.strip_prefix("c p show ")).unwrap();
    let shown: HashSet<isize> = shown.split(' ').map(|word| word.parse().unwrap()).collect();
    let (mut solver, mut count) = (loaded(formula), 0);
    while solver.solve().unwrap() {
        let model = solver.model().unwrap().into_iter().filter(|literal| shown.contains(&literal.var().to_dimacs()));
        solver.add_clause(&Vec::from_iter(model.map(|literal| !literal)));
        count += 1;
    }
    count
}

#[test]
fn every_question_on_random_games_is_verified() {
    let mut inconsistent = 0;
    for seed in 0..120 {
        let turn = seed as usize;
        let game = play(&Plan { lies: turn % 4, retractions: turn % 5 / 4, ..small_plan(seed) }, seed);
        let record = Record::parse(game.record.to_string()).unwrap();
        let read = record.event_count().saturating_sub(turn % 7 / 5);
        let doubt = [Doubt::Statements, Doubt::Events][turn / 4 % 2];
        let options = Options::new().verify().as_of(read).at(turn % (read + 1)).tolerate(turn % 3).doubt(doubt);
        let (holder, card) = (&game.holders[turn % game.holders.len()], &game.cards[turn % game.cards.len()]);
        let verdict = record.check(&options).unwrap();
        assert!(verdict.verified && record.solve(&options).unwrap().verified);
        assert!(record.query(holder, card, &options).unwrap().verified);
        assert!(record.why(holder, card, &options).unwrap().verified);
        assert!(record.solve(&options.view(&game.holders[1])).unwrap().verified);
        inconsistent += usize::from(!verdict.consistent);
    }
    assert!(inconsistent > 15, "{inconsistent}");
}

#[test]
fn the_other_games_are_verified_too() {
    for (line, code) in [
        ("solve games/cryptid.txt", 0),
        ("solve games/whitehall.txt --as-of 28 --at 20 --tolerate 1", 0),
        ("why games/whitehall.txt jack 70 --as-of 28", 0),
        ("check games/whitehall-slip.txt", 1),
        ("solve games/short.txt games/false-answer.txt --summary", 1),
    ] {
        let (plain, verified) = (format!("{line} --json"), format!("{line} --json --verify"));
        let ((_, plain), (exit, verified)) = (run(&mut command(&plain)), run(&mut command(&verified)));
        assert_eq!((exit, verified.matches(r#","verified":true"#).count()), (code, plain.lines().count()), "{line}");
        assert_eq!(verified.replace(r#","verified":true"#, ""), plain);
    }
}

#[test]
fn odds_are_not_claimed() {
    let (_, json) = run(&mut command("solve games/mid-game.txt --odds --verify --json"));
    assert!(json.contains(r#""verified":true,"odds_verified":false"#), "{json}");
    assert!(run(&mut command("solve games/mid-game.txt --odds --verify")).1.contains("odds are not verified"));
}

/// The fault is that the usual method overlooks the last event. A release build has no such switch.
#[cfg(debug_assertions)]
#[test]
fn a_planted_fault_exits_4_with_a_record_that_shows_it() {
    let folder = tempfile::tempdir().unwrap();
    for (question, lines, told) in [
        ("solve", "players: Ann, Bob, Cat\nBob has Rope\n", "for Ann and Rope one says UNKNOWN, and the other NO"),
        ("why - Bob Rope", "players: Ann, Bob, Cat\nBob has Rope\n", "one says UNKNOWN, and the other YES"),
        ("query - jack 148", "game: whitehall\ndiscovery 148\n", "one says UNKNOWN, and the other YES"),
        ("check", "players: Ann, Bob, Cat\nBob has Rope\nCat has Rope\n", "only one finds the record consistent"),
    ] {
        let file = folder.path().join("game.txt");
        fs::write(&file, lines).unwrap();
        let faulty = |flags: &str| {
            let line = if question.contains('-') { question.to_owned() } else { format!("{question} -") };
            run(command(&(line + flags)).env("SLEUTH_PLANTED_FAULT", "1").stdin(fs::File::open(&file).unwrap()))
        };
        let (exit, text) = faulty(" --verify");
        assert!(exit == 4 && text.contains(told) && text.contains(lines.lines().last().unwrap()), "{exit} {text}");
        assert!(!text.contains("Verified"));

        let (exit, json) = faulty(" --verify --json");
        let error = &serde_json::from_str::<Value>(&json).unwrap()["error"];
        assert_eq!((exit, error["kind"].as_str()), (4, Some("disagreement")));
        let shown = Record::parse(error["record"].as_str().unwrap()).unwrap();
        assert_eq!(shown.to_json(), Record::parse(lines).unwrap().to_json());
    }
}

#[test]
fn a_pigeonhole_is_answered_but_left_unverified() {
    // 24 cards can only be in six hands of 4, which leaves those hands no room for another.
    let [cards, players] =
        [("c", 49), ("P", 12)].map(|(stem, many)| Vec::from_iter((0..many).map(|n| format!("{stem}{n}x"))));
    let setup = format!("category thing: {}\nplayers: {}", cards.join(", "), players.join(", "));
    let mut record = Record::parse(setup).unwrap();
    for card in cards.iter().skip(1).step_by(2) {
        for holder in players[6..].iter().map(String::as_str).chain(["envelope"]) {
            record.add(&format!("{holder} lacks {card}")).unwrap();
        }
    }

    // Time is counted in looks at the clock, so that a busy machine makes no difference.
    let looks = Arc::new(AtomicUsize::new(0));
    let allowing = |most: usize| {
        let looks = Arc::clone(&looks);
        Options::new().give_up_when(move || looks.fetch_add(1, Ordering::Relaxed) > most)
    };
    assert_eq!(record.query("P0x", "c0x", &allowing(1000)).unwrap().answer, Some(Answer::No));
    let enough = looks.swap(0, Ordering::Relaxed);
    let error = record.query("P0x", "c0x", &allowing(enough + 300).verify()).unwrap_err();
    assert!(error.kind() == ErrorKind::GaveUp && error.message().contains("the answer is unverified"), "{error}");
}

#[test]
fn the_formula_has_the_worlds_and_the_cells_of_brute_force() {
    for seed in 0..40 {
        let game = play(&Plan { lies: seed as usize % 2, ..small_plan(seed) }, seed);
        let record = Record::parse(game.record.to_string()).unwrap();
        let (formula, events) = (record.to_dimacs(&Options::new()).unwrap(), record.event_count());
        let (mut solver, mut covered) = (loaded(&formula), HashSet::new());
        let consistent = record.check(&Options::new()).unwrap().consistent;
        assert_eq!(solver.solve().unwrap(), consistent);

        let grids = Vec::from_iter((0..=events).map(|at| record.solve(&Options::new().at(at)).unwrap()));
        for cell in comments(&formula, "c cell ") {
            let [holder, item] = ["holder", "item"].map(|key| cell[key].as_str().unwrap().to_owned());
            let literal = Lit::from_dimacs(cell["literal"].as_i64().unwrap() as isize);
            let possible = [literal, !literal].map(|literal| {
                solver.assume(&[literal]);
                solver.solve().unwrap()
            });
            for at in cell["from"].as_u64().unwrap()..=cell["to"].as_u64().unwrap() {
                let answer = grids[at as usize].answer(&holder, &item);
                assert!(!consistent || possible == [answer != Some(Answer::No), answer != Some(Answer::Yes)]);
                assert!(covered.insert((holder.clone(), item.clone(), at)));
            }
        }
        assert_eq!(covered.len(), game.holders.len() * game.cards.len() * (events + 1));
        let worlds = brute_force::worlds(&game, events).iter().filter(|world| world.wrong(false) == 0).count();
        assert_eq!(projected_count(&formula), worlds, "{}", record.to_text());
    }
}

#[test]
fn a_model_counter_would_count_the_worlds_of_the_other_games() {
    for (name, read) in [("cryptid.txt", 11), ("whitehall.txt", 12)] {
        let (record, options) = (example(name), Options::new().as_of(read));
        let odds = serde_json::to_value(record.solve(&options.clone().with_odds()).unwrap()).unwrap();
        assert_eq!(odds["worlds"], projected_count(&record.to_dimacs(&options).unwrap()).to_string());
    }
}

#[test]
fn a_statement_goes_with_the_clause_that_its_comment_names() {
    let record = Record::parse("players: Zoë, Bob, Cat\nZoë has Rope\nBob has Rope\n").unwrap();
    let formula = record.to_dimacs(&Options::new()).unwrap();
    let statements = Vec::from_iter(comments(&formula, "c statement "));
    assert!(formula.is_ascii() && statements.len() == 2 && statements[0]["player"] == "Zoë");

    let clauses = Vec::from_iter(formula.lines().filter(|line| !line.starts_with(['c', 'p'])));
    assert!(!loaded(&formula).solve().unwrap());
    for statement in statements {
        let mut rest = clauses.clone();
        assert_eq!(
            rest.remove(statement["clause"].as_u64().unwrap() as usize - 1),
            format!("{} 0", statement["literal"])
        );
        assert!(loaded(&rest.join("\n")).solve().unwrap());
    }
}

#[test]
fn a_proof_is_written_for_a_yes_or_a_no_alone() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("new/proof");
    let why = |question: &str| run(command(&format!("why {question} --proof")).arg(&folder));
    assert!(why("games/short.txt Bob Green --as-of 2").1.contains("No proof was written") && !folder.exists());

    for (question, code) in [("games/short.txt envelope Mustard", 0), ("games/false-answer.txt envelope Scarlet", 1)] {
        assert_eq!(why(question).0, code);
        let formula = fs::read_to_string(folder.join("claim.cnf")).unwrap();
        let clauses = Vec::from_iter(formula.lines().filter(|line| !line.starts_with(['c', 'p'])));
        assert!(!loaded(&formula).solve().unwrap());
        assert!(loaded(&clauses[..clauses.len() - 1].join("\n")).solve().unwrap());
        assert_eq!(fs::read_to_string(folder.join("claim.drat")).unwrap().lines().last(), Some("0"));
    }
}
