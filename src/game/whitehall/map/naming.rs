//! Locations and crossings as people name them, and as JSON holds them.

use itertools::Itertools;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Crossing, Crossings, Place, Places, Spot, board};
use crate::game::set::Member;
use crate::record::{InputError, Item, quoted};
use crate::text;

fn digits(typed: &str) -> Option<usize> {
    typed.bytes().all(|byte| byte.is_ascii_digit()).then(|| typed.parse().ok()).flatten()
}

impl Place {
    pub fn named(typed: &str) -> Result<Self, InputError> {
        digits(typed.trim()).and_then(Self::numbered).ok_or_else(|| Self::unknown(typed))
    }

    pub fn on_the_board(number: usize) -> Result<Self, InputError> {
        Self::numbered(number).ok_or_else(|| Self::unknown(&number.to_string()))
    }

    fn unknown(typed: &str) -> InputError {
        let what = if typed.is_empty() {
            "a location is missing here"
        } else {
            &format!("there is no location {}", quoted(typed))
        };
        InputError::new(format!("{what}: locations are numbered 1 to {}", Self::COUNT))
    }

    pub fn item(self) -> Item {
        Item::new(self.index() - 1)
    }

    pub fn of_item(item: Item) -> Self {
        Self::at(item.index() + 1)
    }
}

impl Crossing {
    /// By its number, as `c85`, or by locations beside it, as `52/53` or `5/north`.
    pub fn named(typed: &str) -> Result<Self, InputError> {
        Self::named_among(typed, Crossings::ALL)
    }

    /// As `named`, where locations that fit several crossings mean the only one that is `likely`.
    pub fn named_among(typed: &str, likely: Crossings) -> Result<Self, InputError> {
        let unknown = || {
            let ways =
                format!("name one by the locations beside it, as 52/53, or by its number, c1 to c{}", Self::COUNT);
            InputError::new(format!("there is no crossing {}: {ways}", quoted(typed)))
        };
        if let Some(number) = typed.trim().strip_prefix(['c', 'C']) {
            return digits(number).and_then(Self::numbered).ok_or_else(unknown);
        }
        if let Some(crossing) = Self::by_bearing(typed) {
            return Ok(crossing);
        }
        if !typed.contains('/') && digits(typed).is_none() {
            return Err(unknown());
        }
        let named: Places = typed.split('/').map(Place::named).collect::<Result<_, _>>()?;
        let corners = named.spread(|place| board().location(place).corners);
        let fitting: Crossings =
            corners.iter().filter(|&one| (named - board().junction(one).beside).is_empty()).collect();
        fitting.sole().or((fitting & likely).sole()).ok_or_else(|| {
            let listed = |crossings: Crossings| text::list(crossings.iter().map(Self::label), "or");
            InputError::new(match fitting.is_empty() {
                true => format!("no crossing is beside all of {}: near them are {}", quoted(typed), listed(corners)),
                false => {
                    format!("{} could be {}: give its number, or more of its locations", quoted(typed), listed(fitting))
                }
            })
        })
    }

    fn by_bearing(typed: &str) -> Option<Self> {
        let (_, last) = typed.trim().rsplit_once('/')?;
        digits(last).is_none().then(|| Self::all().find(|one| one.name().eq_ignore_ascii_case(typed.trim())))?
    }

    /// "87/88": the printed board shows only the locations. "5/north" where another crossing is beside them too.
    pub fn name(self) -> String {
        let junction = board().junction(self);
        let corners = junction.beside.spread(|place| board().location(place).corners);
        let has_twin =
            corners.iter().any(|one| one != self && (junction.beside - board().junction(one).beside).is_empty());
        let [east, south] = [0, 1].map(|axis| {
            let from = |place| junction.point[axis] as isize - board().location(place).point[axis] as isize;
            junction.beside.iter().map(from).sum::<isize>()
        });
        let bearing = match (has_twin, east.abs() > south.abs()) {
            (false, _) => "",
            (true, true) => ["/west", "/east"][usize::from(east > 0)],
            (true, false) => ["/north", "/south"][usize::from(south > 0)],
        };
        junction.beside.iter().join("/") + bearing
    }

    /// "c85 (87/88)", for a terminal, where the number is quicker to type.
    pub fn label(self) -> String {
        format!("{self} ({})", board().junction(self).beside.iter().join("/"))
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::on_the_board(usize::deserialize(deserializer)?).map_err(|error| D::Error::custom(error.message))
    }
}

impl Serialize for Crossing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Crossing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).map_err(|error| D::Error::custom(error.message))
    }
}
