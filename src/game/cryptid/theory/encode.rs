//! The rules and the statements as clauses.
//!
//! The map's rules speak only of which clues are dealt, not of who holds them. That spares the solver
//! from refuting each set of clues once for every way to seat it.

use itertools::Itertools;

use super::CryptidTheory;
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::rules::Rules;
use crate::game::cryptid::setup::Holding;
use crate::game::cryptid::space::{EVERYWHERE, SPACES};
use crate::game::set::Member;
use crate::reason::Encoding;
use crate::sat::{Cnf, Lit};

pub(super) fn encode(theory: &CryptidTheory, deadline: &Deadline) -> Result<Encoding, GaveUp> {
    let rules = &theory.setup.rules;
    let holds = |seat, clue| theory.variable(Holding::Clue(seat, clue));
    let mut cnf = Cnf::with_variables(rules.players * rules.clues().len() + SPACES);

    for seat in rules.seats() {
        cnf.exactly_one(&rules.clues().iter().map(|clue| holds(seat, clue)).collect_vec());
    }
    let dealt = rules.clues().iter().map(|_| cnf.fresh()).collect_vec();
    for (clue, &is_dealt) in rules.clues().iter().zip(&dealt) {
        let holders = rules.seats().map(|seat| holds(seat, clue)).collect_vec();
        cnf.at_most_one(&holders);
        holders.iter().for_each(|&held| cnf.add([!held, is_dealt]));
        cnf.add(holders.into_iter().chain([!is_dealt]));
    }
    cnf.between(&dealt, rules.players, rules.players);

    // A space is the habitat exactly when no clue that is dealt rules it out.
    let habitats = EVERYWHERE.iter().map(|space| theory.variable(Holding::Habitat(space))).collect_vec();
    for (space, &habitat) in EVERYWHERE.iter().zip(&habitats) {
        let against = (rules.clues() - rules.allowing(space)).iter().map(|clue| dealt[clue.index()]);
        against.clone().for_each(|is_dealt| cnf.add([!is_dealt, !habitat]));
        cnf.add(against.chain([habitat]));
    }
    cnf.exactly_one(&habitats);
    if rules.published {
        published(&mut cnf, rules, &dealt);
    }

    let mut selectors = Vec::with_capacity(theory.events.len());
    for event in &theory.events {
        deadline.check()?;
        let selector = cnf.fresh();
        for seat in rules.seats().filter(|&seat| event.concerns(seat)) {
            event.rules_out(rules).iter().for_each(|clue| cnf.add([!selector, !holds(seat, clue)]));
        }
        selectors.push(selector);
    }
    Ok(Encoding { cnf, selectors })
}

/// No clue of the wrong size is dealt, and each that is dealt is the only one to rule out some space.
fn published(cnf: &mut Cnf, rules: &Rules, dealt: &[Lit]) {
    (rules.clues() - rules.usable).iter().for_each(|clue| cnf.add([!dealt[clue.index()]]));
    let by_one_at_most = EVERYWHERE.iter().map(|_| cnf.fresh()).collect_vec();
    for (space, &by_one) in EVERYWHERE.iter().zip(&by_one_at_most) {
        let mut by_an_earlier: Option<Lit> = None;
        for clue in rules.usable - rules.allowing(space) {
            let (is_dealt, so_far) = (dealt[clue.index()], cnf.fresh());
            cnf.add([!is_dealt, so_far]);
            if let Some(earlier) = by_an_earlier.replace(so_far) {
                cnf.add([!earlier, so_far]);
                cnf.add([!by_one, !earlier, !is_dealt]);
            }
        }
    }
    for clue in rules.usable {
        let ruled_out = (EVERYWHERE - rules.allowed(clue)).iter().map(|space| by_one_at_most[space.index()]);
        cnf.add(ruled_out.chain([!dealt[clue.index()]]));
    }
}
