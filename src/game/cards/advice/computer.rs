//! The advice as bare decisions, for a computer player that has its own record and nothing else.

use super::gamble::Gamble;
use super::history::History;
use super::position::{Position, solution};
use super::request::Method;
use super::{rightmost, show, suggest};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::event::Event;
use crate::game::cards::odds::Scope;
use crate::game::cards::theory::ClueTheory;
use crate::reason::Reasoner;
use crate::record::{Holder, Item, Log, Testimony};

/// The cards to name, in the order of the deck. `rooms` are those in reach, or empty if any may be named.
pub(crate) fn choose_suggestion(
    log: &Log<Clue>,
    strategy: Method,
    rooms: &[Item],
    deadline: &Deadline,
) -> Result<Vec<Item>, GaveUp> {
    solved(log, deadline, |scope, testimony, me| match strategy {
        Method::Rightmost => Ok(rightmost::suggestion(scope, me, rooms)),
        Method::Best => Position::with(scope, &History::new(testimony, scope.at), me, |position| {
            Ok(suggest::rank(position, &position.sample()?, rooms)?.swap_remove(0).cards)
        }),
    })
}

/// The card to show for a suggestion that is not yet in the log.
pub(crate) fn choose_card(
    log: &Log<Clue>,
    asker: Holder,
    asked: &[Item],
    deadline: &Deadline,
) -> Result<Option<Item>, GaveUp> {
    solved(log, deadline, |scope, testimony, me| {
        Position::with(scope, &History::new(testimony, scope.at), me, |position| {
            Ok(show::choose(position, asker, asked)?.map(|it| it.card()))
        })
    })
}

/// The likeliest solution.
pub(crate) struct Accusation {
    pub cards: Vec<Item>,
    /// `None` if it is certain.
    pub chance: Option<f64>,
    pub is_worth_risking: bool,
}

/// The solution if it is certain, or a guess just after the seat's own suggestion: asking first is free.
///
/// `rolls` are the sets of rooms that the next turn may have in reach, each as likely.
pub(crate) fn best_guess(
    log: &Log<Clue>,
    rolls: &[Vec<Item>],
    deadline: &Deadline,
) -> Result<Option<Accusation>, GaveUp> {
    solved(log, deadline, |scope, testimony, me| {
        let last = testimony.heard.last().map(|heard| heard.event);
        let turn_is_ending = matches!(last, Some(Event::Suggest(suggestion)) if suggestion.asker == me);
        match solution(scope) {
            None if turn_is_ending => Position::with(scope, &History::new(testimony, scope.at), me, |position| {
                let sample = position.sample()?;
                let (cards, chance) = sample.favourite();
                let is_worth_risking = Gamble::is_worth_taking(position, &sample, rolls)?;
                Ok(Some(Accusation { cards: cards.to_vec(), chance: Some(chance), is_worth_risking }))
            }),
            certain => Ok(certain.map(|cards| Accusation { cards, chance: None, is_worth_risking: true })),
        }
    })
}

/// Decides on a seat's whole record, which is true and says whose it is.
pub(crate) fn solved<T>(
    log: &Log<Clue>,
    deadline: &Deadline,
    decide: impl FnOnce(&Scope<'_>, &Testimony<'_, Clue>, Holder) -> Result<T, GaveUp>,
) -> Result<T, GaveUp> {
    let me = log.setup.me.expect("a seat's record says whose it is");
    let testimony = log.testimony();
    let (theory, at) = (&ClueTheory::compile(&testimony), testimony.events_read);
    let mut reasoner = Reasoner::new(theory, deadline);
    let grid = &reasoner.grid(at, 0)?.expect("a referee tells a seat only what is true");
    decide(&Scope { theory, at, tolerance: 0, grid, worlds: reasoner.worlds(), deadline }, &testimony, me)
}
