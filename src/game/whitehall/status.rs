//! What everyone at the table can see: the round, the moves and tiles left, the investigators and the clues.

use super::event::{By, Event, Posts};
use super::map::{Crossings, Place, Places, Quadrant, board};

pub(super) const ROUNDS: usize = 3;
pub(super) const MOVES_A_ROUND: usize = 15;
const TILES_OF_A_KIND: usize = 2;

/// A record may break the rules of play, so nothing here assumes that it keeps them.
#[derive(Clone, Debug, Default)]
pub(super) struct Status {
    pub posts: Option<Posts>,
    pub discoveries: Vec<Place>,
    /// Moves made in this round.
    pub moves: usize,
    /// Where searches have found this round's trail.
    pub clues: Places,
    used: [usize; 4],
}

impl Status {
    pub fn after<'a>(events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut status = Self::default();
        events.into_iter().for_each(|event| status.note(event));
        status
    }

    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Investigators(posts) => self.posts = Some(posts),
            Event::Discovery(place) => {
                self.discoveries.push(place);
                (self.moves, self.clues) = (0, Places::EMPTY);
            }
            Event::Jack(by) => {
                self.moves += by.length();
                self.used[by as usize] += 1;
            }
            Event::Search { place, found: true } => self.clues.insert(place),
            Event::Search { .. } | Event::Arrest { .. } => {}
        }
    }

    pub fn round(&self) -> usize {
        self.discoveries.len().max(1)
    }

    pub fn moves_left(&self) -> usize {
        MOVES_A_ROUND.saturating_sub(self.moves)
    }

    /// `by` is one of `By::TILES`.
    pub fn tiles_left(&self, by: By) -> usize {
        TILES_OF_A_KIND.saturating_sub(self.used[by as usize])
    }

    /// Whether Jack has the moves, and the tile, to go this way.
    pub fn allows(&self, by: By) -> bool {
        self.moves_left() >= by.length() && (by == By::Street || self.tiles_left(by) > 0)
    }

    pub fn blocked(&self) -> Crossings {
        self.posts.into_iter().flatten().collect()
    }

    /// The quadrants in which Jack still has a target.
    pub fn quadrants_left(&self) -> Vec<Quadrant> {
        let done = |quadrant| self.discoveries.iter().any(|&place| board().quadrant_of(place) == Some(quadrant));
        Quadrant::ALL.into_iter().filter(|&quadrant| !done(quadrant)).collect()
    }
}
