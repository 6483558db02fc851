//! Odds in any game: which kind they are, and how far they can be trusted.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::reason::{Answer, Grid};
use crate::record::Item;

/// With so many samples an even chance is good to ten points, 19 times in 20.
const FEWEST_TRUSTED_SAMPLES: usize = 100;

/// How the worlds that fit a record are weighed. What is certain never depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OddsKind {
    /// Every world is equally likely.
    #[default]
    Even,
    /// A world is as likely as it makes the players' choices. These are the chances that the advice gives.
    Behaviour,
}

impl OddsKind {
    /// Each as it may be typed.
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("even", Self::Even), ("behaviour", Self::Behaviour), ("behavior", Self::Behaviour)];

    pub(crate) fn named(typed: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(typed)).map(|(_, kind)| kind)
    }
}

/// Each cell's share of the worlds.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    /// By `Shape::slot`.
    pub shares: Vec<f64>,
    pub precision: Precision,
    /// The likeliest few rows of the quarry, best first.
    pub likeliest: Vec<(Vec<Item>, f64)>,
}

impl Odds {
    pub fn kind(&self) -> OddsKind {
        if matches!(self.precision, Precision::Estimated { .. }) { OddsKind::Behaviour } else { OddsKind::Even }
    }

    /// Rounding, or a sample that missed a rare world, must not make a cell look certain when it is not.
    pub fn held_to(mut self, grid: &Grid) -> Self {
        for (holder, item) in grid.shape().cells() {
            let share = &mut self.shares[grid.shape().slot(holder, item)];
            *share = match grid.get(holder, item) {
                Answer::Yes => 1.0,
                Answer::No => 0.0,
                Answer::Unknown => share.clamp(f64::EPSILON, 1.0 - f64::EPSILON),
            };
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Precision {
    Exact {
        worlds: BigUint,
    },
    /// `margin` bounds the error of every cell at once, with 99.9% confidence.
    Sampled {
        margin: f64,
    },
    /// Of behaviour odds. `samples` is how many equal draws the weighted ones are worth, unless every world was weighed.
    Estimated {
        samples: Option<usize>,
    },
}

impl Precision {
    pub fn has_too_few_samples(&self) -> bool {
        matches!(*self, Self::Estimated { samples: Some(samples) } if samples < FEWEST_TRUSTED_SAMPLES)
    }
}

/// One statement's share of the worlds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub share: f64,
    /// If it was sampled: a bound on its error, with 99.9% confidence.
    pub margin: Option<f64>,
}

/// How many equal draws some weighted ones are worth. The shares add up to 1.
pub(crate) fn effective_size(shares: impl IntoIterator<Item = f64>) -> f64 {
    1.0 / shares.into_iter().map(|share| share * share).sum::<f64>()
}
