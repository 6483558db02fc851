//! Files as people come by them: out of a chat, off a phone, in a folder that Windows or macOS has been in.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use cardsleuth::Record;

const TYPED: &str = "players: Ann, Zoë\n# first\nZoë has Rope\n";
const JSON: &str = "{\n  \"players\": [\"Ann\", \"Zoë\"],\n  \"events\": []\n}";

/// What it prints, and what it prints as errors or notes. `home` is also where it runs.
fn sleuth(home: &Path, args: &str, typed: &str) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    command.args(args.split(' ')).current_dir(home).env("HOME", home).env("USERPROFILE", home);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn read(text: &str) -> String {
    Record::parse(text).unwrap_or_else(|error| panic!("{text}: {error}")).to_json()
}

#[test]
fn json_is_read_in_a_fence_and_between_comments() {
    for around in [
        "```json\n@\n```\n",
        "Here it is:\r\n\r\n```sh\r\nsleuth solve\r\n```\r\n~~~\r\n\r\n@\r\n~~~\r\nGood luck.",
        "# Friday\n\n@\n# the end",
        "// Friday\n@",
        "```\n// Friday\n@",
    ] {
        assert_eq!(read(&around.replace('@', JSON)), read(JSON));
    }
    assert_eq!(Record::parse("```\n{\"game\": \"whitehall\"}\n```").unwrap().game(), "whitehall");
    assert!(read("# braces\n{Ann} has Rope\nplayers: {Ann}, Bob").contains("{Ann}"));
}

#[test]
fn json_that_cannot_be_read_is_told_why_and_where() {
    for (text, why, line) in [
        ("{\"players\": [\"Ann\", \"Bob\"],\n}", "no comma before }", 1),
        ("```\n{\n\"players\": [\"Ann\", \"Bob\", ]}\n```", "no comma before ]", 3),
        ("{\n// who\n\"players\": []}", "no comment", 2),
        ("# one\n\n{\"players\": [\"Ann\", \"Bob\"],\n\"me\": \"Cat\"}", "Cat", 4),
        ("```\n{\"me\": 1}\n```\nor\n```\n{\"me\": 2}\n```", "second block", 6),
        ("# all\n{\"me\": 1}\n{\"me\": 2}", "several records", 2),
    ] {
        let error = Record::parse(text).unwrap_err();
        assert!(error.message().contains(why) && error.line() == Some(line), "{text}: {error}");
    }
}

#[test]
fn the_notepad_keeps_what_stands_round_the_json() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.md");
    fs::write(&file, format!("# Friday\n```json\n{JSON}\n```\nAnn won.\n")).unwrap();
    sleuth(folder.path(), "notepad game.md", "Ann has Rope\n");
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.starts_with("# Friday\n```json\n{\n") && saved.ends_with("}\n```\nAnn won.\n"), "{saved}");
    assert_eq!(Record::parse(saved).unwrap().event_count(), 1);
}

#[test]
fn unicodes_separators_end_a_line_in_every_form() {
    let csv = "players,Ann,Zoë\nasker,suspect,weapon,room,shown by\nAnn,Plum,Rope,Hall,Zoë\n";
    for (text, end) in [TYPED, JSON, csv].into_iter().flat_map(|text| [(text, "\u{2028}"), (text, "\u{2029}")]) {
        assert_eq!(read(&text.replace('\n', end)), read(text));
    }
    assert_eq!(Record::parse("players: Ann, Bob\u{2028}\u{2028}Cat has Rope").unwrap_err().line(), Some(3));
    let titled = Record::parse("{\"title\": \"a\u{2028}b\", \"players\": [\"Ann\", \"Bob\"]}").unwrap();
    assert_eq!(Record::parse(titled.to_text()).unwrap().title(), Some("a\u{2028}b"));
}

#[test]
fn only_a_guessed_encoding_gets_a_note() {
    let old = b"# hi\nplayers: Ann, Zo\xeb, Cat\n";
    let record = Record::parse(old).unwrap();
    assert!(matches!(record.notes(), [note] if note.contains("Windows-1252") && note.contains("\"Zoë\" on line 2")));
    assert!(Record::parse(TYPED).unwrap().notes().is_empty());
    assert!(Record::parse(utf16(TYPED)).unwrap().notes().is_empty());

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.txt"), old).unwrap();
    for command in ["solve old.txt", "notepad old.txt"] {
        assert!(sleuth(folder.path(), command, "").1.contains("Windows-1252"), "{command}");
    }
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_command_refuses_damaged_text_alike() {
    let folder = tempfile::tempdir().unwrap();
    let comment = utf16(&format!("{TYPED}# a"));
    let marked_as_utf8 = b"\xef\xbb\xbfplayers: Ann, Bob\n\n\n# \xe9".to_vec();
    for damaged in [[&comment[..], b"\x00\xd8b\x00"].concat(), [&comment[..], b"b"].concat(), marked_as_utf8] {
        fs::write(folder.path().join("game.txt"), damaged).unwrap();
        for command in ["convert game.txt --to json", "notepad game.txt"] {
            assert!(sleuth(folder.path(), command, "").1.contains("but line 4 is not"), "{command}");
        }
    }
}

#[test]
fn what_systems_leave_in_a_folder_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Iconic.txt"), TYPED).unwrap();
    for clutter in ["desktop.ini", "~$game.csv", "Icon"].into_iter().chain(cfg!(unix).then_some("Icon\r")) {
        fs::write(folder.path().join(clutter), "[.ShellClassInfo]").unwrap();
    }
    let (printed, notes) = sleuth(folder.path(), "solve . --json", "");
    assert_eq!((printed.lines().count(), &*notes), (1, ""));
}

#[test]
fn a_tilde_at_a_prompt_is_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("game.txt"), TYPED).unwrap();
    let (_, errors) = sleuth(home.path(), "notepad game.txt", "save ~/x.txt\nsave ~/x.txt\nAnn has Hall\n");
    assert_eq!(errors, "");
    assert!(fs::read_to_string(home.path().join("x.txt")).unwrap().ends_with("Ann has Hall\n"));
    sleuth(home.path(), "play whitehall --side both --save hunt.json", "save ~/y.json\nexport ~/z.txt\n");
    assert!(home.path().join("y.json").is_file() && home.path().join("z.txt").is_file());
}
