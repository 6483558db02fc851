//! The game loop, saved games and the arena, for any game with a referee.
