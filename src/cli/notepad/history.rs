//! Earlier and later versions of the file's text, for undo and redo.

use std::collections::VecDeque;

/// The oldest versions go once all of them take this many bytes.
const MOST_BYTES: usize = 64 << 20;

/// The text on the other side of a change, and the line that made the change.
#[derive(Clone)]
pub(super) struct Version {
    pub text: String,
    pub change: String,
}

#[derive(Default)]
pub(super) struct History {
    earlier: VecDeque<Version>,
    later: Vec<Version>,
}

impl History {
    pub fn remember(&mut self, before: Version) {
        self.later.clear();
        self.earlier.push_back(before);
        let mut bytes: usize = self.earlier.iter().map(|version| version.text.len()).sum();
        while bytes > MOST_BYTES {
            bytes -= self.earlier.pop_front().map_or(bytes, |oldest| oldest.text.len());
        }
    }

    /// Trades the text as it is now for the version before it.
    pub fn undo(&mut self, now: &str) -> Option<Version> {
        let version = self.earlier.pop_back()?;
        self.later.push(Version { text: now.to_owned(), change: version.change.clone() });
        Some(version)
    }

    pub fn redo(&mut self, now: &str) -> Option<Version> {
        let version = self.later.pop()?;
        self.earlier.push_back(Version { text: now.to_owned(), change: version.change.clone() });
        Some(version)
    }
}
