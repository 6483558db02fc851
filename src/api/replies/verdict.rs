//! The reply of `check`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Statement, Step};
use crate::text::Text;

/// Whether the testimony can all be true. If it can, the other fields are empty.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the statements can all be true.
    pub consistent: bool,
    /// Whether a second method has confirmed the clash and the repairs, as `Options::verify` asks.
    pub verified: bool,
    /// The earliest event at which the statements so far clash.
    pub first_conflict: Option<usize>,
    /// Statements up to that event that clash, none of them spare.
    pub conflict: Vec<Statement>,
    /// How they clash.
    pub steps: Vec<Step>,
    /// The fewest statements that must be false. `None` also where trusted statements clash among themselves.
    pub fewest_wrong: Option<usize>,
    /// Each smallest set of untrusted statements whose removal mends the record.
    pub repairs: Vec<Vec<Statement>>,
    /// Whether `repairs` lists them all.
    pub repairs_complete: bool,
    pub(in crate::api) suspects: Vec<Suspect>,
    /// Changes to the setup that would mend the record.
    pub(in crate::api) setup_mends: Vec<String>,
    pub(crate) text: Text,
}

/// A speaker, and the number of repairs that take back something they said.
#[derive(Clone, Debug, Serialize)]
pub(in crate::api) struct Suspect {
    pub player: String,
    pub repairs: usize,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("consistent", &self.consistent)?;
        if self.verified {
            map.serialize_entry("verified", &true)?;
        }
        if !self.consistent {
            map.serialize_entry("first_conflict", &self.first_conflict)?;
            map.serialize_entry("conflict", &self.conflict)?;
            map.serialize_entry("steps", &self.steps)?;
            map.serialize_entry("fewest_wrong", &self.fewest_wrong)?;
            map.serialize_entry("repairs", &self.repairs)?;
            map.serialize_entry("repairs_complete", &self.repairs_complete)?;
            map.serialize_entry("suspects", &self.suspects)?;
            map.serialize_entry("setup_mends", &self.setup_mends)?;
        }
        map.end()
    }
}
