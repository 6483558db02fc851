//! The notepad and `convert` as a user runs them, and the files that must stay readable.
#![cfg(feature = "cli")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use cardsleuth::{Options, Record};
use serde_json::{Value, json};
use tempfile::TempDir;

const GAME: &str =
    "# Friday\nplayers: Ann 6, Bob 6, Cat 6   # Dan is late\nme: Ann\n\nann holds plum rope hall study knife white\n";

fn sleuth(arguments: &[&str], path: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sleuth"));
    command.env("XDG_STATE_HOME", path.with_file_name("state"));
    command.args(arguments).arg(path).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit code, and standard output followed by standard error.
fn run(arguments: &[&str], path: &Path, input: &str) -> (i32, String) {
    let mut child = sleuth(arguments, path).spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn file(name: &str, content: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    (folder, path)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn events(path: &Path) -> Vec<String> {
    let typed = Record::parse(fs::read(path).unwrap()).unwrap().to_text();
    typed.lines().skip_while(|line| !line.is_empty()).skip(1).map(str::to_owned).collect()
}

/// Wherever the lines were wrapped.
#[track_caller]
fn assert_says(output: &str, phrases: &[&str]) {
    let output = output.split_whitespace().collect::<Vec<_>>().join(" ");
    phrases.iter().for_each(|phrase| assert!(output.contains(phrase), "no {phrase:?} in: {output}"));
}

/// A notepad that is open, and answers each line with one line of JSON.
struct Open {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Open {
    fn new(path: &Path) -> Self {
        let mut child = sleuth(&["notepad", "--json"], path).spawn().unwrap();
        let mut open = Self { replies: BufReader::new(child.stdout.take().unwrap()), child };
        open.reply();
        open
    }

    fn reply(&mut self) -> Value {
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn enter(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.reply()
    }

    /// The exit code and standard error.
    fn close(self) -> (i32, String) {
        let output = self.child.wait_with_output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

#[test]
fn a_new_file_starts_with_questions_that_are_asked_again_until_they_can_be_read() {
    let (_folder, path) = file("new.txt", "");
    let answers = "clasic\nuk\nAnn Bob\nAnn, Bob, Cat, Dan\nrope\n\n5 5 5 5\n5 4 4 4\nbob\nplum\nplum hall stu dag\nann has white\n";
    let (code, output) = run(&["notepad"], &path, answers);
    assert_says(
        &output,
        &["did you mean classic?", "put commas", "add up to 20", "that is 1 card", "2. Ann has White"],
    );
    let saved = "edition: uk\nplayers: Ann 5, Bob 4, Cat 4, Dan 4\nface up: Rope\nme: Bob\n\n\
                 Bob holds Plum, Hall, Study, Dagger\nAnn has White\n";
    assert_eq!((code, text(&path).as_str()), (0, saved));
}

#[test]
fn a_question_waits_in_the_file_until_the_next_sitting() {
    let setup = "players: Ann, Bob, Cat\nme: Ann\n";
    let (_folder, path) = file("game.txt", setup);
    run(&["notepad"], &path, "bob plum pipe hall\n");
    assert_says(&run(&["solve"], &path, "").1, &["the replies are missing"]);
    let (_, output) =
        run(&["notepad"], &path, "cat can't\nundo\ncat passes\nI showed him the pipe\nwho has the pipe?\n");
    assert_says(&output, &["Waiting for the answer", "Lead Pipe: Ann, for certain"]);
    assert_eq!(text(&path), format!("{setup}Bob asks Plum, Lead Pipe, Hall: Cat passes, Ann shows Lead Pipe\n"));
}

#[test]
fn a_deck_that_was_typed_in_is_offered_for_the_next_game() {
    let (_folder, first) = file("first.txt", "");
    run(&["notepad"], &first, "custom\nthief: Baker, Vicar\nloot: Pie, Tart\n\n\nAnn, Bob\n");
    let second = first.with_file_name("second.txt");
    let (_, output) = run(&["notepad"], &second, "?\nown\nhelp\nCat and Dan\n");
    assert_says(&output, &["own-baker: category thief: Baker, Vicar", "Everyone, you too"]);
    assert!(text(&second).starts_with("category thief: Baker, Vicar\ncategory loot: Pie, Tart\nplayers: Cat, Dan\n"));
}

#[test]
fn a_typed_record_can_be_piped_into_a_new_file() {
    for record in [
        include_str!("records-v1/clue.txt"),
        include_str!("records-v1/cryptid.txt"),
        include_str!("records-v1/whitehall.txt"),
    ] {
        let (_folder, path) = file("new.json", "");
        run(&["notepad"], &path, record);
        assert!(text(&path).starts_with('{'));
        assert_eq!(Record::parse(text(&path)).unwrap().to_text(), Record::parse(record).unwrap().to_text());
    }
}

#[test]
fn each_line_is_told_back_with_what_follows_and_the_file_keeps_its_text() {
    let (_folder, path) = file("game.txt", GAME.replace('\n', "\r\n"));
    let (code, output) = run(&["notepad"], &path, "ann asks gre rope hall: nobody\nbob has knfie\nquery env green\n");
    assert_says(
        &output,
        &["2. Ann asks Green, Rope, Hall: Bob passes, Cat passes", "Green is in the envelope", "YES", "Knife?"],
    );
    assert_eq!((code, text(&path)), (0, format!("{GAME}Ann asks Green, Rope, Hall: nobody\n").replace('\n', "\r\n")));
}

#[test]
fn a_rival_about_to_win_is_told_of_unasked_when_my_turn_ends() {
    let (_folder, path) = file("game.txt", include_str!("../games/close-race.txt"));
    let (_, output) = run(&["notepad"], &path, "ann asks white knife kitchen: bob shows white\n");
    assert_says(&output, &["Warning: Bob", "may win before your next turn", "Accuse Plum, "]);
}

#[test]
fn mends_keep_the_comments_and_can_be_undone_to_the_byte() {
    let (_folder, path) = file("game.txt", GAME);
    let mends = "bob has green\n# tea\ncat has wrench\nretract 3\ninsert 2 cat lacks lounge\nedit 3 bob has peacock\n\
                 rename bob to Rob\nplayers: Ann 6, Rob 7, Cat 5\ndelete 2\n";
    let mut open = Open::new(&path);
    mends.lines().for_each(|line| assert_eq!(open.enter(line).get("error"), None, "{line}"));
    let mended = text(&path);
    assert_says(&mended, &["# Friday", "Rob 7, Cat 5 # Dan is late", "Rob has Peacock # tea Cat has Wrench retract 3"]);
    mends.lines().for_each(|_| _ = open.enter("undo"));
    assert_eq!(text(&path), GAME);
    mends.lines().for_each(|_| _ = open.enter("redo"));
    assert_eq!((text(&path), open.close().0), (mended, 0));
}

#[test]
fn a_player_who_is_away_is_skipped_in_the_next_sitting_too() {
    let (_folder, path) = file("game.txt", GAME);
    run(&["notepad"], &path, "away bob\nrename bob to Rob\n");
    run(&["notepad"], &path, "ann asks gre rope hall: nobody\nback rob\nann asks gre rope hall: nobody\n");
    let turns = ["Ann asks Green, Rope, Hall: Cat passes", "# back: Rob", "Ann asks Green, Rope, Hall: nobody"];
    assert_eq!(events(&path)[2..], turns);
}

#[test]
fn a_new_seating_shows_the_passes_that_it_changes() {
    let (_folder, path) = file("game.txt", GAME);
    let (_, output) = run(&["notepad"], &path, "ann asks gre rope hall: bob shows\nplayers: Ann 6, Cat 6, Bob 6\n");
    assert_says(&output, &["how 1 earlier event must be read", "Hall: Cat passes, Bob shows"]);
}

#[test]
fn a_supposition_is_marked_and_leaves_no_trace() {
    let (_folder, path) = file("game.txt", GAME);
    let (_, output) =
        run(&["notepad"], &path, "suppose bob lacks green; cat lacks green\nsuppose bob has rope\nquery green\n");
    assert_says(&output, &["not saved", "if so | Green is in the envelope", "That cannot be", "UNKNOWN"]);
    assert_eq!(text(&path), GAME);
}

#[test]
fn a_clash_is_kept_and_flagged_with_its_repairs() {
    let (_folder, path) = file("game.txt", GAME);
    let (code, output) = run(&["notepad"], &path, "bob has green\nann asks gre rope hall: nobody\n");
    assert_says(&output, &["Inconsistent", "enter: retract 2", "enter: retract 3"]);
    assert_says(&run(&["notepad"], &path, "check doubt statements\n").1, &["retract 2 Bob", "retract 3 Bob"]);
    assert_eq!((code, events(&path).len()), (1, 3));
    let (code, output) = run(&["notepad"], &path, "retract 3 bob\n");
    assert_says(&output, &["consistent again"]);
    assert_eq!(code, 0);
}

#[test]
fn one_slip_that_spoils_two_statements_makes_no_answer_false() {
    // Event 4 is of another turn: Bob has Green and Cat the Wrench, so both of its passes are false.
    let slip = "bob lacks wrench\ncat lacks green\nann asks green wrench hall: bob passes, cat passes\nbob has green\n";
    let (_folder, path) = file("game.txt", GAME);
    let (_, output) = run(&["notepad"], &path, slip);
    assert_says(&output, &["hold if only 1 event is wrong, whichever it is"]);
    let mut open = Open::new(&path);
    assert_eq!(open.enter("query envelope wrench")["reply"]["answer"], "unknown");
    assert_eq!(open.enter("query envelope wrench doubt statements")["reply"]["answer"], "yes");
}

#[test]
fn a_program_can_follow_the_game_without_reading_any_prose() {
    let (_folder, path) = file("game.txt", GAME);
    let mut open = Open::new(&path);
    let reply = open.enter("ann asks gre rope hall: nobody");
    let written: Value = serde_json::from_str(&Record::parse(text(&path)).unwrap().to_json()).unwrap();
    assert_eq!(reply["happened"][0]["added"], json!([{"number": 2, "entry": written["events"][1]}]));
    let green = |answer| json!({"holder": "envelope", "item": "Green", "answer": answer});
    assert!(reply["learned"].as_array().unwrap().contains(&green("yes")), "{reply}");
    assert_eq!((&reply["solution"], &reply["next"]["event"]), (&json!(["Green"]), &json!(3)));

    let reply = open.enter("delete 2");
    assert_eq!(reply["happened"][0]["edit"], json!({"delete": {"number": 2}}));
    assert!(reply["learned"].as_array().unwrap().contains(&green("unknown")), "{reply}");
    assert_eq!(open.enter("undo")["happened"][0]["entries"], written["events"]);
    for name in ["questions", "commands"].iter().flat_map(|list| reply["next"][list].as_array().unwrap()) {
        assert!(!open.enter(name.as_str().unwrap())["error"].to_string().contains("no command"), "{name}");
    }
}

#[test]
fn every_correction_on_offer_mends_the_record_and_can_be_undone() {
    // Bob cannot have passed on Green, unless an event is mistyped or the seats are listed backwards.
    let clash = format!("{GAME}bob has green\ncat has wrench\n");
    let (_folder, path) = file("game.txt", &clash);
    let mut open = Open::new(&path);
    assert_says(open.enter("fix 1")["error"]["message"].as_str().unwrap(), &["nothing to fix"]);
    let reply = open.enter("ann asks green wrench hall: cat shows wrench");
    let (said, before) = (reply["text"].as_str().unwrap(), text(&path));
    assert!(said.find("`fix 1`").unwrap() < said.find("cannot all be true").unwrap(), "{said}");
    let fixes = reply["next"]["fixes"].as_array().unwrap();
    assert!(["replace", "setup"].iter().all(|kind| fixes.iter().any(|fix| fix["edit"].get(kind).is_some())), "{reply}");
    for fix in fixes {
        let fixed = open.enter(fix["line"].as_str().unwrap());
        assert_eq!((&fixed["consistent"], &fixed["happened"][0]["edit"]), (&true.into(), &fix["edit"]));
        assert_eq!((&open.enter("undo")["consistent"], text(&path)), (&false.into(), before.clone()));
    }
    for line in ["fix 0", "fix 999", "fix it"] {
        assert_says(open.enter(line)["error"]["message"].as_str().unwrap(), &["give the number"]);
    }
}

#[test]
fn a_timeout_loses_nothing() {
    let (_folder, path) = file("game.txt", GAME);
    let (code, output) = run(&["notepad", "--timeout", "0"], &path, "bob has green\nodds\ncat has wrench\n");
    assert_says(&output, &["gave up"]);
    assert_eq!((code, events(&path).len()), (0, 3));
}

#[test]
fn a_kill_at_any_moment_leaves_every_line_that_was_answered() {
    for (name, form) in [("game.txt", GAME.to_owned()), ("game.json", Record::parse(GAME).unwrap().to_json())] {
        let (_folder, path) = file(name, form);
        for round in 0..8 {
            let before = events(&path).len();
            let mut open = Open::new(&path);
            open.child
                .stdin
                .as_ref()
                .unwrap()
                .write_all("bob lacks rope\ninsert 2 cat lacks rope\n".repeat(100).as_bytes())
                .unwrap();
            (0..round).for_each(|_| _ = open.reply());
            std::thread::sleep(std::time::Duration::from_micros(300 * round as u64));
            open.child.kill().unwrap();
            open.child.wait().unwrap();
            assert!(events(&path).len() >= before + round);
        }
    }
}

#[test]
fn a_failed_write_is_said_and_the_game_stays() {
    let (folder, path) = file("game.txt", GAME);
    let obstacle = folder.path().join(".game.txt.saving");
    let mut open = Open::new(&path);
    fs::create_dir(&obstacle).unwrap();
    let reply = open.enter("bob has green");
    assert_eq!((&reply["events"], &reply["saved"], text(&path).as_str()), (&2.into(), &false.into(), GAME));
    fs::remove_dir(&obstacle).unwrap();
    open.enter("cat has wrench");
    assert_eq!(events(&path)[1..], ["Bob has Green", "Cat has Wrench"]);
    fs::create_dir(&obstacle).unwrap();
    open.enter("cat has lounge");
    let (code, errors) = open.close();
    assert_says(&errors, &["NOT SAVED", "now saved", "Cat has Wrench Cat has Lounge"]);
    assert_eq!(code, 2);
}

#[test]
fn a_second_notepad_is_refused_until_the_first_has_left() {
    let (folder, path) = file("game.txt", GAME);
    let mut open = Open::new(&path);
    open.enter("bob has green");
    let (code, output) = run(&["notepad"], &folder.path().join("./game.txt"), "cat has wrench\n");
    assert_says(&output, &["already open"]);
    assert_eq!((code, open.close().0, events(&path).len()), (2, 0, 2));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_editor_s_change_is_never_overwritten() {
    let (folder, path) = file("game.txt", GAME);
    let mut open = Open::new(&path);
    fs::write(&path, format!("{GAME}cat has lounge")).unwrap();
    assert_says(open.enter("delete 1")["error"]["message"].as_str().unwrap(), &["nothing is changed"]);
    open.enter("bob has green");
    assert_eq!(events(&path)[1..], ["Cat has Lounge", "Bob has Green"]);
    fs::write(&path, "half a thought").unwrap();
    open.enter("cat has wrench");
    assert_eq!((text(&path).as_str(), events(&folder.path().join("game-2.txt")).len()), ("half a thought", 4));
    assert_says(&open.close().1, &["game-2.txt"]);
}

#[test]
fn a_csv_is_continued_beside_it_and_never_over_another_file() {
    let sheet = include_str!("records-v1/clue.csv");
    let (folder, path) = file("game.csv", sheet);
    fs::write(folder.path().join("game.txt"), GAME).unwrap();
    assert_says(&run(&["notepad"], &path, "bob has white\n").1, &["never rewritten", "game-2.txt"]);
    run(&["notepad"], &path, "cat has kitchen\n");
    assert_eq!(events(&folder.path().join("game-2.txt"))[5..], ["Bob has White", "Cat has Kitchen"]);
    assert_eq!((text(&path).as_str(), text(&folder.path().join("game.txt")).as_str()), (sheet, GAME));
    fs::write(&path, format!("{sheet}5,Bob,Green,Rope,Hall,Ann\n")).unwrap();
    assert_says(&run(&["notepad"], &path, "").1, &["game-2.txt was made from it", "game-3.txt"]);
}

#[test]
fn records_of_format_version_1_still_open_and_convert() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records-v1");
    let solution = |path: &Path| Record::parse(text(path)).unwrap().solve(&Options::new()).unwrap().solution.join(", ");
    for (game, solved) in [("clue", "Night Porter, Lot 7, Café"), ("cryptid", "I9"), ("whitehall", "")] {
        let [typed, json] = ["txt", "json"].map(|form| folder.join(game).with_extension(form));
        assert_eq!(run(&["convert", "--to", "json"], &typed, ""), (0, text(&json)));
        assert_eq!(run(&["convert", "--to", "text"], &json, ""), (0, text(&typed)));
        assert_eq!(solution(&json), solved);
    }
    assert_eq!(solution(&folder.join("clue.csv")), "Green");
}

#[test]
fn the_published_schema_is_current() {
    let output = Command::new(env!("CARGO_BIN_EXE_sleuth")).arg("schema").output().unwrap();
    let is_current = output.stdout == include_bytes!("../docs/record.schema.json");
    assert!(is_current, "run: cargo run -- schema > docs/record.schema.json");
}

#[test]
fn piped_lines_are_saved_though_the_output_is_closed_or_full() {
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    let full = || fs::File::options().write(true).open("/dev/full").ok().map(Stdio::from);
    for (arguments, lines) in [
        ("notepad", "bob has green\ncat has wrench\n"),
        ("notepad --json", "bob has green\ncat has wrench\n"),
        ("play clue --no-dice --seed 1 --save", "hand\nsuggest plum rope hall\n"),
    ] {
        let saved = |output: Stdio| {
            let (_folder, path) = file("game.txt", if arguments.starts_with("play") { "" } else { GAME });
            let mut child = sleuth(&Vec::from_iter(arguments.split(' ')), &path).stdout(output).spawn().unwrap();
            _ = child.stdin.take().unwrap().write_all(lines.as_bytes());
            (child.wait_with_output().unwrap().status.code().unwrap(), text(&path))
        };
        let (_, whole) = saved(Stdio::piped());
        assert_says(&whole, &[if arguments.starts_with("play") { "suggest" } else { "Cat has Wrench" }]);
        assert_eq!(saved(closed()), (0, whole.clone()), "{arguments}");
        full().into_iter().for_each(|full| assert_eq!(saved(full), (2, whole.clone()), "{arguments}"));
    }
}

#[test]
fn without_files_no_line_can_name_one() {
    let (folder, path) = file("game.txt", GAME);
    let other = folder.path().join("other.txt");
    let lines = format!("save {0}\nSAVE \"{0}\"\nhelp\nbob has green\nsave\n", other.display());
    let (code, output) = run(&["notepad", "--no-files"], &path, &lines);
    assert_eq!((code, other.exists(), events(&path).len()), (0, false, 2));
    assert!(output.matches("no line may name a file").count() == 2 && !output.contains("FILE"), "{output}");
    run(&["notepad"], &path, &lines);
    assert!(other.exists());
}

#[test]
fn without_spoilers_nothing_that_follows_is_told_until_a_hint_gives_it() {
    let (_folder, path) = file("game.txt", GAME);
    let (_, told) = run(&["notepad", "--no-spoilers"], &path, "Ann asks Mustard, Knife, Hall: nobody\n");
    let asked =
        "grid\nodds\nculprits\nwho has mus\nwhy mus\nadvise\nreplay\nreview\nsuppose bob has mus\ncheck marks\nhint\n";
    for arguments in [&["notepad"][..], &["notepad", "--json"]] {
        let told = told.clone() + &run(arguments, &path, asked).1;
        assert!(
            !told.contains("in the envelope") && !told.contains("\"learned\"") && !told.contains("Certain"),
            "{told}"
        );
        assert!(told.contains("Something more can be deduced") && told.contains("Think about the envelope"), "{told}");
    }
    let (_, told) = run(&["notepad"], &path, "hint 3\nmark envelope has green, lounge\ncheck marks\n");
    for phrase in
        ["Mustard is in the envelope.", "Green is in the envelope is wrong", "Lounge is in the envelope is unproven"]
    {
        assert!(told.contains(phrase), "{told}");
    }
    let (_, told) = run(&["notepad"], &path, "Bob has Mustard\ncheck\nfix\nundo\nunmark bob has hall\n");
    assert!(
        told.contains("cannot all be true") && !told.contains("envelope") && told.contains("no such mark"),
        "{told}"
    );
    assert!(run(&["notepad"], &path, "spoilers on\nquery envelope mustard\n").1.contains("YES"));
}

#[test]
fn lines_are_taken_as_people_say_them() {
    let clue = "\n4 of us tonight: ann, bob, cat and dan\n\n\n\nim ann\n\n";
    let cryptid = "game: cryptid\nmap: 21345C11275A734589\nplayers: Ann, Bob, Cat\nme: Ann\n";
    let talks = [
        (
            clue,
            &[
                ("my turn, plum rope hall. bob flashes rope", &["Ann asks Plum, Rope, Hall: Bob shows Rope"][..]),
                ("bob went plum knife study -> me, showed knife", &["Bob asks Plum, Knife, Study: Ann shows Knife"]),
                ("me: white wrench lounge, got lounge from cat", &["Ann asks White, Wrench, Lounge: Cat shows Lounge"]),
                (
                    "cat has hall\noops, that was wrong\ndan skips his turn\nwhat should i ask next?\nwhat's in the envelope",
                    &[],
                ),
                (
                    "cat went to the study and asked plum + rope. not dan. goes round to bob who slid her a card",
                    &["Cat asks Study, Plum, Rope: Dan passes, Bob shows"],
                ),
                (
                    "dan makes his final accusation: plum, knife, hall. he's wrong",
                    &["Dan accuses Plum, Knife, Hall: wrong"],
                ),
                (
                    "dan stays in the library, asks plum and rope, i had to show rope\noops that was the lounge not the library",
                    &["Dan asks Lounge, Plum, Rope: Ann shows Rope"],
                ),
                (
                    "cat thinks its plum with the knife in the hall, showed her knife",
                    &["Cat asks Plum, Knife, Hall: Ann shows Knife"],
                ),
                ("i go plum rope study, bob has it (rope)", &["Ann asks Plum, Rope, Study: Bob shows Rope"]),
                (
                    "dan white rope hall bob\nbob flashed his rope by accident lol\noops dan said kitchen not hall",
                    &["Dan asks White, Rope, Kitchen: Bob shows", "Bob has Rope"],
                ),
                (
                    "cat white rope hall went all the way round to bob\noops that was dan who showed not bob",
                    &["Cat asks White, Rope, Hall: Dan shows"],
                ),
                (
                    "cat plum knife study\ni have both, which do i show?\nwait, which should i show?\nnobody but me, showed the knife\nso can i accuse?",
                    &["Cat asks Plum, Knife, Study: Ann shows Knife"],
                ),
                (
                    "ok i did white pipe lounge and cat had lounge",
                    &["Ann asks White, Lead Pipe, Lounge: Cat shows Lounge"],
                ),
                ("i tried green pipe library, went all the way round", &["Ann asks Green, Lead Pipe, Library: nobody"]),
                (
                    "bob asks green rope study, none of us\ncat passes her turn",
                    &["Bob asks Green, Rope, Study: nobody"],
                ),
                ("i accuse green pipe library and im right", &["Ann accuses Green, Lead Pipe, Library: right"]),
            ][..],
        ),
        (
            cryptid,
            &[
                ("bob put a cube on a1", &["Bob cube A1"]),
                ("bob asked cat about c3, she said no", &["Cat cube C3"]),
                ("cat asks bob d5 - yes\nwhere can it be?", &["Bob disc D5"]),
                ("cat searched g6, i said yes and bob said no", &["Cat disc G6", "Ann disc G6", "Bob cube G6"]),
                ("bob l1 cube\ncat k6 no, me a4 no", &["Bob cube L1", "Cat cube K6", "Ann cube A4"]),
                ("bob cube on e1 and cat on a8\noops bobs cube was c1 not e1", &["Bob cube C1", "Cat cube A8"]),
                ("asked cat about g7, disc\nwhats bobs clue", &["Cat disc G7"]),
                ("bob has to cube too, k9\nchange 13 to bob cube k8", &["Bob cube K8"]),
                ("i asked cat about b7 and she put a disc\nwhere is it\nwhat could bobs clue be", &["Cat disc B7"]),
                ("cat cube c8\nthat was c7 actually", &["Cat cube C7"]),
                ("bob asked me about e3 and i put a disc", &["Ann disc E3"]),
                ("bob searches h2, everyone says yes", &["Bob disc H2", "Cat disc H2", "Ann disc H2"]),
            ],
        ),
        (
            "game: whitehall\n",
            &[
                (
                    "jack started at 25\nhe moved again\njack took a coach",
                    &["discovery 25", "jack street", "jack coach"],
                ),
                ("blue searched 26 and 27, nothing", &["search 26 no", "search 27 no"]),
                ("red looked at 44, found a clue\nno clue at 60", &["search 44 yes", "search 60 no"]),
                ("tried to arrest at 45, missed\nwhere could he be?", &["arrest 45 no"]),
                ("red found a clue on 25!\nblue 47 no, 46 yes", &["search 25 yes", "search 47 no", "search 46 yes"]),
                ("yellow tries to arrest at 44, miss\nis he still on 44?", &["arrest 44 no"]),
                ("jack uses a carriage\njack alley\nwait that was a boat not an alley", &["jack coach", "jack boat"]),
                (
                    "investigators c1 c2 c3\nblue is between 77 and 93 and red between 87 and 88",
                    &["investigators c1 c2 c3", "investigators c1 c86 c85"],
                ),
                (
                    "nothing at 60 or 76\nclue on 56\nsorry that was 57",
                    &["search 60 no", "search 76 no", "search 57 yes"],
                ),
                ("jack went through an alley\nhow many moves does he have left", &["jack alley"]),
                ("jack boat\nthat was an alley, not a boat\njack coach\nthat was wrong", &["jack alley"]),
                ("searched 143 hit", &["search 143 yes"]),
                ("checked 131 132 both empty", &["search 131 no", "search 132 no"]),
                (
                    "jack goes\nblue checks 113, 114, 115 - clue on 114",
                    &["jack street", "search 113 no", "search 114 yes"],
                ),
                ("2nd body found at 129\njack reveals 130", &["discovery 129", "discovery 130"]),
            ],
        ),
    ];
    for (setup, talk) in talks {
        let (_folder, path) = file("game.txt", "");
        let said = Vec::from_iter(talk.iter().map(|(said, _)| *said)).join("\n");
        let (_, told) = run(&["notepad"], &path, &format!("{setup}{said}\n"));
        assert!(!told.contains("error"), "{told}");
        let noted = events(&path).into_iter().filter(|line| !line.starts_with('#')).map(|line| line.to_lowercase());
        let meant = talk.iter().flat_map(|(_, meant)| meant.iter().map(|line| line.to_lowercase()));
        assert_eq!(Vec::from_iter(noted), Vec::from_iter(meant));
    }
}

#[test]
fn talk_that_could_mean_two_things_changes_nothing() {
    let clue = "players: Ann, Bob, Cat\nme: Ann\nBob asks Plum, Rope, Hall: Cat shows\n";
    let cryptid = "game: cryptid\ntiles: 1, 2 upside down, 3 4 5 r 6\nstructures: white stone F3\nplayers: Ann, Bob, Cat\nBob cube A1\n";
    for (start, said, refusal) in [
        (clue, "oops cat showed lounge not hall", "`edit N`"),
        (clue, "oops cat said lounge not hall", "`edit N`"),
        (clue, "no sorry he showed lounge", "`edit N`"),
        (clue, "maybe bob has rope", "the words around \"bob\""),
        (clue, "oops that was ann who showed not bob", "`edit N`"),
        (clue, "oops that was the lounge", "`edit N`"),
        (clue, "that was the lounge", "`edit N`"),
        (clue, "ok plum rope hall. bob no. cat has the rope", "start with who asked"),
        (clue, "bob plum rope hall, cat maybe?", "cat maybe?\" is not"),
        ("game: whitehall\ndiscovery 25\n", "red 42/59", "42/59"),
        ("game: whitehall\ninvestigators c74 c86 c85\n", "red tried 88", "give one crossing"),
        ("game: whitehall\ndiscovery 25\n", "yellow is at 55/72, blue 58/73", "no crossing is beside all of"),
        (clue, "ann plum rope hall, showed rope", "error"),
        (clue, "bob plum rope hall, showed him a card", "error"),
        (cryptid, "ann bob c3 cube", "error"),
        (cryptid, "ann c3 no, bob d4", "error"),
        (cryptid, "ann searches c3, everyone says no", "error"),
        (cryptid, "ann not c3 cube", "error"),
        (cryptid, "she cubes g6", "no player called \"she\""),
        (clue, "is it plum with the rope", "error"),
        ("game: whitehall\ndiscovery 25\n", "blue checks 113, 114 - clue on 115", "locations and the answer"),
        ("game: whitehall\ndiscovery 25\n", "arrested him at 180", "locations and the answer"),
        ("game: whitehall\ndiscovery 25\n", "yellow stays, arrests 180, got him", "locations and the answer"),
        ("game: whitehall\ndiscovery 25\n", "searched 999 nothing", "1 to 189"),
        ("game: whitehall\ndiscovery 25\n", "blue 26 missed", "a search or an arrest"),
        ("game: whitehall\ndiscovery 25\n", "clue at 26 and 27", "error"),
        ("game: whitehall\ndiscovery 25\n", "blue 26 no, red 60 no", "a search or an arrest"),
        ("game: whitehall\ndiscovery 25\n", "blue searched 26 no, red 60 missed", "error"),
    ] {
        let (_folder, path) = file("game.txt", start);
        let (_, told) = run(&["notepad"], &path, &format!("{said}\n"));
        assert!(told.contains(refusal) && told.contains("1 event"), "{said}: {told}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), start, "{said}");
    }
}

#[test]
fn a_question_in_other_words_is_answered_and_echoed() {
    let clue =
        "players: Ann, Bob, Cat\nme: Ann\nAnn has Plum\nBob has Lead Pipe\nCat asks Plum, Rope, Hall: Ann shows Plum\n";
    let cryptid = "game: cryptid\nmap: 21345C11275A734589\nplayers: Ann, Bob, Cat\nBob cube J8\n";
    for (start, said, named, echo) in [
        (clue, "what have i shown to cat?", "view cat", "Taken as \"view cat\".\n"),
        (clue, "so could it be the lead pipe?", "query envelope pipe", "Taken as \"could it be the lead pipe\".\n"),
        (clue, "am i ready to accuse", "advise accuse", "Taken as \"advise accuse\".\n"),
        (clue, "what have i shown so far", "advise", "Taken as \"advise\".\n"),
        (clue, "why not pipe", "why envelope pipe", ""),
        (cryptid, "why not j8", "why cryptid j8", ""),
        (cryptid, "can bob have within 3 of blue", "query bob within 3 of blue", ""),
    ] {
        let (_folder, path) = file("game.txt", start);
        let [answer, expected] = [said, named].map(|line| run(&["notepad"], &path, &format!("{line}\n")).1);
        assert!(!answer.contains("error") && answer.contains(echo), "{said}: {answer}");
        assert_eq!(answer.replacen(echo, "", 1).replace(said, ""), expected.replace(named, ""));
    }
}

#[test]
fn an_ending_that_cannot_be_is_not_called_the_end() {
    let (_folder, path) = file("game.txt", "game: whitehall\ndiscovery 25\njack street\n");
    let (_, told) = run(&["notepad"], &path, "arrest 133 yes\n");
    assert!(told.contains("cannot all be true") && !told.contains("ends the game"), "{told}");
}

#[test]
fn a_cryptid_argument_names_the_clues_that_a_published_setup_leaves_out() {
    for (setup, is_named) in [("published", true), ("any", false)] {
        let start = format!("game: cryptid\nmap: 21345C11275A734589\nsetup: {setup}\nplayers: Ann, Bob, Cat, Dan\n");
        let (_folder, path) = file("game.txt", &start);
        let told = Vec::from_iter(run(&["notepad"], &path, "why j8\n").1.split_whitespace()).join(" ");
        assert_eq!(told.contains("which leaves out") && told.contains("'within 3 of blue'"), is_named, "{told}");
    }
}

#[test]
fn hand_sizes_are_taken_as_they_are_said_and_the_end_is_marked() {
    let (_folder, path) = file("game.txt", "");
    let setup = "classic\nAnn, Bob, Cat, Dan\nno\nnope\nann and cat 5, the others 4\n\n";
    let (_, told) = run(&["notepad"], &path, &format!("{setup}bob accuses plum rope hall right\ncat has study\n"));
    assert!(std::fs::read_to_string(&path).unwrap().contains("players: Ann 5, Bob 4, Cat 5, Dan 4"), "{told}");
    assert_eq!(told.matches("That ends the game").count(), 1, "{told}");
}

#[test]
fn another_game_can_be_named_after_an_answer_was_refused() {
    let (_folder, path) = file("game.txt", "");
    let (_, told) = run(&["notepad"], &path, "whitechapel\nwhitehall mystery\ninvestigators c74 c86 c85\n");
    assert!(told.contains("1. yellow 79/80, blue 77/93, red 87/88"), "{told}");
    assert_eq!(events(&path), ["investigators c74 c86 c85"]);
}

#[test]
fn a_line_that_is_no_setting_does_not_stay_in_the_setup() {
    let (_folder, path) = file("game.txt", "");
    run(&["notepad"], &path, "title: Friday\nwho plays: all of us\nplayers: Ann, Bob, Cat\nBob has Rope\n");
    assert_eq!(events(&path), ["Bob has Rope"]);
}
