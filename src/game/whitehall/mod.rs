//! Whitehall Mystery: Jack moves unseen, and three investigators hunt him.
