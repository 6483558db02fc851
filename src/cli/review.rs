//! `review`: one game looked back on, or the statistics of many.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::slice;

use clap::Args;

use super::batch::{Batch, Desk};
use super::questions::RecordArgs;
use super::{Exit, Globals, input, screen};
use crate::api::{Counted, Error, Options, Statistics, is_standalone};
use crate::text::Style;

/// Look back on a game: when you could have known, and which question was wasted. Many games give statistics
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth review tonight.txt
  sleuth review tonight.txt --html tonight.html
  sleuth review games/ --html season.html
  sleuth review games.jsonl --each --json")]
pub(super) struct Review {
    /// Records or finished saved games; JSON Lines; folders; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write a page that needs no other file and no network; - is standard output
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Review each record, even if there are many
    #[arg(long, conflicts_with_all = ["html", "statistics"])]
    each: bool,
    /// Give statistics, even if there is one record
    #[arg(long)]
    statistics: bool,
    #[command(flatten)]
    reading: RecordArgs,
}

impl Review {
    pub fn run(self, globals: Globals) -> Exit {
        if let Some(Err(error)) = self.html.as_deref().map(|path| check_target(path, globals)) {
            return screen::fail(&error);
        }
        let batch = Batch { opens_saved_games: true, ..self.reading.batch(&self.paths, globals, Options::new()) };
        let paths = input::expanded(&self.paths);
        let mut records = input::records(&paths);
        let first = Vec::from_iter(records.by_ref().take(if self.each { 0 } else { 2 }));
        let is_many = first.len() != 1 || paths.len() > 1 || paths.iter().any(|path| path.is_dir());
        let records = first.into_iter().chain(records);

        let (exit, page) = if self.statistics || is_many && !self.each {
            let mut statistics = Statistics::new();
            let count = |desk: &Desk<'_>| {
                let counted = Counted::of(desk.source, desk.record, desk.options)?;
                Ok(((String::new(), counted.summary.consistent), counted))
            };
            let exit = batch.gather(&paths, records, count, |counted| statistics.count(counted));
            let written = match (globals.json, &self.html) {
                (true, _) => screen::write(&screen::json_line(&statistics)),
                (false, None) => screen::print(&statistics.text()),
                (false, Some(_)) => Ok(()),
            };
            (exit.max(screen::written(written)), self.html.is_some().then(|| statistics.to_html()))
        } else {
            let (mut page, wants_page) = (None, self.html.is_some());
            let review = |desk: &Desk<'_>| {
                let review =
                    desk.record.review(&Options { data_only: globals.json && !wants_page, ..desk.options.clone() })?;
                let is_printed = globals.json || !wants_page;
                let output = if is_printed { desk.page(slice::from_ref(&review), &review.text) } else { String::new() };
                Ok(((output, review.summary.consistent), wants_page.then(|| review.to_html())))
            };
            (batch.gather(&paths, records, review, |html| page = html.flatten()), page)
        };
        self.html.zip(page).map_or(exit, |(path, page)| exit.max(write(&path, &page)))
    }
}

/// A page replaces an earlier page, and no record that was named by mistake.
fn check_target(path: &Path, globals: Globals) -> Result<(), Error> {
    if path == Path::new("-") && globals.json {
        return Err(Error::usage("--json and --html - would share standard output: name a file for the page"));
    }
    let is_html = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"));
    let mut start = Vec::new();
    if path.is_file() && !is_html {
        File::open(path)
            .and_then(|file| file.take(400).read_to_end(&mut start))
            .map_err(|it| cannot_write(path, &it))?;
    }
    if start.is_empty() || is_standalone(&String::from_utf8_lossy(&start)) {
        return Ok(());
    }
    Err(Error::usage(format!("{} holds something other than a page: give --html another file", path.display())))
}

fn write(path: &Path, page: &str) -> Exit {
    if path == Path::new("-") {
        return screen::written(screen::write(page));
    }
    match fs::write(path, page) {
        Ok(()) => screen::warn(Style::Plain, format!("Wrote {}.", path.display())),
        Err(cause) => return screen::fail(&cannot_write(path, &cause)),
    }
    Exit::Done
}

fn cannot_write(path: &Path, cause: &std::io::Error) -> Error {
    Error::usage(format!("cannot write {}: {cause}. Give --html another file.", path.display()))
}
