//! Part of a web page, as a tree. The web app builds elements from it, and a file gets it written out.
//!
//! Names of elements and attributes are fixed in the code, and all else is escaped, so users' text stays text.

use std::fmt::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::printable;

/// The moments at which an element is shown, such as "0-3 7-7".
const DURING: &str = "data-during";

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "Markup"))]
pub(crate) struct Element {
    tag: &'static str,
    attributes: Vec<Attribute>,
    children: Vec<Node>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "MarkupAttribute"))]
struct Attribute(&'static str, String);

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "MarkupNode"))]
#[serde(untagged)]
enum Node {
    Text(String),
    Element(Element),
}

/// An element from its tag and any classes, as in `"p.lead"`.
pub(crate) fn el(selector: &'static str) -> Element {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let attributes = Vec::from_iter((!classes.is_empty()).then(|| Attribute("class", classes.replace('.', " "))));
    Element { tag, attributes, children: Vec::new() }
}

impl Element {
    pub fn set(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.attributes.push(Attribute(name, printable(&value.to_string()).into_owned()));
        self
    }

    /// Sets coordinates, which need only one decimal place.
    pub fn at(self, coordinates: &[(&'static str, f64)]) -> Self {
        coordinates.iter().fold(self, |element, (name, value)| element.set(name, (value * 10.0).round() / 10.0))
    }

    pub fn text(mut self, text: impl AsRef<str>) -> Self {
        self.children.push(Node::Text(printable(text.as_ref()).into_owned()));
        self
    }

    pub fn with(mut self, child: Self) -> Self {
        self.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.extend(children);
        self
    }

    pub fn push(&mut self, child: Self) {
        self.children.push(Node::Element(child));
    }

    pub fn extend(&mut self, children: impl IntoIterator<Item = Self>) {
        children.into_iter().for_each(|child| self.push(child));
    }

    /// Shows it only at those of the first so many moments that suit. `None` if none does.
    pub fn during(self, moments: usize, suits: &dyn Fn(usize) -> bool) -> Option<Self> {
        let mut spans: Vec<(usize, usize)> = Vec::new();
        for moment in (0..moments).filter(|&moment| suits(moment)) {
            match spans.last_mut() {
                Some((_, last)) if *last + 1 == moment => *last = moment,
                _ => spans.push((moment, moment)),
            }
        }
        (!spans.is_empty()).then(|| self.set(DURING, spans.iter().map(|(from, to)| format!("{from}-{to}")).join(" ")))
    }

    /// Shows it at one moment only.
    pub fn only_at(self, moment: usize) -> Self {
        self.set(DURING, format!("{moment}-{moment}"))
    }

    /// Has a tap on it turn the page to a moment.
    pub fn leads_to(self, moment: usize) -> Self {
        self.set("data-moment", moment)
    }

    /// Hides all that is not of this moment, so that the page is right before any script runs.
    pub fn turn_to(&mut self, moment: usize) {
        let covers = |span: &str| {
            let ends = span.split('-').filter_map(|end| end.parse::<usize>().ok()).collect_tuple();
            ends.is_some_and(|(from, to)| (from..=to).contains(&moment))
        };
        if self.attributes.iter().any(|Attribute(name, spans)| *name == DURING && !spans.split(' ').any(covers)) {
            self.attributes.push(Attribute("hidden", String::new()));
        }
        for child in &mut self.children {
            if let Node::Element(child) = child {
                child.turn_to(moment);
            }
        }
    }
}

fn escape(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    text.chars().try_for_each(|c| match c {
        '&' => f.write_str("&amp;"),
        '<' => f.write_str("&lt;"),
        '>' => f.write_str("&gt;"),
        '"' => f.write_str("&quot;"),
        c => f.write_char(c),
    })
}

/// As HTML.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for Attribute(name, value) in &self.attributes {
            write!(f, " {name}=\"")?;
            escape(value, f)?;
            f.write_char('"')?;
        }
        f.write_char('>')?;
        for child in &self.children {
            match child {
                Node::Text(text) => escape(text, f)?,
                Node::Element(element) => element.fmt(f)?,
            }
        }
        if self.tag == "input" { Ok(()) } else { write!(f, "</{}>", self.tag) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_attributes_cannot_start_an_element() {
        let written = el("p.a.b").set("title", "\"><i>").text("<b>&\u{202e}").to_string();
        assert_eq!(written, r#"<p class="a b" title="&quot;&gt;&lt;i&gt;">&lt;b&gt;&amp;\u{202e}</p>"#);
    }

    #[test]
    fn what_is_of_other_moments_is_hidden() {
        let shown = |moment| {
            let mut page = el("p").with_all(el("b").during(6, &|moment| moment != 3));
            page.turn_to(moment);
            page.to_string()
        };
        assert_eq!(shown(4), r#"<p><b data-during="0-2 4-5"></b></p>"#);
        assert_eq!(shown(3), r#"<p><b data-during="0-2 4-5" hidden=""></b></p>"#);
    }
}
