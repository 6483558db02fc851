//! Options that a game declares for itself, so that the command line and the page need not know it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One option of `advise`, `play` or `arena`, typed as `--name`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flag {
    pub name: &'static str,
    pub takes: Takes,
    pub help: &'static str,
}

/// What follows a flag. The text is the placeholder that help shows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Takes {
    Nothing,
    /// `--room Hall`. The flag may be given again.
    One(&'static str),
    /// `--show Bob Plum Rope Hall`
    Several(&'static str),
}

/// The flags that were given, by name, each with all of its values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub(crate) struct Flags(BTreeMap<String, Vec<String>>);

impl Flags {
    pub fn add(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        self.0.entry(name.to_owned()).or_default().extend(values);
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn values(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// The value given last.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).last().map(String::as_str)
    }

    /// The first flag given that is not among `known`.
    pub fn stranger(&self, known: &[Flag]) -> Option<&str> {
        self.0.keys().map(String::as_str).find(|name| known.iter().all(|flag| flag.name != *name))
    }
}
