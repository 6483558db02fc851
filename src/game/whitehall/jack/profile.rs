//! Thinking as a planning Jack does, from the record alone: he forecasts the hunt from what everybody knows,
//! so the investigators can forecast it too, and look where it would have sent him.

use std::sync::Arc;

use super::Flight;
use super::forecast::{Forecast, Imagination};
use super::risk::{self, LOST};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::event::By;
use crate::game::whitehall::hunt::{Outlook, Picture, RiskTable, Suspects, Tactics};
use crate::game::whitehall::map::{Place, Places, SLOTS, Spot, board};
use crate::game::whitehall::routes::{Course, Lattice, TIGHT, Way};
use crate::game::whitehall::status::{MOVES_A_ROUND, Status};
use crate::play::{Rng, stream};

/// How many routes the best investigators keep in mind.
pub(crate) const SUSPECTS: usize = 2500;

/// What they take a planning Jack to imagine, and the crowd from which his hunts draw their suspects.
const IMAGINED: Imagination = Imagination { hunts: 8, turns: 7, suspects: 96, fear: 1.0 };
const CROWD: usize = 400;

/// The outlooks of one game's latest round. Each follows from the record, so keeping them only saves time.
#[derive(Default)]
pub(crate) struct Profile {
    /// The stage at which the round began.
    start: usize,
    /// For each stage since.
    outlooks: Vec<Arc<Outlook>>,
}

impl Profile {
    /// How Jack looks to the best investigators. `lattice` is not empty, and was built with `tolerance`.
    pub fn picture(
        &mut self,
        lattice: &Lattice<'_>,
        tolerance: usize,
        status: &Status,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<Picture, GaveUp> {
        let suspects = self.suspects(lattice, tolerance, status, SUSPECTS, rng, deadline)?;
        Ok(Picture::of(&suspects, &Tactics::BEST.foresight))
    }

    /// A crowd with planners in it, unless the record is too far outside the rules for a Jack to have a plan.
    pub fn suspects(
        &mut self,
        lattice: &Lattice<'_>,
        tolerance: usize,
        status: &Status,
        size: usize,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<Suspects, GaveUp> {
        let outlooks = self.catch_up(lattice.course, tolerance, status, deadline)?.then_some(&self.outlooks[..]);
        Suspects::with_planners(lattice, status, size, outlooks, rng, deadline)
    }

    /// Whether every stage of this round now has its outlook.
    fn catch_up(
        &mut self,
        course: &Course,
        tolerance: usize,
        status: &Status,
        deadline: &Deadline,
    ) -> Result<bool, GaveUp> {
        let moves = course.stages[course.last()].moves;
        if moves > MOVES_A_ROUND || !(1..=3).contains(&status.quadrants_left().len()) {
            return Ok(false);
        }
        if self.start != course.last() - moves {
            *self = Self { start: course.last() - moves, outlooks: Vec::new() };
        }
        for index in self.start + self.outlooks.len() + 1..=course.last() {
            let stage = course.stages[index];
            let outlook = match stage.by() {
                Some(by) if stage.way != Way::CoachIn => {
                    let before = course.before(index);
                    let mut status = Status::after(before.said.iter().map(|said| &said.event));
                    status.posts = Vec::from_iter(stage.blocked).try_into().ok();
                    let (lattice, _) = Lattice::nearest(&before, tolerance, TIGHT, deadline)?;
                    self.outlook(&lattice, &status, by, deadline)?
                }
                _ => self.outlooks.last().cloned(),
            };
            let Some(outlook) = outlook else { return Ok(false) };
            self.outlooks.push(outlook);
        }
        Ok(true)
    }

    /// For a move `by` that way, after the stages of `lattice`, which all have their outlooks.
    pub(super) fn outlook(
        &self,
        lattice: &Lattice<'_>,
        status: &Status,
        by: By,
        deadline: &Deadline,
    ) -> Result<Option<Arc<Outlook>>, GaveUp> {
        let quadrants = status.quadrants_left();
        let can_plan = !lattice.is_empty() && (1..=3).contains(&quadrants.len()) && status.moves_left() >= by.length();
        let Some(posts) = status.posts.filter(|_| can_plan) else { return Ok(None) };
        let rng = &mut stream(0, lattice.course.last() as u64);
        let hunters = [Suspects::following(lattice, status, CROWD, rng, deadline)?];
        // What an imagined search finds depends on his trail, so each hunt is after another likely Jack.
        let likely = Suspects::with_planners(lattice, status, CROWD / 2, Some(&self.outlooks), rng, deadline)?;
        let targets: Places = quadrants.iter().flat_map(|&quadrant| board().whites_of(quadrant)).copied().collect();
        let flights: Vec<_> =
            likely.spread(IMAGINED.hunts).map(|(here, trail)| Flight { status, targets, here, trail }).collect();
        if flights.is_empty() {
            return Ok(None);
        }
        let forecast = Forecast::new(&flights, posts, &hunters, by, IMAGINED, rng);
        Ok(Some(Arc::new(Planner { status, targets, rounds: quadrants.len(), by, forecast }.outlook())))
    }
}

/// What `plan` does for one Jack's targets, for every target at once.
struct Planner<'a> {
    status: &'a Status,
    targets: Places,
    /// Those left, with this one.
    rounds: usize,
    by: By,
    forecast: Forecast,
}

impl Planner<'_> {
    fn outlook(&self) -> Outlook {
        let mut turns: Vec<RiskTable> = Vec::new();
        let count = self.status.moves_left() + 1 - self.by.length();
        for turn in (0..count).rev() {
            turns.push(self.turn(turn, count - 1 - turn, turns.last()));
        }
        turns.reverse();
        let mut columns = [0; SLOTS];
        self.targets.iter().zip(0..).for_each(|(target, column)| columns[target.index()] = column);
        let otherwise = self.otherwise(&turns[0]);
        if self.by != By::Street {
            // Only a street move may end on a target.
            self.targets.iter().enumerate().for_each(|(column, target)| turns[0].row_mut(target)[column] = LOST);
        }
        let middle = (self.by == By::Coach).then(|| self.riding_through(&turns[0]));
        Outlook { columns, turns, middle, otherwise }
    }

    fn price(&self, by: By) -> f32 {
        risk::spending(by, self.status.tiles_left(by), self.rounds)
    }

    fn table(&self) -> RiskTable {
        RiskTable::filled(self.targets.len(), LOST)
    }

    fn turn(&self, turn: usize, moves_left: usize, next: Option<&RiskTable>) -> RiskTable {
        let (seen, mut table, targets) = (self.forecast.at(turn), self.table(), Vec::from_iter(self.targets));
        let haste: [f32; 32] = std::array::from_fn(|far| risk::haste(moves_left.saturating_sub(far)));
        let mut spare_rows = [(); 3].map(|()| vec![LOST; targets.len()]);
        for place in Place::all() {
            let (at, row, distances) = (place.index(), table.row_mut(place), board().distances(place));
            if let Some(next) = next {
                self.go_on(row, place, turn, next, &mut spare_rows);
            }
            for (risk, target) in row.iter_mut().zip(&targets) {
                *risk += seen.standing[at]
                    + seen.passing[at]
                    + risk::MOVE
                    + haste[usize::from(distances[target.index()]) % 32];
            }
            if self.targets.contains(place) {
                row[self.targets.rank(place)] =
                    seen.standing[at] + if self.rounds > 1 { seen.revealing[at] } else { 0.0 };
            }
        }
        table
    }

    /// Puts in `row` the risk of going on from `place`, round whoever is then in the way.
    fn go_on(&self, row: &mut [f32], place: Place, turn: usize, next: &RiskTable, spare_rows: &mut [Vec<f32>; 3]) {
        let ([by_tile, unhindered, hindered], location) = (spare_rows, board().location(place));
        by_tile.fill(LOST);
        for (by, ends) in [(By::Alley, location.alleys), (By::Boat, location.boats)] {
            if self.status.tiles_left(by) > usize::from(by == self.by) {
                next.lower(by_tile, ends, self.price(by) + risk::PLANNED_TILE);
            }
        }
        unhindered.copy_from_slice(by_tile);
        next.lower(unhindered, location.streets, 0.0);
        row.copy_from_slice(unhindered);
        let blockades = self.forecast.turns.get(turn + 1).map_or(&[][..], |risks| &risks.blockades);
        for &blocked in blockades.iter().filter(|blocked| blocked.meets(location.passed)) {
            hindered.copy_from_slice(by_tile);
            next.lower(hindered, board().streets(place, blocked), 0.0);
            let share = 1.0 / blockades.len() as f32;
            for ((risk, hindered), unhindered) in row.iter_mut().zip(&*hindered).zip(&*unhindered) {
                *risk += share * (hindered - unhindered).min(risk::BLOCKADE);
            }
        }
    }

    fn riding_through(&self, first: &RiskTable) -> RiskTable {
        let mut table = self.table();
        for middle in Places::ALL - board().blues {
            let ends = board().location(middle).streets - board().blues;
            first.lower(table.row_mut(middle), ends, self.forecast.at(0).passing[middle.index()]);
        }
        table
    }

    fn otherwise(&self, first: &RiskTable) -> RiskTable {
        let (mut table, middle) = (self.table(), self.riding_through(first));
        let is_other = |by: By| by != self.by && !(self.by == By::Special && By::SPECIALS.contains(&by));
        for by in By::ALL.into_iter().filter(|&by| is_other(by) && self.status.allows(by)) {
            let price = (self.price(by) - self.price(self.by)) * if self.by == By::Street { 1.0 } else { 0.5 };
            for place in Place::all() {
                let (location, row) = (board().location(place), table.row_mut(place));
                match by {
                    By::Street => first.lower(row, board().streets(place, self.status.blocked()), price),
                    By::Coach => middle.lower(row, location.streets, price),
                    By::Alley => first.lower(row, location.alleys, price),
                    _ => first.lower(row, location.boats, price),
                }
            }
        }
        table
    }
}
