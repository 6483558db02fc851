//! The commands that ask something of recorded games.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::slice;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::batch::Batch;
use super::game_flags::{Declared, GameFlags};
use super::{Exit, Globals, fix, proof, screen, summary};
use crate::api::{Options, registry};
use crate::flags::Flag;
use crate::game::OddsKind;
use crate::record::Doubt;

#[derive(Args)]
pub(super) struct RecordArgs {
    /// Read only the first K events: what was known then
    #[arg(long, value_name = "K")]
    as_of: Option<usize>,
    /// What counts as one thing wrong: a player's statement, or a whole event, which suits slips of the pen
    #[arg(long, value_name = "WHAT", default_value = "statements", value_parser = doubt())]
    doubt: Doubt,
    /// Work on N records at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = super::threads)]
    jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
struct Moment {
    /// Ask about the moment after event T, with hindsight [default: the last]
    #[arg(long, value_name = "T")]
    at: Option<usize>,
}

#[derive(Args)]
struct Tolerance {
    /// Allow that up to N untrusted statements are false, or N events with `--doubt events`
    #[arg(long, value_name = "N", default_value_t = 0)]
    tolerate: usize,
}

fn doubt() -> impl TypedValueParser<Value = Doubt> {
    let parser = PossibleValuesParser::new(["statements", "events"]);
    parser.map(|word| if word == "events" { Doubt::Events } else { Doubt::Statements })
}

#[derive(Args)]
struct Verify {
    /// Answer again by a second, plain method, and check its evidence
    #[arg(long)]
    verify: bool,
}

#[derive(Args)]
struct Cell {
    /// A record as JSON, typed lines or CSV, or many as JSON Lines; - is standard input
    file: PathBuf,
    /// A player, a pile, envelope, cryptid or jack
    holder: String,
    /// A card, a clue, a space or a location
    #[arg(required = true)]
    item: Vec<String>,
}

#[derive(Args)]
struct Paths {
    /// Records as JSON, typed lines or CSV; JSON Lines; folders; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// Show the notepad of each record: who has what
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth solve game.txt
  sleuth solve game.txt --odds --as-of 12
  sleuth solve game.txt --odds=behaviour
  sleuth solve games/ --summary > games.csv")]
pub(super) struct Solve {
    #[command(flatten)]
    input: Paths,
    #[command(flatten)]
    moment: Moment,
    #[command(flatten)]
    reading: RecordArgs,
    #[command(flatten)]
    tolerance: Tolerance,
    #[command(flatten)]
    verify: Verify,
    /// Give each cell's chance: even (the default), or behaviour, which weighs what the players chose to do
    #[arg(long, value_name = "KIND", num_args = 0..=1, require_equals = true, default_missing_value = "even")]
    #[arg(value_parser = |typed: &str| OddsKind::named(typed).ok_or("choose even or behaviour"))]
    odds: Option<OddsKind>,
    /// Show what this player is sure to know
    #[arg(long, value_name = "PLAYER")]
    view: Option<String>,
    /// Print CSV instead, a row for each record
    #[arg(long, conflicts_with_all = ["at", "odds", "view"])]
    summary: bool,
}

/// Answer YES, NO or UNKNOWN: does this holder have this item, or is this statement true?
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth query game.txt envelope Rope
  sleuth query game.txt Bob Lead Pipe --at 5
  sleuth query deal.txt --that \"West has exactly 3 spades\" --odds")]
pub(super) struct Query {
    /// A record as JSON, typed lines or CSV, or many as JSON Lines; - is standard input
    file: PathBuf,
    /// A player, a pile, envelope, cryptid or jack
    #[arg(required_unless_present = "that")]
    holder: Option<String>,
    /// A card, a clue, a space or a location
    #[arg(required_unless_present = "that")]
    item: Vec<String>,
    /// Ask instead about a statement, typed as an event would be
    #[arg(long, value_name = "STATEMENT", conflicts_with = "holder")]
    that: Option<String>,
    /// With --that, give its share of the possible worlds
    #[arg(long, conflicts_with = "holder")]
    odds: bool,
    #[command(flatten)]
    moment: Moment,
    #[command(flatten)]
    reading: RecordArgs,
    #[command(flatten)]
    tolerance: Tolerance,
    #[command(flatten)]
    verify: Verify,
}

/// Explain an answer, step by step
#[derive(Args)]
#[command(after_help = "Example:\n  sleuth why game.txt envelope Rope")]
pub(super) struct Why {
    #[command(flatten)]
    cell: Cell,
    #[command(flatten)]
    moment: Moment,
    #[command(flatten)]
    reading: RecordArgs,
    #[command(flatten)]
    verify: Verify,
    /// For a YES or NO, also write a proof that other tools can check
    #[arg(long, value_name = "FOLDER")]
    proof: Option<PathBuf>,
}

/// Find the slip or the false statement: what would mend the record, and what clashes
#[derive(Args)]
#[command(
    after_help = "Examples:\n  sleuth check game.txt\n  sleuth check game.txt --fix 1\n  sleuth check games/ --json"
)]
pub(super) struct Check {
    #[command(flatten)]
    input: Paths,
    #[command(flatten)]
    reading: RecordArgs,
    /// Make correction N of those offered, and save the file
    #[arg(long, value_name = "N")]
    fix: Option<usize>,
    #[command(flatten)]
    verify: Verify,
}

/// Tell what became known at each event
#[derive(Args)]
#[command(after_help = "Example:\n  sleuth replay game.txt")]
pub(super) struct Replay {
    /// A record as JSON, typed lines or CSV; - is standard input
    file: PathBuf,
    #[command(flatten)]
    reading: RecordArgs,
    #[command(flatten)]
    tolerance: Tolerance,
}

/// Recommend the best next move for `me`
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth advise game.txt --room Hall --room Study
  sleuth advise game.txt --show Bob Plum Rope Hall")]
pub(super) struct Advise {
    /// A record as JSON, typed lines or CSV; - is standard input
    file: PathBuf,
    #[command(flatten)]
    reading: RecordArgs,
    #[command(flatten)]
    tolerance: Tolerance,
    #[command(flatten)]
    flags: GameFlags<Advise>,
}

impl Declared for Advise {
    fn flags() -> Vec<(&'static str, Flag)> {
        registry::GAMES.iter().flat_map(|game| game.advice_flags.iter().map(|&flag| (game.name, flag))).collect()
    }
}

impl RecordArgs {
    pub fn batch<'a>(&self, paths: &'a [PathBuf], globals: Globals, options: Options) -> Batch<'a> {
        Batch {
            paths,
            jobs: self.jobs,
            globals,
            options: Options { as_of: self.as_of, doubt: self.doubt, ..options },
            bad_row: None,
            opens_saved_games: false,
        }
    }
}

impl Verify {
    fn options(&self) -> Options {
        let planted_fault = cfg!(debug_assertions) && std::env::var_os("SLEUTH_PLANTED_FAULT").is_some();
        Options { verify: self.verify, planted_fault, ..Options::new() }
    }
}

impl Solve {
    /// A path may follow `--odds`, so the word in `--odds behaviour` is read as one. It is the kind, if no file has that name.
    fn take_odds_kind(&mut self) -> Option<OddsKind> {
        let (given, paths) = (self.odds?, &mut self.input.paths);
        let kind_of = |path: &PathBuf| OddsKind::named(path.to_str()?).filter(|_| !path.exists());
        let place = paths.iter().position(|path| kind_of(path).is_some()).filter(|_| paths.len() > 1);
        place.map_or(Some(given), |place| kind_of(&paths.remove(place)))
    }

    pub fn run(mut self, globals: Globals) -> Exit {
        let odds = self.take_odds_kind();
        let options = Options { at: self.moment.at, view: self.view, ..self.verify.options() };
        let options = odds.into_iter().fold(options, Options::with_odds_of);
        let batch = self.reading.batch(&self.input.paths, globals, options.tolerate(self.tolerance.tolerate));
        if !self.summary {
            return batch.run(|desk| {
                let solution = desk.record.solve(desk.options)?;
                Ok((desk.page(slice::from_ref(&solution), &solution.text), solution.consistent))
            });
        }
        let header = screen::written(screen::write(if globals.json { "" } else { summary::HEADER }));
        header.max(Batch { bad_row: Some(summary::bad_row), ..batch }.run(|desk| {
            let row = desk.record.summary(desk.options)?;
            Ok((if globals.json { desk.json_line(&row) } else { summary::row(desk.source, &row) }, row.consistent))
        }))
    }
}

impl Query {
    pub fn run(self, globals: Globals) -> Exit {
        let options =
            Options { at: self.moment.at, tolerate: self.tolerance.tolerate, odds: self.odds, ..self.verify.options() };
        self.reading.batch(slice::from_ref(&self.file), globals, options).run(|desk| {
            let reply = match &self.that {
                Some(statement) => desk.record.query_that(statement.as_str(), desk.options)?,
                None => {
                    desk.record.query(self.holder.as_deref().unwrap_or_default(), &self.item.join(" "), desk.options)?
                }
            };
            Ok((desk.answer(&reply, &reply.text), reply.consistent))
        })
    }
}

impl Why {
    pub fn run(self, globals: Globals) -> Exit {
        let options = Options { at: self.moment.at, ..self.verify.options() };
        self.reading.batch(slice::from_ref(&self.cell.file), globals, options).run(|desk| {
            let (holder, item) = (&self.cell.holder, &self.cell.item.join(" "));
            let reply = desk.record.why(holder, item, desk.options)?;
            let output = match &self.proof {
                Some(folder) => proof::write(desk, [holder, item], &reply, folder)?,
                None => desk.answer(&reply, &reply.text),
            };
            Ok((output, reply.consistent))
        })
    }
}

impl Check {
    pub fn run(self, globals: Globals) -> Exit {
        if let Some(number) = self.fix {
            let options = Options { as_of: self.reading.as_of, ..self.verify.options() };
            return fix::run(&self.input.paths, number, &options, globals);
        }
        self.reading.batch(&self.input.paths, globals, self.verify.options()).run(|desk| {
            let verdict = desk.record.check(desk.options)?;
            let can_be_fixed = !desk.is_a_line && desk.source != "-";
            let text = verdict.told(if can_be_fixed { "To make correction 1 in the file, add `--fix 1`." } else { "" });
            Ok((desk.page(slice::from_ref(&verdict), &text), verdict.consistent))
        })
    }
}

impl Replay {
    pub fn run(self, globals: Globals) -> Exit {
        let options = Options::new().tolerate(self.tolerance.tolerate);
        self.reading.batch(slice::from_ref(&self.file), globals, options).run(|desk| {
            let (replay, outcome) = desk.record.replay_so_far(desk.options);
            if outcome.is_err() && !replay.moments.is_empty() {
                desk.unfinished.set(desk.page(&replay.moments, &replay.text));
            }
            outcome?;
            Ok((desk.page(&replay.moments, &replay.text), replay.moments.last().is_none_or(|last| last.consistent)))
        })
    }
}

impl Advise {
    pub fn run(self, globals: Globals) -> Exit {
        let options = Options::new().tolerate(self.tolerance.tolerate);
        self.reading.batch(slice::from_ref(&self.file), globals, options).run(|desk| {
            let advice = desk.record.advise_with(&self.flags.given, desk.options)?;
            Ok((desk.page(slice::from_ref(&advice), &advice.text), advice.consistent))
        })
    }
}
