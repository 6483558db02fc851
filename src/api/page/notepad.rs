//! Requests about a record: changing it, and asking it questions.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::unreadable;
use crate::api::{Edit, Error, Input, Options, Record, SetupChange};
use crate::flags::Flags;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Export {
    record: String,
    to: Form,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    Json,
    Text,
}

/// The steps are made in order, all or none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Change {
    record: String,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Step {
    Add(Entry),
    Insert { number: usize, entry: Entry },
    Edit { number: usize, entry: Entry },
    Delete(usize),
    Set(String),
    Rename { old: String, new: String },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Entry {
    Line(String),
    Event(Box<RawValue>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordAsOf {
    record: String,
    as_of: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Solve {
    record: String,
    as_of: Option<usize>,
    view: Option<String>,
    #[serde(default)]
    odds: bool,
    /// Adds `changed`: the cells whose answer was another when only this many events had been read.
    since: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Why {
    record: String,
    as_of: Option<usize>,
    holder: String,
    item: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Advise {
    record: String,
    as_of: Option<usize>,
    #[serde(default)]
    flags: Flags,
}

/// Each step may cost a pass over the record, and none looks at the deadline.
const MOST_STEPS: usize = 64;

pub(super) fn import(text: &str) -> Result<Value, Error> {
    Ok(kept(&Record::parse(text)?))
}

/// A record as the page keeps it.
fn kept(record: &Record) -> Value {
    json!({"game": record.game(), "title": record.title(), "notes": record.notes(), "record": record.to_json()})
}

impl Export {
    pub fn answer(self) -> Result<Value, Error> {
        let record = Record::parse(&self.record)?;
        let text = match self.to {
            Form::Json => record.log().to_json(true),
            Form::Text => record.to_text(),
        };
        Ok(json!({"text": text}))
    }
}

impl Change {
    pub fn answer(self) -> Result<Value, Error> {
        if self.steps.len() > MOST_STEPS {
            return Err(Error::usage(format!("this is past the limit of {MOST_STEPS} changes at once")));
        }
        let mut record = Record::parse(&self.record)?;
        let mut notes = Vec::new();
        for step in self.steps {
            let edit = step.edit(&record);
            notes.extend(record.try_apply(&edit).map_err(unreadable)?.notes.into_iter().map(|note| note.text));
        }
        let mut reply = kept(&record);
        reply["notes"] = json!(notes);
        Ok(reply)
    }
}

impl Step {
    fn edit(self, record: &Record) -> Edit {
        match self {
            Self::Add(Entry::Line(line)) if record.log().is_setting(&line) => Edit::Setup(SetupChange::Lines(line)),
            Self::Add(entry) => Edit::add(entry),
            Self::Insert { number, entry } => Edit::insert(number, entry),
            Self::Edit { number, entry } => Edit::replace(number, entry),
            Self::Delete(number) => Edit::Delete { number },
            Self::Set(lines) => Edit::Setup(SetupChange::Lines(lines)),
            Self::Rename { old, new } => Edit::Rename { old, new },
        }
    }
}

impl From<Entry> for Input {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Line(line) => Self::Line(line),
            Entry::Event(event) => Self::Json(event.get().to_owned()),
        }
    }
}

fn as_value(record: &Record) -> Value {
    serde_json::from_str(&record.to_json()).unwrap_or_else(|_| json!({}))
}

impl RecordAsOf {
    /// All that a page can draw without any reasoning. `entries` has every event, whatever `as_of` is.
    pub fn outline(self, options: Options) -> Result<Value, Error> {
        let record = Record::parse(&self.record)?;
        let (log, mut written) = (record.log(), as_value(&record));
        let mut entries: Vec<Value> = Vec::new();
        for number in 1..=log.len() {
            if let Some((event, speaker)) = log.retracts(number)
                && let Some(entry) = entries.get_mut(event.wrapping_sub(1))
            {
                let is_whole = speaker.is_none() || entry["retracted"] == "whole";
                entry["retracted"] = json!(if is_whole { "whole" } else { "part" });
            }
            let event = written["events"].get_mut(number - 1).map(Value::take);
            let line = log.line(number);
            let said = log.spelled_out(number).or_else(|| line.clone());
            entries.push(json!({"number": number, "line": line, "said": said, "event": event, "retracted": null}));
        }
        let players = written["players"].as_array().map_or(0, Vec::len);
        Ok(json!({
            "title": record.title(),
            "setup": log.setup_lines(),
            "players": Vec::from_iter(log.holders().spellings().iter().take(players)),
            "entries": entries,
            "examples": log.examples(),
            "scene": record.scene(&Options { as_of: self.as_of, ..options })?,
        }))
    }

    pub fn alert(self, options: Options) -> Result<Value, Error> {
        Ok(json!({"alert": Record::parse(&self.record)?.alert(&Options { as_of: self.as_of, ..options })?}))
    }

    pub fn check(self, options: Options) -> Result<Value, Error> {
        Ok(json!(Record::parse(&self.record)?.check(&Options { as_of: self.as_of, ..options })?))
    }
}

impl Solve {
    pub fn answer(self, options: Options) -> Result<Value, Error> {
        let (record, options) = (Record::parse(&self.record)?, Options { view: self.view, ..options });
        let now = record.solve(&Options { as_of: self.as_of, odds: self.odds, ..options.clone() })?;
        let mut reply = json!(now);
        if let Some(since) = self.since {
            let before = record.solve(&options.as_of(since))?;
            let changed = now.cells().zip(before.cells()).filter(|(now, before)| now != before);
            reply["changed"] = changed.map(|((holder, item, _), _)| json!([holder, item])).collect();
        }
        Ok(reply)
    }
}

impl Why {
    pub fn answer(self, options: Options) -> Result<Value, Error> {
        let options = Options { as_of: self.as_of, data_only: false, ..options };
        let explanation = Record::parse(&self.record)?.why(&self.holder, &self.item, &options)?;
        let mut reply = json!(explanation);
        reply["text"] = json!(explanation.text);
        Ok(reply)
    }
}

impl Advise {
    pub fn answer(self, options: Options) -> Result<Value, Error> {
        let options = Options { as_of: self.as_of, data_only: false, ..options };
        let advice = Record::parse(&self.record)?.advise_with(&self.flags, &options)?;
        let mut reply = json!(advice);
        reply["text"] = json!(advice.text);
        Ok(reply)
    }
}
