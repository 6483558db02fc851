//! What each side learns of a move.

use itertools::Itertools;

use super::referee::{Leg, WhitehallReferee};
use super::saved::{Investigator, SavedMove};
use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::map::{Crossing, Place};
use crate::game::whitehall::status::ROUNDS;
use crate::play::Seat;
use crate::text::{self, Style, Text};

impl Leg {
    /// "to 112", "through 147 to 112".
    pub fn way(&self) -> String {
        match self.path[..] {
            [middle, to] => format!("through {middle} to {to}"),
            _ => format!("to {}", self.path.iter().join(" ")),
        }
    }
}

impl WhitehallReferee {
    /// `self` is the game just after the move.
    pub(super) fn story(&self, before: &Self, action: &SavedMove, seat: Seat) -> Text {
        let (mut text, secrets) = (Text::new(), self.shows_secrets_to(seat));
        if let SavedMove::Search { investigator, .. } | SavedMove::Arrest { investigator, .. } = action {
            before.tell_passes(*investigator, &mut text);
        }
        match action {
            SavedMove::Targets { locations } if secrets => {
                text.say(Style::Plain, format!("Jack's locations are {}.", text::list(locations, "and")));
            }
            SavedMove::Targets { .. } => text.say(Style::Plain, "Jack has picked his four locations."),
            SavedMove::Jack { by, .. } => self.tell_jack(*by, secrets, &mut text),
            &SavedMove::Regain { by } => {
                let by = if secrets { by } else { self.status.announced(by) };
                text.say(Style::Warning, format!("Jack takes back one {} tile.", by.means()));
            }
            SavedMove::Walk { to } => before.tell_walk(to, &mut text),
            SavedMove::Search { investigator, .. } => self.tell_search(before, *investigator, &mut text),
            SavedMove::Arrest { investigator, location } if self.here() == Some(*location) => {
                text.say(Style::Good, format!("{} makes an arrest at {location}. It is Jack!", investigator.title()));
            }
            SavedMove::Arrest { investigator, location } => {
                text.say(
                    Style::Plain,
                    format!("{} tries an arrest at {location}: he is not there.", investigator.title()),
                );
            }
            SavedMove::God { on: true } if !secrets => {
                text.say(Style::Warning, "God mode is on, and this game is marked.")
            }
            SavedMove::God { on: true } => {
                text.say(Style::Warning, "God mode is on, and this game is marked.");
                text.in_terminal("`god 77` puts Jack at 77.");
                text.append(self.secrets());
            }
            SavedMove::God { on: false } => text.say(Style::Plain, "God mode is off."),
            SavedMove::Lift { .. } if !secrets => text.say(Style::Warning, "God mode has moved Jack."),
            SavedMove::Lift { location } => {
                let warning = "No record can say so, and the tracker may now be wrong about him.";
                text.say(Style::Warning, format!("Jack is now at {location}. {warning}"));
            }
            SavedMove::Reveal { .. } | SavedMove::Forfeit | SavedMove::Done => {}
        }
        if let Some(&place) = self.status.discoveries.get(before.status.discoveries.len()) {
            text.say(Style::Banner, self.discovery(place));
        }
        text
    }

    fn discovery(&self, place: Place) -> String {
        match self.status.round() {
            1 => format!("The first discovery is at {place}. Jack starts there."),
            round @ 2..=ROUNDS => format!("A discovery at {place}! Jack is there now, and round {round} begins."),
            _ => format!("The last discovery is at {place}."),
        }
    }

    fn tell_jack(&self, by: By, secrets: bool, text: &mut Text) {
        let by = if secrets { by } else { self.status.announced(by) };
        let leg = self.legs.last().filter(|_| secrets);
        let way = leg.map_or_else(String::new, |leg| format!(" {}", leg.way()));
        let moves = match by {
            By::Coach => format!("Moves {} and {}", self.status.moves - 1, self.status.moves),
            _ => format!("Move {}", self.status.moves),
        };
        let style = if by == By::Street { Style::Bold } else { Style::Warning };
        text.say(style, format!("{moves}: Jack goes by {}{way}.", by.means()));
        if let Some(thought) = leg.and_then(|leg| leg.thought.as_ref()) {
            text.hanging("  ", Style::Dim, &thought.reason);
        }
    }

    /// `self` is the game before `actor` acts.
    fn tell_passes(&self, actor: Investigator, text: &mut Text) {
        for who in self.patrol.yet_to_act().filter(|who| self.patrol.in_order && who.index() < actor.index()) {
            text.say(Style::Dim, format!("{} passes.", who.title()));
        }
    }

    /// `self` is the game before they move.
    fn tell_walk(&self, to: &[Option<Crossing>; 3], text: &mut Text) {
        for (who, to) in Investigator::ALL.into_iter().zip(to).filter_map(|(who, to)| Some((who, (*to)?))) {
            let verb = self
                .patrol
                .from
                .map_or("starts at", |from| if from[who.index()] == to { "stays at" } else { "moves to" });
            text.say(Style::Plain, format!("{} {verb} {}.", who.title(), to.name()));
        }
    }

    fn tell_search(&self, before: &Self, who: Investigator, text: &mut Text) {
        let (clue, empty): (Vec<_>, Vec<_>) = (self.events[before.events.len()..].iter())
            .filter_map(|event| if let Event::Search { place, found } = *event { Some((place, found)) } else { None })
            .partition(|&(_, found)| found);
        let nothing =
            (!empty.is_empty()).then(|| format!("nothing at {}", text::list(empty.iter().map(|one| one.0), "or")));
        let found =
            nothing.into_iter().chain(clue.first().map(|(place, _)| format!("a CLUE at {place}"))).join(", then ");
        text.say(if clue.is_empty() { Style::Plain } else { Style::Good }, format!("{} finds {found}.", who.title()));
    }
}
