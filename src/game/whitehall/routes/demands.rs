//! Facts sorted by the stage at which they can be checked, and what a route must remember until then.

use super::{Course, Fact, Way};
use crate::game::whitehall::map::{Place, Places};
use crate::order::Order;

/// All that the rest of a route needs to know of its beginning, besides where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Memory {
    /// Locations on the trail that a search has yet to ask about.
    seen: Places,
    /// Doubtful facts broken so far.
    wrong: usize,
    /// In the middle of a coach ride, where it began.
    pub boarded: Option<Place>,
}

impl Memory {
    pub fn boarding(self, boarded: Option<Place>) -> Self {
        Self { boarded, ..self }
    }
}

/// What the facts ask of one stage.
#[derive(Clone, Debug, Default)]
pub(super) struct Demands {
    /// Nothing is known of the move that ends here.
    pub free: bool,
    pub allowed: Places,
    /// Arriving at one of these leaves another memory than arriving anywhere else.
    pub notable: Places,
    /// Searched at a later stage of the round.
    watched: Places,
    /// Clues that must be on the trail by now.
    due: Places,
    /// Clues that must join it later, and the stages left for them.
    owed: (Places, usize),
    doubtful_due: Vec<Place>,
    /// Doubtful searches, now or later in the round, that a first visit would prove wrong.
    doubtful_misses: Vec<(Place, usize)>,
    doubtful_within: Vec<Places>,
}

impl Demands {
    /// One for each stage.
    pub fn of(course: &Course, certain: &[Fact], doubtful: &[Fact]) -> Vec<Self> {
        let mut facts: Vec<(&Fact, bool)> = certain.iter().map(|fact| (fact, true)).collect();
        facts.extend(doubtful.iter().map(|fact| (fact, false)));
        facts.order_by_key(|(fact, _)| fact.stage());

        let mut all: Vec<Self> = Vec::with_capacity(course.stages.len());
        let (mut ahead, mut targets) = (Ahead::default(), Places::EMPTY);
        for (index, stage) in course.stages.iter().enumerate().rev() {
            let free = match stage.way {
                Way::Start | Way::Stay => false,
                Way::CoachOut => all.last().is_some_and(|second_half| second_half.free),
                _ => true,
            };
            let allowed = if stage.ends_a_move() { Places::ALL - targets } else { Places::ALL };
            let owed = (ahead.clues, ahead.last_due.saturating_sub(index));
            let mut here = Self { free, allowed, watched: ahead.watched, owed, ..Self::default() };
            while let Some((fact, certain)) = facts.pop_if(|(fact, _)| fact.stage() == index) {
                match *fact {
                    Fact::Moved(_) => here.free = false,
                    Fact::NotBefore { place, .. } => targets.insert(place),
                    Fact::Within { places, .. } if certain => here.allowed &= places,
                    Fact::Within { places, .. } => {
                        here.notable |= if places.len() == 1 { places } else { Places::ALL - places };
                        here.doubtful_within.push(places);
                    }
                    Fact::Trail { place, found, .. } => {
                        ahead.search(place, found, certain, index);
                        match (found, certain) {
                            (true, true) => here.due.insert(place),
                            (true, false) => here.doubtful_due.push(place),
                            (false, _) => {}
                        }
                    }
                }
            }
            here.allowed = here.allowed - ahead.barred;
            here.notable |= ahead.watched;
            here.doubtful_misses.clone_from(&ahead.misses);
            all.push(here);
            if stage.way == Way::Stay {
                ahead = Ahead::default();
            }
        }
        all.reverse();
        all[0].allowed &= course.starts;
        all
    }

    /// The memory after arriving at `place`, unless that breaks too much.
    pub fn arrive(&self, memory: &Memory, place: Place, tolerance: usize) -> Option<Memory> {
        let seen = memory.seen.with(place);
        let missed = self.doubtful_misses.iter().find(|miss| miss.0 == place && !memory.seen.contains(place));
        let wrong = memory.wrong
            + missed.map_or(0, |&(_, searches)| searches)
            + self.doubtful_due.iter().filter(|&&clue| !seen.contains(clue)).count()
            + self.doubtful_within.iter().filter(|places| !places.contains(place)).count();
        let (owed, stages_left) = self.owed;
        (wrong <= tolerance && (self.due - seen).is_empty() && (owed - seen).len() <= stages_left).then(|| Memory {
            seen: seen & self.watched,
            wrong,
            boarded: None,
        })
    }
}

/// The searches between a stage and the end of its round.
#[derive(Default)]
struct Ahead {
    barred: Places,
    watched: Places,
    clues: Places,
    last_due: usize,
    misses: Vec<(Place, usize)>,
}

impl Ahead {
    fn search(&mut self, place: Place, found: bool, certain: bool, stage: usize) {
        match (found, certain) {
            (false, true) => return self.barred.insert(place),
            (false, false) => match self.misses.iter_mut().find(|miss| miss.0 == place) {
                Some((_, searches)) => *searches += 1,
                None => self.misses.push((place, 1)),
            },
            (true, true) => {
                self.clues.insert(place);
                self.last_due = self.last_due.max(stage);
            }
            (true, false) => {}
        }
        self.watched.insert(place);
    }
}
