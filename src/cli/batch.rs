//! Puts one question to every record of the input, and prints the replies in order.

use std::cell::Cell;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::input::{self, Unread};
use super::{Exit, Globals, ordered, screen};
use crate::api::{Error, ErrorKind, Options, Record};
use crate::text::{Line, Style, Text};

/// A batch that is over sooner needs no progress bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

pub(super) struct Batch<'a> {
    pub paths: &'a [PathBuf],
    pub jobs: Option<NonZeroUsize>,
    pub globals: Globals,
    pub options: Options,
    /// What standard output gets, in place of a reply, for a record that has none.
    pub bad_row: Option<fn(&str, &Error) -> String>,
    /// Whether a saved game that is over stands for its record.
    pub opens_saved_games: bool,
}

/// One record, with all that is needed to answer about it and print the reply.
pub(super) struct Desk<'a> {
    pub record: &'a Record,
    pub options: &'a Options,
    pub source: &'a str,
    json: bool,
    colour: bool,
    pub one_of_many: bool,
    /// It is a line of JSON Lines, so more may follow even if none is known to.
    pub is_a_line: bool,
    /// The part of a reply that is printed even if an error follows.
    pub unfinished: &'a Cell<String>,
}

/// What one record adds to standard output, and whether it is consistent.
pub(super) type Printed = (String, bool);

struct Outcome<T> {
    output: String,
    kept: Option<T>,
    notes: Text,
    exit: Exit,
    size: u64,
}

#[derive(Serialize)]
struct Sourced<'a, R> {
    source: &'a str,
    #[serde(flatten)]
    reply: R,
}

impl Desk<'_> {
    pub fn json_line(&self, reply: &impl Serialize) -> String {
        screen::json_line(&Sourced { source: self.source, reply })
    }

    /// A reply as JSON, or as its text under the record's name and title.
    pub fn page(&self, replies: &[impl Serialize], text: &Text) -> String {
        if self.json {
            return replies.iter().map(|reply| self.json_line(reply)).collect();
        }
        let mut page = Text::new();
        match (self.one_of_many, self.record.title()) {
            (true, Some(title)) => page.line(Line::styled(Style::Bold, format!("== {}: {title}", self.source))),
            (true, None) => page.line(Line::styled(Style::Bold, format!("== {}", self.source))),
            (false, Some(title)) => page.say(Style::Bold, title),
            (false, None) => {}
        }
        page.append(text.clone());
        if self.one_of_many {
            page.blank();
        }
        screen::render(&page, self.colour)
    }

    /// Like `page`, for a text whose first word must come first.
    pub fn answer(&self, reply: &impl Serialize, text: &Text) -> String {
        if self.json {
            return self.json_line(reply);
        }
        let mut page = Text::new();
        for (index, line) in text.lines().iter().cloned().enumerate() {
            let is_labelled = index == 0 && self.one_of_many;
            page.line(if is_labelled { line.with(Style::Dim, format!("  [{}]", self.source)) } else { line });
        }
        screen::render(&page, self.colour)
    }
}

impl Batch<'_> {
    pub fn run(&self, ask: impl Fn(&Desk<'_>) -> Result<Printed, Error> + Sync) -> Exit {
        let paths = &input::expanded(self.paths);
        self.gather(paths, input::records(paths), |desk| ask(desk).map(|printed| (printed, ())), drop)
    }

    /// As `run`, on the records of `paths`. `keep` gets what else each gives, in order, or `None` for one that failed.
    pub fn gather<T: Send>(
        &self,
        paths: &[PathBuf],
        records: impl Iterator<Item = Unread> + Send,
        ask: impl Fn(&Desk<'_>) -> Result<(Printed, T), Error> + Sync,
        mut keep: impl FnMut(Option<T>) + Send,
    ) -> Exit {
        let several_paths = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
        let colour = screen::has_colour();
        let (started, mut bar, mut done) = (Instant::now(), None, (0u64, 0u64));
        let mut exit = Exit::Done;
        let work = |unread: Unread| self.answer(&unread, several_paths || unread.has_company, colour, &ask);
        let show_bar = std::io::stderr().is_terminal();
        let shares_screen = std::io::stdout().is_terminal();

        ordered::run(self.jobs, records, work, |outcome| {
            if outcome.kept.is_some() || outcome.exit != Exit::Done {
                keep(outcome.kept);
            }
            let print = || {
                screen::note(&outcome.notes);
                screen::write(&outcome.output)
            };
            let written =
                match bar.as_ref().filter(|_| shares_screen && !outcome.output.is_empty() || !outcome.notes.is_empty())
                {
                    Some(bar) => ProgressBar::suspend(bar, print),
                    None => print(),
                };
            done = (done.0 + 1, done.1 + outcome.size);
            if show_bar && started.elapsed() > BAR_DELAY {
                let bar = bar.get_or_insert_with(|| progress_bar(input::total_size(paths)));
                bar.set_position(done.1);
                bar.set_message(crate::text::count(done.0 as usize, "record"));
            }
            let flow = if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            exit = exit.max(outcome.exit).max(screen::written(written));
            flow
        });
        bar.iter().for_each(ProgressBar::finish_and_clear);
        exit
    }

    fn answer<T>(
        &self,
        unread: &Unread,
        one_of_many: bool,
        colour: bool,
        ask: impl Fn(&Desk<'_>) -> Result<(Printed, T), Error>,
    ) -> Outcome<T> {
        let (source, json) = (unread.source(), self.globals.json);
        let options = Options { deadline: self.globals.deadline(), data_only: json, ..self.options.clone() };
        let (mut notes, unfinished, mut kept) = (Text::new(), Cell::default(), None);
        let saved_game =
            |error| self.opens_saved_games.then(|| unread.read_saved_game()).flatten().unwrap_or(Err(error));
        let printed = unread.read().or_else(saved_game).and_then(|record| {
            record.notes().iter().for_each(|note| notes.line(format!("note: {source}: {note}")));
            ask(&Desk {
                record: &record,
                options: &options,
                source: &source,
                json,
                colour,
                one_of_many,
                is_a_line: unread.is_a_line(),
                unfinished: &unfinished,
            })
        });
        let (mut output, exit) = match printed.map_err(screen::naming_flags) {
            Ok(((output, consistent), rest)) => {
                kept = Some(rest);
                (output, Exit::of_record(consistent))
            }
            Err(error) if unread.is_doubtful && error.kind() == ErrorKind::Unreadable => {
                notes.line(format!("note: skipped {source}, which is not a record"));
                (String::new(), Exit::Done)
            }
            Err(error) if json => (
                screen::json_line(&serde_json::json!({"source": source, "error": error.json()})),
                Exit::of_error(&error),
            ),
            Err(error) => {
                notes.append(error.text().clone());
                if one_of_many && error.line().is_none() {
                    notes.line(Line::styled(Style::Dim, format!(" --> {source}")));
                }
                (self.bad_row.map(|row| row(&source, &error)).unwrap_or_default(), Exit::of_error(&error))
            }
        };
        output.insert_str(0, &unfinished.take());
        Outcome { output, kept, notes, exit, size: unread.size }
    }
}

fn progress_bar(total_size: Option<u64>) -> ProgressBar {
    let (bar, template) = match total_size {
        Some(size) => (ProgressBar::new(size), "{wide_bar} {percent:>3}%  {msg}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {msg} in {elapsed}"),
    };
    bar.with_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()))
}
