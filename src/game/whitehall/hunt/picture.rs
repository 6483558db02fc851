//! What a crowd of suspects comes to on the map: where Jack is, where he has been and where he is going.

use std::sync::LazyLock;

use super::Suspects;
use crate::game::set::Member;
use crate::game::whitehall::map::{Crossing, PerPlace, Place, SLOTS, Spot, board};

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    /// The chance that he is there.
    pub now: PerPlace<f32>,
    /// The chance that it is on this round's trail.
    pub trail: PerPlace<f32>,
    /// His next few locations, the sooner counting the more. It adds up to 1.
    pub ahead: PerPlace<f32>,
    /// The chance that he is making for it.
    pub target: PerPlace<f32>,
    /// The chance that he is on his target, and about to say so.
    pub arrived: f32,
}

impl Picture {
    pub const BLANK: Self =
        Self { now: [0.0; SLOTS], trail: [0.0; SLOTS], ahead: [0.0; SLOTS], target: [0.0; SLOTS], arrived: 0.0 };

    /// `foresight` weighs where he is, and each of his next moves.
    pub fn of(suspects: &Suspects, foresight: &[f32; 5]) -> Self {
        let mut picture = Self::BLANK;
        let total: f32 = suspects.crowd.iter().map(|suspect| suspect.weight).sum::<f32>().max(f32::MIN_POSITIVE);
        let foreseen: f32 = foresight.iter().sum();
        for (index, suspect) in suspects.crowd.iter().enumerate() {
            let share = suspect.weight / total;
            picture.now[suspect.place.index()] += share;
            picture.target[suspect.target.index()] += share;
            picture.arrived += if suspect.place == suspect.target { share } else { 0.0 };
            suspect.trail.iter().for_each(|place| picture.trail[place.index()] += share);
            let (mut place, toward) = (suspect.place, &TOWARD[suspect.target.index()]);
            let plans = suspects.plans.as_ref().filter(|_| suspect.aims.is_some());
            for (step, weight) in foresight.iter().enumerate() {
                picture.ahead[place.index()] += share * weight / foreseen;
                place = match plans {
                    Some((outlook, next)) => outlook.onward(next + step, place, suspect.target),
                    None => toward[place.index()][index % 2],
                };
            }
        }
        picture
    }
}

/// By target and location, two of the next steps on a shortest way. At the target he stays.
static TOWARD: LazyLock<Vec<PerPlace<[Place; 2]>>> = LazyLock::new(|| {
    let mut table = vec![[[Place::at(1); 2]; SLOTS]; SLOTS];
    for (target, from) in Place::all().flat_map(|target| Place::all().map(move |from| (target, from))) {
        let streets = board().location(from).streets.iter();
        let mut nearer = streets.filter(|&to| board().distance(target, to) < board().distance(target, from));
        let first = nearer.next().unwrap_or(from);
        table[target.index()][from.index()] = [first, nearer.last().unwrap_or(first)];
    }
    table
});

/// How well an investigator at `post` covers each location: most for those beside it, and fading with each pace.
pub(crate) fn nearness(post: Crossing) -> &'static PerPlace<f32> {
    static NEARNESS: LazyLock<Vec<PerPlace<f32>>> = LazyLock::new(|| {
        let fading = |paces: u8| (0..paces.min(40)).fold(0.7, |near, _| near * 0.72);
        [[0.0; SLOTS]].into_iter().chain(Crossing::all().map(|post| board().paces(post).map(fading))).collect()
    });
    &NEARNESS[post.index()]
}
