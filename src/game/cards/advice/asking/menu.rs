//! What may be asked on a turn: all that the rules allow, or only what they allow about a few sets of cards.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::outlook::Cards;
use crate::game::cards::deck::{About, CardSet, Deck, Question, ReplyKind, To};
use crate::game::cards::notation::read_set;
use crate::game::cards::setup::Setup;
use crate::order::{Order, Ordered};
use crate::record::{Holder, InputError, Item, Names, Tokens};
use crate::text::{clip, count, list};

/// The rules' kinds of question, the most telling reply first. Where two fit what is asked, the first is meant.
#[derive(Clone, Debug)]
pub(crate) struct Menu {
    pub kinds: Vec<Question>,
}

/// A question as it is put.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inquiry {
    /// `None` for all the others.
    pub player: Option<Holder>,
    pub set: CardSet,
    pub reply: ReplyKind,
}

/// Refuses rules that have no advice and cannot be played, as far as they have questions.
pub(crate) fn check_rules(deck: &Deck) -> Result<(), InputError> {
    let lack = if deck.questions.is_empty() {
        "these rules have no questions to ask"
    } else if deck.hidden() == 0 {
        "these rules hide no card, so there is nothing to find"
    } else if deck.len() > Cards::BITS as usize {
        "these rules have questions and more than 128 cards"
    } else {
        return Ok(());
    };
    Err(InputError::new(format!("{lack}: they have no advice and cannot be played, but you can keep notes on them")))
}

/// The tags of a set, or else its cards.
pub(crate) fn names_of(deck: &Deck, set: &CardSet) -> Vec<String> {
    match set.tags.is_empty() {
        true => set.cards.iter().map(|&card| deck.name(card).to_owned()).collect(),
        false => deck.tags_of(set).map(str::to_owned).collect(),
    }
}

/// A set that the rules have a question about: its tags or its cards, each on its own or all typed as one line.
pub(crate) fn subject_named(deck: &Deck, names: &[String]) -> Result<CardSet, InputError> {
    let each_in = |known: &Names| known.find_each(names).ok().filter(|found| !found.is_empty());
    let as_tags = each_in(&deck.tag_names).map(|tags| deck.tagged(&tags));
    let as_cards = each_in(&deck.cards).map(|cards| CardSet::listed(cards.into_iter().map(Item::new).collect()));
    let as_a_line = Tokens::new(&names.join(" "), 0).and_then(|line| read_set(deck, line.words()));
    let readings = as_tags.iter().chain(&as_cards).chain(&as_a_line);
    let allowed = readings.cartesian_product(&deck.questions).find_map(|(set, kind)| fitted(kind, set));
    allowed.ok_or_else(|| match as_a_line {
        Err(error) if as_tags.is_none() && as_cards.is_none() => InputError::new(error.message),
        _ => {
            let (typed, allowed) = (clip(&names.join(" "), 60), Menu::of(deck, &[]).subjects(deck));
            InputError::new(format!("the rules have no question about \"{typed}\": ask about {allowed}"))
        }
    })
}

/// The set as the rules name it, if this kind of question can be about it.
fn fitted(kind: &Question, set: &CardSet) -> Option<CardSet> {
    let cards = set.cards.iter().copied().ordered().dedup().collect_vec();
    match &kind.about {
        About::Sets(sets) => sets.iter().find(|own| own.cards.iter().ordered().eq(&cards)).cloned(),
        About::AnyCards(size) => (cards.len() == *size).then(|| CardSet::listed(cards)),
    }
}

impl Menu {
    /// With nothing in `among`, all that the rules allow.
    pub fn of(deck: &Deck, among: &[CardSet]) -> Self {
        let narrowed = |kind: &Question| {
            let sets =
                among.iter().filter_map(|set| fitted(kind, set)).unique_by(|set| set.cards.clone()).collect_vec();
            (!sets.is_empty()).then_some(Question { about: About::Sets(sets), ..*kind })
        };
        let mut kinds = if among.is_empty() {
            deck.questions.clone()
        } else {
            deck.questions.iter().filter_map(narrowed).collect()
        };
        kinds.order_by_key(|kind| (kind.reply != ReplyKind::Cards, kind.reply != ReplyKind::Count));
        Self { kinds }
    }

    pub fn inquiry(&self, player: Option<Holder>, set: &CardSet) -> Option<Inquiry> {
        let mut kinds = self.kinds.iter().filter(|kind| (kind.to == To::One) == player.is_some());
        kinds.find_map(|kind| Some(Inquiry { player, set: fitted(kind, set)?, reply: kind.reply }))
    }

    /// Whom a kind of question can be put to.
    pub fn addressees(kind: &Question, setup: &Setup, asker: Holder) -> Vec<Option<Holder>> {
        if kind.to == To::All { vec![None] } else { setup.after(asker).map(Some).collect() }
    }

    /// Every question but those about cards of the asker's choice.
    pub fn listed(&self, setup: &Setup, asker: Holder) -> Vec<Inquiry> {
        let mut all = Vec::new();
        for kind in &self.kinds {
            let About::Sets(sets) = &kind.about else { continue };
            let put = sets.iter().cartesian_product(Self::addressees(kind, setup, asker));
            all.extend(put.filter_map(|(set, player)| self.inquiry(player, set)));
        }
        all.into_iter().unique_by(|it| (it.player, it.set.cards.clone())).collect()
    }

    /// A kind of question and a set for it, at random. A free choice of cards counts as one set for each card.
    pub fn draw(&self, deck: &Deck, rng: &mut impl RngExt) -> (&Question, CardSet) {
        let sets = |kind: &Question| if let About::Sets(sets) = &kind.about { sets.len() } else { deck.len() };
        let mut place = rng.random_range(0..self.kinds.iter().map(sets).sum());
        let mut kinds =
            self.kinds.iter().skip_while(|kind| place.checked_sub(sets(kind)).map(|rest| place = rest).is_some());
        let kind = kinds.next().expect("the place is within the kinds");
        match &kind.about {
            About::Sets(sets) => (kind, sets[place].clone()),
            About::AnyCards(size) => {
                (kind, CardSet::listed(deck.items().sample(rng, *size).into_iter().ordered().collect()))
            }
        }
    }

    pub fn draw_inquiry(&self, setup: &Setup, asker: Holder, rng: &mut impl RngExt) -> Inquiry {
        let (kind, set) = self.draw(&setup.deck, rng);
        let player = Self::addressees(kind, setup, asker).choose(rng).copied().flatten();
        self.inquiry(player, &set).expect("it was drawn from the menu")
    }

    /// "red, blue opal or any 3 cards", with a long list cut short.
    pub fn subjects(&self, deck: &Deck) -> String {
        const MOST_NAMED: usize = 12;
        let of_kind = |kind: &Question| match &kind.about {
            About::Sets(sets) => sets.iter().map(|set| names_of(deck, set).join(" ")).collect(),
            About::AnyCards(size) => vec![format!("any {}", count(*size, &deck.noun))],
        };
        let by_kind: Vec<Vec<String>> = self.kinds.iter().map(of_kind).collect();
        let is_long = by_kind.iter().flatten().unique().count() > MOST_NAMED;
        let named = by_kind.iter().flat_map(|names| names.iter().take(if is_long { 3 } else { MOST_NAMED })).unique();
        list(named.map(String::as_str).chain(is_long.then_some("the like")), "or")
    }
}
