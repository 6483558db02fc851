//! A game as a page draws it: the tracker's scene, the legal moves with their commands, and any secrets on show.

use itertools::Itertools;
use serde_json::{Value, json};

use super::moves::Investigator;
use super::referee::{Leg, Phase, WhitehallReferee};
use crate::game::whitehall::map::{Crossing, Places};
use crate::game::whitehall::tracker;
use crate::play::{Next, Referee, Seat};

impl WhitehallReferee {
    pub(super) fn picture(&self, seat: Seat) -> Value {
        let is_next = self.next() == Next::Seat(seat);
        let mut scene = json!(tracker::scene(&self.events).hunt);
        scene["phase"] = json!(self.phase);
        scene["outcome"] = json!(self.outcome);
        scene["god"] = json!({"on": self.god, "used": self.god_was_used});
        scene["investigators"] = Investigator::ALL.into_iter().map(|who| self.investigator(who, is_next)).collect();
        scene["jack"] = if self.shows_secrets_to(seat) { self.jack(is_next) } else { Value::Null };
        scene
    }

    fn investigator(&self, who: Investigator, is_next: bool) -> Value {
        let (name, patrol) = (who.name(), &self.patrol);
        let walk = |to: Crossing| json!({"to": to, "command": format!("{name} {to}")});
        let may_move = is_next && matches!(self.phase, Phase::Placing | Phase::Patrol);
        let may_act = is_next && self.phase == Phase::Patrol && !patrol.acted[who.index()];
        json!({
            "name": name,
            "at": patrol.post(who),
            "beside": patrol.beside(who),
            "moved": patrol.to[who.index()].is_some(),
            "acted": patrol.acted[who.index()],
            "moves": patrol.open_to(who).iter().filter(|_| may_move).map(walk).collect::<Value>(),
            // Each is followed by locations from `beside`.
            "search": may_act.then(|| format!("{name} search")),
            "arrest": may_act.then(|| format!("{name} arrest")),
        })
    }

    fn jack(&self, is_next: bool) -> Value {
        let leg = |leg: &Leg| json!({"by": leg.by, "path": leg.path, "thought": leg.thought});
        let moves: Value = match self.phase {
            Phase::Reveal if is_next => (self.targets.into_iter().flatten())
                .map(|start| json!({"by": null, "path": [start], "command": format!("reveal {start}")}))
                .collect(),
            Phase::Jack if is_next => (self.legal_strides().into_iter())
                .map(|stride| {
                    let command = format!("{} {}", stride.by.name(), stride.path().join(" "));
                    json!({"by": stride.by, "path": stride.path().collect_vec(), "command": command})
                })
                .collect(),
            _ => json!([]),
        };
        json!({
            "at": self.here(),
            "targets": self.targets,
            "unreached": self.flight().map_or(Places::EMPTY, |flight| flight.unreached()),
            "trail": self.trail,
            "route": self.legs.iter().map(leg).collect::<Value>(),
            "moves": moves,
        })
    }
}
