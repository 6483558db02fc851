//! Walks folders in name order, subfolders included.

use std::io;
use std::path::{Path, PathBuf};

/// Other things that people keep beside their records.
const NOT_RECORDS: [&str; 14] =
    ["md", "html", "pdf", "doc", "docx", "xls", "xlsx", "ods", "png", "jpg", "jpeg", "gif", "zip", "db"];

const CLUTTER: [&str; 7] =
    ["desktop.ini", "Thumbs.db", "$RECYCLE.BIN", "System Volume Information", "Icon", "Icon\r", "__MACOSX"];

pub(super) enum Found {
    File(PathBuf),
    /// By its ending, probably not a record.
    Doubtful(PathBuf),
    /// Not to be opened: a device, a pipe, or a link to a folder.
    Special(PathBuf),
    Unreadable(PathBuf, io::Error),
}

pub(super) struct Walk {
    /// The next is last. Each with whether the user named it.
    pending: Vec<(PathBuf, bool)>,
}

impl Walk {
    pub fn new(paths: &[PathBuf]) -> Self {
        Self { pending: paths.iter().rev().map(|path| (path.clone(), true)).collect() }
    }
}

impl Iterator for Walk {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let (path, named) = self.pending.pop()?;
            if path == Path::new("-") || !path.is_dir() {
                let ending = path.extension().unwrap_or_default();
                let is_other = NOT_RECORDS.iter().any(|other| ending.eq_ignore_ascii_case(other));
                return Some(match path {
                    _ if named => Found::File(path),
                    _ if path.exists() && !path.is_file() => Found::Special(path),
                    _ if is_other => Found::Doubtful(path),
                    _ => Found::File(path),
                });
            }
            // A link to a folder could lead round in a circle.
            if !named && path.is_symlink() {
                return Some(Found::Special(path));
            }
            match visible_entries(&path) {
                Ok(entries) if entries.is_empty() && named => {
                    return Some(Found::Unreadable(path, io::Error::other("the folder is empty")));
                }
                Ok(entries) => self.pending.extend(entries.into_iter().rev().map(|entry| (entry, false))),
                Err(error) => return Some(Found::Unreadable(path, error)),
            }
        }
    }
}

/// Hidden files, Office's locks, and what Windows and macOS leave in folders.
fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || CLUTTER.iter().any(|other| name.eq_ignore_ascii_case(other))
}

pub(super) fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !is_clutter(&entry.file_name().to_string_lossy()) {
            entries.push(entry.path());
        }
    }
    entries.sort_unstable();
    Ok(entries)
}
