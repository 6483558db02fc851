//! What a game adds to the review of a record. All of it is optional.

use serde::Serialize;
use serde_json::Value;

use super::contract::{Case, Game};
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Answer, Grid};
use crate::record::{Holder, Item, Testimony};
use crate::text::Element;

pub(crate) trait Reviewer: Game {
    /// What the quarry's row holds.
    const SOLUTION: &'static str = "solution";

    /// Whether that keeps moving, so that it is never known for good.
    const IS_A_CHASE: bool = false;

    /// Who can win, by seat.
    fn sides(setup: &Self::Setup) -> Vec<String> {
        Self::holders(setup).spellings()[..Self::holders(setup).people()].to_vec()
    }

    /// `None` unless the events show who won.
    fn ending(_testimony: &Testimony<'_, Self>) -> Option<Ending> {
        None
    }

    /// The deal that a record's `meta` gives, as events that are true from the start.
    fn dealt(_setup: &Self::Setup, _meta: &Value) -> Option<Vec<Self::Event>> {
        None
    }

    /// How many solutions are possible, unless they are too many to count. Nothing is tolerated.
    fn solutions(case: &Case<'_, Self>) -> Result<Option<u64>, GaveUp> {
        let open = |quarry| [Answer::Yes, Answer::Unknown].map(|answer| case.grid.items(quarry, answer).count() as u64);
        Ok(Self::quarry(case.testimony.setup).map(|quarry| open(quarry).iter().sum()))
    }

    /// The share of the worlds with this solution, unless it is out of reach.
    fn odds_of(case: &Case<'_, Self>, solution: &[Item]) -> Result<Option<f64>, GaveUp> {
        let (Some(quarry), &[item]) = (Self::quarry(case.testimony.setup), solution) else { return Ok(None) };
        Ok(Some(Self::odds(case)?.shares[case.grid.shape().slot(quarry, item)]))
    }

    /// The events that answer a question of `me`.
    fn questions(_testimony: &Testimony<'_, Self>) -> Vec<usize> {
        Vec::new()
    }

    /// Rates one of `questions`, on what was known just before it.
    fn rate(_before: &Case<'_, Self>, _event: &Self::Event) -> Result<Option<RatedQuestion>, GaveUp> {
        Ok(None)
    }

    /// What the answers of `me` told the others.
    fn leaks(_hindsight: &Hindsight<'_, Self>) -> Result<Vec<Leak>, GaveUp> {
        Ok(Vec::new())
    }

    /// The notes of a player whose secret is known, and whether they lack nothing that the player saw.
    fn notes_of(_hindsight: &Hindsight<'_, Self>, _player: Holder) -> Result<Option<(Self::Theory, bool)>, GaveUp> {
        Ok(None)
    }

    fn hunt(_hindsight: &Hindsight<'_, Self>) -> Result<Vec<HuntTurn>, GaveUp> {
        Ok(Vec::new())
    }

    /// A map of every moment. Without one, the grid is drawn.
    fn chart(_hindsight: &Hindsight<'_, Self>) -> Result<Option<Element>, GaveUp> {
        Ok(None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    /// Among `sides`.
    pub winner: usize,
    /// The first event of the winning move.
    pub event: usize,
}

/// A game with all that is known afterwards.
pub(crate) struct Hindsight<'a, G: Game> {
    /// Without the events that give the solution away.
    pub testimony: &'a Testimony<'a, G>,
    /// Null unless it fits the events.
    pub meta: &'a Value,
    /// With those events and the deal, and its last grid. `None` if the record clashes.
    pub known: Option<(&'a G::Theory, &'a Grid)>,
    /// What was known at each moment. `None` where the record clashed.
    pub grids: &'a [Option<Grid>],
    pub deadline: &'a Deadline,
}

impl<G: Game> Hindsight<'_, G> {
    /// An element that is shown while a cell has an answer that suits.
    pub fn while_cell(&self, holder: Holder, item: Item, suits: fn(Answer) -> bool, shown: Element) -> Option<Element> {
        shown.during(self.grids.len(), &|at| self.grids[at].as_ref().is_some_and(|grid| suits(grid.get(holder, item))))
    }
}

/// One of my questions, beside the best that I could have asked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RatedQuestion {
    /// The event that has its answer.
    pub event: usize,
    /// The question in words.
    pub text: String,
    /// What it could be expected to tell about the solution. One bit halves the possibilities.
    pub bits: f64,
    /// What it did tell. It is below 0 if the answer unsettled a favourite.
    pub gained: f64,
    /// The question with the most `bits`, in Clue from the same room.
    pub best: BestQuestion,
    /// Whether the figures come from every world, and not from a sample.
    pub exact: bool,
}

/// The question that could be expected to tell most.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BestQuestion {
    /// The question in words.
    pub text: String,
    /// What it could be expected to tell.
    pub bits: f64,
    /// Whom to ask, where there is a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The cards that it is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<String>,
    /// The space that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub space: Option<String>,
}

/// What one of my answers gave away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Leak {
    /// The event that has the answer.
    pub event: usize,
    /// Who asked. `None` where the whole table learned the same.
    pub to: Option<String>,
    /// How many cells of their notes it is sure to have settled.
    pub settled: usize,
    /// Whether another true answer would have told less.
    pub avoidable: bool,
    /// All of that in words.
    pub text: String,
}

/// How near the hunt came after one of Jack's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HuntTurn {
    /// The last event of the investigators' turn.
    pub event: usize,
    /// The round, from 1.
    pub round: usize,
    /// How many moves Jack had made in it.
    #[serde(rename = "move")]
    pub moves: usize,
    /// How many locations the notes left for him then.
    pub possible: usize,
    /// Where he can have been, with hindsight.
    pub jack: Vec<String>,
    /// The least and the most crossings that the nearest investigator was from standing beside him.
    pub distance: [usize; 2],
}

/// The entropy in bits of some weights, times their sum.
pub(crate) fn entropy(weights: impl IntoIterator<Item = f64>) -> f64 {
    let x_log_x = |x: f64| if x > 0.0 { x * x.log2() } else { 0.0 };
    let (sum, logs) =
        weights.into_iter().fold((0.0, 0.0), |(sum, logs), weight| (sum + weight, logs + x_log_x(weight)));
    x_log_x(sum) - logs
}
