//! A count in a puzzle: between so many and so many of some cards are in some bins.

use super::matching::Bins;

#[derive(Clone)]
pub(super) struct Quota {
    pub bins: Bins,
    pub cards: Vec<usize>,
    pub least: usize,
    pub most: usize,
}

/// What is left of a quota, once the cards that are settled have been taken out of it.
pub(super) enum Left {
    Impossible,
    Nothing,
    /// Its cards are all in its bins, or all out.
    All {
        inside: bool,
    },
    /// One of its cards at least is in its bins, or one at least is out.
    OneOf {
        inside: bool,
    },
    Count,
}

impl Quota {
    pub fn reduce(&mut self, allowed: &[Bins]) -> Left {
        let inside = self.cards.iter().filter(|&&card| allowed[card] & !self.bins == 0).count();
        let Some(most) = self.most.checked_sub(inside) else { return Left::Impossible };
        self.cards.retain(|&card| allowed[card] & self.bins != 0 && allowed[card] & !self.bins != 0);
        let open = self.cards.len();
        (self.least, self.most) = (self.least.saturating_sub(inside), most.min(open));
        match (self.least, open - self.most) {
            (least, _) if least > open => Left::Impossible,
            (0, 0) => Left::Nothing,
            (least, _) if least == open => Left::All { inside: true },
            (_, least_out) if least_out == open => Left::All { inside: false },
            (1, 0) => Left::OneOf { inside: true },
            (0, 1) => Left::OneOf { inside: false },
            _ => Left::Count,
        }
    }
}
