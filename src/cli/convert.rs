//! `convert`: the same record in another form.

use std::path::PathBuf;
use std::slice;

use clap::{Args, ValueEnum};

use super::batch::Batch;
use super::{Exit, Globals};
use crate::api::{Error, Options};
use crate::text::printable;

const ONE_FORMULA: &str = "a formula is of one record, and this file has several: give just one, or add --json";

/// Write a record as JSON or as typed lines, with nothing lost; or as a formula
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
    /// A formula for other solvers, which can be satisfied just when the record is consistent
    Dimacs,
}

impl Convert {
    pub fn run(self, globals: Globals) -> Exit {
        let paths = slice::from_ref(&self.file);
        Batch { opens_saved_games: false, paths, jobs: None, globals, options: Options::new(), bad_row: None }.run(
            |desk| {
                let record = desk.record;
                let output = match self.to {
                    Form::Json if globals.json || desk.is_a_line || desk.one_of_many => record.to_json() + "\n",
                    Form::Json => record.log().to_json(true),
                    Form::Text if globals.json => desk.json_line(&serde_json::json!({"text": record.to_text()})),
                    Form::Text if desk.one_of_many => {
                        format!("# == {}\n{}\n", printable(desk.source), record.to_text())
                    }
                    Form::Text => record.to_text(),
                    Form::Dimacs if globals.json => {
                        desk.json_line(&serde_json::json!({"dimacs": record.to_dimacs(desk.options)?}))
                    }
                    Form::Dimacs if desk.one_of_many => return Err(Error::usage(ONE_FORMULA)),
                    Form::Dimacs => record.to_dimacs(desk.options)?,
                };
                // Nothing is deduced, so no record counts as inconsistent.
                Ok((output, true))
            },
        )
    }
}
