//! What the investigators will do if they lose the scent, as a risk for each location at each move to come.
//!
//! They see only how Jack moves and what their searches find. While he keeps off the locations that they
//! search, their play does not depend on his route, so one imagined hunt prices every route at once.

use rand::RngExt;

use super::{Flight, risk};
use crate::game::set::Member;
use crate::game::whitehall::event::{By, Event, Posts};
use crate::game::whitehall::hunt::{Act, Picture, Suspects, Tactics, nearness};
use crate::game::whitehall::map::{Crossings, PerPlace, Place, Places, SLOTS, board};
use crate::game::whitehall::routes::{Stage, Way};
use crate::play::Rng;

/// How much a Jack can imagine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Imagination {
    pub hunts: usize,
    /// How far he follows each. He supposes that the investigators then stay as they are.
    pub turns: usize,
    /// How many routes he supposes that they keep in mind.
    pub suspects: usize,
    /// What their dangers count for together, against the cost of time and tiles.
    pub fear: f32,
}

pub(super) struct Forecast {
    /// By turn, from the move being chosen.
    pub turns: Vec<Risks>,
    imagination: Imagination,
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
    /// For a move `by` that way, and streets after it. The hunts take each of `flights` in turn, and each crowd of `hunters`.
    pub fn new(
        flights: &[Flight<'_>],
        posts: Posts,
        hunters: &[Suspects],
        by: By,
        imagination: Imagination,
        rng: &mut Rng,
    ) -> Self {
        let turns = (flights[0].status.moves_left() + 1 - by.length()).min(imagination.turns);
        let zero = [0.0; SLOTS];
        let blank = Risks { standing: zero, passing: zero, revealing: zero, blockades: Vec::new(), suspected: zero };
        let mut forecast = Self { turns: vec![blank; turns], imagination };
        for (flight, hunters) in flights.iter().cycle().zip(hunters.iter().cycle()).take(imagination.hunts) {
            forecast.hunt(flight, posts, hunters, by, rng);
        }
        forecast
    }

    /// The risks of a turn, however far ahead.
    pub fn at(&self, turn: usize) -> &Risks {
        &self.turns[turn.min(self.turns.len() - 1)]
    }

    fn hunt(&mut self, flight: &Flight<'_>, mut posts: Posts, suspects: &Suspects, by: By, rng: &mut Rng) {
        let (size, share) = (self.imagination.suspects, self.imagination.fear / self.imagination.hunts as f32);
        let mut crowd = suspects.sample(size, rng);
        let tactics = guessed_tactics(rng);
        let (mut moves, mut searched) = (flight.status.moves, Vec::new());
        for turn in 0..self.turns.len() {
            if turn == 0 || crowd.is_empty() {
                crowd.admit(flight.here, flight.trail, rng);
            }
            let blocked = posts.into_iter().collect();
            for &way in Way::of(if turn == 0 { flight.status.announced(by) } else { By::Street }) {
                moves += 1;
                crowd.imagine(&Stage { way, blocked, event: 0, round: flight.status.round(), moves }, rng);
            }
            let picture = Picture::of(&crowd, &tactics.foresight);
            posts = tactics.advance(&picture, posts);

            let risks = &mut self.turns[turn];
            risks.note(&picture, blocked, posts, flight.unreached(), share);
            for (suspected, odds) in risks.suspected.iter_mut().zip(picture.now) {
                *suspected += odds / self.imagination.hunts as f32;
            }
            searched.push(Places::EMPTY);
            for action in tactics.act(&picture, posts, [true; 3]) {
                match action.act {
                    Act::Arrest(place) => {
                        risks.standing[place.index()] += share * risk::ARREST;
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
            crowd.redraw(size, rng);
        }
        self.price_clues(&searched, share);
    }

    /// A clue costs the more, the fresher it is when found.
    fn price_clues(&mut self, searched: &[Places], share: f32) {
        let mut cost = [0.0; SLOTS];
        for (risks, places) in self.turns.iter_mut().zip(searched).rev() {
            places.iter().for_each(|place| cost[place.index()] = share * risk::FRESH_CLUE);
            for (passing, cost) in risks.passing.iter_mut().zip(&mut cost) {
                *passing += *cost;
                *cost *= risk::CLUE_FADING;
            }
        }
    }
}

impl Risks {
    /// Adds one hunt's turn, in which the investigators go from `blocked` to `posts`.
    fn note(&mut self, picture: &Picture, blocked: Crossings, posts: Posts, targets: Places, share: f32) {
        self.blockades.push(blocked);
        for place in board().reach(blocked).iter().map(Place::index) {
            self.standing[place] += share * risk::within_reach(picture.now[place]);
            self.passing[place] += share * risk::worth_a_search(picture.trail[place]);
        }
        let near = posts.map(nearness);
        for (place, &odds) in picture.now.iter().enumerate() {
            self.standing[place] += share * risk::pressure(near[0][place] + near[1][place] + near[2][place], odds);
        }
        for target in targets {
            self.revealing[target.index()] += share * risk::exposure(target, posts);
        }
    }
}

/// Jack does not know how these investigators think, so each imagined hunt thinks differently.
fn guessed_tactics(rng: &mut Rng) -> Tactics {
    let usual = Tactics::BEST;
    let mut vary = |usual: f32| usual * (0.3 + 1.4 * rng.random::<f32>()) * (0.5 + rng.random::<f32>());
    Tactics {
        foresight: usual.foresight.map(&mut vary),
        curiosity: vary(usual.curiosity),
        pursuit: vary(usual.pursuit),
        in_order: false,
    }
}
