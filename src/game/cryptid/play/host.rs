//! What each seat is shown.

use itertools::Itertools;

use super::flow::Duty;
use super::referee::CryptidReferee;
use super::saved::SavedMove;
use super::scene::{self, CryptidTable};
use super::{commands, options, prompts, story};
use crate::flags::{Flag, Flags};
use crate::game::cryptid::advice::{AdviceRequest, Occasion};
use crate::game::cryptid::event::Piece;
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::space::Spaces;
use crate::game::cryptid::{draw, sheet};
use crate::play::{Host, Order, Question, Referee, Rng, Start};
use crate::record::InputError;
use crate::text::{Line, Style, Text};

impl Host for CryptidReferee {
    type Scene = CryptidTable;
    type AdviceRequest = AdviceRequest;

    const PLAY_FLAGS: &'static [Flag] = options::FLAGS;
    const COMMANDS: &'static [(&'static str, &'static str)] = commands::COMMANDS;

    fn start(flags: &Flags, bots: &[String], rng: &mut Rng) -> Result<Start<Self>, InputError> {
        options::start(flags, bots, rng)
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        commands::read(self, seat, line)
    }

    fn completions(&self, seat: Seat, before: &str) -> Vec<String> {
        commands::completions(self, seat, before)
    }

    fn narrate(&self, before: &Self, action: &SavedMove, _seat: Seat) -> Text {
        story::narrate(before, action, self)
    }

    /// Stars mark the spaces that the seat's own clue allows and no cube rules out.
    fn look(&self, seat: Seat) -> Text {
        let (rules, clue) = (&self.setup.rules, self.shown_clue(seat));
        let pieces = self.flow.pieces.iter().map(|&(placed, _)| placed).collect_vec();
        let starred = clue.map_or(Spaces::EMPTY, |clue| self.flow.board.searchable(rules, clue));
        let mut panel = Vec::new();
        for other in rules.seats() {
            let own = clue.filter(|_| other == seat);
            panel.push(sheet::heading(&self.setup, other, if own.is_some() { " (you)" } else { "" }));
            panel.extend(own.map(|clue| Line::styled(Style::Good, clue.to_string())));
            panel.push(Line::new());
        }
        panel.push(Line::styled(Style::Dim, format!("{} mode", rules.map.mode.name())));
        panel.extend(rules.published.then(|| Line::styled(Style::Dim, "every clue is needed")));
        let mut text = sheet::beside(draw::map(&rules.map, &pieces, starred), panel);
        text.append(draw::legend(if clue.is_some() { "* your clue allows it" } else { "" }));
        text
    }

    fn status(&self, seat: Seat) -> Line {
        let stage =
            if self.flow.duty == Duty::OpeningCube { "Opening".to_owned() } else { format!("Turn {}", self.turn()) };
        let line = Line::styled(Style::Bold, stage);
        match self.shown_clue(seat) {
            Some(clue) => {
                line.with(Style::Plain, format!("   {}'s clue: ", self.name(seat))).with(Style::Good, clue.to_string())
            }
            None => line,
        }
    }

    fn ask(&self, _seat: Seat) -> Question {
        prompts::question(&self.setup, &self.flow)
    }

    fn ending(&self) -> Text {
        story::ending(self)
    }

    fn scene(&self, seat: Seat) -> CryptidTable {
        scene::table(self, seat)
    }

    fn advice_request(&self, seat: Seat) -> AdviceRequest {
        AdviceRequest::on(match self.forced(seat) {
            None => Occasion::Turn,
            Some(Piece::Cube) => Occasion::Cube,
            Some(Piece::Disc) => Occasion::Disc,
        })
    }

    fn has_secrets(&self, _seat: Seat) -> bool {
        !self.is_real_table()
    }
}
