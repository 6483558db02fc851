//! Judges a world straight from the setup and the events, sharing nothing with the theory or its encoding.

use super::Clue;
use super::event::{Event, Suggestion, Told};
use super::setup::Setup;
use super::world::World;
use crate::game::Game;
use crate::reason::{BrokenRule, Inspect, Inspection, Statement};
use crate::record::{Holder, Item, Testimony};

impl Inspect<Clue> for <Clue as Game>::Theory {
    fn inspect(testimony: &Testimony<'_, Clue>, world: &World, at: usize) -> Result<Inspection, BrokenRule> {
        let setup = testimony.setup;
        check_deal(setup, world.deal(0))?;
        let (mut segment, mut segment_asked, mut false_statements) = (0, 0, Vec::new());
        for heard in &testimony.heard {
            let (before, moves) = (world.deal(segment), heard.event.moves());
            if !moves.is_empty() {
                segment += 1;
                check_moves(before, world.deal(segment), moves.iter().map(|one| (one.from, one.to)))?;
            }
            if heard.number <= at {
                segment_asked = segment;
            }
            let wrong = wrong_speakers(setup, heard.event, before, world.deal(segment)).into_iter();
            false_statements.extend(wrong.filter(|&speaker| heard.stands(speaker)).map(|speaker| Statement {
                event: heard.number,
                speaker: Some(speaker),
                trusted: heard.trusted,
            }));
        }
        let held = world.deal(segment_asked).iter().copied().zip(setup.deck.items()).collect();
        Ok(Inspection { false_statements, held })
    }
}

/// `deal` gives the holder of each card at the start.
pub(super) fn check_deal(setup: &Setup, deal: &[Holder]) -> Result<(), BrokenRule> {
    let mut counts = vec![0; setup.sizes.len()];
    deal.iter().for_each(|holder| counts[holder.index()] += 1);
    if counts.iter().zip(&setup.sizes).any(|(&count, size)| count < size.least || count > size.most) {
        return Err("each hand has its size");
    }
    let envelope = setup.envelope();
    let hidden = |cards: &[Holder]| cards.iter().filter(|&&holder| holder == envelope).count();
    if setup.deck.categories.iter().any(|category| hidden(&deal[category.cards.clone()]) != category.hidden) {
        return Err("the envelope has its number of cards of each category");
    }
    if setup.face_up.iter().any(|card| Some(deal[card.index()]) != setup.face_up_pile()) {
        return Err("the face-up cards are those named");
    }
    Ok(())
}

/// `moves` gives the giver and the receiver of each move made at once. Nobody gives twice.
pub(super) fn check_moves(
    before: &[Holder],
    after: &[Holder],
    mut moves: impl ExactSizeIterator<Item = (Holder, Holder)>,
) -> Result<(), BrokenRule> {
    let passages = || before.iter().zip(after).map(|(&from, &to)| (from, to));
    let moved = passages().filter(|(from, to)| from != to).count();
    let is_right = moved == moves.len() && moves.all(|one| passages().any(|passage| passage == one));
    if is_right { Ok(()) } else { Err("each move carries one card, and no other card moves") }
}

/// Those whose part in an event is false, given each card's holder before it and after.
fn wrong_speakers(setup: &Setup, event: &Event, before: &[Holder], after: &[Holder]) -> Vec<Holder> {
    let has = |holder: Holder, card: &Item| before[card.index()] == holder;
    let count = |holder: Holder, cards: &[Item]| cards.iter().filter(|card| has(holder, card)).count();
    let truths = match *event {
        Event::Hand { holder, ref cards } => {
            vec![(holder, setup.deck.items().all(|card| has(holder, &card) == cards.contains(&card)))]
        }
        Event::Has { holder, card } => vec![(holder, has(holder, &card))],
        Event::Lacks { holder, card } => vec![(holder, !has(holder, &card))],
        Event::HasOneOf { holder, ref cards } => vec![(holder, count(holder, cards) > 0)],
        Event::Accuse { player, ref cards, correct } => {
            vec![(player, (count(setup.envelope(), cards) == cards.len()) == correct)]
        }
        Event::Suggest(ref asked) => {
            let passes = passers(setup, asked).into_iter().map(|player| (player, count(player, &asked.cards) == 0));
            let shows = asked.shown.iter().map(|shown| {
                let one_of = shown.card.as_ref().map_or(&asked.cards[..], std::slice::from_ref);
                (shown.player, count(shown.player, one_of) > 0)
            });
            passes.chain(shows).collect()
        }
        Event::Count { holder, ref set, least, most } => {
            vec![(holder, (least..=most).contains(&count(holder, &set.cards)))]
        }
        Event::Ask(ref ask) => (ask.replies.iter())
            .map(|reply| {
                let (player, asked) = (reply.player, &ask.set.cards);
                let is_true = match &reply.told {
                    Told::Count(number) => count(player, asked) == *number,
                    Told::Any(any) => (count(player, asked) > 0) == *any,
                    Told::Cards(cards) => asked.iter().all(|card| has(player, card) == cards.contains(card)),
                };
                (player, is_true)
            })
            .collect(),
        Event::Reveal { holder, card, .. } => vec![(holder, card.is_none_or(|card| has(holder, &card)))],
        Event::Move(_) | Event::Swap(_) => (event.moves().iter())
            .map(|one| (one.from, one.card.is_none_or(|card| has(one.from, &card) && after[card.index()] == one.to)))
            .collect(),
    };
    truths.into_iter().filter(|&(_, is_true)| !is_true).map(|(speaker, _)| speaker).collect()
}

fn passers(setup: &Setup, asked: &Suggestion) -> Vec<Holder> {
    if let Some(written) = &asked.passed {
        return written.clone();
    }
    let mut passers = Vec::new();
    for player in setup.after(asked.asker) {
        if !asked.shown.iter().any(|shown| shown.player == player) {
            passers.push(player);
        } else if !setup.everyone_answers {
            break;
        }
    }
    passers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deadline::Deadline;
    use crate::reason::{Premises, Theory, Unverified, Verifier};
    use crate::record::{self, Doubt};

    const TABLE: &str = "players: Ann 2, Bob 1\ncategory suspect: A, B, C\ncategory weapon: D, E, F\nface up: F\n";

    #[test]
    fn each_rule_is_held_to() {
        let log = record::read::<Clue>(&format!("{TABLE}Ann gives a card to Bob\n")).unwrap().log;
        let theory = Clue::compile(&log.testimony());
        // The holder of each card before the move and after it: Ann, Bob, face up or the envelope.
        for (holders, broken) in [
            ("eaaebf eabebf", ""),
            ("eabebf ebbebf", "each hand has its size"),
            ("eeaabf eeabbf", "the envelope has"),
            ("eafeba eafebb", "the face-up cards"),
            ("eaaebf eaaebf", "each move carries"),
            ("eaaebf eaaeaf", "each move carries"),
            ("eaaebf aebebf", "each move carries"),
        ] {
            let world = World::new(6, holders.chars().filter_map(|c| "abfe".find(c)).map(Holder::new).collect());
            let found = <Clue as Game>::Theory::inspect(&log.testimony(), &world, 0).err().unwrap_or_default();
            assert!(found.starts_with(broken) && found.is_empty() == broken.is_empty(), "{holders}: {found}");
            assert_eq!(theory.obeys_rules(&world), broken.is_empty());
        }
    }

    #[test]
    fn a_statement_that_the_formula_lacks_is_noticed() {
        let log = record::read::<Clue>(&format!("{TABLE}Bob has A\n")).unwrap().log;
        let (testimony, theory) = (log.testimony(), &Clue::compile(&log.testimony_as_of(0)));
        let inspect = &|world: &World, at| <Clue as Game>::Theory::inspect(&testimony, world, at);
        let verifier = Verifier { theory, inspect, deadline: &Deadline::never() };
        let grid = verifier.grid(&Premises::tolerating(theory, 0, Doubt::Statements), 0);
        assert_eq!(grid, Err(Unverified::Disagreement("an example goes against event 1".to_owned())));
    }
}
