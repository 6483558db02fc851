//! `notepad`: keeping a game's notes at the table, a line at a time.

mod changes;
mod commands;
mod completion;
mod console;
mod conversation;
mod corrections;
mod file_text;
mod marking;
mod news;
mod opening;
mod own_decks;
mod saving;
mod second_thoughts;
mod session;
mod suppose;

use std::path::PathBuf;

use clap::Args;

use self::console::Console;
use self::opening::{Chosen, Opened};
use self::session::Session;
use super::{Exit, Globals};

/// Keep notes at the table: type each turn, and see what follows
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth notepad tonight.txt
  sleuth notepad hunt.txt --game cryptid
  sleuth notepad ours.txt --rules our-game.txt
  echo 'Bob has Rope' | sleuth notepad tonight.txt

Every line is saved before the next is read. Inside, type help.")]
pub(super) struct Notepad {
    /// The record to carry on with, or a new file to start
    file: PathBuf,
    /// The game of a new file [default: clue]
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    /// The rules of a new file, from a rules file of your own
    #[arg(long, value_name = "FILE", conflicts_with = "game")]
    rules: Option<PathBuf>,
    /// Keep what follows hidden: make your own marks, and ask for hints. The file remembers it
    #[arg(long)]
    no_spoilers: bool,
    /// Refuse every line that names a file, for a program that passes on other people's lines
    #[arg(long)]
    no_files: bool,
}

impl Notepad {
    pub fn run(self, globals: Globals) -> Exit {
        let mut console = Console::new(globals);
        let is_new = self.rules.is_none() && !self.file.metadata().is_ok_and(|file| file.len() > 0);
        let by_rules = self.rules.map(|path| Chosen::by_rules(&super::rules::load(&path)?));
        let game = by_rules.or(self.game.as_deref().map(Chosen::named)).transpose();
        match game.and_then(|game| opening::open(&self.file, game, &mut console)) {
            Ok(Opened { store, record, text, first_line }) => {
                let mut session = Session::new(console, store, record, text, !self.no_files);
                if is_new {
                    session.keep_deck();
                }
                session.run(first_line, self.no_spoilers)
            }
            Err(error) => {
                console.fail(&error);
                console.finish_turn();
                Exit::Refused
            }
        }
    }
}
