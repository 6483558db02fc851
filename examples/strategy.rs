//! A Clue strategy of your own, against the built-in ones: `cargo run --example strategy`.

use cardsleuth::{Answer, Arena, Decision, Error, MatchOptions, Move, Options, Strategy, StrategyError, cards};

/// Names as many cards as it can that may still be in the envelope, and accuses only when it is sure.
struct Curious;

impl Strategy for Curious {
    fn choose(&mut self, decision: &Decision) -> Result<usize, StrategyError> {
        let notes = decision.record.solve(&Options::new())?;
        let count = |cards: &[String], answer| {
            cards.iter().filter(|card| notes.answer("envelope", card) == Some(answer)).count() as i32
        };
        let worth = |choice: &Move| match choice {
            Move::Cards(cards::Move::Suggest { cards }) => count(cards, Answer::Unknown),
            Move::Cards(cards::Move::Accuse { cards }) if count(cards, Answer::Yes) == cards.len() as i32 => i32::MAX,
            Move::Cards(cards::Move::Accuse { .. }) => -1,
            _ => 0,
        };
        Ok((0..decision.moves.len()).max_by_key(|&index| worth(&decision.moves[index])).ok_or("no move is legal")?)
    }
}

fn main() -> Result<(), Error> {
    let table = MatchOptions::new().strategy("curious", || Curious).players(["curious", "easy", "easy"]).seed(1);
    let standings = Arena::new("clue", &table)?.run(12)?;
    println!("{standings}");
    assert!(standings.strategies[0].share > 0.5, "deduction should beat those who only tick off cards");
    Ok(())
}
