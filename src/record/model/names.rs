//! Names, and the small indices that stand for them once a record is read.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::name_words::NameWords;
use crate::order::Order;
use crate::record::source::{
    InputError, Limit, MAX_NAME, after_title, as_written, brief, key, likely, loose, offer, quoted, some_of,
};

/// A player, a pile, the envelope, the cryptid or Jack: an index into the setup's holders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Holder(pub u8);

/// A card, a clue, a space or a location: an index into the setup's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Item(pub u16);

/// What a name in a setup stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subject {
    Holder(Holder),
    /// Any item: a game lets all be renamed, or none.
    Item,
}

impl Holder {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Item {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A list of names, spelled as the setup spells them.
#[derive(Clone, Debug)]
pub(crate) struct Names {
    noun: &'static str,
    spellings: Vec<String>,
    aliases: Vec<(String, usize)>,
    /// Aliases whose first letters count only where no name or other alias has them.
    nicknames: Vec<(String, usize)>,
    /// `None` if names are found only by their start.
    words: Option<OnceLock<NameWords>>,
    /// How many names, from the first, may be given a title.
    people: usize,
    /// The game's own words for a name that it does not have, where it knows better than "did you mean".
    refusal: fn(&str) -> Option<InputError>,
    /// Sorted. Records that a program wrote spell every name exactly, and never need it.
    index: OnceLock<Vec<Spelling>>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Spelling {
    loose: String,
    name: usize,
    title_dropped: bool,
}

/// What a typed name turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Match {
    Whole(usize),
    /// The whole name, give or take a title.
    Titled(usize),
    Prefix(usize),
    Several(Vec<usize>),
    Nothing,
}

impl Match {
    pub fn one(&self) -> Option<usize> {
        match *self {
            Self::Whole(index) | Self::Titled(index) | Self::Prefix(index) => Some(index),
            Self::Several(_) | Self::Nothing => None,
        }
    }
}

impl PartialEq for Names {
    fn eq(&self, other: &Self) -> bool {
        self.spellings == other.spellings
    }
}

impl Names {
    /// `noun` is what errors call one of them, such as "card".
    pub fn new(noun: &'static str, spellings: Vec<String>) -> Self {
        Self {
            noun,
            people: spellings.len(),
            spellings,
            aliases: Vec::new(),
            nicknames: Vec::new(),
            words: None,
            refusal: |_| None,
            index: OnceLock::new(),
        }
    }

    /// Adds other names, each with the index that it stands for. Their prefixes count too.
    #[must_use]
    pub fn with_aliases(self, aliases: impl IntoIterator<Item = (String, usize)>) -> Self {
        Self { aliases: aliases.into_iter().collect(), ..self }.unindexed()
    }

    /// Adds other names that take no prefix from a name: with "gun", "g" is still Green.
    #[must_use]
    pub fn with_nicknames(self, nicknames: impl IntoIterator<Item = (String, usize)>) -> Self {
        Self { nicknames: nicknames.into_iter().collect(), ..self }.unindexed()
    }

    /// Lets any word of a name stand for it, where no name starts with what was typed.
    #[must_use]
    pub fn by_any_word(self) -> Self {
        Self { words: Some(OnceLock::new()), ..self }
    }

    fn unindexed(self) -> Self {
        Self { index: OnceLock::new(), words: self.words.map(|_| OnceLock::new()), ..self }
    }

    /// Lets only the first `people` names take a title, so that "rev rope" is not the Reverend Rope.
    #[must_use]
    pub fn with_people(self, people: usize) -> Self {
        Self { people, ..self }
    }

    #[must_use]
    pub fn with_refusal(self, refusal: fn(&str) -> Option<InputError>) -> Self {
        Self { refusal, ..self }
    }

    pub fn respell(&mut self, index: usize, spelling: &str) {
        spelling.clone_into(&mut self.spellings[index]);
        *self = self.clone().unindexed();
    }

    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    pub fn people(&self) -> usize {
        self.people
    }

    pub fn name(&self, index: usize) -> &str {
        &self.spellings[index]
    }

    /// Where a holder of `other`, which has these same names in another order, is among these.
    pub fn same_as(&self, other: &Self, holder: Holder) -> Holder {
        self.spellings.iter().position(|name| name == other.name(holder.index())).map_or(holder, Holder::new)
    }

    pub fn spellings(&self) -> &[String] {
        &self.spellings
    }

    /// The name that a person meant by `typed`.
    pub fn find(&self, typed: &str) -> Result<usize, InputError> {
        self.find_among(typed, |_| true)
    }

    /// The distinct names that a list of them means.
    pub fn find_each(&self, typed: &[impl AsRef<str>]) -> Result<Vec<usize>, InputError> {
        let list = typed.iter().map(|name| self.find(name.as_ref())).collect::<Result<Vec<_>, _>>()?;
        self.check_distinct(&list).map(|()| list).map_err(InputError::new)
    }

    pub fn check_distinct(&self, list: &[usize]) -> Result<(), String> {
        let repeated = (1..list.len()).find(|&at| list[..at].contains(&list[at]));
        repeated.map_or(Ok(()), |at| Err(format!("{} is named twice: name it once", brief(self.name(list[at])))))
    }

    /// As `find`, where a prefix of several names means the only one that `suits`.
    pub fn find_among(&self, typed: &str, suits: impl Fn(usize) -> bool) -> Result<usize, InputError> {
        self.only(self.look_up_loosely(typed), typed, suits)
    }

    /// The one name that `typed` was found to be, or why there is none.
    pub fn only(&self, found: Match, typed: &str, suits: impl Fn(usize) -> bool) -> Result<usize, InputError> {
        let noun = self.noun;
        match found {
            Match::Whole(index) | Match::Titled(index) | Match::Prefix(index) => Ok(index),
            Match::Several(all) => match all.iter().copied().filter(|&index| suits(index)).collect::<Vec<_>>()[..] {
                [only] => Ok(only),
                _ => {
                    let names: Vec<&str> = all.iter().map(|&index| self.name(index)).collect();
                    Err(InputError::new(format!("{} could be {}: type more of it", quoted(typed), some_of(&names))))
                }
            },
            Match::Nothing if typed.trim().is_empty() => Err(InputError::new(format!("a {noun} is missing here"))),
            Match::Nothing => {
                Err((self.refusal)(typed).or_else(|| self.among_other_words(typed)).unwrap_or_else(|| {
                    let suited = (0..self.len()).filter(|&index| suits(index)).map(|index| self.name(index));
                    InputError::new(format!(
                        "there is no {noun} called {}: {}",
                        quoted(typed),
                        offer(self.bare(typed), suited)
                    ))
                }))
            }
        }
    }

    /// The error where a person's name is right, and the fault is in the words that were taken for more of it.
    fn among_other_words(&self, typed: &str) -> Option<InputError> {
        let is_person = |word: &&str| matches!(self.look_up(word), Match::Whole(index) if index < self.people);
        let name = quoted(typed.split(' ').find(is_person)?);
        let message = format!("the words around {name} in {} are not understood: put it more plainly", quoted(typed));
        (!self.is_near(typed)).then(|| InputError::new(message))
    }

    /// Whether `typed` looks like a slip for one of the names.
    pub fn is_near(&self, typed: &str) -> bool {
        !likely(self.bare(typed), self.spellings.iter().map(String::as_str)).is_empty()
    }

    /// What to compare with the names when looking for a slip: an alias's name, or `typed` without its title.
    fn bare<'t>(&'t self, typed: &'t str) -> &'t str {
        let typed = after_title(typed).unwrap_or(typed);
        let aliases = self.aliases.iter().map(|(alias, _)| alias.as_str());
        let nearest = likely(typed, self.spellings.iter().map(String::as_str).chain(aliases));
        let alias = self.aliases.iter().find(|(alias, _)| nearest.first() == Some(&alias.as_str()));
        alias.map_or(typed, |&(_, index)| self.name(index))
    }

    /// As `look_up`, or failing that by any word.
    pub fn look_up_loosely(&self, typed: &str) -> Match {
        match (self.look_up(typed), &self.words) {
            (Match::Nothing, Some(words)) if typed.len() <= MAX_NAME => {
                let others = self.aliases.iter().chain(&self.nicknames).map(|(other, name)| (other, *name));
                let words = words.get_or_init(|| NameWords::new(self.spellings.iter().zip(0..).chain(others)));
                one_of(words.fitting(typed, self.people), Match::Prefix).unwrap_or(Match::Nothing)
            }
            (found, _) => found,
        }
    }

    /// A whole name beats one with a title added or dropped, and both beat a prefix.
    pub fn look_up(&self, typed: &str) -> Match {
        if let Some(index) = self.spellings.iter().position(|name| name == typed) {
            return Match::Whole(index);
        }
        if typed.len() > 8 * MAX_NAME {
            return Match::Nothing;
        }
        // An alias may differ from another name by its accent alone: Ö is not O.
        if !typed.is_ascii() && !self.aliases.is_empty() {
            let typed = as_written(typed);
            if let Some(&(_, index)) =
                self.aliases.iter().find(|(alias, _)| !alias.is_ascii() && as_written(alias) == typed)
            {
                return Match::Whole(index);
            }
        }
        let whole = loose(typed);
        let bare = after_title(typed).map(loose).unwrap_or_default();
        let as_typed = || self.starting(&whole);
        let untitled = || self.starting(&bare).filter(|spelling| spelling.name < self.people);
        let is_whole = |spelling: &&Spelling| spelling.loose == whole;
        let is_bare = |spelling: &&Spelling| spelling.loose == bare;
        let found = pick(as_typed().filter(is_whole).filter(|spelling| !spelling.title_dropped), Match::Whole)
            .or_else(|| pick(as_typed().filter(is_whole).chain(untitled().filter(is_bare)), Match::Titled))
            .or_else(|| self.nicknamed(typed))
            .or_else(|| pick(as_typed(), Match::Prefix))
            .or_else(|| pick(untitled(), Match::Prefix));
        match found {
            Some(Match::Several(all)) => {
                let typed = key(typed);
                all.iter()
                    .find(|&&index| key(self.name(index)) == typed)
                    .copied()
                    .map_or(Match::Several(all), Match::Whole)
            }
            found => found.unwrap_or(Match::Nothing),
        }
    }

    fn nicknamed(&self, typed: &str) -> Option<Match> {
        let meant = self.nicknames.iter().find(|(nickname, _)| nickname.eq_ignore_ascii_case(typed));
        meant.map(|&(_, name)| Match::Whole(name))
    }

    fn starting<'s>(&'s self, prefix: &'s str) -> impl Iterator<Item = &'s Spelling> {
        let index = self.index.get_or_init(|| self.sorted_spellings());
        let first = index.partition_point(|spelling| spelling.loose.as_str() < prefix);
        index[first..].iter().take_while(move |spelling| !prefix.is_empty() && spelling.loose.starts_with(prefix))
    }

    fn sorted_spellings(&self) -> Vec<Spelling> {
        let aliases = self.aliases.iter().map(|(alias, name)| (alias, *name));
        let mut index = Vec::new();
        for (text, name) in self.spellings.iter().zip(0..).chain(aliases) {
            index.push(Spelling { loose: loose(text), name, title_dropped: false });
            index.extend(after_title(text).map(|rest| Spelling { loose: loose(rest), name, title_dropped: true }));
        }
        index.order_by(Ord::cmp);
        index
    }
}

fn pick<'s>(spellings: impl Iterator<Item = &'s Spelling>, as_one: fn(usize) -> Match) -> Option<Match> {
    one_of(spellings.map(|spelling| spelling.name).collect(), as_one)
}

fn one_of(mut names: Vec<usize>, as_one: fn(usize) -> Match) -> Option<Match> {
    names.sort_unstable();
    names.dedup();
    match names[..] {
        [] => None,
        [only] => Some(as_one(only)),
        _ => Some(Match::Several(names)),
    }
}

/// The names that a setup brings in, checked as they come.
#[derive(Debug, Default)]
pub(crate) struct NewNames(HashSet<String>);

impl NewNames {
    /// Starts with names that the game itself uses, such as "envelope".
    pub fn besides(taken: &[&str]) -> Self {
        Self(taken.iter().map(|name| key(name)).collect())
    }

    /// Refuses a name that is empty, or that differs from an earlier one only in case, spacing or accents.
    pub fn add(&mut self, name: &str) -> Result<(), InputError> {
        if name.chars().nth(MAX_NAME).is_some() {
            return Err(Limit::Name.into());
        }
        let key = key(name);
        if key.is_empty() {
            Err(InputError::new("a name is missing here"))
        } else if self.0.insert(key) {
            Ok(())
        } else {
            Err(InputError::new(format!("the name {} is used twice: each needs a name of its own", quoted(name))))
        }
    }
}

/// The index of the option that `typed` is. `noun` is what an error calls one.
pub(crate) fn choose(typed: &str, noun: &'static str, options: &[&str]) -> Result<usize, InputError> {
    if let Some(index) = options.iter().position(|option| *option == typed) {
        return Ok(index);
    }
    let names = Names::new(noun, options.iter().map(|&option| option.to_owned()).collect()).with_people(0);
    match names.look_up(typed) {
        Match::Nothing if typed.is_empty() => {
            Err(InputError::new(format!("the {noun} is missing here: choose from {}", some_of(options))))
        }
        _ => names.find(typed),
    }
}
