//! The file of a notepad or a game: replaced whole or not at all, and never over somebody else's change.

mod blocked;
mod lock;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use self::lock::{Lock, Taken, hidden_beside};
use crate::api::{Error, Record};
use crate::record::{Encoding, Form, MAX_BYTES, decode, is_whole_json_object, json_span};

pub(super) struct Store {
    /// As it was given.
    path: PathBuf,
    /// With links followed, so that a link stays a link and has one lock.
    real: PathBuf,
    /// The file as it was last read or written here. Empty if there is none.
    seen: Vec<u8>,
    _lock: Option<Lock>,
}

/// The file, beside what was last read or written here.
pub(super) enum OnDisk {
    Same,
    /// Deleted, emptied or out of reach: it has nothing left to lose.
    Gone,
    Changed(Vec<u8>),
}

enum Unsaved {
    /// The file is no longer as it was last seen.
    Changed,
    Failed(io::Error),
}

impl From<io::Error> for Unsaved {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl Store {
    /// Takes the lock and reads the file, if there is one.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let path = &*from_home(path);
        let name = path.display();
        let cannot = |error: io::Error| Error::usage(format!("cannot use {name}: {error}"));
        let real = real_path(path).map_err(cannot)?;
        if path == Path::new("-") || real.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(Error::usage(format!("{name} is not a file: name one, such as game.txt")));
        }
        let lock = Lock::take(&real)
            .map_err(|Taken| Error::usage(format!("{name} is already open in another sleuth: quit that one first")))?;
        Ok(Self { path: path.to_owned(), seen: read(&real).map_err(cannot)?, real, _lock: lock })
    }

    /// A file that does not exist yet, beside `path` and named after it: `game.txt`, or else `game-2.txt`, and so on.
    pub fn fresh_beside(path: &Path, extension: &str) -> Result<Self, Error> {
        let mut names = names_beside(path, extension).filter(|name| name.symlink_metadata().is_err());
        Self::open(&names.next().ok_or_else(|| Error::usage("there is no free name for a file beside this one"))?)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.seen
    }

    pub fn on_disk(&self) -> OnDisk {
        match read(&self.real) {
            Ok(now) if now == self.seen => OnDisk::Same,
            Ok(now) if !is_blank(&now) => OnDisk::Changed(now),
            _ => OnDisk::Gone,
        }
    }

    /// Takes note that a change by somebody else has been read.
    pub fn accept(&mut self, bytes: Vec<u8>) {
        self.seen = bytes;
    }

    /// Writes `text` in the encoding that the file has.
    pub fn save(&mut self, text: &str) -> Result<(), Error> {
        self.write(text).map_err(|unsaved| self.explain(unsaved))
    }

    /// As `save`, but a file that somebody else has changed is left as it is, and this store moves to a new one beside
    /// it. Returns whether it moved.
    pub fn save_or_move_aside(&mut self, text: &str) -> Result<bool, Error> {
        match self.write(text) {
            Err(Unsaved::Changed) => *self = self.save_beside("", text)?,
            saved => return saved.map(|()| false).map_err(|unsaved| self.explain(unsaved)),
        }
        Ok(true)
    }

    /// Writes `text` to a new file, named as this one with `suffix` before its extension.
    pub fn save_beside(&self, suffix: &str, text: &str) -> Result<Self, Error> {
        let extension = self.path.extension().map_or("txt".into(), |extension| extension.to_string_lossy());
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("{suffix}.{extension}"));
        let mut beside = Self::fresh_beside(&self.path.with_file_name(name), &extension)?;
        beside.save(text)?;
        Ok(beside)
    }

    fn explain(&self, unsaved: Unsaved) -> Error {
        Error::usage(match unsaved {
            Unsaved::Changed => format!("{} has been changed by another program, and is left as it is", self.name()),
            Unsaved::Failed(error) => format!("cannot write {}: {error}", self.name()),
        })
    }

    fn write(&mut self, text: &str) -> Result<(), Unsaved> {
        let bytes = Encoding::of(&self.seen).encode(text);
        let draft = hidden_beside(&self.real, "saving");
        let saved = self.replace_with(&bytes, &draft);
        match saved {
            Ok(()) => self.seen = bytes,
            Err(_) => _ = fs::remove_file(&draft),
        }
        saved
    }

    fn replace_with(&self, bytes: &[u8], draft: &Path) -> Result<(), Unsaved> {
        let permissions = self.real.metadata().ok().map(|found| found.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("the file is read-only").into());
        } else if bytes.len() > MAX_BYTES {
            return Err(io::Error::other(crate::record::InputError::from(crate::record::Limit::Bytes).message).into());
        }
        // A kill may have left one.
        _ = fs::remove_file(draft);
        let mut file = File::create_new(draft)?;
        // Some file systems have no permissions to copy.
        _ = permissions.map(|permissions| file.set_permissions(permissions));
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        let rename_unless_changed = || match read(&self.real)? {
            now if now != self.seen && !is_blank(&now) => Ok(false),
            _ => fs::rename(draft, &self.real).map(|()| true),
        };
        if !blocked::patiently(rename_unless_changed)? {
            return Err(Unsaved::Changed);
        }
        // The new name reaches the disk with its folder, which not every system can open.
        _ = self.real.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

/// With the home folder for a leading `~`, which no shell has expanded in a line typed at a prompt.
pub(super) fn from_home(path: &Path) -> PathBuf {
    let home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    home.unwrap_or_else(|| path.to_owned())
}

pub(super) fn is_blank(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| text.trim().is_empty())
}

pub(super) fn names_beside(path: &Path, extension: &str) -> impl Iterator<Item = PathBuf> {
    (1..1000).map(move |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
        path.with_file_name(name)
    })
}

/// At most a byte past the limit. A file that is not there is empty.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        file => _ = file?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?,
    }
    Ok(bytes)
}

fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|error| {
        let linked =
            fs::read_link(path).map_or_else(|_| path.to_owned(), |target| path.with_file_name("").join(target));
        let whole = std::path::absolute(linked)?;
        let (folder, name) = whole.parent().zip(whole.file_name()).ok_or(error)?;
        Ok(folder.canonicalize()?.join(name))
    })
}

pub(super) fn line_ending(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|end| &text[end..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// A record in the form, and with the line endings, of the text that it replaces. What stood round JSON stays.
pub(super) fn rewritten(record: &Record, old: &str) -> String {
    if let Some(json) = json_span(old).filter(|json| json.start > 0) {
        return [&old[..json.start], rewritten(record, &old[json.clone()]).trim_end(), &old[json.end..]].concat();
    }
    let text = match Form::of(old) {
        Form::Json if is_whole_json_object(old) && old.trim().lines().count() == 1 => record.to_json() + "\n",
        Form::Json => record.log().to_json(true),
        _ => record.to_text(),
    };
    text.replace('\n', line_ending(old))
}

/// Where games go that were given no file, and the player's own decks.
pub(super) fn state_folder() -> Result<PathBuf, Error> {
    let set = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let state = set("XDG_STATE_HOME").or_else(|| set("LOCALAPPDATA"));
    let state = state.or_else(|| std::env::home_dir().map(|home| home.join(".local/state")));
    Ok(state.ok_or_else(|| Error::usage("there is no home folder to keep games in"))?.join("cardsleuth"))
}
