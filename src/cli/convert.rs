//! `convert`: the same record in another form.

use std::path::PathBuf;
use std::slice;

use clap::{Args, ValueEnum};

use super::{Exit, Globals, input, screen};
use crate::api::Error;
use crate::text::{Style, Text};

/// Write a record as JSON or as typed lines, with nothing lost
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth convert game.csv --to text > game.txt
  sleuth convert game.txt --to json > game.json")]
pub(super) struct Convert {
    /// A record as JSON, typed lines or CSV, or many as JSON Lines; - is standard input
    file: PathBuf,
    /// The form to write
    #[arg(long, value_name = "FORM")]
    to: Form,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Form {
    /// A line for each event; with --json, or from JSON Lines, a line for each record
    Json,
    /// The typed notation
    #[value(alias = "txt")]
    Text,
}

impl Convert {
    pub fn run(self, globals: Globals) -> Exit {
        let mut exit = Exit::Done;
        for unread in input::records(slice::from_ref(&self.file)) {
            let source = unread.source();
            if unread.is_a_line() && self.to == Form::Text && !globals.json {
                return screen::fail(&Error::usage(
                    "this is JSON Lines, and a typed file holds one record: convert one line of it, or add --json",
                ));
            }
            let output = match unread.read() {
                Ok(record) => {
                    let mut notes = Text::new();
                    record.notes().iter().for_each(|note| notes.hanging("note: ", Style::Plain, note));
                    screen::note(&notes);
                    match (self.to, globals.json) {
                        (Form::Json, json) if json || unread.is_a_line() => record.to_json() + "\n",
                        (Form::Json, _) => record.log().to_json(true),
                        (Form::Text, true) => {
                            screen::json_line(&serde_json::json!({"source": source, "text": record.to_text()}))
                        }
                        (Form::Text, false) => record.to_text(),
                    }
                }
                Err(error) if globals.json => {
                    exit = Exit::Refused;
                    screen::json_line(&serde_json::json!({"source": source, "error": error.json()}))
                }
                Err(error) => {
                    exit = screen::fail(&error);
                    continue;
                }
            };
            if let failure @ Err(_) = screen::write(&output) {
                return exit.max(screen::written(failure));
            }
        }
        exit
    }
}
