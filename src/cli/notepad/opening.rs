//! Finding the game to keep notes of: in the file, from answers to questions, or from typed setup lines.

use std::path::Path;

use super::completion::Vocabulary;
use super::console::Console;
use super::{file_text, own_decks};
use crate::api::{BuiltInRules, Error, Origin, Record, Rules, registry};
use crate::cli::screen::warn;
use crate::cli::store::{self, Store};
use crate::help::{HELP, QUIT, is_one_of};
use crate::record::{Encoding, Form, InputError, Respondent, decode, loose};
use crate::text::{Style, list};

pub(super) struct Opened {
    pub store: Store,
    pub record: Record,
    /// What the file holds, or is to hold.
    pub text: String,
    /// A line that was read, and belongs to the game.
    pub first_line: Option<String>,
}

/// The game that a new file is to be of.
pub(super) struct Chosen {
    game: &'static registry::Registered,
    name: &'static str,
    /// The setup lines that the choice settles.
    lines: Vec<String>,
}

impl Chosen {
    pub fn named(name: &str) -> Result<Self, Error> {
        let (game, name) = registry::find_named(name).map_err(Error::usage)?;
        Ok(Self { game, name, lines: (name != game.name).then(|| format!("game: {name}")).into_iter().collect() })
    }

    pub fn by_rules(rules: &Rules) -> Result<Self, Error> {
        Ok(Self { lines: rules.lines(), ..Self::named(rules.game())? })
    }
}

pub(super) fn open(path: &Path, game: Option<Chosen>, console: &mut Console) -> Result<Opened, Error> {
    let mut store = Store::open(path)?;
    if store::is_blank(store.bytes()) {
        if has_extension(path, &["csv", "tsv"]) {
            store = Store::fresh_beside(path, "txt")?;
            warn(Style::Warning, format!("The notepad writes no CSV: the notes go in {}.", store.name()));
        }
        return start(store, game, console);
    }
    let (record, text) = read(store.bytes(), &store.name())?;
    if let Some(game) = game.as_ref().filter(|game| game.name != record.game()) {
        return Err(Error::usage(format!(
            "{} is a game of {}, not {}: name a new file",
            store.name(),
            record.game(),
            game.name
        )));
    }
    if game.is_some_and(|game| game.lines.iter().skip(1).any(|line| !record.log().setup_lines().contains(line))) {
        let (name, mend) = (store.name(), "name a new file, or open it without them");
        return Err(Error::usage(format!("{name} carries other rules than these: {mend}")));
    }
    if Form::of(&text) == Form::Csv {
        return beside_csv(path, &record, console);
    }
    if let Some(caveat) = Encoding::of(store.bytes()).caveat(&text, 1) {
        warn(Style::Plain, format!("note: {caveat}"));
    }
    Ok(Opened { store, record, text, first_line: None })
}

pub(super) fn read(bytes: &[u8], name: &str) -> Result<(Record, String), Error> {
    let text = decode(bytes).unwrap_or_default().into_owned();
    let record = Record::read(bytes, Origin::named(name)).or_else(|error| file_text::unfinished(&text).ok_or(error))?;
    Ok((record, text))
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

/// Carries on in the text file that was made from these very rows, or else in a new one.
fn beside_csv(path: &Path, record: &Record, console: &mut Console) -> Result<Opened, Error> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let typed = record.to_text();
    let checksum = typed.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let stem = format!("# Continued from {} (", crate::text::printable(&name));
    let mark = format!("{stem}{checksum:08x})");
    let newest_with = |start: &str| {
        let has_line =
            |bytes: Vec<u8>| decode(&bytes).is_ok_and(|text| text.lines().any(|line| line.starts_with(start)));
        store::names_beside(path, "txt")
            .filter(|other| other.is_file() && store::read(other).is_ok_and(has_line))
            .last()
    };
    let (store, text) = match newest_with(&mark) {
        Some(sequel) => Store::open(&sequel).map(|store| (store, None))?,
        None => {
            record.notes().iter().for_each(|note| warn(Style::Plain, format!("note: {note}")));
            if let Some(earlier) = newest_with(&stem) {
                let earlier = earlier.display();
                let news = format!(
                    "{name} has changed since {earlier} was made from it. What you added is still there, and is not in these notes."
                );
                warn(Style::Warning, news);
            }
            (Store::fresh_beside(path, "txt")?, Some(format!("{mark}\n{typed}")))
        }
    };
    console.say(
        Style::Warning,
        format!("{name} is CSV, which is never rewritten: the notes continue in {}.", store.name()),
    );
    let (record, text) = read(text.as_ref().map_or(store.bytes(), |text| text.as_bytes()), &store.name())?;
    Ok(Opened { store, record, text, first_line: None })
}

fn start(mut store: Store, mut game: Option<Chosen>, console: &mut Console) -> Result<Opened, Error> {
    let default = Chosen::named(registry::GAMES[0].name)?;
    let others = list(registry::names().skip(1), "or");
    console.say(Style::Bold, format!("A new game of {}, in {}.", game.as_ref().unwrap_or(&default).name, store.name()));
    if game.is_none() && !others.is_empty() {
        console.say(Style::Dim, format!("For another game, answer {others}."));
    }
    loop {
        let asks_for_cards =
            game.as_ref().is_some_and(|game| game.lines.len() == 1 && BuiltInRules::named(game.name).is_err());
        let mut person = Person {
            console,
            store: &mut store,
            is_first: true,
            was_first: true,
            asks_for_cards,
            diversion: None,
            has_left: false,
        };
        let chosen = game.as_ref().unwrap_or(&default);
        let record = (chosen.game.interview)(&mut person, chosen.lines.clone());
        let first_line = person.has_left.then(|| "quit".to_owned());
        match (person.diversion, record) {
            (Some(line), _) => match Chosen::named(&line) {
                Ok(named) => {
                    console.say(Style::Bold, format!("A game of {}, then.", named.name));
                    game = Some(named);
                }
                Err(_) => {
                    let lines = game.iter().flat_map(|game| {
                        [format!("game: {}", game.name)].into_iter().chain(game.lines.iter().skip(1).cloned())
                    });
                    let lines = lines.collect();
                    let (record, typed, first_line) = typed_setup(&mut store, lines, line, console)?;
                    if record.game() != game.as_ref().unwrap_or(&default).name {
                        console.say(Style::Bold, format!("A game of {}, then.", record.game()));
                    }
                    return Ok(Opened { text: first_text(&store, &record, typed), store, record, first_line });
                }
            },
            (None, Some(record)) => {
                return Ok(Opened { text: first_text(&store, &record, record.to_text()), store, record, first_line });
            }
            (None, None) => return Err(Error::usage("input ended before the game was set up, so nothing was saved")),
        }
    }
}

fn first_text(store: &Store, record: &Record, typed: String) -> String {
    if has_extension(store.path(), &["json"]) { record.log().to_json(true) } else { typed }
}

/// Saves a setup that is whole but may not be finished. The notepad deals with whatever still fails after it.
fn save_early(store: &mut Store, record: &Record, typed: String) {
    if let Err(error) = store.save(&first_text(store, record, typed)) {
        warn(Style::Bad, format!("NOT SAVED: {}.", error.message()));
    }
}

fn is_setting(line: &str) -> bool {
    registry::GAMES.iter().any(|game| (game.is_setting)(line))
}

fn is_farewell(line: &str) -> bool {
    // A lone "q" may be the start of a name.
    is_one_of(line.trim(), &QUIT[..2])
}

struct Person<'c> {
    console: &'c mut Console,
    store: &'c mut Store,
    /// No answer has been taken yet.
    is_first: bool,
    /// The same before the last answer, which may yet be refused.
    was_first: bool,
    /// The first question asks for a category, so its answer has a colon without being a typed record.
    asks_for_cards: bool,
    /// A first answer that is no answer: another game's name, or the first line of a typed record.
    diversion: Option<String>,
    has_left: bool,
}

impl Respondent for Person<'_> {
    fn answer(&mut self, question: &str, words: &[String]) -> Option<String> {
        self.console.say(Style::Plain, question);
        self.console.finish_turn();
        let answer = self.console.read("> ", "", Vocabulary::fixed(words)).filter(|answer| !is_farewell(answer));
        self.has_left = answer.is_none();
        let answer = answer?;
        let is_typed = answer.trim_start().starts_with('#') || is_setting(&answer) && !self.asks_for_cards;
        // "Cluedo" is in the titles of several editions, which its refusal lists.
        let is_a_game = registry::find_named(&answer).is_ok() && loose(&answer) != "cluedo";
        if self.is_first && (is_typed || is_a_game) {
            self.diversion = Some(answer);
            return None;
        }
        // A blank line may be the default, or the top of a typed record.
        self.was_first = self.is_first;
        self.is_first &= answer.trim().is_empty() && !self.console.is_terminal() || is_one_of(answer.trim(), HELP);
        Some(answer)
    }

    fn object(&mut self, error: &InputError) {
        self.is_first = self.was_first;
        self.console.object(error, "");
    }

    fn explain(&mut self, help: &str) {
        help.lines().for_each(|line| self.console.hanging("  ", Style::Dim, line));
        self.console.hanging(
            "  ",
            Style::Dim,
            "Tab completes names, and quit leaves. Any answer can be changed later.",
        );
    }

    fn own_decks(&self) -> Vec<(String, String)> {
        own_decks::kept()
    }

    fn keep(&mut self, typed: &str) {
        if let Ok((record, typed)) = read(typed.as_bytes(), "setup") {
            save_early(self.store, &record, typed);
        }
    }
}

/// Takes setup lines until something else comes. They are saved whenever they make a whole setup, which they may do
/// only together: hand sizes, and the pile that holds the rest.
fn typed_setup(
    store: &mut Store,
    mut lines: Vec<String>,
    mut line: String,
    console: &mut Console,
) -> Result<(Record, String, Option<String>), Error> {
    let key = |line: &str| line.split_once(':').map(|(key, _)| loose(key)).filter(|key| !key.contains(['#', ',']));
    let mut whole: Option<(Record, String)> = None;
    let mut objection = None;
    let first_line = loop {
        let is_remark = line.trim().is_empty() || line.trim_start().starts_with('#');
        match &whole {
            None if is_one_of(line.trim(), HELP) => {
                console.say(
                    Style::Dim,
                    "Type setup lines such as \"players: Ann, Bob, Cat\" and \"me: Ann\", then the turns.",
                );
            }
            Some((record, _)) if !is_remark && !record.log().is_setting(&line) => break Some(line),
            None if !is_remark && !is_setting(&line) => {
                let unset = Error::usage("the setup comes first: type a line such as \"players: Ann, Bob, Cat\"");
                console.fail(objection.as_ref().unwrap_or(&unset));
            }
            _ => {
                lines.retain(|earlier| key(earlier).is_none() || key(earlier) != key(&line));
                lines.push(line);
                match read((lines.join("\n") + "\n").as_bytes(), "setup") {
                    Ok((record, typed)) => {
                        save_early(store, &record, typed.clone());
                        (whole, objection) = (Some((record, typed)), None);
                    }
                    Err(error) if console.is_terminal() => {
                        console.say(Style::Dim, format!("Not whole yet: {}", error.message()));
                        objection = Some(error);
                    }
                    Err(error) => objection = Some(error),
                }
            }
        }
        console.finish_turn();
        match console.read("setup> ", "", Vocabulary::default()).filter(|line| !is_farewell(line)) {
            Some(next) => line = next,
            None => break None,
        }
    };
    match (whole, objection) {
        (Some((record, typed)), objection) => {
            if let Some(error) = objection {
                console.fail(&error);
                warn(Style::Warning, "That line and those after it are left out: `setup` shows what stands.");
            }
            Ok((record, typed, first_line))
        }
        (None, objection) => Err(objection.unwrap_or_else(|| Error::usage("input ended before the game was set up"))),
    }
}
