//! JSON values that know their place in the input, opened only as far as they are asked.

use std::borrow::Cow;
use std::ops::Range;

use super::json_text::{check_syntax, parts};
use crate::record::model::{Names, choose};
use crate::record::source::{InputError, Limit, MAX_PARTS, brief, offer, quoted};

/// A well-formed value. Every method that fails gives an error with its place.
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
pub(crate) struct Member<'a> {
    pub name: Cow<'a, str>,
    pub key: Json<'a>,
    pub value: Json<'a>,
}

impl<'a> Json<'a> {
    pub fn raw(self) -> &'a str {
        self.raw
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.raw.len()
    }

    pub fn error(self, message: impl Into<String>) -> InputError {
        InputError::new(message).at(self.span())
    }

    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    fn expected(self, what: &str) -> InputError {
        self.error(format!("expected {what}, found {}", brief(self.raw.lines().next().unwrap_or_default())))
    }

    pub fn text(self) -> Result<Cow<'a, str>, InputError> {
        match self.raw.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.bytes().any(|byte| byte == b'\\') => Ok(Cow::Borrowed(plain)),
            _ => serde_json::from_str(self.raw).map(Cow::Owned).map_err(|_| self.expected("text in quotes")),
        }
    }

    /// A string's text, or a number's digits.
    pub fn word(self) -> Result<Cow<'a, str>, InputError> {
        if self.raw.starts_with(|c: char| c.is_ascii_digit()) { Ok(Cow::Borrowed(self.raw)) } else { self.text() }
    }

    pub fn number(self) -> Result<usize, InputError> {
        let digits = self.raw.strip_suffix(".0").unwrap_or(self.raw);
        match digits.parse::<u32>() {
            Ok(number) => Ok(number as usize),
            Err(_) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(self.error(format!("{} is too large", brief(digits))))
            }
            Err(_) => Err(self.expected("a whole number, 0 or more")),
        }
    }

    pub fn boolean(self) -> Result<bool, InputError> {
        self.raw.parse().map_err(|_| self.expected("true or false"))
    }

    /// The index of the name that this string or number is.
    pub fn name_in(self, names: &Names) -> Result<usize, InputError> {
        names.find(&self.word()?).map_err(|error| error.at(self.span()))
    }

    /// A list of distinct names.
    pub fn names_in(self, names: &Names) -> Result<Vec<usize>, InputError> {
        let list = self.list()?.into_iter().map(|name| name.name_in(names)).collect::<Result<Vec<_>, _>>()?;
        names.check_distinct(&list).map_err(|why| self.error(why))?;
        Ok(list)
    }

    /// The index of the option that this string is. `noun` is what an error calls one.
    pub fn choice(self, noun: &'static str, options: &[&str]) -> Result<usize, InputError> {
        choose(&self.text()?, noun, options).map_err(|error| error.at(self.span()))
    }

    pub fn list(self) -> Result<Vec<Self>, InputError> {
        self.list_within(MAX_PARTS, Limit::Parts)
    }

    /// A list of at most `most` values, past which `limit` is named.
    pub fn list_within(self, most: usize, limit: Limit) -> Result<Vec<Self>, InputError> {
        if !self.raw.starts_with('[') {
            return Err(self.expected("a list in [ ]"));
        }
        let values: Vec<Self> = self.parts().take(most + 1).collect();
        values.get(most).map(|one_too_many| InputError::from(limit).at(one_too_many.span())).map_or(Ok(values), Err)
    }

    fn parts(self) -> impl Iterator<Item = Self> {
        parts(self.raw).map(move |part| Self { start: self.start + part.start, raw: &self.raw[part] })
    }

    pub fn object(self) -> Result<Object<'a>, InputError> {
        if !self.is_object() {
            return Err(self.expected("an object in { }"));
        }
        let (mut parts, mut members) = (self.parts(), Vec::with_capacity(6));
        while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
            if members.len() == MAX_PARTS {
                return Err(InputError::from(Limit::Parts).at(key.span()));
            }
            members.push(Member { name: key.text()?, key, value });
        }
        Ok(Object { start: self.start, members })
    }

    /// An object with none but these keys.
    pub fn object_of(self, keys: &[&str]) -> Result<Object<'a>, InputError> {
        let object = self.object()?;
        object.strangers(&[keys]).next().map_or(Ok(()), Err)?;
        Ok(object)
    }
}

impl<'a> Object<'a> {
    /// Reads text that has not been checked. `start` is its offset in the input.
    pub fn parse(text: &'a str, start: usize) -> Result<Self, InputError> {
        check_syntax(text, start)?;
        let whole = Json { raw: text.trim(), start: start + text.len() - text.trim_start().len() };
        if whole.raw.starts_with('[') {
            return Err(whole.error("expected one JSON object in { }; for several records, put each on a line"));
        }
        whole.object()
    }

    /// The value of a key, unless it is absent or null.
    pub fn get(&self, key: &str) -> Option<Json<'a>> {
        self.members
            .iter()
            .find(|member| member.name == key)
            .map(|member| member.value)
            .filter(|value| value.raw != "null")
    }

    pub fn require(&self, key: &str) -> Result<Json<'a>, InputError> {
        self.get(key).ok_or_else(|| self.error(format!("the key \"{key}\" is missing: add it to this object")))
    }

    /// Where the object opens.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + 1
    }

    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError::new(message).at(self.span())
    }

    pub fn members(&self) -> &[Member<'a>] {
        &self.members
    }

    /// An error for each key that is not among `known`, or is there twice.
    pub fn strangers<'s>(&'s self, known: &'s [&[&str]]) -> impl Iterator<Item = InputError> + 's {
        let known = known.iter().flat_map(|keys| keys.iter().copied());
        self.members.iter().enumerate().filter_map(move |(index, Member { name, key, .. })| {
            if !known.clone().any(|known| known == name) {
                Some(key.error(format!("unknown key {}: {}", quoted(name), offer(name, known.clone()))))
            } else if self.members[..index].iter().any(|earlier| earlier.name == *name) {
                Some(key.error(format!("the key {} is given twice: keep one", quoted(name))))
            } else {
                None
            }
        })
    }
}
