//! The chosen move as data and in words, with the figures behind it.

use super::choose::{Choice, choose};
use super::position::Position;
use super::reply::{Action, Advice};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cryptid::board::Move;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::Space;
use crate::game::set::Member;
use crate::game::{Advised, Scored};
use crate::text::{Style, Text, count, list, percent};

/// The others' choices are mentioned when they move the odds by this much.
const WORTH_TELLING: f64 = 0.1;

/// `ranked` is not empty.
pub(super) fn report(
    setup: &Setup,
    position: &Position<'_>,
    ranked: &[Choice],
    deadline: &Deadline,
) -> Result<Advised<Advice>, GaveUp> {
    let (choice, mut disc) = (ranked[0], None);
    let (order, mut reason) = match choice.action {
        Move::Question { asked, space } => {
            (format!("Ask {} about {space}.", setup.name(asked)), question(position, asked, space, deadline)?)
        }
        Move::Search(space) => {
            let mut order = format!("Search {space}.");
            if position.board().discs[position.me].contains(space)
                && let Some(Choice { action: Move::Place(_, other), .. }) =
                    choose(position, Some(Piece::Disc), deadline)?
            {
                order += &format!(" Your disc is there already, so put one on {other}.");
                disc = Some(other.to_string());
            }
            (order, search(position, choice, space, deadline)?)
        }
        Move::Place(piece, space) => {
            (format!("Put your {} on {space}.", piece.name()), placement(position, choice, piece, space))
        }
    };
    if position.opening_cubes_owed()[position.me] > 0 && !matches!(choice.action, Move::Place(..)) {
        reason += " The opening cubes come first: ask for advice on a cube to place yours.";
    }
    let mut text = Text::new();
    text.say(Style::Bold, order);
    text.say(Style::Plain, &reason);
    let options = ranked.iter().map(|choice| Scored::new(named(setup, choice.action), choice.wins)).collect();
    Ok(Advised { advice: Advice { action: named(setup, choice.action), options, disc }, reason, text })
}

fn named(setup: &Setup, action: Move) -> Action {
    match action {
        Move::Question { asked, space } => {
            Action::Question { player: setup.name(asked).to_owned(), space: space.to_string() }
        }
        Move::Search(space) => Action::Search { space: space.to_string() },
        Move::Place(Piece::Cube, space) => Action::Cube { space: space.to_string() },
        Move::Place(Piece::Disc, space) => Action::Disc { space: space.to_string() },
    }
}

fn search(position: &Position<'_>, choice: Choice, space: Space, deadline: &Deadline) -> Result<String, GaveUp> {
    let tally = position.private().tally(deadline)?;
    let (there, all) = (tally.habitats[space.index()], tally.deals);
    if there == all {
        return Ok(format!("{space} is the only space left, so this search wins."));
    }
    let share = f64::from(there) / f64::from(all);
    let mut reason = format!(
        "The cryptid is on {space} in {there} of the {all} deals that fit ({}), with {} still possible.",
        percent(share),
        count(tally.spaces().len(), "space"),
    );
    if (choice.at_once - share).abs() >= WORTH_TELLING {
        reason += &format!(" Where the others chose to play makes that about {}.", percent(choice.at_once));
    }
    Ok(reason + " Counting what a miss would tell the others, no question or other search tried wins as often.")
}

fn question(position: &Position<'_>, asked: Seat, space: Space, deadline: &Deadline) -> Result<String, GaveUp> {
    let now = position.private().tally(deadline)?;
    if let Some(habitat) = now.spaces().sole().filter(|&habitat| position.board().cubes.contains(habitat)) {
        return Ok(format!(
            "The cryptid must be on {habitat}, but nobody may search there until its cube is taken back."
        ));
    }
    let after = |piece| {
        let tally = position
            .private()
            .hearing([(Event::Placed(Placed { seat: asked, piece, space }), true)])
            .tally(deadline)?;
        let chance = percent(f64::from(tally.deals) / f64::from(now.deals));
        Ok((tally.deals > 0).then(|| format!("a {} ({chance}) leaves {}", piece.name(), tally.spaces().len())))
    };
    let answers = [after(Piece::Disc)?, after(Piece::Cube)?].into_iter().flatten();
    Ok(format!(
        "Of {} still possible, {}. Counting what the others learn too, this wins more often than a search now.",
        count(now.spaces().len(), "space"),
        list(answers, "and"),
    ))
}

fn placement(position: &Position<'_>, choice: Choice, piece: Piece, space: Space) -> String {
    let (before, after) = (choice.suspected.len(), (choice.suspected & piece.clues(position.rules, space)).len());
    let told = match before {
        1 => return "The others can already work out your clue, so this tells them nothing.".to_owned(),
        2 if after == 2 => "It fits both clues that the others think you may have".to_owned(),
        _ if after == before => format!("It fits all {before} clues that the others think you may have"),
        _ => format!("It fits {after} of the {before} clues that the others think you may have"),
    };
    format!("{told}. Of the places tried, it leaves them least likely to find the cryptid before you do.")
}
