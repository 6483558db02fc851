//! From a solved record to the best thing to do on my turn.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::menu::{Inquiry, Menu};
use super::merit::{grow, merit};
use super::outlook::{Cards, Deal, Fact, Glimpse, Outlook, Probe, Rival, each};
use super::race::{Prospect, Race};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::advice::computer::solved;
use crate::game::cards::advice::position::solution;
use crate::game::cards::deck::{About, CardSet, ReplyKind};
use crate::game::cards::event::{Ask, Event, Told};
use crate::game::cards::odds::{self, Scope};
use crate::order::Order;
use crate::record::{Holder, Item, Log, Testimony};

const DRAWS: usize = 1024;
const CHATTER: usize = 200;

/// How many of the most telling questions are weighed against each other, and against accusing.
const SHORTLIST: usize = 6;

/// Once my best guess is this likely, the end is near enough for the race to choose among them.
const ENDGAME: f64 = 0.12;

/// The chance of winning that one more bit of merit then counts for. The race alone is too noisy to go by.
const WORTH_OF_A_BIT: f64 = 0.1;

pub(crate) enum Turn {
    Ask(Inquiry),
    Accuse(Vec<Item>),
}

pub(super) struct Plan {
    pub outlook: Outlook,
    /// Best first, and never empty.
    pub questions: Vec<Weighed>,
    pub guess: Vec<Item>,
    /// That the guess is right.
    pub chance: f64,
    pub gambles: bool,
    /// For each of the outlook's rivals.
    pub solutions_left: Vec<f64>,
}

pub(super) struct Weighed {
    pub inquiry: Inquiry,
    pub merit: f64,
    pub prospect: Prospect,
    /// What it is ranked by: its merit, or in the endgame about the chance of winning.
    pub score: f64,
}

/// The likeliest solution, and its chance.
type Guess = (Vec<Item>, f64);

/// For a computer player, which has its own record and nothing else. `among` limits the questions, unless empty.
/// Short of certainty, the best guess comes with the turn.
pub(crate) fn choose_turn(
    log: &Log<Clue>,
    among: &[CardSet],
    deadline: &Deadline,
) -> Result<(Turn, Option<Guess>), GaveUp> {
    solved(log, deadline, |scope, testimony, me| {
        if let Some(cards) = solution(scope) {
            return Ok((Turn::Accuse(cards), None));
        }
        let Plan { gambles, guess, chance, mut questions, .. } = Plan::new(scope, testimony, me, among)?;
        let turn = if gambles { Turn::Accuse(guess.clone()) } else { Turn::Ask(questions.swap_remove(0).inquiry) };
        Ok((turn, Some((guess, chance))))
    })
}

fn bits(cards: impl IntoIterator<Item = Item>) -> Cards {
    cards.into_iter().fold(0, |all, card| all | 1 << card.index())
}

pub(super) fn items(cards: Cards) -> Vec<Item> {
    each(cards).map(Item::new).collect()
}

pub(super) fn probe(inquiry: &Inquiry) -> Probe {
    let cards = bits(inquiry.set.cards.iter().copied());
    Probe { cards, reply: inquiry.reply, player: inquiry.player.map(Holder::index) }
}

impl Plan {
    pub fn new(
        scope: &Scope<'_>,
        testimony: &Testimony<'_, Clue>,
        me: Holder,
        among: &[CardSet],
    ) -> Result<Self, GaveUp> {
        let outlook = outlook(scope, testimony, me)?;
        let ranked = rank(scope, &outlook, &Menu::of(&scope.theory.setup.deck, among))?;
        let race = Race::new(&outlook);
        let (guess, chance) = outlook.favourite(outlook.deals.iter());
        // The record leaves some other solution, though the sample may have missed it.
        let (chance, most_merit) = (chance.min(0.99), ranked[0].0);
        let useful = ranked.iter().take_while(|(merit, _)| *merit > 0.0).count();
        let mut questions = Vec::new();
        for (merit, inquiry) in ranked.into_iter().take(useful.clamp(1, SHORTLIST)) {
            scope.deadline.check()?;
            let prospect = race.after(&probe(&inquiry));
            let score = if chance > ENDGAME { prospect.winning + WORTH_OF_A_BIT * (merit - most_merit) } else { merit };
            questions.push(Weighed { inquiry, merit, prospect, score });
        }
        questions.order_by(|one, other| other.score.total_cmp(&one.score));
        let solutions_left = race.solutions_left();
        let is_stuck = questions[0].merit == 0.0 && among.is_empty();
        let gambles = is_stuck || chance > questions[0].prospect.winning;
        Ok(Self { outlook, questions, guess: items(guess), chance, gambles, solutions_left })
    }
}

/// The questions with their merits, the most telling first.
fn rank(scope: &Scope<'_>, outlook: &Outlook, menu: &Menu) -> Result<Vec<(f64, Inquiry)>, GaveUp> {
    let (setup, me) = (&*scope.theory.setup, Holder::new(outlook.me));
    let mut inquiries = menu.listed(setup, me);
    for kind in &menu.kinds {
        let About::AnyCards(size) = kind.about else { continue };
        for player in Menu::addressees(kind, setup, me) {
            scope.deadline.check()?;
            let empty = Probe { cards: 0, reply: kind.reply, player: player.map(Holder::index) };
            let grown = grow(outlook, empty, size, bits(setup.deck.items()));
            inquiries.extend(grown.iter().filter_map(|it| menu.inquiry(player, &CardSet::listed(items(it.cards)))));
        }
    }
    let rate = |inquiry| scope.deadline.check().map(|()| (merit(outlook, &probe(&inquiry)), inquiry));
    let mut ranked: Vec<(f64, Inquiry)> = inquiries.into_iter().map(rate).try_collect()?;
    ranked.order_by(|one, other| other.0.total_cmp(&one.0));
    Ok(ranked)
}

fn outlook(scope: &Scope<'_>, testimony: &Testimony<'_, Clue>, me: Holder) -> Result<Outlook, GaveUp> {
    let setup = &*scope.theory.setup;
    // The same record always gets the same advice, and each turn gets its own draw.
    let rng = &mut Pcg64Mcg::seed_from_u64(scope.at as u64);
    let menu = Menu::of(&setup.deck, &[]);
    let askers = setup.players().cycle().take(CHATTER);
    let mut outlook = Outlook {
        players: setup.player_count,
        me: me.index(),
        rivals: setup.after(me).map(|player| Rival { seat: player.index(), last_asked: None }).collect(),
        deals: deals(scope, rng)?,
        facts: rules(scope),
        glimpses: Vec::new(),
        chatter: askers.map(|asker| probe(&menu.draw_inquiry(setup, asker, rng))).collect(),
    };
    for heard in testimony.heard.iter().take_while(|heard| heard.number <= scope.at) {
        match heard.event {
            Event::Ask(ask) => hear(&mut outlook, &menu, ask),
            Event::Accuse { player, cards, correct: false } if heard.stands(*player) => {
                outlook.rivals.retain(|rival| rival.seat != player.index());
                let (holder, most) = (setup.envelope().index(), cards.len() as u32 - 1);
                outlook.facts.push(Fact { holder, cards: bits(cards.iter().copied()), least: 0, most });
            }
            _ => {}
        }
    }
    Ok(outlook)
}

fn deals(scope: &Scope<'_>, rng: &mut Pcg64Mcg) -> Result<Vec<Deal>, GaveUp> {
    let drawn = odds::draw(scope, DRAWS, |_, _| 1.0, rng)?;
    let total: f64 = drawn.iter().map(|(_, weight)| weight).sum();
    let (holders, mut solutions) = (scope.theory.setup.holders.len(), BTreeMap::new());
    let deals = drawn.iter().map(|(world, weight)| {
        let mut hands = vec![0; holders];
        world.deal(scope.segment()).iter().enumerate().for_each(|(card, holder)| hands[holder.index()] |= 1 << card);
        let unused = solutions.len();
        Deal { solution: *solutions.entry(hands[holders - 1]).or_insert(unused), hands, weight: weight / total }
    });
    Ok(deals.collect())
}

/// What everybody knows from the start.
fn rules(scope: &Scope<'_>) -> Vec<Fact> {
    let setup = &*scope.theory.setup;
    let fact = |holder: Holder, cards, least: usize, most: usize| Fact {
        holder: holder.index(),
        cards,
        least: least as u32,
        most: most as u32,
    };
    let sizes = setup.all_holders().zip(scope.theory.sizes_by_segment().swap_remove(scope.segment()));
    let sizes = sizes.map(|(holder, size)| fact(holder, bits(setup.deck.items()), size.least, size.most));
    let hidden = setup.deck.categories.iter().map(|it| fact(setup.envelope(), bits(it.items()), it.hidden, it.hidden));
    let (face_up, all) = (bits(setup.face_up.iter().copied()), setup.face_up.len());
    sizes.chain(hidden).chain(setup.face_up_pile().map(|pile| fact(pile, face_up, all, all))).collect()
}

fn hear(outlook: &mut Outlook, menu: &Menu, Ask { asker, set, replies }: &Ask) {
    let (viewer, cards) = (asker.index(), bits(set.cards.iter().copied()));
    if let Some(rival) = outlook.rivals.iter_mut().find(|rival| rival.seat == viewer) {
        rival.last_asked = Some(outlook.facts.len());
    }
    for reply in replies {
        let (least, most) = match &reply.told {
            Told::Count(number) => (*number as u32, *number as u32),
            Told::Cards(shown) => (shown.len() as u32, shown.len() as u32),
            Told::Any(any) => ((*any).into(), if *any { u32::MAX } else { 0 }),
        };
        let holder = reply.player.index();
        outlook.facts.push(Fact { holder, cards, least, most });
        // I hear only a number where somebody else is handed the cards.
        let as_ruled = menu.inquiry((replies.len() == 1).then_some(reply.player), set);
        if matches!(reply.told, Told::Cards(_)) || as_ruled.is_some_and(|it| it.reply == ReplyKind::Cards) {
            outlook.glimpses.push(Glimpse { viewer, holder, cards, after: outlook.facts.len() });
        }
    }
}
