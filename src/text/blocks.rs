//! Paragraphs, lists and rows. A page gets them as they are, and a terminal as lines of its width.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Line, PAGE_WIDTH, Style, printable};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(transparent)]
pub(crate) struct Text(Vec<Block>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Block {
    Blank,
    /// Part of a table or a map, whose columns must be kept.
    Row {
        spans: Line,
    },
    Heading {
        spans: Line,
    },
    Paragraph {
        lead: String,
        style: Style,
        prose: String,
        #[serde(skip)]
        what_to_type: String,
    },
    Listing {
        lead: Line,
        parts: Vec<Line>,
    },
    Steps {
        steps: Vec<String>,
    },
}

impl Text {
    pub fn new() -> Self {
        Self::default()
    }

    /// A row that is never wrapped, and keeps its columns on a page too.
    pub fn line(&mut self, line: impl Into<Line>) {
        self.0.push(Block::Row { spans: line.into() });
    }

    /// Words that a terminal keeps on one line, and that a page may wrap.
    pub fn heading(&mut self, line: impl Into<Line>) {
        self.0.push(Block::Heading { spans: line.into() });
    }

    pub fn blank(&mut self) {
        self.0.push(Block::Blank);
    }

    /// A paragraph.
    pub fn say(&mut self, style: Style, prose: impl AsRef<str>) {
        self.hanging("", style, prose);
    }

    /// A paragraph that starts after `lead`, such as `"  event 3  "`, and wraps under itself.
    pub fn hanging(&mut self, lead: &str, style: Style, prose: impl AsRef<str>) {
        let (lead, prose) = (printable(lead).into_owned(), printable(prose.as_ref()).into_owned());
        self.0.push(Block::Paragraph { lead, style, prose, what_to_type: String::new() });
    }

    /// Ends the paragraph just written with a sentence about commands or flags, which a page leaves out.
    pub fn in_terminal(&mut self, sentence: impl AsRef<str>) {
        if !matches!(self.0.last(), Some(Block::Paragraph { .. })) {
            self.say(Style::Plain, "");
        }
        if let Some(Block::Paragraph { what_to_type, .. }) = self.0.last_mut() {
            what_to_type.extend([" ", &printable(sentence.as_ref())]);
        }
    }

    /// Parts with commas between, after `lead`, wrapping under the first. A terminal never splits a part.
    pub fn listing(&mut self, lead: Line, parts: impl IntoIterator<Item = Line>) {
        self.0.push(Block::Listing { lead, parts: parts.into_iter().collect() });
    }

    /// Paragraphs numbered from 1.
    pub fn steps(&mut self, steps: impl IntoIterator<Item = impl AsRef<str>>) {
        let steps: Vec<String> = steps.into_iter().map(|step| printable(step.as_ref()).into_owned()).collect();
        if !steps.is_empty() {
            self.0.push(Block::Steps { steps });
        }
    }

    pub fn append(&mut self, other: Text) {
        self.0.extend(other.0);
    }

    /// The text as a terminal shows it.
    pub fn lines(&self) -> Vec<Line> {
        self.0.iter().flat_map(Block::lines).map(Cow::into_owned).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().flat_map(Block::lines).try_for_each(|line| {
            writeln!(f, "{}", line.spans().iter().map(|span| span.text.as_str()).collect::<String>().trim_end())
        })
    }
}

impl Block {
    fn lines(&self) -> Vec<Cow<'_, Line>> {
        let wrapped = match self {
            Self::Row { spans } | Self::Heading { spans } => return vec![Cow::Borrowed(spans)],
            Self::Blank => vec![Line::new()],
            Self::Paragraph { lead, style, prose, what_to_type } => {
                wrap_prose(lead, *style, &[prose.as_str(), what_to_type].concat())
            }
            Self::Listing { lead, parts } => wrap_parts(lead, parts),
            Self::Steps { steps } => {
                let digits = steps.len().to_string().len();
                let numbered = |(step, number): (&String, usize)| {
                    wrap_prose(&format!("  {number:>digits$}. "), Style::Plain, step)
                };
                steps.iter().zip(1..).flat_map(numbered).collect()
            }
        };
        wrapped.into_iter().map(Cow::Owned).collect()
    }
}

fn wrap_prose(lead: &str, style: Style, prose: &str) -> Vec<Line> {
    let room = PAGE_WIDTH.saturating_sub(lead.width()).max(20);
    let mut rows = vec![String::new()];
    for word in prose.split(' ') {
        match rows.last_mut() {
            Some(row) if row.is_empty() => row.push_str(word),
            Some(row) if row.width() + 1 + word.width() <= room => row.extend([" ", word]),
            _ => rows.push(word.to_owned()),
        }
    }
    let indent = " ".repeat(lead.width());
    let start = |index| Line::from(if index == 0 { lead } else { &indent });
    rows.into_iter().enumerate().map(|(index, row)| start(index).with(style, row)).collect()
}

fn wrap_parts(lead: &Line, parts: &[Line]) -> Vec<Line> {
    let (mut lines, mut line) = (Vec::new(), lead.clone());
    for (index, part) in parts.iter().enumerate() {
        if index > 0 && line.width() + part.width() + 3 > PAGE_WIDTH {
            lines.push(std::mem::take(&mut line).with(Style::Plain, ","));
            line.pad_to(lead.width());
        } else if index > 0 {
            line.push(Style::Plain, ", ");
        }
        line.append(part.clone());
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_terminal_gets_wrapped_lines_and_a_page_the_paragraph_without_what_to_type() {
        let prose = ["word"; 16].join(" ");
        let mut text = Text::new();
        text.hanging("  1. ", Style::Dim, &prose);
        text.in_terminal("`check` says more.");
        assert_eq!(text.to_string(), format!("  1. {}\n     word `check` says more.\n", ["word"; 15].join(" ")));
        assert_eq!(json!(text), json!([{"kind": "paragraph", "lead": "  1. ", "style": "dim", "prose": prose}]));
    }
}
