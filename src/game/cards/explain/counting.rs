//! "So many cards for so many slots", in words.

use itertools::Itertools;

use super::Voice;
use crate::game::cards::rules::Rule;
use crate::game::cards::theory::Form;
use crate::game::cards::{amounts, words};
use crate::order::Ordered;
use crate::reason::{Counted, Premise, Source, Used};
use crate::record::{Holder, Item};
use crate::sat::Lit;
use crate::text::{capital, count, list};

type Side<'c> = [Counted<'c, Rule>];

fn total(side: &Side<'_>) -> usize {
    side.iter().map(|part| part.amount).sum()
}

/// The cards whose one place is being counted.
fn cards(side: &Side<'_>) -> Vec<Item> {
    let card = |part: &Counted<'_, Rule>| match part.used.constraint.source {
        Source::Rule(Rule::OnePlace { card, .. }) => Some(card),
        _ => None,
    };
    side.iter().filter_map(card).collect()
}

fn different_cards(demands: &Side<'_>) -> String {
    let is_plain = total(demands) == 1 || cards(demands).len() == demands.len();
    count(total(demands), if is_plain { "card" } else { "different card" })
}

impl Voice<'_> {
    /// The demands need more than the supplies have.
    pub(super) fn crowded(
        &self,
        demands: &Side<'_>,
        supplies: &Side<'_>,
        premises: &[Premise],
        follows_on: bool,
    ) -> String {
        let (needed, left, available) = (total(demands), total(supplies), cards(supplies));
        let room = || list(supplies.iter().filter_map(|supply| self.room(supply, supply.amount)), "and");
        let shortage = if available.is_empty() {
            format!("{} for {}: {}", different_cards(demands), count(left, "free slot"), room())
        } else if available.len() < supplies.len() {
            let besides = words::cards(self.setup(), &available, "and");
            format!(
                "{} to fill, and only {left} can be: {}, which leaves only {besides}",
                count(needed, "slot"),
                room()
            )
        } else {
            let only = words::cards(self.setup(), &available, "and");
            format!("{} to fill from only {}: {only}", count(needed, "slot"), count(left, "card"))
        };
        format!("{}. That is {shortage}", self.needs(demands, supplies, premises, follows_on))
    }

    /// Says it forwards, where the supposed `extra` card only takes a slot or a card that the demands need.
    pub(super) fn no_room(
        &self,
        extra: Lit,
        demands: &Side<'_>,
        supplies: &Side<'_>,
        premises: &[Premise],
    ) -> Option<String> {
        let is_taken = |supply: &Counted<'_, Rule>| supply.used.constraint.literals.contains(&extra);
        let names_it = |demand: &Counted<'_, Rule>| {
            demand.used.constraint.literals.iter().any(|&literal| self.card_of(literal) == self.card_of(extra))
        };
        let meets_one = |demand: &Counted<'_, Rule>| demand.used.constraint.literals.contains(&extra);
        if total(demands) != total(supplies) + 1
            || supplies.iter().filter(|supply| is_taken(supply)).count() != 1
            || demands.iter().any(meets_one)
        {
            return None;
        }
        let premises = premises.iter().copied().filter(|premise| premise.literal != extra).collect_vec();
        let (needs, available) = (self.needs(demands, supplies, &premises, false), cards(supplies));
        if available.len() == supplies.len() {
            let (slots, only) = (count(total(demands), "slot"), words::cards(self.setup(), &available, "and"));
            let lacks = self.facts(&[!extra]);
            return Some(format!("{needs}. That is {slots} to fill from only {only}. None is left over, so {lacks}"));
        }
        if !available.is_empty() || demands.iter().any(names_it) {
            return None;
        }
        let room =
            supplies.iter().filter_map(|supply| self.room(supply, supply.amount + usize::from(is_taken(supply))));
        Some(format!(
            "{needs}. That is {} for {}: {}. There is no room for another, so {}",
            different_cards(demands),
            count(total(demands), "free slot"),
            list(room, "and"),
            self.facts(&[!extra]),
        ))
    }

    /// A hand that has more cards than it holds, or fewer left to it than it needs, with those cards named.
    pub(super) fn misfilled(&self, holder: Holder, by: &Used<'_, Rule>, too_many: bool) -> String {
        let (whose, hand) = (words::possessive(self.setup(), holder), by.constraint);
        let cards_that =
            |are: &dyn Fn(Lit) -> bool| hand.literals.iter().copied().filter(|&card| are(card)).collect_vec();
        if too_many {
            let held = self.cards(&cards_that(&|card| by.premises.contains(&card)), "and");
            return format!("there are too many cards for {whose} hand of {}: {held}", hand.most);
        }
        let left = match cards_that(&|card| !by.premises.contains(&!card))[..] {
            [] => "no card is".to_owned(),
            [only] => format!("only {} is", self.cards(&[only], "and")),
            ref several => format!("only {} are", self.cards(several, "and")),
        };
        format!("{left} left for {whose} hand of {}", hand.least)
    }

    fn needs(&self, demands: &Side<'_>, supplies: &Side<'_>, premises: &[Premise], follows_on: bool) -> String {
        let (setup, homeless) = (self.setup(), cards(demands));
        let (known, cited) = self.brief(premises);
        let mut needs = demands.iter().filter_map(|demand| self.need(demand, &cards(supplies))).collect_vec();
        if !homeless.is_empty() {
            let places = supplies.iter().map(|supply| self.holder_of(supply.used.constraint.literals[0])).unique();
            let places = list(places.ordered().map(|holder| words::holder(setup, holder)), "or");
            needs.push(format!("{} can only be with {places}", words::cards(setup, &homeless, "and")));
        }
        let needs = needs.join(", and ") + &cited;
        match (known.is_empty(), follows_on) {
            (true, true) => format!("then {needs}"),
            (true, false) => needs,
            (false, true) => format!("also, {known}. Then {needs}"),
            (false, false) => format!("{known}. {}", capital(&needs)),
        }
    }

    /// `supplied` are the cards that the argument goes on to name.
    fn need(&self, demand: &Counted<'_, Rule>, supplied: &[Item]) -> Option<String> {
        let (setup, constraint) = (self.setup(), demand.used.constraint);
        let (first, options) = (constraint.literals[0], self.cards(&demand.open, "or"));
        let holder = self.holder_of(first);
        match constraint.source {
            Source::Statement(statement) if self.theory.contents[statement].about.is_some() => {
                let said = self.testimony(statement, demand.used.from);
                let is_evident = demand.amount == constraint.least
                    && demand.open.iter().map(|&card| self.card_of(card)).eq(supplied.iter().copied());
                Some(if demand.open.len() == constraint.literals.len() || is_evident {
                    said
                } else {
                    let amount = if demand.amount < constraint.least {
                        format!(", with {} more", demand.amount)
                    } else {
                        String::new()
                    };
                    format!("{said}{amount} from among {}", self.cards(&demand.open, "and"))
                })
            }
            Source::Rule(Rule::Hidden { .. }) if demand.amount > 1 => {
                Some(format!("the envelope has {} of {}", demand.amount, self.cards(&demand.open, "and")))
            }
            Source::Statement(_) => {
                let has = words::does(setup, holder, "have", "has");
                Some(format!("{has} {options}{}{}", self.when(first), self.cite([demand.used.from])))
            }
            Source::Rule(Rule::Hidden { .. }) => Some(format!("the envelope has {options}")),
            Source::Rule(Rule::HandSize { .. }) => {
                let more = if demand.amount < constraint.least { "more card" } else { "card" };
                let needs = words::does(setup, holder, "need", "needs");
                Some(format!("{needs} {}{}", count(demand.amount, more), self.when(first)))
            }
            Source::Rule(_) => None,
        }
    }

    fn room(&self, supply: &Counted<'_, Rule>, free: usize) -> Option<String> {
        let (setup, constraint) = (self.setup(), supply.used.constraint);
        match constraint.source {
            Source::Rule(Rule::Hidden { category }) => {
                let name = &setup.deck.categories[category].name;
                Some(match constraint.most - free {
                    _ if free == 0 => format!("the envelope takes no other {name}"),
                    0 => format!("the envelope takes {}", amounts::hidden(&setup.deck, category)),
                    taken => {
                        format!("the envelope takes {} ({taken} accounted for)", amounts::hidden(&setup.deck, category))
                    }
                })
            }
            Source::Statement(statement) if self.theory.contents[statement].form() == Form::Other => {
                let said = self.testimony(statement, supply.used.from);
                Some(if free == constraint.most {
                    said
                } else {
                    format!("{said} with {} accounted for", constraint.most - free)
                })
            }
            Source::Rule(Rule::HandSize { holder, .. }) => {
                let (holds, when) = (words::does(setup, holder, "hold", "holds"), self.when(constraint.literals[0]));
                let at_most = if constraint.least < constraint.most { "at most " } else { "" };
                let size = format!("{holds} {at_most}{}{when}", count(constraint.most, "card"));
                Some(match constraint.most - free {
                    0 => size,
                    taken => format!("{size} ({taken} accounted for)"),
                })
            }
            _ => None,
        }
    }
}
