//! Meets large quotas by letting cards trade places, always so that the deal misses them by least.
//!
//! Many cards can be dealt in too many ways for the solver to find an exact count by trial, and then trades are plenty.
//! Failing proves nothing.

use itertools::Itertools;

use super::puzzle::Puzzle;
use super::quota::Quota;
use crate::order::Ordered;

/// Where every quota is smaller, the solver is the quicker.
const SMALLEST_QUOTA: usize = 14;
/// How many trades may be weighed in all.
const PATIENCE: usize = 2_000_000;
/// How many trades running may bring the deal no nearer than it has been.
const MOST_IDLE_TRADES: usize = 30;

/// `deal` has the bin of each card, and fits the puzzle but for its quotas.
pub(super) fn meet_quotas(puzzle: &Puzzle<'_>, deal: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
    if puzzle.quotas.iter().all(|quota| quota.cards.len() < SMALLEST_QUOTA) {
        return None;
    }
    let needs = puzzle.needs.iter().map(|need| &puzzle.placings[need.clone()]).map(|ways| Quota {
        bins: ways[0].bins,
        cards: ways.iter().map(|way| way.card).collect(),
        least: 1,
        most: ways.len(),
    });
    let mut table = Table::new(puzzle.quotas.iter().cloned().chain(needs).collect(), deal.collect());
    let cards = table.deal.len();
    // Cards of one kind in one bin make the same trades, so one of them stands for all.
    let kind = |card: usize| (puzzle.allowed[card], &table.named_in[card]);
    let first_of_kind = (0..cards).map(|card| (kind(card), card)).into_grouping_map().min();
    let kinds = (0..cards).map(|card| first_of_kind[&kind(card)]).collect_vec();
    // Of equal trades, the one whose cards have lain still for longest, so that the search does not go round.
    let (mut last_traded, mut nearest, mut patience) = (vec![0; cards], (usize::MAX, 0), PATIENCE);
    for turn in 1.. {
        let missed = (0..table.quotas.len()).filter(|&quota| table.miss(quota) > 0).collect_vec();
        if missed.is_empty() {
            break;
        }
        nearest = nearest.min((table.total_miss(), turn));
        let aim = missed[turn % missed.len()];
        let (bins, wants_more) = (table.quotas[aim].bins, table.counts[aim] < table.quotas[aim].least);
        let place = |card: usize| (kinds[card], table.deal[card]);
        let traders = (0..cards).ordered_by_key(|&card| (place(card), last_traded[card]));
        let traders = traders.dedup_by(|&one, &other| place(one) == place(other)).collect_vec();
        let named = traders.iter().copied().filter(|&card| table.named_in[card].contains(&aim)).collect_vec();
        patience = patience
            .checked_sub(cards + named.len() * traders.len())
            .filter(|_| turn <= nearest.1 + MOST_IDLE_TRADES)?;
        let mut best = None;
        for (&one, &other) in named.iter().cartesian_product(&traders) {
            let (here, there) = (table.deal[one], table.deal[other]);
            let helps = (bins >> there & 1 == 1) == wants_more && (bins >> here & 1 == 1) != wants_more;
            if helps && puzzle.allowed[one] >> there & 1 == 1 && puzzle.allowed[other] >> here & 1 == 1 {
                table.trade(one, other);
                let worth = (table.total_miss(), last_traded[one].max(last_traded[other]), one, other);
                best = Some(best.map_or(worth, |best| worth.min(best)));
                table.trade(one, other);
            }
        }
        let (.., one, other) = best?;
        table.trade(one, other);
        (last_traded[one], last_traded[other]) = (turn, turn);
    }
    Some(table.deal)
}

struct Table {
    quotas: Vec<Quota>,
    /// For each quota, how many of its cards are in its bins.
    counts: Vec<usize>,
    /// For each card, the quotas that name it.
    named_in: Vec<Vec<usize>>,
    deal: Vec<usize>,
}

impl Table {
    fn new(quotas: Vec<Quota>, deal: Vec<usize>) -> Self {
        let count = |quota: &Quota| quota.cards.iter().filter(|&&card| quota.bins >> deal[card] & 1 == 1).count();
        let mut named_in = vec![Vec::new(); deal.len()];
        for (index, quota) in quotas.iter().enumerate() {
            quota.cards.iter().for_each(|&card| named_in[card].push(index));
        }
        Self { counts: quotas.iter().map(count).collect(), quotas, named_in, deal }
    }

    fn miss(&self, quota: usize) -> usize {
        let (Quota { least, most, .. }, count) = (&self.quotas[quota], self.counts[quota]);
        least.saturating_sub(count) + count.saturating_sub(*most)
    }

    fn total_miss(&self) -> usize {
        (0..self.quotas.len()).map(|quota| self.miss(quota)).sum()
    }

    fn trade(&mut self, one: usize, other: usize) {
        for (card, bin) in [(one, self.deal[other]), (other, self.deal[one])] {
            for &quota in &self.named_in[card] {
                let is_in = |bin: usize| (self.quotas[quota].bins >> bin & 1) as usize;
                self.counts[quota] = self.counts[quota] + is_in(bin) - is_in(self.deal[card]);
            }
            self.deal[card] = bin;
        }
    }
}
