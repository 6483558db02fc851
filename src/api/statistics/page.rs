//! The statistics for a page, with plots.

use super::report::{GameStatistics, Spread, Wins};
use super::words;
use crate::api::render::axes::{self, Frame};
use crate::api::render::layout::{section, table};
use crate::text::{Element, el, thousands};

const MOST_COLUMNS: usize = 40;

pub(super) fn page(games: &[GameStatistics], left_out: u64) -> Element {
    let header = el("header").with(el("h1").text("Games in review"));
    let header = header.with_all(words::left_out(games, left_out).map(|it| el("p.verdict.clash").text(it)));
    el("article.review").with(header).with_all(games.iter().map(one_game))
}

fn one_game(game: &GameStatistics) -> Element {
    let plain = |heads: [&str; 3], rows: Vec<[String; 3]>| {
        table(&heads, rows.into_iter().map(|row| row.map(|cell| el("span").text(cell)).into()))
    };
    let length =
        [histogram("How many games had each length", "events", &[&game.length]), el("p").text(words::length(game))];
    let mut parts = el("div.pair").with_all(section("Length", length));
    if let Some(it) = &game.solvable {
        let key = el("ul.key")
            .with(el("li").with(el("i.series-0")).text("the winning move"))
            .with(el("li").with(el("i.series-1")).text("the notes settled it"));
        let plot = [
            histogram("When games were won, and when they could be solved", "event", &[&it.won_at, &it.known_at]),
            key,
        ];
        let plot = plot.into_iter().filter(|_| it.won_at.count + it.known_at.count > 0);
        let told = plot.chain([el("p").text(words::solvable(game, it).join(" "))]);
        parts.extend(section("Solvable against won", told.chain(plain(words::FATES, words::fates(it)))));
    }
    for (name, rows) in words::wins(game) {
        let row = |it: &Wins| {
            let wins = format!("{} of {}", thousands(it.wins), thousands(it.games));
            let share = el("span").with(el("b").text(words::share(it.share)));
            let share = share.with(el("small").text(words::interval(it.interval)));
            vec![el("span").text(&it.name).with(el("small").text(wins)), share, gauge(it)]
        };
        let rows = table(&[name, "Share", "From 0 to 100%"], rows.iter().map(row));
        parts.extend(section(&format!("Wins by {}", name.to_lowercase()), rows));
    }
    if game.inconsistent > 0 {
        let list = el("ul.note").with_all(game.clashes.iter().map(|clash| el("li").text(words::clash(clash))));
        let told =
            [Some(el("p").text(words::inconsistent(game))), plain(words::SUSPECTS, words::suspects(game)), Some(list)];
        parts.extend(section("Records that clash", told.into_iter().flatten()));
    }
    let key =
        format!("{} The dot is the share, the bar its interval, and the upright line what is fair.", words::ABOUT_WINS);
    let key = (game.won > 0).then(|| el("p.note").text(key));
    el("div.game").with(el("p.verdict").text(words::title(game))).with(parts).with_all(key)
}

/// The series side by side, in columns of a few values each.
fn histogram(title: &str, unit: &str, series: &[&Spread]) -> Element {
    let most = series.iter().map(|spread| spread.most).max().unwrap_or(0);
    let span = (most + 1).div_ceil(MOST_COLUMNS);
    let columns = Vec::from_iter(series.iter().map(|spread| {
        let mut columns = vec![0; most / span + 1];
        spread.histogram.iter().for_each(|&(value, times)| columns[value / span] += times);
        columns
    }));
    let tallest = columns.iter().flatten().copied().max().unwrap_or(0).max(1);
    let frame = Frame { across: ((most / span + 1) * span) as f64, up: tallest as f64 };
    let along = axes::ticks(most as u64).map(|value| (value as f64 + 0.5, value.to_string()));
    let label = |count: u64| if count >= 10_000 { format!("{}k", count / 1000) } else { count.to_string() };
    let mut plot = frame.draw(title, unit, along, axes::ticks(tallest).map(|count| (count as f64, label(count))));
    let width = 0.86 * span as f64 / series.len() as f64;
    for (which, columns) in columns.iter().enumerate() {
        for (column, &count) in columns.iter().enumerate().filter(|(_, count)| **count > 0) {
            let from = (column as f64 + 0.07) * span as f64 + which as f64 * width;
            plot.push(frame.column(el("rect").set("class", format!("series-{which}")), from, width, count as f64));
        }
    }
    plot
}

fn gauge(wins: &Wins) -> Element {
    let (at, [low, high]) = (words::share, wins.interval);
    let band = |selector, from: f64, to: f64| el(selector).set("x", at(from)).set("width", at(to - from));
    el("svg.gauge")
        .set("aria-hidden", true)
        .with(band("rect.best", 0.0, 1.0).set("y", 6).set("height", 2))
        .with(band("rect.worth", low, high).set("y", 3).set("height", 8))
        .with_all(
            wins.fair.map(|fair| el("line.fair").set("x1", at(fair)).set("x2", at(fair)).set("y1", -2).set("y2", 16)),
        )
        .with(el("circle.told").set("cx", at(wins.share)).set("cy", 7).set("r", 3))
}
