//! The binary as a script sees it: batches, exit codes, JSON, pipes, and text that must stay text.
#![cfg(feature = "cli")]

#[path = "common/clue_games.rs"]
mod clue_games;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(mut command: Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, err }
}

fn sleuth(args: &[&str], input: &str) -> Run {
    feed(command(args), input)
}

fn replies(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn games(count: u64) -> Vec<String> {
    (0..count).map(|seed| clue_games::classic(seed).record.to_string()).collect()
}

const CLASH: &str = "players: Ann, Bob, Cat\nBob has Rope\nCat has Rope\nCat has Hall\n";

#[test]
fn a_batch_keeps_its_order_goes_on_past_a_bad_record_and_exits_with_the_highest_code() {
    let mut lines = games(40);
    lines[7] = lines[7].replacen("\"players\"", "\"palyers\"", 1);
    let run = sleuth(&["solve", "-", "--json", "--jobs", "4"], &lines.join("\n"));
    assert_eq!(run.out, sleuth(&["solve", "-", "--json", "--jobs", "1"], &lines.join("\n")).out);
    let replies = replies(&run);
    assert_eq!((run.code, replies.len()), (2, 40));
    for (index, reply) in replies.iter().enumerate() {
        assert_eq!(reply["source"], format!("-:{}", index + 1));
        assert_eq!(reply.get("grid").is_some(), index != 7);
    }
    assert_eq!(replies[7]["error"]["line"], 8);
    assert!(replies[7]["error"]["message"].as_str().unwrap().contains("players"));
}

#[test]
fn a_folder_is_read_in_name_order_without_what_is_not_a_record() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, content) in
        [("c.md", CLASH), ("b/inner", &games(1)[0]), ("a.json", &games(1)[0]), ("README.md", "hello"), (".hidden", "?")]
    {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let run = sleuth(&["check", folder.path().to_str().unwrap(), "--json"], "");
    let sources = Vec::from_iter(replies(&run).iter().map(|reply| reply["source"].as_str().unwrap().to_owned()));
    assert_eq!(sources, ["a.json", "b/inner", "c.md"].map(|name| folder.path().join(name).display().to_string()));
    assert_eq!(run.code, 1);
    assert!(run.err.contains("README.md"));
}

#[test]
fn each_reply_comes_before_the_next_line_is_written() {
    let mut child = command(&["solve", "-", "--json"]).spawn().unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for game in games(3) {
        writeln!(stdin, "{game}").unwrap();
        assert!(stdout.next().unwrap().unwrap().contains("\"grid\""));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&["solve", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(games(20).join("\n").as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn an_inconsistent_record_is_still_answered_with_exit_1() {
    for tolerate in ["0", "1"] {
        let run = sleuth(&["query", "-", "cat", "hall", "--tolerate", tolerate], CLASH);
        assert_eq!((run.code, run.out.split_whitespace().next()), (1, Some("YES")));
        assert!(run.out.contains("inconsistent"));
    }
    let why = &replies(&sleuth(&["why", "-", "envelope", "Rope", "--json"], CLASH))[0];
    assert_eq!((&why["answer"], why["by_repair"].as_array().unwrap().len()), (&json!("no"), 2));

    let hopeless = CLASH.replace("\nBob has", "\ntrusted Bob has").replace("\nCat has", "\ntrusted Cat has");
    let (solve, check) = (sleuth(&["solve", "-", "--json"], &hopeless), sleuth(&["check", "-", "--json"], &hopeless));
    assert_eq!((solve.code, replies(&solve)[0].get("grid")), (1, None));
    assert_eq!((&replies(&check)[0]["fewest_wrong"], &replies(&check)[0]["repairs"]), (&Value::Null, &json!([])));
}

#[test]
fn wrong_usage_exits_2_and_says_what_would_do() {
    for (args, mention) in [
        (&["solve", "-", "--at", "4"][..], "0 to 3"),
        (&["solve", "-", "--as-of", "2", "--at", "3"], "0 to 2"),
        (&["query", "-", "Bob", "Rpoe"], "Rope"),
        (&["advise", "-", "--cube"], "--room"),
        (&["solve", "no-such-file"], "no-such-file"),
    ] {
        let run = sleuth(args, CLASH);
        assert_eq!((run.code, &run.out[..]), (2, ""), "{args:?}");
        assert!(run.err.contains(mention), "{args:?}: {}", run.err);
    }
}

#[test]
fn a_timeout_exits_3_prints_no_answer_and_lets_the_batch_go_on() {
    let input = games(2).join("\n");
    for args in [
        &["solve", "-"][..],
        &["query", "-", "Bob", "Rope"],
        &["why", "-", "Bob", "Rope"],
        &["check", "-"],
        &["replay", "-"],
        &["advise", "-"],
    ] {
        let run = sleuth(&[args, &["--timeout", "0"]].concat(), &input);
        assert_eq!((run.code, &run.out[..], run.err.matches("gave up").count()), (3, "", 2), "{args:?}");
    }
}

#[test]
fn the_notepad_fits_80_columns_and_colour_only_adds() {
    let record = "edition: dvd\nplayers: Alexandrina Victoria, Alexandrina Maria, Bob, Cat, Dan, Eve\nBob has Plum";
    let plain = sleuth(&["solve", "-"], record).out;
    assert!(plain.lines().all(|line| line.chars().count() <= 80), "{plain}");
    assert_eq!(plain.matches("cards known").count(), 1);
    let [forced, refused] = [None, Some(("NO_COLOR", "1"))].map(|setting| {
        let mut command = command(&["solve", "-"]);
        command.env("CLICOLOR_FORCE", "1").envs(setting);
        feed(command, record).out
    });
    assert!(forced.contains('\u{1b}'));
    assert_eq!(refused, plain);
}

#[test]
fn a_title_stays_text_in_a_spreadsheet_and_in_a_terminal() {
    let name = "Bob\u{1b}[2J\u{9b}";
    let has = |player: &str| json!({"type": "has", "player": player, "card": "Rope"});
    let record = json!({"title": "=1+1\u{7}", "version": 1, "game": "clue", "edition": "classic", "players": ["Ann", name, "Cat"], "events": [has(name), has("Cat")]});
    let record = record.to_string();
    assert_eq!(
        sleuth(&["solve", "-", "--summary"], &record).out.lines().nth(1),
        Some("'-:1,'=1+1\\u{7},false,2,,,clue,3,2,,,")
    );
    for args in [
        &["solve", "-"][..],
        &["check", "-"],
        &["replay", "-"],
        &["why", "-", "Ann", "Hall"],
        &["solve", "-", "--json"],
        &["query", "-", "Bo", "x"],
    ] {
        let run = sleuth(args, &record);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{7}']), "{args:?}");
    }
}

#[test]
fn replay_does_not_report_a_solution_that_was_taken_back() {
    let story = sleuth(&["replay", "-"], "players: Ann, Bob\nAnn accuses Plum, Knife, Hall: right\nretract 1").out;
    assert!(story.ends_with("The case could not have been solved at any point.\n"), "{story}");
    let story = sleuth(&["replay", "-"], "players: Ann, Bob\nenvelope holds Plum, Knife, Hall\nretract 1").out;
    assert!(story.ends_with("The case was solved at event 1, but is open again.\n"), "{story}");
}

#[test]
fn a_map_that_lacks_structures_is_noted_by_every_command() {
    let record = "game: cryptid\ntiles: 1r 5 6r 3 2 4\nstructures: white stone F3\nplayers: Ann, Bob, Cat";
    assert!(sleuth(&["query", "-", "cryptid", "A1", "--json"], record).err.contains("green stone"));
}

#[test]
fn swapped_hand_sizes_are_noticed() {
    let record =
        "players: Ann 4, Bob 5, Cat 5, Dan 4\nme: Ann\nAnn holds Plum, Rope, Hall, Study, Knife\nDan has Green\n";
    insta::assert_snapshot!(sleuth(&["check", "-"], record).out);
}

#[test]
fn the_texts_read_as_they_did() {
    let pages = [
        &["why", "games/full.json", "envelope", "Rope", "--as-of", "1"][..],
        &["check", "games/false-answer.txt"],
        &["solve", "games/false-answer.txt"],
        &["replay", "games/short.txt"],
    ];
    insta::assert_snapshot!(
        "pages",
        String::from_iter(pages.map(|args| format!("$ {}\n{}\n", args.join(" "), sleuth(args, "").out)))
    );

    let table = "players: Ann 6, Bob 6, Cat 6\nme: Ann\n";
    let small = "category who: A, B, C\ncategory where: W, X, Y, Z\nplayers: Ann 1, Bob 2, Cat 2\n";
    let kinds = [
        (table, "Ann lacks Rope\nBob lacks Rope\nCat lacks Rope", "envelope Rope"),
        (small, "Bob has A\nBob has W", "Bob X"),
        (small, "Bob has A\nCat has B", "envelope C"),
        (table, "Cat has Plum\nBob lacks Hall\nCat asks Plum, Rope, Hall: ?, Bob shows", "Bob Rope"),
        (small, "Bob has one of A, W\nBob has one of B, X", "Bob Z"),
        (small, "Ann has one of W, X\nBob has one of W, X", "Cat X"),
        (table, "Bob has Rope\nCat gives Bob a card\nBob gives Ann Plum", "Bob Rope"),
        (small, "envelope has A\nBob accuses A, W: wrong", "envelope W"),
        (small, "Ann has one of A, W\nAnn has one of A, X", "Ann A"),
    ];
    let told = kinds.map(|(setup, events, cell)| {
        sleuth(&Vec::from_iter(["why", "-"].into_iter().chain(cell.split(' '))), &format!("{setup}{events}")).out
    });
    insta::assert_snapshot!("kinds_of_reasoning", told.join("\n"));
}
