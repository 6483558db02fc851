//! Models of how a Jack chooses his moves. The hunt weighs them against each other as the evidence comes in.

use rand::RngExt;

use crate::game::set::Member;
use crate::game::whitehall::map::{Place, Places, Quadrant, board};
use crate::play::Rng;

/// Habits, with how common each is taken to be.
const HABITS: [(f32, Habit); 4] = [
    (0.45, Habit::new(0.08, 0.01, 0.95)), // straight there, but out of reach
    (0.15, Habit::new(0.12, 0.7, 0.8)),   // straight there, whoever is about
    (0.25, Habit::new(0.45, 0.08, 0.6)),  // wary and roundabout
    (0.15, Habit::new(0.8, 0.4, 0.4)),    // in no hurry at all
];

/// What a Jack who plans round the hunt looks like where his plans have not been worked out.
static PLANNER: Habit = Habit { plans: true, ..Habit::new(0.45, 0.08, 0.6) };

/// How seldom Jack goes where streets alone would bring him to his target too late.
const TOO_LATE: f32 = 0.02;

#[derive(Debug)]
pub(super) struct Habit {
    /// His liking for a move, by how it changes his distance from the target: from 3 nearer to 3 farther.
    pull: [f32; 7],
    /// His liking for a location within the investigators' reach, where one out of it has 1.
    nerve: f32,
    /// How often he makes for the nearest of his targets.
    nearest_first: f32,
    pub plans: bool,
}

/// What Jack has to reckon with as he moves.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub danger: Places,
    /// Once this move is made.
    pub moves_left: usize,
}

impl Habit {
    /// `stray` is his liking for a move that leaves him one street farther off than another would.
    const fn new(stray: f32, nerve: f32, nearest_first: f32) -> Self {
        let (twice, thrice) = (stray * stray, stray * stray * stray);
        let pull = [4.0 / stray, 2.0 / stray, 1.0 / stray, 1.0, stray, twice, thrice];
        Self { pull, nerve, nearest_first, plans: false }
    }

    /// `planners` is the share of Jacks who plan round the hunt.
    pub fn draw(planners: f32, rng: &mut Rng) -> &'static Self {
        if planners > 0.0 && rng.random::<f32>() < planners {
            return &PLANNER;
        }
        let mut rest = rng.random::<f32>();
        let drawn = HABITS.iter().find(|(share, _)| {
            rest -= share;
            rest < 0.0
        });
        &drawn.unwrap_or(&HABITS[0]).1
    }

    /// A target for a Jack at `from` who has one in each of `quadrants`, which is not empty.
    pub fn aim(&self, from: Place, quadrants: &[Quadrant], rng: &mut Rng) -> Place {
        let one_of = |quadrant: Quadrant, rng: &mut Rng| {
            let whites = board().whites_of(quadrant);
            whites[rng.random_range(0..whites.len())]
        };
        if rng.random::<f32>() >= self.nearest_first {
            return one_of(quadrants[rng.random_range(0..quadrants.len())], rng);
        }
        let first = rng.random_range(0..quadrants.len());
        let targets = quadrants[first..].iter().chain(&quadrants[..first]).map(|&quadrant| one_of(quadrant, rng));
        targets.min_by_key(|&target| board().distance(from, target)).unwrap_or(from)
    }

    /// Draws a move among `allowed` as this Jack would, and gives the chance that his choice among all of
    /// `options` was one of those.
    pub fn choose(
        &self,
        [from, target]: [Place; 2],
        [options, allowed]: [Places; 2],
        turn: &Turn,
        rng: &mut Rng,
    ) -> Option<(Place, f32)> {
        let distances = board().distances(target);
        let mut running = [(from, 0.0); 32];
        let (mut all, mut fitting, mut count) = (0.0, 0.0, 0);
        for to in options {
            let far = distances[to.index()];
            let change = usize::from((far + 3).saturating_sub(distances[from.index()])).min(6);
            let liking = self.pull[change]
                * if turn.danger.contains(to) { self.nerve } else { 1.0 }
                * if usize::from(far) > turn.moves_left { TOO_LATE } else { 1.0 };
            all += liking;
            if allowed.contains(to) {
                fitting += liking;
                running[count] = (to, fitting);
                count += 1;
            }
        }
        let drawn = rng.random::<f32>() * fitting;
        running[..count].iter().find(|(_, so_far)| *so_far >= drawn).map(|&(to, _)| (to, fitting / all))
    }
}
