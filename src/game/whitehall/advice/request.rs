//! What advice is asked for: as flags, and as a typed request.

use serde::{Deserialize, Serialize};

use crate::flags::{Flag, Flags, Takes};
use crate::game::set::Member;
use crate::game::whitehall::map::Place;
use crate::play::listed;
use crate::record::{InputError, RequestError};

pub(super) const TARGETS: Flag = Flag {
    name: "targets",
    takes: Takes::One("LOCATIONS"),
    help: "Advise Jack, whose four locations these are: 148,5,12,120",
};
pub(super) const ROUTE: Flag = Flag {
    name: "route",
    takes: Takes::One("LOCATIONS"),
    help: "With Jack's targets, every location that he has been on since the start: 148,147",
};
pub(super) const FLAGS: &[Flag] = &[TARGETS, ROUTE];

/// Which side of Whitehall Mystery wants advice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "WhitehallAdviceRequest"))]
#[serde(tag = "for", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AdviceRequest {
    /// The investigators, who know only the record.
    #[default]
    Investigators,
    /// Jack, who knows his secrets too.
    #[non_exhaustive]
    Jack {
        /// His four locations.
        targets: Vec<usize>,
        /// Every location that he has been on since the start. Empty until he has revealed one.
        #[serde(default)]
        route: Vec<usize>,
    },
}

impl AdviceRequest {
    /// Advice for a Jack with these four targets, who has come by this route.
    pub fn jack(targets: impl IntoIterator<Item = usize>, route: impl IntoIterator<Item = usize>) -> Self {
        Self::Jack { targets: targets.into_iter().collect(), route: route.into_iter().collect() }
    }
}

pub(super) fn from_flags(flags: &Flags) -> Result<AdviceRequest, RequestError> {
    let numbers = |flag: Flag| -> Result<Vec<usize>, InputError> {
        let typed = listed(flags, flag.name).into_iter().flat_map(str::split_whitespace);
        typed.map(|typed| Place::named(typed).map(Place::index).map_err(|error| error.about(flag.name))).collect()
    };
    match (flags.has(TARGETS.name), flags.has(ROUTE.name)) {
        (true, _) => Ok(AdviceRequest::jack(numbers(TARGETS)?, numbers(ROUTE)?)),
        (false, true) => Err(RequestError::about(TARGETS.name, "Jack's route needs his four targets too")),
        (false, false) => Ok(AdviceRequest::Investigators),
    }
}
