//! Counts a small deck hand by hand, with the set of cards dealt so far as the state.
//!
//! Without moves every statement is about one hand, so the work is bounded by the number of cards, however many
//! statements there are.

use super::reduced::{Reduced, place};
use super::{Scope, likeliest};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::ones;
use crate::game::{Odds, Precision};
use crate::record::{Holder, Item};

/// The most cards whose holder is in doubt, and the most states: sets of those cards, times numbers of lies.
const MOST_CARDS: usize = 21;
const MOST_STATES: usize = 4 << MOST_CARDS;

/// A set of the cards in doubt, a bit each.
type Cards = u32;

#[derive(Clone, Copy)]
struct Hand {
    cards: Cards,
    lies: usize,
}

/// Every hand that one holder could have.
struct Choices {
    holder: Holder,
    possible: Cards,
    sizes: std::ops::RangeInclusive<u32>,
    hands: Vec<Hand>,
}

pub(super) fn odds(scope: &Scope<'_>, reduced: &Reduced<'_>) -> Result<Odds, GaveUp> {
    let (setup, shape) = (&reduced.theory.setup, &reduced.theory.shape);
    let (settled, doubtful): (Vec<Item>, Vec<Item>) =
        setup.deck.items().partition(|&card| reduced.places(card)[0].is_power_of_two());
    let ties_hands = reduced.segments > 1 || reduced.units().any(|unit| unit.len() > 1);
    if ties_hands || doubtful.len() > MOST_CARDS || reduced.tolerance >= MOST_STATES >> doubtful.len() {
        return Err(GaveUp::TooLarge);
    }
    let holder_of = |card: Item| Holder::new(reduced.places(card)[0].ilog2() as usize);
    let held_by = |holder: Holder| settled.iter().copied().filter(move |&card| holder_of(card) == holder);
    let choices =
        setup.all_holders().map(|holder| Choices::new(scope, reduced, holder, &doubtful, held_by(holder).count()));
    let mut choices = choices.collect::<Result<Vec<_>, _>>()?;
    choices.sort_by_key(|choices| choices.hands.len());

    let (total, worlds) = worlds_by_hand(&choices, doubtful.len(), reduced.tolerance, scope.deadline)?;
    let mut shares = vec![0.0; shape.slots()];
    settled.iter().for_each(|&card| shares[shape.slot(holder_of(card), card)] = 1.0);
    let mut solutions = Vec::new();
    for (choices, worlds) in choices.iter().zip(worlds) {
        for (hand, worlds) in choices.hands.iter().zip(worlds) {
            let share = worlds as f64 / total as f64;
            let cards = || ones(hand.cards).map(|bit| doubtful[bit]);
            cards().for_each(|card| shares[shape.slot(choices.holder, card)] += share);
            if choices.holder == setup.envelope() {
                let mut solution: Vec<Item> = cards().chain(held_by(choices.holder)).collect();
                solution.sort_unstable();
                solutions.push((solution, share));
            }
        }
    }
    Ok(Odds { shares, precision: Precision::Exact { worlds: total.into() }, likeliest: likeliest::best(solutions) })
}

/// The number of worlds, and how many of them have each hand of each holder.
fn worlds_by_hand(
    choices: &[Choices],
    cards: usize,
    tolerance: usize,
    deadline: &Deadline,
) -> Result<(u128, Vec<Vec<u128>>), GaveUp> {
    let slot = |state: Hand| state.cards as usize * (tolerance + 1) + state.lies;
    let dealer = |turn: usize| Dealer::new(&choices[turn..], cards, tolerance, deadline);
    let mut scratch = vec![0u128; (tolerance + 1) << cards];
    let mut layers = vec![vec![(Hand { cards: 0, lies: 0 }, 1u128)]];
    for turn in 0..choices.len() {
        let mut reached = Vec::new();
        dealer(turn).deal(&layers[turn], |from, _, next| {
            if scratch[slot(next)] == 0 {
                reached.push(next);
            }
            scratch[slot(next)] += layers[turn][from].1;
        })?;
        layers.push(reached.into_iter().map(|state| (state, std::mem::take(&mut scratch[slot(state)]))).collect());
    }
    let total = layers[choices.len()].iter().map(|(_, ways)| ways).sum();

    let mut worlds: Vec<Vec<u128>> = choices.iter().map(|choices| vec![0; choices.hands.len()]).collect();
    let mut endings = vec![1; layers[choices.len()].len()];
    for turn in (0..choices.len()).rev() {
        layers[turn + 1].iter().zip(endings).for_each(|((state, _), endings)| scratch[slot(*state)] = endings);
        endings = vec![0; layers[turn].len()];
        dealer(turn).deal(&layers[turn], |from, hand, next| {
            endings[from] += scratch[slot(next)];
            worlds[turn][hand] += layers[turn][from].1 * scratch[slot(next)];
        })?;
    }
    Ok((total, worlds))
}

impl Choices {
    /// `settled` is how many cards the holder is known to have.
    fn new(
        scope: &Scope<'_>,
        reduced: &Reduced<'_>,
        holder: Holder,
        doubtful: &[Item],
        settled: usize,
    ) -> Result<Self, GaveUp> {
        let setup = &reduced.theory.setup;
        let set_of = |member: &dyn Fn(Item) -> bool| -> Cards {
            doubtful.iter().enumerate().filter(|(_, card)| member(**card)).map(|(bit, _)| 1 << bit).sum()
        };
        let possible = set_of(&|card| reduced.places(card)[0] & place(holder) != 0);
        let size = setup.sizes[holder.index()];
        let sizes = size.least.saturating_sub(settled) as u32..=size.most.saturating_sub(settled) as u32;
        let categories: Vec<Cards> = (setup.deck.categories.iter().filter(|_| holder == setup.envelope()))
            .map(|category| set_of(&|card| category.cards.contains(&card.index())))
            .collect();
        let watches: Vec<_> = (reduced.watches.iter().filter(|watch| watch.holder == holder))
            .map(|watch| {
                let trips_if = |held: bool| {
                    set_of(&|card| watch.marks.iter().any(|m| m.card == card && (m.places == place(holder)) == held))
                };
                (watch, trips_if(true), trips_if(false))
            })
            .collect();

        let mut all = Vec::new();
        sizes.clone().for_each(|size| subsets(possible, size, 0, &mut |cards| all.push(cards)));
        all.retain(|cards| categories.iter().all(|category| (cards & category).count_ones() <= 1));
        let mut hands = Vec::new();
        for batch in all.chunks(1024) {
            scope.deadline.check()?;
            hands.extend(batch.iter().filter_map(|&cards| {
                let mut failed =
                    watches.iter().filter(|(w, held, missing)| (cards & held | !cards & missing != 0) != w.wanted);
                let forgive = |lies: usize, firm: bool| (!firm && lies < reduced.tolerance).then_some(lies + 1);
                failed.try_fold(0, |lies, (watch, ..)| forgive(lies, watch.firm)).map(|lies| Hand { cards, lies })
            }));
        }
        Ok(Self { holder, possible, sizes, hands })
    }
}

/// Finds the hands that one holder can take from what is left.
struct Dealer<'a> {
    choices: &'a Choices,
    /// For each set of cards, 1 more than its place among the hands, or 0 if it is not one.
    numbers: Vec<u32>,
    /// The cards that no later holder can have.
    last_chance: Cards,
    tolerance: usize,
    deadline: &'a Deadline,
}

impl<'a> Dealer<'a> {
    /// For the first of the holders `in_line`.
    fn new(in_line: &'a [Choices], cards: usize, tolerance: usize, deadline: &'a Deadline) -> Self {
        let mut numbers = vec![0; 1 << cards];
        in_line[0].hands.iter().zip(1..).for_each(|(hand, number)| numbers[hand.cards as usize] = number);
        let last_chance = in_line[1..].iter().fold((1 << cards) - 1, |left, later| left & !later.possible);
        Self { choices: &in_line[0], numbers, last_chance, tolerance, deadline }
    }

    /// Calls `visit` with the place of a state, the place of a hand that fits it, and the state that they make.
    fn deal(&self, states: &[(Hand, u128)], mut visit: impl FnMut(usize, usize, Hand)) -> Result<(), GaveUp> {
        let Choices { possible, sizes, hands, .. } = self.choices;
        for (from, (state, _)) in states.iter().enumerate() {
            if from % 64 == 0 {
                self.deadline.check()?;
            }
            let mut take = |hand: usize| {
                let next = Hand { cards: state.cards | hands[hand].cards, lies: state.lies + hands[hand].lies };
                if next.lies <= self.tolerance {
                    visit(from, hand, next);
                }
            };
            let forced = self.last_chance & !state.cards;
            let free = possible & !state.cards & !forced;
            for more in sizes.clone().filter_map(|size| size.checked_sub(forced.count_ones())) {
                if hands.len() < 4 * binomial(free.count_ones(), more) {
                    let fits = |cards: Cards| cards & !free == forced && (cards & free).count_ones() == more;
                    (0..hands.len()).filter(|&hand| fits(hands[hand].cards)).for_each(&mut take);
                } else {
                    subsets(free, more, forced, &mut |cards| {
                        self.numbers[cards as usize].checked_sub(1).into_iter().for_each(|hand| take(hand as usize));
                    });
                }
            }
        }
        Ok(())
    }
}

fn binomial(from: u32, take: u32) -> usize {
    (0..take).fold(1, |ways, taken| ways * from.saturating_sub(taken) as usize / (taken + 1) as usize)
}

/// Visits `with` plus every choice of `size` cards among `from`.
fn subsets(mut from: Cards, size: u32, with: Cards, visit: &mut impl FnMut(Cards)) {
    match size {
        0 => visit(with),
        1 => ones(from).for_each(|bit| visit(with | 1 << bit)),
        _ => {
            for _ in size..=from.count_ones() {
                let lowest = from & from.wrapping_neg();
                from ^= lowest;
                subsets(from, size - 1, with | lowest, visit);
            }
        }
    }
}
