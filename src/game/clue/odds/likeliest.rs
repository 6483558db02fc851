//! The likeliest contents of the envelope.

use super::count::Lattice;
use super::weigh::ByRoute;
use super::{LIKELIEST, Scope};
use crate::deadline::GaveUp;
use crate::record::Item;

/// The edges that the search may pass over to prove its list the best. Past that it keeps the best that it has found.
const PROOF_BUDGET: usize = 20_000_000;

/// Whole or partial contents of the envelope, each with its share of the worlds.
pub(super) type Solutions = Vec<(Vec<Item>, f64)>;

/// The best few, with ties in the order of the deck.
pub(super) fn best(solutions: impl IntoIterator<Item = (Vec<Item>, f64)>) -> Solutions {
    let mut solutions: Solutions = solutions.into_iter().filter(|(_, share)| *share > 0.0).collect();
    // Single precision hides the rounding that would otherwise break a tie.
    solutions.sort_by(|one, other| (other.1 as f32).total_cmp(&(one.1 as f32)).then_with(|| one.0.cmp(&other.0)));
    solutions.truncate(LIKELIEST);
    solutions
}

/// Fixes one category after another, likeliest card first, and drops a start that cannot beat the list so far.
/// Every share that it gives is exact.
pub(super) fn search(lattice: &Lattice, all: &ByRoute, scope: &Scope<'_>) -> Result<Solutions, GaveUp> {
    let total = all.first().map_or(1.0, |worlds| worlds.iter().sum());
    let passes_left = PROOF_BUDGET / lattice.edge_count().max(1);
    let mut search = Search { lattice, scope, total, passes_left, found: Vec::new() };
    search.extend(&mut Vec::new(), &search.envelope_shares(all))?;
    Ok(search.found)
}

struct Search<'a> {
    lattice: &'a Lattice,
    scope: &'a Scope<'a>,
    total: f64,
    passes_left: usize,
    found: Solutions,
}

impl Search<'_> {
    /// `shares` has, for each card, the share of all worlds with that card and `chosen` in the envelope.
    fn extend(&mut self, chosen: &mut Vec<Item>, shares: &[f64]) -> Result<(), GaveUp> {
        self.scope.deadline.check()?;
        let setup = &self.scope.theory.setup;
        let categories = &setup.deck.categories[chosen.len()..];
        let share = |card: &Item| shares[card.index()];
        let mut cards: Vec<Item> = categories[0].items().filter(|card| share(card) > 0.0).collect();
        if categories.len() == 1 {
            let whole = cards.iter().map(|card| ([chosen.as_slice(), &[*card]].concat(), share(card)));
            self.found = best(whole.chain(std::mem::take(&mut self.found)));
            return Ok(());
        }
        cards.sort_by(|one, other| (share(other) as f32).total_cmp(&(share(one) as f32)));
        let tops = categories[1..].iter().map(|later| later.items().map(|card| share(&card)).fold(0.0, f64::max));
        let ceiling = tops.fold(1.0, f64::min);
        for card in &cards {
            if let Some((_, last)) = self.found.get(LIKELIEST - 1)
                && (self.passes_left == 0 || share(card).min(ceiling) as f32 <= *last as f32)
            {
                break;
            }
            chosen.push(*card);
            if cards.len() == 1 {
                self.extend(chosen, shares)?;
            } else {
                self.passes_left = self.passes_left.saturating_sub(1);
                let fits = |card: Item, in_envelope: bool| {
                    chosen.get(setup.deck.category_of(card)).is_none_or(|chosen| (*chosen == card) == in_envelope)
                };
                let worlds = self.lattice.worlds_by_route(|card, route| fits(card, route[0] == setup.envelope()));
                self.extend(chosen, &self.envelope_shares(&worlds))?;
            }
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
