//! The odds that weigh what the players have asked: the very sample that the advice is worked out on.

use super::history::History;
use super::position::Position;
use crate::game::cards::Clue;
use crate::game::cards::odds::{LIKELIEST, Scope};
use crate::game::cards::setup::Setup;
use crate::game::{Case, Odds, OddsMethod, Precision};
use crate::record::RequestError;

pub(crate) fn behaviour_odds(setup: &Setup) -> Result<OddsMethod<Clue>, &'static str> {
    if !setup.deck.is_played_by_suggestions() {
        Err("of the card games, only those played by suggestions have them")
    } else if setup.me.is_none() {
        Err("they need to know whose notepad this is, so add \"me: NAME\" to the setup")
    } else {
        Ok(weigh)
    }
}

fn weigh(case: &Case<'_, Clue>) -> Result<Odds, RequestError> {
    let (scope, history) = (&Scope::of(case), &History::new(case.testimony, case.at));
    let me = case.theory.setup.me.expect("the setup was checked");
    let (sample, shape) = (Position::with(scope, history, me, |position| position.sample())?, case.grid.shape());
    let mut shares = vec![0.0; shape.slots()];
    for drawn in &sample.worlds {
        for (card, &holder) in case.theory.setup.deck.items().zip(drawn.world.deal(scope.segment())) {
            shares[shape.slot(holder, card)] += drawn.belief;
        }
    }
    let likeliest = sample.ranked().take(LIKELIEST).map(|(cards, chance)| (cards.to_vec(), chance)).collect();
    Ok(Odds { shares, precision: Precision::Estimated { samples: sample.samples }, likeliest })
}
