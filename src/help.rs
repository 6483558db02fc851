//! The one layout of help: what can be typed, and beside it what that does.

use crate::text::{Line, Style, Text, width};

/// Where the meanings start, unless many of a table's forms are too long for it.
const COLUMN: usize = 30;
const WIDE_COLUMN: usize = 44;

/// The words that leave a notepad or a game.
pub(crate) const QUIT: &[&str] = &["quit", "exit", "q"];
pub(crate) const HELP: &[&str] = &["help", "?"];

pub(crate) fn table(rows: &[(impl AsRef<str>, &str)]) -> Text {
    let too_long = rows.iter().filter(|(form, _)| width(form.as_ref()) + 4 > COLUMN).count();
    let column = if 3 * too_long > rows.len() { WIDE_COLUMN } else { COLUMN };
    let mut text = Text::new();
    for (form, meaning) in rows {
        let mut lead = format!("  {}  ", form.as_ref());
        if width(&lead) > column {
            text.heading(Line::from(std::mem::take(&mut lead)));
        }
        text.hanging(&format!("{lead}{}", " ".repeat(column - width(&lead))), Style::Dim, meaning);
    }
    text
}

pub(crate) fn section(title: &str, body: Text) -> Text {
    let mut text = Text::new();
    text.heading(Line::styled(Style::Bold, title));
    text.append(body);
    text
}

/// The first word of a line, and the rest.
pub(crate) fn first_word(line: &str) -> (&str, &str) {
    let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (first, rest.trim_start())
}

/// Whether `word` is one of a command's names, in any case.
pub(crate) fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}
