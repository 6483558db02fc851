//! The mistakes that people make in keeping a record. A game lists them, and `check` tries each.

use crate::deadline::Deadline;
use crate::record::{Notation, Testimony};

/// `T` is the theory that the game compiles a record into.
pub(crate) trait Slips<T>: Notation {
    /// What may have happened where event `number` says `noted`.
    fn event_slips<'a>(
        testimony: &'a Testimony<'a, Self>,
        number: usize,
        noted: &'a Self::Event,
    ) -> Vec<EventSlip<'a, Self::Event>>;

    /// Whether an event shapes the worlds themselves, as a card that moves does, and not only says which are possible.
    fn shapes_worlds(_event: &Self::Event) -> bool {
        false
    }

    /// What the setup may really have been.
    fn setup_slips<'a>(_testimony: &'a Testimony<'a, Self>) -> Vec<SetupSlip<'a, Self::Setup>> {
        Vec::new()
    }

    /// The same event under a setup whose holders are in another order.
    fn reseated(event: &Self::Event, _old: &Self::Setup, _new: &Self::Setup) -> Self::Event {
        event.clone()
    }

    /// The natural logarithm of the number of worlds, of which there is at least one.
    /// It only ranks corrections, so it may be rough, and must be quick on any record.
    fn log_worlds(theory: &T, deadline: &Deadline) -> f64;
}

/// Few of the slips that are tried mend the record, so words are made only for those.
type Later<'a, T> = Box<dyn Fn() -> T + 'a>;

pub(crate) struct EventSlip<'a, E> {
    pub meant: E,
    /// How likely the slip is, if one is made in this event.
    pub chance: f64,
    /// What follows "At event 12": "it may have been Bob, not Cat, who showed".
    pub clause: Later<'a, String>,
}

impl<'a, E> EventSlip<'a, E> {
    pub fn new(meant: E, chance: f64, clause: impl Fn() -> String + 'a) -> Self {
        Self { meant, chance, clause: Box::new(clause) }
    }
}

pub(crate) struct SetupSlip<'a, S> {
    pub meant: S,
    /// On the scale of an event's slips.
    pub chance: f64,
    pub words: Later<'a, SetupWords>,
    /// A key and its value, where the change is to a default, which a written setup leaves out.
    pub to_default: Option<(&'static str, &'static str)>,
}

pub(crate) struct SetupWords {
    /// A sentence: "Tile 3 may lie the other way round."
    pub guess: String,
    /// What follows "mended by": "turning tile 3 half round".
    pub mend: String,
}

impl<'a, S> SetupSlip<'a, S> {
    pub fn new(meant: S, chance: f64, words: impl Fn() -> SetupWords + 'a) -> Self {
        Self { meant, chance, words: Box::new(words), to_default: None }
    }
}

/// Each of the things that one may have been mistaken for, with its even share of `chance`.
pub(crate) fn sharing<T>(chance: f64, choices: impl IntoIterator<Item = T>) -> impl Iterator<Item = (T, f64)> {
    let choices = Vec::from_iter(choices);
    let share = chance / choices.len() as f64;
    choices.into_iter().map(move |choice| (choice, share))
}
