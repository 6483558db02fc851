//! The `key: value` lines of a typed record, and the rows that stand for them in CSV.

use std::ops::Range;

use super::json::read_meta;
use super::preamble::{check_game, check_version};
use crate::record::Notation;
use crate::record::source::{InputError, InputErrors, Limit, MAX_PARTS, is_space, loose, quoted};
use crate::record::syntax::{Key, Setting, Settings, Tokens, Value, is_quote, scan, unquote};

const COMMON_KEYS: &[Key] = &[Key::new("game"), Key::new("version"), Key::new("title"), Key::new("meta")];

pub(crate) fn keys<N: Notation>() -> impl Iterator<Item = &'static Key> + Clone {
    N::KEYS.iter().chain(COMMON_KEYS)
}

/// As `any_key`, among the keys that CSV has.
pub(crate) fn find_key<N: Notation>(text: &str) -> Option<(&'static Key, usize)> {
    any_key::<N>(text).filter(|(key, _)| key.yields_to.is_empty())
}

/// Whether `text` has one of the verbs that `key` yields to.
pub(crate) fn is_event_like(text: &str, key: &Key) -> bool {
    !key.yields_to.is_empty() && Tokens::new(text, 0).is_ok_and(|tokens| tokens.words().verb(key.yields_to).is_some())
}

/// The key that `text` is, or for a labelled key starts with; and the offset of what follows it.
fn any_key<N: Notation>(text: &str) -> Option<(&'static Key, usize)> {
    const LONGEST: usize = 40;
    let trimmed = text.trim_start_matches(is_space);
    let first = trimmed.split(is_space).next().unwrap_or_default();
    let labelled = keys::<N>().find(|key| key.labelled && first.eq_ignore_ascii_case(key.typed));
    labelled.map(|key| (key, text.len() - trimmed.len() + first.len())).or_else(|| {
        let word = Some(trimmed.trim_end_matches(is_space)).filter(|word| word.len() <= LONGEST).map(loose)?;
        let spells = |name: &str| name.chars().filter(char::is_ascii_alphabetic).eq(word.chars());
        keys::<N>().find(|key| !key.labelled && (spells(key.typed) || spells(key.json))).map(|key| (key, text.len()))
    })
}

/// The key of a typed setup line, and the offset of what follows it: the colon, or a label.
pub(crate) fn key_of_line<N: Notation>(line: &str) -> Option<(&'static Key, usize)> {
    let before = &line[..colon_of(line)?];
    any_key::<N>(before).filter(|(key, _)| !is_event_like(before, key))
}

/// The first colon that is in neither quotes nor a comment.
fn colon_of(line: &str) -> Option<usize> {
    let mark = scan(line).find(|&(_, c, outside)| outside && matches!(c, ':' | '#'));
    mark.filter(|&(_, c, _)| c == ':').map(|(at, _, _)| at)
}

struct HeadLine<'a> {
    key: &'static Key,
    label: Tokens<'a>,
    value: Tokens<'a>,
}

/// What a record says besides its events.
#[derive(Default)]
pub(crate) struct Head<'a> {
    pub title: Option<String>,
    pub meta: Option<String>,
    lines: Vec<HeadLine<'a>>,
    words: usize,
    seen: Vec<&'static str>,
}

/// Why there is no setup.
pub(crate) enum Unready {
    /// A needed setting is missing, and those before it are sound.
    Incomplete(InputError),
    Wrong(InputError),
}

impl Unready {
    pub fn error(self) -> InputError {
        let (Self::Incomplete(error) | Self::Wrong(error)) = self;
        error
    }
}

impl<'a> Head<'a> {
    /// Takes a typed line that starts at `start`, given what `key_of_line` made of it.
    /// Returns what stands before its colon, and its comment.
    pub fn add_line(
        &mut self,
        line: &'a str,
        start: usize,
        (key, after_key): (&'static Key, usize),
    ) -> Result<(String, Option<&'a str>), InputError> {
        let span = start..start + line.len();
        let colon = colon_of(line).unwrap_or(after_key);
        let value = line.get(colon + 1..).unwrap_or_default().trim_start_matches(is_space);
        let at = span.end - value.len();
        let comment = match key.json {
            "title" => {
                let (title, comment) = read_title(value);
                self.note_once(key, &span)?;
                self.title = Some(title);
                comment
            }
            "meta" => {
                let end = scan(value).find(|&(_, c, outside)| c == '#' && outside).map_or(value.len(), |(at, _, _)| at);
                self.note_once(key, &span)?;
                self.meta = Some(read_meta(&value[..end], at)?);
                value.get(end + 1..)
            }
            _ => {
                let (label, value) =
                    (Tokens::new(&line[after_key..colon], start + after_key)?, Tokens::new(value, at)?);
                let (name, comment) = (format!("{} {}", key.typed, label.words().text()), value.comment);
                self.add(key, label, value, span)?;
                return Ok((if key.labelled { name } else { key.typed.to_owned() }, comment));
            }
        };
        Ok((key.typed.to_owned(), comment))
    }

    pub fn add(
        &mut self,
        key: &'static Key,
        label: Tokens<'a>,
        value: Tokens<'a>,
        span: Range<usize>,
    ) -> Result<(), InputError> {
        self.words += 1 + label.words().len() + value.words().len();
        if self.is_overfull() {
            return Err(InputError::from(Limit::Parts).at(span));
        }
        if !key.labelled {
            self.note_once(key, &span)?;
        }
        self.lines.push(HeadLine { key, label, value });
        Ok(())
    }

    pub fn is_overfull(&self) -> bool {
        self.words > 2 * MAX_PARTS
    }

    pub fn note_once(&mut self, key: &'static Key, span: &Range<usize>) -> Result<(), InputError> {
        if self.seen.contains(&key.json) {
            return Err(
                InputError::new(format!("{} is given twice: keep one line", quoted(key.typed))).at(span.clone())
            );
        }
        self.seen.push(key.json);
        Ok(())
    }

    fn value(&self, key: &str) -> Option<Value<'_>> {
        self.lines.iter().find(|line| line.key.json == key).map(|line| Value::Typed(line.value.words()))
    }

    /// Comes before every other check, because a newer format may differ in any way.
    pub fn check_version(&self) -> Result<(), InputError> {
        self.value("version").map_or(Ok(()), check_version)
    }

    pub fn check_game<N: Notation>(&self) -> Result<(), InputError> {
        self.value("game").map_or(Ok(()), check_game::<N>)
    }

    /// Each line's setting, and whether there is nothing after its colon.
    pub fn settings(&self) -> impl Iterator<Item = (Setting<'_>, bool)> {
        self.lines.iter().map(|line| {
            let label = line.key.labelled.then(|| Value::Typed(line.label.words()));
            (
                Setting { key: line.key.json, label, value: Value::Typed(line.value.words()) },
                line.value.words().is_empty(),
            )
        })
    }

    pub fn given(&self) -> Settings<'_> {
        // A key with nothing after it says nothing.
        let given = self.settings().filter(|(setting, is_empty)| setting.label.is_some() || !is_empty);
        Settings::new(given.map(|(setting, _)| setting).collect(), 0..0, false)
    }

    pub fn setup<N: Notation>(&self) -> Result<N::Setup, Unready> {
        self.check_game::<N>().map_err(Unready::Wrong)?;
        let settings = self.given();
        N::read_setup(&settings)
            .map_err(|error| if settings.is_incomplete() { Unready::Incomplete(error) } else { Unready::Wrong(error) })
    }

    /// The setup, unless the lines so far had mistakes that would only be reported again.
    pub fn setup_unless<N: Notation>(&self, errors: &mut InputErrors) -> Option<N::Setup> {
        if errors.is_empty() { errors.keep(self.setup::<N>().map_err(Unready::error)) } else { None }
    }
}

/// A title is the rest of its line, or one text in quotes.
fn read_title(value: &str) -> (String, Option<&str>) {
    if value.starts_with(is_quote)
        && let Ok((title, length)) = unquote(value)
    {
        let rest = value[length..].trim_start_matches(is_space);
        if rest.is_empty() || rest.starts_with('#') {
            return (title, rest.get(1..));
        }
    }
    let (title, comment) = value.split_once('#').map_or((value, None), |(title, comment)| (title, Some(comment)));
    (title.trim_end_matches(is_space).to_owned(), comment)
}
