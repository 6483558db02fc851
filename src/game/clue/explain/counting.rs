//! "So many cards for so many slots", in words.

use itertools::Itertools;

use super::Voice;
use crate::game::clue::rules::Rule;
use crate::game::clue::words;
use crate::reason::{Counted, Ground, Source};
use crate::text::{capital, count, list};

impl Voice<'_> {
    pub(super) fn crowded(
        &self,
        demands: &[Counted<'_, Rule>],
        supplies: &[Counted<'_, Rule>],
        grounds: &[Ground],
    ) -> String {
        let setup = self.setup();
        let (known, cited) = self.brief(grounds);
        let [needed, left] = [demands, supplies].map(|side| side.iter().map(|part| part.amount).sum::<usize>());
        let cards = |side: &[Counted<'_, Rule>]| {
            let card = |part: &Counted<'_, Rule>| match part.used.constraint.source {
                Source::Rule(Rule::OnePlace { card, .. }) => Some(card),
                _ => None,
            };
            side.iter().filter_map(card).collect_vec()
        };
        let (homeless, available) = (cards(demands), cards(supplies));

        let mut needs = demands.iter().filter_map(|demand| self.need(demand)).collect_vec();
        if !homeless.is_empty() {
            let places = supplies.iter().map(|supply| self.holder_of(supply.used.constraint.literals[0])).unique();
            let places = list(places.map(|holder| words::holder(setup, holder)), "or");
            needs.push(format!("{} can only be with {places}", words::cards(setup, &homeless, "and")));
        }
        let shortage = if available.is_empty() {
            let room = list(supplies.iter().filter_map(|supply| self.room(supply)), "and");
            let different = if needed > 1 && homeless.len() < demands.len() { "different card" } else { "card" };
            format!("that is {} for {}: {room}", count(needed, different), count(left, "free slot"))
        } else {
            let only = words::cards(setup, &available, "and");
            format!("that is {} to fill from only {}: {only}", count(needed, "slot"), count(left, "card"))
        };
        let lead = if known.is_empty() { "then ".to_owned() } else { format!("{known}. Then ") };
        format!("{lead}{}{cited}. {}", needs.join(", and "), capital(&shortage))
    }

    fn need(&self, demand: &Counted<'_, Rule>) -> Option<String> {
        let (setup, constraint) = (self.setup(), demand.used.constraint);
        let (first, options) = (constraint.literals[0], self.cards(&demand.open, "or"));
        let holder = self.holder_of(first);
        match constraint.source {
            Source::Statement(_) => {
                let has = words::does(setup, holder, "have", "has");
                Some(format!("{has} {options}{}{}", self.when(first), self.cite([demand.used.from])))
            }
            Source::Rule(Rule::OnePerCategory { .. }) => Some(format!("the envelope has {options}")),
            Source::Rule(Rule::HandSize { .. }) => {
                let more = if demand.amount < constraint.least { "more card" } else { "card" };
                let needs = words::does(setup, holder, "need", "needs");
                Some(format!("{needs} {}{}", count(demand.amount, more), self.when(first)))
            }
            Source::Rule(_) => None,
        }
    }

    fn room(&self, supply: &Counted<'_, Rule>) -> Option<String> {
        let (setup, constraint) = (self.setup(), supply.used.constraint);
        match constraint.source {
            Source::Rule(Rule::OnePerCategory { category }) => {
                let amount = if supply.amount == 0 { "no other" } else { "one" };
                Some(format!("the envelope takes {amount} {}", setup.deck.categories[category].name))
            }
            Source::Rule(Rule::HandSize { holder, .. }) => {
                let (has, when) = (words::does(setup, holder, "have", "has"), self.when(constraint.literals[0]));
                let size = format!(
                    "{}{}",
                    if constraint.least < constraint.most { "at most " } else { "only " },
                    constraint.most
                );
                Some(match constraint.most - supply.amount {
                    0 => format!("{has} {size}{when}"),
                    known => format!("{has} {size}{when} ({known} already taken)"),
                })
            }
            _ => None,
        }
    }
}
