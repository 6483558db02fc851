//! The end of a game: who won, and Jack's route laid beside every answer that he gave.

use itertools::Itertools;

use super::referee::{Leg, Outcome, WhitehallReferee};
use crate::game::whitehall::event::Event;
use crate::game::whitehall::map::{Place, Places};
use crate::text::{self, Style, Text};

/// The route as it unfolds, kept apart from the referee's own trail so that it is a check on it.
#[derive(Default)]
struct Retracing {
    here: Option<Place>,
    trail: Places,
    moves: usize,
    rounds: usize,
    answers: usize,
    wrong: usize,
}

impl WhitehallReferee {
    pub(super) fn verdict(&self) -> Text {
        let mut text = Text::new();
        let how = match self.outcome {
            Some(Outcome::Escaped) => "Jack wins: he has reached all four of his locations.",
            Some(Outcome::Arrested) => "The investigators win: Jack is under arrest.",
            Some(Outcome::OutOfMoves) => "The investigators win: Jack has run out of moves.",
            Some(Outcome::Cornered) => "The investigators win: Jack cannot move.",
            Some(Outcome::Forfeited) | None if self.flight().is_some_and(|flight| flight.strides().is_empty()) => {
                "The investigators win: Jack gives up, with no target that he can reach."
            }
            Some(Outcome::Forfeited) | None => "The investigators win: Jack gives up.",
        };
        text.say(Style::Banner, how);
        if self.god_was_used {
            text.say(Style::Warning, "God mode was used in this game.");
        }
        text.say(
            Style::Plain,
            format!("Jack's locations were {}.", text::list(self.targets.into_iter().flatten(), "and")),
        );

        let mut seen = Retracing::default();
        let ends = self.legs.iter().skip(1).map(|leg| leg.after).chain([self.events.len()]);
        for (leg, end) in self.legs.iter().zip(ends) {
            seen.retrace(leg, &self.events[leg.after..end], end == self.events.len(), &mut text);
        }
        let answers = text::count(seen.answers, "answer");
        match seen.wrong {
            0 => text.say(Style::Good, format!("Checked against this route: {answers}, none of them false.")),
            wrong => text.say(Style::Bad, format!("Checked against this route: {answers}, {wrong} of them false.")),
        }
        text
    }
}

impl Retracing {
    /// One line for a leg and the answers given before the next.
    fn retrace(&mut self, leg: &Leg, events: &[Event], last: bool, text: &mut Text) {
        let started = self.here.is_some();
        self.here = leg.path.last().copied();
        self.trail |= leg.path.iter().copied().collect();
        self.moves += leg.by.map_or(0, |by| by.length());
        let (mut empty, mut notes) = (Vec::new(), Vec::new());
        for event in events {
            let (truth, found) = match *event {
                Event::Search { place, found } => {
                    if found {
                        notes.push(format!("CLUE at {place}"))
                    } else {
                        empty.push(place)
                    }
                    (self.trail.contains(place), found)
                }
                Event::Arrest { place, found } => {
                    notes.push(format!("{} at {place}", if found { "ARRESTED" } else { "missed arrest" }));
                    (self.here == Some(place), found)
                }
                _ => continue,
            };
            self.answers += 1;
            self.wrong += usize::from(truth != found);
        }
        if started {
            let lead =
                leg.by.map_or_else(|| "    god mode".to_owned(), |by| format!("{:>2}. {}", self.moves, by.name()));
            let nothing = (!empty.is_empty()).then(|| format!("nothing at {}", empty.iter().join(", ")));
            let lead = format!("  {:<24}", format!("{lead} to {}", leg.path.iter().join(", ")));
            text.hanging(&lead, Style::Dim, notes.into_iter().chain(nothing).join("; "));
        }
        if let Some(&Event::Discovery(place)) = events.last() {
            (self.trail, self.moves, self.rounds) = (Places::of(place), 0, self.rounds + 1);
            if !last {
                text.say(Style::Bold, format!("Round {}, from {place}:", self.rounds));
            }
        }
    }
}
