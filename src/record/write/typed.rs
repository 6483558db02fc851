//! Writing a record as typed lines, with nothing lost.

use itertools::Itertools;

use crate::record::Notation;
use crate::record::model::{Body, Comment, Entry, Log};
use crate::record::read::{
    DEFAULT_GAME, Head, VERSION, key_of_line, misspelled_key, read_line, read_question, sort_lines,
};
use crate::record::source::is_space;
use crate::record::syntax::{Quoting, harmless, in_quotes, write_remark};
use crate::text::printable;

impl<N: Notation> Log<N> {
    /// The whole record as typed lines.
    pub fn typed(&self) -> String {
        let remarks = |comments: &[Comment]| comments.iter().map(comment_line).collect_vec();
        let mut lines = self.comments.opening.iter().map(|remark| write_remark(remark)).collect_vec();
        let mut beside = self.comments.beside.clone();
        let head = self.head_lines().into_iter().map(|line| {
            let name = key_of_line::<N>(&line).and_then(|key| Head::default().add_line(&line, 0, key).ok());
            let comment = name.and_then(|(name, _)| beside.shift_remove(&name));
            with_remark(line, comment.as_ref().and_then(|comment| comment.as_str()))
        });
        let head = head.collect_vec();
        // A comment outlives the setup line that it stood beside.
        lines.extend(beside.values().filter_map(|comment| comment.as_str()).map(write_remark));
        lines.extend(head);
        lines.push(String::new());
        for (index, entry) in self.entries.iter().enumerate() {
            lines.extend((entry.after_gap && index > 0).then(String::new));
            lines.extend(remarks(&entry.comments));
            lines.push(self.entry_line(entry));
        }
        lines.extend(remarks(&self.comments.closing));
        lines.into_iter().map(|line| line + "\n").collect()
    }

    /// The `key: value` lines, without their comments.
    pub fn head_lines(&self) -> Vec<String> {
        let has_comment = |key| self.comments.beside.contains_key(key);
        let version = has_comment("version").then(|| format!("version: {VERSION}"));
        let game = N::game(&self.setup);
        let game = (game != DEFAULT_GAME || has_comment("game")).then(|| format!("game: {game}"));
        let title = self.title.as_deref().map(|title| {
            let is_plain = title.starts_with(char::is_alphanumeric) && title.ends_with(|c| !is_space(c));
            let survives = is_plain && !title.contains('#') && printable(title) == title;
            format!("title: {}", if survives { title.to_owned() } else { in_quotes(title) })
        });
        let meta = self.meta.clone().map(|meta| format!("meta: {}", harmless(meta)));
        let reads_back = |lines: &Vec<String>| {
            let text = game.iter().chain(lines).join("\n");
            let sorted = sort_lines::<N>(&text).ok().filter(|sorted| sorted.errors.is_empty());
            sorted.and_then(|sorted| sorted.head.setup::<N>().ok()).is_some_and(|setup| setup == *self.setup)
        };
        let setup = first_sound::<N, _>(|quoting| N::setup_lines(&self.setup, quoting), reads_back);
        [version, game, title, meta].into_iter().flatten().chain(setup).collect()
    }

    /// An entry as one typed line, with its note.
    pub fn entry_line(&self, entry: &Entry<N::Event>) -> String {
        with_trust_and_note(entry, &body_line::<N>(&self.setup, &entry.body))
    }
}

fn with_trust_and_note<E>(entry: &Entry<E>, line: &str) -> String {
    let mark = entry.trusted.map_or("", |trusted| if trusted { "trusted " } else { "doubted " });
    with_remark(format!("{mark}{line}"), entry.note.as_deref())
}

/// A question without its replies, as a typed line.
pub(crate) fn question_line<N: Notation>(setup: &N::Setup, question: &Entry<N::Event>) -> String {
    let Body::Event(asked) = &question.body else { return body_line::<N>(setup, &question.body) };
    let reads_back = |line: &String| read_question::<N>(setup, line, 0).is_some_and(|read| read.body == question.body);
    with_trust_and_note(question, &first_sound::<N, _>(|quoting| N::question_line(setup, asked, quoting), reads_back))
}

/// An event or a retraction as a typed line.
pub(crate) fn body_line<N: Notation>(setup: &N::Setup, body: &Body<N::Event>) -> String {
    let write = |quoting: Quoting| match *body {
        Body::Event(ref event) => N::event_line(setup, event, quoting),
        Body::Retract { event, speaker: None } => format!("retract {event}"),
        Body::Retract { event, speaker: Some(speaker) } => {
            format!("retract {event} {}", quoting.name(N::holders(setup).name(speaker.index())))
        }
    };
    let reads_back = |line: &String| {
        key_of_line::<N>(line).is_none()
            && misspelled_key::<N>(line, 0, true).is_none()
            && read_line::<N>(setup, line, 0, std::iter::empty()).is_ok_and(|read| read == [Entry::new(body.clone())])
    };
    first_sound::<N, _>(write, reads_back)
}

fn first_sound<N: Notation, T>(write: impl Fn(Quoting) -> T, reads_back: impl Fn(&T) -> bool) -> T {
    let [sparing, quoting] = Quoting::each(N::KEYWORDS);
    Some(write(sparing)).filter(reads_back).unwrap_or_else(|| write(quoting))
}

pub(crate) fn comment_line(comment: &Comment) -> String {
    write_remark(&comment.to_string())
}

fn with_remark(line: String, remark: Option<&str>) -> String {
    remark.map_or_else(|| line.clone(), |remark| format!("{line}  {}", write_remark(remark)))
}
