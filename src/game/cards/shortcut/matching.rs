//! Keeps every card in a bin that may hold it, within the bins' sizes, by augmenting paths.
//!
//! This is what settles "so many cards for so many slots" at once, where clause learning takes for ever.

use crate::game::set::ones;

/// A set of bins. A bin is a hand, a pile, or the envelope's slot for one category.
pub(super) type Bins = u64;

pub(super) const MOST_BINS: usize = Bins::BITS as usize;
const NOWHERE: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct Matching {
    place: Vec<u8>,
    /// The cards in each bin: a run of `members` that starts at `first`.
    members: Vec<u16>,
    bins: Vec<Bin>,
}

#[derive(Clone, Copy)]
struct Bin {
    first: usize,
    load: usize,
    least: usize,
    most: usize,
}

/// How the search for a path reached a bin.
#[derive(Clone, Copy)]
enum Via {
    /// This card moves into it.
    Card(u16),
    /// It gives a card up, because that bin takes an extra one.
    Extra(u8),
}

impl Matching {
    /// `None` if the cards cannot all be placed. Each size is the least and the most.
    pub fn new(allowed: &[Bins], sizes: &[(usize, usize)]) -> Option<Self> {
        let mut room = 0;
        let bins = sizes.iter().map(|&(least, most)| {
            // One spare place, for the moment when a card has arrived and another has not yet left.
            room += most + 1;
            Bin { first: room - most - 1, load: 0, least, most }
        });
        let bins = bins.collect();
        let mut matching = Self { place: vec![NOWHERE; allowed.len()], members: vec![0; room], bins };

        // Paths never empty a bin, so those filled to their least in the first pass stay filled.
        for fill_to_most in [false, true] {
            for card in 0..allowed.len() {
                if matching.place[card] == NOWHERE {
                    let open = matching.bins_where(|bin| bin.load < if fill_to_most { bin.most } else { bin.least });
                    matching.route(card, allowed, open, 0);
                }
            }
        }
        let placed = !matching.place.contains(&NOWHERE) && matching.bins_where(|bin| bin.load < bin.least) == 0;
        placed.then_some(matching)
    }

    pub fn place(&self, card: usize) -> usize {
        usize::from(self.place[card])
    }

    /// Moves `card`, whose bin is no longer allowed, and others as needed. Changes nothing if it cannot.
    pub fn evict(&mut self, card: usize, allowed: &[Bins]) -> bool {
        let home = self.place(card);
        let roomy = self.bins_where(|bin| bin.load < bin.most);
        if self.bins[home].load > self.bins[home].least {
            self.route(card, allowed, 1 << home | roomy, 0)
        } else {
            self.route(card, allowed, 1 << home, roomy)
        }
    }

    fn bins_where(&self, test: impl Fn(&Bin) -> bool) -> Bins {
        self.bins.iter().enumerate().fold(0, |set, (index, bin)| set | Bins::from(test(bin)) << index)
    }

    /// Breadth first from `card` to any bin of `ends`. A bin of `roomy` may take an extra card on the way.
    fn route(&mut self, card: usize, allowed: &[Bins], ends: Bins, roomy: Bins) -> bool {
        let mut via = [Via::Card(card as u16); MOST_BINS];
        let mut reached = allowed[card];
        let mut frontier = reached;
        while reached & ends == 0 {
            if frontier == 0 {
                return false;
            }
            let before = reached;
            for bin in ones(frontier) {
                let Bin { first, load, .. } = self.bins[bin];
                for &member in &self.members[first..first + load] {
                    let new = allowed[usize::from(member)] & !reached;
                    ones(new).for_each(|next| via[next] = Via::Card(member));
                    reached |= new;
                }
                if roomy >> bin & 1 == 1 {
                    let new = self.bins_where(|other| other.load > other.least) & !reached;
                    ones(new).for_each(|next| via[next] = Via::Extra(bin as u8));
                    reached |= new;
                }
                if reached & ends != 0 {
                    break;
                }
            }
            frontier = reached & !before;
        }

        let mut bin = (reached & ends).trailing_zeros() as usize;
        loop {
            bin = match via[bin] {
                Via::Extra(taker) => usize::from(taker),
                Via::Card(mover) => {
                    let left = self.put(usize::from(mover), bin);
                    if usize::from(mover) == card {
                        return true;
                    }
                    left
                }
            };
        }
    }

    /// Returns the bin that the card left.
    fn put(&mut self, card: usize, bin: usize) -> usize {
        let left = self.place(card);
        if let Some(old) = self.bins.get_mut(left) {
            let members = &mut self.members[old.first..old.first + old.load];
            if let Some(index) = members.iter().position(|&member| usize::from(member) == card) {
                // Kept in order of arrival, so that paths move first the cards that have been still for longest.
                members[index..].rotate_left(1);
                old.load -= 1;
            }
        }
        let new = &mut self.bins[bin];
        self.members[new.first + new.load] = card as u16;
        new.load += 1;
        self.place[card] = bin as u8;
        left
    }
}
