//! The grid at every moment, for a page.

use crate::reason::{Answer, Grid};
use crate::record::{AnyLog, Holder, Item};
use crate::text::{Element, el};

pub(super) fn chart(log: &dyn AnyLog, grids: &[Option<Grid>], truth: &[Item]) -> Element {
    let Some(shape) = grids.iter().flatten().next().map(Grid::shape) else { return el("div") };
    let names = shape.holders().map(|holder| el("span").text(log.holders().name(holder.index())));
    let head = el("tr").with(el("td")).with_all(names.map(|name| el("th").set("scope", "col").with(name)));
    let mut table = el("table.grid").with(el("thead").with(head));
    let groups = Some(log.groups()).filter(|groups| !groups.is_empty());
    for (_, items) in groups.unwrap_or_else(|| vec![(String::new(), 0..log.items().len())]) {
        let row = |item: Item| {
            let name = el(if truth.contains(&item) { "th.true" } else { "th" }).set("scope", "row");
            let cells = shape.holders().map(|holder| match shape.contains(holder, item) {
                true => cell(grids, holder, item),
                false => el("td"),
            });
            el("tr").with(name.text(log.items().name(item.index()))).with_all(cells)
        };
        table.push(el("tbody").with_all(items.map(Item::new).map(row)));
    }
    let star = if truth.is_empty() { "" } else { " A star marks the true solution." };
    let key = el("p.note").text(format!("✓ has it, × does not. What this event settled is highlighted.{star}"));
    el("div").with(el("div.scrolls").set("tabindex", 0).with(table)).with(key)
}

fn cell(grids: &[Option<Grid>], holder: Holder, item: Item) -> Element {
    let answer = |at: usize| grids[at].as_ref().map(|grid| grid.get(holder, item));
    let is_fresh = |at: usize| at > 0 && answer(at - 1) != answer(at);
    let marks = [
        ("span.yes", "✓", Answer::Yes, false),
        ("span.yes.fresh", "✓", Answer::Yes, true),
        ("span.no", "×", Answer::No, false),
        ("span.no.fresh", "×", Answer::No, true),
    ];
    el("td").with_all(marks.into_iter().filter_map(|(selector, sign, shown, fresh)| {
        el(selector).text(sign).during(grids.len(), &|at| answer(at) == Some(shown) && is_fresh(at) == fresh)
    }))
}
