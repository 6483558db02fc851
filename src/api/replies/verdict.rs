//! The reply of `check`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::{Statement, Step};
use crate::api::{Edit, Entry, SetupChange};
use crate::text::{Style, Text};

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
    /// Changes to one event, each of which mends the record. Likeliest first, and at most 100.
    pub corrections: Vec<Correction>,
    /// Changes to the setup, each of which mends the record. Likeliest first.
    pub setup_corrections: Vec<SetupCorrection>,
    /// The fewest statements that must be false. `None` also where trusted statements clash among themselves,
    /// and where the search was cut short, as `repairs_complete` then says.
    pub fewest_wrong: Option<usize>,
    /// Each smallest set of untrusted statements whose removal mends the record.
    pub repairs: Vec<Vec<Statement>>,
    /// Whether `repairs` lists them all.
    pub repairs_complete: bool,
    pub(in crate::api) suspects: Vec<Suspect>,
    /// Changes to the setup that would mend the record.
    pub(in crate::api) setup_mends: Vec<String>,
    /// What to do, and the reasons.
    pub(in crate::api) parts: [Text; 2],
    pub(crate) text: Text,
}

/// What may really have happened at one event.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Correction {
    /// Its place, from 1, among the corrections to the events and to the setup together.
    pub number: usize,
    /// The event to replace.
    pub event: usize,
    /// The event to put in its place, with the old one's trust and note.
    pub replacement: Entry,
    /// The same, as a typed line.
    pub line: String,
    /// As a sentence: "At event 12 it may have been Bob, not Cat, who showed."
    pub text: String,
}

/// What the setup may really have been.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SetupCorrection {
    /// Its place, from 1, among the corrections to the events and to the setup together.
    pub number: usize,
    /// The keys to replace in a JSON record.
    pub setup: Map<String, Value>,
    /// The same, as typed setup lines with `;` between them.
    pub lines: String,
    /// As a sentence: "The players may be listed backwards."
    pub text: String,
}

impl Correction {
    /// For [`Record::apply`](crate::Record::apply).
    pub fn edit(&self) -> Edit {
        Edit::replace(self.event, self.replacement.clone())
    }
}

impl SetupCorrection {
    /// For [`Record::apply`](crate::Record::apply).
    pub fn edit(&self) -> Edit {
        Edit::Setup(SetupChange::Keys(self.setup.clone()))
    }
}

impl Verdict {
    /// The edit that makes the correction with this `number`, of either kind. 1 is the likeliest.
    pub fn fix(&self, number: usize) -> Option<Edit> {
        let to_an_event = self.corrections.iter().find(|fix| fix.number == number).map(Correction::edit);
        to_an_event
            .or_else(|| self.setup_corrections.iter().find(|fix| fix.number == number).map(SetupCorrection::edit))
    }

    /// Each correction of either kind as a sentence and as it is typed, in the order of their numbers.
    pub(crate) fn fixes(&self) -> Vec<(&str, &str)> {
        let events = self.corrections.iter().map(|fix| (fix.number, fix.text.as_str(), fix.line.as_str()));
        let setups = self.setup_corrections.iter().map(|fix| (fix.number, fix.text.as_str(), fix.lines.as_str()));
        itertools::merge(events, setups).map(|(_, text, typed)| (text, typed)).collect()
    }

    /// With only the statements that clash. The corrections and the steps would tell what follows from the others.
    pub(crate) fn unspoiled(self) -> Self {
        if self.consistent {
            return self;
        }
        let mut text = Text::new();
        text.say(Style::Bad, "These cannot all be true:");
        for Statement { event, text: said, .. } in &self.conflict {
            text.hanging(&format!("  event {event:<3} "), Style::Plain, crate::text::capital(said));
        }
        text.say(Style::Dim, "The likely corrections would be spoilers.");
        let (first_conflict, conflict) = (self.first_conflict, self.conflict);
        Self { first_conflict, conflict, parts: [text.clone(), Text::new()], text, ..Self::default() }
    }

    /// Whether the likeliest correction is to the setup.
    pub(in crate::api) fn blames_the_setup(&self) -> bool {
        self.setup_corrections.first().is_some_and(|first| first.number == 1)
    }

    /// The text, with a sentence under the corrections that says how to apply one where it is read.
    pub(crate) fn told(&self, how_to_fix: &str) -> Text {
        let [mut text, reasons] = self.parts.clone();
        if !how_to_fix.is_empty() && !self.fixes().is_empty() {
            text.say(Style::Warning, how_to_fix);
        }
        text.append(reasons);
        text
    }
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
            map.serialize_entry("corrections", &self.corrections)?;
            map.serialize_entry("setup_corrections", &self.setup_corrections)?;
            map.serialize_entry("fewest_wrong", &self.fewest_wrong)?;
            map.serialize_entry("repairs", &self.repairs)?;
            map.serialize_entry("repairs_complete", &self.repairs_complete)?;
            map.serialize_entry("suspects", &self.suspects)?;
            map.serialize_entry("setup_mends", &self.setup_mends)?;
        }
        map.end()
    }
}
