//! A typed line as words, and the ways in which a game takes them apart.

use std::borrow::Cow;
use std::ops::Range;

use crate::record::model::{Match, Names, choose};
use crate::record::source::{InputError, Limit, MAX_PARTS, is_space, quoted};

#[derive(Clone, Debug)]
struct Token<'a> {
    text: Cow<'a, str>,
    /// Written in quotes: a name, never a word of the notation.
    quoted: bool,
    span: Range<usize>,
}

/// A line cut into words, the marks `,` `:` `;`, and a comment.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tokens<'a> {
    tokens: Vec<Token<'a>>,
    start: usize,
    /// What follows `#`.
    pub comment: Option<&'a str>,
}

/// Some of a line's words. Every method that fails gives an error with their place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words<'a> {
    tokens: &'a [Token<'a>],
    /// Where they would be, if there are none.
    at: usize,
    /// Whether a name must be given by its start, and not by any of its words.
    is_strict: bool,
}

pub(crate) fn is_mark(c: char) -> bool {
    matches!(c, ',' | ':' | ';')
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

impl<'a> Tokens<'a> {
    /// `start` is the line's offset in the input.
    pub fn new(line: &'a str, start: usize) -> Result<Self, InputError> {
        let mut tokens = Self { start, ..Self::default() };
        let mut rest = line.trim_start_matches(is_space);
        while let Some(first) = rest.chars().next() {
            let at = start + line.len() - rest.len();
            if first == '#' {
                tokens.comment = Some(&rest[1..]);
                break;
            }
            let (text, length) = if is_quote(first) {
                let (text, length) = unquote(rest).map_err(|error| error.at(at..at + rest.len()))?;
                (Cow::Owned(text), length)
            } else {
                // What follows `https:` is one word, even with a # in it.
                let is_link = rest.starts_with("//") && line[..at - start].ends_with(':');
                let ends_word = |c| is_space(c) || !is_link && (is_mark(c) || c == '#');
                let length = rest.find(ends_word).unwrap_or(rest.len()).max(1);
                (Cow::Borrowed(&rest[..length]), length)
            };
            tokens.push(text, is_quote(first), at..at + length)?;
            rest = rest[length..].trim_start_matches(is_space);
        }
        Ok(tokens)
    }

    pub fn push(&mut self, text: Cow<'a, str>, quoted: bool, span: Range<usize>) -> Result<(), InputError> {
        if self.tokens.len() >= MAX_PARTS {
            return Err(InputError::from(Limit::Parts).at(span));
        }
        self.tokens.push(Token { text, quoted, span });
        Ok(())
    }

    pub fn extend(&mut self, words: Words<'a>) -> Result<(), InputError> {
        words.tokens.iter().try_for_each(|token| self.push(token.text.clone(), token.quoted, token.span.clone()))
    }

    /// None yet, at an offset of the input.
    pub fn empty(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn words(&self) -> Words<'_> {
        Words { tokens: &self.tokens, at: self.start, is_strict: false }
    }
}

/// The name in quotes at the start of `text`, and how many bytes it takes.
pub(crate) fn unquote(text: &str) -> Result<(String, usize), InputError> {
    let opening = text.chars().next().map_or(0, char::len_utf8);
    let closing = |closes: fn(char) -> bool| {
        let mut escaped = false;
        text[opening..].char_indices().find(|&(_, c)| {
            let found = !escaped && closes(c);
            escaped = !escaped && c == '\\';
            found
        })
    };
    let straight = text.starts_with('"').then(|| closing(|c| c == '"')).flatten();
    let (length, quote) = straight
        .or_else(|| closing(is_quote))
        .ok_or_else(|| InputError::new("this quote is never closed: add a \""))?;
    let inside = text[opening..opening + length].replace('\t', "\\t");
    let name = serde_json::from_str(&format!("\"{inside}\""))
        .map_err(|_| InputError::new("inside quotes, write a backslash as \\\\ and a quote as \\\""))?;
    Ok((name, opening + length + quote.len_utf8()))
}

impl Token<'_> {
    fn is(&self, word: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(word)
    }

    fn is_mark(&self) -> bool {
        !self.quoted && self.text.starts_with(is_mark)
    }
}

impl<'a> Words<'a> {
    /// How many words and marks there are.
    pub fn len(self) -> usize {
        self.tokens.len()
    }

    pub fn is_empty(self) -> bool {
        self.tokens.is_empty()
    }

    /// The same words, in which a name counts only by its start.
    #[must_use]
    pub fn strictly(self) -> Self {
        Self { is_strict: true, ..self }
    }

    pub fn is_strict(self) -> bool {
        self.is_strict
    }

    pub fn has_quotes(self) -> bool {
        self.tokens.iter().any(|token| token.quoted)
    }

    pub fn span(self) -> Range<usize> {
        let ends = self.tokens.first().zip(self.tokens.last());
        ends.map_or(self.at..self.at, |(first, last)| first.span.start..last.span.end)
    }

    pub fn error(self, message: impl Into<String>) -> InputError {
        InputError::new(message).at(self.span())
    }

    /// The words with one space between them, and without their quotes.
    pub fn text(self) -> Cow<'a, str> {
        if let [only] = self.tokens {
            return Cow::Borrowed(&only.text);
        }
        let mut text = String::new();
        for token in self.tokens {
            text.extend([if text.is_empty() || token.is_mark() { "" } else { " " }, &token.text]);
        }
        Cow::Owned(text)
    }

    pub fn slice(self, range: Range<usize>) -> Self {
        let at = range.start.checked_sub(1).map_or(self.span().start, |before| self.tokens[before].span.end);
        Self { tokens: &self.tokens[range], at, ..self }
    }

    /// The first `count` words, or all if there are fewer, and the rest.
    pub fn split_at(self, count: usize) -> (Self, Self) {
        let count = count.min(self.len());
        (self.slice(0..count), self.slice(count..self.len()))
    }

    /// Each word alone, without the marks between them.
    pub fn each(self) -> impl Iterator<Item = Self> {
        (0..self.len()).filter(move |&at| !self.tokens[at].is_mark()).map(move |at| self.slice(at..at + 1))
    }

    fn marks(self, mark: char) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&at| !self.tokens[at].quoted && self.tokens[at].text.starts_with(mark))
    }

    /// The words before and after the first `,`, `:` or `;`.
    pub fn split_once(self, mark: char) -> Option<(Self, Self)> {
        self.marks(mark).next().map(|at| (self.slice(0..at), self.slice(at + 1..self.len())))
    }

    /// The pieces between each `,`, `:` or `;`, less the empty ones.
    pub fn split(self, mark: char) -> Vec<Self> {
        let mut start = 0;
        let pieces =
            self.marks(mark).chain([self.len()]).map(|end| self.slice(std::mem::replace(&mut start, end + 1)..end));
        pieces.filter(|piece| !piece.is_empty()).collect()
    }

    /// Whether the words are `phrase`, in any letter case.
    pub fn is(self, phrase: &str) -> bool {
        self.strip_prefix(phrase).is_some_and(Self::is_empty)
    }

    pub fn strip_prefix(self, phrase: &str) -> Option<Self> {
        let mut count = 0;
        for word in phrase.split(' ') {
            self.tokens.get(count).filter(|token| token.is(word))?;
            count += 1;
        }
        Some(self.split_at(count).1)
    }

    /// Without each of `fillers` that stands first, in their order.
    pub fn skip(self, fillers: &[&str]) -> Self {
        fillers.iter().fold(self, |words, filler| words.strip_prefix(filler).unwrap_or(words))
    }

    /// With each phrase replaced, the longest first. A row has phrases with `|` between them, and the words for them.
    /// Full stops and exclamation marks are dropped.
    pub fn reworded(self, table: &[(&str, &'static str)]) -> Option<Tokens<'a>> {
        let mut bare = self.tokens.to_vec();
        for token in bare.iter_mut().filter(|token| !token.quoted && token.text.ends_with(['!', '.'])) {
            token.text = token.text.trim_end_matches(['!', '.']).to_owned().into();
        }
        bare.retain(|token| token.quoted || !token.text.is_empty());
        let (mut tokens, mut rest) = (Tokens::empty(self.span().start), Words { tokens: &bare, ..self });
        while !rest.is_empty() {
            let phrases = table.iter().flat_map(|&(phrases, plain)| phrases.split('|').map(move |it| (it, plain)));
            let found = phrases.filter_map(|(phrase, plain)| Some((rest.strip_prefix(phrase)?, plain)));
            let (first, others) = rest.split_at(1);
            rest = match found.min_by_key(|(after, _)| after.len()) {
                Some((after, plain)) => {
                    plain.split_whitespace().try_for_each(|word| tokens.push(word.into(), false, first.span())).ok()?;
                    after
                }
                None => {
                    let Token { text, quoted, span } = bare[bare.len() - rest.len()].clone();
                    tokens.push(text, quoted, span).ok().map(|()| others)?
                }
            };
        }
        Some(tokens)
    }

    pub fn strip_suffix(self, phrase: &str) -> Option<Self> {
        let (before, end) = self.split_at(self.len().checked_sub(phrase.split(' ').count())?);
        end.is(phrase).then_some(before)
    }

    /// Splits "Mary Jo asks …" at the first of `verbs` that has a word before it: the subject, the verb and the rest.
    pub fn verb(self, verbs: &[&'static str]) -> Option<(Self, &'static str, Self)> {
        (1..self.len()).find_map(|at| {
            let verb = verbs.iter().find(|verb| self.tokens[at].is(verb))?;
            Some((self.slice(0..at), *verb, self.slice(at + 1..self.len())))
        })
    }

    /// Whether this is one word, all digits.
    pub fn is_number(self) -> bool {
        matches!(self.tokens, [only] if !only.quoted && only.text.bytes().all(|byte| byte.is_ascii_digit()))
    }

    pub fn number(self) -> Result<usize, InputError> {
        match self.text().parse::<u32>() {
            Ok(number) => Ok(number as usize),
            Err(_) if self.is_empty() => Err(self.error("a number is missing here")),
            Err(_) if self.is_number() => Err(self.error(format!("{} is too large", quoted(&self.text())))),
            Err(_) => Err(self.error(format!("expected a whole number, found {}", quoted(&self.text())))),
        }
    }

    /// The index of the one name that these words are.
    pub fn name_in(self, names: &Names) -> Result<usize, InputError> {
        names.only(self.look_up(names), &self.text(), |_| true).map_err(|error| error.at(self.span()))
    }

    pub fn look_up(self, names: &Names) -> Match {
        if self.is_strict { names.look_up(&self.text()) } else { names.look_up_loosely(&self.text()) }
    }

    /// The index of the option that these words are, or begin. `noun` is what an error calls one.
    pub fn choice(self, noun: &'static str, options: &[&str]) -> Result<usize, InputError> {
        choose(&self.text(), noun, options).map_err(|error| error.at(self.span()))
    }
}
