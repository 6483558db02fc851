//! The rules that a new game is played by.

use super::saved::Deal;
use crate::flags::{Flag, Flags, Takes};

pub(super) const HIDE_SPECIALS: Flag = Flag {
    name: "hide-specials",
    takes: Takes::Nothing,
    help: "Optional rule: Jack announces an alley or a boat only as a special move",
};
pub(super) const REGAIN_TILE: Flag = Flag {
    name: "regain-tile",
    takes: Takes::Nothing,
    help: "Optional rule: Jack takes back one used alley or boat before rounds 2 and 3",
};

/// With no targets yet.
pub(super) fn new_deal(flags: &Flags) -> Deal {
    let (hide_specials, regain_tile) = (flags.has(HIDE_SPECIALS.name), flags.has(REGAIN_TILE.name));
    Deal { in_order: true, hide_specials, regain_tile, ..Deal::default() }
}
