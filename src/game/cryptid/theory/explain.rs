//! Steps for people: each statement narrows one player's clues, and the rules of the map do the rest.

use itertools::Itertools;

use super::{CryptidTheory, one_space};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::clue::Clues;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::rules::{MOST_SEATS, Seat};
use crate::game::cryptid::setup::Holding;
use crate::game::cryptid::words::{self, clues};
use crate::order::Ordered;
use crate::reason::{Believed, Cell, Claim, Conclusion, Step};
use crate::record::Holder;
use crate::text::{capital, count, list};

/// Whether one event is enough for a claim, with no rule of the map to help.
fn settles(theory: &CryptidTheory, event: Event, goal: Claim) -> bool {
    let rules = &theory.setup.rules;
    match (theory.holding(goal), goal.has) {
        (Holding::Clue(seat, clue), false) => event.concerns(seat) && event.rules_out(rules).contains(clue),
        (Holding::Clue(seat, clue), true) => event == Event::Clue { seat, clue },
        (Holding::Habitat(space), false) => (rules.allowing(space) - event.rules_out(rules)).is_empty(),
        (Holding::Habitat(_), true) => false,
    }
}

/// One statement if one will do, or else those about one player, which need no argument about the whole deal.
pub(super) fn easy_route(theory: &CryptidTheory, believed: &Believed, goal: Option<Claim>) -> Option<Vec<usize>> {
    let rules = &theory.setup.rules;
    let direct = believed.ones().find(|&index| goal.is_some_and(|goal| settles(theory, theory.events[index], goal)));
    let about = |seat| believed.ones().filter(|&index| theory.events[index].concerns(seat)).collect_vec();
    let is_enough = |seat: Seat, route: &[usize]| {
        theory.supposing(route.iter().copied(), goal.map(Claim::opposite)).open(seat).is_empty()
    };
    direct.map(|index| vec![index]).or_else(|| {
        rules
            .seats()
            .map(|seat| (seat, about(seat)))
            .find(|(seat, route)| is_enough(*seat, route))
            .map(|(_, route)| route)
    })
}

pub(super) fn explain(
    theory: &CryptidTheory,
    core: &[usize],
    goal: Option<Claim>,
    deadline: &Deadline,
) -> Result<Vec<Step>, GaveUp> {
    let mut account = Account {
        theory,
        at: goal.map_or(0, |goal| goal.cell.at),
        steps: Vec::new(),
        left: [theory.setup.rules.usable; MOST_SEATS],
        told_in: [None; MOST_SEATS],
    };
    if let Some((goal, text)) = goal.and_then(|goal| Some((goal, account.at_a_glance(core, goal)?))) {
        return Ok(vec![Step {
            text,
            statements: core.to_vec(),
            uses: Vec::new(),
            concludes: vec![Conclusion::Cell(goal)],
        }]);
    }

    // Hints come first, then each player in turn, a stated clue before any piece.
    let place = |&index: &usize| (theory.events[index].speaker(), theory.events[index].placed().is_some(), index);
    let order = core.iter().copied().ordered_by_key(place).collect_vec();
    for (position, &index) in order.iter().enumerate() {
        let next_speaker = order.get(position + 1).map(|&next| theory.events[next].speaker());
        account.narrow(index, next_speaker != Some(theory.events[index].speaker()));
    }
    let is_done =
        |last: &Step| goal.map_or(last.concludes.is_empty(), |goal| last.concludes.contains(&Conclusion::Cell(goal)));
    if !account.steps.last().is_some_and(is_done) {
        account.close(core, goal, deadline)?;
    }
    Ok(account.steps)
}

struct Account<'a> {
    theory: &'a CryptidTheory,
    at: usize,
    steps: Vec<Step>,
    /// Each seat's clues after the steps so far, and the step that says so.
    left: [Clues; MOST_SEATS],
    told_in: [Option<usize>; MOST_SEATS],
}

impl Account<'_> {
    /// The whole argument, where it is one sentence.
    fn at_a_glance(&self, core: &[usize], goal: Claim) -> Option<String> {
        let (setup, rules) = (&self.theory.setup, &self.theory.setup.rules);
        let only = core.iter().exactly_one().ok().map(|&index| (index, self.theory.events[index]));
        match (self.theory.holding(goal), only) {
            _ if goal.has => None,
            (Holding::Clue(_, clue), None) if !rules.usable.contains(clue) => {
                Some(format!("{}, but '{clue}' allows {}.", words::size_rule(rules), rules.allowed(clue).len()))
            }
            (Holding::Clue(seat, clue), Some((index, event)))
                if event.concerns(seat) && event.rules_out(rules).contains(clue) =>
            {
                Some(match event {
                    Event::Placed(placed) => {
                        let does = if placed.piece == Piece::Cube { "allows" } else { "does not allow" };
                        let piece = self.piece(index, placed, Clues::of(clue));
                        format!("{piece} rules out '{clue}', because that clue {does} {}.", placed.space)
                    }
                    Event::Clue { .. } => format!("{}, and each player has only one.", self.cited(index)),
                    Event::Hint(_) => format!("{}, and '{clue}' is one.", self.cited(index)),
                })
            }
            (Holding::Habitat(space), Some((index, Event::Placed(cube))))
                if (cube.piece, cube.space) == (Piece::Cube, space) =>
            {
                let (cited, name) = (self.cited(index), setup.name(cube.seat));
                Some(format!("{cited}, so {name}'s clue rules {space} out. The cryptid's space fits every clue."))
            }
            _ => None,
        }
    }

    fn cited(&self, statement: usize) -> String {
        let (told, event) =
            (words::tell(&self.theory.setup, self.theory.events[statement]), self.theory.statements[statement].event);
        let told = if self.theory.events[statement].speaker().is_none() { capital(&told) } else { told };
        format!("{told} (event {event})")
    }

    /// "Bob's cube on D3 (event 4), which is forest,"
    fn piece(&self, statement: usize, placed: Placed, ruled_out: Clues) -> String {
        let (setup, event) = (&self.theory.setup, self.theory.statements[statement].event);
        let lie = words::lie(&setup.rules.map, placed.space, ruled_out.sole());
        format!(
            "{}'s {} on {} (event {event}), which {lie},",
            setup.name(placed.seat),
            placed.piece.name(),
            placed.space
        )
    }

    /// Adds the step for one statement. The last about a player names all the clues that are left.
    fn narrow(&mut self, statement: usize, is_last: bool) {
        let (rules, event) = (&self.theory.setup.rules, self.theory.events[statement]);
        let seats = rules.seats().filter(|&seat| event.concerns(seat)).collect_vec();
        let (before, earlier) = (self.left[seats[0]], self.told_in[seats[0]]);
        let (gone, left) = (before & event.rules_out(rules), before - event.rules_out(rules));
        let name = self.theory.setup.name(seats[0]);
        let from = match earlier {
            Some(step) => format!("Of the clues left in step {}, ", step + 1),
            None if rules.published => {
                format!("Of the {} that a published setup can use here, ", count(before.len(), "clue"))
            }
            None => String::new(),
        };
        let text = match event {
            Event::Clue { clue, .. } if left.is_empty() => {
                let reason = match earlier {
                    Some(step) => format!("step {} has ruled that out", step + 1),
                    None => format!("a published setup has no clue that allows {} spaces", rules.allowed(clue).len()),
                };
                format!("{}, but {reason}.", self.cited(statement))
            }
            Event::Clue { .. } => format!("{}.", self.cited(statement)),
            Event::Hint(_) => {
                let after = earlier.map(|step| format!("With step {}, that", step + 1)).unwrap_or("That".to_owned());
                format!("{}. {after} leaves {}.", self.cited(statement), counted(left, left.len() <= 3))
            }
            Event::Placed(placed) if before.sole().is_some() && earlier.is_some() => {
                let (piece, step) = (self.piece(statement, placed, gone), self.steps.len());
                format!("But {piece} rules out {}, the one clue left for {name} in step {step}.", clues(gone, "and"))
            }
            Event::Placed(placed) => {
                let is_short = gone.len() <= left.len().max(3);
                let out = match placed.piece {
                    _ if is_short => clues(gone, "and"),
                    Piece::Cube => format!("every clue that allows {}", placed.space),
                    Piece::Disc => format!("every clue that does not allow {}", placed.space),
                };
                let piece = self.piece(statement, placed, gone);
                format!("{from}{piece} rules out {out}. That leaves {name} {}.", counted(left, is_last || !is_short))
            }
        };
        let concludes = seats.iter().filter_map(|&seat| self.one_of(seat, left)).collect();
        for seat in seats {
            (self.left[seat], self.told_in[seat]) = (left, Some(self.steps.len()));
        }
        self.steps.push(Step { text, statements: vec![statement], uses: earlier.into_iter().collect(), concludes });
    }

    fn one_of(&self, seat: Seat, clues: Clues) -> Option<Conclusion> {
        let (holder, at) = (Holder::new(seat), self.at);
        let items = clues.iter().map(|clue| self.theory.setup.cell(Holding::Clue(seat, clue)).1).collect_vec();
        match items[..] {
            [] => None,
            [item] => Some(Conclusion::Cell(Cell { holder, item, at }.is(true))),
            _ => Some(Conclusion::OneOf { holder, items, at }),
        }
    }

    /// Adds the step that takes all the players' clues together.
    fn close(&mut self, core: &[usize], goal: Option<Claim>, deadline: &Deadline) -> Result<(), GaveUp> {
        let uses = self.told_in.iter().flatten().copied().ordered().dedup().collect_vec();
        let numbers = list(uses.iter().map(|step| step + 1), "and");
        let by = match uses.len() {
            0 => String::new(),
            1 => format!("by step {numbers}, "),
            _ => format!("by steps {numbers}, "),
        };
        let mut text = one_space::argue(self.theory, core, goal, &by, deadline)?;
        // The map alone may force what a piece shows at a glance. The piece is then spare, but worth pointing to.
        let is_plain = |event: Event, goal| match (self.theory.holding(goal), event) {
            (Holding::Habitat(space), Event::Placed(placed)) => {
                !goal.has && (placed.piece, placed.space) == (Piece::Cube, space)
            }
            (Holding::Habitat(_), _) => false,
            _ => settles(self.theory, event, goal),
        };
        let plain = |goal| self.theory.events.iter().position(|&event| is_plain(event, goal));
        if let Some(index) = goal.filter(|_| core.is_empty()).and_then(plain) {
            text += &format!(" More simply, this shows it too: {}.", self.cited(index));
        }
        self.steps.push(Step {
            text,
            statements: Vec::new(),
            uses,
            concludes: goal.map(Conclusion::Cell).into_iter().collect(),
        });
        Ok(())
    }
}

fn counted(left: Clues, by_name: bool) -> String {
    match left.len() {
        0 => "no clue at all".to_owned(),
        1 => format!("only {}", clues(left, "or")),
        several if by_name => format!("{several} clues: {}", clues(left, "or")),
        several => format!("{several} clues"),
    }
}
