//! What to ask, what to show, when to accuse, and what the others know.
//!
//! A [`position`] gathers the [`history`] of the table. From it come the [`weighted_worlds`]: a sample drawn by the
//! odds, and weighted by the [`likelihood`] of the others' questions. [`suggest`], [`walk`], [`show`], [`race`] and [`gamble`]
//! decide on that sample. [`report`] and [`alert`] tell a person, and [`computer`] a computer player.
//! Only [`view`] is exact, and it uses none of the guesswork. Rules with questions have [`asking`] instead.

mod alert;
pub(super) mod asking;
mod behaviour_odds;
mod computer;
mod gamble;
mod history;
mod information;
mod likelihood;
mod paper_notes;
mod position;
mod race;
mod reasons;
mod reply;
mod report;
mod request;
mod rightmost;
mod rival_notes;
mod show;
mod styles;
mod suggest;
#[cfg(test)]
mod tests;
mod view;
mod walk;
mod weighted_worlds;

pub(super) use self::alert::alert;
pub(super) use self::behaviour_odds::behaviour_odds;
pub(super) use self::computer::{Accusation, best_guess, choose_card, choose_suggestion, solved};
pub(super) use self::paper_notes::suspects_on_paper;
pub use self::reply::{Action, Advice, Alternative, BestGuess, Opposition, Rival, Room, Sighting};
pub use self::request::{AdviceRequest, Method};
pub(super) use self::view::view;
use super::Clue;
use crate::flags::{Flag, Flags};
use crate::game::{Advised, Adviser, Case};
use crate::record::{Holder, RequestError};

impl Adviser for Clue {
    type Request = AdviceRequest;
    type Advice = Advice;

    const FLAGS: &'static [Flag] = request::FLAGS;

    fn request(flags: &Flags) -> Result<AdviceRequest, RequestError> {
        request::from_flags(flags)
    }

    fn advise(case: &Case<'_, Self>, request: &AdviceRequest) -> Result<Advised<Advice>, RequestError> {
        let setup = &*case.theory.setup;
        let by_suggestions = setup.deck.is_played_by_suggestions();
        if !by_suggestions {
            asking::check_rules(&setup.deck)?;
        }
        let Some(me) = setup.me else {
            let mend = format!("add \"me: {}\" to the setup, with your own name", setup.name(Holder::new(0)));
            return Err(RequestError::Invalid(format!("advice needs to know whose notepad this is: {mend}")));
        };
        if by_suggestions { report::advise(case, me, request) } else { asking::advise(case, me, request) }
    }
}
