//! The counter: visits every deal that fits the statements, with some of them allowed to be false.
//!
//! Whether clues leave one space does not depend on who holds which. So the counter first picks
//! sets of clues, of which there are under two million, and only then seats the few that are valid.

use std::ops::ControlFlow;

use super::clue::{CLUES, Clue, Clues};
use super::event::Event;
use super::rules::{Deal, MOST_SEATS, Rules, Seat};
use super::space::{EVERYWHERE, SPACES, Space, Spaces};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::{Member, ones};
use crate::order::Order;

/// Statements, boiled down to how many of them each clue would make false.
#[derive(Clone, Debug)]
pub(crate) struct Evidence<'a> {
    pub rules: &'a Rules,
    tolerance: usize,
    /// The clues that each seat can hold without breaking a trusted statement, or too many others.
    open: [Clues; MOST_SEATS],
    broken: [[usize; CLUES]; MOST_SEATS],
    /// Hints that may be false, with how often each was given. One breaks once, however many clues break it.
    hints: Vec<(Clues, usize)>,
    habitats: Spaces,
}

/// How many deals there are, and how many of them have each clue at each seat, and each habitat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DealCounts {
    pub deals: u32,
    pub holding: [[u32; CLUES]; MOST_SEATS],
    pub habitats: [u32; SPACES],
}

impl<'a> Evidence<'a> {
    /// `tolerance` is how many untrusted statements may be false.
    pub fn new(rules: &'a Rules, tolerance: usize) -> Self {
        let (open, broken) = ([rules.usable; MOST_SEATS], [[0; CLUES]; MOST_SEATS]);
        Self { rules, tolerance, open, broken, hints: Vec::new(), habitats: EVERYWHERE }
    }

    pub fn certain(rules: &'a Rules, events: impl IntoIterator<Item = Event>) -> Self {
        Self::new(rules, 0).hearing(events.into_iter().map(|event| (event, true)))
    }

    /// Adds events, each with whether it is trusted.
    pub fn hearing(mut self, events: impl IntoIterator<Item = (Event, bool)>) -> Self {
        for (event, trusted) in events {
            let ruled_out = event.rules_out(self.rules);
            if trusted || self.tolerance == 0 {
                self.rules.seats().filter(|&seat| event.concerns(seat)).for_each(|seat| self.forbid(seat, ruled_out));
            } else if let Some(seat) = event.speaker() {
                ruled_out.iter().for_each(|clue| self.broken[seat][clue.index()] += 1);
                self.forbid(seat, ruled_out.filter(|clue| self.broken[seat][clue.index()] > self.tolerance));
            } else if let Some((_, times)) = self.hints.iter_mut().find(|(clues, _)| *clues == ruled_out) {
                *times += 1;
            } else {
                self.hints.push((ruled_out, 1));
            }
        }
        self
    }

    pub fn forbid(&mut self, seat: Seat, clues: Clues) {
        self.open[seat] = self.open[seat] - clues;
    }

    /// Keeps only the deals whose habitat is among `spaces`.
    pub fn confine(&mut self, spaces: Spaces) {
        self.habitats &= spaces;
        if let Some(space) = self.habitats.sole() {
            self.open = self.open.map(|clues| clues & self.rules.allowing(space));
        }
    }

    pub fn open(&self, seat: Seat) -> Clues {
        self.open[seat]
    }

    /// Whether a valid deal is among those visited.
    pub fn admits(&self, deal: &Deal) -> bool {
        let seats = self.rules.seats();
        let broken: usize = seats.clone().map(|seat| self.broken[seat][deal.clues[seat].index()]).sum();
        seats.clone().all(|seat| self.open[seat].contains(deal.clues[seat]))
            && self.habitats.contains(deal.habitat)
            && broken + self.hints_broken(seats.map(|seat| deal.clues[seat]).collect()) <= self.tolerance
    }

    pub fn tally(&self, deadline: &Deadline) -> Result<DealCounts, GaveUp> {
        let mut tally = DealCounts { deals: 0, holding: [[0; CLUES]; MOST_SEATS], habitats: [0; SPACES] };
        self.each_deal(deadline, |deal| {
            tally.deals += 1;
            tally.habitats[deal.habitat.index()] += 1;
            self.rules.seats().for_each(|seat| tally.holding[seat][deal.clues[seat].index()] += 1);
            ControlFlow::Continue(())
        })?;
        Ok(tally)
    }

    pub fn first_deal(&self, deadline: &Deadline) -> Result<Option<Deal>, GaveUp> {
        let mut found = None;
        self.each_deal(deadline, |deal| {
            found = Some(*deal);
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// Every deal, unless there are more than `most`.
    pub fn deals(&self, most: usize, deadline: &Deadline) -> Result<Option<Vec<Deal>>, GaveUp> {
        let mut deals = Vec::new();
        self.each_deal(deadline, |deal| {
            deals.push(*deal);
            if deals.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok((deals.len() <= most).then_some(deals))
    }

    pub fn each_deal(
        &self,
        deadline: &Deadline,
        mut visit: impl FnMut(&Deal) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        self.each_valid_set(deadline, |clues, habitat| {
            self.each_seating(clues, |&clues| visit(&Deal { habitat, clues }))
        })
    }

    /// The valid sets of clues, with their habitats. Not all of them can be seated.
    pub fn each_valid_set(
        &self,
        deadline: &Deadline,
        mut visit: impl FnMut(Clues, Space) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        let promising = |left: Spaces, complete: bool| {
            let one_too_soon = self.rules.published && !left.has_several();
            left.meets(self.habitats) && if complete { !left.has_several() } else { !one_too_soon }
        };
        self.each_set(deadline, promising, |clues, left| match left.sole() {
            Some(habitat) if self.rules.needless(clues).is_none() => visit(clues, habitat),
            _ => ControlFlow::Continue(()),
        })
    }

    /// The sets of as many clues as seats, with the spaces that each leaves, but for some that cannot be seated.
    /// `promising` is asked about the spaces left after each clue is added, and whether that was the last.
    pub fn each_set(
        &self,
        deadline: &Deadline,
        promising: impl Fn(Spaces, bool) -> bool,
        visit: impl FnMut(Clues, Spaces) -> ControlFlow<()>,
    ) -> Result<(), GaveUp> {
        // With the clues of the seats that have fewest first, a set that passes a seat over is dropped early.
        let mut seats: Vec<Seat> = self.rules.seats().collect();
        seats.order_by_key(|&seat| self.open[seat].len());
        let (mut options, mut listed) = (Vec::with_capacity(CLUES), Clues::EMPTY);
        let mut ends = Vec::with_capacity(MOST_SEATS);
        for seat in seats {
            options.extend((self.open[seat] - listed).iter().map(|clue| (clue, self.rules.allowed(clue))));
            listed |= self.open[seat];
            ends.push(options.len());
        }
        let mut picker = Picker { options, ends, deadline, promising, visit };
        picker.extend(0, 0, Clues::EMPTY, EVERYWHERE).break_value().unwrap_or(Ok(()))
    }

    /// The ways to hand out a set of clues, one to each seat.
    pub fn each_seating(
        &self,
        clues: Clues,
        mut visit: impl FnMut(&[Clue; MOST_SEATS]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(slack) = self.tolerance.checked_sub(self.hints_broken(clues)) else {
            return ControlFlow::Continue(());
        };
        let mut seating =
            Seating { listed: [Clue::at(0); MOST_SEATS], takes: [0; MOST_SEATS], held: [Clue::at(0); MOST_SEATS] };
        for (place, clue) in clues.iter().enumerate() {
            seating.listed[place] = clue;
            self.rules
                .seats()
                .for_each(|seat| seating.takes[seat] |= u8::from(self.open[seat].contains(clue)) << place);
        }
        self.seat(&mut seating, 0, u8::MAX, slack, &mut visit)
    }

    fn seat(
        &self,
        seating: &mut Seating,
        seat: Seat,
        free: u8,
        slack: usize,
        visit: &mut impl FnMut(&[Clue; MOST_SEATS]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for place in ones(seating.takes[seat] & free) {
            let clue = seating.listed[place];
            let Some(slack) = slack.checked_sub(self.broken[seat][clue.index()]) else { continue };
            seating.held[seat] = clue;
            if seat + 1 == self.rules.players {
                visit(&seating.held)?;
            } else {
                self.seat(seating, seat + 1, free & !(1 << place), slack, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn hints_broken(&self, dealt: Clues) -> usize {
        self.hints.iter().filter(|(clues, _)| clues.meets(dealt)).map(|(_, times)| times).sum()
    }
}

struct Seating {
    listed: [Clue; MOST_SEATS],
    /// For each seat, a bit for each of the listed clues that it can hold.
    takes: [u8; MOST_SEATS],
    held: [Clue; MOST_SEATS],
}

struct Picker<'a, P, V> {
    options: Vec<(Clue, Spaces)>,
    /// The first k seats need k clues among theirs, so the k-th clue picked comes before the k-th end.
    ends: Vec<usize>,
    deadline: &'a Deadline,
    promising: P,
    visit: V,
}

impl<P: Fn(Spaces, bool) -> bool, V: FnMut(Clues, Spaces) -> ControlFlow<()>> Picker<'_, P, V> {
    fn extend(&mut self, depth: usize, from: usize, picked: Clues, left: Spaces) -> ControlFlow<Result<(), GaveUp>> {
        if depth <= 2
            && let Err(cause) = self.deadline.check()
        {
            return ControlFlow::Break(Err(cause));
        }
        let complete = depth + 1 == self.ends.len();
        for index in from..self.ends[depth] {
            let (clue, allowed) = self.options[index];
            if !(self.promising)(left & allowed, complete) {
                continue;
            }
            if complete {
                (self.visit)(picked | Clues::of(clue), left & allowed).map_break(Ok)?;
            } else {
                self.extend(depth + 1, index + 1, picked | Clues::of(clue), left & allowed)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl DealCounts {
    pub fn spaces(&self) -> Spaces {
        EVERYWHERE.filter(|space| self.habitats[space.index()] > 0)
    }
}
