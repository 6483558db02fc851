//! The odds that weigh where the others chose to play: the very belief that the advice is worked out on.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::belief::Belief;
use super::position::Position;
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::odds::tabled;
use crate::game::cryptid::setup::Holding;
use crate::game::{Case, Odds, Precision, effective_size};
use crate::record::RequestError;

pub(super) fn weigh(case: &Case<'_, Cryptid>, position: &Position<'_>) -> Result<Odds, RequestError> {
    let Some(belief) = Belief::new(position, &mut Pcg32::seed_from_u64(0), case.deadline)? else {
        return Err(RequestError::Invalid("no deal fits your clue: checking the record says why".to_owned()));
    };
    let are_all_here = belief.my_deals().count() as u64 >= position.private().tally(case.deadline)?.deals.into();
    let samples = (!are_all_here).then(|| effective_size(belief.my_deals().map(|(_, weight)| weight)) as usize);
    Ok(tabled(case, Precision::Estimated { samples }, |holding| match holding {
        Holding::Habitat(space) => belief.chance(space),
        Holding::Clue(seat, clue) => belief.public.holding(seat, clue).ones().map(|deal| belief.weights[deal]).sum(),
    }))
}
