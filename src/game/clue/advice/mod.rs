//! What to ask, what to show, when to accuse, and what the others know.
