//! Comment lines among the events. Some say who has left the table, so that this lasts from one sitting to the next.

use std::fmt;

use serde::{Serialize, Serializer};

const AWAY: &str = "away: ";
const BACK: &str = "back: ";
/// Before a question that waits for its replies.
pub(crate) const WAITING: &str = "waiting: ";

/// What follows the `#`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comment {
    Remark(String),
    Presence { player: String, is_away: bool },
}

impl From<String> for Comment {
    fn from(text: String) -> Self {
        match text.strip_prefix(AWAY).or_else(|| text.strip_prefix(BACK)) {
            Some(player) => Self::Presence { player: player.to_owned(), is_away: text.starts_with(AWAY) },
            None => Self::Remark(text),
        }
    }
}

impl Comment {
    /// Whether it says that this player is away, if it says either.
    pub fn says_away(&self, name: &str) -> Option<bool> {
        match self {
            Self::Presence { player, is_away } if player.trim_end() == name.trim_end() => Some(*is_away),
            _ => None,
        }
    }
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Remark(text) => f.write_str(text),
            Self::Presence { player, is_away } => write!(f, "{}{player}", if *is_away { AWAY } else { BACK }),
        }
    }
}

impl Serialize for Comment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
