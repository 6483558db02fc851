//! Guesses which statements rule something out: most often, just those that name one card.

use super::across_moves::puzzles;
use super::puzzle::Puzzle;
use crate::game::cards::theory::{ClueTheory, Form};
use crate::reason::{Believed, Claim};

pub(super) fn blame(theory: &ClueTheory, believed: &Believed, claim: Option<Claim>) -> Option<Vec<usize>> {
    if !Puzzle::fits(theory) {
        return None;
    }
    let puzzles = puzzles(theory, believed, claim);
    let homeless = puzzles.iter().find_map(|puzzle| Some(vec![puzzle.allowed.iter().position(|&bins| bins == 0)?]));
    let cards = homeless.or_else(|| puzzles.iter().find_map(Puzzle::cards_of_a_hopeless_need))?;
    let names_one = |&statement: &usize| {
        let content = &theory.contents[statement];
        content.form() == Form::HasExactly || content.cards.iter().any(|card| cards.contains(&card.index()))
    };
    Some(believed.ones().filter(names_one).collect())
}
