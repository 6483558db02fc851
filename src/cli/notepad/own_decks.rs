//! The decks that were typed in, kept as rules files to be offered for the next game.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;

use crate::api::Record;
use crate::cli::store::{self, Store};
use crate::record::{DEFAULT_GAME, decode, loose};

/// The setup lines that are about one table, and not about the box.
const OF_THE_TABLE: [&str; 7] = ["title", "meta", "version", "players", "piles", "face up", "me"];

fn folder() -> Option<PathBuf> {
    Some(store::state_folder().ok()?.join("decks"))
}

/// Each deck's name and setup lines.
pub(super) fn kept() -> Vec<(String, String)> {
    let files = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let decks =
        files.map(|file| file.path()).filter(|path| path.extension() == Some("txt".as_ref())).filter_map(|path| {
            let lines = decode(&store::read(&path).ok()?).ok()?.into_owned();
            Some((path.file_stem()?.to_str()?.to_owned(), lines))
        });
    decks.sorted().collect()
}

/// Keeps the deck of a record that lists its own, unless it is kept already. Returns the name that it gets.
/// The record has the deck too, so nothing is lost if this fails.
pub(super) fn keep(record: &Record) -> Option<String> {
    let is_of_the_box = |line: &String| line.split_once(':').is_some_and(|(key, _)| !OF_THE_TABLE.contains(&key));
    let lines = record.log().setup_lines().into_iter().filter(is_of_the_box).collect_vec();
    let text = lines.join("\n") + "\n";
    let is_own = record.game() == DEFAULT_GAME && lines.iter().any(|line| line.starts_with("category "));
    if !is_own || kept().iter().any(|(_, kept)| *kept == text) {
        return None;
    }
    let first_card = loose(record.log().items().name(0));
    let stem: String = first_card.chars().filter(|c| c.is_alphanumeric()).take(20).collect();
    let folder = folder().filter(|folder| fs::create_dir_all(folder).is_ok())?;
    let mut file = Store::fresh_beside(&folder.join(format!("own-{stem}")), "txt").ok()?;
    file.save(&text).ok()?;
    Some(file.path().file_stem()?.to_string_lossy().into_owned())
}
