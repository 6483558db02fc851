//! The notepad and `play` through a pseudo-terminal, judged by what a terminal would show.
#![cfg(all(unix, feature = "cli"))]

use std::fs;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use cardsleuth::Record;
use pty_process::blocking::{Command, Pty};
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

const GAME: &str =
    "edition: classic\nplayers: Ann 6, Bob 6, Cat 6\nme: Ann\n\nAnn holds Plum, Rope, Hall, Study, Knife, White\n";
const HOT_SEAT: &str = "play clue --players Ann,Bob,Cat --no-dice --seed 1 --save game.json";
const SOLO: &str = "play clue --players Ann,easy,easy --no-dice --seed 1 --save game.json";
const ANNS_HAND: &str = "Your hand Orchid, Scarlet, Hall, Piano Room";
const BOBS_HAND: &str = "Mustard, Peacock, Rope, Steel Bar";

/// Few rows, so that secrets scroll off the top.
const ROWS: u16 = 12;
const COLUMNS: u16 = 100;
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

struct Terminal {
    folder: TempDir,
    child: Child,
    keyboard: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    fn run(arguments: &str, notes: Option<&str>) -> Self {
        let folder = TempDir::new().unwrap();
        notes.iter().for_each(|notes| fs::write(folder.path().join("game.txt"), notes).unwrap());
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(ROWS, COLUMNS)).unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_sleuth")).args(arguments.split(' ')).current_dir(&folder);
        let child = command.env("TERM", "xterm").env("XDG_STATE_HOME", folder.path()).spawn(pts).unwrap();
        let (keyboard, (sender, output)) = (Arc::new(pty), channel());
        let pty = Arc::clone(&keyboard);
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = (&*pty).read(&mut bytes) {
                _ = sender.send(bytes[..length].to_vec());
            }
        });
        let [rows, columns] = [ROWS, COLUMNS].map(|size| NonZeroU16::new(size).unwrap());
        Self { folder, child, keyboard, output, emulator: vt100::Parser::new(rows, columns, 10_000) }
    }

    fn notepad(notes: &str) -> Self {
        let mut terminal = Self::run("notepad game.txt --timeout 1000", Some(notes));
        terminal.wait_for_prompt(">");
        terminal
    }

    /// Ann has her cards in front of her, and is to move.
    fn hot_seat() -> Self {
        let mut terminal = Self::run(HOT_SEAT, None);
        terminal.wait_for_prompt("can see it.");
        terminal.enter("\r", "Ann>");
        terminal
    }

    fn solo() -> Self {
        let mut terminal = Self::run(SOLO, None);
        terminal.wait_for_prompt("Ann>");
        terminal
    }

    fn press(&mut self, keys: &str) {
        (&*self.keyboard).write_all(keys.as_bytes()).unwrap();
    }

    /// Presses keys that lead to another prompt than the one showing.
    #[track_caller]
    fn enter(&mut self, keys: &str, prompt: &str) {
        self.press(keys);
        self.wait_for_prompt(prompt);
    }

    /// The scrollback and the screen, with single spaces between words.
    fn everything(&mut self) -> String {
        let (screen, mut rows) = (self.emulator.screen_mut(), Vec::new());
        for back in (1..=screen.scrollback_len()).rev() {
            screen.set_scrollback(back);
            rows.extend(screen.rows(0, COLUMNS).next());
        }
        screen.set_scrollback(0);
        rows.extend(screen.rows(0, COLUMNS));
        rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Returns false once the program has ended.
    #[track_caller]
    fn draw_more(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => self.emulator.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("nothing more came after: {}", self.everything()),
        }
        true
    }

    #[track_caller]
    fn wait_until(&mut self, is_there: impl Fn(&str) -> bool) {
        while !is_there(&self.everything()) {
            assert!(self.draw_more(), "it ended after: {}", self.everything());
        }
    }

    #[track_caller]
    fn wait_for(&mut self, phrase: &str) {
        self.wait_until(|shown| shown.contains(phrase));
    }

    #[track_caller]
    fn wait_for_prompt(&mut self, prompt: &str) {
        self.wait_until(|shown| shown.ends_with(prompt));
    }

    #[track_caller]
    fn exit_code(&mut self) -> i32 {
        while self.draw_more() {}
        self.child.wait().unwrap().code().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn moves(&self, name: &str) -> usize {
        serde_json::from_str::<serde_json::Value>(&self.file(name)).unwrap()["moves"].as_array().unwrap().len()
    }

    /// Makes every save of this file fail, even for root.
    fn obstruct(&self, name: &str) {
        fs::create_dir(self.path(&format!(".{name}.saving"))).unwrap();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Turns answered at random: so many are false that finding the fewest takes very long.
fn nonsense() -> String {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    let cards = |kind: char| (0..10).map(|card| format!("{kind}{card}")).collect::<Vec<_>>().join(", ");
    let mut notes =
        format!("players: A, B, C, D, E, F\ncategory suspect: {}\ncategory weapon: {}\n", cards('s'), cards('w'));
    notes += &format!("category room: {}\n\n", cards('r'));
    for turn in 0..200 {
        let [asker, shower] =
            [turn, turn + rng.random_range(1..6)].map(|seat| ["A", "B", "C", "D", "E", "F"][seat % 6]);
        let [suspect, weapon, room] = [(); 3].map(|()| rng.random_range(0..10));
        notes += &format!("{asker} asks s{suspect}, w{weapon}, r{room}: {shower} shows\n");
    }
    notes
}

#[test]
fn tab_completes_and_edit_offers_the_old_line() {
    let mut terminal = Terminal::notepad(GAME);
    terminal.enter("bob has wr\t\r", "3>");
    terminal.enter("edit 2\r", "edit> Bob has Wrench");
    terminal.enter("\x17green\r", "3>");
    terminal.press("\x04");
    assert_eq!((terminal.exit_code(), terminal.file("game.txt")), (0, format!("{GAME}Bob has Green\n")));
}

#[test]
fn every_line_is_kept_however_it_is_pasted() {
    // More than the line editor or the terminal buffers.
    let lines = (0..150).map(|line| format!("Bob lacks Rope   # pasted line {line}")).collect::<Vec<_>>();
    for paste in [lines.join("\r"), lines.join("\r\n"), format!("\x1b[200~{}\x1b[201~", lines.join("\r"))] {
        let mut terminal = Terminal::notepad(GAME);
        terminal.press(&(paste + "\rquit\r"));
        assert_eq!(terminal.exit_code(), 0);
        assert_eq!(terminal.file("game.txt").matches("pasted line").count(), lines.len());
    }
}

#[test]
fn a_slow_record_holds_up_neither_the_prompt_nor_the_lines_typed_meanwhile() {
    let notes = nonsense();
    let mut terminal = Terminal::notepad(&notes);
    terminal.wait_for("not worked out yet");
    // It is told back before the thinking starts, so the next two come while the line editor is not reading.
    terminal.press("a lacks s1\r");
    terminal.wait_for("201. A lacks s1");
    terminal.press("b lacks s2\rc lacks s3\rquit\r");
    terminal.exit_code();
    assert_eq!(terminal.file("game.txt"), notes + "A lacks s1\nB lacks s2\nC lacks s3\n");
}

#[test]
fn notes_deleted_or_emptied_from_outside_are_written_again() {
    for (is_deleted, farewell) in [(true, "quit\r"), (true, "\x04"), (false, "quit\r"), (false, "\x04")] {
        let mut terminal = Terminal::notepad(GAME);
        terminal.enter("bob has green\r", "3>");
        let path = terminal.path("game.txt");
        if is_deleted { fs::remove_file(path) } else { fs::write(path, "\n") }.unwrap();
        terminal.press(farewell);
        terminal.wait_for("deleted or emptied");
        assert_eq!((terminal.exit_code(), terminal.file("game.txt")), (0, format!("{GAME}Bob has Green\n")));
    }
}

#[test]
fn notes_whose_folder_has_gone_are_printed_and_not_called_saved() {
    let mut terminal = Terminal::notepad(GAME);
    terminal.enter("bob has green\r", "3>");
    fs::remove_dir_all(terminal.folder.path()).unwrap();
    terminal.enter("quit\r", "3 (NOT SAVED)>");
    terminal.press("quit anyway\r");
    assert_eq!(terminal.exit_code(), 2);
    assert!(terminal.everything().ends_with("White Bob has Green"), "{}", terminal.everything());
}

#[test]
fn lines_that_a_stale_copy_lacks_are_shown_and_kept() {
    let typed = format!("{GAME}Bob has Green\nCat has Wrench\n");
    for (keys, left) in [("\x04", GAME), ("quit\r", GAME), ("events\rundo\rquit\r", &typed)] {
        let mut terminal = Terminal::notepad(GAME);
        terminal.enter("bob has green\rcat has wrench\r", "4>");
        fs::write(terminal.path("game.txt"), GAME).unwrap();
        terminal.press(keys);
        terminal.wait_for("no longer has 2 lines: Bob has Green Cat has Wrench");
        assert_eq!((terminal.exit_code(), terminal.file("game.txt").as_str()), (0, left));
        assert_eq!(terminal.file("game-before.txt"), typed);
    }
}

#[test]
fn a_file_spoilt_just_before_leaving_is_left_and_the_notes_go_beside_it() {
    let mut terminal = Terminal::notepad(GAME);
    fs::write(terminal.path("game.txt"), "half a thought").unwrap();
    terminal.press("\x04");
    terminal.wait_for("Saved in game-2.txt");
    assert_eq!(terminal.file("game.txt"), "half a thought");
    assert_eq!(Record::parse(terminal.file("game-2.txt")).unwrap().event_count(), 1);
}

#[test]
fn passing_the_screen_leaves_no_secret_on_it_above_it_or_behind_a_key() {
    let mut terminal = Terminal::hot_seat();
    terminal.enter("accuse my hunch\x15grid\rsuggest plum rope hall\r", "clear the screen.");
    let has_scrolled_off = !terminal.emulator.screen().contents().contains("Your hand");
    assert!(has_scrolled_off && terminal.everything().contains(ANNS_HAND));
    terminal.enter("\r", "can see it.");
    assert_eq!(terminal.everything(), "Pass the screen to Bob. Press Enter when nobody else can see it.");
    terminal.enter("\r", "Bob>");
    assert!(terminal.everything().contains(BOBS_HAND));

    // Up, and paste what was cut.
    terminal.press("\x1b[A\x19.");
    terminal.wait_until(|shown| shown.ends_with('.'));
    assert!(terminal.everything().ends_with("Bob> ."), "{}", terminal.everything());
    terminal.press("\x15quit\r");
    assert_eq!(terminal.exit_code(), 0);
    assert!(terminal.everything().starts_with("Saved."), "{}", terminal.everything());
}

#[test]
fn a_line_typed_ahead_of_a_hand_over_waits_for_its_typist_and_shows_them_nothing() {
    let mut terminal = Terminal::hot_seat();
    terminal.press("suggest plum rope hall\rquery bob rope\rhand\r");
    terminal.wait_until(|shown| shown.matches("Kept until Ann").count() == 2 && shown.ends_with("clear the screen."));
    assert!(!terminal.everything().contains(BOBS_HAND));
    terminal.press("\r\rshow rope\r\r\r");
    terminal.wait_for("Ann> query bob rope YES");
    terminal.wait_for("Ann> hand");
}

#[test]
fn play_keeps_every_pasted_line() {
    let mut terminal = Terminal::solo();
    terminal.press("hand\rsuggest plum rope hall\rsave other.json\rquit\r");
    assert_eq!(terminal.exit_code(), 0);
    assert!(terminal.moves("other.json") > 0);
}

#[test]
fn play_does_not_quit_over_a_failed_save() {
    for (way_out, file, exit) in
        [("save other.json\rquit\r", "other.json", 0), ("quit anyway\r", "cardsleuth/clue-1.json", 2)]
    {
        let mut terminal = Terminal::solo();
        terminal.obstruct("game.json");
        terminal.press("suggest plum rope hall\rquit\r");
        terminal.wait_for("type: quit anyway");
        terminal.press(way_out);
        assert_eq!((terminal.exit_code(), terminal.moves("game.json")), (exit, 0));
        assert!(terminal.moves(file) > 0 && terminal.everything().ends_with(file));
    }
}

#[test]
fn a_game_outlives_whatever_is_done_to_its_file() {
    for (harm, kept_in) in [(None, "game.json"), (Some(""), "game.json"), (Some("{}"), "game-2.json")] {
        let mut terminal = Terminal::solo();
        terminal.press("suggest plum rope hall\r");
        terminal.wait_for("You suggest");
        let (path, saved) = (terminal.path("game.json"), terminal.file("game.json"));
        harm.map_or_else(|| fs::remove_file(&path), |content| fs::write(&path, content)).unwrap();
        terminal.press("quit\r");
        assert_eq!((terminal.exit_code(), terminal.file(kept_in)), (0, saved));
    }
}
