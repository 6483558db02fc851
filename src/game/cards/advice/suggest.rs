//! Searches the suggestions for those that should tell most.

use itertools::Itertools;

use super::information::Rater;
use super::position::Position;
use super::weighted_worlds::WeightedWorlds;
use crate::deadline::GaveUp;
use crate::order::{Order, Ordered};
use crate::reason::Answer;
use crate::record::Item;

/// The most part-made suggestions that are carried on to the next category. On a classic deck that is all of them.
const WIDEST_BEAM: usize = 64;
const NARROWEST_BEAM: usize = 3;

/// About how many suggestions are rated on a large deck.
const BUDGET: usize = 20_000;

pub(super) struct Rated {
    pub cards: Vec<Item>,
    /// Zero if no reply could tell me anything about the envelope.
    pub merit: f64,
}

pub(super) fn rate(position: &Position<'_>, sample: &WeightedWorlds, cards: Vec<Item>) -> Rated {
    Rated { merit: Rater::new(position, sample).merit(&cards), cards }
}

/// The best suggestions, best first, each in the order of the deck. Never empty.
///
/// `rooms` are of one category. If there are any, every suggestion names one of them.
pub(super) fn rank(position: &Position<'_>, sample: &WeightedWorlds, rooms: &[Item]) -> Result<Vec<Rated>, GaveUp> {
    search(position, &mut Rater::new(position, sample), rooms, beam_width(position, 1))
}

/// What a turn in one room is good for.
pub(super) struct InRoom {
    /// `None` where no category is of rooms, and any card may be named.
    pub room: Option<Item>,
    pub best: Rated,
    /// The chance that my best guess is right, once that has been answered.
    pub certainty: f64,
}

/// The best suggestion in each room, the best room first. Never empty.
///
/// The rooms are the category of `example`, or else the one that is named so.
pub(super) fn by_room(
    position: &Position<'_>,
    sample: &WeightedWorlds,
    example: Option<Item>,
) -> Result<Vec<InRoom>, GaveUp> {
    let (deck, mut rater) = (&position.setup().deck, Rater::new(position, sample));
    let rooms = match example.map(|room| deck.category_of(room)).or(deck.rooms()) {
        Some(category) => deck.categories[category].items().map(Some).collect(),
        None => vec![None],
    };
    let mut found = Vec::new();
    for &room in &rooms {
        let best = search(position, &mut rater, room.as_slice(), beam_width(position, rooms.len()))?.swap_remove(0);
        found.push(InRoom { room, certainty: rater.certainty_after(&best.cards), best });
    }
    found.order_by(|one, other| other.best.merit.total_cmp(&one.best.merit));
    Ok(found)
}

/// For each of so many searches that share the budget.
fn beam_width(position: &Position<'_>, searches: usize) -> usize {
    let setup = position.setup();
    (BUDGET / (setup.deck.len() * setup.asks * searches)).clamp(NARROWEST_BEAM.div_ceil(searches), WIDEST_BEAM)
}

fn search(position: &Position<'_>, rater: &mut Rater<'_>, rooms: &[Item], width: usize) -> Result<Vec<Rated>, GaveUp> {
    let setup = position.setup();
    if setup.any_cards {
        return rank_any_cards(position, rater, rooms, width);
    }
    let menus = menus(position, rooms);
    // Each goes with the first menu that it has not yet gone past.
    let mut beam = vec![(Rated { cards: Vec::new(), merit: 0.0 }, 0)];
    for named in 0..setup.asks {
        let last_menu = if named == 0 && !rooms.is_empty() { 0 } else { menus.len() - (setup.asks - named) };
        let mut longer = Vec::new();
        for (start, first_menu) in &beam {
            for (index, menu) in menus.iter().enumerate().take(last_menu + 1).skip(*first_menu) {
                position.scope.deadline.check()?;
                for &card in menu {
                    let cards = [start.cards.as_slice(), &[card]].concat();
                    longer.push((Rated { merit: rater.merit(&cards), cards }, index + 1));
                }
            }
        }
        longer.order_by(|(one, _), (other, _)| other.merit.total_cmp(&one.merit));
        longer.truncate(width);
        beam = longer;
    }
    beam.iter_mut().for_each(|(rated, _)| rated.cards.sort_unstable());
    Ok(beam.into_iter().map(|(rated, _)| rated).collect())
}

/// The same search where any card may follow any other.
fn rank_any_cards(
    position: &Position<'_>,
    rater: &mut Rater<'_>,
    rooms: &[Item],
    width: usize,
) -> Result<Vec<Rated>, GaveUp> {
    let setup = position.setup();
    // My own cards all probe alike, so those that the fewest have seen stand for them.
    let mine = position.history.sightings(position.scope, position.me).into_iter();
    let probes = mine.ordered_by_key(|(_, seen_by)| seen_by.count_ones()).map(|(card, _)| card).take(setup.asks);
    let others = setup.deck.items().filter(|&card| position.scope.grid.get(position.me, card) != Answer::Yes);
    let menu = probes.chain(others).collect_vec();
    let mut beam = vec![Rated { cards: Vec::new(), merit: 0.0 }];
    for named in 0..setup.asks {
        let menu = if named == 0 && !rooms.is_empty() { rooms } else { &menu };
        let with_one_more = (beam.iter().cartesian_product(menu))
            .filter(|(start, card)| !start.cards.contains(card))
            .map(|(start, card)| start.cards.iter().chain([card]).copied().ordered().collect_vec());
        let mut longer = Vec::new();
        for cards in with_one_more.unique() {
            position.scope.deadline.check()?;
            longer.push(Rated { merit: rater.merit(&cards), cards });
        }
        longer.order_by(|one, other| other.merit.total_cmp(&one.merit));
        longer.truncate(width);
        beam = longer;
    }
    Ok(beam)
}

/// The cards worth naming in each category, the rooms first. My own cards all probe alike, so one stands for them:
/// the one that the fewest have seen, and would know for a probe.
fn menus(position: &Position<'_>, rooms: &[Item]) -> Vec<Vec<Item>> {
    let sightings = position.history.sightings(position.scope, position.me);
    let categories = position.setup().deck.categories.iter();
    let free = categories.filter(|category| !category.items().any(|card| rooms.contains(&card)));
    let mut menus: Vec<Vec<Item>> = free.map(|category| category.items().collect()).collect();
    if !rooms.is_empty() {
        menus.insert(0, rooms.to_vec());
    }
    for menu in &mut menus {
        let mine = sightings.iter().filter(|(card, _)| menu.contains(card));
        let probe = mine.min_by_key(|(_, seen_by)| seen_by.count_ones()).map(|&(card, _)| card);
        menu.retain(|&card| position.scope.grid.get(position.me, card) != Answer::Yes);
        menu.splice(0..0, probe);
    }
    menus
}
