//! Where a game in play is saved, and what happens when it cannot be.

use std::fs;
use std::path::{Path, PathBuf};

use crate::api::Error;
use crate::cli::screen::warn;
use crate::cli::store::{self, OnDisk, Store};
use crate::text::Style;

pub(super) struct Keeper {
    /// `None` until a game that was given no file is first saved.
    store: Option<Store>,
    game: &'static str,
}

impl Keeper {
    /// A file that is named is written at once, so that a bad path is heard of before the game and not during it.
    pub fn for_new_game(path: Option<&Path>, game: &'static str, saved: &str) -> Result<Self, Error> {
        let mut keeper = Self { store: None, game };
        path.map_or(Ok(()), |path| keeper.move_to(path, saved))?;
        Ok(keeper)
    }

    pub fn for_saved_game(store: Store, game: &'static str) -> Self {
        Self { store: Some(store), game }
    }

    pub fn name(&self) -> Option<String> {
        self.store.as_ref().map(Store::name)
    }

    /// Saves in a new file from now on.
    pub fn move_to(&mut self, path: &Path, saved: &str) -> Result<(), Error> {
        let mut store = Store::open(path)?;
        if !store.bytes().is_empty() {
            let name = store.name();
            return Err(Error::usage(format!("{name} exists: name a new file, or go on with that one by --resume")));
        }
        store.save(saved)?;
        self.store = Some(store);
        Ok(())
    }

    pub fn save(&mut self, saved: &str) -> Result<(), Error> {
        let store = match &mut self.store {
            Some(store) => store,
            none => none.insert(unnamed(self.game)?),
        };
        let before = store.name();
        match store.on_disk() {
            OnDisk::Same if store.bytes() == saved.as_bytes() => return Ok(()),
            OnDisk::Gone => warn(Style::Warning, format!("{before} was deleted or emptied, and is written again.")),
            _ => {}
        }
        if store.save_or_move_aside(saved)? {
            let name = store.name();
            let news =
                format!("{before} was changed by another program and is left as it is: the game goes on in {name}.");
            warn(Style::Warning, news);
        }
        Ok(())
    }

    /// Saves in the state folder a game that its own file will not take.
    pub fn rescue(&mut self, saved: &str) -> Result<(), Error> {
        let mut store = unnamed(self.game)?;
        store.save(saved)?;
        self.store = Some(store);
        Ok(())
    }
}

/// The games in the folder, `clue-1.json` and so on, each with its number.
fn kept(folder: &Path, game: Option<&str>) -> impl Iterator<Item = (u64, PathBuf)> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(move |entry| {
        let name = entry.file_name();
        let (of, number) = name.to_str()?.strip_suffix(".json")?.rsplit_once('-')?;
        game.is_none_or(|game| game == of).then_some((number.parse().ok()?, entry.path()))
    })
}

fn unnamed(game: &str) -> Result<Store, Error> {
    let folder = store::state_folder()?;
    fs::create_dir_all(&folder).map_err(|error| Error::usage(format!("cannot make {}: {error}", folder.display())))?;
    let last = kept(&folder, Some(game)).map(|(number, _)| number).max().unwrap_or(0);
    // Another terminal may be starting a game at this moment.
    let open = |step| Store::open(&folder.join(format!("{game}-{}.json", last.wrapping_add(step))));
    (1..10).find_map(|step| open(step).ok().filter(|store| store.bytes().is_empty())).map_or_else(|| open(10), Ok)
}

/// The game in the folder that was played last.
pub(super) fn latest(game: Option<&str>) -> Result<PathBuf, Error> {
    let folder = store::state_folder()?;
    let played = |(number, path): &(u64, PathBuf)| (path.metadata().and_then(|file| file.modified()).ok(), *number);
    kept(&folder, game).max_by_key(played).map(|(_, path)| path).ok_or_else(|| {
        let of = game.map_or_else(String::new, |game| format!(" of {game}"));
        Error::usage(format!("no game{of} is saved in {}: name a file after --resume", folder.display()))
    })
}
