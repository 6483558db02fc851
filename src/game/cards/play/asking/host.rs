//! A game of questions for people: its options, and which of its words go with which request.

use super::commands::COMMANDS;
use super::deal::{GameOptions, SEATS};
use super::referee::{AskingReferee, SavedMove};
use super::scene::AskingTable;
use crate::flags::{Flag, Flags};
use crate::game::cards::advice::AdviceRequest;
use crate::game::cards::advice::asking::names_of;
use crate::game::cards::play::rules::RULES;
use crate::play::{Host, LEVEL, Order, PLAYERS, Question, Rng, Seat, Start, chairs};
use crate::record::InputError;
use crate::text::{Line, Text};

impl Host for AskingReferee {
    type Scene = AskingTable;
    type AdviceRequest = AdviceRequest;

    const PLAY_FLAGS: &'static [Flag] = &[PLAYERS, LEVEL, RULES];
    const COMMANDS: &'static [(&'static str, &'static str)] = COMMANDS;

    fn start(flags: &Flags, bots: &[String], rng: &mut Rng) -> Result<Start<Self>, InputError> {
        let chairs = chairs::<Self>(flags, bots, SEATS, 4, "casual")?;
        let (names, computers): (Vec<_>, Vec<_>) = chairs.into_iter().map(|chair| (chair.name, chair.computer)).unzip();
        Ok(Start { deal: GameOptions::new(flags, &names)?.deal(rng), computers })
    }

    fn read(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        self.read_move(seat, line)
    }

    fn completions(&self, _seat: Seat, before: &str) -> Vec<String> {
        self.next_words(before)
    }

    fn narrate(&self, before: &Self, _action: &SavedMove, seat: Seat) -> Text {
        self.tell(before, seat)
    }

    fn look(&self, seat: Seat) -> Text {
        self.table_text(seat)
    }

    fn status(&self, seat: Seat) -> Line {
        self.status_line(seat)
    }

    fn ask(&self, _seat: Seat) -> Question {
        self.question()
    }

    fn ending(&self) -> Text {
        self.reveal()
    }

    fn scene(&self, seat: Seat) -> AskingTable {
        self.scene_for(seat)
    }

    fn advice_request(&self, _seat: Seat) -> AdviceRequest {
        AdviceRequest::among(self.drawn.iter().map(|set| names_of(&self.dealt.setup.deck, set)))
    }
}
