//! Units of doubt: the statements that stand or fall together. A tolerance counts units, and a repair drops them.

use std::ops::Range;

use super::theory::{Believed, Theory};
use crate::record::{Doubt, Holder};

/// The statement alone, or with the others of its event. A unit goes by the number of its first statement.
pub(super) fn unit<T: Theory + ?Sized>(theory: &T, statement: usize) -> Range<usize> {
    if theory.doubt() == Doubt::Statements {
        return statement..statement + 1;
    }
    let (statements, own) = (theory.statements(), theory.statements()[statement]);
    let is_mate = |other: &usize| (statements[*other].event, statements[*other].trusted) == (own.event, own.trusted);
    statement - (0..statement).rev().take_while(is_mate).count()
        ..statement + (statement..statements.len()).take_while(is_mate).count()
}

/// Whether a world obeys the rules, and at most `tolerance` believed units have a false statement in it, none of them trusted.
pub(super) fn admits<T: Theory + ?Sized>(theory: &T, believed: &Believed, tolerance: usize, world: &T::World) -> bool {
    let (mut wrong, mut forgiven_below) = (0, 0);
    for statement in believed.ones() {
        if statement >= forgiven_below && !theory.is_true(statement, world) {
            if wrong == tolerance || theory.statements()[statement].trusted {
                return false;
            }
            (wrong, forgiven_below) = (wrong + 1, unit(theory, statement).end);
        }
    }
    theory.obeys_rules(world)
}

/// How a statement of a repair is taken back: by its speaker, or with its whole event if there is none.
/// `None` where the retraction of an earlier statement covers it.
pub(crate) fn retraction<T: Theory>(theory: &T, statement: usize) -> Option<Option<Holder>> {
    let said = theory.statements()[statement];
    // To retract a whole move would be to deny that a card moved.
    if theory.doubt() == Doubt::Statements || theory.segment(said.event) != theory.segment(said.event - 1) {
        return Some(said.speaker);
    }
    (unit(theory, statement).start == statement).then_some(None)
}
