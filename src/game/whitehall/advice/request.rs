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
pub(super) const IN_HAND: Flag = Flag {
    name: "in-hand",
    takes: Takes::One("ALLEYS,BOATS"),
    help: "With Jack's targets, the tiles that he holds, if he has taken one back: 2,1",
};
pub(super) const FLAGS: &[Flag] = &[TARGETS, ROUTE, IN_HAND];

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
        /// How many alleys and how many boats he holds. By default, what the record and his route leave him.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        in_hand: Option<[usize; 2]>,
    },
}

impl AdviceRequest {
    /// Advice for a Jack with these four targets, who has come by this route.
    pub fn jack(targets: impl IntoIterator<Item = usize>, route: impl IntoIterator<Item = usize>) -> Self {
        Self::Jack { targets: targets.into_iter().collect(), route: route.into_iter().collect(), in_hand: None }
    }

    /// The same, for a Jack who holds these tiles, as he may after taking one back.
    #[must_use]
    pub fn holding(mut self, alleys: usize, boats: usize) -> Self {
        if let Self::Jack { in_hand, .. } = &mut self {
            *in_hand = Some([alleys, boats]);
        }
        self
    }
}

pub(super) fn from_flags(flags: &Flags) -> Result<AdviceRequest, RequestError> {
    let numbers = |flag: Flag| -> Result<Vec<usize>, InputError> {
        let typed = listed(flags, flag.name).into_iter().flat_map(str::split_whitespace);
        typed.map(|typed| Place::named(typed).map(Place::index).map_err(|error| error.about(flag.name))).collect()
    };
    match (flags.has(TARGETS.name), flags.has(ROUTE.name)) {
        (true, _) => {
            let request = AdviceRequest::jack(numbers(TARGETS)?, numbers(ROUTE)?);
            match listed(flags, IN_HAND.name).into_iter().map(str::parse).collect::<Vec<_>>()[..] {
                [] => Ok(request),
                [Ok(alleys), Ok(boats)] => Ok(request.holding(alleys, boats)),
                _ => Err(RequestError::about(IN_HAND.name, "give Jack's alleys and then his boats, as in 2,1")),
            }
        }
        (false, _) if flags.has(IN_HAND.name) => {
            Err(RequestError::about(TARGETS.name, "Jack's tiles need his four targets too"))
        }
        (false, true) => Err(RequestError::about(TARGETS.name, "Jack's route needs his four targets too")),
        (false, false) => Ok(AdviceRequest::Investigators),
    }
}
