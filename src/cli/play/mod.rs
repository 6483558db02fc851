//! `sleuth play`: starting or resuming a game against the computer.

mod feed;
mod help;
mod keeper;
mod seat;
mod terminal;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use self::keeper::Keeper;
use self::terminal::Terminal;
use super::bot::{BotFlags, warn_of_unseated};
use super::game_flags::{Declared, GameFlags};
use super::store::Store;
use super::{Exit, Globals, screen};
use crate::api::play::{About, AnyMatch, Bots, Playable};
use crate::api::{Error, ErrorKind, MatchOptions, registry};
use crate::flags::{Flag, Flags};
use crate::play::game_of_saved;
use crate::record::{RequestError, decode};
use crate::text;

/// The game that `--rules` alone stands for.
pub(super) const OWN_RULES: &str = "cards";

const EXAMPLES: &str = "\
Examples:
  sleuth play clue                              you, against three computer players
  sleuth play clue --players Ann,Bob,keen       two people at one terminal, and the computer
  sleuth play --rules mine.txt                  a card game of your own
  sleuth play cryptid --save tonight.json
  sleuth play clue --bot mine='python3 bot.py' --players Ann,mine,keen
  sleuth play --resume                          go on with the last game
  sleuth play --resume tonight.json --export Ann > ann.txt

Every move is saved before the next is read. Inside, type help.";

/// Play against the computer
#[derive(clap::Args)]
#[command(after_help = format!("{}\n{EXAMPLES}", strategies_help()))]
pub(super) struct Args {
    /// clue, cryptid, whitehall, or a card game that `sleuth rules` lists
    #[arg(required_unless_present_any = ["resume", "rules"])]
    game: Option<String>,
    /// Repeat a deal and its dice [default: from the system's randomness]
    #[arg(long, value_name = "N", conflicts_with = "resume")]
    seed: Option<u64>,
    /// Save the game in this new file [default: one in your state folder]
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    save: Option<PathBuf>,
    /// Go on with a saved game [default: the last in your state folder]
    #[arg(long, value_name = "FILE")]
    resume: Option<Option<PathBuf>>,
    /// Print this seat's record of the saved game, and do not play
    #[arg(long, value_name = "SEAT", requires = "resume")]
    export: Option<String>,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    flags: GameFlags<Args>,
}

impl Declared for Args {
    fn flags() -> Vec<(&'static str, Flag)> {
        registry::playables().flat_map(|game| game.play_flags().into_iter().map(|flag| (game.name(), flag))).collect()
    }
}

impl Args {
    pub fn run(self, globals: Globals) -> Exit {
        self.play(globals).unwrap_or_else(|error| screen::fail(&error))
    }

    fn play(self, globals: Globals) -> Result<Exit, Error> {
        let named = self.game.as_deref().map(registry::find_playable).transpose()?;
        let Some(resume) = self.resume else {
            let options = with_rules(self.bots.options(self.flags.given, self.seed.map_or_else(fresh_seed, Ok)?))?;
            let (rules, flags) = registry::referee_for(self.game.as_deref().unwrap_or(OWN_RULES), &options.flags)?;
            let game = rules.start(&flags, &options.bot_names(), options.seed)?;
            warn_of_unseated(&options, &Vec::from_iter(game.seats().into_iter().filter_map(|(_, computer)| computer)));
            let keeper = Keeper::for_new_game(self.save.as_deref(), game.game(), &game.save())?;
            return Ok(Terminal::new(rules, game, Bots::new(&options), keeper, globals).run());
        };
        if self.flags.given != Flags::default() {
            return Err(Error::usage("a resumed game keeps the players and the rules that it was started with"));
        }
        // In `--resume clue`, the game's name has been taken for the file's.
        let meant = resume.as_ref().filter(|word| !word.exists());
        let spelled = |word: &str| registry::find_named(word).ok().map(|(_, name)| name);
        let meant = meant.and_then(|word| spelled(&word.to_string_lossy()));
        let path = match resume {
            Some(path) if meant.is_none() => path,
            _ => keeper::latest(meant.or(self.game.as_deref().and_then(spelled)))?,
        };
        if !path.exists() {
            return Err(Error::usage(format!("there is no file {}: --save starts a new game in one", path.display())));
        }
        let store = Store::open(&path)?;
        let (rules, game) = open(store.bytes(), named).map_err(|error| unreadable(&path, &error))?;
        let Some(name) = self.export else {
            let bots = Bots::new(&self.bots.options(Flags::default(), 0));
            if let Some(bot) = bots.missing(&*game).map(|bot| text::clip(bot, 40)) {
                return Err(Error::usage(format!(
                    "the bot \"{bot}\" plays in this game, and only its name is saved: to go on, add --bot {bot}=COMMAND"
                )));
            }
            let keeper = Keeper::for_saved_game(store, game.game());
            return Ok(Terminal::new(rules, game, bots, keeper, globals).run());
        };
        let seat = crate::api::questions::in_play::seat_named(&*game, &name)?;
        if game.seats()[seat].1.is_some() && !game.is_over() {
            return Err(Error::usage("a computer player's record is secret until the game is over"));
        }
        let record = game.record(seat);
        Ok(screen::written(screen::write(&if globals.json { record.to_json() + "\n" } else { record.to_text() })))
    }
}

fn open(
    saved: &[u8],
    named: Option<&'static dyn Playable>,
) -> Result<(&'static dyn Playable, Box<dyn AnyMatch>), Error> {
    let saved = decode(saved).map_err(RequestError::from)?;
    let rules =
        named.map_or_else(|| registry::find_playable(&game_of_saved(&saved).map_err(RequestError::from)?), Ok)?;
    Ok((rules, rules.resume(&saved)?))
}

fn unreadable(path: &Path, error: &Error) -> Error {
    Error::new(ErrorKind::Unreadable, format!("{}: {}", path.display(), error.message()))
}

/// Reads the file that `--rules` names, if it is given.
pub(super) fn with_rules(options: MatchOptions) -> Result<MatchOptions, Error> {
    let rules = options.flags.value("rules").map(|path| super::rules::load(Path::new(path))).transpose()?;
    Ok(rules.iter().fold(options, MatchOptions::rules))
}

pub(super) fn fresh_seed() -> Result<u64, Error> {
    getrandom::u64().map_err(|error| Error::usage(format!("the system gives no randomness ({error}): add --seed N")))
}

/// Every game's computer players, for `--help`.
pub(super) fn strategies_help() -> String {
    let section = |game: &dyn Playable| {
        let strategies = game.strategies();
        let side = |side: &[About]| {
            let seat = side[0].only.map_or_else(String::new, |seat| format!(", side {}", seat + 1));
            let list = crate::help::table(&side.iter().map(|one| (one.name, one.about)).collect::<Vec<_>>());
            format!("Computer players for {}{seat}:\n{list}", game.name())
        };
        strategies.chunk_by(|one, next| one.only == next.only).map(side).collect::<Vec<_>>()
    };
    registry::playables().flat_map(section).collect::<Vec<_>>().join("\n")
}
