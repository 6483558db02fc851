//! Writing a record as JSON or as typed lines, with nothing lost.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

use super::input::form::{DEFAULT_GAME, VERSION};
use super::json::syntax::scan;
use super::model::log::Comments;
use super::typed::head::{Head, key_of_line};
use super::typed::quoting::{harmless, in_quotes, write_remark};
use super::{Body, Comment, Entry, Log, Notation, Quoting, typed};
use crate::text::printable;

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
    #[schemars(with = "Option<Vec<EntryJson<'a, E>>>", length(max = super::input::limits::MAX_EVENTS))]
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
            game: N::NAME,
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

    /// The whole record as typed lines.
    pub fn typed(&self) -> String {
        let remarks = |comments: &[Comment]| comments.iter().map(comment_line).collect_vec();
        let mut lines = self.comments.opening.iter().map(|remark| write_remark(remark)).collect_vec();
        let mut beside = self.comments.beside.clone();
        let head = self.head_lines().into_iter().map(|line| {
            let name = key_of_line::<N>(&line).and_then(|key| Head::default().add_line(&line, 0, key).ok());
            let comment = name.and_then(|(name, _)| beside.shift_remove(&name));
            with_remark(line, comment.as_ref().and_then(|comment| comment.as_str()))
        });
        let head = head.collect_vec();
        // A comment outlives the setup line that it stood beside.
        lines.extend(beside.values().filter_map(|comment| comment.as_str()).map(write_remark));
        lines.extend(head);
        lines.push(String::new());
        for (index, entry) in self.entries.iter().enumerate() {
            lines.extend((entry.after_gap && index > 0).then(String::new));
            lines.extend(remarks(&entry.comments));
            lines.push(self.entry_line(entry));
        }
        lines.extend(remarks(&self.comments.closing));
        lines.into_iter().map(|line| line + "\n").collect()
    }

    /// The `key: value` lines, without their comments.
    pub(super) fn head_lines(&self) -> Vec<String> {
        let has_comment = |key| self.comments.beside.contains_key(key);
        let version = has_comment("version").then(|| format!("version: {VERSION}"));
        let game = (N::NAME != DEFAULT_GAME || has_comment("game")).then(|| format!("game: {}", N::NAME));
        let title = self.title.as_deref().map(|title| {
            let is_plain =
                title.starts_with(char::is_alphanumeric) && title.ends_with(|c| !super::model::spelling::is_space(c));
            let survives = is_plain && !title.contains('#') && printable(title) == title;
            format!("title: {}", if survives { title.to_owned() } else { in_quotes(title) })
        });
        let meta = self.meta.clone().map(|meta| format!("meta: {}", harmless(meta)));
        let reads_back = |lines: &Vec<String>| {
            let text = lines.join("\n");
            let sorted = typed::read::sort::<N>(&text).ok().filter(|sorted| sorted.errors.is_empty());
            sorted.and_then(|sorted| sorted.head.setup::<N>().ok()).is_some_and(|setup| setup == *self.setup)
        };
        let setup = first_sound::<N, _>(|quoting| N::setup_lines(&self.setup, quoting), reads_back);
        [version, game, title, meta].into_iter().flatten().chain(setup).collect()
    }

    /// An entry as one typed line, with its note.
    pub fn entry_line(&self, entry: &Entry<N::Event>) -> String {
        let mark = entry.trusted.map_or("", |trusted| if trusted { "trusted " } else { "doubted " });
        with_remark(format!("{mark}{}", body_line::<N>(&self.setup, &entry.body)), entry.note.as_deref())
    }
}

/// An event or a retraction as a typed line.
pub(crate) fn body_line<N: Notation>(setup: &N::Setup, body: &Body<N::Event>) -> String {
    let write = |quoting: Quoting| match *body {
        Body::Event(ref event) => N::event_line(setup, event, quoting),
        Body::Retract { event, speaker: None } => format!("retract {event}"),
        Body::Retract { event, speaker: Some(speaker) } => {
            format!("retract {event} {}", quoting.name(N::holders(setup).name(speaker.index())))
        }
    };
    let reads_back = |line: &String| {
        key_of_line::<N>(line).is_none()
            && typed::read::misspelled_key::<N>(line, 0, true).is_none()
            && typed::read::read_line::<N>(setup, line, 0).is_ok_and(|read| read == [Entry::new(body.clone())])
    };
    first_sound::<N, _>(write, reads_back)
}

fn first_sound<N: Notation, T>(write: impl Fn(Quoting) -> T, reads_back: impl Fn(&T) -> bool) -> T {
    let [sparing, quoting] = Quoting::each(N::KEYWORDS);
    Some(write(sparing)).filter(reads_back).unwrap_or_else(|| write(quoting))
}

pub(super) fn comment_line(comment: &Comment) -> String {
    write_remark(&comment.to_string())
}

fn with_remark(line: String, remark: Option<&str>) -> String {
    remark.map_or_else(|| line.clone(), |remark| format!("{line}  {}", write_remark(remark)))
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
