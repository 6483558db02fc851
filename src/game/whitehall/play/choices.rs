//! Whitehall for programs: its moves, and what a side knows, as data.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::JACK_SEAT;
use super::referee::{Phase, WhitehallReferee};
use super::saved::{Investigator, SavedMove};
use crate::game::set::Member;
use crate::game::whitehall::event::By;
use crate::game::whitehall::jack::check_targets;
use crate::game::whitehall::map::{Crossing, Place, Quadrant, Spot, board};
use crate::play::{Choices, Offer, Seat};
use crate::record::InputError;

/// A move in Whitehall Mystery. A location is its number, and a crossing is named as `c85`.
///
/// Jack's targets and the investigators' walk are offered in parts: with the first, then with the first two, and so
/// on. A whole move can always be made at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallMove"))]
#[non_exhaustive]
pub enum Move {
    /// Jack picks the four locations that he must visit.
    Targets {
        /// A white one in each quadrant.
        locations: Vec<usize>,
    },
    /// Jack starts at one of them.
    Reveal {
        /// Where he starts.
        location: usize,
    },
    /// Jack moves.
    Jack {
        /// How he goes.
        by: By,
        /// Where to: one location, or by coach two.
        path: Vec<usize>,
    },
    /// Under the optional rule, Jack takes back a used tile before a new round.
    Regain {
        /// An alley or a boat.
        by: By,
    },
    /// Jack gives up.
    Forfeit,
    /// The investigators take their places, or move. To stay, name the same crossing.
    Walk {
        /// For yellow, blue and red.
        crossings: Vec<String>,
    },
    /// One investigator's share of a walk, for people who move a pawn at a time. It is never among the moves listed.
    Step {
        /// Who moves.
        investigator: Investigator,
        /// Where to.
        crossing: String,
    },
    /// An investigator asks about locations beside them. Those before them who have not acted, pass.
    Search {
        /// Who asks.
        investigator: Investigator,
        /// Asked about in order, up to the first clue.
        locations: Vec<usize>,
    },
    /// An investigator tries an arrest.
    Arrest {
        /// Who tries it.
        investigator: Investigator,
        /// A location beside them.
        location: usize,
    },
    /// The investigators who have not acted do nothing.
    Done,
    /// Shows a person the computer's Jack, and marks the game. It is never among the moves listed.
    God {
        /// Whether he is shown from now on.
        on: bool,
    },
    /// In god mode, puts Jack somewhere else. It is never among the moves listed.
    Lift {
        /// Where he is put.
        location: usize,
    },
}

/// What one side of Whitehall Mystery knows, besides its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// From 1 to 3.
    pub round: usize,
    /// How many moves Jack has left in it.
    pub moves_left: usize,
    /// The crossings of yellow, blue and red, once all are placed.
    pub investigators: Vec<String>,
    /// For Jack alone: his four locations, once he has them.
    pub targets: Vec<usize>,
    /// For Jack alone: every location that he has been on, in order. He is on the last.
    pub route: Vec<usize>,
}

fn numbers(places: impl IntoIterator<Item = Place>) -> Vec<usize> {
    places.into_iter().map(Place::index).collect()
}

fn place(number: usize) -> Result<Place, InputError> {
    let beyond = || format!("there is no location {number}: locations are numbered 1 to {}", Place::COUNT);
    Place::numbered(number).ok_or_else(|| InputError::new(beyond()))
}

fn places(numbers: &[usize]) -> Result<Vec<Place>, InputError> {
    numbers.iter().map(|&number| place(number)).collect()
}

impl WhitehallReferee {
    fn walks_on(&self, chosen: &[String]) -> Vec<Move> {
        let range = self.patrol.range_in_turn(Investigator::ALL[chosen.len()]).iter().map(|to| to.to_string());
        range.filter(|to| !chosen.contains(to)).map(|to| Move::Walk { crossings: [chosen, &[to]].concat() }).collect()
    }

    /// A search stops at the first clue, so each order is a move of its own. The longest come first.
    fn actions(&self, investigator: Investigator) -> Vec<Move> {
        let beside = numbers(self.patrol.beside(investigator));
        let searches = (1..=beside.len()).rev().flat_map(|some| beside.iter().copied().permutations(some));
        let arrests = beside.iter().map(|&location| Move::Arrest { investigator, location });
        searches.map(|locations| Move::Search { investigator, locations }).chain(arrests).collect()
    }
}

impl Choices for WhitehallReferee {
    type Choice = Move;
    type Knowledge = View;

    fn offer(&self, _seat: Seat, begun: Option<&Move>) -> Offer<Move> {
        let targets_on = |chosen: &[usize]| {
            let whites = board().whites_of(Quadrant::ALL[chosen.len()]);
            whites.iter().map(|white| Move::Targets { locations: [chosen, &[white.index()]].concat() }).collect()
        };
        let (ask, moves) = match (self.phase, begun) {
            (_, Some(Move::Targets { locations })) => ("targets", targets_on(locations)),
            (_, Some(Move::Walk { crossings })) => ("walk", self.walks_on(crossings)),
            (Phase::Targets, _) => ("targets", targets_on(&[])),
            (Phase::Reveal, _) => {
                let starts = self.targets.into_iter().flatten();
                ("reveal", starts.map(|start| Move::Reveal { location: start.index() }).collect())
            }
            (Phase::Regain, _) => {
                ("regain", self.status.spent_specials().into_iter().map(|by| Move::Regain { by }).collect())
            }
            (Phase::Jack, _) => {
                let strides = self.legal_strides().into_iter();
                let moves = strides.map(|stride| Move::Jack { by: stride.by, path: numbers(stride.path()) });
                ("jack", moves.chain([Move::Forfeit]).collect())
            }
            _ if self.patrol.noted.is_none() => ("walk", self.walks_on(&[])),
            _ => ("act", self.patrol.yet_to_act().flat_map(|who| self.actions(who)).chain([Move::Done]).collect()),
        };
        Offer { ask, moves }
    }

    fn is_part(&self, choice: &Move) -> bool {
        match choice {
            Move::Targets { locations } => locations.len() < Quadrant::ALL.len(),
            Move::Walk { crossings } => crossings.len() < Investigator::ALL.len(),
            _ => false,
        }
    }

    fn resolve(&self, choice: &Move) -> Result<SavedMove, InputError> {
        let crossing_for = |who: Investigator, to: &str| Crossing::named_among(to, self.patrol.range(who));
        Ok(match *choice {
            Move::Targets { ref locations } => SavedMove::Targets { locations: check_targets(&places(locations)?)? },
            Move::Reveal { location } => SavedMove::Reveal { location: place(location)? },
            Move::Jack { by, ref path } => SavedMove::Jack { by, path: places(path)?, thought: None },
            Move::Regain { by } => SavedMove::Regain { by },
            Move::Forfeit => SavedMove::Forfeit,
            Move::Walk { ref crossings } if crossings.len() == Investigator::ALL.len() => {
                let [yellow, blue, red] = Investigator::ALL.map(|who| crossing_for(who, &crossings[who.index()]));
                SavedMove::Walk { to: [yellow?, blue?, red?].map(Some) }
            }
            Move::Walk { .. } => return Err(InputError::new("a walk names three crossings, for yellow, blue and red")),
            Move::Step { investigator, ref crossing } => {
                let to = crossing_for(investigator, crossing)?;
                SavedMove::Walk { to: Investigator::ALL.map(|who| (who == investigator).then_some(to)) }
            }
            Move::Search { investigator, ref locations } => {
                SavedMove::Search { investigator, locations: places(locations)? }
            }
            Move::Arrest { investigator, location } => SavedMove::Arrest { investigator, location: place(location)? },
            Move::Done => SavedMove::Done,
            Move::God { on } => SavedMove::God { on },
            Move::Lift { location } => SavedMove::Lift { location: place(location)? },
        })
    }

    fn knowledge(&self, seat: Seat) -> View {
        let is_jack = seat == JACK_SEAT;
        View {
            round: self.status.round(),
            moves_left: self.status.moves_left(),
            investigators: self.status.posts.into_iter().flatten().map(|post| post.to_string()).collect(),
            targets: numbers(self.targets.into_iter().flatten().filter(|_| is_jack)),
            route: numbers(self.route().filter(|_| is_jack)),
        }
    }
}
