//! The frame of a plot: its scales, rules and labels.

use crate::text::{Element, el};

/// Small enough that the labels can be read on a phone.
const SIZE: [f64; 2] = [360.0, 190.0];
const LEFT: f64 = 36.0;
const RIGHT: f64 = 10.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 34.0;

/// Both scales start at 0 and end at these values, which are above it.
pub(in crate::api) struct Frame {
    pub across: f64,
    pub up: f64,
}

/// Round numbers from 0 up to `most`, six at most.
pub(in crate::api) fn ticks(most: u64) -> impl Iterator<Item = u64> {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.find(|step| most / step < 6).unwrap_or(most);
    (0..=most / step).map(move |index| index * step)
}

impl Frame {
    pub fn x(&self, value: f64) -> f64 {
        LEFT + (SIZE[0] - LEFT - RIGHT) * value / self.across
    }

    pub fn y(&self, value: f64) -> f64 {
        SIZE[1] - BOTTOM - (SIZE[1] - TOP - BOTTOM) * value / self.up
    }

    /// Stands a rectangle on the floor.
    pub fn column(&self, rect: Element, from: f64, width: f64, height: f64) -> Element {
        let (x, y) = (self.x(from), self.y(height));
        rect.at(&[("x", x), ("y", y), ("width", self.x(from + width) - x), ("height", self.y(0.0) - y)])
    }

    /// An empty plot, with labels at these values along the bottom and up the side.
    pub fn draw(
        &self,
        title: &str,
        unit: &str,
        along: impl Iterator<Item = (f64, String)>,
        up: impl Iterator<Item = (f64, String)>,
    ) -> Element {
        let frame = format!("0 0 {} {}", SIZE[0], SIZE[1]);
        let mut plot = el("svg.plot").set("viewBox", frame).set("role", "img").set("aria-label", title);
        for (value, label) in up {
            let y = self.y(value);
            plot.push(el("line.rule").at(&[("x1", LEFT), ("x2", SIZE[0] - RIGHT), ("y1", y), ("y2", y)]));
            plot.push(el("text.side").at(&[("x", LEFT - 4.0), ("y", y + 3.5)]).text(label));
        }
        let below = |x: f64, drop: f64| el("text").at(&[("x", x), ("y", self.y(0.0) + drop)]);
        plot.extend(along.map(|(value, label)| below(self.x(value), 16.0).text(label)));
        plot.with(below(self.x(self.across / 2.0), 30.0).text(unit))
    }
}
