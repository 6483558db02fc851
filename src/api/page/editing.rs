//! Changing a record, and undoing that. The page keeps the history, and sends it along.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::unreadable;
use crate::api::{Edit, Error, Input, Record, SetupChange};
use crate::record::History;

/// Each edit may cost a pass over the record, and none looks at the deadline.
const MOST_EDITS: usize = 64;
const MOST_VERSIONS: usize = 50;
/// With the record itself, this leaves room in a request.
const MOST_HISTORY_BYTES: usize = 3 << 20;

/// The edits are made in order, all or none, and are undone together.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Change {
    record: String,
    #[serde(default)]
    history: History<String>,
    #[serde(default)]
    edits: Vec<Edit>,
    #[serde(default)]
    #[cfg_attr(test, schemars(skip))]
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Versions {
    record: String,
    history: History<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Changed {
    record: String,
    history: History<String>,
    /// Likely slips among the new events, and what else the edits changed.
    notes: Vec<String>,
}

impl Change {
    pub fn answer(self) -> Result<Changed, Error> {
        let Self { record: before, mut history, edits, steps } = self;
        if edits.len() + steps.len() > MOST_EDITS {
            return Err(Error::usage(format!("this is past the limit of {MOST_EDITS} changes at once")));
        }
        let (mut record, mut notes) = (Record::parse(&before)?, Vec::new());
        for edit in edits.into_iter().chain(steps.into_iter().map(Edit::from)) {
            let edit = match edit {
                Edit::Add(Input::Line(line)) if record.log().is_setting(&line) => Edit::Setup(SetupChange::Lines(line)),
                edit => edit,
            };
            notes.extend(record.try_apply(&edit).map_err(unreadable)?.notes.into_iter().map(|note| note.text));
        }
        let record = record.to_json();
        if record != before {
            history.remember(before);
            history.keep_within(MOST_HISTORY_BYTES, |version| version.len().max(MOST_HISTORY_BYTES / MOST_VERSIONS));
        }
        Ok(Changed { record, history, notes })
    }
}

impl Versions {
    /// `way` is `History::undo` or `History::redo`.
    pub fn step(self, way: fn(&mut History<String>, &mut String) -> bool) -> Changed {
        let Self { mut record, mut history } = self;
        way(&mut history, &mut record);
        Changed { record, history, notes: Vec::new() }
    }
}

/// An edit as the first release's page put it. A tab that is still open may send one.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Step {
    Add(StepInput),
    Insert { number: usize, entry: StepInput },
    Edit { number: usize, entry: StepInput },
    Delete(usize),
    Set(String),
    Rename { old: String, new: String },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum StepInput {
    Line(String),
    Event(Box<RawValue>),
}

impl From<Step> for Edit {
    fn from(step: Step) -> Self {
        let input = |entry| match entry {
            StepInput::Line(line) => Input::Line(line),
            StepInput::Event(event) => Input::Json(event.get().to_owned()),
        };
        match step {
            Step::Add(entry) => Self::Add(input(entry)),
            Step::Insert { number, entry } => Self::insert(number, input(entry)),
            Step::Edit { number, entry } => Self::replace(number, input(entry)),
            Step::Delete(number) => Self::Delete { number },
            Step::Set(lines) => Self::Setup(SetupChange::Lines(lines)),
            Step::Rename { old, new } => Self::Rename { old, new },
        }
    }
}
