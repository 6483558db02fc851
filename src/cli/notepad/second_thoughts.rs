//! Lines that go back on what was just typed: "oops", "wait, that was a boat, not an alley".

use itertools::Itertools;

use crate::record::AnyLog;

/// These are `undo`.
const UNDOING: [&str; 6] = ["oops", "undo that", "scratch that", "that was wrong", "thats wrong", "my mistake"];
const REGRETS: [&str; 8] = ["oops", "whoops", "wait", "sorry", "actually", "correction", "forgot", "no"];
const RECALLING: [&str; 3] = ["that was ", "it was ", "i meant "];
const ROLES: [(&str, &str); 2] = [(" who showed", " shows"), (" who asked", " asks")];
const FILLERS: [&str; 14] =
    ["actually", "that", "it", "was", "i", "meant", "said", "asked", "the", "a", "an", "in", "on", "at"];

pub(super) enum SecondThought {
    Undo,
    /// An event's number, and its line as it should have been.
    Edit(usize, String),
    /// Something is wrong, and there is no telling what.
    Unclear,
}

/// `plain` is in small letters, without punctuation.
pub(super) fn read(log: &dyn AnyLog, plain: &str) -> Option<SecondThought> {
    let words = plain.split_whitespace().collect_vec();
    let regrets = words.iter().take_while(|word| REGRETS.contains(word)).count();
    let said = words[regrets..].join(" ");
    if UNDOING.contains(&plain) || UNDOING.contains(&&*said) {
        Some(SecondThought::Undo)
    } else if regrets > 0 || RECALLING.iter().any(|lead| said.starts_with(lead)) {
        // "No" alone starts many a line that regrets nothing.
        let is_regret = words[..regrets].iter().any(|&word| word != "no") || said.starts_with("that was ");
        correction(log, &said)
            .or_else(|| only_one_to_change(log, &said))
            .or(is_regret.then_some(SecondThought::Unclear))
    } else {
        None
    }
}

/// "Dad said ballroom not hall" is about Dad's last event, and "it was the lounge not the library" about the last of all.
fn correction(log: &dyn AnyLog, said: &str) -> Option<SecondThought> {
    let (before, wrong) = said.split_once(" not ")?;
    let role = ROLES.iter().find_map(|(said, verb)| Some((before.strip_suffix(said)?, *verb)));
    let (before, verb) = role.unwrap_or((before, ""));
    let (before, (kind, wrong)) = (telling(before), term(log, &telling(wrong).join(" "))?);
    let (context, right) = (0..before.len()).find_map(|cut| {
        let (_, right) = term(log, &before[cut..].join(" ")).filter(|(other, _)| *other == kind)?;
        Some((&before[..cut], right))
    })?;
    let owned = |word: &&str| term(log, word).or_else(|| term(log, word.strip_suffix('s')?));
    let context: Vec<(Term, String)> = context.iter().map(owned).collect::<Option<_>>()?;
    let subject = context.iter().find(|(kind, _)| *kind == Term::Holder);
    let is_meant = |line: &str| subject.is_none_or(|(_, name)| places(line, name).next() == Some(0));
    let (number, line) = (1..=log.len()).rev().find_map(|n| Some((n, log.line(n).filter(|line| is_meant(line))?)))?;
    // A word that is there twice, or is part of a longer name, could be meant in two ways.
    let at = places(&line, &wrong).exactly_one().ok()?;
    let names = log.items().spellings().iter().chain(log.holders().spellings());
    let is_whole = !names
        .filter(|name| name.len() > wrong.len())
        .any(|name| places(name, &wrong).next().is_some() && line.contains(name.as_str()));
    let fits = context.iter().all(|(_, word)| places(&line[..at], word).next().is_some());
    let (start, end) = (&line[..at], &line[at + wrong.len()..]);
    (is_whole && fits && end.starts_with(verb)).then(|| SecondThought::Edit(number, [start, &right, end].concat()))
}

/// "That was 57", where the last event names just one item.
fn only_one_to_change(log: &dyn AnyLog, said: &str) -> Option<SecondThought> {
    let right = RECALLING.iter().find_map(|lead| said.strip_prefix(lead))?;
    term(log, &telling(right).join(" ")).filter(|(kind, _)| *kind == Term::Item)?;
    let line = log.line(log.len())?;
    let wrong =
        log.items().spellings().iter().filter(|name| places(&line, name).next().is_some()).exactly_one().ok()?;
    correction(log, &format!("{right} not {wrong}"))
}

fn telling(words: &str) -> Vec<&str> {
    words.split(' ').filter(|word| !FILLERS.contains(word)).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Keyword,
    Item,
    Holder,
}

/// What `typed` names, as a line has it.
fn term(log: &dyn AnyLog, typed: &str) -> Option<(Term, String)> {
    if log.keywords().iter().any(|keyword| keyword == typed) {
        return Some((Term::Keyword, typed.to_owned()));
    }
    // A location is written without the quotes that a name of digits would get.
    let written = |name: &str| if name.parse::<usize>().is_ok() { name.to_owned() } else { log.typed_name(name) };
    let named = [(Term::Item, log.items()), (Term::Holder, log.holders())].into_iter();
    let found = named.filter_map(|(kind, names)| Some((kind, written(names.name(names.find(typed).ok()?)))));
    found.exactly_one().ok()
}

/// Where `phrase` stands in `line` as whole words.
fn places<'l>(line: &'l str, phrase: &'l str) -> impl Iterator<Item = usize> + 'l {
    line.match_indices(phrase).map(|(at, _)| at).filter(move |&at| {
        !line[..at].ends_with(char::is_alphanumeric) && !line[at + phrase.len()..].starts_with(char::is_alphanumeric)
    })
}
