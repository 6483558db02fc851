//! Cryptid: each player has a secret clue, and one space of the map fits them all.
