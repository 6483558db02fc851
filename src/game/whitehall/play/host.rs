//! Whitehall for people: the options of `play`, and what each side is shown.

use itertools::Itertools;

use super::options::{HIDE_SPECIALS, REGAIN_TILE, new_deal};
use super::referee::WhitehallReferee;
use super::saved::{Deal, SavedMove};
use super::scene::WhitehallTable;
use super::{INVESTIGATORS_SEAT, JACK_SEAT, command};
use crate::flags::{Flag, Flags, Takes};
use crate::game::set::Member;
use crate::game::whitehall::advice::AdviceRequest;
use crate::game::whitehall::event::By;
use crate::game::whitehall::tracker::status_line;
use crate::play::{Host, LEVEL, Order, Question, Rng, Seat, Start, chair, computer_named, listed};
use crate::record::{InputError, Tokens};
use crate::text::{Line, Style, Text};

const SIDE: Flag = Flag {
    name: "side",
    takes: Takes::One("SIDE"),
    help: "The side that people play: investigators (the default), jack, or both",
};
const PLAYERS: Flag = Flag {
    name: "players",
    takes: Takes::One("SEATS"),
    help: "In place of --side: Jack, then the investigators, as in me,hard. What is no strategy is a person",
};
const GOD: Flag =
    Flag { name: "god", takes: Takes::Nothing, help: "Show Jack's route and reasons as he goes. The game is marked" };

impl Host for WhitehallReferee {
    type Scene = WhitehallTable;
    type AdviceRequest = AdviceRequest;

    const PLAY_FLAGS: &'static [Flag] = &[PLAYERS, SIDE, LEVEL, GOD, HIDE_SPECIALS, REGAIN_TILE];

    const COMMANDS: &'static [(&'static str, &'static str)] = command::COMMANDS;

    fn start(flags: &Flags, bots: &[String], _rng: &mut Rng) -> Result<Start<Self>, InputError> {
        let level = computer_named::<Self>(flags.value(LEVEL.name).unwrap_or("casual"), JACK_SEAT, bots)?;
        let computers = match listed(flags, PLAYERS.name)[..] {
            [] => {
                let side = Tokens::new(flags.value(SIDE.name).unwrap_or("investigators"), 0)?;
                let side = side.words().choice("side", &["investigators", "jack", "both"])?;
                [[true, false], [false, true], [false, false]][side].map(|is| is.then(|| level.clone())).to_vec()
            }
            _ if flags.has(SIDE.name) => {
                return Err(InputError::new("give the players or the side, not both").about(SIDE.name));
            }
            [jack, investigators] => [(jack, JACK_SEAT), (investigators, INVESTIGATORS_SEAT)]
                .into_iter()
                .map(|(typed, seat)| chair::<Self>(typed, seat, &level, bots).map(|chair| chair.computer))
                .try_collect()?,
            _ => {
                return Err(InputError::new("the players are two, Jack and then the investigators, as in me,hard")
                    .about(PLAYERS.name));
            }
        };
        let deal = Deal { god: flags.has(GOD.name), person_is_jack: computers[JACK_SEAT].is_none(), ..new_deal(flags) };
        Ok(Start { deal, computers })
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        self.order(seat, line)
    }

    fn completions(&self, seat: Seat, before: &str) -> Vec<String> {
        self.next_words(seat, before)
    }

    fn narrate(&self, before: &Self, action: &SavedMove, seat: Seat) -> Text {
        self.story(before, action, seat)
    }

    fn conceal(&self, earlier: &mut Self, seat: Seat) {
        earlier.god &= self.shows_secrets_to(seat);
    }

    fn look(&self, seat: Seat) -> Text {
        self.table(seat)
    }

    fn status(&self, seat: Seat) -> Line {
        let mut line = status_line(&self.status_for(seat));
        if let Some(here) = self.here().filter(|_| self.shows_secrets_to(seat)) {
            line.push(Style::Plain, format!(" | at {here}"));
        }
        if self.god_was_used {
            line.push(Style::Warning, " | god");
        }
        line
    }

    fn ask(&self, _seat: Seat) -> Question {
        self.question()
    }

    fn ending(&self) -> Text {
        self.verdict()
    }

    fn scene(&self, seat: Seat) -> WhitehallTable {
        self.picture(seat)
    }

    fn advice_request(&self, seat: Seat) -> AdviceRequest {
        if seat != JACK_SEAT {
            return AdviceRequest::Investigators;
        }
        AdviceRequest::jack(self.targets.into_iter().flatten().map(Member::index), self.route().map(Member::index))
            .holding(self.status.tiles_left(By::Alley), self.status.tiles_left(By::Boat))
    }

    fn has_secrets(&self, seat: Seat) -> bool {
        seat == JACK_SEAT
    }
}
