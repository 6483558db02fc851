//! A weighted crowd of imagined Jacks, each with a target, a habit and a trail that fits the record.

use std::sync::Arc;

use rand::RngExt;

use super::habit::{Habit, Turn};
use super::outlook::{Aims, Outlook, RiskTable};
use crate::deadline::{Deadline, GaveUp};
use crate::game::whitehall::event::Event;
use crate::game::whitehall::map::{Place, Places, Quadrant, board};
use crate::game::whitehall::routes::{Lattice, Stage, Way};
use crate::game::whitehall::status::{MOVES_A_ROUND, Status};
use crate::play::Rng;

/// A finished round only has to tell Jack's habit, which takes fewer suspects.
const THINNING: usize = 8;
/// How often Jack takes up another habit for a new round, and turns to another target on any one move.
const NEW_HABIT: f32 = 0.15;
const NEW_TARGET: f32 = 0.08;
/// How much less likely he is to spend a tile where a safe street would have served.
const WASTE: f32 = 0.2;
/// How little a Jack matters who can no longer reach his target by street: he is likely to lose unaided.
const DOOMED: f32 = 0.05;
const PLANNER_DOOMED: f32 = 0.1;
/// The share of Jacks who are taken to plan round the hunt, where their plans have been worked out.
const PLANNERS: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Suspect {
    pub place: Place,
    pub target: Place,
    pub trail: Places,
    pub weight: f32,
    habit: &'static Habit,
    /// Only a planner has them.
    pub aims: Option<Aims>,
    /// Its group in the lattice, while it follows one.
    group: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Suspects {
    pub(super) crowd: Vec<Suspect>,
    /// Where his targets can still be. Never empty.
    quadrants: Vec<Quadrant>,
    /// What the planners go by from here on, and which of its turns is next.
    pub(super) plans: Option<(Arc<Outlook>, usize)>,
}

/// What a planner goes by at one stage.
#[derive(Clone, Copy)]
struct Guide<'a> {
    outlook: &'a Outlook,
    table: &'a RiskTable,
    /// Whether he is also choosing the kind of move.
    sets_out: bool,
}

impl Suspects {
    /// Leads `size` suspects through the lattice, which has no dead end, so that none is lost on the way.
    pub fn following(
        lattice: &Lattice<'_>,
        status: &Status,
        size: usize,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        Self::with_planners(lattice, status, size, None, rng, deadline)
    }

    /// As `following`. Given an outlook for each stage of this round after its start, some suspects plan by them.
    /// There are then three quadrants left at most.
    pub fn with_planners(
        lattice: &Lattice<'_>,
        status: &Status,
        size: usize,
        outlooks: Option<&[Arc<Outlook>]>,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<Self, GaveUp> {
        let planners = if outlooks.is_some() { PLANNERS } else { 0.0 };
        let stages = &lattice.course.stages;
        let this_round = lattice.course.last() - stages[lattice.course.last()].moves;
        let quadrants = Some(status.quadrants_left()).filter(|left| !left.is_empty());
        let plans = outlooks.and_then(<[_]>::last).map(|latest| (Arc::clone(latest), 1));
        let mut suspects = Self { crowd: Vec::new(), quadrants: quadrants.unwrap_or(Quadrant::ALL.to_vec()), plans };
        for (group, starts) in lattice.layers[0].iter().enumerate() {
            for place in starts.places {
                let (habit, trail) = (Habit::draw(planners, rng), Places::EMPTY);
                suspects.crowd.push(Suspect { place, target: place, trail, weight: 1.0, habit, aims: None, group });
            }
        }
        for (index, stage) in stages.iter().enumerate() {
            deadline.check()?;
            let size = if index >= this_round { size } else { size.div_ceil(THINNING) };
            if index > 0 {
                let outlook = index.checked_sub(this_round + 1).and_then(|step| outlooks?.get(step));
                let guide = outlook.and_then(|outlook| {
                    let middle = outlook.middle.as_ref().filter(|_| stage.way == Way::CoachOut);
                    Some(Guide {
                        outlook,
                        table: middle.or(outlook.turns.first())?,
                        sets_out: stage.way != Way::CoachIn,
                    })
                });
                suspects.follow(lattice, index, index > this_round, guide, rng);
            }
            suspects.redraw(size, rng);
            if stage.moves == 0 {
                let end = (index + 1..stages.len()).find(|&later| stages[later].way == Way::Stay);
                suspects.begin_round(end.and_then(|end| lattice.places(end).first()), index == 0, planners, rng);
            }
            if index == this_round {
                for suspect in suspects.crowd.iter_mut().filter(|suspect| suspect.habit.plans) {
                    suspect.aims = Some(Aims::draw(&suspects.quadrants, rng));
                }
            }
        }
        Ok(suspects)
    }

    /// A smaller crowd like this one.
    pub fn sample(&self, size: usize, rng: &mut Rng) -> Self {
        Self { crowd: self.drawn(size, rng), quadrants: self.quadrants.clone(), plans: self.plans.clone() }
    }

    /// The locations and trails of `count` suspects, at even steps through their weight.
    pub fn spread(&self, count: usize) -> impl Iterator<Item = (Place, Places)> + '_ {
        let gap = self.crowd.iter().map(|suspect| suspect.weight).sum::<f32>() / count as f32;
        let mut reached = 0.5;
        self.crowd.iter().flat_map(move |suspect| {
            let before = reached as usize;
            reached += suspect.weight / gap.max(f32::MIN_POSITIVE);
            std::iter::repeat_n((suspect.place, suspect.trail), reached as usize - before)
        })
    }

    /// Has the planners go by `outlook` from the next move on.
    pub fn expecting(self, outlook: Arc<Outlook>) -> Self {
        Self { plans: Some((outlook, 0)), ..self }
    }

    /// Adds a suspect whom the hunt thinks unlikely.
    pub fn admit(&mut self, place: Place, trail: Places, rng: &mut Rng) {
        let habit = Habit::draw(0.0, rng);
        let target = habit.aim(place, &self.quadrants, rng);
        self.crowd.push(Suspect { place, target, trail, weight: 1e-4, habit, aims: None, group: 0 });
    }

    /// Moves everyone on by a stage that has yet to happen. Those who cannot go that way drop out.
    pub fn imagine(&mut self, stage: &Stage, rng: &mut Rng) {
        let (turn, quadrants) = (turn_of(stage), &self.quadrants);
        let guide = (self.plans.as_ref())
            .and_then(|(outlook, next)| Some(Guide { outlook, table: outlook.turns.get(*next)?, sets_out: false }));
        self.crowd.retain_mut(|suspect| {
            suspect.waver(stage, quadrants, rng);
            let options = stage.reach(suspect.place);
            suspect.step(stage, [options, options], &turn, guide, rng)
        });
        if let Some((_, next)) = &mut self.plans {
            *next += usize::from(stage.ends_a_move());
        }
    }

    /// Drops the suspects of whom a search or an arrest would have had another answer.
    pub fn learn(&mut self, event: &Event) {
        self.crowd.retain(|suspect| match *event {
            Event::Search { place, found } => suspect.trail.contains(place) == found,
            Event::Arrest { place, found } => (suspect.place == place) == found,
            _ => true,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.crowd.is_empty()
    }

    pub fn redraw(&mut self, size: usize, rng: &mut Rng) {
        self.crowd = self.drawn(size, rng);
    }

    /// Draws by the root of the weight, which keeps unlikely suspects about in case the likely ones are wrong.
    fn drawn(&self, size: usize, rng: &mut Rng) -> Vec<Suspect> {
        let root = |suspect: &Suspect| suspect.weight.max(1e-20).sqrt();
        let gap = self.crowd.iter().map(root).sum::<f32>() / size as f32;
        let most = self.crowd.iter().map(root).fold(0.0, f32::max);
        let (mut drawn, mut next) = (Vec::with_capacity(size + 4), rng.random::<f32>() * gap * 0.999);
        for suspect in &self.crowd {
            let root = root(suspect);
            next -= root;
            while next < 0.0 {
                drawn.push(Suspect { weight: root / most, ..*suspect });
                next += gap;
            }
        }
        drawn
    }

    fn begin_round(&mut self, known_target: Option<Place>, first: bool, planners: f32, rng: &mut Rng) {
        for suspect in &mut self.crowd {
            if first || rng.random::<f32>() < NEW_HABIT {
                suspect.habit = Habit::draw(planners, rng);
            }
            suspect.target = known_target.unwrap_or_else(|| suspect.habit.aim(suspect.place, &self.quadrants, rng));
            suspect.trail = Places::of(suspect.place);
        }
    }

    fn follow(
        &mut self,
        lattice: &Lattice<'_>,
        index: usize,
        target_unknown: bool,
        guide: Option<Guide<'_>>,
        rng: &mut Rng,
    ) {
        let stage = &lattice.course.stages[index];
        let turn = turn_of(stage);
        let mut known: Option<((usize, Place), [Places; 2])> = None;
        let mut exits = Vec::new();
        // Neighbours in the crowd are mostly copies, which share the work of finding their moves.
        self.crowd.retain_mut(|suspect| {
            let node = (suspect.group, suspect.place);
            let choice = known.filter(|(same, _)| *same == node).map(|(_, choice)| choice).unwrap_or_else(|| {
                exits.clear();
                exits.extend(lattice.onward(index - 1, node.0, node.1));
                [stage.reach(node.1), exits.iter().fold(Places::EMPTY, |all, (_, onto)| all | *onto)]
            });
            known = Some((node, choice));
            if target_unknown {
                suspect.waver(stage, &self.quadrants, rng);
            }
            let moved = suspect.step(stage, choice, &turn, guide, rng);
            suspect.group = exits.iter().find(|(_, onto)| onto.contains(suspect.place)).map_or(0, |exit| exit.0);
            moved
        });
    }
}

impl Suspect {
    /// Now and then Jack turns to another target. One who had reached his would have said so, and is all but ruled out.
    fn waver(&mut self, stage: &Stage, quadrants: &[Quadrant], rng: &mut Rng) {
        if let Some(aims) = &mut self.aims {
            if aims.targets().contains(self.place) {
                *aims = aims.replacing(self.place, rng);
                self.weight *= 0.01;
            } else if rng.random::<f32>() < NEW_TARGET {
                *aims = aims.replacing(aims.any(rng), rng);
            }
            return;
        }
        let arrived = self.place == self.target && stage.way != Way::CoachIn;
        if arrived || rng.random::<f32>() < NEW_TARGET {
            self.target = self.habit.aim(self.place, quadrants, rng);
            self.weight *= if arrived { 0.01 } else { 1.0 };
        }
    }

    fn step(
        &mut self,
        stage: &Stage,
        choice: [Places; 2],
        turn: &Turn,
        guide: Option<Guide<'_>>,
        rng: &mut Rng,
    ) -> bool {
        if let Some((aims, Guide { outlook, table, sets_out })) = self.aims.as_ref().zip(guide) {
            let chosen = outlook.choose(table, aims, choice, sets_out.then_some(self.place), rng);
            let Some((to, target, chance)) = chosen else { return false };
            (self.place, self.target, self.trail, self.weight) =
                (to, target, self.trail.with(to), self.weight * chance);
            if board().distance(target, to) > turn.moves_left + 1 {
                self.weight *= PLANNER_DOOMED;
            }
            return true;
        }
        let Some((to, chance)) = self.habit.choose([self.place, self.target], choice, turn, rng) else { return false };
        self.weight *= chance;
        if matches!(stage.way, Way::CoachOut | Way::Alley | Way::Boat | Way::Special) && self.has_clear_street(stage) {
            self.weight *= WASTE;
        }
        if board().distance(self.target, to) > turn.moves_left {
            self.weight *= DOOMED;
        }
        self.place = to;
        self.trail.insert(to);
        true
    }

    /// Whether he could have come nearer his target in safety, without spending a tile.
    fn has_clear_street(&self, stage: &Stage) -> bool {
        let board = board();
        let safe = board.streets(self.place, stage.blocked) - board.reach(stage.blocked);
        safe.iter().any(|to| board.distance(self.target, to) < board.distance(self.target, self.place))
    }
}

fn turn_of(stage: &Stage) -> Turn {
    let danger = if stage.ends_a_move() { board().reach(stage.blocked) } else { Places::EMPTY };
    Turn { danger, moves_left: MOVES_A_ROUND.saturating_sub(stage.moves) }
}
