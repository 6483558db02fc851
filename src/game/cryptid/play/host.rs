//! What each seat is shown.

use itertools::Itertools;
use serde_json::{Value, json};

use super::flow::Duty;
use super::saved::SavedMove;
use super::{CryptidReferee, commands, options, story};
use crate::flags::{Flag, Flags};
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::Spaces;
use crate::game::cryptid::{draw, scene, sheet};
use crate::play::{Host, Order, Referee, Rng, Start};
use crate::record::InputError;
use crate::text::{Line, Style, Text};

impl Host for CryptidReferee {
    const PLAY_FLAGS: &'static [Flag] = options::FLAGS;
    const COMMANDS: &'static [(&'static str, &'static str)] = commands::COMMANDS;

    fn start(flags: &Flags, rng: &mut Rng) -> Result<Start<Self>, InputError> {
        options::start(flags, rng)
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

    /// At a real table the lines typed only copy what happened, so a slip of the fingers can be taken back.
    fn binds(&self, _before: &Self, _action: &SavedMove) -> Option<String> {
        (!self.is_real_table()).then(|| "every move tells the whole table something about a clue".to_owned())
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

    fn ask(&self, _seat: Seat) -> Text {
        let mut text = Text::new();
        text.say(Style::Plain, story::duty(self));
        text
    }

    fn ending(&self) -> Text {
        story::ending(self)
    }

    fn scene(&self, seat: Seat) -> Value {
        let mut scene = json!(scene::scene(&Setup { me: Some(seat), ..Setup::clone(&self.setup) }, &self.public));
        scene["clue"] = json!(self.shown_clue(seat).map(|clue| clue.to_string()));
        scene["real_table"] = json!(self.is_real_table());
        scene["moves"] = commands::legal_json(self, seat);
        if let Duty::Won(habitat) = self.flow.duty {
            let clues = self.flow.clues[self.setup.rules.seats()].iter().map(|clue| clue.map(|clue| clue.to_string()));
            scene["secrets"] = json!({"habitat": habitat.to_string(), "clues": clues.collect_vec()});
        }
        scene
    }

    fn advice_flags(&self, seat: Seat) -> Flags {
        let mut flags = Flags::default();
        self.forced(seat).into_iter().for_each(|piece| flags.add(piece.name(), []));
        flags
    }

    fn has_secrets(&self, _seat: Seat) -> bool {
        !self.is_real_table()
    }
}

impl CryptidReferee {
    /// At a real table everybody sees the screen, so the computer's clue stays off it.
    fn shown_clue(&self, seat: Seat) -> Option<Clue> {
        self.flow.clues[seat].filter(|_| !self.is_real_table())
    }
}
