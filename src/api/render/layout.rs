//! The parts that the pages of reviews and of statistics share. Each is left out if it would be empty.

use crate::text::{Element, el};

pub(in crate::api) fn section(title: &str, parts: impl IntoIterator<Item = Element>) -> Option<Element> {
    let mut parts = parts.into_iter().peekable();
    parts.peek().is_some().then(|| el("section").with(el("h2").text(title)).with_all(parts))
}

pub(in crate::api) fn table(heads: &[&str], rows: impl Iterator<Item = Vec<Element>>) -> Option<Element> {
    let mut rows = rows.map(|cells| el("tr").with_all(cells.into_iter().map(|cell| el("td").with(cell)))).peekable();
    rows.peek()?;
    let head = el("tr").with_all(heads.iter().map(|head| el("th").set("scope", "col").text(head)));
    Some(el("table.figures").with(el("thead").with(head)).with(el("tbody").with_all(rows)))
}
