//! A review's facts in plain words, the same for a terminal and a page.

use itertools::Itertools;

use super::reply::{Review, RivalKnew, TurningPoint};
use crate::api::Summary;
use crate::game::{HuntTurn, RatedQuestion};
use crate::order::{Order, Ordered};
use crate::text::{Style, capital, count, list, percent, thousands};

/// How many of the steepest falls in the possibilities are turning points.
const FALLS_TOLD: usize = 3;
/// Differences of fewer bits than this are not worth a remark.
const TRIFLE: f64 = 0.05;

pub(super) const ABOUT_BITS: &str = "A bit halves the possibilities. Judgement is what a question could be expected \
    to tell about the solution, beside the best. Luck is how much more or less it then told.";

pub(super) struct Account<'a> {
    pub review: &'a Review,
    /// By event, from 0.
    pub lines: &'a [String],
}

impl Account<'_> {
    /// Who won and what the solution was, if either is known.
    pub fn outcome(&self) -> Option<String> {
        let Review { summary, truth, .. } = self.review;
        let when = summary.won_at.map(|event| format!(" at event {event}")).unwrap_or_default();
        let sought = summary.sought.filter(|_| !truth.is_empty());
        let sentences = [
            winner(summary).map(|winner| format!("{winner} won{when}.")),
            sought.map(|sought| format!("The {sought} was {}.", truth.join(", "))),
        ];
        Some(sentences.into_iter().flatten().join(" ")).filter(|outcome| !outcome.is_empty())
    }

    /// The one thing to take away.
    pub fn verdict(&self) -> String {
        let Review { summary, hunt, timeline, .. } = self.review;
        let before_the_end = summary.won_at.map_or(summary.events, |won| won - 1);
        let odds = timeline[before_the_end].truth_odds.filter(|_| summary.known_in_time().is_none());
        let odds = odds.map(|odds| format!(" They gave the true one a chance of {}.", percent(odds)));
        match (when_known(summary), nearest(hunt)) {
            (Some(sentence), _) => sentence + &odds.unwrap_or_default(),
            (None, Some(turn)) => format!("The hunt came nearest in {}: {}.", self::turn(turn), nearness(turn)),
            (None, None) => "The hunt has not begun.".to_owned(),
        }
    }

    /// Each event that the reasoning cites, or cannot do without, and whether it is one of the latter.
    pub fn grounds(&self) -> Vec<(usize, bool)> {
        let Review { reasoning, needed, .. } = self.review;
        let cited = reasoning.iter().flat_map(|deduction| &deduction.statements).map(|statement| statement.event);
        cited.chain(needed.iter().copied()).ordered().dedup().map(|event| (event, needed.contains(&event))).collect()
    }

    /// Judgement and luck over all the questions.
    pub fn totals(&self) -> String {
        let sum = |bits: fn(&RatedQuestion) -> f64| self.review.questions.iter().map(bits).sum::<f64>();
        let (expected, best, gained) = (sum(|it| it.bits), sum(|it| it.best.bits), sum(|it| it.gained));
        let luck = match gained - expected {
            luck if luck > TRIFLE => format!("luck added {luck:.2}"),
            luck if luck < -TRIFLE => format!("luck took {:.2} away", -luck),
            _ => "luck made no difference".to_owned(),
        };
        let sampled = if self.review.questions.iter().all(|it| it.exact) {
            ""
        } else {
            " Where the deals were many, these come from a sample."
        };
        format!("Your questions were worth {expected:.2} bits of a possible {best:.2}, and {luck}.{sampled}")
    }

    /// What the possibilities are called, and how many there were at each moment until any clash.
    pub fn possibilities(&self) -> (String, Vec<u64>) {
        possibilities(self.review)
    }
}

fn winner(summary: &Summary) -> Option<&str> {
    summary.winner.as_deref().map(|name| if summary.is_my_win() { "You" } else { name })
}

fn possibilities(review: &Review) -> (String, Vec<u64>) {
    let sound = || review.timeline.iter().take_while(|moment| moment.open_cells.is_some());
    match sound().map(|moment| moment.solutions).collect() {
        Some(solutions) => (format!("possible {}s", review.summary.sought.unwrap_or("location")), solutions),
        None => ("open cells".to_owned(), sound().filter_map(|moment| Some(moment.open_cells? as u64)).collect()),
    }
}

/// Whether and when the notes settled it. `None` for a sound record of a chase.
pub(crate) fn when_known(summary: &Summary) -> Option<String> {
    if let Some(event) = summary.first_conflict {
        return Some(format!(
            "The notes clash at event {event}, so the review stops there. Mend them to see the rest."
        ));
    }
    let sought = summary.sought?;
    let (who, notes) = if summary.my_seat.is_some() { ("You", "your notes") } else { ("A reader", "the notes") };
    let left = match (summary.could_have_known, summary.solutions_left) {
        (Some(_), _) => format!("{notes} settled it only with the winning move"),
        (None, Some(left)) => format!("{notes} left {} possibilities", thousands(left)),
        (None, None) => format!("{notes} did not settle it"),
    };
    Some(match (summary.known_in_time(), summary.won_at) {
        (Some(0), _) => format!("{who} could have known the {sought} from the setup alone."),
        (Some(known), Some(won)) if won > known + 1 => {
            let early = count(won - known, "event");
            format!("{who} could have known the {sought} at event {known}, {early} before the winning move.")
        }
        (Some(known), Some(_)) => {
            format!("{who} could have known the {sought} at event {known}, just before the winning move.")
        }
        (Some(known), None) => format!("{who} could have known the {sought} at event {known}."),
        (None, Some(_)) if summary.is_my_win() => format!("You won on a guess: {left}."),
        (None, None) => format!("So far, {left}."),
        (None, _) => format!("{who} could not have known the {sought}: {left}."),
    })
}

/// A word for the judgement behind a question.
pub(super) fn grade(question: &RatedQuestion) -> (Style, &'static str) {
    match question.bits / question.best.bits {
        _ if question.best.bits < 0.005 => (Style::Dim, "moot"),
        share if share >= 0.97 => (Style::Good, "best"),
        share if share >= 0.75 || question.best.bits - question.bits < TRIFLE => (Style::Plain, "good"),
        share if share >= 0.25 => (Style::Warning, "weak"),
        _ => (Style::Bad, "wasted"),
    }
}

/// Judgement, and then luck.
pub(super) fn remarks(question: &RatedQuestion) -> String {
    let RatedQuestion { bits, gained, best, .. } = question;
    let judgement = match grade(question).1 {
        "moot" => return "No question could have told more about the solution.".to_owned(),
        "best" => format!("Worth {bits:.2} bits."),
        _ => format!("Worth {bits:.2} bits; asking {} was worth {:.2}.", best.text, best.bits),
    };
    let luck = match gained - bits {
        luck if luck.abs() < TRIFLE.max(0.25 * bits) => "as expected",
        luck if luck > 0.0 => "which was lucky",
        _ => "which was unlucky",
    };
    // Adding zero turns a negative zero into a plain one.
    format!("{judgement} It told {:.2}, {luck}.", (gained * 100.0).round() / 100.0 + 0.0)
}

pub(super) fn rival(rival: &RivalKnew, summary: &Summary) -> String {
    let name = &rival.player;
    match (rival.could_have_known.filter(|&known| summary.is_before_the_win(known)), rival.exact) {
        (Some(event), true) => format!("{name} could have known at event {event}."),
        (Some(event), false) => format!("{name} could have known by event {event} at the latest."),
        (None, true) if summary.won_at.is_some() && summary.winner.as_ref() == Some(name) => {
            format!("{name} won on a guess.")
        }
        (None, true) => format!("{name} could not have known."),
        (None, false) => format!("{name} may have known, but only from cards that your notes do not show."),
    }
}

pub(super) fn turn(turn: &HuntTurn) -> String {
    format!("round {}, move {}", turn.round, turn.moves)
}

pub(super) fn distance(turn: &HuntTurn) -> String {
    match turn.distance {
        [0, 0] => "beside him".to_owned(),
        [least, most] if least == most => format!("{} off", count(least, "crossing")),
        [least, most] => format!("{least} to {most} crossings off"),
    }
}

pub(super) fn whereabouts(turn: &HuntTurn) -> String {
    if turn.jack.len() <= 3 { list(&turn.jack, "or") } else { format!("one of {}", turn.jack.len()) }
}

fn nearness(turn: &HuntTurn) -> String {
    let (place, left) = (whereabouts(turn), count(turn.possible, "location"));
    format!("Jack was at {place}, an investigator was {}, and the notes left {left}", distance(turn))
}

/// The turn that is sure to have been nearest.
pub(super) fn nearest(hunt: &[HuntTurn]) -> Option<&HuntTurn> {
    hunt.iter().min_by_key(|turn| (turn.distance[1], turn.distance[0], turn.possible))
}

pub(super) fn turning_points(review: &Review) -> Vec<TurningPoint> {
    let Review { summary, questions, given_away, rivals, hunt, .. } = review;
    let (name, counts) = possibilities(review);
    let steepness = |event: usize| counts[event - 1] as f64 / counts[event].max(1) as f64;
    // The first event is one's own hand or clue, or where Jack began, and turns nothing.
    let falls = (2..counts.len()).filter(|&event| steepness(event) >= 1.3 && summary.is_before_the_win(event));
    let falls = falls.filter(|&event| Some(event) != summary.could_have_known);
    let mut points: Vec<(usize, String)> = (falls.ordered_by(|&a, &b| steepness(b).total_cmp(&steepness(a))))
        .take(FALLS_TOLD)
        .map(|at| (at, format!("The {name} fell from {} to {}.", thousands(counts[at - 1]), thousands(counts[at]))))
        .collect();

    let loss = |question: &RatedQuestion| question.best.bits - question.bits;
    let poor = questions.iter().filter(|question| matches!(grade(question).0, Style::Warning | Style::Bad));
    points.extend(poor.max_by(|one, other| loss(one).total_cmp(&loss(other))).map(|question| {
        (question.event, format!("Your costliest question: asking {} promised more.", question.best.text))
    }));
    let worst = given_away.iter().filter(|leak| leak.avoidable && leak.settled > 0).max_by_key(|leak| leak.settled);
    points.extend(worst.map(|leak| (leak.event, "You gave away more than you had to.".to_owned())));
    let sought = summary.sought.unwrap_or_default();
    points.extend(summary.known_in_time().map(|event| (event, format!("The notes settled the {sought}."))));
    let first = rivals.iter().filter_map(|it| Some((it.could_have_known?, &it.player))).min_by_key(|(event, _)| *event);
    let first = first.filter(|&(event, _)| summary.is_before_the_win(event));
    points.extend(first.map(|(event, player)| (event, format!("{player} could now have known the {sought}."))));
    points.extend(nearest(hunt).map(|turn| (turn.event, format!("The hunt came nearest: {}.", nearness(turn)))));
    points.extend(summary.first_conflict.map(|event| (event, "The notes began to clash.".to_owned())));
    points.extend(summary.won_at.zip(winner(summary)).map(|(event, winner)| (event, format!("{winner} won."))));

    points.order_by_key(|(event, _)| *event);
    let at_once =
        |same: &[(usize, String)]| TurningPoint { event: same[0].0, text: same.iter().map(|(_, text)| text).join(" ") };
    points.chunk_by(|one, other| one.0 == other.0).map(at_once).collect()
}

/// "Clue, 4 players, 21 events".
pub(super) fn subtitle(summary: &Summary) -> String {
    let players = summary.sought.map(|_| count(summary.players, "player"));
    [Some(capital(summary.game)), players, Some(count(summary.events, "event"))].into_iter().flatten().join(", ")
}
