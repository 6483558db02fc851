//! Which of the others' turns a player of limited attention keeps up with.

use rand::RngExt;

use crate::play::stream;

/// True of about `attention` of a record's entries, and always of the same ones for the same `quirk`.
pub(super) fn follows(attention: f64, quirk: u64, entry: usize) -> bool {
    stream(quirk, entry as u64).random_bool(attention)
}
