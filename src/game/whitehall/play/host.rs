//! Whitehall for people: the options of `play`, and which moves can be taken back.

use itertools::Itertools;
use serde_json::Value;

use super::moves::{Deal, Move};
use super::referee::{Phase, WhitehallReferee};
use super::{JACK_SEAT, command};
use crate::flags::{Flag, Flags, Takes};
use crate::game::whitehall::advice::{ROUTE, TARGETS};
use crate::game::whitehall::tracker::status_line;
use crate::play::{Host, LEVEL, Order, Rng, Seat, Start, Strategy};
use crate::record::{InputError, Tokens};
use crate::text::{Line, Style, Text};

const SIDE: Flag = Flag {
    name: "side",
    takes: Takes::One("SIDE"),
    help: "The side that people play: investigators (the default), jack, or both",
};
const GOD: Flag =
    Flag { name: "god", takes: Takes::Nothing, help: "Show Jack's route and reasons as he goes. The game is marked" };

impl Host for WhitehallReferee {
    const PLAY_FLAGS: &'static [Flag] = &[SIDE, LEVEL, GOD];

    const COMMANDS: &'static [(&'static str, &'static str)] = command::COMMANDS;

    fn start(flags: &Flags, _rng: &mut Rng) -> Result<Start<Self>, InputError> {
        let level = Some(Strategy::<Self>::find(flags.value(LEVEL.name).unwrap_or("hard"), JACK_SEAT)?.name);
        let side = Tokens::new(flags.value(SIDE.name).unwrap_or("investigators"), 0)?;
        let side = side.words().choice("side", &["investigators", "jack", "both"])?;
        let computers = [[level, None], [None, level], [None, None]][side].to_vec();
        let deal = Deal { targets: None, god: flags.has(GOD.name), person_is_jack: computers[JACK_SEAT].is_none() };
        Ok(Start { deal, computers })
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Order<Move>, InputError> {
        self.order(seat, line)
    }

    fn completions(&self, seat: Seat, before: &str) -> Vec<String> {
        self.next_words(seat, before)
    }

    fn narrate(&self, before: &Self, action: &Move, seat: Seat) -> Text {
        self.story(before, action, seat)
    }

    fn binds(&self, _before: &Self, action: &Move) -> Option<String> {
        let revealed = match action {
            _ if self.phase == Phase::Over => "the game is over",
            Move::Reveal { .. } => "Jack has revealed where he starts",
            Move::Jack { thought: Some(_), .. } => "Jack has moved since",
            Move::Search { .. } => "a search has been answered",
            Move::Arrest { .. } => "an arrest has been tried",
            Move::Done => "the turn is over, and has shown whether Jack is on a target",
            Move::God { on: true } => "god mode has shown Jack's secrets",
            _ => return None,
        };
        Some(revealed.to_owned())
    }

    fn look(&self, seat: Seat) -> Text {
        self.table(seat)
    }

    fn status(&self, seat: Seat) -> Line {
        let mut line = status_line(&self.status);
        if let Some(here) = self.here().filter(|_| self.shows_secrets_to(seat)) {
            line.push(Style::Plain, format!(" | at {here}"));
        }
        if self.god_was_used {
            line.push(Style::Warning, " | god");
        }
        line
    }

    fn ask(&self, _seat: Seat) -> Text {
        self.question()
    }

    fn ending(&self) -> Text {
        self.verdict()
    }

    fn scene(&self, seat: Seat) -> Value {
        self.picture(seat)
    }

    fn advice_flags(&self, seat: Seat) -> Flags {
        let mut flags = Flags::default();
        if seat == JACK_SEAT {
            flags.add(TARGETS.name, [self.targets.into_iter().flatten().join(",")]);
            flags.add(ROUTE.name, [self.route().join(",")]);
        }
        flags
    }

    fn has_secrets(&self, seat: Seat) -> bool {
        seat == JACK_SEAT
    }
}
