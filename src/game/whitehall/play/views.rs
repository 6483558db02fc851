//! The table, the map and the choices, as a person at the terminal is shown them.

use itertools::Itertools;

use super::JACK_SEAT;
use super::referee::{Phase, WhitehallReferee};
use super::saved::Investigator;
use crate::game::whitehall::event::By;
use crate::game::whitehall::map::{Colour, Crossing, Crossings, Drawing, Place, Places, Quadrant, Spot, board};
use crate::game::whitehall::status::{MOVES_A_ROUND, ROUNDS};
use crate::game::whitehall::tracker::investigators_line;
use crate::play::{Question, Seat};
use crate::text::{self, Style, Text};

const MAP_ROWS: usize = 36;

/// Each stays on one line when the list wraps.
fn labels(crossings: Crossings) -> String {
    crossings.iter().map(|post| post.label().replace(' ', "\u{a0}")).join(", ")
}

pub(super) fn near(place: Place) -> Text {
    let (location, mut text) = (board().location(place), Text::new());
    let colour = match location.colour {
        Colour::White(quadrant) => format!("white, in the {}", quadrant.initials()),
        Colour::Black => "black".to_owned(),
        Colour::Blue => "blue".to_owned(),
    };
    text.say(Style::Bold, format!("{place} is {colour}."));
    text.hanging("  crossings  ", Style::Plain, labels(location.corners));
    for (lead, ends) in [("streets", location.streets), ("alleys", location.alleys), ("boats", location.boats)] {
        if !ends.is_empty() {
            text.hanging(&format!("  {lead:<11}"), Style::Plain, ends.iter().join(" "));
        }
    }
    text
}

impl WhitehallReferee {
    pub(super) fn table(&self, seat: Seat) -> Text {
        let mut text = Text::new();
        if self.status.discoveries.is_empty() {
            let goal = format!(
                "In each of {ROUNDS} rounds Jack has {MOVES_A_ROUND} hidden moves to reach another of his locations"
            );
            text.say(
                Style::Plain,
                format!("{goal}. The investigators win by arresting him, or if he runs out of moves."),
            );
        } else {
            text.say(Style::Plain, format!("Discoveries: {}.", self.status.discoveries.iter().join(", ")));
        }
        if self.status.hides_specials {
            text.say(Style::Plain, "Optional rule: Jack does not say whether he goes by alley or by boat.");
        }
        if self.regains_a_tile {
            text.say(Style::Plain, "Optional rule: Jack takes back one used alley or boat before rounds 2 and 3.");
        }
        if let [Some(yellow), Some(blue), Some(red)] = Investigator::ALL.map(|who| self.patrol.post(who)) {
            text.say(Style::Plain, investigators_line([yellow, blue, red]));
        }
        if !self.status.clues.is_empty() {
            text.say(Style::Plain, format!("Clues this round: {}.", self.status.clues.iter().join(", ")));
        }
        if self.shows_secrets_to(seat) {
            text.append(self.secrets());
        }
        text
    }

    /// Jack's targets, his route, and what he last had in mind.
    pub(super) fn secrets(&self) -> Text {
        let mut text = Text::new();
        if let Some(targets) = self.targets {
            let marked = |target: Place| {
                format!("{target}{}", if self.status.discoveries.contains(&target) { " (reached)" } else { "" })
            };
            text.say(Style::Plain, format!("Jack's locations: {}.", targets.map(marked).join(", ")));
        }
        if !self.legs.is_empty() {
            text.say(Style::Plain, format!("His route: {}.", self.route().join(" ")));
        }
        if let Some(thought) = self.legs.last().and_then(|leg| leg.thought.as_ref()) {
            text.say(Style::Plain, format!("He is making for {}. {}", thought.target, thought.reason));
        }
        text
    }

    pub(super) fn map(&self, seat: Seat) -> Text {
        let (mut drawing, flight) = (Drawing::new(MAP_ROWS), self.flight().filter(|_| self.shows_secrets_to(seat)));
        drawing.put_investigators(Investigator::ALL.into_iter().map_while(|who| self.patrol.post(who)));
        for place in Place::all() {
            let (mark, style) = match (flight, board().location(place).colour) {
                (Some(flight), _) if flight.here == place => ("J", Style::Banner),
                (Some(flight), _) if flight.unreached().contains(place) => ("T", Style::Warning),
                _ if self.status.discoveries.contains(&place) => ("!", Style::Bad),
                _ if self.status.clues.contains(place) => ("*", Style::Good),
                (_, Colour::White(_)) => ("", Style::Plain),
                (_, Colour::Black) => ("", Style::Dim),
                (_, Colour::Blue) => ("~", Style::Ink(33)),
            };
            drawing.put(board().location(place).point, &format!("{mark}{place}"), style, 3);
        }
        let mut text = drawing.text();
        let secrets = if flight.is_some() { ", J Jack, T target" } else { "" };
        text.say(Style::Dim, format!("! discovery, * clue, ~ water{secrets}. `near 52` lists its streets."));
        text
    }

    /// The moves open to whoever is next, or to one investigator.
    pub(super) fn choices(&self, seat: Seat, only: Option<Investigator>) -> Text {
        let mut text = Text::new();
        match self.phase {
            Phase::Targets => Quadrant::ALL.into_iter().for_each(|quadrant| {
                text.hanging(
                    &format!("  {}  ", quadrant.initials()),
                    Style::Plain,
                    board().whites_of(quadrant).iter().join(" "),
                );
            }),
            Phase::Jack if seat == JACK_SEAT => {
                let strides = self.legal_strides();
                for by in By::ALL {
                    let paths = strides
                        .iter()
                        .filter(|stride| stride.by == by)
                        .map(|stride| stride.path().join("\u{a0}"))
                        .join(", ");
                    if !paths.is_empty() {
                        text.hanging(&format!("  {:<8}", by.name()), Style::Plain, paths);
                    }
                }
            }
            Phase::Placing | Phase::Patrol => {
                for who in Investigator::ALL.into_iter().filter(|&who| only.is_none_or(|only| only == who)) {
                    let choices = match self.patrol.has_begun_acting() {
                        false => labels(self.patrol.open_to(who)),
                        true if self.patrol.acted[who.index()] => "has acted".to_owned(),
                        true if !self.patrol.may_act(who) => "has passed".to_owned(),
                        true => format!("can search or arrest at {}", text::list(self.patrol.beside(who), "or")),
                    };
                    text.hanging(&format!("  {:<8}", who.name()), Style::Plain, choices);
                }
            }
            Phase::Jack | Phase::Regain | Phase::Reveal | Phase::Over => text.append(self.table(seat)),
        }
        text
    }

    pub(super) fn question(&self) -> Question {
        let unmoved = || {
            text::list(
                Investigator::ALL
                    .into_iter()
                    .filter(|who| self.patrol.to[who.index()].is_none())
                    .map(Investigator::name),
                "and",
            )
        };
        let example = || {
            let who = Investigator::ALL.into_iter().find(|who| self.patrol.to[who.index()].is_none())?;
            let elsewhere = self.patrol.open_to(who) - self.patrol.post(who).into_iter().collect();
            let post = elsewhere.iter().max_by_key(|&post| board().junction(post).beside.len())?;
            let name = board().junction(post).beside.iter().join("/");
            Some(format!("{} {}", who.name(), if Crossing::named(&name) == Ok(post) { name } else { post.to_string() }))
        };
        let example = example().unwrap_or_default();
        let (asked, how_to_type) = match self.phase {
            Phase::Targets => (
                "Pick a white location in each quadrant.".to_owned(),
                "Type them as in `targets 12 5 120 148`. `where` lists them.".to_owned(),
            ),
            Phase::Placing => (
                format!("Place {}. The starts are {}.", unmoved(), labels(board().starts)),
                format!("Type it as in `{example}`."),
            ),
            Phase::Reveal => {
                let targets: Places = self.targets.into_iter().flatten().collect();
                ("Reveal where you start.".to_owned(), format!("Type `reveal` and {}.", text::list(targets, "or")))
            }
            Phase::Regain => {
                let lines = self.status.spent_specials().into_iter().map(|by| format!("`regain {}`", by.name()));
                ("Take back a used tile.".to_owned(), format!("Type {}.", text::list(lines, "or")))
            }
            Phase::Jack => {
                let streets =
                    self.legal_strides().into_iter().filter(|stride| stride.by == By::Street).map(|stride| stride.to);
                let (ask, how) = match text::list(streets, "or") {
                    none if none.is_empty() => ("Every street is blocked", none),
                    list => ("Make your move", format!("Type `street` and {list}. ")),
                };
                let targets = self.flight().map(|flight| text::list(flight.unreached(), "and")).unwrap_or_default();
                (format!("{ask}. Still to reach: {targets}."), format!("{how}`where` lists every move."))
            }
            Phase::Patrol if self.patrol.noted.is_none() => (
                format!("Move {}, or stay.", unmoved()),
                format!("Type it as in `{example}`, or `stay`. `where` lists the choices."),
            ),
            Phase::Patrol if self.patrol.yet_to_act().next().is_none() => {
                ("Nobody has an action left.".to_owned(), "Type `done`.".to_owned())
            }
            Phase::Patrol | Phase::Over => {
                let order = if self.patrol.in_order { " Go in this order: whoever is skipped passes." } else { "" };
                let beside = |who: Investigator| format!("{} {}", who.name(), self.patrol.beside(who).iter().join(" "));
                (
                    format!("Search or arrest: {}.", self.patrol.yet_to_act().map(beside).join("; ")),
                    format!("Type `search` or `arrest` and where, or `done`.{order}"),
                )
            }
        };
        Question { asked, how_to_type }
    }
}
