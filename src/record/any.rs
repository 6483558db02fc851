//! A record of any game, with everything that needs no reasoning.

use std::ops::Range;

use super::input::limits::{Limit, MAX_BYTES};
use super::typed::head::key_of_line;
use super::typed::quoting::{COMMON_WORDS, read_remark, write_remark};
use super::{Body, Holder, InputError, Log, Names, Notation, Object, Quoting, body_line, json};

/// Events are numbered from 1. A change that fails changes nothing, and its error's place is in the text given.
/// A typed line may be several events: a change that takes one returns how many it made.
pub(crate) trait AnyLog: Send + Sync {
    fn game(&self) -> &'static str;

    fn title(&self) -> Option<&str>;

    /// How many events there are, retractions included.
    fn len(&self) -> usize;

    fn holders(&self) -> &Names;

    fn items(&self) -> &Names;

    fn me(&self) -> Option<Holder>;

    /// How many holders, from the first, answer in turn and so can be skipped.
    fn seats(&self) -> usize;

    /// The items by kind, if they have kinds.
    fn groups(&self) -> Vec<(String, Range<usize>)>;

    /// The comment lines above event `number`, back to the setup. One past the last event gives all.
    fn comments_before(&self, number: usize) -> Vec<&str>;

    /// On one line, or if `pretty` with a line for each key and each event, and a line ending.
    fn to_json(&self, pretty: bool) -> String;

    fn to_text(&self) -> String;

    /// The setup as typed `key: value` lines.
    fn setup_lines(&self) -> Vec<String>;

    /// An event as a typed line in full names, with its note.
    fn line(&self, number: usize) -> Option<String>;

    /// An event's line with what it leaves to the seating written out, if it leaves anything.
    fn spelled_out(&self, number: usize) -> Option<String>;

    /// What an entry takes back, if it is a retraction: an event, or one speaker's statement in it.
    fn retracts(&self, number: usize) -> Option<(usize, Option<Holder>)>;

    /// The line that takes back an event, or one speaker's statement in it.
    fn retraction(&self, event: usize, speaker: Option<Holder>) -> String;

    /// A name as it is typed: in quotes if it has to be.
    fn typed_name(&self, name: &str) -> String;

    /// The words of typed events, for completion.
    fn keywords(&self) -> Vec<String>;

    /// Typed events, each with what it means.
    fn examples(&self) -> &'static [(&'static str, &'static str)];

    /// Whether a line is `key: value` with one of the game's keys.
    fn is_setting(&self, line: &str) -> bool;

    fn push_line(&mut self, line: &str) -> Result<usize, InputError> {
        self.insert(self.len() + 1, line, &[])
    }

    /// Appends one event, given as a JSON object.
    fn push_json(&mut self, event: &str) -> Result<(), InputError>;

    /// Appends a comment line, given what follows its `#`. Returns the line as it is written.
    fn push_comment(&mut self, comment: &str) -> String;

    /// Changes every comment line among the events that is just `old`.
    fn replace_comment(&mut self, old: &str, new: &str);

    /// The line becomes event `number`, and later retractions are renumbered.
    /// Where the seating would have a player who is `away` pass, the others' passes are written out.
    fn insert(&mut self, number: usize, line: &str, away: &[Holder]) -> Result<usize, InputError>;

    /// The event keeps its note unless the line has one.
    fn edit(&mut self, number: usize, line: &str, away: &[Holder]) -> Result<usize, InputError>;

    /// The event's retractions go too. Returns the numbers that all of them had.
    fn delete(&mut self, number: usize) -> Result<Vec<usize>, InputError>;

    /// Puts `key: value` in place of the setup line with that key, or with no value removes it.
    /// Several, with `;` or line breaks between them, change at once.
    fn set(&mut self, lines: &str) -> Result<(), InputError>;

    /// Renames a player, a pile or a card of a custom deck. Returns the old name in full.
    fn rename(&mut self, old: &str, new: &str) -> Result<String, InputError>;
}

impl<N: Notation> AnyLog for Log<N> {
    fn game(&self) -> &'static str {
        N::NAME
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn holders(&self) -> &Names {
        N::holders(&self.setup)
    }

    fn items(&self) -> &Names {
        N::items(&self.setup)
    }

    fn me(&self) -> Option<Holder> {
        N::me(&self.setup)
    }

    fn seats(&self) -> usize {
        N::seats(&self.setup)
    }

    fn groups(&self) -> Vec<(String, Range<usize>)> {
        N::groups(&self.setup)
    }

    fn comments_before(&self, number: usize) -> Vec<&str> {
        let above_each = self.entries.iter().map(|entry| &entry.comments).chain([&self.comments.closing]);
        above_each.take(number).flatten().map(String::as_str).collect()
    }

    fn to_json(&self, pretty: bool) -> String {
        self.json(pretty)
    }

    fn to_text(&self) -> String {
        self.typed()
    }

    fn setup_lines(&self) -> Vec<String> {
        self.head_lines()
    }

    fn line(&self, number: usize) -> Option<String> {
        self.entries.get(number.wrapping_sub(1)).map(|entry| self.entry_line(entry))
    }

    fn spelled_out(&self, number: usize) -> Option<String> {
        let Body::Event(event) = &self.entries.get(number.wrapping_sub(1))?.body else { return None };
        N::spelled_out(&self.setup, event, &[]).map(|event| body_line::<N>(&self.setup, &Body::Event(event)))
    }

    fn retracts(&self, number: usize) -> Option<(usize, Option<Holder>)> {
        match self.entries.get(number.wrapping_sub(1))?.body {
            Body::Retract { event, speaker } => Some((event, speaker)),
            Body::Event(_) => None,
        }
    }

    fn retraction(&self, event: usize, speaker: Option<Holder>) -> String {
        body_line::<N>(&self.setup, &Body::Retract { event, speaker })
    }

    fn typed_name(&self, name: &str) -> String {
        Quoting::each(N::KEYWORDS)[0].name(name).into_owned()
    }

    fn keywords(&self) -> Vec<String> {
        N::KEYWORDS.iter().chain(&COMMON_WORDS).map(|&word| word.to_owned()).collect()
    }

    fn examples(&self) -> &'static [(&'static str, &'static str)] {
        N::EXAMPLES
    }

    fn is_setting(&self, line: &str) -> bool {
        key_of_line::<N>(line).is_some()
    }

    fn push_json(&mut self, event: &str) -> Result<(), InputError> {
        if event.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let entry = json::read::read_entry::<N>(&self.setup, &Object::parse(event, 0)?)?;
        self.append(vec![entry]).map(drop)
    }

    fn push_comment(&mut self, comment: &str) -> String {
        self.comments.closing.push(read_remark(comment));
        write_remark(&read_remark(comment))
    }

    fn replace_comment(&mut self, old: &str, new: &str) {
        let comments = self.entries.iter_mut().flat_map(|entry| &mut entry.comments).chain(&mut self.comments.closing);
        comments.filter(|comment| *comment == old).for_each(|comment| new.clone_into(comment));
    }

    fn insert(&mut self, number: usize, line: &str, away: &[Holder]) -> Result<usize, InputError> {
        self.insert_entries(number, self.entries_of(line, away)?)
    }

    fn edit(&mut self, number: usize, line: &str, away: &[Holder]) -> Result<usize, InputError> {
        self.replace_entry(number, self.entries_of(line, away)?)
    }

    fn delete(&mut self, number: usize) -> Result<Vec<usize>, InputError> {
        self.delete_entry(number)
    }

    fn set(&mut self, lines: &str) -> Result<(), InputError> {
        self.change_setup(lines)
    }

    fn rename(&mut self, old: &str, new: &str) -> Result<String, InputError> {
        self.change_name(old, new)
    }
}
