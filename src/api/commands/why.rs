//! `why`.

use itertools::Itertools;

use super::naming::Naming;
use super::summary::gives_it_away;
use crate::api::replies::{Argued, Roster};
use crate::api::{Error, Explanation, Options, Witness, render};
use crate::game::Game;
use crate::reason::{Cell, Reasoner, Theory, Why, Wording};
use crate::record::Log;
use crate::text::Style;

pub(in crate::api) fn why<G: Game>(
    log: &Log<G>,
    holder: &str,
    item: &str,
    options: &Options,
) -> Result<Explanation, Error> {
    let (read, at) = options.times(log.entries.len())?;
    let (theory, roster) =
        (G::compile(&log.testimony_as_of(read).doubting(options.doubt)), Roster::of::<G>(&log.setup));
    let naming = Naming { roster: &roster, theory: &theory };
    let cell = naming.cell(holder, item, at)?;
    let mut reasoner = Reasoner::new(&theory, &options.deadline);
    let consistency = reasoner.consistency(0)?;
    let giveaways = theory.statements().iter().positions(|said| gives_it_away(log, said.event)).collect_vec();
    let why = consistency.fewest_wrong.map(|_| reasoner.why_sparing(cell, consistency.tolerance, &giveaways));
    let (why, mut revealed_at) = (why.transpose()?.flatten(), None);

    let answer = why.as_ref().map(Why::answer);
    let mut reply = Explanation { answer, consistent: consistency.is_consistent(), at, ..Explanation::default() };
    let mut claims = [true, false].map(|has| cell.is(has));
    match why {
        Some(Why::Forced { arguments, .. }) => {
            for (repairs, argument) in arguments {
                let given = argument.statements.iter().find(|index| giveaways.contains(index));
                revealed_at = revealed_at.or(given.map(|&index| theory.statements()[index].event));
                let repairs = repairs.iter().map(|repair| naming.statements(repair)).collect();
                let (statements, steps) = (naming.statements(&argument.statements), naming.steps(argument.steps));
                reply.by_repair.push(Argued { repairs, statements, steps });
            }
            if let Some(first) = reply.by_repair.first() {
                (reply.statements, reply.steps) = (first.statements.clone(), first.steps.clone());
            }
            reply.by_repair.retain(|argued| !argued.repairs.is_empty());
        }
        Some(Why::Open { with, without }) => {
            if theory.shape().holders().count() == 1 {
                theory.holdings(&without, at, |holder, item| claims[1] = Cell { holder, item, at }.is(true));
            }
            reply.witnesses = [with, without].map(|world| witness(&naming, &world, at)).into();
        }
        None => {}
    }

    let mut text = answer.map(|answer| render::headline(&theory, cell, answer, read)).unwrap_or_default();
    text.append(render::caution(consistency));
    text.append(render::why::reasons(&reply, G::WORLD, claims.map(|claim| theory.assert(claim)), options.doubt));
    if let Some(event) = revealed_at {
        text.say(
            Style::Warning,
            format!("This is no deduction of yours: it takes the right accusation at event {event}."),
        );
    }
    Ok(Explanation { text, revealed: revealed_at.is_some(), ..reply })
}

fn witness<T: Wording>(naming: &Naming<'_, T>, world: &T::World, at: usize) -> Witness {
    let (roster, theory) = (naming.roster, naming.theory);
    let mut rows: Vec<_> =
        theory.shape().holders().map(|holder| (roster.holder(holder).to_owned(), Vec::new())).collect();
    theory.holdings(world, at, |holder, item| rows[holder.index()].1.push(roster.item(item).to_owned()));
    Witness { holdings: rows, sketch: theory.sketch(world) }
}
