//! A record's setup as written, so that a game reads JSON, typed lines and CSV rows with the same code.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;

use crate::record::{InputError, Json, Names, Words};

/// One thing that a setup can say.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    /// In JSON, and for `Settings::get`.
    pub json: &'static str,
    /// Before the colon of a typed line. The JSON key is accepted there too.
    pub typed: &'static str,
    /// Typed as one line a label, as in `category suspect: …`, and in JSON an object by label.
    pub labelled: bool,
}

impl Key {
    /// Spelled the same in both forms.
    pub const fn new(name: &'static str) -> Self {
        Self { json: name, typed: name, labelled: false }
    }

    pub const fn typed_as(json: &'static str, typed: &'static str) -> Self {
        Self { json, typed, labelled: false }
    }
}

/// A setting's value, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'a> {
    Json(Json<'a>),
    Typed(Words<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Setting<'a> {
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
    pub(in crate::record) fn new(given: Vec<Setting<'a>>, opening: Range<usize>, is_json: bool) -> Self {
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

    pub(in crate::record) fn is_incomplete(&self) -> bool {
        self.found_wanting.get()
    }
}

impl<'a> Value<'a> {
    pub fn span(self) -> Range<usize> {
        match self {
            Self::Json(json) => json.span(),
            Self::Typed(words) => words.span(),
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
        }
    }

    pub fn number(self) -> Result<usize, InputError> {
        match self {
            Self::Json(json) => json.number(),
            Self::Typed(words) => words.number(),
        }
    }

    /// The index of the option that this is. `noun` is what an error calls one.
    pub fn choice(self, noun: &'static str, options: &[&str]) -> Result<usize, InputError> {
        match self {
            Self::Json(json) => json.choice(noun, options),
            Self::Typed(words) => words.choice(noun, options),
        }
    }

    /// A list of distinct names that are already known, with or without commas.
    pub fn names_in(self, names: &Names) -> Result<Vec<usize>, InputError> {
        match self {
            Self::Json(json) => json.names_in(names),
            Self::Typed(words) => words.names_in(names, |_| Ok(())),
        }
    }

    /// A JSON list, or the pieces between commas.
    pub fn list(self) -> Result<Vec<Self>, InputError> {
        Ok(match self {
            Self::Json(json) => json.list()?.into_iter().map(Self::Json).collect(),
            Self::Typed(words) => words.split(',').into_iter().map(Self::Typed).collect(),
        })
    }

    /// A JSON list, or each word, with or without commas.
    pub fn list_of_words(self) -> Result<Vec<Self>, InputError> {
        match self {
            Self::Json(_) => self.list(),
            Self::Typed(words) => Ok(words.each().map(Self::Typed).collect()),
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
