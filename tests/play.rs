//! `play` and `arena` as a user runs them, and the saved games that must stay readable.
#![cfg(feature = "cli")]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const GAMES: [&str; 3] = ["clue", "cryptid", "whitehall"];

/// A folder to work in, which is also the state folder.
struct Desk(TempDir);

struct Ran {
    exit: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_fixture(game: &str) -> Self {
        let desk = Self::new();
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/saved-games-v1/{game}.json"));
        fs::write(desk.0.path().join("game.json"), fs::read(fixture).unwrap()).unwrap();
        desk
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path()).env("XDG_STATE_HOME", self.0.path());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { exit: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn output(&self, arguments: &str, input: &str) -> String {
        let ran = self.run(arguments, input);
        assert_eq!(ran.exit, 0, "{arguments}: {}", ran.err);
        ran.out
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn moves(&self, name: &str) -> usize {
        serde_json::from_str::<Value>(&self.read(name)).unwrap()["moves"].as_array().unwrap().len()
    }
}

/// Wherever the lines were wrapped.
#[track_caller]
fn assert_says(output: &str, phrase: &str) {
    assert!(output.split_whitespace().collect::<Vec<_>>().join(" ").contains(phrase), "no {phrase:?} in:\n{output}");
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn saved_games_of_format_version_1_open_and_go_on() {
    let expected = [
        ("clue", "Ann", 4, "Green shows the Piano Room to you.", "show Rope"),
        ("cryptid", "Ann", 14, "Bob puts a cube on H7.", "ask Cat C4"),
        ("whitehall", "Investigators", 11, "arrest at 77", "stay"),
    ];
    for (game, seat, events, shown, next_move) in expected {
        let desk = Desk::with_fixture(game);
        let (saved, moves) = (desk.read("game.json"), desk.moves("game.json"));
        assert_says(&desk.output("play --resume game.json", "history\n"), shown);
        assert_eq!(desk.read("game.json"), saved, "looking at {game} changed it");
        let record = &json_lines(&desk.output(&format!("play --resume game.json --export {seat} --json"), ""))[0];
        assert_eq!(record["events"].as_array().unwrap().len(), events, "{game}");
        desk.output("play --resume game.json", next_move);
        assert!(desk.moves("game.json") > moves, "{game} did not go on");
    }
}

#[test]
fn a_seed_repeats_a_game_and_without_one_each_is_new() {
    let desk = Desk::new();
    for game in GAMES {
        let arguments = format!("play {game} --seed 5");
        assert_eq!(desk.output(&arguments, "help\nlook\n"), desk.output(&arguments, "help\nlook\n"));
    }
    let table = || desk.output("play clue --players 3 --edition master-detective", "");
    assert_ne!(table(), table());
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 0, "a game with no move made was saved");
}

#[test]
fn a_game_given_no_file_is_saved_and_resumed_all_the_same() {
    let desk = Desk::new();
    assert_says(&desk.run("play --resume", "").err, "no game is saved");
    let ran = desk.run("play clue --no-dice --seed 1", "suggest plum rope hall\n");
    assert_says(&ran.err, "clue-1.json");
    for resume in ["play --resume", "play clue --resume", "play --resume clue"] {
        assert_says(&desk.output(resume, ""), "You suggest Plum, Rope, Hall.");
    }
    assert_says(&desk.run("play cryptid --resume", "").err, "no game of cryptid");
    assert_says(&desk.run("play clue --no-dice", "suggest plum rope hall\n").err, "clue-2.json");
}

#[test]
fn the_notepad_answers_from_the_seats_record_unless_it_is_off() {
    let desk = Desk::with_fixture("clue");
    let played = desk.output("play --resume game.json", "grid\nexport ann.txt\ncheck\nexport other.txt as Green\n");
    let solved = desk.output("solve ann.txt", "");
    assert!(played.contains(&solved), "{played}\n{solved}");
    assert_says(&played, "nothing clashes");
    assert_says(&played, "secret until the game is over");
    assert_says(&desk.output("play --resume game.json", "notepad off\n"), "The notepad is off");
    let without = desk.output("play --resume game.json", "grid\nodds\nadvise\nwhy rope\n");
    assert_eq!(without.matches("The notepad is off").count(), 4, "{without}");
}

#[test]
fn no_other_file_is_ever_written_over() {
    let desk = Desk::with_fixture("clue");
    fs::write(desk.0.path().join("notes.txt"), "players: Ann, Bob, Cat\n").unwrap();
    for arguments in ["play clue --save notes.txt", "play --resume notes.txt", "arena clue --write notes.txt"] {
        assert_eq!(desk.run(arguments, "").exit, 2, "{arguments}");
    }
    assert_eq!(
        desk.output("play --resume game.json", "export notes.txt\nsave notes.txt\n").matches("exists").count(),
        2
    );
    assert_eq!(desk.read("notes.txt"), "players: Ann, Bob, Cat\n");
}

#[test]
fn wrong_usage_is_refused_with_its_reason() {
    let desk = Desk::with_fixture("clue");
    let refusals = [
        ("play chess", "no game called"),
        ("play clue --players 7", "2 to 6 players"),
        ("play clue --players Ann,ann,Bob", "twice"),
        ("play clue --level genius", "easy, medium, hard"),
        ("play clue --edition clasic", "classic"),
        ("play clue --god", "clue has no option \"god\""),
        ("play clue --save nowhere/game.json", "nowhere"),
        ("play cryptid --resume game.json", "a game of clue"),
        ("play --resume game.json --level easy", "keeps the players"),
        ("play --resume game.json --export Green", "secret until the game is over"),
        ("play --resume gone.json", "no file"),
        ("arena clue --players hard", "2 to 6 players"),
        ("arena clue --players 4", "a strategy for each seat"),
        ("arena clue --lies 1", "--write"),
    ];
    for (arguments, reason) in refusals {
        let ran = desk.run(arguments, "");
        assert_eq!((ran.exit, ran.out.as_str()), (2, ""), "{arguments}");
        assert_says(&ran.err, reason);
    }
    assert_eq!(desk.run("arena clue --timeout 0", "").exit, 3);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let ran = Desk::new().run("play clue --players A\u{1b}[2Jn,computer,computer", "\u{1b}[2J\ngrid\nexport \u{7}/x\n");
    assert!(!(ran.out + &ran.err).contains(['\u{1b}', '\u{7}']));
}

#[test]
fn the_arena_does_not_depend_on_the_number_of_threads() {
    let desk = Desk::new();
    let arguments = "arena clue --players medium,easy:2 --games 30 --seed 3 --json --write games.jsonl";
    let run = |jobs| (desk.output(&format!("{arguments} --jobs {jobs}"), ""), desk.read("games.jsonl"));
    let (tally, records) = run(1);
    assert_eq!((tally.clone(), records.clone()), run(3));
    let strategies = &json_lines(&tally)[0]["strategies"];
    assert!(strategies[0]["interval"][0].as_f64() > strategies[1]["interval"][1].as_f64(), "{tally}");
    let records = json_lines(&records);
    let seats: Vec<_> = records.iter().take(4).map(|record| record["me"].as_str().unwrap()).collect();
    assert_eq!(seats, ["Orchid", "Green", "Mustard", "Orchid"]);
}

#[test]
fn written_games_are_consistent_and_a_planted_lie_is_among_the_repairs() {
    let desk = Desk::new();
    desk.output("arena clue --players medium:4 --games 12 --seed 1 --write true.jsonl", "");
    assert_eq!(json_lines(&desk.output("check true.jsonl --json", "")).len(), 12);

    desk.output("arena clue --players medium:4 --games 12 --seed 1 --write false.jsonl --lies 1", "");
    let verdicts = json_lines(&desk.run("check false.jsonl --json", "").out);
    let records = json_lines(&desk.read("false.jsonl"));
    let caught: Vec<_> = verdicts.iter().zip(&records).filter(|(verdict, _)| verdict["consistent"] == false).collect();
    assert!(caught.len() >= 3, "only {} lies were caught", caught.len());
    for (verdict, record) in caught {
        let lie = &record["meta"]["lies"][0];
        let is_lie = |repair: &Value| repair[0]["event"] == lie["event"] && repair[0]["player"] == lie["player"];
        assert!(verdict["repairs"].as_array().unwrap().iter().any(is_lie), "{lie} is not in {verdict}");
    }
}

#[test]
fn the_hard_level_of_clue_beats_the_medium() {
    let tally = Desk::new().output("arena clue --players hard,medium:2 --games 18 --seed 1 --json", "");
    let strategies = &json_lines(&tally)[0]["strategies"];
    assert!(strategies[0]["interval"][0].as_f64() > strategies[1]["interval"][1].as_f64(), "{tally}");
}

#[test]
fn the_arena_holds_the_advices_chances_against_the_truth() {
    let tally = Desk::new().output("arena clue --players expert,stranger:3 --games 24 --seed 1 --json", "");
    let calibration = &json_lines(&tally)[0]["calibration"];
    let bands = calibration["bands"].as_array().unwrap();
    let total =
        |key: &str| bands.iter().map(|it| it[key].as_f64().unwrap() * it["guesses"].as_f64().unwrap()).sum::<f64>();
    assert!(
        total("said") > 8.0 && (total("said") - total("right")).abs() < 2.0 * total("said").sqrt(),
        "{calibration}"
    );
}

#[test]
fn each_level_beats_the_one_below_and_does_not_always_win() {
    let ladders = [("clue", "beginner casual keen"), ("cryptid", "novice beginner casual steady keen sharp")];
    for (game, ladder) in ladders {
        for pair in Vec::from_iter(ladder.split(' ')).windows(2) {
            let arguments = format!("arena {game} --players {},{}:3 --games 120 --seed 1 --json", pair[1], pair[0]);
            let share = json_lines(&Desk::new().output(&arguments, ""))[0]["strategies"][0]["share"].as_f64().unwrap();
            assert!((0.325..0.7).contains(&share), "{arguments}: {share}");
        }
    }
}

#[test]
fn the_expert_investigators_catch_the_jack_who_escapes_the_keen() {
    let escapes = |level| {
        let tally =
            Desk::new().output(&format!("arena whitehall --players classic,{level} --games 4 --seed 1 --json"), "");
        json_lines(&tally)[0]["strategies"][0]["wins"].as_u64().unwrap()
    };
    assert!(escapes("expert") <= 1 && escapes("keen") >= 3);
}

#[test]
fn a_review_is_of_one_game_statistics_of_many_and_a_page_replaces_no_record() {
    let desk = Desk::new();
    desk.output("arena clue --players casual:3 --games 5 --seed 1 --write games.jsonl", "");
    assert_eq!(json_lines(&desk.output("review games.jsonl --json", ""))[0]["records"], 5);
    let each = json_lines(&desk.output("review games.jsonl --each --json", ""));
    assert!(each.len() == 5 && each.iter().all(|review| review["timeline"][0]["solutions"] == 324));
    desk.output("review games.jsonl --html season.html", "");
    assert!(desk.read("season.html").contains("<svg"));
    let games = desk.read("games.jsonl");
    assert_eq!(
        (desk.run("review - --html games.jsonl", games.lines().next().unwrap()).exit, desk.read("games.jsonl")),
        (2, games)
    );
}

#[cfg(unix)]
mod bots {
    use super::*;

    const PYTHON: &str = concat!("--bot 'mine=python3 \"", env!("CARGO_MANIFEST_DIR"), "/examples/bot.py\"'");

    #[test]
    fn the_python_bot_plays_every_game_on_any_number_of_threads() {
        let desk = Desk::new();
        for (game, players) in GAMES.into_iter().zip(["mine:2,easy", "mine:2,easy", "mine,mine"]) {
            let arena = format!("arena {game} {PYTHON} --players {players} --games 3 --seed 1 --json --jobs");
            let standings = desk.output(&format!("{arena} 1"), "");
            assert_eq!(standings, desk.output(&format!("{arena} 3"), ""));
            let standings = &json_lines(&standings)[0];
            assert!(standings["strategies"][0]["strategy"] == "mine" && standings["unwon"] == 0, "{standings}");
        }
    }

    #[test]
    fn a_saved_game_holds_only_the_name_and_says_how_to_go_on() {
        for (game, players) in GAMES.into_iter().zip(["mine,Ann,easy", "mine,Ann,easy", "mine,Ann"]) {
            let desk = Desk::new();
            let ran = desk.run(&format!("play {game} {PYTHON} --players {players} --seed 1 --save game.json"), "");
            assert_says(&ran.err, "--resume game.json --bot mine=COMMAND");
            let (saved, made) = (desk.read("game.json"), desk.moves("game.json"));
            assert!(made > 0 && saved.contains("\"mine\"") && !saved.contains("python"), "{saved}");

            let ran = desk.run("play --resume game.json", "");
            assert_eq!(ran.exit, 2);
            assert_says(&ran.err, "add --bot mine=COMMAND");
            let request = serde_json::json!({"play": {"saved": saved}}).to_string();
            assert_says(&cardsleuth::internal::respond_until(&request, || false), "this page runs no bots");

            let told = desk.output(&format!("play --resume game.json {PYTHON}"), &"{\"move\": 0}\n".repeat(4));
            assert!(
                game != "whitehall"
                    || ["\nMove 1: Jack", "\nMoves 1 and 2: Jack"].iter().any(|move_| told.contains(move_)),
                "{told}"
            );
            assert!(desk.moves("game.json") > made + 2);
        }
    }

    #[test]
    fn a_bot_that_fails_stops_the_run_by_name_and_is_not_left_running() {
        let failures = [
            ("exit 7", 2, "ended without answering"),
            ("read q; echo hello; exec sleep 60", 2, "it wrote `hello`"),
            ("read q; echo '{\"move\": 9999}'; exec sleep 60", 2, "move 9999"),
            ("read q; echo '{\"move\": -1}'", 2, "an answer is a line such as"),
            ("read q; exec cat /dev/zero", 2, "an answer is a line such as"),
            ("exec sleep 60", 3, "time ran out"),
        ];
        for (script, exit, reason) in failures {
            for run in ["arena clue --games 4 --jobs 2", "play clue"] {
                let desk = Desk::new();
                fs::write(desk.0.path().join("bot.sh"), format!("echo $$ >> ids; {script}")).unwrap();
                let timeout = if exit == 3 { 1 } else { 60 };
                let ran =
                    desk.run(&format!("{run} --bot 'odd=sh bot.sh' --players odd,odd,odd --timeout {timeout}"), "");
                assert_eq!(ran.exit, exit, "{script}: {}", ran.err);
                assert_says(&ran.err, reason);
                assert_says(&ran.err, "the bot \"odd\"");
                for id in desk.read("ids").lines() {
                    let probe = Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap();
                    assert!(!probe.status.success(), "{script} is still running");
                }
            }
        }
        let ran = Desk::new().run("arena clue --bot odd=./nothing --players odd:3", "");
        assert_eq!(ran.exit, 2);
        assert_says(&ran.err, "cannot run ./nothing");
    }
}

#[test]
fn a_program_follows_a_game_and_moves_by_data() {
    let input = r#"{"move": {"type": "suggest", "cards": ["plum", "rope", "piano"]}}
        {"move": 999}
        {"move": {"type": "fly"}}
        {"move": 0}"#;
    let lines = json_lines(&Desk::new().output("play clue --seed 1 --json", input));
    assert!(lines.iter().all(|line| line["text"].is_string() || line["error"].is_object()));
    assert_eq!(lines.iter().filter(|line| line["error"].is_object()).count(), 2);
    let asked: Vec<&Value> = lines.iter().filter(|line| line["moves"].is_array()).collect();
    assert_eq!((asked.len(), asked[0]["moves"].as_array().unwrap().len()), (3, 6 * 6 * 2));
    assert_eq!([&asked[0]["happened"][0]["type"], &asked[1]["happened"][0]["type"]], ["hand", "suggest"]);
    assert_eq!([&asked[1]["happened"][0]["number"], &asked[1]["events"]], [2, 2]);
    let shown = serde_json::json!({"holder": "Green", "item": "Piano Room", "answer": "yes"});
    assert!(asked[1]["learned"].as_array().unwrap().contains(&shown), "{}", asked[1]["learned"]);
    assert_eq!([&asked[1]["ask"], &asked[1]["moves"][0]["type"]], ["accuse", "pass"]);

    let unaided = json_lines(&Desk::new().output("play clue --seed 1 --json --no-notepad", ""));
    assert!(unaided.iter().all(|line| line["learned"].is_null()));
}
