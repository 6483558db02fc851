//! Clue for people: its options, and which of its words go with which request.

use super::commands::COMMANDS;
use super::deal::SEATS;
use super::options::{ANSWERS, CATEGORY, EDITION, GameOptions, NO_DICE, SUSPECTS};
use super::referee::{ClueReferee, SavedMove};
use super::scene::ClueTable;
use super::task::Task;
use crate::flags::{Flag, Flags};
use crate::play::{Host, LEVEL, Order, PLAYERS, Question, Rng, Seat, Start, chairs};
use crate::record::{InputError, Item};
use crate::text::{Line, Text};

impl Host for ClueReferee {
    type Scene = ClueTable;

    const PLAY_FLAGS: &'static [Flag] = &[PLAYERS, LEVEL, SUSPECTS, EDITION, CATEGORY, ANSWERS, NO_DICE];
    const COMMANDS: &'static [(&'static str, &'static str)] = COMMANDS;

    fn start(flags: &Flags, bots: &[String], rng: &mut Rng) -> Result<Start<Self>, InputError> {
        let chairs = chairs::<Self>(flags, bots, SEATS, 4, "medium")?;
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

    fn advice_flags(&self, seat: Seat) -> Flags {
        let names = |cards: Vec<Item>| cards.into_iter().map(|card| self.dealt.card_name(card).to_owned());
        let mut flags = Flags::default();
        match self.task(seat) {
            Task::Suggest { rooms, .. } if !rooms.is_empty() => flags.add("room", names(rooms)),
            Task::Show { asker, cards, .. } => {
                flags.add("show", std::iter::once(self.dealt.setup.name(asker).to_owned()).chain(names(cards)));
            }
            Task::Conclude => flags.add("accuse", []),
            Task::Suggest { .. } | Task::Wait => {}
        }
        flags
    }
}
