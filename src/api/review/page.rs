//! A review for a page. All its moments are in it, and a slider says which one is shown.

use super::account::{self, ABOUT_BITS, Account};
use super::plot::plot;
use crate::api::render::layout::{section, table};
use crate::game::RatedQuestion;
use crate::text::{Element, Style, capital, el, percent, thousands};

/// `chart` is the grid or the map.
pub(super) fn page(account: &Account<'_>, chart: Element) -> Element {
    let (review, summary) = (account.review, &account.review.summary);
    let opening = (summary.known_in_time())
        .or(account::nearest(&review.hunt).map(|turn| turn.event))
        .or(summary.first_conflict.or(summary.won_at).map(|event| event.saturating_sub(1)))
        .unwrap_or(summary.events);
    let header = el("header")
        .with(el("p.note").text(account::subtitle(summary)))
        .with(el("h1").text(summary.title.as_deref().unwrap_or("A game in review")))
        .with_all(account.outcome().map(|outcome| el("p").text(outcome)))
        .with(el(if summary.consistent { "p.verdict" } else { "p.verdict.clash" }).text(account.verdict()));
    let points = review
        .turning_points
        .iter()
        .map(|point| entry(point.event, [el("p").text(&point.text), el("p.note").text(&account.lines[point.event])]));
    let story = el("div")
        .with_all(section(&capital(&account.possibilities().0), [plot(account)]))
        .with_all(section("Turning points", entries(points)));
    let moment = section("At any moment", [slider(account, opening), chart]).map(|it| it.set("id", "moment"));

    let leaks = review.given_away.iter().map(|leak| {
        entry(
            leak.event,
            [el("p").with_all(leak.avoidable.then(|| badge(Style::Warning, "avoidable"))).text(&leak.text)],
        )
    });
    let rivals = review.rivals.iter().map(|rival| el("p").text(account::rival(rival, summary)));
    let mut page = el("article.review")
        .with(header)
        .with(el("div.pair").with(story).with_all(moment))
        .with_all(reasoning(account))
        .with_all(questions(account))
        .with_all(section("What your answers gave away", entries(leaks)))
        .with_all(section("The others", rivals))
        .with_all(hunt(account));
    page.turn_to(opening);
    page
}

fn slider(account: &Account<'_>, opening: usize) -> Element {
    let (review, (name, counts)) = (account.review, account.possibilities());
    let range = el("input").set("type", "range").set("aria-label", "Event").set("min", 0);
    let step = |by: i8, label, sign| el("button").set("data-step", by).set("aria-label", label).text(sign);
    let controls = el("div.controls")
        .with(step(-1, "Previous event", "‹"))
        .with(range.set("max", review.summary.events).set("value", opening))
        .with(step(1, "Next event", "›"));
    let captions = review.timeline.iter().map(|moment| {
        let odds = moment.truth_odds.map(|odds| if odds < 1.0 { percent(odds) } else { "100%".to_owned() });
        let odds = odds.map(|odds| format!(" Chance of the true one: {odds}.")).unwrap_or_default();
        let state = counts.get(moment.event).map(|&count| format!("{}: {}.{odds}", capital(&name), thousands(count)));
        el("div")
            .with(el("p").with(el("b").text(format!("Event {}. ", moment.event))).text(&account.lines[moment.event]))
            .with(el("p.note").text(state.as_deref().unwrap_or("The notes clash.")))
            .only_at(moment.event)
    });
    el("div").with(controls).with(el("div.caption").set("aria-live", "polite").with_all(captions))
}

fn reasoning(account: &Account<'_>) -> Option<Element> {
    let mut parts = Vec::new();
    for deduction in &account.review.reasoning {
        let steps = deduction.steps.iter().map(|step| el("li").text(&step.text));
        parts.extend([el("h3").text(&deduction.text), el("ol.steps").with_all(steps)]);
    }
    let grounds = entries(account.grounds().into_iter().map(|(event, is_needed)| {
        entry(event, [el("p").with_all(is_needed.then(|| badge(Style::Good, "needed"))).text(&account.lines[event])])
    }));
    if let Some(grounds) = grounds {
        let key = el("p.note").text("Without any one that is marked as needed, it would not have followed yet.");
        parts.extend([el("h3").text("The events that it rests on"), grounds, key]);
    }
    section(&format!("The reasoning at event {}", account.review.summary.could_have_known?), parts)
}

fn questions(account: &Account<'_>) -> Option<Element> {
    let questions = &account.review.questions;
    let most = questions.iter().map(|it| it.best.bits.max(it.gained)).fold(1.0, f64::max);
    let rated = |question: &RatedQuestion| {
        let (style, word) = account::grade(question);
        let share = |bits: f64| format!("{:.1}%", 1.0 + 98.0 * bits.max(0.0) / most);
        let bar = |selector, bits| el(selector).set("width", share(bits)).set("y", 3).set("height", 8);
        let gauge = el("svg.gauge")
            .set("aria-hidden", true)
            .with(bar("rect.best", question.best.bits))
            .with(bar("rect.worth", question.bits))
            .with(el("circle.told").set("cx", share(question.gained)).set("cy", 7).set("r", 5));
        let title = el("p").with(badge(style, word)).with(el("b").text(&question.text));
        entry(question.event, [title, gauge, el("p.note").text(account::remarks(question))])
    };
    let key = format!("{ABOUT_BITS} The solid bar is your question, the pale one the best, and the dot what it told.");
    let list = entries(questions.iter().map(rated))?;
    section("Your questions", [el("p").text(account.totals()), list, el("p.note").text(key)])
}

fn hunt(account: &Account<'_>) -> Option<Element> {
    let rows = account.review.hunt.iter().map(|turn| {
        let distance = el(if turn.distance[1] == 0 { "b.near" } else { "span" }).text(account::distance(turn));
        let words = [account::turn(turn), turn.possible.to_string(), account::whereabouts(turn)];
        [jump(turn.event)]
            .into_iter()
            .chain(words.map(|word| el("span").text(capital(&word))))
            .chain([distance])
            .collect()
    });
    section("The hunt, turn by turn", table(&["Event", "Turn", "Possible", "Jack was at", "Nearest pawn"], rows))
}

fn jump(event: usize) -> Element {
    el("button.event").set("aria-label", format!("Show event {event}")).leads_to(event).text(event.to_string())
}

fn entry(event: usize, parts: impl IntoIterator<Item = Element>) -> Element {
    el("li").with(jump(event)).with(el("div").with_all(parts))
}

fn entries(entries: impl Iterator<Item = Element>) -> Option<Element> {
    let mut entries = entries.peekable();
    entries.peek().is_some().then(|| el("ul.entries").with_all(entries))
}

fn badge(style: Style, word: &str) -> Element {
    let selector = match style {
        Style::Good => "span.badge.good",
        Style::Warning => "span.badge.warning",
        Style::Bad => "span.badge.bad",
        _ => "span.badge",
    };
    el(selector).text(word)
}
