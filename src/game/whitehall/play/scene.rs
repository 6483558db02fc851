//! A game as a page draws it: the tracker's scene, the legal moves, and any secrets on show.

use serde::Serialize;

use super::referee::{Leg, Outcome, Phase, WhitehallReferee};
use super::saved::Investigator;
use crate::game::whitehall::event::By;
use crate::game::whitehall::map::{Crossing, Crossings, Place, Places};
use crate::game::whitehall::tracker::{self, Hunt};
use crate::play::{Next, Referee, Seat};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct WhitehallTable {
    #[serde(flatten)]
    hunt: Hunt,
    phase: Phase,
    outcome: Option<Outcome>,
    god: GodMode,
    /// Whether to act with one investigator is to pass with those before.
    in_order: bool,
    investigators: [Pawn; 3],
    /// For Jack, in god mode, and once the game is over.
    jack: Option<JackSecrets>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct GodMode {
    on: bool,
    used: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Pawn {
    name: Investigator,
    at: Option<Crossing>,
    beside: Places,
    moved: bool,
    acted: bool,
    /// Where this seat may move the pawn now.
    moves: Crossings,
    /// Whether this seat may now search or arrest with it, at `beside`.
    may_act: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct JackSecrets {
    at: Option<Place>,
    targets: Option<[Place; 4]>,
    unreached: Places,
    trail: Places,
    route: Vec<Leg>,
    /// Where this seat may take him now.
    moves: Vec<JackMove>,
    /// The tiles of which he may now take one back.
    regain: Vec<By>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct JackMove {
    /// None for revealing where he starts.
    by: Option<By>,
    path: Vec<Place>,
}

impl WhitehallReferee {
    pub(super) fn picture(&self, seat: Seat) -> WhitehallTable {
        let is_next = self.next() == Next::Seat(seat);
        WhitehallTable {
            hunt: tracker::scene_with(&self.events, &self.status_for(seat)).hunt,
            phase: self.phase,
            outcome: self.outcome,
            god: GodMode { on: self.god, used: self.god_was_used },
            in_order: self.patrol.in_order,
            investigators: Investigator::ALL.map(|who| self.pawn(who, is_next)),
            jack: self.shows_secrets_to(seat).then(|| self.jack(is_next)),
        }
    }

    fn pawn(&self, who: Investigator, is_next: bool) -> Pawn {
        let patrol = &self.patrol;
        let may_move =
            is_next && matches!(self.phase, Phase::Placing | Phase::Patrol) && patrol.waits_for(who).is_none();
        Pawn {
            name: who,
            at: patrol.post(who),
            beside: patrol.beside(who),
            moved: patrol.to[who.index()].is_some(),
            acted: patrol.acted[who.index()],
            moves: if may_move { patrol.open_to(who) } else { Crossings::EMPTY },
            may_act: is_next && self.phase == Phase::Patrol && patrol.may_act(who),
        }
    }

    fn jack(&self, is_next: bool) -> JackSecrets {
        let moves = match self.phase {
            Phase::Reveal if is_next => {
                self.targets.into_iter().flatten().map(|start| JackMove { by: None, path: vec![start] }).collect()
            }
            Phase::Jack if is_next => (self.legal_strides().into_iter())
                .map(|stride| JackMove { by: Some(stride.by), path: stride.path().collect() })
                .collect(),
            _ => Vec::new(),
        };
        JackSecrets {
            at: self.here(),
            targets: self.targets,
            unreached: self.flight().map_or(Places::EMPTY, |flight| flight.unreached()),
            trail: self.trail,
            route: self.legs.clone(),
            moves,
            regain: if is_next && self.phase == Phase::Regain { self.status.spent_specials() } else { Vec::new() },
        }
    }
}
