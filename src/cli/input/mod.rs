//! Turns paths into a stream of unread records: files, folders, standard input and JSON Lines.

mod folders;
mod lines;
mod unicode;
mod wildcards;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use self::folders::{Found, Walk};
use self::lines::Splitter;
pub(super) use self::wildcards::expanded;
use crate::api::{Error, ErrorKind, Origin, Record, registry};
use crate::play::game_of_saved;
use crate::record::decode;

/// One record's bytes, and where they came from.
pub(super) struct Unread {
    name: String,
    /// In JSON Lines with more than one record.
    line: Option<usize>,
    first_line: usize,
    /// Other records are known to come from the same input.
    pub has_company: bool,
    /// Found in a folder, under a name that suggests something else. If it is no record, that is no error.
    pub is_doubtful: bool,
    bytes: Result<Vec<u8>, String>,
    /// How much of the input this accounts for, for a progress bar.
    pub size: u64,
}

impl Unread {
    /// An input taken as one record.
    fn whole(name: &str, bytes: Result<Vec<u8>, String>) -> Self {
        let size = bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
        Self { name: name.to_owned(), line: None, first_line: 1, has_company: false, is_doubtful: false, bytes, size }
    }

    fn failed(name: &str, reason: impl std::fmt::Display) -> Self {
        Self::whole(name, Err(format!("cannot read {name}: {reason}")))
    }

    /// The path, and in JSON Lines the line too.
    pub fn source(&self) -> String {
        self.line.map_or_else(|| self.name.clone(), |line| format!("{}:{line}", self.name))
    }

    pub fn is_a_line(&self) -> bool {
        self.line.is_some()
    }

    pub fn read(&self) -> Result<Record, Error> {
        let name = if self.name == "-" { "standard input" } else { &self.name };
        match &self.bytes {
            Ok(bytes) => Record::read(bytes, Origin { name, first_line: self.first_line }),
            Err(message) => Err(Error::new(ErrorKind::Unreadable, message)),
        }
    }

    /// The record of a saved game that is over. `None` if it is no saved game.
    pub fn read_saved_game(&self) -> Option<Result<Record, Error>> {
        let text = decode(self.bytes.as_ref().ok()?).ok()?;
        let game = game_of_saved(&text).ok()?;
        let game = registry::find_playable(&game).and_then(|referee| referee.resume(&text));
        Some(game.and_then(|game| game.disclosed(game.viewer())))
    }
}

/// The records of these paths, in order. `-` is standard input.
pub(super) fn records(paths: &[PathBuf]) -> impl Iterator<Item = Unread> + Send + use<> {
    Walk::new(paths).flat_map(|found| -> Box<dyn Iterator<Item = Unread> + Send> {
        let is_doubtful = matches!(found, Found::Doubtful(_) | Found::Special(_));
        let (path, opened) = match found {
            Found::File(path) | Found::Doubtful(path) => (path.clone(), open(&path)),
            Found::Special(path) => (path, Err(io::ErrorKind::InvalidInput.into())),
            Found::Unreadable(path, error) => (path, Err(error)),
        };
        let name = path.to_string_lossy().into_owned();
        let mark = move |unread| Unread { is_doubtful, ..unread };
        match opened {
            Ok((reader, is_file)) => Box::new(Splitter::new(name, reader, is_file).map(mark)),
            Err(error) => Box::new(std::iter::once(mark(Unread::failed(&name, error)))),
        }
    })
}

/// The size of all the input, if it can be known beforehand.
pub(super) fn total_size(paths: &[PathBuf]) -> Option<u64> {
    let size = |found| match found {
        Found::File(path) | Found::Doubtful(path) => {
            path.metadata().ok().filter(std::fs::Metadata::is_file).map(|file| file.len())
        }
        _ => Some(0),
    };
    Walk::new(paths).map(size).sum()
}

fn open(path: &Path) -> io::Result<(Box<dyn Read + Send>, bool)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), false));
    }
    let file = File::open(path)?;
    let is_file = file.metadata()?.is_file();
    Ok((Box::new(file), is_file))
}
