//! Counts hand by hand, with the set of cards dealt so far as the state.
//!
//! That is quick when the statements leave each holder few hands. Where they leave many, a small deck goes through the
//! [`sieve`] instead, whose work is bounded by the number of cards however many statements there are.

use super::hands::{Cards, Choices, Hand, Hands, Lies, Worlds, binomial, subsets};
use super::reduced::Reduced;
use super::states::States;
use super::{Scope, likeliest, sieve};
use crate::deadline::{Deadline, GaveUp};
use crate::game::set::ones;
use crate::game::{Odds, Precision};
use crate::record::{Holder, Item};

/// With up to this many cards in doubt the count is made whatever it costs.
const ALWAYS_COUNTED: usize = 21;

/// With more, the hands that may be tried and the steps that may be taken. A step is one hand added to one state.
const QUICK_HANDS: f64 = 400_000.0;
const QUICK_STEPS: f64 = 300_000.0;

const MOST_STATES: usize = 4 << ALWAYS_COUNTED;

pub(super) fn odds(scope: &Scope<'_>, reduced: &Reduced<'_>) -> Result<Odds, GaveUp> {
    let is_small = reduced.doubtful().len() <= ALWAYS_COUNTED;
    let hands = Hands::new(reduced, if is_small { f64::INFINITY } else { QUICK_HANDS }, scope.deadline)?;
    let worlds = if is_small && sieve::can_count(&hands) {
        let in_turn = deal_in_turn(&hands, sieve::steps(&hands) / 4.0, scope.deadline);
        super::unless_too_large(in_turn, || sieve::count(&hands, scope.deadline))
    } else {
        deal_in_turn(&hands, if is_small { f64::INFINITY } else { QUICK_STEPS }, scope.deadline)
    };
    Ok(shares(reduced, &hands, worlds?))
}

pub(super) fn shares(reduced: &Reduced<'_>, hands: &Hands, worlds: Worlds) -> Odds {
    let (setup, shape) = (&reduced.theory.setup, &reduced.theory.shape);
    let total: u128 = worlds[0].iter().sum();
    let (mut shares, mut sealed, mut solutions) = (vec![0.0; shape.slots()], Vec::new(), Vec::new());
    for card in setup.deck.items().filter(|card| !hands.doubtful.contains(card)) {
        let holder = Holder::new(reduced.places(card)[0].ilog2() as usize);
        shares[shape.slot(holder, card)] = 1.0;
        sealed.extend((holder == setup.envelope()).then_some(card));
    }
    for (choices, worlds) in hands.choices.iter().zip(worlds) {
        for (hand, worlds) in choices.hands.iter().zip(worlds).filter(|(_, worlds)| *worlds > 0) {
            let share = worlds as f64 / total as f64;
            let cards = || ones(hand.cards).map(|bit| hands.doubtful[bit]);
            cards().for_each(|card| shares[shape.slot(choices.holder, card)] += share);
            if choices.holder == setup.envelope() {
                let mut solution: Vec<Item> = cards().chain(sealed.iter().copied()).collect();
                solution.sort_unstable();
                solutions.push((solution, share));
            }
        }
    }
    Odds { shares, precision: Precision::Exact { worlds: total.into() }, likeliest: likeliest::best(solutions) }
}

/// Too large if it takes more than `budget` steps.
pub(super) fn deal_in_turn(hands: &Hands, mut budget: f64, deadline: &Deadline) -> Result<Worlds, GaveUp> {
    let listed: usize = hands.choices.iter().map(|choices| choices.hands.len()).sum();
    if 4.0 * listed as f64 > budget || hands.most_deals() >= 2f64.powi(127) {
        return Err(GaveUp::TooLarge);
    }
    let mut start = States::new(2, 1);
    start.number(&[0, 0]);
    let (mut layers, mut dealers) = (vec![(start, vec![1u128])], Vec::new());
    for turn in 0..hands.choices.len() {
        let (mut dealer, (states, ways)) = (Dealer::new(hands, turn), &layers[turn]);
        let (mut reached, mut onward, mut spent) = (States::new(2, ways.len()), Vec::new(), 0.0);
        for (from, ways_here) in ways.iter().enumerate() {
            if from % 64 == 0 {
                deadline.check()?;
            }
            spent += dealer.deal(states.state(from as u32), |_, next| {
                let to = reached.number(next) as usize;
                onward.resize(onward.len().max(to + 1), 0);
                onward[to] += ways_here;
            });
            // The first states foretell the rest well enough to give up early.
            let foretold = spent * ways.len() as f64 / (from + 16) as f64;
            if spent.max(foretold / 1.5) > budget || onward.len() > MOST_STATES {
                return Err(GaveUp::TooLarge);
            }
        }
        budget -= spent;
        layers.push((reached, onward));
        dealers.push(dealer);
    }

    let mut worlds: Worlds = hands.choices.iter().map(|choices| vec![0; choices.hands.len()]).collect();
    let mut endings = vec![1; layers[dealers.len()].1.len()];
    for (turn, dealer) in dealers.iter_mut().enumerate().rev() {
        let ((states, ways), (reached, _)) = (&layers[turn], &layers[turn + 1]);
        let mut earlier = vec![0; ways.len()];
        for from in 0..ways.len() {
            if from % 64 == 0 {
                deadline.check()?;
            }
            dealer.deal(states.state(from as u32), |hand, next| {
                let endings = reached.find(next).map_or(0, |to| endings[to as usize]);
                earlier[from] += endings;
                worlds[turn][hand] += ways[from] * endings;
            });
        }
        endings = earlier;
    }
    Ok(worlds)
}

/// Finds the hands that one holder can take from what is left.
struct Dealer<'a> {
    choices: &'a Choices,
    /// Finds a hand's place from its cards.
    numbers: States,
    /// By card, the hands that have it, a bit each.
    having: Vec<Vec<u64>>,
    /// The hands that do not fit the state in hand.
    ruled_out: Vec<u64>,
    /// The cards that no later holder can have.
    last_chance: Cards,
    tolerance: usize,
}

impl<'a> Dealer<'a> {
    fn new(hands: &'a Hands, turn: usize) -> Self {
        let (choices, cards) = (&hands.choices[turn], hands.doubtful.len());
        let ruled_out = vec![0; choices.hands.len().div_ceil(64)];
        let (mut numbers, mut having) = (States::new(1, choices.hands.len() / 2), vec![ruled_out.clone(); cards]);
        for (index, hand) in choices.hands.iter().enumerate() {
            numbers.number(&[hand.cards]);
            ones(hand.cards).for_each(|card| having[card][index / 64] |= 1 << (index % 64));
        }
        let last_chance = hands.choices[turn + 1..].iter().fold((1 << cards) - 1, |left, later| left & !later.possible);
        Self { choices, numbers, having, ruled_out, last_chance, tolerance: hands.tolerance }
    }

    /// Calls `visit` with the place of each hand that fits a state, and the state that they make. Returns the steps.
    fn deal(&mut self, state: &[u64], mut visit: impl FnMut(usize, &[u64])) -> f64 {
        let (Choices { possible, sizes, hands, .. }, dealt) = (self.choices, state[0]);
        let mut taken = 1u32;
        let mut take = |index: usize| {
            let Some(&Hand { cards, lies }) = hands.get(index) else { return };
            let lies = lies.and(Lies(state[1]));
            taken += 1;
            if lies.0 == 0 || lies.count() <= self.tolerance {
                visit(index, &[dealt | cards, lies.0]);
            }
        };
        let forced = self.last_chance & !dealt;
        let free = possible & !dealt & !forced;
        let more = sizes.clone().filter_map(|size| size.checked_sub(forced.count_ones()));
        let looking_up = more.clone().map(|more| binomial(free.count_ones(), more)).sum::<f64>() / 2.0;
        let scanning = self.ruled_out.len() as f64 * f64::from((possible & !free).count_ones() + 2) / 32.0;
        if looking_up < scanning {
            let mut look_up = |cards| self.numbers.find(&[cards]).into_iter().for_each(|index| take(index as usize));
            more.for_each(|more| subsets(free, more, forced, &mut look_up));
        } else {
            self.ruled_out.fill(0);
            for card in ones(possible & dealt | forced) {
                let unless = if forced >> card & 1 == 1 { u64::MAX } else { 0 };
                self.ruled_out.iter_mut().zip(&self.having[card]).for_each(|(out, having)| *out |= having ^ unless);
            }
            (0..).step_by(64).zip(&self.ruled_out).for_each(|(first, out)| ones(!out).for_each(|at| take(first + at)));
        }
        f64::from(taken) + looking_up.min(scanning)
    }
}
