//! The command line: files, threads and terminals. It knows no game's rules.

mod arena;
mod batch;
mod bot;
mod convert;
mod fix;
mod game_flags;
mod input;
mod manual;
mod notepad;
mod ordered;
mod play;
mod prompt;
mod proof;
mod questions;
mod review;
mod rules;
mod screen;
mod serve;
mod store;
mod summary;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};

use crate::api::{Error, ErrorKind};
use crate::deadline::Deadline;

const EXAMPLES: &str = "\
Examples:
  sleuth notepad tonight.txt            keep notes at the table
  sleuth solve tonight.txt --odds       who has what, and how likely
  sleuth why tonight.txt envelope Rope  the reasoning, step by step
  sleuth review tonight.txt             when you could have known, and what you missed
  sleuth play clue                      play against the computer

Exit codes: 0 done, 1 a record is inconsistent, 2 wrong usage or an unreadable record, 3 gave up at the timeout, \
4 --verify found a bug.";

/// A deduction engine for Clue and other hidden-card games, Cryptid and Whitehall Mystery
#[derive(Parser)]
#[command(name = "sleuth", version, after_help = EXAMPLES, arg_required_else_help = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    Solve(questions::Solve),
    Query(questions::Query),
    Why(questions::Why),
    Check(questions::Check),
    Replay(questions::Replay),
    Review(review::Review),
    Advise(questions::Advise),
    Notepad(notepad::Notepad),
    Play(play::Args),
    Arena(arena::Args),
    Serve(serve::Args),
    Convert(convert::Convert),
    Rules(rules::Catalogue),
    Schema(manual::Schema),
    Completions(manual::Completions),
    Man(manual::Man),
}

/// Options that every command takes.
#[derive(clap::Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Options for every command")]
struct Globals {
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true)]
    json: bool,
    /// Give up on a record, or on one question, after this long
    #[arg(long, global = true, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
}

/// How a command ended. Of several, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    Inconsistent = 1,
    Refused = 2,
    GaveUp = 3,
    Disagreement = 4,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let Cli { command, globals } = Cli::parse();
    let exit = match command {
        Command::Solve(args) => args.run(globals),
        Command::Query(args) => args.run(globals),
        Command::Why(args) => args.run(globals),
        Command::Check(args) => args.run(globals),
        Command::Replay(args) => args.run(globals),
        Command::Review(args) => args.run(globals),
        Command::Advise(args) => args.run(globals),
        Command::Notepad(args) => args.run(globals),
        Command::Play(args) => args.run(globals),
        Command::Arena(args) => args.run(globals),
        Command::Serve(args) => args.run(globals),
        Command::Convert(args) => args.run(globals),
        Command::Rules(args) => args.run(globals),
        Command::Schema(args) => args.run(),
        Command::Completions(args) => args.run(),
        Command::Man(args) => args.run(),
    };
    ExitCode::from(exit as u8)
}

impl Globals {
    /// The timeout, counted from now.
    fn deadline(self) -> Deadline {
        match Instant::now().checked_add(self.timeout) {
            Some(end) => Deadline::when(move || Instant::now() >= end),
            None => Deadline::never(),
        }
    }
}

impl Exit {
    fn of_record(consistent: bool) -> Self {
        if consistent { Self::Done } else { Self::Inconsistent }
    }

    fn of_error(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::GaveUp => Self::GaveUp,
            ErrorKind::Disagreement => Self::Disagreement,
            _ => Self::Refused,
        }
    }
}

fn threads(typed: &str) -> Result<std::num::NonZeroUsize, &'static str> {
    typed.parse().map_err(|_| "give a whole number, 1 or more")
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.parse::<f64>().ok().filter(|seconds| *seconds >= 0.0);
    let seconds = seconds.ok_or("give a number of seconds, such as 60 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_help_has_an_example() {
        let command = super::Cli::command();
        command.clone().debug_assert();
        for one in command.get_subcommands() {
            let after = one.get_after_help().map(ToString::to_string).unwrap_or_default();
            assert!(after.contains(&format!("sleuth {}", one.get_name())), "{} has no example", one.get_name());
        }
    }
}
