//! The replies of `solve` and `query`.

use serde::{Serialize, Serializer};

use super::Roster;
use crate::game::{Odds, OddsKind, Precision};
use crate::reason::{Answer, Grid, Shape};
use crate::record::{Holder, Item, Marks};
use crate::text::Text;

/// Every answer at one moment.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "SolutionJson<'static>"))]
#[non_exhaustive]
pub struct Solution {
    /// Whether the statements can all be true. If not, the answers hold whichever are the false ones.
    pub consistent: bool,
    /// The moment asked about.
    pub at: usize,
    /// The items that the envelope, the cryptid or Jack certainly has.
    pub solution: Vec<String>,
    /// Whether nothing is unknown of that holder.
    pub solved: bool,
    /// Whether a second method has confirmed all but the odds, as `Options::verify` asks.
    pub verified: bool,
    pub(crate) tolerance: usize,
    /// `None` where trusted statements clash.
    pub(crate) grid: Option<Grid>,
    pub(crate) odds: Option<Odds>,
    pub(crate) has_behaviour_odds: bool,
    pub(in crate::api) roster: Roster,
    pub(crate) text: Text,
}

/// One answer.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// `None` where trusted statements clash, so that nothing can be said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
    /// Whether the statements can all be true. If not, the answer holds whichever are the false ones.
    pub consistent: bool,
    /// The moment asked about.
    pub at: usize,
    /// A statement's share of the possible worlds, from 0 to 1, if odds were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<f64>,
    /// Whether that share was counted, and not sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// If it was sampled: a bound on its error, with 99.9% confidence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
    /// Whether a second method has confirmed it, as `Options::verify` asks.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub verified: bool,
    #[serde(skip)]
    pub(crate) text: Text,
}

/// One of the likeliest solutions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LikelySolution {
    /// The cards in the envelope, the cryptid's space or Jack's location.
    pub items: Vec<String>,
    /// Its share of the possible worlds, from 0 to 1.
    pub odds: f64,
}

impl Solution {
    /// Holder, item and answer, for every cell. Empty where trusted statements clash.
    pub fn cells(&self) -> impl Iterator<Item = (&str, &str, Answer)> {
        self.grid.iter().flat_map(|grid| {
            let named = |(holder, item)| (self.roster.holder(holder), self.roster.item(item), grid.get(holder, item));
            grid.shape().cells().map(named)
        })
    }

    /// One cell. `None` if there is no such cell.
    pub fn answer(&self, holder: &str, item: &str) -> Option<Answer> {
        self.locate(holder, item).map(|(grid, holder, item)| grid.get(holder, item))
    }

    /// A cell's share of the possible worlds, from 0 to 1, if odds were asked for.
    pub fn odds(&self, holder: &str, item: &str) -> Option<f64> {
        let (grid, holder, item) = self.locate(holder, item)?;
        Some(self.odds.as_ref()?.shares[grid.shape().slot(holder, item)])
    }

    /// The likeliest few solutions, best first. Empty unless odds were asked for.
    pub fn likeliest(&self) -> Vec<LikelySolution> {
        let named = |(items, odds): &(Vec<Item>, f64)| LikelySolution {
            items: items.iter().map(|&item| self.roster.item(item).to_owned()).collect(),
            odds: *odds,
        };
        self.odds.iter().flat_map(|odds| &odds.likeliest).map(named).collect()
    }

    /// Which odds these are, if any were asked for.
    pub fn odds_kind(&self) -> Option<OddsKind> {
        self.odds.as_ref().map(Odds::kind)
    }

    /// If these are behaviour odds from a weighted sample: how many equal draws it is worth.
    pub fn samples(&self) -> Option<usize> {
        if let Precision::Estimated { samples } = self.odds.as_ref()?.precision { samples } else { None }
    }

    /// Whether those are too few for the odds to be trusted.
    pub fn has_too_few_samples(&self) -> bool {
        self.odds.as_ref().is_some_and(|odds| odds.precision.has_too_few_samples())
    }

    /// If even odds were sampled rather than counted: a bound on every cell's error, with 99.9% confidence.
    pub fn margin(&self) -> Option<f64> {
        match self.odds.as_ref()?.precision {
            Precision::Exact { .. } | Precision::Estimated { .. } => None,
            Precision::Sampled { margin } => Some(margin),
        }
    }

    /// With a player's own marks in place of all that follows.
    pub(crate) fn unspoiled(self, marks: &Marks) -> Self {
        let marked =
            |holder, item| marks.get(&(holder, item)).map_or(Answer::Unknown, |&has| Answer::from_possible(has, !has));
        let grid = self.grid.as_ref().map(|grid| Grid::from_fn(grid.shape(), marked));
        Self {
            grid,
            solution: Vec::new(),
            solved: false,
            odds: None,
            has_behaviour_odds: false,
            text: Text::new(),
            ..self
        }
    }

    fn locate(&self, holder: &str, item: &str) -> Option<(&Grid, Holder, Item)> {
        let (grid, (holder, item)) = (self.grid.as_ref()?, self.roster.find(holder, item).ok()?);
        grid.shape().contains(holder, item).then_some((grid, holder, item))
    }
}

/// A solution as it is written.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct SolutionJson<'a> {
    consistent: bool,
    at: usize,
    solution: &'a [String],
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds_verified: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerated: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<ByName<ByName<Answer>>>"))]
    grid: Option<Table<'a, Answer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<ByName<ByName<f64>>>"))]
    odds: Option<Table<'a, f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds_kind: Option<OddsKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worlds: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    samples: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    too_few_samples: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    likeliest: Option<Vec<LikelySolution>>,
}

#[cfg(test)]
type ByName<V> = std::collections::BTreeMap<String, V>;

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (roster, grid, odds) = (&self.roster, self.grid.as_ref(), self.odds.as_ref());
        let answers = grid.map(|grid| (grid.shape(), |holder, item| grid.get(holder, item)));
        let shares = (grid.map(Grid::shape).zip(odds))
            .map(|(shape, odds)| (shape, |holder, item| odds.shares[shape.slot(holder, item)]));
        let json = SolutionJson {
            consistent: self.consistent,
            at: self.at,
            solution: &self.solution,
            solved: self.solved,
            verified: self.verified.then_some(true),
            odds_verified: (self.verified && odds.is_some()).then_some(false),
            tolerated: grid.map(|_| self.tolerance),
            grid: answers.as_ref().map(|(shape, cell)| Table { roster, shape, cell }),
            odds: shares.as_ref().map(|(shape, cell)| Table { roster, shape, cell }),
            odds_kind: self.odds_kind(),
            exact: odds.map(|odds| matches!(odds.precision, Precision::Exact { .. })),
            worlds: odds.and_then(|odds| match &odds.precision {
                Precision::Exact { worlds } => Some(worlds.to_string()),
                Precision::Sampled { .. } | Precision::Estimated { .. } => None,
            }),
            margin: self.margin(),
            samples: self.samples(),
            too_few_samples: (self.odds_kind() == Some(OddsKind::Behaviour)).then(|| self.has_too_few_samples()),
            likeliest: odds.map(|_| self.likeliest()),
        };
        json.serialize(serializer)
    }
}

/// `{holder: {item: value}}`, written without building it.
struct Table<'a, V> {
    roster: &'a Roster,
    shape: &'a Shape,
    cell: &'a dyn Fn(Holder, Item) -> V,
}

struct Row<'a, V>(&'a Table<'a, V>, Holder);

impl<V: Serialize> Serialize for Table<'_, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.shape.holders().map(|holder| (self.roster.holder(holder), Row(self, holder))))
    }
}

impl<V: Serialize> Serialize for Row<'_, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(table, holder) = self;
        serializer
            .collect_map(table.shape.row(holder).map(|item| (table.roster.item(item), (table.cell)(holder, item))))
    }
}
