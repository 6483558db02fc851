//! Standard output and standard error: colour where it is wanted, and a quiet end when the pipe closes.

use std::fmt::Write as _;
use std::io::{self, Write as _};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor, Style as Ansi};
use serde::Serialize;

use super::Exit;
use crate::api::{Error, ErrorKind};
use crate::text::{Style, Text};

/// Backgrounds for odds, from faint to strong, each with an ink that reads on it.
const SHADES: [(u8, u8); 5] = [(195, 16), (153, 16), (111, 16), (27, 231), (19, 231)];

/// Honours NO_COLOR, and leaves colour out of a pipe or a file.
pub(super) fn has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

pub(super) fn render(text: &Text, colour: bool) -> String {
    if !colour {
        return text.to_string();
    }
    let mut out = String::new();
    for line in text.lines() {
        for span in line.spans() {
            let style = ansi(span.style);
            let _ = write!(out, "{style}{}{style:#}", span.text);
        }
        out.push('\n');
    }
    out
}

fn ansi(style: Style) -> Ansi {
    match style {
        Style::Plain => Ansi::new(),
        Style::Bold => Ansi::new().bold(),
        Style::Dim => Ansi::new().dimmed(),
        Style::Good => AnsiColor::Green.on_default().bold(),
        Style::Bad => AnsiColor::Red.on_default().bold(),
        Style::Warning => AnsiColor::Yellow.on_default(),
        Style::Banner => AnsiColor::Green.on_default().bold().invert(),
        Style::Shade(level) => {
            let (paper, ink) = SHADES[usize::from(level).min(SHADES.len() - 1)];
            Ansi256Color(ink).on(Ansi256Color(paper))
        }
        Style::Ink(colour) => Ansi256Color(colour).on_default(),
    }
}

/// One line of JSON, with its line end.
pub(super) fn json_line(value: &impl Serialize) -> String {
    let line = serde_json::to_string(value).expect("replies have only text for keys") + "\n";
    // JSON allows these control characters raw, but a terminal would obey them.
    let steers = |c: char| matches!(c, '\u{7f}'..='\u{9f}');
    if line.bytes().all(|byte| byte < 0x7f) || !line.contains(steers) {
        return line;
    }
    line.chars().map(|c| if steers(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect()
}

/// Writes to standard output at once.
pub(super) fn write(output: &str) -> io::Result<()> {
    // A Windows console needs its escape codes switched on, or translated.
    let choice = if cfg!(windows) && has_colour() { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
    let mut stdout = AutoStream::new(io::stdout().lock(), choice);
    stdout.write_all(output.as_bytes())?;
    stdout.flush()
}

pub(super) fn print(text: &Text) -> io::Result<()> {
    write(&render(text, has_colour()))
}

/// Standard output in a conversation. Once it fails it takes no more, and the lines that come in are still kept.
#[derive(Default)]
pub(super) struct Output {
    failure: Option<io::Error>,
}

impl Output {
    pub fn write(&mut self, output: &str) {
        if self.failure.is_none() {
            self.failure = write(output).err();
        }
    }

    pub fn print(&mut self, text: &Text) {
        self.write(&render(text, has_colour()));
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn close(&mut self) -> Exit {
        written(self.failure.take().map_or(Ok(()), Err))
    }
}

/// A sentence on standard error.
pub(super) fn warn(style: Style, prose: impl AsRef<str>) {
    let mut text = Text::new();
    text.say(style, prose);
    note(&text);
}

/// The last resort for what could not be saved.
pub(super) fn offer_to_copy(what: &str, content: &str) {
    warn(Style::Bad, format!("{what} could not be saved. Copy this into a file:"));
    let mut text = Text::new();
    content.lines().for_each(|line| text.line(line));
    note(&text);
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(super) fn note(text: &Text) {
    if !text.is_empty() {
        let _ = anstream::stderr().write_all(render(text, true).as_bytes());
    }
}

/// Shows an error, and gives the exit code that goes with it.
pub(super) fn fail(error: &Error) -> Exit {
    note(naming_flags(error.clone()).text());
    Exit::of_error(error)
}

/// The error, with the flags that would mend it.
pub(super) fn naming_flags(error: Error) -> Error {
    let hint = match error.options() {
        [] => return error,
        ["export"] => "`sleuth play --resume FILE --export SEAT` prints one.".to_owned(),
        options => format!("See {}.", crate::text::list(options.iter().map(|option| format!("--{option}")), "and")),
    };
    error.with_hint(&hint)
}

/// What a write to standard output means for the exit code. A reader that has left is no failure.
pub(super) fn written(outcome: io::Result<()>) -> Exit {
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(&Error::new(ErrorKind::Usage, format!("cannot write the output: {error}")))
        }
        _ => Exit::Done,
    }
}
