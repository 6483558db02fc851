//! What the others' choices hint at, beyond what their pieces prove.
//!
//! People search where they think the cryptid is, so a clue that makes the searched space the best
//! guess is likelier than one that does not. This only weighs deals, and never rules one out.

use super::position::Position;
use super::public_deals::MOST_DEALS;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::board::{Board, OPENING_ROUNDS};
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::rules::{Deal, Rules, Seat};
use crate::game::cryptid::space::{SPACES, Space, Spaces};
use crate::order::Order;

/// How often a searcher is taken to pick a best guess, a guess in proportion to its odds, and any space at all.
const HABITS: [f64; 3] = [0.85, 0.12, 0.03];

/// Older searches say little that the pieces since have not proved.
const SEARCHES_READ: usize = 12;

/// One player's odds, as far as they bear on a search of one space.
pub(super) struct Guess {
    pub best: Spaces,
    share: f64,
}

impl Guess {
    /// From the habitats, in order, of the deals that the player thinks possible.
    pub fn new(habitats: impl Iterator<Item = Space>, searched: Option<Space>) -> Self {
        let (mut best, mut most, mut all, mut there) = (Spaces::EMPTY, 0, 0u32, 0u32);
        let (mut current, mut run) = (None, 0u32);
        for habitat in habitats {
            run = if current == Some(habitat) { run + 1 } else { 1 };
            current = Some(habitat);
            if run > most {
                (best, most) = (Spaces::EMPTY, run);
            }
            if run == most {
                best.insert(habitat);
            }
            all += 1;
            there += u32::from(current == searched);
        }
        Self { best, share: f64::from(there) / f64::from(all.max(1)) }
    }

    pub fn chance_of_searching(&self, searched: Space) -> f64 {
        let best = if self.best.contains(searched) { 1.0 / self.best.len() as f64 } else { 0.0 };
        HABITS[0] * best + HABITS[1] * self.share + HABITS[2] * 2.0 / SPACES as f64
    }
}

/// Multiplies the weight of each deal by `chance` of what `seat` sees in it, asking once for each sight.
pub(super) fn reweigh(
    position: &Position<'_>,
    seat: Seat,
    deals: &mut [(Deal, f64)],
    mut chance: impl FnMut([Clue; 2]) -> f64,
) {
    let mut known: Vec<([Clue; 2], f64)> = Vec::new();
    for (deal, weight) in deals {
        let sight = position.sight(seat, deal);
        let found = known.iter().find(|(seen, _)| *seen == sight).map(|&(_, chance)| chance);
        *weight *= found.unwrap_or_else(|| {
            known.push((sight, chance(sight)));
            known[known.len() - 1].1
        });
    }
}

/// Weighs my deals by how well each explains the others' choices so far.
pub(super) fn weigh(position: &Position<'_>, deals: &mut [(Deal, f64)], deadline: &Deadline) -> Result<(), GaveUp> {
    // With a false piece on the map, there is no telling what the others believed.
    if position.tolerance > 0 {
        return Ok(());
    }
    let rules = position.rules;
    let (times, pieces): (Vec<usize>, Vec<Placed>) =
        position.events.iter().enumerate().filter_map(|(time, (event, _))| Some((time, event.placed()?))).unzip();
    let mut searches = searches(rules, &pieces);
    searches.retain(|&(start, _)| !position.is_mine(pieces[start].seat));
    searches.drain(..searches.len().saturating_sub(SEARCHES_READ));

    // A cube placed at will is likelier on any one space when the clue leaves it fewer to choose from.
    let opening = pieces.iter().take(OPENING_ROUNDS * rules.players).take_while(|placed| placed.piece == Piece::Cube);
    for seat in opening.chain(searches.iter().map(|&(start, _)| &pieces[start])).map(|placed| placed.seat) {
        for (deal, weight) in deals.iter_mut() {
            *weight /= (SPACES + 1 - rules.allowed(deal.clues[seat]).len()) as f64;
        }
    }

    let mut public: Option<Vec<Deal>> = None;
    for (start, space) in searches {
        let (seat, evidence) = (pieces[start].seat, position.public(times[start]));
        match &mut public {
            Some(public) => public.retain(|deal| evidence.admits(deal)),
            None => public = evidence.deals(MOST_DEALS, deadline)?,
        }
        let Some(public) = &mut public else { continue };
        public.order_by_key(|deal| deal.habitat);
        reweigh(position, seat, deals, |sight| {
            let seen = public.iter().filter(|deal| deal.clues[seat] == sight[0] && position.sight(seat, deal) == sight);
            Guess::new(seen.map(|deal| deal.habitat), Some(space)).chance_of_searching(space)
        });
    }
    Ok(())
}

/// The failed searches, each as its first piece and its space. A record lists only pieces,
/// but a search leaves a trail: a disc, the answers in clockwise order up to a cube, and the searcher's cube.
pub(super) fn searches(rules: &Rules, pieces: &[Placed]) -> Vec<(usize, Space)> {
    let (mut found, mut board, mut start) = (Vec::new(), Board::with([]), 0);
    while start < pieces.len() {
        let trail = search_trail(rules, board, &pieces[start..]);
        found.extend(trail.map(|(space, _)| (start, space)));
        let length = trail.map_or(1, |(_, length)| length);
        pieces[start..start + length].iter().for_each(|&placed| board.put(placed));
        start += length;
    }
    found
}

/// The space and the number of pieces of a failed search that begins with the first of `pieces`.
fn search_trail(rules: &Rules, mut board: Board, pieces: &[Placed]) -> Option<(Space, usize)> {
    let (disc, space) = (pieces[0], pieces.get(1)?.space);
    board.put(disc);
    if disc.piece != Piece::Disc || !board.discs[disc.seat].contains(space) {
        return None;
    }
    for (index, &answer) in pieces.iter().enumerate().skip(1) {
        if answer.space != space || board.next_to_answer(rules, disc.seat, space) != Some(answer.seat) {
            return None;
        }
        if answer.piece == Piece::Cube {
            let price = pieces.get(index + 1)?;
            return (price.seat == disc.seat && price.piece == Piece::Cube).then_some((space, index + 2));
        }
        board.put(answer);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::cryptid::notation::{layout, names};

    /// The spaces searched, given pieces such as "0oD3 1xD3": seat, `o` for a disc or `x` for a cube, space.
    fn searched(pieces: &str) -> Vec<String> {
        let rules = Rules::new(layout::from_code("792ABC421A07118813").unwrap(), 4, false);
        let placed = |written: &str| Placed {
            seat: written[..1].parse().unwrap(),
            piece: if &written[1..2] == "o" { Piece::Disc } else { Piece::Cube },
            space: names::space(&written[2..]).unwrap(),
        };
        let pieces: Vec<Placed> = pieces.split(' ').map(placed).collect();
        searches(&rules, &pieces).iter().map(|(start, space)| format!("{} {space}", pieces[*start].seat)).collect()
    }

    #[test]
    fn a_search_is_recognised_by_its_trail() {
        assert_eq!(searched("3oD3 0oD3 1xD3 3xA1 0oE5 1xE5 0xA2"), ["3 D3", "0 E5"]);
        // Seat 1 was asked about D3 earlier, and is skipped.
        assert_eq!(searched("1oD3 2xB2 1xB3 0oD3 2xD3 0xA1"), ["0 D3"]);
        // Seat 1 searches where its disc already is, and puts one elsewhere.
        assert_eq!(searched("1oD3 1oF7 2oD3 3xD3 1xA1"), ["1 D3"]);
    }

    #[test]
    fn questions_are_not_taken_for_searches() {
        assert!(searched("1oD3 2xE4 1xA1 3oD3 0xD3 2xA2").is_empty());
    }
}
