//! The game as advice reckons with it, with sets of cards as bits and holders as their numbers.

use crate::game::cards::deck::ReplyKind;

/// A bit for each card.
pub(super) type Cards = u128;

pub(super) struct Outlook {
    pub players: usize,
    pub me: usize,
    /// Those still in the game, in the order of their turns.
    pub rivals: Vec<Rival>,
    /// The deals that fit my record, or a fair sample of them. Never empty.
    pub deals: Vec<Deal>,
    /// The rules, and then all that the table has heard, in order.
    pub facts: Vec<Fact>,
    pub glimpses: Vec<Glimpse>,
    /// Questions drawn at random, which stand for those that the rivals will ask.
    pub chatter: Vec<Probe>,
}

pub(super) struct Rival {
    pub seat: usize,
    /// How many facts there were when the rival last asked, and so did not yet know the solution.
    pub last_asked: Option<usize>,
}

pub(super) struct Deal {
    /// By holder, the envelope last.
    pub hands: Vec<Cards>,
    /// The weights add up to 1.
    pub weight: f64,
    /// Deals with the same envelope have the same number, which is below the number of deals.
    pub solution: usize,
}

/// The holder has between `least` and `most` of the cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub holder: usize,
    pub cards: Cards,
    pub least: u32,
    pub most: u32,
}

/// `viewer` saw which of the cards `holder` has, once there were `after` facts.
pub(super) struct Glimpse {
    pub viewer: usize,
    pub holder: usize,
    pub cards: Cards,
    pub after: usize,
}

/// A question, to one player or to all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Probe {
    pub cards: Cards,
    pub reply: ReplyKind,
    pub player: Option<usize>,
}

/// Each card's number, lowest first.
pub(super) fn each(mut cards: Cards) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cards != 0).then(|| cards.trailing_zeros() as usize)?;
        cards &= cards - 1;
        Some(lowest)
    })
}

impl Deal {
    pub fn envelope(&self) -> Cards {
        self.hands[self.hands.len() - 1]
    }
}

impl Fact {
    pub fn holds_in(&self, deal: &Deal) -> bool {
        (self.least..=self.most).contains(&(deal.hands[self.holder] & self.cards).count_ones())
    }
}

impl Probe {
    pub fn answerers(&self, asker: usize, players: usize) -> impl Iterator<Item = usize> + use<> {
        self.player.map_or(0..players, |player| player..player + 1).filter(move |&player| player != asker)
    }

    /// What the table hears from one player.
    pub fn heard(&self, holder: usize, deal: &Deal) -> Fact {
        let held = (deal.hands[holder] & self.cards).count_ones();
        let (least, most) = if self.reply == ReplyKind::Any && held > 0 { (1, u32::MAX) } else { (held, held) };
        Fact { holder, cards: self.cards, least, most }
    }

    /// What the asker learns from one player, as a number.
    pub fn told(&self, holder: usize, deal: &Deal) -> Cards {
        let held = deal.hands[holder] & self.cards;
        match self.reply {
            ReplyKind::Count => held.count_ones().into(),
            ReplyKind::Any => (held != 0).into(),
            ReplyKind::Cards => held,
        }
    }
}

impl Outlook {
    /// The likeliest envelope among these deals, which are not none, and its share of them.
    pub fn favourite<'a>(&self, deals: impl Iterator<Item = &'a Deal>) -> (Cards, f64) {
        let (mut shares, mut total, mut best) = (vec![0.0; self.deals.len()], 0.0, (0, 0.0));
        for deal in deals {
            total += deal.weight;
            shares[deal.solution] += deal.weight;
            if shares[deal.solution] > best.1 {
                best = (deal.envelope(), shares[deal.solution]);
            }
        }
        (best.0, best.1 / total)
    }
}
