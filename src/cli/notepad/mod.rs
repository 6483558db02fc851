//! `notepad`: keeping a game's notes at the table, a line at a time.

mod changes;
mod commands;
mod completion;
mod console;
mod failure;
mod history;
mod lock;
mod opening;
mod session;
mod store;
mod suppose;

use std::path::PathBuf;

use clap::Args;

use self::console::Console;
pub(super) use self::store::{Store, Unsaved};
use super::{Exit, Globals};

/// Keep notes at the table: type each turn, and see what follows
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth notepad tonight.txt
  sleuth notepad hunt.txt --game cryptid
  echo 'Bob has Rope' | sleuth notepad tonight.txt

Every line is saved before the next is read. Inside, type help.")]
pub(super) struct Notepad {
    /// The record to carry on with, or a new file to start
    file: PathBuf,
    /// The game of a new file [default: clue]
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
}

impl Notepad {
    pub fn run(self, globals: Globals) -> Exit {
        let mut console = Console::new(globals);
        match opening::open(&self.file, self.game.as_deref(), &mut console) {
            Ok(opened) => session::Session::run(opened, console),
            Err(error) => {
                console.fail(&error);
                console.finish_turn(None);
                Exit::Refused
            }
        }
    }
}
