//! Advice in Whitehall Mystery, as data. Locations go by their numbers, and crossings are named like `c85`.
//! The investigators are 0, 1 and 2: yellow, blue and red.

use serde::{Serialize, Serializer};

use crate::game::whitehall::event::By;
use crate::game::{Advised, Scored};
use crate::text::{Style, Text};

/// What to do in Whitehall Mystery, and what else was weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallAdvice"))]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    #[serde(flatten)]
    pub action: Action,
    /// What each piece could do: a piece at a time, its best first. Empty where there is nothing to weigh.
    ///
    /// An investigator's score is the worth of a step, given what the others do, where a sure arrest is worth 1.
    /// Jack's is the risk that he runs from there on, negated.
    pub options: Vec<Scored<Step>>,
}

/// A whole side's next action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallAction"))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// The investigators start at these crossings, or move to them.
    #[non_exhaustive]
    Move {
        /// For yellow, blue and red.
        to: [String; 3],
    },
    /// The investigators search and arrest.
    #[non_exhaustive]
    Act {
        /// The most promising first. Empty if they can only wait for Jack.
        actions: Vec<Step>,
    },
    /// Jack reveals his first discovery.
    #[non_exhaustive]
    Start {
        /// One of his targets.
        start: usize,
    },
    /// Jack moves.
    #[non_exhaustive]
    Go {
        /// How.
        by: By,
        /// Where he ends, after the middle of a coach ride.
        path: Vec<usize>,
    },
    /// Jack has no move: he has won or lost.
    #[serde(serialize_with = "no_way")]
    Stop,
}

/// One thing that one piece can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallStep"))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Step {
    /// An investigator moves, or stays.
    #[non_exhaustive]
    Move {
        /// From 0.
        investigator: usize,
        /// A crossing.
        to: String,
    },
    /// An investigator searches.
    #[non_exhaustive]
    Search {
        /// From 0.
        investigator: usize,
        /// In this order, up to the first clue.
        #[serde(rename = "search")]
        locations: Vec<usize>,
    },
    /// An investigator tries an arrest.
    #[non_exhaustive]
    Arrest {
        /// From 0.
        investigator: usize,
        /// Where.
        #[serde(rename = "arrest")]
        location: usize,
    },
    /// Jack reveals his first discovery.
    #[non_exhaustive]
    Start {
        /// One of his targets.
        start: usize,
    },
    /// Jack moves.
    #[non_exhaustive]
    Go {
        /// How.
        by: By,
        /// Where he ends, after the middle of a coach ride.
        path: Vec<usize>,
    },
}

/// Programs read `by` whenever Jack is to move.
fn no_way<S: Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("by", None::<By>)])
}

/// `orders` are the action in words, a line each.
pub(super) fn advised(action: Action, options: Vec<Scored<Step>>, orders: &[String], reason: &str) -> Advised<Advice> {
    let mut text = Text::new();
    orders.iter().for_each(|order| text.say(Style::Bold, order));
    text.say(Style::Plain, reason);
    Advised { advice: Advice { action, options }, reason: reason.to_owned(), text }
}
