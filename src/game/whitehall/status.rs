//! What everyone at the table can see: the round, the moves and tiles left, the investigators and the clues.

use super::event::{By, Event, Posts};
use super::map::{Crossings, Place, Places, Quadrant, board};

pub(super) const ROUNDS: usize = 3;
pub(super) const MOVES_A_ROUND: usize = 15;
pub(super) const TILES_OF_A_KIND: usize = 2;

/// A record may break the rules of play, so nothing here assumes that it keeps them.
#[derive(Clone, Debug, Default)]
pub(super) struct Status {
    pub posts: Option<Posts>,
    pub discoveries: Vec<Place>,
    /// Moves made in this round.
    pub moves: usize,
    /// Where searches have found this round's trail.
    pub clues: Places,
    /// Whether Jack announces an alley or a boat only as a special move.
    pub hides_specials: bool,
    /// By `By`.
    used: [usize; By::ANNOUNCED.len()],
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

    /// `by` is not a street. After a special move, this is the most alleys or boats that he can have.
    pub fn tiles_left(&self, by: By) -> usize {
        let used = |by: By| self.used[by as usize];
        let specials = (2 * TILES_OF_A_KIND).saturating_sub(used(By::Alley) + used(By::Boat) + used(By::Special));
        match by {
            By::Special => specials,
            By::Alley | By::Boat => TILES_OF_A_KIND.saturating_sub(used(by)).min(specials),
            _ => TILES_OF_A_KIND.saturating_sub(used(by)),
        }
    }

    /// The kinds of tile that can be counted: a special move leaves only the sum of the alleys and boats known.
    pub fn tile_kinds(&self) -> &'static [By] {
        if self.used[By::Special as usize] > 0 { &[By::Coach, By::Special] } else { &By::TILES }
    }

    /// What the investigators hear of a move.
    pub fn announced(&self, by: By) -> By {
        if self.hides_specials && By::SPECIALS.contains(&by) { By::Special } else { by }
    }

    /// Jack's own count of his tiles, as the investigators have it.
    pub fn in_public(&self) -> Self {
        let mut used = [0; By::ANNOUNCED.len()];
        By::ANNOUNCED.into_iter().for_each(|by| used[self.announced(by) as usize] += self.used[by as usize]);
        Self { used, ..self.clone() }
    }

    /// Those of alley and boat of which Jack has used a tile.
    pub fn spent_specials(&self) -> Vec<By> {
        By::SPECIALS.into_iter().filter(|&by| self.used[by as usize] > 0).collect()
    }

    /// `by` is one of `spent_specials`.
    pub fn take_back(&mut self, by: By) {
        self.used[by as usize] -= 1;
    }

    /// Puts what Jack knows that he holds, in the order of `By::SPECIALS`, in place of what the record suggests.
    pub fn hold(&mut self, in_hand: [usize; 2]) {
        self.used[By::Special as usize] = 0;
        for (by, held) in By::SPECIALS.into_iter().zip(in_hand) {
            self.used[by as usize] = TILES_OF_A_KIND.saturating_sub(held);
        }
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
