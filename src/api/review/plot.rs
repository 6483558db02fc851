//! The possibilities closing in, as a plot on a logarithmic scale.

use std::fmt::Write;

use super::account::Account;
use crate::api::render::axes::{self, Frame};
use crate::text::{Element, el};

pub(super) fn plot(account: &Account<'_>) -> Element {
    let (review, (name, counts)) = (account.review, account.possibilities());
    let (last, most) = (review.summary.events, counts.iter().copied().max().unwrap_or(0).max(10));
    let frame = Frame { across: last as f64 + 1.0, up: (most as f64).log10() };
    let x = |event: usize| frame.x(event as f64 + 0.5);
    let y = |count: u64| frame.y((count.max(1) as f64).log10());

    let powers = most.ilog10() as usize;
    let levels = (0..=powers).step_by(powers.div_ceil(5)).map(|power| match power {
        ..4 => (power as f64, 10u64.pow(power as u32).to_string()),
        _ => (power as f64, format!("1e{power}")),
    });
    let events = axes::ticks(last as u64).map(|event| (event as f64 + 0.5, event.to_string()));
    let mut plot = frame.draw(&format!("The {name} after each event"), "event", events, levels);

    let mut steps = String::new();
    for (event, &count) in counts.iter().enumerate() {
        let start = if event == 0 { format!("M{:.1} ", x(0)) } else { format!("H{:.1}V", x(event)) };
        let _ = write!(steps, "{start}{:.1}", y(count));
    }
    if !counts.is_empty() {
        let _ = write!(steps, "H{:.1}", frame.x(counts.len() as f64));
        plot.push(el("path.area").set("d", format!("{steps}V{:.1}H{:.1}Z", frame.y(0.0), x(0))));
        plot.push(el("path.curve").set("d", steps));
    }
    for event in 0..=last {
        let ends = [("x1", x(event)), ("x2", x(event)), ("y1", frame.y(0.0)), ("y2", frame.y(frame.up))];
        plot.push(el("line.cursor").at(&ends).only_at(event));
        plot.push(frame.column(el("rect.target"), event as f64, 1.0, frame.up).leads_to(event));
    }
    for point in &review.turning_points {
        let (event, count) = (point.event, counts.get(point.event).or(counts.last()).copied().unwrap_or(1));
        let dot = if Some(event) == review.summary.known_in_time() { "g.point.known" } else { "g.point" };
        let dot = el(dot).leads_to(event).with(el("circle").at(&[("cx", x(event)), ("cy", y(count)), ("r", 4.0)]));
        plot.push(dot.with(el("title").text(format!("Event {event}: {}", point.text))));
    }
    plot
}
