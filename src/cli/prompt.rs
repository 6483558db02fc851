//! Reading lines from a person: with editing, history and completion on a terminal, and plainly from a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use itertools::Itertools;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Cmd, CompletionType, Config, Context, Editor, Helper, KeyEvent};

use super::screen::warn;
use crate::record::{MAX_BYTES, decode, lines, loose};
use crate::text::{Style, printable};

pub(crate) struct Prompt {
    editor: Option<Editor<Completions, DefaultHistory>>,
    /// Lines that came in one piece.
    waiting: VecDeque<String>,
}

impl Prompt {
    pub fn new() -> Self {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { editor: on_terminal.then(|| Editor::with_config(config).ok()).flatten(), waiting: VecDeque::new() }
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// Keeps the next person from calling back what was typed. Lines typed ahead stay.
    pub fn forget(&mut self) {
        if let Some(editor) = &mut self.editor {
            _ = editor.clear_history();
            // What was cut from a line cannot be cleared, so it can no longer be pasted.
            editor.bind_sequence(KeyEvent::ctrl('Y'), Cmd::Noop);
        }
    }

    /// The next line, or `None` when input has ended. A terminal shows `prompt` with `draft` already typed, and Tab
    /// offers the `words_after` the line so far.
    pub fn read(
        &mut self,
        prompt: &str,
        draft: &str,
        words_after: impl Fn(&str) -> Vec<String> + 'static,
    ) -> Option<String> {
        let Some(editor) = &mut self.editor else { return self.read_piped() };
        editor.set_helper(Some(Completions(Box::new(words_after))));
        let mut interrupted = false;
        loop {
            if let Some(line) = self.waiting.pop_front() {
                return Some(line);
            }
            match editor.readline_with_initial(&printable(prompt), (&printable(draft), "")) {
                Ok(line) if line.is_empty() => return Some(line),
                // Pasted text arrives as one line with breaks in it.
                Ok(pasted) => self.waiting.extend(lines(&pasted).map(|(_, line)| line.to_owned())),
                Err(ReadlineError::Interrupted) if !draft.is_empty() => return Some(String::new()),
                Err(ReadlineError::Interrupted) if !interrupted => {
                    interrupted = true;
                    warn(Style::Plain, "Line dropped. Ctrl-C again, or Ctrl-D, leaves.");
                }
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    warn(Style::Bad, "That line was not UTF-8. It is dropped, and so may be lines typed after it.");
                }
                Err(_) => return None,
            }
        }
    }

    fn read_piped(&mut self) -> Option<String> {
        while self.waiting.is_empty() {
            let mut input = io::stdin().lock();
            let is_utf16 = matches!(input.fill_buf().ok()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
            let mut bytes = Vec::new();
            let mut bounded = input.by_ref().take(MAX_BYTES as u64 + 1);
            if is_utf16 { bounded.read_to_end(&mut bytes) } else { bounded.read_until(b'\n', &mut bytes) }.ok()?;
            if bytes.is_empty() {
                return None;
            } else if bytes.len() > MAX_BYTES && !bytes.ends_with(b"\n") {
                // What is kept is still past the limit, so whoever reads it refuses it.
                input.skip_until(b'\n').ok()?;
            }
            let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes));
            self.waiting.extend(lines(&text).map(|(_, line)| line.to_owned()));
        }
        self.waiting.pop_front()
    }
}

/// The words that may follow the start of a line.
type WordsAfter = dyn Fn(&str) -> Vec<String>;

struct Completions(Box<WordsAfter>);

impl Completions {
    /// Where the longest run of words at the end of `typed` that begins a known one starts, and the ones that it begins.
    fn of(&self, typed: &str) -> (usize, Vec<String>) {
        let piece = typed.rfind([',', ':', ';']).map_or(0, |mark| mark + 1);
        let after_spaces = typed[piece..].match_indices(' ').map(|(space, _)| piece + space + 1);
        let starts = [piece].into_iter().chain(after_spaces).filter(|&start| !typed[start..].starts_with(' '));
        let begun = |start: usize| {
            let begun = loose(typed[start..].trim_start_matches('"'));
            // After a space, a name that is already whole is finished with.
            let is_longer =
                |word: &str| !typed.ends_with(' ') || word.contains(' ') && word.len() > typed.len() - start;
            let fits = |word: &String| {
                loose(word.trim_start_matches('"')).starts_with(&begun) && (begun.is_empty() || is_longer(word))
            };
            let words = self.0(&typed[..start]).into_iter().map(|word| printable(&word).into_owned());
            (start, words.filter(fits).unique().collect_vec())
        };
        starts.map(begun).find(|(_, words)| !words.is_empty()).unwrap_or((typed.len(), Vec::new()))
    }
}

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (start, words) = self.of(&line[..cursor]);
        Ok((start, words.into_iter().map(|word| Pair { replacement: format!("{word} "), display: word }).collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}

impl Highlighter for Completions {}

impl Validator for Completions {}

impl Helper for Completions {}

#[cfg(test)]
mod tests {
    use super::Completions;

    #[test]
    fn completion_takes_the_longest_run_of_words_that_begins_a_name() {
        let known =
            Completions(Box::new(|_| ["Lead Pipe", "Plum", "Peacock", "Zoë", "asks"].map(str::to_owned).to_vec()));
        for (typed, start, words) in [
            ("zoe", 0, "Zoë"),
            ("Zoë asks p", 10, "Plum|Peacock"),
            ("Zoë asks lead p", 10, "Lead Pipe"),
            ("Zoë asks lead ", 10, "Lead Pipe"),
            ("Zoë asks Plum,le", 15, "Lead Pipe"),
            ("Zoë asks x", 11, ""),
            ("Plum ", 5, "Lead Pipe|Plum|Peacock|Zoë|asks"),
        ] {
            let (found_start, found) = known.of(typed);
            assert_eq!((found_start, found.join("|").as_str()), (start, words), "{typed}");
        }
    }
}
