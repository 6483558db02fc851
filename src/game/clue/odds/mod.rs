//! Each cell's share of the possible worlds.
