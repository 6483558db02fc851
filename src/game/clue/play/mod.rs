//! The whole game with dice: its referee and its computer players.
