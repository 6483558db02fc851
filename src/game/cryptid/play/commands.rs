//! What people type during a game, and the moves that it stands for.

use itertools::Itertools;

use super::choices::open_moves;
use super::flow::{Duty, Foul};
use super::prompts;
use super::referee::CryptidReferee;
use super::saved::SavedMove;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::clue::Kind;
use crate::game::cryptid::notation::events;
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::space::Spaces;
use crate::game::cryptid::words;
use crate::play::Order;
use crate::record::{InputError, Tokens, Words, offer, quoted};
use crate::text::{Style, Text};

pub(super) const COMMANDS: &[(&str, &str)] = &[
    ("ask Bob D3", "question a player about a space"),
    ("search D3", "search a space that your clue allows"),
    ("cube D3, disc D3", "place a piece that you owe; the space alone will do"),
    ("spaces", "list the spaces that your clue allows"),
    ("cube, disc", "at a real table: the answer of the player who was asked"),
    ("hint no within 3", "at a real table: tell the computer the hint"),
];

const VERBS: [&str; 12] =
    ["ask", "asks", "question", "search", "searches", "cube", "disc", "disk", "hint", "spaces", "place", "put"];

pub(super) fn read(game: &CryptidReferee, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
    let tokens = Tokens::new(line, 0)?;
    let mut words = tokens.words();
    // The notepad's form, "Bob cube D3", is welcome if it names the player whose move it is.
    if let Some((subject, ..)) =
        words.verb(&VERBS).filter(|_| !VERBS.iter().any(|verb| words.strip_prefix(verb).is_some()))
    {
        let named = events::player(&game.setup, subject)?;
        if named != seat {
            return Err(InputError::new(format!(
                "it is {}'s move, not {}'s",
                game.setup.name(seat),
                game.setup.name(named)
            )));
        }
        words = words.split_at(subject.len()).1;
    }
    let (first, rest) = words.skip(&["place", "put", "a"]).split_at(1);
    let moves = match &*first.text().to_lowercase() {
        "spaces" => return allowed_spaces(game, seat).map(Order::Show),
        _ if game.flow.to_act().is_none() => return Err(InputError::new("the game is over")),
        "hint" => return Ok(Order::Moves(vec![SavedMove::Hint(events::hint(rest)?.to_string())])),
        "ask" | "asks" | "question" => question(game, rest)?,
        "search" | "searches" => vec![Move::Search(events::space(rest)?)],
        "cube" | "disc" | "disk" => match game.flow.duty {
            Duty::Answer { space, .. } if rest.is_empty() => vec![Move::Place(events::piece(first)?, space)],
            Duty::Turn => return Err(InputError::new(prompts::foul(&game.setup, &game.flow, Foul::NotNow))),
            _ => vec![Move::Place(events::piece(first)?, events::space(rest.skip(&["on"]))?)],
        },
        typed => match (game.forced(seat), events::space(words)) {
            (Some(piece), space) if typed.ends_with(|last: char| last.is_ascii_digit()) => {
                vec![Move::Place(piece, space?)]
            }
            (None, Ok(space)) => {
                let how = prompts::question(&game.setup, &game.flow).how_to_type;
                return Err(InputError::new(format!("say what to do with {space}. {how}")));
            }
            _ => {
                let known = offer(typed, ["ask", "search", "cube", "disc", "spaces", "help"]);
                return Err(InputError::new(format!("there is no command {}: {known}", quoted(typed))));
            }
        },
    };
    Ok(Order::Moves(moves.into_iter().map(SavedMove::from).collect()))
}

/// "Bob D3", and at a real table also "Bob D3: cube".
fn question(game: &CryptidReferee, words: Words<'_>) -> Result<Vec<Move>, InputError> {
    let (question, answer) = words.split_once(':').map_or((words, None), |(question, answer)| (question, Some(answer)));
    let (asked, space) = events::player_and_space(&game.setup, question)?;
    if answer.is_some() && game.flow.clues[asked].is_some() {
        return Err(InputError::new(format!("leave the answer out: {} gives it", game.setup.name(asked))));
    }
    let answer = answer.map(events::piece).transpose()?.map(|piece| Move::Place(piece, space));
    Ok([Move::Question { asked, space }].into_iter().chain(answer).collect())
}

fn allowed_spaces(game: &CryptidReferee, seat: Seat) -> Result<Text, InputError> {
    let clue =
        game.flow.clues[seat].ok_or_else(|| InputError::new("at a real table, your clue is known only to you"))?;
    let (open, mut text) = (game.flow.board.searchable(&game.setup.rules, clue), Text::new());
    text.say(Style::Plain, format!("Without a cube, '{clue}' allows {}.", words::spaces(open, open.len(), "and")));
    Ok(text)
}

pub(super) fn completions(game: &CryptidReferee, seat: Seat, before: &str) -> Vec<String> {
    let (options, lower) = (open_moves(game, seat), before.to_lowercase());
    match lower.split_whitespace().collect_vec()[..] {
        [] => options.iter().map(|option| option.kind.name()).unique().chain(["spaces"]).map(str::to_owned).collect(),
        ["hint"] => Kind::all().map(|kind| format!("no {kind}")).collect(),
        ["ask"] => options.iter().filter_map(|option| Some(game.setup.name(option.asked?).to_owned())).collect(),
        [typed, ..] => {
            let spaces = options.iter().filter(|option| option.kind.name() == typed).flat_map(|option| option.spaces);
            spaces.collect::<Spaces>().iter().map(|space| space.to_string()).collect()
        }
    }
}
