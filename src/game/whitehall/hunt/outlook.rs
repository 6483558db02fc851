//! The risks that a Jack who plans ahead would see, for every target that he may have, and how he then moves.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::set::Member;
use crate::game::whitehall::map::{PerPlace, Place, Places, Quadrant, SLOTS, board};
use crate::play::Rng;

/// A move that looks this much riskier than the best is liked a sixteenth as much.
const KEENNESS: f32 = 0.15;
const LEAST_LIKING: f32 = 0.001;

/// A risk for each location and target. A location's risks lie side by side, so that all are worked out at once.
#[derive(Clone, Debug)]
pub(crate) struct RiskTable {
    targets: usize,
    risks: Vec<f32>,
}

impl RiskTable {
    pub fn filled(targets: usize, risk: f32) -> Self {
        Self { targets, risks: vec![risk; SLOTS * targets] }
    }

    pub fn row(&self, place: Place) -> &[f32] {
        &self.risks[place.index() * self.targets..][..self.targets]
    }

    pub fn row_mut(&mut self, place: Place) -> &mut [f32] {
        &mut self.risks[place.index() * self.targets..][..self.targets]
    }

    /// Lowers each risk of `row` to the least among `ends`, with `price` added.
    pub fn lower(&self, row: &mut [f32], ends: Places, price: f32) {
        for end in ends {
            for (least, risk) in row.iter_mut().zip(self.row(end)) {
                *least = if risk + price < *least { risk + price } else { *least };
            }
        }
    }
}

/// How things looked to him before one move.
#[derive(Debug)]
pub(crate) struct Outlook {
    /// Each target's place in a row.
    pub columns: PerPlace<u8>,
    /// By turn, from this move on: of ending that turn's move there, and going on as well as can be.
    pub turns: Vec<RiskTable>,
    /// Of riding through, if this move is by coach.
    pub middle: Option<RiskTable>,
    /// By where he sets out from: of the best move of any other kind.
    pub otherwise: RiskTable,
}

/// The targets that a planner has left, each with the risk of the rounds after it. With fewer than three, they repeat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aims([(Place, f32); 3]);

impl Aims {
    /// There are one to three `quadrants`.
    pub fn draw(quadrants: &[Quadrant], rng: &mut Rng) -> Self {
        Self::of(quadrants.iter().filter_map(|&quadrant| board().whites_of(quadrant).choose(rng).copied()).collect())
    }

    fn of(targets: Places) -> Self {
        let mut aims = [(Place::at(1), 0.0); 3];
        for (aim, target) in aims.iter_mut().zip(targets.iter().cycle()) {
            *aim = (target, tour(target, targets.without(target)));
        }
        Self(aims)
    }

    pub fn targets(&self) -> Places {
        self.0.iter().map(|aim| aim.0).collect()
    }

    pub fn any(&self, rng: &mut Rng) -> Place {
        self.0[rng.random_range(0..self.targets().len())].0
    }

    /// With another target of the same quadrant for `target`.
    pub fn replacing(&self, target: Place, rng: &mut Rng) -> Self {
        let other = board().quadrant_of(target).and_then(|quadrant| board().whites_of(quadrant).choose(rng));
        Self::of(self.targets().without(target).with(other.copied().unwrap_or(target)))
    }
}

impl Outlook {
    /// The least risk at `place`, and the target that has it.
    fn best(&self, table: &RiskTable, place: Place, aims: &Aims) -> (f32, Place) {
        let row = table.row(place);
        let risks = aims.0.map(|(target, later)| (row[usize::from(self.columns[target.index()])] + later, target));
        risks.into_iter().fold(risks[0], |best, other| if other.0 < best.0 { other } else { best })
    }

    /// Draws a move among `allowed` as a planner would. Gives it, his target, and the chance that his choice was one
    /// of those, among all of `options` and any other kind of move that he had `instead_from` a location.
    pub(super) fn choose(
        &self,
        table: &RiskTable,
        aims: &Aims,
        [options, allowed]: [Places; 2],
        instead_from: Option<Place>,
        rng: &mut Rng,
    ) -> Option<(Place, Place, f32)> {
        let mut moves = [(Place::at(1), (0.0, Place::at(1))); 32];
        let count = moves.iter_mut().zip(options).map(|(slot, to)| *slot = (to, self.best(table, to, aims))).count();
        let otherwise = instead_from.map_or(f32::MAX, |from| self.best(&self.otherwise, from, aims).0);
        let least = moves[..count].iter().fold(otherwise, |least, (_, (risk, _))| least.min(*risk));
        let (mut all, mut fitting, mut chosen) = (instead_from.map_or(0.0, |_| liking(otherwise - least)), 0.0, None);
        for &(to, (risk, target)) in &moves[..count] {
            let liking = liking(risk - least);
            all += liking;
            if allowed.contains(to) {
                fitting += liking;
                if rng.random::<f32>() * fitting <= liking {
                    chosen = Some((to, target));
                }
            }
        }
        chosen.map(|(to, target)| (to, target, fitting / all))
    }

    /// His best street from `place` on a later turn. At his target, or out of moves, he stays.
    pub(super) fn onward(&self, turn: usize, place: Place, target: Place) -> Place {
        let Some(table) = self.turns.get(turn).filter(|_| place != target) else { return place };
        let risk = |to: Place| table.row(to)[usize::from(self.columns[target.index()])];
        board().location(place).streets.iter().min_by(|&a, &b| risk(a).total_cmp(&risk(b))).unwrap_or(place)
    }
}

/// His liking for a move that looks this much riskier than the best. It is never nothing: he may see things otherwise.
fn liking(regret: f32) -> f32 {
    let root = 1.0 / (1.0 + regret / KEENNESS);
    root * root * root * root + LEAST_LIKING
}

/// The risk of the rounds that visit `rest` from `from`, in the best order, where 1 is about a certain arrest.
pub(crate) fn tour(from: Place, rest: Places) -> f32 {
    let leg = |to: Place| {
        let far = board().distance(from, to) as f32;
        // In the last round the investigators know which quadrant to guard.
        0.006 * far * far * if rest.len() == 1 { 1.3 } else { 1.0 }
    };
    rest.iter().map(|next| leg(next) + tour(next, rest.without(next))).reduce(f32::min).unwrap_or(0.0)
}
