//! The reply of `review`.

use std::fmt;

use serde::Serialize;

use crate::api::render::document;
use crate::api::{Statement, Step, Summary};
use crate::game::{HuntTurn, Leak, RatedQuestion};
use crate::text::{Element, Text};

/// A game looked back on. Right accusations count in no deduction here: they only tell the true solution.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Review {
    /// How the game ended, and when the notes settled the solution.
    #[serde(flatten)]
    pub summary: Summary,
    /// The true solution, from the notes, a right accusation or the deal in the record's `meta`. Empty if unknown.
    pub truth: Vec<String>,
    /// One for the setup, and one for each event.
    pub timeline: Vec<Prospect>,
    /// The events without any one of which the solution would not have been settled at `could_have_known`.
    pub needed: Vec<usize>,
    /// How each part of the solution followed at that moment.
    pub reasoning: Vec<Deduction>,
    /// Each question of `me`.
    pub questions: Vec<RatedQuestion>,
    /// Each answer of `me`.
    pub given_away: Vec<Leak>,
    /// Each other player whose hand or clue is known.
    pub rivals: Vec<RivalKnew>,
    /// In Whitehall Mystery, each turn of the investigators.
    pub hunt: Vec<HuntTurn>,
    /// The few moments that mattered most, in order.
    pub turning_points: Vec<TurningPoint>,
    #[serde(skip)]
    pub(crate) text: Text,
    #[serde(skip)]
    pub(crate) page: Element,
}

/// What the notes left open once an event had been read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prospect {
    /// The event's number. 0 is the setup.
    pub event: usize,
    /// How many solutions were possible: 0 if the notes clashed, and `None` if nothing is hidden or they are too many
    /// to count.
    pub solutions: Option<u64>,
    /// How many cells were unknown. `None` if the notes clashed.
    pub open_cells: Option<usize>,
    /// The true solution's share of the possible worlds, where it is known and they can be counted or sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub truth_odds: Option<f64>,
}

/// The reasoning for one part of the solution.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Deduction {
    /// The card or space.
    pub item: String,
    /// What follows, as a sentence.
    pub text: String,
    /// Statements that force it, none of them spare.
    pub statements: Vec<Statement>,
    /// How they do.
    pub steps: Vec<Step>,
}

/// When another player's notes settled the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RivalKnew {
    /// The player's name.
    pub player: String,
    /// The first event after which they did, if they did.
    pub could_have_known: Option<usize>,
    /// Whether every card that they were shown is known. If not, they may have known sooner.
    pub exact: bool,
}

/// A moment that mattered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The event's number.
    pub event: usize,
    /// What happened, in plain words.
    pub text: String,
}

impl Review {
    /// The review as a web page that needs no other file and no network.
    pub fn to_html(&self) -> String {
        document::standalone(self.summary.title.as_deref().unwrap_or("A game in review"), &self.page)
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
