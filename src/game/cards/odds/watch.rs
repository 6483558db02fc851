//! A statement as the odds read it: so many of these marks are hit.

use crate::game::cards::deck::Deck;
use crate::game::cards::theory::{Content, Says};
use crate::record::{Holder, Item};

/// A set of holders, a bit each.
pub(crate) type Places = u32;

pub(crate) fn place(holder: Holder) -> Places {
    1 << holder.index()
}

/// True when between `least` and `most` of its marks are hit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Watch {
    /// It must be true.
    pub firm: bool,
    /// Where whole events are doubted: its event, which costs the same however many of its watches are false.
    pub event: Option<usize>,
    pub least: usize,
    /// Whose cards it speaks of.
    pub holder: Holder,
    pub marks: Vec<Mark>,
    /// No more than there are marks.
    pub most: usize,
}

/// Hit when the card is in one of these places in this segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark {
    pub card: Item,
    pub segment: usize,
    pub places: Places,
}

impl Watch {
    /// A firm one.
    pub fn new(content: &Content, deck: &Deck) -> Self {
        let &Content { segment, holder, says, ref cards, ref about, .. } = content;
        let here = place(holder);
        let named = |segment: usize, places: Places| cards.iter().map(move |&card| Mark { card, segment, places });
        let astray = |card| Mark { card, segment, places: if cards.contains(&card) { !here } else { here } };
        let (least, most, marks) = match (says, about) {
            (Says::Count { least, most }, _) => (least, most.min(cards.len()), named(segment, here).collect()),
            (Says::Gave { to }, _) => (0, 0, named(segment, !here).chain(named(segment + 1, !place(to))).collect()),
            (Says::HasExactly, Some(set)) => (0, 0, set.cards.iter().copied().map(astray).collect()),
            (Says::HasExactly, None) => (0, 0, deck.items().map(astray).collect()),
        };
        let mut watch = Self { firm: true, event: None, least, holder, marks, most };
        watch.prefer_one_hit(|_| Places::MAX);
        watch
    }

    /// Drops the marks that are sure to be hit or missed. Returns whether it is true, if that settles it.
    pub fn narrow(&mut self, possible: impl Fn(&Mark) -> Places) -> Option<bool> {
        let mut sure = 0;
        self.marks.retain_mut(|mark| {
            let possible = possible(mark);
            mark.places &= possible;
            sure += usize::from(mark.places == possible);
            mark.places != 0 && mark.places != possible
        });
        let open = self.marks.len();
        if sure > self.most || sure + open < self.least {
            return Some(false);
        }
        (self.least, self.most) = (self.least.saturating_sub(sure), (self.most - sure).min(open));
        if (self.least, self.most) == (0, open) {
            return Some(true);
        }
        self.prefer_one_hit(possible);
        self.marks.sort_unstable();
        None
    }

    /// "All" is "none is elsewhere", and "not all" is "some is elsewhere", which need no counting.
    fn prefer_one_hit(&mut self, possible: impl Fn(&Mark) -> Places) {
        let all = self.marks.len();
        if self.most > 0 && (self.least == all || (self.least, self.most + 1) == (0, all)) {
            self.marks.iter_mut().for_each(|mark| mark.places = possible(mark) & !mark.places);
            (self.least, self.most) = (all - self.most, all - self.least);
        }
    }

    /// Any one hit makes it true.
    pub fn wants_a_hit(&self) -> bool {
        (self.least, self.most) == (1, self.marks.len())
    }

    /// The first hit does not settle it.
    pub fn needs_counting(&self) -> bool {
        self.most > 0 && !self.wants_a_hit()
    }

    #[inline]
    pub fn allows(&self, hits: usize) -> bool {
        self.least <= hits && hits <= self.most
    }

    /// `holder` tells where a card is in a segment.
    pub fn hits(&self, holder: impl Fn(Item, usize) -> Holder) -> usize {
        self.marks.iter().filter(|mark| mark.places & place(holder(mark.card, mark.segment)) != 0).count()
    }

    pub fn is_true(&self, holder: impl Fn(Item, usize) -> Holder) -> bool {
        self.allows(self.hits(holder))
    }

    pub fn falls_with(&self, other: &Self) -> bool {
        self.event.is_some() && self.event == other.event
    }
}
