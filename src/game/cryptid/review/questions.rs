//! One of my questions beside every other that was allowed, counted over all the deals.

use std::ops::ControlFlow;

use crate::deadline::GaveUp;
use crate::game::cryptid::Cryptid;
use crate::game::cryptid::board::Board;
use crate::game::cryptid::clue::CLUES;
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::event::{Piece, Placed};
use crate::game::cryptid::rules::{MOST_SEATS, Seat};
use crate::game::cryptid::space::{SPACES, Space};
use crate::game::set::Member;
use crate::game::{BestQuestion, Case, RatedQuestion, entropy};

pub(super) fn rate(before: &Case<'_, Cryptid>, me: Seat, answer: Placed) -> Result<Option<RatedQuestion>, GaveUp> {
    let (setup, rules) = (&before.theory.setup, &before.theory.setup.rules);
    // For each habitat, how many deals give each seat each clue.
    let mut counts = vec![[[0u32; CLUES]; MOST_SEATS]; SPACES];
    Evidence::new(rules, 0).hearing(before.theory.said()).each_deal(before.deadline, |deal| {
        rules.seats().for_each(|seat| counts[deal.habitat.index()][seat][deal.clues[seat].index()] += 1);
        ControlFlow::Continue(())
    })?;
    counts.retain(|habitat| habitat[0].iter().any(|&deals| deals > 0));
    let answered = |seat: Seat, space: Space, piece: Piece| -> Vec<f64> {
        let clues = piece.clues(rules, space);
        counts.iter().map(|habitat| clues.iter().map(|clue| f64::from(habitat[seat][clue.index()])).sum()).collect()
    };
    let all = Vec::from_iter(counts.iter().map(|habitat| f64::from(habitat[0].iter().sum::<u32>())));
    let (deals, doubt) = (all.iter().sum::<f64>(), entropy(all));
    let bits = |seat, space| {
        let left: f64 = [Piece::Cube, Piece::Disc].map(|piece| entropy(answered(seat, space, piece))).iter().sum();
        ((doubt - left) / deals).max(0.0)
    };

    let after = answered(answer.seat, answer.space, answer.piece);
    let deals_after: f64 = after.iter().sum();
    if deals_after == 0.0 {
        return Ok(None);
    }
    let asked = (bits(answer.seat, answer.space), answer.seat, answer.space);
    let board = Board::with(before.theory.said().filter_map(|(event, _)| event.placed()));
    let others = rules.after(me).flat_map(|seat| board.room(seat).iter().map(move |space| (seat, space)));
    let others = others.map(|(seat, space)| (bits(seat, space), seat, space));
    let (most, seat, space) = others.fold(asked, |best, next| if next.0 > best.0 + 1e-9 { next } else { best });
    let in_words = |seat, space| format!("{} about {space}", setup.name(seat));
    Ok(Some(RatedQuestion {
        event: before.at + 1,
        text: in_words(answer.seat, answer.space),
        bits: asked.0,
        gained: doubt / deals - entropy(after) / deals_after,
        best: BestQuestion {
            text: in_words(seat, space),
            bits: most,
            player: Some(setup.name(seat).to_owned()),
            cards: Vec::new(),
            space: Some(space.to_string()),
        },
        exact: true,
    }))
}
