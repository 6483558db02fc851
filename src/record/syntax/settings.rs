//! A record's setup as written, so that a game reads JSON, typed lines and CSV rows with the same code.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;

use serde_json::Map;

use super::json_value::{Json, Object};
use super::words::Words;
use crate::record::model::{Names, choose};
use crate::record::source::{InputError, brief, offer, quoted};

/// The place of a value that was not read from any text.
pub(crate) const NOWHERE: Range<usize> = usize::MAX..usize::MAX;

/// One thing that a setup can say.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    /// In JSON, and for `Settings::get`.
    pub json: &'static str,
    /// Before the colon of a typed line. The JSON key is accepted there too.
    pub typed: &'static str,
    /// Typed as one line a label, as in `category suspect: …`, and in JSON an object by label.
    pub labelled: bool,
    /// Labelled when typed, but a list in JSON.
    pub listed: bool,
    /// A line with one of these verbs is an event, of a player whose name is like the key. CSV has no such key.
    pub yields_to: &'static [&'static str],
}

impl Key {
    /// Spelled the same in both forms.
    pub const fn new(name: &'static str) -> Self {
        Self::typed_as(name, name)
    }

    pub const fn typed_as(json: &'static str, typed: &'static str) -> Self {
        Self { json, typed, labelled: false, listed: false, yields_to: &[] }
    }

    pub const fn labelled(json: &'static str, typed: &'static str) -> Self {
        Self { labelled: true, ..Self::typed_as(json, typed) }
    }

    pub const fn yielding_to(self, verbs: &'static [&'static str]) -> Self {
        Self { yields_to: verbs, ..self }
    }

    /// Whether JSON has it as an object by label.
    pub fn is_object(&self) -> bool {
        self.labelled && !self.listed
    }
}

/// A setting's value, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'a> {
    Json(Json<'a>),
    Typed(Words<'a>),
    /// Not written anywhere: given by a program, or kept from a setup that is being changed.
    Data(&'a serde_json::Value),
    /// A key of such data, as a label.
    Label(&'a str),
}

/// The members of a value that is an object.
pub(crate) enum Members<'a> {
    Json(Object<'a>),
    Data(&'a Map<String, serde_json::Value>),
}

impl<'a> Members<'a> {
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        match self {
            Self::Json(object) => object.get(key).map(Value::Json),
            Self::Data(map) => map.get(key).filter(|value| !value.is_null()).map(Value::Data),
        }
    }

    pub fn require(&self, key: &str) -> Result<Value<'a>, InputError> {
        match self {
            Self::Json(object) => object.require(key).map(Value::Json),
            Self::Data(_) => {
                self.get(key).ok_or_else(|| InputError::new(format!("the key \"{key}\" is missing: add it")))
            }
        }
    }
}

/// Refuses a key that is not `known`.
pub(crate) fn check_keys(map: &Map<String, serde_json::Value>, known: &[&str]) -> Result<(), InputError> {
    let unknown = |key: &String| format!("unknown key {}: {}", quoted(key), offer(key, known.iter().copied()));
    map.keys().find(|key| !known.contains(&key.as_str())).map_or(Ok(()), |key| Err(InputError::new(unknown(key))))
}

pub(crate) fn expected(what: &str, found: &serde_json::Value) -> InputError {
    InputError::new(format!("expected {what}, found {}", brief(&found.to_string())))
}

#[derive(Clone, Debug)]
pub(crate) struct Setting<'a> {
    pub key: &'static str,
    pub label: Option<Value<'a>>,
    pub value: Value<'a>,
}

/// The settings that a record gives. None is unknown, and only a labelled one comes twice.
#[derive(Debug)]
pub(crate) struct Settings<'a> {
    given: Vec<Setting<'a>>,
    /// Where a missing setting is reported.
    opening: Range<usize>,
    is_json: bool,
    found_wanting: Cell<bool>,
}

impl<'a> Settings<'a> {
    pub fn new(given: Vec<Setting<'a>>, opening: Range<usize>, is_json: bool) -> Self {
        Self { given, opening, is_json, found_wanting: Cell::new(false) }
    }

    /// By the key's name in JSON.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.given.iter().find(|setting| setting.key == key).map(|setting| setting.value)
    }

    /// `example` is a typed line that would do, such as "players: Ann, Bob, Cat".
    pub fn require(&self, key: &str, example: &str) -> Result<Value<'a>, InputError> {
        self.get(key).ok_or_else(|| self.missing(key, example))
    }

    /// The error for a setting that is needed and absent. The notepad's questions take it to mean "not yet".
    pub fn missing(&self, key: &str, example: &str) -> InputError {
        self.found_wanting.set(true);
        let mend = if self.is_json { "add that key".to_owned() } else { format!("add a line such as \"{example}\"") };
        InputError::new(format!("the setup has no \"{key}\": {mend}")).at(self.opening.clone())
    }

    /// Each label of a labelled key with its value, in the order written.
    pub fn labelled(&self, key: &str) -> impl Iterator<Item = (Value<'a>, Value<'a>)> {
        self.given
            .iter()
            .filter(move |setting| setting.key == key)
            .filter_map(|setting| Some((setting.label?, setting.value)))
    }

    /// Each value of a key, with its label if it has one.
    pub fn each(&self, key: &str) -> impl Iterator<Item = (Option<Value<'a>>, Value<'a>)> {
        self.given.iter().filter(move |setting| setting.key == key).map(|setting| (setting.label, setting.value))
    }

    pub fn is_incomplete(&self) -> bool {
        self.found_wanting.get()
    }
}

impl<'a> Value<'a> {
    pub fn span(self) -> Range<usize> {
        match self {
            Self::Json(json) => json.span(),
            Self::Typed(words) => words.span(),
            Self::Data(_) | Self::Label(_) => NOWHERE,
        }
    }

    pub fn error(self, message: impl Into<String>) -> InputError {
        InputError::new(message).at(self.span())
    }

    /// The words, a string's text, or a number's digits.
    pub fn text(self) -> Result<Cow<'a, str>, InputError> {
        match self {
            Self::Json(json) => json.word(),
            Self::Typed(words) => Ok(words.text()),
            Self::Data(serde_json::Value::Number(number)) => Ok(number.to_string().into()),
            Self::Data(data) => data.as_str().map(Cow::Borrowed).ok_or_else(|| expected("text", data)),
            Self::Label(text) => Ok(text.into()),
        }
    }

    /// As `text`, where a JSON number will not do.
    pub fn string(self) -> Result<Cow<'a, str>, InputError> {
        if let Self::Json(json) = self { json.text() } else { self.text() }
    }

    pub fn is_object(self) -> bool {
        matches!(self, Self::Json(json) if json.is_object()) || matches!(self, Self::Data(data) if data.is_object())
    }

    /// An object with none but these keys.
    pub fn object_of(self, keys: &[&str]) -> Result<Members<'a>, InputError> {
        match self {
            Self::Json(json) => json.object_of(keys).map(Members::Json),
            Self::Data(serde_json::Value::Object(map)) => check_keys(map, keys).map(|()| Members::Data(map)),
            _ => Err(self.error("expected an object in { }")),
        }
    }

    pub fn number(self) -> Result<usize, InputError> {
        match self {
            Self::Json(json) => json.number(),
            Self::Typed(words) => words.number(),
            _ => self
                .text()?
                .parse::<u32>()
                .map(|number| number as usize)
                .map_err(|_| self.error("expected a whole number, 0 or more")),
        }
    }

    /// The index of the option that this is. `noun` is what an error calls one.
    pub fn choice(self, noun: &'static str, options: &[&str]) -> Result<usize, InputError> {
        match self {
            Self::Json(json) => json.choice(noun, options),
            Self::Typed(words) => words.choice(noun, options),
            _ => choose(&self.text()?, noun, options),
        }
    }

    /// A list of distinct names that are already known, with or without commas.
    pub fn names_in(self, names: &Names) -> Result<Vec<usize>, InputError> {
        match self {
            Self::Json(json) => json.names_in(names),
            Self::Typed(words) => words.names_in(names, |_| Ok(())),
            _ => names.find_each(&self.list()?.into_iter().map(Self::text).collect::<Result<Vec<_>, _>>()?),
        }
    }

    /// A JSON list, or the pieces between commas.
    pub fn list(self) -> Result<Vec<Self>, InputError> {
        Ok(match self {
            Self::Json(json) => json.list()?.into_iter().map(Self::Json).collect(),
            Self::Typed(words) => words.split(',').into_iter().map(Self::Typed).collect(),
            Self::Data(serde_json::Value::Array(list)) => list.iter().map(Self::Data).collect(),
            _ => return Err(self.error("expected a list in [ ]")),
        })
    }

    /// A JSON list, or each word, with or without commas.
    pub fn list_of_words(self) -> Result<Vec<Self>, InputError> {
        match self {
            Self::Typed(words) => Ok(words.each().map(Self::Typed).collect()),
            _ => self.list(),
        }
    }

    /// A list of names that nothing yet knows. Several words without a comma could be one name or many: an error.
    pub fn list_of_new_names(self) -> Result<Vec<Self>, InputError> {
        match self {
            Self::Typed(words) if words.len() > 1 && words.split_once(',').is_none() => {
                Err(words.error("put commas between the names, or quotes round them if they are one name"))
            }
            _ => self.list(),
        }
    }
}
