//! The deal and the moves as a saved game holds them.

use serde::{Deserialize, Serialize};

use crate::deadline::Deadline;
use crate::game::cryptid::board::Move;
use crate::game::cryptid::clue::Clue;
use crate::game::cryptid::count::Evidence;
use crate::game::cryptid::event::{Event, Piece};
use crate::game::cryptid::notation::{layout, names};
use crate::game::cryptid::rules::{FEWEST_SEATS, MOST_SEATS, Rules};
use crate::game::cryptid::setup::{CRYPTID, Setup};
use crate::record::{InputError, NewNames};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedDeal {
    pub players: Vec<String>,
    pub map_code: String,
    pub published: bool,
    /// Null for a person at a real table.
    pub clues: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum SavedMove {
    Ask { seat: usize, space: String },
    Search(String),
    Cube(String),
    Disc(String),
    Hint(String),
}

impl SavedDeal {
    pub fn new(rules: &Rules, players: Vec<String>, clues: impl IntoIterator<Item = Option<Clue>>) -> Self {
        let clues = clues.into_iter().take(rules.players).map(|clue| clue.map(|clue| clue.to_string())).collect();
        Self { players, map_code: rules.map.code().unwrap_or_default(), published: rules.published, clues }
    }

    pub(super) fn read(&self) -> Result<(Setup, [Option<Clue>; MOST_SEATS]), InputError> {
        if !(FEWEST_SEATS..=MOST_SEATS).contains(&self.players.len()) || self.clues.len() != self.players.len() {
            return Err(InputError::new("a game has 3 to 5 players, and an entry in \"clues\" for each"));
        }
        let mut taken = NewNames::besides(&[CRYPTID]);
        self.players.iter().try_for_each(|name| taken.add(name))?;
        let rules = Rules::new(layout::from_code(&self.map_code)?, self.players.len(), self.published);
        let mut clues = [None; MOST_SEATS];
        for (clue, written) in clues.iter_mut().zip(&self.clues) {
            *clue = written.as_deref().map(|name| names::clue(rules.map.mode, name)).transpose()?;
        }
        let known = rules.seats().filter_map(|seat| Some(Event::Clue { seat, clue: clues[seat]? }));
        if !matches!(Evidence::certain(&rules, known).first_deal(&Deadline::never()), Ok(Some(_))) {
            return Err(InputError::new(format!(
                "no {}deal for {} players on this map has those clues: check the map and each clue",
                if rules.published { "published " } else { "" },
                rules.players,
            )));
        }
        Ok((Setup { by_code: true, ..Setup::new(rules, self.players.clone()) }, clues))
    }
}

impl From<Move> for SavedMove {
    fn from(action: Move) -> Self {
        match action {
            Move::Question { asked, space } => Self::Ask { seat: asked, space: space.to_string() },
            Move::Search(space) => Self::Search(space.to_string()),
            Move::Place(Piece::Cube, space) => Self::Cube(space.to_string()),
            Move::Place(Piece::Disc, space) => Self::Disc(space.to_string()),
        }
    }
}

impl SavedMove {
    pub(super) fn read(&self, setup: &Setup) -> Result<Move, InputError> {
        Ok(match self {
            Self::Ask { seat, space } if *seat < setup.rules.players => {
                Move::Question { asked: *seat, space: names::space(space)? }
            }
            Self::Ask { seat, .. } => return Err(InputError::new(format!("there is no seat {seat} to ask"))),
            Self::Search(space) => Move::Search(names::space(space)?),
            Self::Cube(space) => Move::Place(Piece::Cube, names::space(space)?),
            Self::Disc(space) => Move::Place(Piece::Disc, names::space(space)?),
            Self::Hint(_) => return Err(InputError::new("a hint is not a turn")),
        })
    }
}
