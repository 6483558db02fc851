//! A chosen move as JSON and in words, with the figures behind it.

use serde_json::{Map, Value};

use super::choose::{Choice, choose};
use super::position::Position;
use crate::deadline::{Deadline, GaveUp};
use crate::game::Advice;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::Space;
use crate::game::set::Member;
use crate::text::{Style, Text, count, list, percent};

/// The others' choices are mentioned when they move the odds by this much.
const WORTH_TELLING: f64 = 0.1;

pub(super) fn reply(
    setup: &Setup,
    position: &Position<'_>,
    choice: Choice,
    deadline: &Deadline,
) -> Result<Advice, GaveUp> {
    let mut fields = Map::new();
    let mut field = |key: &str, value: &str| fields.insert(key.to_owned(), Value::from(value));
    let (order, mut reason) = match choice.action {
        Move::Question { asked, space } => {
            field("action", "question");
            field("player", setup.name(asked));
            field("space", &space.to_string());
            (format!("Ask {} about {space}.", setup.name(asked)), question(position, asked, space, deadline)?)
        }
        Move::Search(space) => {
            field("action", "search");
            field("space", &space.to_string());
            let mut order = format!("Search {space}.");
            if position.board().discs[position.me].contains(space)
                && let Some(Choice { action: Move::Place(_, other), .. }) =
                    choose(position, Some(Piece::Disc), deadline)?
            {
                order += &format!(" Your disc is there already, so put one on {other}.");
            }
            (order, search(position, choice, space, deadline)?)
        }
        Move::Place(piece, space) => {
            field("space", &space.to_string());
            (format!("Put your {} on {space}.", piece.name()), placement(position, choice, piece, space))
        }
    };
    if position.opening_cubes_owed()[position.me] > 0 && !matches!(choice.action, Move::Place(..)) {
        reason += " The opening cubes come first: --cube says where to put yours.";
    }
    field("reason", &reason);
    let mut text = Text::new();
    text.say(Style::Bold, order);
    text.say(Style::Plain, reason);
    Ok(Advice { fields, text })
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
