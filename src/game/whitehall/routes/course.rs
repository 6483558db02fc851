//! A record as the stages of Jack's route, and what each statement says about them.

use crate::game::whitehall::event::{By, Event};
use crate::game::whitehall::map::{Crossings, Place, Places, board};

/// Jack's location at each stage.
pub(crate) type Route = Vec<Place>;

/// How Jack came to a stage from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Start,
    /// A new round begins where the last one ended. With a stage of its own, no stage is on two trails.
    Stay,
    Street,
    /// To the middle of a coach ride.
    CoachOut,
    CoachIn,
    Alley,
    Boat,
    /// By alley or by boat. Where both lead, there is one route.
    Special,
}

impl Way {
    /// The stages of one move.
    pub fn of(by: By) -> &'static [Self] {
        match by {
            By::Street => &[Self::Street],
            By::Coach => &[Self::CoachOut, Self::CoachIn],
            By::Alley => &[Self::Alley],
            By::Boat => &[Self::Boat],
            By::Special => &[Self::Special],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    pub way: Way,
    /// Where the investigators stood as he moved.
    pub blocked: Crossings,
    /// The event that brought him here.
    pub event: usize,
    pub round: usize,
    /// Moves made in this round, this one included.
    pub moves: usize,
}

impl Stage {
    /// Where this stage can be, given the one before. Every way is its own reverse.
    pub fn reach(&self, from: Place) -> Places {
        match self.way {
            Way::Start => Places::ALL,
            Way::Stay => Places::of(from),
            Way::Street => board().streets(from, self.blocked),
            Way::CoachOut | Way::CoachIn => board().location(from).streets,
            Way::Alley => board().location(from).alleys,
            Way::Boat => board().location(from).boats,
            Way::Special => board().location(from).alleys | board().location(from).boats,
        }
    }

    pub fn by(&self) -> Option<By> {
        match self.way {
            Way::Start | Way::Stay => None,
            Way::Street => Some(By::Street),
            Way::CoachOut | Way::CoachIn => Some(By::Coach),
            Way::Alley => Some(By::Alley),
            Way::Boat => Some(By::Boat),
            Way::Special => Some(By::Special),
        }
    }

    pub fn ends_a_move(&self) -> bool {
        self.by().is_some() && self.way != Way::CoachOut
    }
}

/// One thing that can be true of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The move that ends at this stage went the way that the stage says.
    Moved(usize),
    Within {
        stage: usize,
        places: Places,
    },
    /// Whether `place` is among the stages `from..=to`. `from` begins a round.
    Trail {
        place: Place,
        from: usize,
        to: usize,
        found: bool,
    },
    /// No move before `stage` ended at `place`.
    NotBefore {
        place: Place,
        stage: usize,
    },
}

impl Fact {
    /// The last stage that it speaks of.
    pub fn stage(&self) -> usize {
        match *self {
            Self::Moved(stage) | Self::Within { stage, .. } | Self::NotBefore { stage, .. } => stage,
            Self::Trail { to, .. } => to,
        }
    }
}

/// A statement. One that can be doubted has exactly one fact.
#[derive(Clone, Debug)]
pub(crate) struct Said {
    pub number: usize,
    pub event: Event,
    pub trusted: bool,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub stages: Vec<Stage>,
    pub said: Vec<Said>,
    /// Where the rules let Jack begin.
    pub starts: Places,
}

impl Course {
    /// From each event with its number, and whether it is trusted.
    pub fn new(events: impl IntoIterator<Item = (usize, Event, bool)>) -> Self {
        let start = Stage { way: Way::Start, blocked: Crossings::EMPTY, event: 0, round: 1, moves: 0 };
        let mut course = Self { stages: vec![start], said: Vec::new(), starts: board().whites };
        let (mut blocked, mut begun) = (Crossings::EMPTY, false);
        for (number, event, trusted) in events {
            let stage = course.last();
            let facts = match event {
                Event::Investigators(posts) => {
                    blocked = posts.into_iter().collect();
                    continue;
                }
                Event::Jack(by) => course.moved(by, blocked, number),
                Event::Discovery(place) => course.discovered(place, !std::mem::replace(&mut begun, true), number),
                Event::Search { place, found } => {
                    vec![Fact::Trail { place, from: stage - course.stages[stage].moves, to: stage, found }]
                }
                Event::Arrest { place, found } => {
                    let places = if found { Places::of(place) } else { Places::ALL.without(place) };
                    vec![Fact::Within { stage, places }]
                }
            };
            let trusted = trusted || matches!(event, Event::Jack(_) | Event::Discovery(_));
            course.said.push(Said { number, event, trusted, facts });
        }
        course
    }

    /// Of a game that a referee kept.
    pub fn of(events: &[Event]) -> Self {
        Self::new((1..).zip(events).map(|(number, &event)| (number, event, false)))
    }

    /// As it stood before the move that leads to `stage`, which is not the first.
    pub fn before(&self, stage: usize) -> Self {
        let said = self.said.iter().take_while(|said| said.number < self.stages[stage].event);
        Self { stages: self.stages[..stage].to_vec(), said: said.cloned().collect(), starts: self.starts }
    }

    pub fn last(&self) -> usize {
        self.stages.len() - 1
    }

    /// The stage that Jack is on after event `at`. Never the middle of a coach ride.
    pub fn stage_at(&self, at: usize) -> usize {
        self.stages.partition_point(|stage| stage.event <= at) - 1
    }

    /// The route through `visited`, which gives a round's last location once where a route has it twice.
    /// If that is the wrong length, the right one.
    pub fn staged(&self, visited: &[Place]) -> Result<Route, usize> {
        let is_new = |stage: &Stage| usize::from(stage.way != Way::Stay);
        let wanted = self.stages.iter().map(is_new).sum();
        let route = self.stages.iter().scan(0, |passed, stage| {
            *passed += is_new(stage);
            visited.get(*passed - 1).copied()
        });
        if visited.len() == wanted { Ok(route.collect()) } else { Err(wanted) }
    }

    pub fn holds(&self, fact: &Fact, route: &[Place]) -> bool {
        let follows = |stage: usize| self.stages[stage].reach(route[stage - 1]).contains(route[stage]);
        match *fact {
            Fact::Moved(stage) if self.stages[stage].way == Way::CoachIn => {
                follows(stage - 1) && follows(stage) && route[stage] != route[stage - 2]
            }
            Fact::Moved(stage) => follows(stage),
            Fact::Within { stage, places } => places.contains(route[stage]),
            Fact::Trail { place, from, to, found } => route[from..=to].contains(&place) == found,
            Fact::NotBefore { place, stage } => {
                (0..stage).all(|earlier| route[earlier] != place || !self.stages[earlier].ends_a_move())
            }
        }
    }

    pub fn is_true(&self, said: &Said, route: &[Place]) -> bool {
        said.facts.iter().all(|fact| self.holds(fact, route))
    }

    fn moved(&mut self, by: By, blocked: Crossings, event: usize) -> Vec<Fact> {
        for &way in Way::of(by) {
            let Stage { round, moves, .. } = self.stages[self.last()];
            self.stages.push(Stage { way, blocked, event, round, moves: moves + 1 });
        }
        vec![Fact::Moved(self.last())]
    }

    fn discovered(&mut self, place: Place, first: bool, event: usize) -> Vec<Fact> {
        let (stage, reached) = (self.last(), self.stages[self.last()]);
        let mut facts = vec![Fact::Within { stage, places: Places::of(place) }];
        if first && stage == 0 {
            // Starting on a white location is a rule of play, which a record may break.
            self.starts.insert(place);
        }
        if reached.moves > 0 {
            self.stages.push(Stage { way: Way::Stay, event, round: reached.round + 1, moves: 0, ..reached });
        }
        match reached.by().filter(|_| !first) {
            Some(By::Street) => facts.push(Fact::NotBefore { place, stage }),
            Some(_) => facts = vec![Fact::Within { stage, places: Places::EMPTY }],
            None => {}
        }
        facts
    }
}
