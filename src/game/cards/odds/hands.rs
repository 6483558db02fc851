//! Every hand that a holder could have, in a record without moves. There each statement is about one hand.

use std::ops::RangeInclusive;

use super::reduced::Reduced;
use super::watch::place;
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::ones;
use crate::order::Order;
use crate::record::{Holder, Item};

/// A set of the cards in doubt, a bit each.
pub(super) type Cards = u64;

/// What is false. The low byte counts the units that speak of one holder, and each other unit has a bit above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Lies(pub u64);

impl Lies {
    const OWN: u64 = 0xff;
    /// Two counts of this size still fit in the byte.
    const MOST: usize = 127;

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self((self.0 | other.0 & !Self::OWN) + (other.0 & Self::OWN))
    }

    #[inline]
    pub fn count(self) -> usize {
        (self.0 & Self::OWN) as usize + (self.0 & !Self::OWN).count_ones() as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub cards: Cards,
    pub lies: Lies,
}

/// The hands of one holder, less the cards that it is known to have.
pub(super) struct Choices {
    pub holder: Holder,
    pub possible: Cards,
    pub sizes: RangeInclusive<u32>,
    /// In the order of their `cards`.
    pub hands: Vec<Hand>,
}

pub(super) struct Hands {
    pub doubtful: Vec<Item>,
    /// The holder with the fewest first.
    pub choices: Vec<Choices>,
    pub tolerance: usize,
    /// Some unit speaks of several holders.
    pub shares_lies: bool,
}

/// By holder, in the order of the choices, how many worlds have each hand.
pub(super) type Worlds = Vec<Vec<u128>>;

impl Hands {
    /// Too large if more than `most` hands would have to be tried.
    pub fn new(reduced: &Reduced<'_>, most: f64, deadline: &Deadline) -> Result<Self, GaveUp> {
        let (setup, doubtful) = (&reduced.theory.setup, reduced.doubtful());
        let (mut prices, mut shared) = (Vec::new(), 0);
        for unit in reduced.units() {
            shared += u32::from(unit.len() > 1);
            let price = if unit.len() > 1 { 0x80u64.checked_shl(shared).unwrap_or(0) } else { 1 };
            prices.extend(unit.iter().map(|_| Lies(price)));
        }
        if reduced.segments > 1 || doubtful.len() >= 64 || reduced.tolerance > Lies::MOST || shared > 56 {
            return Err(GaveUp::TooLarge);
        }
        let blank = |holder: Holder| {
            let settled = setup.deck.items().filter(|&card| reduced.places(card)[0] == place(holder)).count();
            let size = setup.sizes[holder.index()];
            let sizes = size.least.saturating_sub(settled) as u32..=size.most.saturating_sub(settled) as u32;
            let possible = set_of(&doubtful, |card| reduced.places(card)[0] & place(holder) != 0);
            Choices { holder, possible, sizes, hands: Vec::new() }
        };
        let mut choices: Vec<Choices> = setup.all_holders().map(blank).collect();
        let tries = choices.iter().flat_map(|c| c.sizes.clone().map(|size| binomial(c.possible.count_ones(), size)));
        if tries.sum::<f64>() > most {
            return Err(GaveUp::TooLarge);
        }
        choices.iter_mut().try_for_each(|choices| choices.list(reduced, &doubtful, &prices, deadline))?;
        choices.order_by_key(|choices| choices.hands.len());
        Ok(Self { doubtful, choices, tolerance: reduced.tolerance, shares_lies: shared > 0 })
    }

    /// The number of deals, if only the sizes of the hands mattered.
    pub fn most_deals(&self) -> f64 {
        let mut ways = vec![0.0; self.doubtful.len() + 1];
        ways[0] = 1.0;
        for choices in &self.choices {
            for dealt in (0..ways.len() as u32).rev() {
                let sizes = choices.sizes.clone().filter(|&size| size <= dealt);
                ways[dealt as usize] = sizes.map(|size| ways[(dealt - size) as usize] * binomial(dealt, size)).sum();
            }
        }
        ways[self.doubtful.len()]
    }
}

impl Choices {
    /// `prices` has, for each watch, what it costs if it is false.
    fn list(
        &mut self,
        reduced: &Reduced<'_>,
        doubtful: &[Item],
        prices: &[Lies],
        clock: &Deadline,
    ) -> Result<(), GaveUp> {
        let (setup, holder) = (&reduced.theory.setup, self.holder);
        let quotas: Vec<(Cards, usize)> = (setup.deck.categories.iter().filter(|_| holder == setup.envelope()))
            .map(|category| {
                let sealed = category.items().filter(|&card| reduced.places(card)[0] == place(holder)).count();
                (set_of(doubtful, |card| category.cards.contains(&card.index())), category.hidden - sealed)
            })
            .collect();
        let watches: Vec<_> = (reduced.watches.iter().zip(prices).filter(|(watch, _)| watch.holder == holder))
            .map(|(watch, &price)| {
                let marked =
                    |among| set_of(doubtful, |c| watch.marks.iter().any(|m| m.card == c && m.places & among != 0));
                (watch, marked(u32::MAX), marked(!place(holder)), price)
            })
            .collect();

        let (mut tried, mut in_time) = (0usize, Ok(()));
        let mut try_hand = |cards: Cards| {
            tried += 1;
            if tried % 4096 == 1 {
                in_time = in_time.and_then(|()| clock.check());
            }
            if in_time.is_err() || quotas.iter().any(|&(set, quota)| (cards & set).count_ones() as usize != quota) {
                return;
            }
            let mut lies = Lies::default();
            for &(watch, marked, hit_if_missing, price) in &watches {
                if !watch.allows(((cards ^ hit_if_missing) & marked).count_ones() as usize) {
                    lies = lies.and(price);
                    if watch.firm || lies.count() > reduced.tolerance {
                        return;
                    }
                }
            }
            self.hands.push(Hand { cards, lies });
        };
        self.sizes.clone().for_each(|size| subsets(self.possible, size, 0, &mut try_hand));
        self.hands.sort_unstable_by_key(|hand| hand.cards);
        in_time
    }
}

fn set_of(doubtful: &[Item], is_member: impl Fn(Item) -> bool) -> Cards {
    doubtful.iter().enumerate().filter(|(_, card)| is_member(**card)).map(|(bit, _)| 1 << bit).sum()
}

pub(super) fn binomial(from: u32, take: u32) -> f64 {
    (0..take).fold(1.0, |ways, taken| ways * f64::from(from.saturating_sub(taken)) / f64::from(taken + 1))
}

/// Visits `with` plus every choice of `size` cards among `from`, in rising order.
pub(super) fn subsets(from: Cards, size: u32, with: Cards, visit: &mut impl FnMut(Cards)) {
    match size {
        0 => visit(with),
        1 => ones(from).for_each(|bit| visit(with | 1 << bit)),
        _ => {
            for highest in ones(from).skip(size as usize - 1) {
                subsets(from & ((1 << highest) - 1), size - 1, with | 1 << highest, visit);
            }
        }
    }
}
