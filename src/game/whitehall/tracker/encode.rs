//! Routes as clauses: a variable for each stage and location, and each statement's facts behind its selector.

use crate::deadline::{Deadline, GaveUp};
use crate::game::set::Member;
use crate::game::whitehall::map::{Place, Places, Spot};
use crate::game::whitehall::routes::{Course, Fact, Way};
use crate::reason::Encoding;
use crate::sat::{Cnf, Lit};

/// About 700 moves. Past it the solver alone would take hundreds of megabytes.
const MOST_LITERALS: usize = 5_000_000;

pub(super) fn is_at(stage: usize, place: Place) -> Lit {
    Lit::positive(stage * Place::COUNT + place.index() - 1)
}

pub(super) fn encode(course: &Course, deadline: &Deadline) -> Result<Encoding, GaveUp> {
    let mut cnf = Cnf::with_variables(course.stages.len() * Place::COUNT);
    let check = |cnf: &Cnf| if cnf.literal_count() > MOST_LITERALS { Err(GaveUp::TooLarge) } else { deadline.check() };

    within(&mut cnf, None, 0, course.starts);
    for (index, stage) in course.stages.iter().enumerate() {
        check(&cnf)?;
        cnf.exactly_one(&Place::all().map(|place| is_at(index, place)).collect::<Vec<_>>());
        if stage.way == Way::Stay {
            link(&mut cnf, None, course, index);
        }
    }
    let mut selectors = Vec::new();
    for said in &course.said {
        check(&cnf)?;
        let selector = cnf.fresh();
        said.facts.iter().for_each(|fact| state(&mut cnf, !selector, course, fact));
        selectors.push(selector);
    }
    Ok(Encoding { cnf, selectors })
}

/// Every clause holds `unless`, so it says nothing while that is true.
fn state(cnf: &mut Cnf, unless: Lit, course: &Course, fact: &Fact) {
    match *fact {
        Fact::Moved(stage) => {
            link(cnf, Some(unless), course, stage);
            if course.stages[stage].way == Way::CoachIn {
                link(cnf, Some(unless), course, stage - 1);
                Place::all().for_each(|place| cnf.add([unless, !is_at(stage - 2, place), !is_at(stage, place)]));
            }
        }
        Fact::Within { stage, places } => within(cnf, Some(unless), stage, places),
        Fact::Trail { place, from, to, found: true } => {
            cnf.add((from..=to).map(|stage| is_at(stage, place)).chain([unless]))
        }
        Fact::Trail { place, from, to, found: false } => {
            (from..=to).for_each(|stage| cnf.add([unless, !is_at(stage, place)]))
        }
        Fact::NotBefore { place, stage } => {
            let earlier = (0..stage).filter(|&earlier| course.stages[earlier].ends_a_move());
            earlier.for_each(|earlier| cnf.add([unless, !is_at(earlier, place)]));
        }
    }
}

fn within(cnf: &mut Cnf, unless: Option<Lit>, stage: usize, places: Places) {
    (Places::ALL - places).iter().for_each(|place| cnf.add(unless.into_iter().chain([!is_at(stage, place)])));
}

/// A location at either end of the step into `stage` needs a neighbour at the other. One direction would be
/// enough; both let the solver reason back from a discovery as easily as on from one.
fn link(cnf: &mut Cnf, unless: Option<Lit>, course: &Course, stage: usize) {
    for place in Place::all() {
        let neighbours = course.stages[stage].reach(place);
        for (one, other) in [(stage - 1, stage), (stage, stage - 1)] {
            cnf.add(neighbours.iter().map(|next| is_at(other, next)).chain([!is_at(one, place)]).chain(unless));
        }
    }
}
