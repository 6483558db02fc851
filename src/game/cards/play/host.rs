//! Clue for people: its options, and which of its words go with which request.

use super::commands::COMMANDS;
use super::deal::SEATS;
use super::options::{ANSWERS, CATEGORY, EDITION, GameOptions, NO_DICE, SUSPECTS};
use super::referee::{ClueReferee, SavedMove};
use super::rules::RULES;
use super::scene::ClueTable;
use super::task::Task;
use crate::flags::{Flag, Flags};
use crate::game::cards::advice::{AdviceRequest, Method};
use crate::play::{Host, LEVEL, Order, PLAYERS, Question, Rng, Seat, Start, chairs};
use crate::record::{Holder, InputError};
use crate::text::{Line, Text};

impl Host for ClueReferee {
    type Scene = ClueTable;
    type AdviceRequest = AdviceRequest;

    const PLAY_FLAGS: &'static [Flag] = &[PLAYERS, LEVEL, SUSPECTS, EDITION, CATEGORY, ANSWERS, NO_DICE, RULES];
    const COMMANDS: &'static [(&'static str, &'static str)] = COMMANDS;

    fn start(flags: &Flags, bots: &[String], rng: &mut Rng) -> Result<Start<Self>, InputError> {
        let chairs = chairs::<Self>(flags, bots, SEATS, 4, "casual")?;
        let (names, computers): (Vec<_>, Vec<_>) = chairs.into_iter().map(|chair| (chair.name, chair.computer)).unzip();
        let people = computers.iter().filter(|computer| computer.is_none()).count();
        Ok(Start { deal: GameOptions::new(flags, &names)?.deal(people > 1, rng), computers })
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        self.read_move(seat, line)
    }

    fn completions(&self, seat: Seat, before: &str) -> Vec<String> {
        self.next_words(seat, before)
    }

    fn narrate(&self, before: &Self, action: &SavedMove, seat: Seat) -> Text {
        self.tell(before, action, seat)
    }

    fn look(&self, seat: Seat) -> Text {
        self.table_text(seat)
    }

    fn status(&self, seat: Seat) -> Line {
        self.status_line(seat)
    }

    fn ask(&self, seat: Seat) -> Question {
        self.question(seat)
    }

    fn ending(&self) -> Text {
        self.reveal()
    }

    fn scene(&self, seat: Seat) -> ClueTable {
        self.scene_for(seat)
    }

    fn advice_request(&self, seat: Seat) -> AdviceRequest {
        match self.task(seat) {
            Task::Suggest { rooms, .. } => {
                let news = self.rooms_with_news(Holder::new(seat), &rooms);
                let rooms = self.names(if news.is_empty() { rooms } else { news });
                AdviceRequest::Turn { strategy: Method::Best, rooms, among: Vec::new(), no_corridors: true }
            }
            Task::Show { asker, cards, .. } => AdviceRequest::show(self.dealt.setup.name(asker), self.names(cards)),
            Task::Conclude { rolls } => AdviceRequest::accuse_or_wait(rolls.into_iter().map(|it| self.names(it))),
            Task::Wait => AdviceRequest::default(),
        }
    }
}
