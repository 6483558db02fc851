//! The likeliest contents of the envelope.

use super::count::Lattice;
use super::weigh::ByRoute;
use super::{LIKELIEST, Scope};
use crate::deadline::GaveUp;
use crate::order::{Order, Ordered};
use crate::record::Item;

/// The edges that the search may pass over to prove its list the best. Past that it keeps the best that it has found.
const PROOF_BUDGET: usize = 20_000_000;

/// Whole or partial contents of the envelope, each with its share of the worlds.
pub(super) type Solutions = Vec<(Vec<Item>, f64)>;

/// The best few, with ties in the order of the deck.
pub(super) fn best(solutions: impl IntoIterator<Item = (Vec<Item>, f64)>) -> Solutions {
    let mut solutions: Solutions =
        solutions.into_iter().filter(|(cards, share)| *share > 0.0 && !cards.is_empty()).collect();
    // Single precision hides the rounding that would otherwise break a tie.
    solutions.order_by(|one, other| (other.1 as f32).total_cmp(&(one.1 as f32)).then_with(|| one.0.cmp(&other.0)));
    solutions.truncate(LIKELIEST);
    solutions
}

/// Fixes one card after another, category by category and likeliest first, and drops a start that cannot beat the list so far.
/// Every share that it gives is exact.
pub(super) fn search(lattice: &Lattice, all: &ByRoute, scope: &Scope<'_>) -> Result<Solutions, GaveUp> {
    let total = all.first().map_or(1.0, |worlds| worlds.iter().sum());
    let passes_left = PROOF_BUDGET / lattice.edge_count().max(1);
    let categories = scope.theory.setup.deck.categories.iter().enumerate();
    let slots = categories.flat_map(|(index, category)| vec![index; category.hidden]).collect();
    let mut search = Search { lattice, scope, total, slots, passes_left, found: Vec::new() };
    search.extend(&mut Vec::new(), &[], 1.0, &search.envelope_shares(all))?;
    Ok(search.found)
}

struct Search<'a> {
    lattice: &'a Lattice,
    scope: &'a Scope<'a>,
    total: f64,
    /// The category of each card of the envelope.
    slots: Vec<usize>,
    passes_left: usize,
    found: Solutions,
}

impl Search<'_> {
    /// `whole` is the share of all worlds with `chosen` in the envelope, and `shares` the same with each card added.
    /// The solutions with a card that is `done` have been seen to.
    fn extend(&mut self, chosen: &mut Vec<Item>, done: &[Item], whole: f64, shares: &[f64]) -> Result<(), GaveUp> {
        self.scope.deadline.check()?;
        let (setup, slots) = (&self.scope.theory.setup, &self.slots[chosen.len()..]);
        let Some(&category) = slots.first() else { return Ok(()) };
        let share = |card: &Item| shares[card.index()];
        let is_open = |card: &Item| share(card) > 0.0 && !done.contains(card);
        let mut cards: Vec<Item> = setup.deck.categories[category].items().filter(is_open).collect();
        if slots.len() == 1 {
            let whole =
                cards.iter().map(|card| (chosen.iter().chain([card]).copied().ordered().collect(), share(card)));
            self.found = best(whole.chain(std::mem::take(&mut self.found)));
            return Ok(());
        }
        cards.order_by(|one, other| (share(other) as f32).total_cmp(&(share(one) as f32)));
        let (more, later) = slots.split_at(slots.partition_point(|&slot| slot == category));
        let top = |&later: &usize| setup.deck.categories[later].items().map(|card| share(&card)).fold(0.0, f64::max);
        let (ceiling, more) = (later.iter().map(top).fold(1.0, f64::min), more.len());
        for (index, run) in cards.windows(more).enumerate() {
            if let Some((_, last)) = self.found.get(LIKELIEST - 1)
                && (self.passes_left == 0 || share(&run[more - 1]).min(ceiling) as f32 <= *last as f32)
            {
                break;
            }
            chosen.push(run[0]);
            let done = [done, &cards[..=index]].concat();
            if share(&run[0]) >= whole * (1.0 - 1e-12) {
                // Every solution that is left has this card.
                self.extend(chosen, &done, whole, shares)?;
                chosen.pop();
                break;
            }
            self.passes_left = self.passes_left.saturating_sub(1);
            let filled = category + usize::from(more == 1);
            let fits = |card: Item, is_sealed: bool| match chosen.contains(&card) {
                true => is_sealed,
                false => !is_sealed || setup.deck.category_of(card) >= filled && !done.contains(&card),
            };
            let worlds = self.lattice.worlds_by_route(|card, route| fits(card, route[0] == setup.envelope()));
            let shares = self.envelope_shares(&worlds);
            self.extend(chosen, &done, shares[run[0].index()], &shares)?;
            chosen.pop();
        }
        Ok(())
    }

    fn envelope_shares(&self, worlds: &ByRoute) -> Vec<f64> {
        let envelope = self.scope.theory.setup.envelope();
        let mut shares = vec![0.0; worlds.len()];
        for (layer, worlds) in self.lattice.layers.iter().zip(worlds) {
            if let Some(route) = layer.routes.iter().position(|route| route[0] == envelope) {
                shares[layer.card.index()] = worlds[route] / self.total;
            }
        }
        shares
    }
}
