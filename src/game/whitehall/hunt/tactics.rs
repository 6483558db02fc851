//! Where to send the investigators, and what each then does, given a picture of Jack.

use super::{Picture, Suspects, nearness};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::event::Posts;
use crate::game::whitehall::map::{Crossing, PerPlace, Place, Places, SLOTS, board};
use crate::game::whitehall::routes::Lattice;
use crate::game::whitehall::status::Status;
use crate::order::Order;
use crate::play::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    /// In this order, up to the first clue.
    Search(Vec<Place>),
    Arrest(Place),
}

impl Act {
    fn new(picture: &Picture, places: Places, is_arrest: bool) -> Self {
        // A search stops at its first clue, so the likeliest clue comes last.
        let mut order: Vec<Place> = places.iter().collect();
        order.order_by(|a, b| picture.trail[a.index()].total_cmp(&picture.trail[b.index()]));
        if is_arrest { Self::Arrest(order[0]) } else { Self::Search(order) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub investigator: usize,
    pub act: Act,
}

/// What the hunt values, against a sure arrest, which is worth 1.
#[derive(Clone, Debug)]
pub(crate) struct Tactics {
    /// For `Picture::of`.
    pub foresight: [f32; 5],
    /// The worth of a search whose answer is a toss-up.
    pub curiosity: f32,
    /// The worth of standing all round where he is going.
    pub pursuit: f32,
    /// Whether none takes a crossing that a later one has yet to leave, as the rules have it.
    pub in_order: bool,
}

/// Three starting crossings that are well apart.
pub(crate) fn opening_posts() -> Posts {
    [85, 86, 112].map(Crossing::at)
}

impl Tactics {
    /// For investigators who only want a picture of where he will be shortly.
    pub const NEXT_TWO_MOVES: Self =
        Self { foresight: [0.0, 1.0, 1.0, 0.0, 0.0], curiosity: 0.0, pursuit: 0.0, ..Self::BEST };

    /// Set by play in the arena, against Jacks who take short, safe routes in several ways.
    pub const BEST: Self = Self { foresight: [1.2, 1.0, 1.2, 1.6, 0.8], curiosity: 0.2, pursuit: 4.0, in_order: true };

    /// How Jack looks to those who know the routes in `lattice`, which is not empty.
    pub fn picture(
        &self,
        lattice: &Lattice<'_>,
        status: &Status,
        suspects: usize,
        rng: &mut Rng,
        deadline: &Deadline,
    ) -> Result<Picture, GaveUp> {
        Ok(Picture::of(&Suspects::following(lattice, status, suspects, rng, deadline)?, &self.foresight))
    }

    /// Each investigator in turn takes the best crossing, given where the others are going.
    pub fn advance(&self, picture: &Picture, from: Posts) -> Posts {
        self.advance_noting(picture, from, |_, _, _| {})
    }

    /// `weighed` hears each investigator, crossing and worth of the round that decides.
    pub fn advance_noting(
        &self,
        picture: &Picture,
        from: Posts,
        mut weighed: impl FnMut(usize, Crossing, f32),
    ) -> Posts {
        let mut posts = from;
        let mut covered = [Places::EMPTY; 3];
        for (turn, mover) in [0, 1, 2, 0, 1, 2].into_iter().enumerate() {
            let [one, other] = [(mover + 1) % 3, (mover + 2) % 3];
            let (near_one, near_other) = (nearness(posts[one]), nearness(posts[other]));
            let unwatched: PerPlace<f32> =
                std::array::from_fn(|place| picture.ahead[place] * (1.0 - near_one[place]) * (1.0 - near_other[place]));
            let taken = covered[one] | covered[other];
            let mut best = f32::MIN;
            let standing = from[mover + 1..].iter().copied().filter(|_| self.in_order);
            let occupied = [posts[one], posts[other]].into_iter().chain(standing);
            for post in board().junction(from[mover]).strolls - occupied.collect() {
                let (worth, places, _) = self.best_act(picture, post, taken);
                let worth = worth + self.pursuit * dot(&unwatched, nearness(post));
                if turn >= 3 {
                    weighed(mover, post, worth);
                }
                if worth > best {
                    (best, posts[mover], covered[mover]) = (worth, post, places);
                }
            }
        }
        posts
    }

    /// An action for each of those `free` to act who has one worth taking, in the order in which they act.
    /// The most promising is chosen first.
    pub fn act(&self, picture: &Picture, posts: Posts, free: [bool; 3]) -> Vec<Action> {
        self.act_noting(picture, posts, free, |_, _, _| {})
    }

    /// `weighed` hears each action taken with its worth, and then that investigator's other choice, if there is one.
    pub fn act_noting(
        &self,
        picture: &Picture,
        posts: Posts,
        free: [bool; 3],
        mut weighed: impl FnMut(usize, &Act, f32),
    ) -> Vec<Action> {
        let mut waiting: Vec<usize> = (0..3).filter(|&investigator| free[investigator]).collect();
        let (mut actions, mut taken) = (Vec::new(), Places::EMPTY);
        loop {
            let choices =
                waiting.iter().map(|&investigator| (investigator, self.best_act(picture, posts[investigator], taken)));
            let best = choices.filter(|(_, choice)| !choice.1.is_empty()).max_by(|a, b| a.1.0.total_cmp(&b.1.0));
            let Some((investigator, (worth, places, arrest))) = best else {
                actions.order_by_key(|action: &Action| action.investigator);
                return actions;
            };
            let act = Act::new(picture, places, arrest);
            weighed(investigator, &act, worth);
            let (worth, others, _) = self.acts(picture, posts[investigator], taken)[usize::from(arrest)];
            if !others.is_empty() {
                weighed(investigator, &Act::new(picture, others, !arrest), worth);
            }
            actions.push(Action { investigator, act });
            waiting.retain(|&other| other != investigator);
            taken |= places;
        }
    }

    /// The worth of the best action at `post` that leaves `taken` alone, its locations, and whether it is an arrest.
    fn best_act(&self, picture: &Picture, post: Crossing, taken: Places) -> (f32, Places, bool) {
        let [arrest, search] = self.acts(picture, post, taken);
        if arrest.0 > search.0 { arrest } else { search }
    }

    /// The same, for the best arrest and for a search.
    fn acts(&self, picture: &Picture, post: Crossing, taken: Places) -> [(f32, Places, bool); 2] {
        let (mut arrest, mut search) = ((0.0, Places::EMPTY, true), (0.0, Places::EMPTY, false));
        for place in board().junction(post).beside - taken {
            let (there, passed) = (picture.now[place.index()], picture.trail[place.index()]);
            if there > arrest.0 {
                arrest = (there, Places::of(place), true);
            }
            if passed < 0.999 {
                // A clue is of no use once the round is over.
                search.0 += 4.0 * self.curiosity * passed * (1.0 - passed) * (1.0 - picture.arrived).max(0.0);
                search.1.insert(place);
            }
        }
        [arrest, search]
    }
}

/// Added up in eight columns, which the compiler can do side by side without changing the result.
fn dot(one: &PerPlace<f32>, other: &PerPlace<f32>) -> f32 {
    let mut columns = [0.0; 8];
    for row in (0..SLOTS).step_by(8) {
        for (column, sum) in columns.iter_mut().enumerate() {
            *sum += one[row + column] * other[row + column];
        }
    }
    columns.iter().sum()
}
