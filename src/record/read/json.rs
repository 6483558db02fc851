//! Reading a record, or one event, from JSON.

use super::draft::Draft;
use super::preamble::{check_game, check_version};
use crate::record::model::{Body, Comments, Entry, Holder, Log};
use crate::record::source::{InputError, InputErrors, Limit, MAX_BYTES, MAX_ERRORS, MAX_EVENTS, offer, quoted};
use crate::record::syntax::{Json, Object, Setting, Settings, Value, check_depth, check_syntax, scan};
use crate::record::{Kind, Notation};

const RECORD_KEYS: &[&str] = &["version", "game", "title", "meta", "events", "comments"];
const ENTRY_KEYS: &[&str] = &["type", "trusted", "note", "comments"];
const RETRACT: Kind = Kind { name: "retract", keys: &["event", "player"] };

/// `start` is the text's offset in the input.
pub(crate) fn read_json<N: Notation>(text: &str, start: usize) -> Result<Log<N>, Vec<InputError>> {
    // Values are opened one level at a time, so absurd nesting shows only as some other mistake.
    let read = Object::parse(text, start).map_err(Vec::from).and_then(|record| read_object(&record));
    read.map_err(|errors| check_depth(text, start).err().map_or(errors, Vec::from))
}

fn read_object<N: Notation>(record: &Object<'_>) -> Result<Log<N>, Vec<InputError>> {
    record.get("version").map(Value::Json).map(check_version).transpose()?;
    record.get("game").map(Value::Json).map(check_game::<N>).transpose()?;
    let events = record.get("events").map(|events| events.list_within(MAX_EVENTS, Limit::Events)).transpose()?;

    let mut errors = InputErrors::default();
    let keys: Vec<&str> = N::KEYS.iter().map(|key| key.json).collect();
    for stranger in record.strangers(&[RECORD_KEYS, &keys]).take(MAX_ERRORS) {
        errors.keep::<()>(Err(stranger));
    }
    // A misspelled key would only be reported again as a missing one, or by what its default makes of the events.
    let setup = if errors.is_empty() { errors.keep(read_setup::<N>(record)) } else { None };
    let title = errors.keep(optional_text(record.get("title"))).flatten();
    let meta =
        errors.keep(record.get("meta").map(|meta| read_meta(meta.raw(), meta.span().start)).transpose()).flatten();
    let comments = errors.keep(record.get("comments").map(read_comments).transpose()).flatten().unwrap_or_default();
    let Some(setup) = setup else { return Err(errors.into_vec()) };

    let mut draft = Draft::<N>::new(setup, errors);
    for event in events.unwrap_or_default() {
        if draft.is_hopeless() {
            break;
        }
        draft.add(event.object().and_then(|event| read_entry::<N>(&draft.setup, &event)), event.span());
    }
    Ok(Log { title, meta, comments, ..draft.finish()? })
}

fn read_setup<N: Notation>(record: &Object<'_>) -> Result<N::Setup, InputError> {
    N::read_setup(&settings::<N>(record)?)
}

/// The settings of an object that is read for nothing else.
pub(super) fn settings_of_rules<'a, N: Notation>(file: &Object<'a>) -> Result<Settings<'a>, InputError> {
    file.get("version").map(Value::Json).map(check_version).transpose()?;
    file.get("game").map(Value::Json).map(check_game::<N>).transpose()?;
    let keys: Vec<&str> = N::KEYS.iter().map(|key| key.json).collect();
    file.strangers(&[RECORD_KEYS, &keys]).next().map_or(Ok(()), Err)?;
    settings::<N>(file)
}

fn settings<'a, N: Notation>(record: &Object<'a>) -> Result<Settings<'a>, InputError> {
    let mut given = Vec::with_capacity(N::KEYS.len());
    given.extend(record.get("game").map(|game| Setting { key: "game", label: None, value: Value::Json(game) }));
    for key in N::KEYS {
        match record.get(key.json) {
            Some(value) if key.is_object() => {
                let labels = value.object()?;
                if labels.members().is_empty() && key.yields_to.is_empty() {
                    return Err(value.error(format!("\"{}\" is empty: fill it, or leave it out", key.json)));
                }
                given.extend(labels.members().iter().map(|member| Setting {
                    key: key.json,
                    label: Some(Value::Json(member.key)),
                    value: Value::Json(member.value),
                }));
            }
            Some(value) => given.push(Setting { key: key.json, label: None, value: Value::Json(value) }),
            None => {}
        }
    }
    Ok(Settings::new(given, record.span(), true))
}

/// One event on its own.
pub(crate) fn read_event<N: Notation>(setup: &N::Setup, text: &str) -> Result<Entry<N::Event>, InputError> {
    if text.len() > MAX_BYTES {
        return Err(Limit::Bytes.into());
    }
    read_entry::<N>(setup, &Object::parse(text, 0)?)
}

fn read_entry<N: Notation>(setup: &N::Setup, event: &Object<'_>) -> Result<Entry<N::Event>, InputError> {
    let kinds = N::KINDS.iter().chain([&RETRACT]);
    let Some(written) = event.get("type") else {
        let any_keys: Vec<&[&str]> = kinds.map(|kind| kind.keys).chain([ENTRY_KEYS]).collect();
        return Err(event
            .strangers(&any_keys)
            .next()
            .unwrap_or_else(|| event.error("the key \"type\" is missing: add it")));
    };
    let name = written.text()?;
    let kind = kinds.clone().find(|kind| kind.name.eq_ignore_ascii_case(&name)).ok_or_else(|| {
        written.error(format!(
            "there is no event type {}: {}",
            quoted(&name),
            offer(&name, kinds.map(|kind| kind.name))
        ))
    })?;
    event.strangers(&[kind.keys, ENTRY_KEYS]).next().map_or(Ok(()), Err)?;
    let body = if kind.name == RETRACT.name {
        let speaker = event.get("player").map(|player| player.name_in(N::holders(setup))).transpose()?;
        Body::Retract { event: event.require("event")?.number()?, speaker: speaker.map(Holder::new) }
    } else {
        Body::Event(N::read_json(setup, kind.name, event)?)
    };
    Ok(Entry {
        body,
        trusted: event.get("trusted").map(Json::boolean).transpose()?,
        note: optional_text(event.get("note"))?,
        comments: texts(event.get("comments"))?,
        after_gap: false,
    })
}

/// An object, without the white space between its parts. `start` is its offset in the input.
pub(crate) fn read_meta(text: &str, start: usize) -> Result<String, InputError> {
    check_depth(text, start)?;
    if !text.starts_with('{') {
        return Err(InputError::new("\"meta\" must be a JSON object in { }").at(start..start + text.len()));
    }
    check_syntax(text, start)?;
    Ok(scan(text).filter(|&(_, c, outside)| !(outside && c.is_whitespace())).map(|(_, c, _)| c).collect())
}

fn read_comments(comments: Json<'_>) -> Result<Comments, InputError> {
    let comments = comments.object_of(&["opening", "beside", "closing"])?;
    let beside = comments.get("beside").map(Json::object).transpose()?;
    let beside =
        beside.iter().flat_map(Object::members).map(|line| Ok((line.name.to_string(), line.value.text()?.into())));
    Ok(Comments {
        opening: texts(comments.get("opening"))?,
        beside: beside.collect::<Result<_, InputError>>()?,
        closing: texts(comments.get("closing"))?,
    })
}

fn optional_text(text: Option<Json<'_>>) -> Result<Option<String>, InputError> {
    text.map(|text| Ok(text.text()?.into_owned())).transpose()
}

fn texts<T: From<String>>(list: Option<Json<'_>>) -> Result<Vec<T>, InputError> {
    list.map_or(Ok(Vec::new()), |list| {
        list.list()?.into_iter().map(|text| Ok(text.text()?.into_owned().into())).collect()
    })
}
