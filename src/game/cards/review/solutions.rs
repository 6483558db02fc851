//! How many different envelopes fit the statements.
//!
//! Cards that every statement treats alike can stand in for each other, so one envelope answers for all that are like
//! it. Most are found by trading cards in a world that is known, and only the rest are searched for.

use itertools::Itertools;

use crate::deadline::GaveUp;
use crate::game::cards::odds::Scope;
use crate::game::cards::theory::{ClueTheory, Content, Manner, Says};
use crate::game::cards::world::World;
use crate::order::Ordered;
use crate::reason::{Answer, Believed, Reasoner, Statement, Theory};
use crate::record::Item;

/// The most envelopes to try that are not alike.
const MOST_TRIED: u64 = 20_000;
const WORLDS_KEPT: usize = 8;

/// Some cards for the envelope, and how many choices are like them.
type Choice = (Vec<Item>, u64);

/// `None` with no envelope, or if there are too many to try.
pub(super) fn count(scope: &Scope<'_>) -> Result<Option<u64>, GaveUp> {
    let (theory, setup) = (scope.theory, &scope.theory.setup);
    if !setup.has_envelope() {
        return Ok(None);
    } else if scope.grid.is_settled(setup.envelope()) {
        return Ok(Some(1));
    }
    let Some(menus) = menus(scope) else { return Ok(None) };
    // Each card's being in the envelope is a statement of its own, to be believed or not.
    let mut widened = theory.clone();
    for card in setup.deck.items() {
        let (holder, says) = (setup.envelope(), Says::exactly(1));
        let content = Content { segment: 0, holder, says, cards: vec![card], manner: Manner::Noted, about: None };
        widened.state(Statement { event: scope.at, speaker: None, trusted: true }, content);
    }
    let worlds = scope.worlds.iter().rev().take(WORLDS_KEPT).cloned().collect();
    let mut counter = Counter { scope, reasoner: Reasoner::new(&widened, scope.deadline), worlds };
    counter.extend(&mut Vec::new(), &menus)
}

/// The choices in each category.
fn menus(scope: &Scope<'_>) -> Option<Vec<Vec<Choice>>> {
    let (setup, mut tried) = (&scope.theory.setup, 1u64);
    let mut mentions = vec![Vec::new(); setup.deck.len()];
    for (index, content) in scope.theory.contents.iter().enumerate() {
        content.cards.iter().for_each(|card| mentions[card.index()].push(2 * index));
        content.about.iter().flat_map(|set| &set.cards).for_each(|card| mentions[card.index()].push(2 * index + 1));
    }
    let mut menus = Vec::new();
    for category in setup.deck.categories.iter().filter(|category| category.hidden > 0) {
        let with = |answer| category.items().filter(move |&card| scope.grid.get(setup.envelope(), card) == answer);
        let open = with(Answer::Unknown).ordered_by_key(|card| &mentions[card.index()]).collect_vec();
        let mut choices: Vec<Choice> = vec![(with(Answer::Yes).collect(), 1)];
        let mut to_come = open.len();
        for alike in open.chunk_by(|one, other| mentions[one.index()] == mentions[other.index()]) {
            to_come -= alike.len();
            let mut longer = Vec::new();
            for (cards, ways) in choices {
                let room = category.hidden - cards.len();
                for taken in room.saturating_sub(to_come)..=room.min(alike.len()) {
                    longer.push(([&cards, &alike[..taken]].concat(), ways.checked_mul(binomial(alike.len(), taken)?)?));
                }
            }
            choices = Some(longer).filter(|longer| longer.len() as u64 * tried <= MOST_TRIED)?;
        }
        tried *= choices.len() as u64;
        menus.push(choices);
    }
    Some(menus)
}

fn binomial(all: usize, taken: usize) -> Option<u64> {
    (0..taken.min(all - taken) as u64).try_fold(1u64, |ways, k| Some(ways.checked_mul(all as u64 - k)? / (k + 1)))
}

struct Counter<'a> {
    scope: &'a Scope<'a>,
    reasoner: Reasoner<'a, ClueTheory>,
    /// The latest first.
    worlds: Vec<World>,
}

impl Counter<'_> {
    fn extend(&mut self, chosen: &mut Vec<Item>, menus: &[Vec<Choice>]) -> Result<Option<u64>, GaveUp> {
        let Some((menu, later)) = menus.split_first() else { return Ok(Some(1)) };
        let (mut total, length) = (Some(0u64), chosen.len());
        for (cards, ways) in menu {
            chosen.extend(cards);
            // The grid has already vouched for a lone card, and for a choice that is the only one.
            if chosen.len() == 1 || menu.len() == 1 || self.is_possible(chosen)? {
                let onward = self.extend(chosen, later)?;
                total = total.zip(onward).and_then(|(total, onward)| total.checked_add(onward.checked_mul(*ways)?));
            }
            chosen.truncate(length);
        }
        Ok(total)
    }

    fn is_possible(&mut self, sealed: &[Item]) -> Result<bool, GaveUp> {
        self.scope.deadline.check()?;
        if self.worlds.iter().any(|world| self.fits_after_trading(world, sealed)) {
            return Ok(true);
        }
        let said = self.scope.theory.statements.len();
        let mut statements = Believed::with_capacity(self.reasoner.theory().statements.len());
        statements.insert_range(..said);
        sealed.iter().for_each(|card| statements.insert(said + card.index()));
        let Some(world) = self.reasoner.world_given(&statements, None)? else { return Ok(false) };
        self.worlds.truncate(WORLDS_KEPT - 1);
        self.worlds.insert(0, world);
        Ok(true)
    }

    fn fits_after_trading(&self, world: &World, sealed: &[Item]) -> bool {
        let (theory, mut world) = (self.scope.theory, world.clone());
        let (deck, envelope) = (&theory.setup.deck, theory.setup.envelope());
        for &card in sealed {
            if world.holder(card, 0) != envelope {
                let mut mates = deck.categories[deck.category_of(card)].items();
                let out = mates.find(|mate| world.holder(*mate, 0) == envelope && !sealed.contains(mate));
                let holder = world.holder(card, self.scope.segment());
                let Some(out) = out.filter(|&out| self.scope.grid.get(holder, out) != Answer::No) else { return false };
                world.exchange(card, out, 0);
            }
        }
        theory.contents.iter().all(|content| content.is_true(&world)) && theory.obeys_rules(&world)
    }
}
