//! The warning that comes unasked at the end of my turn, the last moment at which I can act on it.

use super::gamble::Gamble;
use super::history::History;
use super::position::{Position, solution};
use super::race::Race;
use super::reasons;
use crate::deadline::GaveUp;
use crate::game::Case;
use crate::game::cards::Clue;
use crate::game::cards::odds::Scope;

pub(crate) fn alert(case: &Case<'_, Clue>) -> Result<Option<String>, GaveUp> {
    if !case.theory.setup.deck.is_played_by_suggestions() {
        return Ok(None);
    }
    let (scope, history) = (&Scope::of(case), History::new(case.testimony, case.at));
    let has_a_choice = |&me: &_| {
        history.just_asked == Some(me) && solution(scope).is_none() && reasons::caveat(scope, &history, me).is_none()
    };
    let Some(me) = case.theory.setup.me.filter(has_a_choice) else { return Ok(None) };
    Position::with(scope, &history, me, |position| {
        let sample = position.sample()?;
        let race = Race::new(position, &sample)?;
        let gamble = race.is_close().then(|| Gamble::weigh(position, &sample, &race, &[])).transpose()?;
        Ok(gamble.map(|gamble| reasons::alert(position.setup(), &gamble, &race)))
    })
}
