//! Makes more worlds from one by letting two cards trade places. Every hand keeps its size.

use crate::game::cards::theory::ClueTheory;
use crate::game::cards::world::World;
use crate::reason::Claim;

/// How many times two cards may meet in one hand and trade their futures. Later meetings are tried first.
const MOST_MEETINGS: usize = 2;

pub(super) fn nudge(
    theory: &ClueTheory,
    world: &World,
    Claim { cell, has }: Claim,
    accept: &mut dyn FnMut(&World) -> bool,
) {
    let (setup, card, now) = (&theory.setup, cell.item, theory.segment_at(cell.at));
    let mut near = world.clone();
    for other in setup.deck.items().filter(|&other| (world.holder(other, now) == cell.holder) == has) {
        let dealt = [world.holder(card, 0), world.holder(other, 0)];
        let upsets_envelope =
            dealt.contains(&setup.envelope()) && setup.deck.category_of(card) != setup.deck.category_of(other);
        let upsets_face_up = dealt[0] != dealt[1] && setup.face_up_pile().is_some_and(|pile| dealt.contains(&pile));

        // Two cards that were in one hand, and then parted, could have parted the other way round.
        let together = |segment: usize| world.holder(card, segment) == world.holder(other, segment);
        let partings = (1..=now).rev().filter(|&segment| together(segment - 1) && !together(segment));
        let from_the_deal = (!upsets_envelope && !upsets_face_up).then_some(0);
        for first_segment in partings.take(MOST_MEETINGS).chain(from_the_deal) {
            near.exchange(card, other, first_segment);
            if accept(&near) {
                return;
            }
            near.exchange(card, other, first_segment);
        }
    }
}
