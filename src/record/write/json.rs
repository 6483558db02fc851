//! Writing a record as JSON, with nothing lost.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::record::Notation;
use crate::record::model::{Body, Comment, Comments, Entry, Log};
use crate::record::read::VERSION;
use crate::record::source::MAX_EVENTS;
use crate::record::syntax::{harmless, scan};

/// A recorded game.
#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RecordJson<'a, S, E> {
    /// The format's version.
    #[schemars(range(min = 1, max = VERSION))]
    version: usize,
    game: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    /// Anything at all. It is kept, and changes no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<serde_json::Map<String, serde_json::Value>>")]
    meta: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    comments: Option<&'a Comments>,
    #[serde(flatten)]
    setup: S,
    /// Event N, counted from 1, happens at time N.
    #[schemars(with = "Option<Vec<EntryJson<'a, E>>>", length(max = MAX_EVENTS))]
    events: Vec<EntryJson<'a, E>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct EntryJson<'a, E> {
    #[serde(flatten)]
    body: BodyJson<'a, E>,
    /// Whether the event is beyond doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    trusted: Option<bool>,
    /// It is kept, and changes no answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    /// The comment lines above the event in a typed record.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Vec<String>>")]
    comments: Option<&'a [Comment]>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum BodyJson<'a, E> {
    Event(E),
    Common(CommonJson<'a>),
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "Retraction")]
enum CommonJson<'a> {
    /// Takes back an earlier event, or only one player's statement in it.
    Retract {
        event: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<&'a str>,
    },
}

impl<N: Notation> Log<N> {
    /// On one line, or if `pretty` with a line for each key and each event, and a line ending.
    pub fn json(&self, pretty: bool) -> String {
        let record = RecordJson {
            version: VERSION,
            game: N::game(&self.setup),
            title: self.title.as_deref(),
            meta: self.meta.as_deref().and_then(|meta| serde_json::from_str(meta).ok()),
            comments: Some(&self.comments).filter(|&comments| *comments != Comments::default()),
            setup: N::setup_json(&self.setup),
            events: self.entries.iter().map(|entry| self.entry_json(entry)).collect(),
        };
        let json = harmless(serde_json::to_string(&record).expect("records have text keys and no floats"));
        if pretty { spread(&json) } else { json }
    }

    fn entry_json<'a>(&'a self, entry: &'a Entry<N::Event>) -> EntryJson<'a, N::Named> {
        let body = match entry.body {
            Body::Event(ref event) => BodyJson::Event(N::named(&self.setup, event)),
            Body::Retract { event, speaker } => {
                let player = speaker.map(|speaker| N::holders(&self.setup).name(speaker.index()));
                BodyJson::Common(CommonJson::Retract { event, player })
            }
        };
        let comments = Some(entry.comments.as_slice()).filter(|comments| !comments.is_empty());
        EntryJson { body, trusted: entry.trusted, note: entry.note.as_deref(), comments }
    }
}

/// Lays out compact JSON with a line for each of the record's keys and for each event.
fn spread(json: &str) -> String {
    let mut spread = String::with_capacity(json.len() * 5 / 4);
    let mut depth = 0;
    let mut in_events = false;
    for (at, c, outside) in scan(json) {
        match c {
            _ if !outside => spread.push(c),
            '{' | '[' => {
                depth += 1;
                in_events |= depth == 2 && json[..at].ends_with(",\"events\":") && !json[at..].starts_with("[]");
                spread.push(c);
                spread.push_str(if depth == 1 {
                    "\n  "
                } else if depth == 2 && in_events {
                    "\n    "
                } else {
                    ""
                });
            }
            '}' | ']' => {
                spread.push_str(if depth == 1 {
                    "\n"
                } else if depth == 2 && in_events {
                    "\n  "
                } else {
                    ""
                });
                spread.push(c);
                depth -= 1;
            }
            ',' => spread.push_str(if depth == 1 {
                ",\n  "
            } else if depth == 2 && in_events {
                ",\n    "
            } else {
                ", "
            }),
            ':' => spread.push_str(": "),
            _ => spread.push(c),
        }
    }
    spread + "\n"
}
