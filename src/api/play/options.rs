//! Who plays a match or an arena, and by which rules.

use std::fmt;
use std::sync::Arc;

use super::strategy::Strategy;
use crate::api::Rules;
use crate::deadline::Deadline;
use crate::flags::Flags;

type Maker = Arc<dyn Fn() -> Box<dyn Strategy> + Send + Sync>;

/// Settings for a [`Match`](crate::Match) or an arena. The default is the game's usual table, with seed 0.
///
/// ```
/// use cardsleuth::MatchOptions;
///
/// let table = MatchOptions::new().players(["Ann", "hard", "Cat=easy"]).rule("edition", "classic").switch("no-dice");
/// ```
#[derive(Clone, Default)]
pub struct MatchOptions {
    pub(crate) flags: Flags,
    pub(crate) seed: u64,
    pub(crate) deadline: Deadline,
    strategies: Vec<(String, Maker)>,
}

impl MatchOptions {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds seats, in order: a strategy's name, `NAME=STRATEGY`, or any other name for a seat that you play yourself.
    /// An arena takes only strategies. Whitehall Mystery has two seats, Jack and then the investigators.
    #[must_use]
    pub fn players(mut self, seats: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.flags.add("players", seats.into_iter().map(Into::into));
        self
    }

    /// Decides the deal, the dice and the built-in players' choices. The library draws no randomness of its own.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets one of the game's own options, by the name that the command line gives it: `("mode", "advanced")`.
    #[must_use]
    pub fn rule(mut self, name: &str, value: impl Into<String>) -> Self {
        self.flags.add(name, [value.into()]);
        self
    }

    /// Plays the game `"cards"` by these rules. The saved game carries them.
    #[must_use]
    pub fn rules(self, rules: &Rules) -> Self {
        self.rule("rules", rules.to_json())
    }

    /// Turns on an option that takes no value, such as `no-dice`, or the arena's `audit`.
    #[must_use]
    pub fn switch(mut self, name: &str) -> Self {
        self.flags.add(name, []);
        self
    }

    /// Lets [`players`](Self::players) seat a strategy of your own by this name. `make` is called for each seat that
    /// it has in each game, so no seat learns what another knows.
    #[must_use]
    pub fn strategy<S: Strategy + 'static>(mut self, name: &str, make: impl Fn() -> S + Send + Sync + 'static) -> Self {
        self.strategies.push((name.to_owned(), Arc::new(move || Box::new(make()))));
        self
    }

    /// Stops with [`ErrorKind::GaveUp`](crate::ErrorKind::GaveUp) once `time_is_up` says so. It is called often.
    #[must_use]
    pub fn give_up_when(self, time_is_up: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { deadline: Deadline::when(time_is_up), ..self }
    }

    pub(crate) fn bot_names(&self) -> Vec<String> {
        self.strategies.iter().map(|(name, _)| name.clone()).collect()
    }

    pub(super) fn maker(&self, bot: &str) -> Option<&Maker> {
        self.strategies.iter().find(|(name, _)| name.eq_ignore_ascii_case(bot)).map(|(_, make)| make)
    }
}

impl fmt::Debug for MatchOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut options = f.debug_struct("MatchOptions");
        options.field("rules", &self.flags).field("seed", &self.seed).field("strategies", &self.bot_names());
        options.finish_non_exhaustive()
    }
}
