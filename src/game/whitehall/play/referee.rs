//! A hunt in progress: its state, whose turn it is, and what each side may see.

use std::sync::Arc;

use serde::Serialize;

use super::saved::{Deal, SavedMove, Thought};
use super::{INVESTIGATORS_SEAT, JACK_SEAT};
use crate::game::whitehall::Whitehall;
use crate::game::whitehall::event::{By, Event, Posts};
use crate::game::whitehall::jack::{Flight, check_targets};
use crate::game::whitehall::map::{Crossing, Place, Places};
use crate::game::whitehall::status::Status;
use crate::play::{Next, Referee, Rng, Seat};
use crate::record::{InputError, Log};

const NO_GOD: &str = "god mode is only for watching the computer's Jack, and in this game a person is Jack";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallPhase"))]
pub(super) enum Phase {
    Targets,
    Placing,
    Reveal,
    /// Under the optional rule, Jack takes back a tile.
    Regain,
    Jack,
    /// The investigators move, and then act.
    Patrol,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallOutcome"))]
pub(super) enum Outcome {
    Escaped,
    Arrested,
    OutOfMoves,
    Cornered,
    Forfeited,
}

/// Somewhere that Jack went.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Leg {
    /// `None` for his start, and where god mode put him.
    pub by: Option<By>,
    pub path: Vec<Place>,
    pub thought: Option<Thought>,
    /// How many events there had been before it.
    #[serde(skip)]
    pub after: usize,
}

/// The investigators' turn so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Patrol {
    /// Where they stood when it began.
    pub from: Option<Posts>,
    pub to: [Option<Crossing>; 3],
    pub acted: [bool; 3],
    /// The event that says where they stand, once there is one.
    pub noted: Option<usize>,
    /// Whether they must keep to yellow, blue, red.
    pub in_order: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct WhitehallReferee {
    pub(super) phase: Phase,
    pub(super) outcome: Option<Outcome>,
    pub(super) events: Vec<Event>,
    /// With the tiles as Jack knows them.
    pub(super) status: Status,
    pub(super) patrol: Patrol,
    pub(super) targets: Option<[Place; 4]>,
    pub(super) legs: Vec<Leg>,
    /// This round's.
    pub(super) trail: Places,
    pub(super) god: bool,
    pub(super) god_was_used: bool,
    pub(super) regains_a_tile: bool,
    person_is_jack: bool,
}

impl WhitehallReferee {
    pub(super) fn here(&self) -> Option<Place> {
        self.legs.last()?.path.last().copied()
    }

    /// Once Jack is on the board.
    pub(super) fn flight(&self) -> Option<Flight<'_>> {
        let targets = self.targets?.into_iter().collect();
        Some(Flight { status: &self.status, targets, here: self.here()?, trail: self.trail })
    }

    /// Every location that he has been on, in order.
    pub(super) fn route(&self) -> impl Iterator<Item = Place> + '_ {
        self.legs.iter().flat_map(|leg| leg.path.iter().copied())
    }

    pub(super) fn was_lifted(&self) -> bool {
        self.legs.iter().skip(1).any(|leg| leg.by.is_none())
    }

    pub(super) fn shows_secrets_to(&self, seat: Seat) -> bool {
        seat == JACK_SEAT || self.god || self.phase == Phase::Over
    }

    pub(super) fn status_for(&self, seat: Seat) -> Status {
        if self.shows_secrets_to(seat) { self.status.clone() } else { self.status.in_public() }
    }

    pub(super) fn announce(&mut self, event: Event) {
        self.status.note(&event);
        self.events.push(if let Event::Jack(by) = event { Event::Jack(self.status.announced(by)) } else { event });
    }

    pub(super) fn go(&mut self, by: Option<By>, path: &[Place], thought: Option<Thought>) {
        self.trail |= path.iter().copied().collect();
        self.legs.push(Leg { by, path: path.to_vec(), thought, after: self.events.len() });
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        (self.phase, self.outcome) = (Phase::Over, Some(outcome));
    }

    fn out_of_turn(&self) -> InputError {
        InputError::new(match self.phase {
            Phase::Targets => "first Jack picks his four locations",
            Phase::Placing => "first the investigators take their places",
            Phase::Reveal => "first Jack reveals where he starts",
            Phase::Regain => "first Jack takes back an alley or a boat",
            Phase::Jack => "it is Jack's turn to move",
            Phase::Patrol => "it is the investigators' turn: they move, then search or arrest",
            Phase::Over => "the game is over",
        })
    }
}

impl Referee for WhitehallReferee {
    type Game = Whitehall;
    type Deal = Deal;
    type Move = SavedMove;

    const SECRET: Option<&'static str> = None;

    fn begin(deal: &Deal) -> Result<Self, InputError> {
        if deal.god && deal.person_is_jack {
            return Err(InputError::new(NO_GOD));
        }
        let mut status = Status::default();
        status.hides_specials = deal.hide_specials;
        Ok(Self {
            phase: if deal.targets.is_some() { Phase::Placing } else { Phase::Targets },
            outcome: None,
            events: Vec::new(),
            status,
            patrol: Patrol { in_order: deal.in_order, ..Patrol::default() },
            targets: deal.targets.map(|targets| check_targets(&targets)).transpose()?,
            legs: Vec::new(),
            trail: Places::EMPTY,
            god: deal.god,
            god_was_used: deal.god,
            regains_a_tile: deal.regain_tile,
            person_is_jack: deal.person_is_jack,
        })
    }

    fn seats(&self) -> usize {
        2
    }

    fn name(&self, seat: Seat) -> &str {
        if seat == JACK_SEAT { "Jack" } else { "Investigators" }
    }

    fn next(&self) -> Next {
        match self.phase {
            Phase::Targets | Phase::Reveal | Phase::Regain | Phase::Jack => Next::Seat(JACK_SEAT),
            Phase::Placing | Phase::Patrol => Next::Seat(INVESTIGATORS_SEAT),
            Phase::Over if self.outcome == Some(Outcome::Escaped) => Next::Over { winner: Some(JACK_SEAT) },
            Phase::Over => Next::Over { winner: Some(INVESTIGATORS_SEAT) },
        }
    }

    fn turn(&self) -> usize {
        (self.legs.iter().filter(|leg| leg.by.is_some()).count() + usize::from(self.phase == Phase::Jack)).max(1)
    }

    /// Never asked: there are no dice, and every answer comes with its question.
    fn own_move(&self, _rng: &mut Rng) -> SavedMove {
        SavedMove::Done
    }

    fn apply(&mut self, action: &SavedMove) -> Result<(), InputError> {
        match (action, self.phase) {
            (SavedMove::God { .. } | SavedMove::Lift { .. }, _) if self.person_is_jack => {
                return Err(InputError::new(NO_GOD));
            }
            (SavedMove::Targets { locations }, Phase::Targets) => {
                (self.targets, self.phase) = (Some(check_targets(locations)?), Phase::Placing);
            }
            (&SavedMove::Reveal { location }, Phase::Reveal) => self.reveal(location)?,
            (SavedMove::Jack { by, path, thought }, Phase::Jack) => self.move_jack(*by, path, thought.clone())?,
            (&SavedMove::Regain { by }, Phase::Regain) => self.regain(by)?,
            (SavedMove::Regain { .. }, Phase::Jack) => {
                return Err(InputError::new("Jack takes back a tile only under that optional rule, as a round begins"));
            }
            (SavedMove::Forfeit, Phase::Regain | Phase::Jack) => self.end(Outcome::Forfeited),
            (&SavedMove::Walk { to }, Phase::Placing | Phase::Patrol) => self.walk(to)?,
            (SavedMove::Search { investigator, locations }, Phase::Patrol) => self.search(*investigator, locations)?,
            (&SavedMove::Arrest { investigator, location }, Phase::Patrol) => self.arrest(investigator, location)?,
            (SavedMove::Done, Phase::Patrol) => self.end_patrol(),
            (&SavedMove::God { on }, Phase::Placing | Phase::Patrol) => {
                (self.god, self.god_was_used) = (on, self.god_was_used || on)
            }
            (&SavedMove::Lift { location }, Phase::Patrol) if self.god => self.go(None, &[location], None),
            (SavedMove::Lift { .. }, Phase::Patrol) => {
                return Err(InputError::new("only god mode can move Jack: turn it on first"));
            }
            _ => return Err(self.out_of_turn()),
        }
        Ok(())
    }

    fn binds(&self, action: &SavedMove) -> Option<&'static str> {
        Some(match action {
            _ if self.phase == Phase::Over => "the game is over",
            SavedMove::Reveal { .. } => "Jack has revealed where he starts",
            SavedMove::Jack { .. } | SavedMove::Regain { .. } if !self.person_is_jack => "Jack has moved since",
            SavedMove::Search { .. } => "a search has been answered",
            SavedMove::Arrest { .. } => "an arrest has been tried",
            SavedMove::Done => "the turn is over, and has shown whether Jack is on a target",
            SavedMove::God { on: true } => "god mode has shown Jack's secrets",
            _ => return None,
        })
    }

    fn secrets(&self) -> Option<serde_json::Value> {
        Some(serde_json::json!({"route": Vec::from_iter(self.route())}))
    }

    /// Both sides keep the same record: Jack's secrets go to `advise` as flags.
    fn record(&self, _seat: Seat) -> Log<Whitehall> {
        let mut log = Log::new(Arc::new(()));
        self.events.iter().for_each(|&event| log.push(event));
        log.title = match (self.was_lifted(), self.god_was_used) {
            (true, _) => Some("God mode moved Jack, which this record cannot show".to_owned()),
            (false, used) => used.then(|| "God mode was used".to_owned()),
        };
        log
    }
}
