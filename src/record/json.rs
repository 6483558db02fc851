//! JSON values that know their place in the input, opened only as far as they are asked.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Deserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::fault::{brief, offer, quoted};
use super::limits::{Limit, MAX_DEPTH, MAX_PARTS};
use super::split::distinct;
use super::words::choose;
use super::{Fault, Names};

/// A well-formed value. Every method that fails gives a fault with its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Json<'a> {
    raw: &'a str,
    start: usize,
}

/// An object's keys and values, in the order written.
#[derive(Clone, Debug)]
pub(crate) struct Object<'a> {
    start: usize,
    members: Vec<Member<'a>>,
}

#[derive(Clone, Debug)]
pub(super) struct Member<'a> {
    pub name: Cow<'a, str>,
    pub key: Json<'a>,
    pub value: Json<'a>,
}

impl<'a> Json<'a> {
    pub(super) fn raw(self) -> &'a str {
        self.raw
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.raw.len()
    }

    pub fn fault(self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self.span())
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    fn expected(self, what: &str) -> Fault {
        self.fault(format!("expected {what}, found {}", brief(self.raw.lines().next().unwrap_or_default())))
    }

    pub fn text(self) -> Result<Cow<'a, str>, Fault> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.bytes().any(|byte| byte == b'\\') => Ok(Cow::Borrowed(plain)),
            _ => serde_json::from_str(self.raw).map(Cow::Owned).map_err(|_| self.expected("text in quotes")),
        }
    }

    /// A string's text, or a number's digits.
    pub fn word(self) -> Result<Cow<'a, str>, Fault> {
        if self.raw.starts_with(|c: char| c.is_ascii_digit()) { Ok(Cow::Borrowed(self.raw)) } else { self.text() }
    }

    pub fn number(self) -> Result<usize, Fault> {
        let digits = self.raw.strip_suffix(".0").unwrap_or(self.raw);
        match digits.parse::<u32>() {
            Ok(number) => Ok(number as usize),
            Err(_) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(self.fault(format!("{} is too large", brief(digits))))
            }
            Err(_) => Err(self.expected("a whole number, 0 or more")),
        }
    }

    pub fn boolean(self) -> Result<bool, Fault> {
        self.raw.parse().map_err(|_| self.expected("true or false"))
    }

    /// The index of the name that this string or number is.
    pub fn name_in(self, names: &Names) -> Result<usize, Fault> {
        names.find(&self.word()?).map_err(|fault| fault.at(self.span()))
    }

    /// A list of distinct names.
    pub fn names_in(self, names: &Names) -> Result<Vec<usize>, Fault> {
        let list = self.list()?.into_iter().map(|name| name.name_in(names)).collect::<Result<Vec<_>, _>>()?;
        distinct(&list, names).map_err(|why| self.fault(why))?;
        Ok(list)
    }

    /// The index of the option that this string is. `noun` is what an error calls one.
    pub fn choice(self, noun: &'static str, options: &[&str]) -> Result<usize, Fault> {
        choose(&self.text()?, noun, options).map_err(|fault| fault.at(self.span()))
    }

    pub fn list(self) -> Result<Vec<Self>, Fault> {
        self.list_within(MAX_PARTS, Limit::Parts)
    }

    /// A list of at most `most` values, past which `limit` is named.
    pub(super) fn list_within(self, most: usize, limit: Limit) -> Result<Vec<Self>, Fault> {
        if !self.raw.starts_with('[') {
            return Err(self.expected("a list in [ ]"));
        }
        let mut parts = Vec::new();
        match serde_json::Deserializer::from_str(self.raw).deserialize_seq(Parts {
            whole: self,
            most,
            parts: &mut parts,
        }) {
            Ok(()) => Ok(parts),
            Err(_) => Err(Fault::from(limit).at(parts.last().unwrap_or(&self).span())),
        }
    }

    pub fn object(self) -> Result<Object<'a>, Fault> {
        if !self.is_object() {
            return Err(self.expected("an object in { }"));
        }
        Object::parse(self.raw, self.start)
    }

    /// An object with none but these keys.
    pub fn object_of(self, keys: &[&str]) -> Result<Object<'a>, Fault> {
        let object = self.object()?;
        object.strangers(&[keys]).next().map_or(Ok(()), Err)?;
        Ok(object)
    }
}

impl<'a> Object<'a> {
    /// Reads text that has not been checked. `start` is its offset in the input.
    pub(super) fn parse(text: &'a str, start: usize) -> Result<Self, Fault> {
        let whole = Json { raw: text, start };
        let mut parts = Vec::with_capacity(16);
        let mut reader = serde_json::Deserializer::from_str(text);
        let read = reader.deserialize_map(Parts { whole, most: MAX_PARTS, parts: &mut parts });
        if let Err(error) = read.and_then(|()| reader.end()) {
            check_depth(text, start)?;
            let too_long = parts.get(MAX_PARTS).map(|part| Fault::from(Limit::Parts).at(part.span()));
            return Err(too_long.unwrap_or_else(|| syntax_fault(&error, text, start)));
        }
        let member = |pair: &[Json<'a>]| Ok(Member { name: pair[0].text()?, key: pair[0], value: pair[1] });
        let members = parts.chunks_exact(2).map(member).collect::<Result<_, Fault>>()?;
        Ok(Self { start: start + text.len() - text.trim_start().len(), members })
    }

    /// The value of a key, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<Json<'a>> {
        self.members
            .iter()
            .find(|member| member.name == key)
            .map(|member| member.value)
            .filter(|value| value.raw != "null")
    }

    pub fn require(&self, key: &str) -> Result<Json<'a>, Fault> {
        self.get(key).ok_or_else(|| self.fault(format!("the key \"{key}\" is missing: add it to this object")))
    }

    /// Where the object opens.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + 1
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(message).at(self.span())
    }

    pub(super) fn members(&self) -> &[Member<'a>] {
        &self.members
    }

    /// A fault for each key that is not among `known`, or is there twice.
    pub(super) fn strangers<'s>(&'s self, known: &'s [&[&str]]) -> impl Iterator<Item = Fault> + 's {
        let known = known.iter().flat_map(|keys| keys.iter().copied());
        self.members.iter().enumerate().filter_map(move |(index, Member { name, key, .. })| {
            if !known.clone().any(|known| known == name) {
                Some(key.fault(format!("unknown key {}: {}", quoted(name), offer(name, known.clone()))))
            } else if self.members[..index].iter().any(|earlier| earlier.name == *name) {
                Some(key.fault(format!("the key {} is given twice: keep one", quoted(name))))
            } else {
                None
            }
        })
    }
}

/// Collects a list's values, or an object's keys and values by turns, and fails at one more than `most`.
struct Parts<'a, 'p> {
    whole: Json<'a>,
    most: usize,
    parts: &'p mut Vec<Json<'a>>,
}

impl<'a> Parts<'a, '_> {
    fn add<E: Error>(&mut self, part: &'a RawValue) -> Result<(), E> {
        let raw = part.get();
        self.parts.push(Json { raw, start: self.whole.start + (raw.as_ptr().addr() - self.whole.raw.as_ptr().addr()) });
        if self.parts.len() > self.most { Err(E::custom("too long")) } else { Ok(()) }
    }
}

impl<'a> Visitor<'a> for Parts<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object in { }")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(value) = list.next_element()? {
            self.add(value)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, value)) = object.next_entry()? {
            self.add(key)?;
            self.add(value)?;
        }
        Ok(())
    }
}

fn syntax_fault(error: &serde_json::Error, text: &str, start: usize) -> Fault {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = if error.is_eof() { text.trim_end().len() } else { line_start + error.column().saturating_sub(1) };
    let described = error.to_string();
    let cause = described.rsplit_once(" at line ").map_or(described.as_str(), |(cause, _)| cause);
    let message = match text.get(at..).and_then(|rest| rest.chars().next()) {
        _ if error.is_eof() => "the JSON stops before its end: the file may have been cut short".to_owned(),
        _ if error.is_data() => "expected one JSON object in { }; for several records, put each on a line".to_owned(),
        Some('“' | '”' | '\'') => "this is not JSON: it needs straight double quotes (\")".to_owned(),
        _ if cause == "trailing characters" => {
            "there is more after the end of the JSON; for several records, put each on a line".to_owned()
        }
        _ => format!("this is not JSON: {cause}"),
    };
    Fault::new(message).at(start + at..start + at + 1)
}

/// Each character with its offset, and whether it is outside every string.
pub(super) fn scan(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let (mut in_string, mut escaped) = (false, false);
    text.char_indices().map(move |(at, c)| {
        let outside = !in_string && c != '"';
        in_string ^= c == '"' && !escaped;
        escaped = in_string && !escaped && c == '\\';
        (at, c, outside)
    })
}

pub(super) fn check_depth(text: &str, start: usize) -> Result<(), Fault> {
    let mut depth = 0_usize;
    for (at, c, _) in scan(text).filter(|&(_, _, outside)| outside) {
        match c {
            '[' | '{' if depth == MAX_DEPTH => return Err(Fault::from(Limit::Depth).at(start + at..start + at + 1)),
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}
