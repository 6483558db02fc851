//! `sleuth arena`: strategies play each other on every core.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;

use super::bot::{BotFlags, warn_of_unseated};
use super::game_flags::{Declared, GameFlags};
use super::play::{OWN_RULES, fresh_seed, strategies_help, with_rules};
use super::{Exit, Globals, ordered, screen};
use crate::api::{Arena, Error, registry};
use crate::flags::Flag;
use crate::play::ARENA_TITLE;

const EXAMPLES: &str = "\
Examples:
  sleuth arena clue --players hard,medium:3 --games 2000 --seed 1
  sleuth arena cryptid --bot mine='python3 bot.py' --players mine,medium:3
  sleuth arena clue --lies 1 --write games.jsonl && sleuth check games.jsonl";

/// Let strategies play each other, and count who wins
#[derive(clap::Args)]
#[command(after_help = format!("{}\n{EXAMPLES}", strategies_help()))]
pub(super) struct Args {
    /// clue, cryptid, whitehall, or a card game that `sleuth rules` lists
    #[arg(required_unless_present = "rules")]
    game: Option<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroU64,
    /// The same seed prints the same bytes [default: from the system's randomness]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play N games at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Write a record of each game to FILE, as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    flags: GameFlags<Args>,
}

impl Declared for Args {
    fn flags() -> Vec<(&'static str, Flag)> {
        registry::playables().flat_map(|game| game.arena_flags().into_iter().map(|flag| (game.name(), flag))).collect()
    }
}

impl Args {
    pub fn run(self, globals: Globals) -> Exit {
        self.hold(globals).unwrap_or_else(|error| screen::fail(&error))
    }

    fn hold(self, globals: Globals) -> Result<Exit, Error> {
        if self.flags.given.has("lies") && self.write.is_none() {
            return Err(Error::usage("--lies changes only the records that are written: add --write FILE"));
        }
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        let options = with_rules(self.bots.options(self.flags.given, seed))?;
        let arena = Arena::new(self.game.as_deref().unwrap_or(OWN_RULES), &options)?;
        let mut scoreboard = arena.scoreboard();
        warn_of_unseated(&options, &scoreboard.standings().strategies.iter().map(|row| &*row.strategy).collect_vec());
        let mut records = self.write.as_deref().map(open_records).transpose()?;
        let records_on_stdout = self.write.as_deref() == Some(Path::new("-"));

        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
        let bar = ProgressBar::new(self.games.get()).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let (mut failure, mut written) = (None, Ok(()));
        let play = |index| {
            let played = arena.play_until(index, self.write.is_some(), &globals.deadline());
            (index, played.map(|(outcome, record)| (outcome, record.map(|record| record.to_json()))))
        };
        ordered::run(self.jobs, 0..self.games.get(), play, |(index, played)| {
            match played {
                Ok((outcome, record)) => {
                    scoreboard.add(&outcome);
                    if let (Some(records), Some(record)) = (&mut records, record) {
                        written = writeln!(records, "{record}");
                    }
                }
                Err(error) => failure = Some((index + 1, error)),
            }
            bar.inc(1);
            if failure.is_none() && written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        bar.finish_and_clear();

        let written = written.and_then(|()| records.as_mut().map_or(Ok(()), Write::flush));
        if let Some((game, error)) = failure {
            // Counting only the games that finished would favour the quick ones.
            return Err(Error::new(error.kind(), format!("game {game} of seed {seed}: {}", error.message()))
                .about(error.options()));
        }
        let standings = scoreboard.standings();
        Ok(screen::written(written.and_then(|()| {
            match (records_on_stdout, globals.json) {
                (true, _) => screen::note(&standings.text()),
                (false, true) => screen::write(&screen::json_line(&standings))?,
                (false, false) => screen::print(&standings.text())?,
            }
            Ok(())
        })))
    }
}

/// Replaces the output of an earlier run, and no other file.
fn open_records(path: &Path) -> Result<BufWriter<Box<dyn Write + Send>>, Error> {
    if path == Path::new("-") {
        return Ok(BufWriter::new(Box::new(io::stdout())));
    }
    let cannot = |error: io::Error| Error::usage(format!("cannot write {}: {error}", path.display()));
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path).and_then(|file| file.take(200).read_to_end(&mut start)).map_err(cannot)?;
        if !start.is_empty() && !String::from_utf8_lossy(&start).contains(ARENA_TITLE) {
            let path = path.display();
            return Err(Error::usage(format!("{path} holds something other than arena games: name another file")));
        }
    }
    Ok(BufWriter::new(Box::new(File::create(path).map_err(cannot)?)))
}
