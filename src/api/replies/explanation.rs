//! The reply of `why`, and the statements and steps that it is made of.

use serde::{Serialize, Serializer};

use crate::reason::Answer;
use crate::text::Text;

/// What one speaker said in one event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Statement {
    /// The event's number, from 1.
    pub event: usize,
    /// The speaker, if there is one.
    pub player: Option<String>,
    /// What was said.
    pub text: String,
    /// In a repair: the typed line that takes the statement back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retract: Option<String>,
    /// In the first few repairs: what must be so instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instead: Option<String>,
}

/// One step of reasoning.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The step in words.
    pub text: String,
    /// The statements that it cites.
    pub statements: Vec<Statement>,
    /// The earlier steps that it uses, counted from 1.
    pub uses: Vec<usize>,
    pub(in crate::api) concludes: Vec<Concluded>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(in crate::api) enum Concluded {
    Cell { holder: String, item: String, at: usize, answer: Answer },
    OneOf { holder: String, one_of: Vec<String>, at: usize },
}

/// The reasoning behind an answer.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// `None` where trusted statements clash, so that nothing can be said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
    /// Whether the statements can all be true.
    pub consistent: bool,
    /// The moment asked about.
    pub at: usize,
    /// Whether a second method has confirmed all but the steps, as `Options::verify` asks.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub verified: bool,
    /// Whether the answer rests on a right accusation, because nothing else forces it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub revealed: bool,
    /// For YES and NO: statements that force the answer, none of them spare.
    pub statements: Vec<Statement>,
    /// For YES and NO: how they do.
    pub steps: Vec<Step>,
    /// Where the reasoning depends on which statement is false: all of it. The fields above repeat the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::api) by_repair: Vec<Argued>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::api) witnesses: Vec<Witness>,
    #[serde(skip)]
    pub(crate) text: Text,
}

/// An argument that stands if the false statements are those of any one of `repairs`.
#[derive(Clone, Debug, Serialize)]
pub(in crate::api) struct Argued {
    pub repairs: Vec<Vec<Statement>>,
    pub statements: Vec<Statement>,
    pub steps: Vec<Step>,
}

impl Explanation {
    /// For UNKNOWN: two worlds that fit the record, the first with the cell true and the second with it false.
    pub fn witnesses(&self) -> Option<&[Witness; 2]> {
        self.witnesses.as_slice().try_into().ok()
    }
}

/// One way that the game could have gone, at the moment asked about.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Witness {
    /// Each holder, with the items that it has.
    pub holdings: Vec<(String, Vec<String>)>,
    /// In words, what else tells this world apart, such as the cards that moved.
    pub sketch: Option<String>,
}

impl Witness {
    /// Whether `holder` has `item` here. Both are spelled as the setup spells them.
    pub fn has(&self, holder: &str, item: &str) -> bool {
        self.holdings.iter().any(|(name, items)| name == holder && items.iter().any(|held| held == item))
    }
}

impl Serialize for Witness {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.holdings.iter().map(|(holder, items)| (holder, items)))
    }
}
