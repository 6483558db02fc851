//! What the investigators will do if they lose the scent, as a risk for each location at each move to come.
//!
//! They see only how Jack moves and what their searches find. While he keeps off the locations that they
//! search, their play does not depend on his route, so one imagined hunt prices every route at once.

use rand::RngExt;

use super::Flight;
use super::tour::exposure;
use crate::game::whitehall::event::{By, Event, Posts};
use crate::game::whitehall::hunt::{Act, Picture, Suspects, Tactics, nearness};
use crate::game::whitehall::map::{Crossings, PerPlace, Place, Places, SLOTS, Spot, board};
use crate::game::whitehall::routes::{Stage, Way};
use crate::play::Rng;

pub(super) struct Forecast {
    /// By turn, from the move being chosen.
    pub turns: Vec<Risks>,
}

#[derive(Clone)]
pub(super) struct Risks {
    /// Of ending this turn's move there.
    pub standing: PerPlace<f32>,
    /// Of leaving a trail there this turn, for a search to find.
    pub passing: PerPlace<f32>,
    /// Of beginning the next round at a target, having reached it this turn.
    pub revealing: PerPlace<f32>,
    /// Where the investigators stand as he makes this move, in each imagined hunt.
    pub blockades: Vec<Crossings>,
    /// How likely the investigators will think it that he is there.
    pub suspected: PerPlace<f32>,
}

impl Forecast {
    /// For a move `by` that way, and streets after it.
    pub fn new(flight: &Flight<'_>, posts: Posts, suspects: &Suspects, by: By, rng: &mut Rng) -> Self {
        let turns = (flight.status.moves_left() + 1 - by.length()).min(9);
        let zero = [0.0; SLOTS];
        let blank = Risks { standing: zero, passing: zero, revealing: zero, blockades: Vec::new(), suspected: zero };
        let mut forecast = Self { turns: vec![blank; turns] };
        let hunts = 6;
        for _ in 0..hunts {
            let crowd = suspects.sample(128, rng);
            forecast.hunt(flight, posts, crowd, by, 1.0 / hunts as f32, rng);
        }
        forecast
    }

    fn hunt(&mut self, flight: &Flight<'_>, mut posts: Posts, mut crowd: Suspects, by: By, share: f32, rng: &mut Rng) {
        let tactics = guessed_tactics(rng);
        let (mut moves, mut searched) = (flight.status.moves, Vec::new());
        for turn in 0..self.turns.len() {
            if turn == 0 || crowd.is_empty() {
                crowd.admit(flight.here, flight.trail, rng);
            }
            let blocked = posts.into_iter().collect();
            for &way in Way::of(if turn == 0 { by } else { By::Street }) {
                moves += 1;
                crowd.imagine(&Stage { way, blocked, event: 0, round: flight.status.round(), moves }, rng);
            }
            let picture = Picture::of(&crowd, &tactics.foresight);
            posts = tactics.advance(&picture, posts);

            let risks = &mut self.turns[turn];
            risks.blockades.push(blocked);
            for place in board().reach(blocked) {
                risks.standing[place.index()] += share * (0.03 + 2.0 * picture.now[place.index()]).min(1.5);
                risks.passing[place.index()] +=
                    share * 0.3 * picture.trail[place.index()] * (1.0 - picture.trail[place.index()]);
            }
            let near = posts.map(nearness);
            for place in 0..SLOTS {
                let crowding = near[0][place] + near[1][place] + near[2][place];
                risks.standing[place] +=
                    share * (0.05 * crowding + 0.1 * crowding * crowding + 0.2 * picture.now[place]);
                risks.suspected[place] += share * picture.now[place];
            }
            for target in flight.unreached() {
                risks.revealing[target.index()] += share * exposure(target, posts);
            }
            searched.push(Places::NONE);
            for action in tactics.act(&picture, posts, [true; 3]) {
                match action.act {
                    Act::Arrest(place) => {
                        risks.standing[place.index()] += share * 1.0;
                        crowd.learn(&Event::Arrest { place, found: false });
                    }
                    Act::Search(places) => {
                        for place in places {
                            let found = flight.trail.contains(place);
                            crowd.learn(&Event::Search { place, found });
                            if found {
                                break;
                            }
                            searched[turn].insert(place);
                        }
                    }
                }
            }
            crowd.redraw(128, rng);
        }
        self.price_clues(&searched, share);
    }

    /// A clue costs the more, the fresher it is when found.
    fn price_clues(&mut self, searched: &[Places], share: f32) {
        let mut cost = [0.0; SLOTS];
        for (risks, places) in self.turns.iter_mut().zip(searched).rev() {
            places.iter().for_each(|place| cost[place.index()] = share * 0.5);
            for (passing, cost) in risks.passing.iter_mut().zip(&mut cost) {
                *passing += *cost;
                *cost *= 0.7;
            }
        }
    }
}

/// Jack does not know how these investigators think, so each imagined hunt thinks differently.
fn guessed_tactics(rng: &mut Rng) -> Tactics {
    let mut vary = |usual: f32| usual * (0.3 + 1.4 * rng.random::<f32>()) * (0.5 + rng.random::<f32>());
    let usual = Tactics::best();
    Tactics {
        foresight: usual.foresight.map(&mut vary),
        curiosity: vary(usual.curiosity),
        pursuit: vary(usual.pursuit),
    }
}
