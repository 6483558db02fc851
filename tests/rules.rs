//! Card games from rules files, through the library and the command.
#![cfg(all(unix, feature = "cli"))]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use cardsleuth::{Answer, Options, Record, Rules};

fn sleuth(folder: &Path, arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    command.args(arguments).current_dir(folder).env("XDG_STATE_HOME", folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may have refused before reading anything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn sample(game: &str) -> Record {
    Record::parse(fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("games/{game}.txt"))).unwrap()).unwrap()
}

#[test]
fn each_sample_is_an_honest_game_by_both_methods() {
    for game in ["sleuth", "sherlock-13", "black-vienna", "playing-cards"] {
        let record = sample(game);
        assert_eq!(record.game(), game);
        assert!(record.solve(&Options::new().verify()).unwrap().consistent, "{game}");
    }
}

#[test]
fn a_revoke_is_found() {
    let mut tricks = sample("playing-cards");
    assert_eq!(tricks.solve(&Options::new()).unwrap().answer("West", "Jack of Hearts"), Some(Answer::Yes));
    tricks.add("East gives played JH").unwrap();
    assert!(!tricks.check(&Options::new()).unwrap().consistent);
}

#[test]
fn a_printed_rules_file_starts_a_record_that_carries_it() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("mine.txt"), sleuth(folder, &["rules", "sherlock-13"], "").stdout).unwrap();
    let answers = "Ann, Bob, Cat\n\n\n\n\nAnn asks Bob skull: 3\n";
    assert!(sleuth(folder, &["notepad", "notes.txt", "--rules", "mine.txt"], answers).status.success());
    fs::remove_file(folder.join("mine.txt")).unwrap();
    let record = Record::parse(fs::read(folder.join("notes.txt")).unwrap()).unwrap();
    assert_eq!(record.game(), "cards");
    assert_eq!(record.solve(&Options::new()).unwrap().answer("Bob", "Adler"), Some(Answer::Yes));

    let missing = sleuth(folder, &["notepad", "more.txt", "--rules", "mine.txt"], "");
    assert_eq!(missing.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("cannot read the rules file mine.txt"));
}

#[test]
fn the_notepad_asks_for_what_each_game_needs() {
    let folder = tempfile::tempdir().unwrap();
    for (game, answers, saved) in [
        ("sleuth", "Ann, Bob, Cat\nred opal pair\nred opal pair, blue opal pair\n\n", "face up: Red Opal Pair, Blue"),
        ("cards", "pet: A, B, C, D\n\npet: 2\n\nwet: A B\n\nAnn, Bob\n", "hidden pet: 2\ntag wet: A, B\nplayers: Ann"),
    ] {
        sleuth(folder.path(), &["notepad", game, "--game", game], answers);
        let text = fs::read_to_string(folder.path().join(game)).unwrap();
        assert!(text.starts_with(&format!("game: {game}\n")) && text.contains(saved), "{text}");
    }
}

#[test]
fn every_listed_name_gives_its_rules() {
    for listed in Rules::catalogue() {
        let (named, copied) = (Rules::built_in(listed.name).unwrap(), Rules::parse(listed.text).unwrap());
        assert_eq!((named.game(), named.title()), (listed.game, copied.title()));
        assert_eq!(named.record(["Ann"]).unwrap().game(), listed.game);
    }
}
