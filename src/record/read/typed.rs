//! Reading a record, or one line, in the typed notation.

use std::collections::BTreeSet;
use std::iter::{Peekable, empty};
use std::mem::take;
use std::sync::Arc;

use super::draft::Draft;
use super::head::{Head, is_event_like, key_of_line, keys};
use super::rounds::{Round, read_question, read_replies, without_trust};
use crate::record::Notation;
use crate::record::model::{Body, Comment, Comments, Entry, Holder, Log};
use crate::record::source::{
    InputError, InputErrors, Limit, MAX_EVENTS, MAX_PARTS, is_space, likely, lines, loose, offer, quoted, some_of,
    typos,
};
use crate::record::syntax::{COMMON_WORDS, Tokens, Words, read_remark};

/// A line that is not part of the setup, with the comment lines above it.
struct EventLine<'a> {
    start: usize,
    text: &'a str,
    comments: Vec<Comment>,
    after_gap: bool,
}

/// A record's lines by kind. Events can be read only once the whole setup is known.
pub(crate) struct Sorted<'a> {
    pub head: Head<'a>,
    comments: Comments,
    events: Vec<EventLine<'a>>,
    pub errors: InputErrors,
}

impl Sorted<'_> {
    /// The place of the first line that is not part of the setup.
    pub fn first_event(&self) -> Option<std::ops::Range<usize>> {
        self.events.first().map(|line| line.start..line.start + line.text.len())
    }
}

pub(crate) fn read_typed<N: Notation>(text: &str) -> Result<Log<N>, Vec<InputError>> {
    let Sorted { head, comments, events, mut errors } = sort_lines::<N>(text)?;
    let Some(setup) = head.setup_unless::<N>(&mut errors) else { return Err(errors.into_vec()) };
    let mut draft = Draft::<N>::new(setup, errors);
    let mut events = events.into_iter().peekable();
    while let Some(EventLine { start, text, mut comments, mut after_gap }) = events.next() {
        if draft.is_hopeless() {
            break;
        }
        let span = start + text.len() - text.trim_start().len()..start + text.len();
        let read = read_line::<N>(&draft.setup, text, start, draft.latest_first());
        let read = match read {
            Err(error) => {
                let setup = Arc::clone(&draft.setup);
                let round = Round { is_waiting: false, more_may_come: false };
                if let Some(question) = read_question::<N>(&setup, text, start) {
                    answered::<N>(&setup, &question, &mut events, &mut comments)
                        .unwrap_or(Err(error))
                        .map(|entry| vec![entry])
                } else if let Some(last) = draft.last_mut()
                    && let Some(replied) = read_replies::<N>(&setup, last, round, text, start)
                {
                    let amended = replied.map(|replied| {
                        *last = replied;
                        last.comments.append(&mut comments);
                    });
                    draft.errors.keep(amended);
                    continue;
                } else {
                    Err(error)
                }
            }
            read => read,
        };
        match read {
            Ok(entries) => entries.into_iter().for_each(|entry| {
                let (comments, after_gap) = (take(&mut comments), take(&mut after_gap));
                draft.add(Ok(Entry { comments, after_gap, ..entry }), span.clone());
            }),
            Err(error) => draft.add(Err(error), span),
        }
    }
    Ok(Log { title: head.title, meta: head.meta, comments, ..draft.finish()? })
}

/// A question with the replies on the next line, which is then used up. `None` if that line is no reply.
fn answered<'a, N: Notation>(
    setup: &N::Setup,
    question: &Entry<N::Event>,
    lines: &mut Peekable<impl Iterator<Item = EventLine<'a>>>,
    comments: &mut Vec<Comment>,
) -> Option<Result<Entry<N::Event>, InputError>> {
    let next = lines.peek().filter(|next| read_line::<N>(setup, next.text, next.start, empty()).is_err())?;
    let round = Round { is_waiting: true, more_may_come: false };
    let answered = read_replies::<N>(setup, question, round, next.text, next.start)?;
    comments.append(&mut lines.next()?.comments);
    Some(answered)
}

pub(crate) fn sort_lines<N: Notation>(text: &str) -> Result<Sorted<'_>, InputError> {
    let mut sorted = Sorted {
        head: Head::default(),
        comments: Comments::default(),
        events: Vec::new(),
        errors: InputErrors::default(),
    };
    let mut above: Vec<String> = Vec::new();
    let (mut comment_lines, mut has_gap, mut players) = (0, false, "");
    for (start, line) in lines(text) {
        let span = start..start + line.len();
        let trimmed = line.trim_start_matches(is_space);
        if trimmed.is_empty() {
            has_gap = !sorted.events.is_empty();
        } else if let Some(comment) = trimmed.strip_prefix('#') {
            // Past any number that a person would write, lines share a string, to keep memory in bounds.
            comment_lines += 1;
            match above.last_mut().filter(|_| comment_lines > MAX_PARTS) {
                Some(last) => last.extend(["\n", &read_remark(comment)]),
                None => above.push(read_remark(comment)),
            }
        } else if let Some(key) = key_of_line::<N>(line) {
            players = if key.0.json == "players" { &line[key.1..] } else { players };
            if sorted.events.is_empty() {
                sorted.comments.opening.append(&mut above);
            }
            if let Some((name, Some(comment))) = sorted.errors.keep(sorted.head.add_line(line, start, key)) {
                sorted.comments.beside.insert(name, read_remark(comment).into());
            }
        } else if let Some(error) = misspelled_key::<N>(line, start, sorted.events.is_empty())
            && !starts_with_one_of(players, trimmed)
        {
            sorted.errors.keep::<()>(Err(error));
        } else if sorted.events.len() == MAX_EVENTS {
            sorted.head.check_version()?;
            sorted.head.setup::<N>().map_err(|unready| unready.error())?;
            return Err(InputError::from(Limit::Events).at(span));
        } else {
            sorted.events.push(EventLine {
                start,
                text: line,
                comments: above.drain(..).map(Comment::from).collect(),
                after_gap: take(&mut has_gap),
            });
        }
        if sorted.errors.is_full() || sorted.head.is_overfull() {
            break;
        }
    }
    sorted.comments.closing = above.into_iter().map(Comment::from).collect();
    sorted.head.check_version()?;
    Ok(sorted)
}

/// In "Mum: green knife lounge", a player stands where a key would.
fn starts_with_one_of(players: &str, line: &str) -> bool {
    let parts = |c: char| is_space(c) || matches!(c, ',' | ':');
    let first = loose(line.split(parts).next().unwrap_or_default());
    !first.is_empty() && players.split(parts).any(|word| loose(word) == first)
}

/// The error for a line that was meant for the setup: one word or two before a colon, or a key without its colon.
pub(crate) fn misspelled_key<N: Notation>(line: &str, start: usize, before_events: bool) -> Option<InputError> {
    const LONGEST: usize = 60;
    let trimmed = line.trim_start_matches(is_space);
    let start = start + line.len() - trimmed.len();
    let known = || keys::<N>().map(|key| key.typed);
    let is_keyword =
        |word: &str| N::KEYWORDS.iter().chain(&COMMON_WORDS).any(|keyword| keyword.eq_ignore_ascii_case(word));
    let first = trimmed.split(is_space).next()?;
    let before = trimmed.split(['#', ':']).next()?;
    if !before_events && before.len() > LONGEST || before.contains('"') || before.split(is_space).any(is_keyword) {
        return None;
    }
    let yielding = keys::<N>().find(|key| !key.yields_to.is_empty());
    if yielding.is_some_and(|key| is_event_like(before, key)) {
        return None;
    }
    let message = if trimmed[before.len()..].starts_with(':') {
        let is_labelled = !likely(first, keys::<N>().filter(|key| key.labelled).map(|key| key.typed)).is_empty();
        let key = if is_labelled { first } else { before.trim_end() };
        if key.split(is_space).count() > 2 || !before_events && likely(key, known()).is_empty() {
            return None;
        }
        format!("there is no setting called {}: {}", quoted(key), offer(key, known()))
    } else {
        let key = known().find(|key| before_events && key.eq_ignore_ascii_case(first))?;
        format!("a colon is missing: write \"{key}: …\"")
    };
    Some(InputError::new(message).at(start..start + before.trim_end().len()))
}

/// The entries of one line that is neither empty nor part of the setup. Its comment is the last one's note.
/// `earlier` are the entries before it with their numbers, the latest first.
pub(crate) fn read_line<'e, N: Notation>(
    setup: &N::Setup,
    line: &str,
    start: usize,
    earlier: impl Iterator<Item = (usize, &'e Entry<N::Event>)>,
) -> Result<Vec<Entry<N::Event>>, InputError> {
    let tokens = Tokens::new(line, start)?;
    let (rest, trusted) = without_trust(tokens.words());
    let bodies = match rest.strip_prefix("retract").map(|target| target.split_at(1)) {
        _ if rest.is_empty() => return Err(rest.error("an event is missing here")),
        Some((event, speaker)) => {
            let event = event.number()?;
            let speaker = speaker.strip_prefix(",").unwrap_or(speaker);
            let speaker = (!speaker.is_empty()).then(|| speaker.name_in(N::holders(setup))).transpose()?;
            vec![Body::Retract { event, speaker: speaker.map(Holder::new) }]
        }
        None => {
            let events = N::read_line_after(setup, rest, standing(earlier)).map_err(|error| error.at(rest.span()))?;
            events.into_iter().map(Body::Event).collect()
        }
    };
    let mut entries: Vec<_> = bodies.into_iter().map(|body| Entry { trusted, ..Entry::new(body) }).collect();
    if let Some(last) = entries.last_mut() {
        last.note = tokens.comment.map(read_remark);
    }
    Ok(entries)
}

/// The events that are not taken back whole, of entries given the latest first.
fn standing<'e, E: 'e>(entries: impl Iterator<Item = (usize, &'e Entry<E>)>) -> impl Iterator<Item = &'e E> {
    let mut retracted = BTreeSet::new();
    entries.filter_map(move |(number, entry)| match entry.body {
        Body::Event(ref event) => Some(event).filter(|_| !retracted.contains(&number)),
        Body::Retract { event, speaker } => {
            retracted.extend(speaker.is_none().then_some(event));
            None
        }
    })
}

/// The error for a line of no known shape: the word that is likely a slip, or else some lines that would do.
pub(crate) fn not_an_event<N: Notation>(line: Words<'_>) -> InputError {
    not_an_event_like::<N>(line, N::EXAMPLES)
}

/// The same, with other examples.
pub(crate) fn not_an_event_like<N: Notation>(
    line: Words<'_>,
    examples: &[(impl std::fmt::Display, &str)],
) -> InputError {
    let known = || {
        N::KEYWORDS.iter().chain(&COMMON_WORDS).copied().filter(|keyword| keyword.len() > 2 && !keyword.contains(' '))
    };
    let slips = line.each().take(4).filter(|word| !known().any(|keyword| word.is(keyword))).filter_map(|word| {
        let text = word.text().to_lowercase();
        let near = likely(&text, known());
        Some((typos(&text, near.first()?), word, near))
    });
    match slips.min_by_key(|&(distance, word, _)| (distance, word.span().start == line.span().start)) {
        Some((distance, word, near)) if distance * 3 <= word.text().len() => word.error(format!(
            "{} is not a word of the notation: did you mean {}?",
            quoted(&word.text()),
            some_of(&near)
        )),
        _ => {
            let examples = examples.iter().take(2).map(|(example, _)| format!("\"{example}\""));
            line.error(format!("this is not an event: write one such as {}", crate::text::list(examples, "or")))
        }
    }
}
