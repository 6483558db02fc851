//! Undo and redo.

use std::collections::VecDeque;
use std::mem::replace;

use serde::{Deserialize, Serialize};

/// Earlier and later versions of something that is being edited, such as a record. The present one is the caller's.
///
/// ```
/// use cardsleuth::{History, Record};
///
/// let (mut game, mut history) = (Record::parse("players: Ann, Bob")?, History::new());
/// history.remember(game.clone());
/// game.add("Bob has Rope")?;
/// assert!(history.undo(&mut game) && game.event_count() == 0);
/// assert!(history.redo(&mut game) && game.event_count() == 1);
/// # Ok::<(), cardsleuth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct History<T> {
    /// Oldest first.
    past: VecDeque<T>,
    /// Nearest first.
    future: VecDeque<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> History<T> {
    /// With nothing to undo or redo.
    pub fn new() -> Self {
        Self { past: VecDeque::new(), future: VecDeque::new() }
    }

    /// Takes the version from before a change. What was undone can no longer be redone.
    pub fn remember(&mut self, before: T) {
        self.future.clear();
        self.past.push_back(before);
    }

    /// Turns `now` into the version before it. Returns whether there was one.
    pub fn undo(&mut self, now: &mut T) -> bool {
        self.past.pop_back().map(|earlier| self.future.push_front(replace(now, earlier))).is_some()
    }

    /// Reverses the last `undo`. Returns whether there was one.
    pub fn redo(&mut self, now: &mut T) -> bool {
        self.future.pop_front().map(|later| self.past.push_back(replace(now, later))).is_some()
    }

    /// Whether there is an earlier version.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Makes every change so far final.
    pub fn forget(&mut self) {
        *self = Self::new();
    }

    /// Drops the oldest versions until the sizes of those left to undo add up to at most `budget`.
    pub fn keep_within(&mut self, budget: usize, size: impl Fn(&T) -> usize) {
        let mut total: usize = self.past.iter().map(&size).sum();
        while total > budget {
            total -= self.past.pop_front().map_or(total, |oldest| size(&oldest));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::History;

    #[test]
    fn a_new_change_ends_redo_and_the_oldest_versions_go_first() {
        let (mut history, mut now) = (History::new(), 4);
        (1..4).for_each(|before| history.remember(before));
        history.keep_within(5, |&version| version);
        assert!(history.undo(&mut now) && history.undo(&mut now) && !history.undo(&mut now));
        assert_eq!(now, 2);
        assert!(history.redo(&mut now) && now == 3);
        history.remember(now);
        assert!(!history.redo(&mut now) && history.can_undo());
    }
}
