//! Keeping a second notepad off a file.
//!
//! Saving replaces the file, and on Windows a lock would keep editors out, so the lock is on a hidden file beside it.
//! The system drops a lock when its process ends, however it ends.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};

pub(super) struct Lock {
    path: PathBuf,
    _held: File,
}

/// Another notepad has the file.
pub(super) struct Taken;

impl Lock {
    /// `None` where the folder takes no lock, because it is read-only or its file system has none.
    pub fn take(file: &Path) -> Result<Option<Self>, Taken> {
        let path = hidden_beside(file, "lock");
        loop {
            let opened = File::options().write(true).create(true).truncate(false).open(&path);
            let Ok(held) = opened.or_else(|_| File::open(&path)) else { return Ok(None) };
            match FileExt::try_lock(&held) {
                Err(TryLockError::WouldBlock) => return Err(Taken),
                Err(TryLockError::Error(_)) => return Ok(None),
                // A notepad that left just now has removed the file that we opened.
                Ok(()) if is_removed(&held) => {}
                Ok(()) => return Ok(Some(Self { path, _held: held })),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

#[cfg(unix)]
fn is_removed(file: &File) -> bool {
    file.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::nlink(&file) == 0)
}

#[cfg(not(unix))]
fn is_removed(_: &File) -> bool {
    false
}

/// `.game.txt.lock` for `game.txt`.
pub(super) fn hidden_beside(file: &Path, extension: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([file.file_name().unwrap_or_default(), ".".as_ref(), extension.as_ref()]);
    file.with_file_name(name)
}
