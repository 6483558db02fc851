//! What a game supplies, to get every command on its notes in return. Advice and play are extras.

use std::sync::Arc;

use serde::Serialize;

use super::odds::{Chance, Odds};
use super::slips::Slips;
use crate::deadline::{Deadline, GaveUp};
use crate::reason::{Grid, Inspect, Shortcuts, Theory, Wording};
use crate::record::{Holder, Notation, RequestError, Testimony};
use crate::text::Text;

pub(crate) trait Game: Notation + Slips<<Self as Game>::Theory> {
    /// What a page needs, besides the grid and the odds, to draw the game at one moment and take an entry.
    type Scene: Serialize;
    type Theory: Shortcuts + Wording + Inspect<Self>;

    /// What two worlds are called when `why` shows one each way: "deal", "route".
    const WORLD: &'static str;

    /// The holder whose row is the solution. With none, a game is solved when no cell is unknown.
    fn quarry(setup: &Self::Setup) -> Option<Holder>;

    fn compile(testimony: &Testimony<'_, Self>) -> Self::Theory;

    /// Whether an event changes what is possible before it, even with its statements left out.
    /// `replay` compiles ahead up to the next such event, and believes the statements one by one.
    fn reshapes_the_past(_setup: &Self::Setup, _event: &Self::Event) -> bool {
        false
    }

    /// Whether an event hands over the solution, as a right accusation does. What follows from it is no deduction.
    fn gives_it_away(_event: &Self::Event) -> bool {
        false
    }

    /// What is allowed in a setup but more likely a slip, as a sentence. Every command notes it.
    fn caveat(_setup: &Self::Setup) -> Option<String> {
        None
    }

    /// The theory of what `viewer` is sure to know. `grid_at` gives my own grid at any moment.
    fn view(
        _testimony: &Testimony<'_, Self>,
        _viewer: Holder,
        _grid_at: &mut dyn FnMut(usize) -> Result<Grid, GaveUp>,
    ) -> Result<Self::Theory, RequestError> {
        Err(RequestError::about("view", format!("{} has no views: ask without one", Self::NAME)))
    }

    /// Events of which one at least is true just when `event` is false. They need not be fit to write down.
    /// For an event that is no statement, the reason.
    fn denials(_setup: &Arc<Self::Setup>, _event: &Self::Event) -> Result<Vec<Self::Event>, &'static str> {
        Err("this game has no statements to ask about: name a holder and an item")
    }

    /// The even odds.
    fn odds(case: &Case<'_, Self>) -> Result<Odds, GaveUp>;

    /// How to get the odds that weigh the players' choices as the advice does, or why this record has none.
    /// Their precision is `Estimated`.
    fn behaviour_odds(_setup: &Self::Setup) -> Result<OddsMethod<Self>, &'static str> {
        Err("this game has none")
    }

    /// The share of the worlds in which some statements are all true. `None` leaves it to two counts by `odds`.
    fn chance(_case: &Case<'_, Self>, _events: &[Self::Event]) -> Result<Option<Chance>, GaveUp> {
        Ok(None)
    }

    /// What `me` must hear now without asking, in a sentence or two. The notepads ask after each entry.
    fn alert(_case: &Case<'_, Self>) -> Result<Option<String>, GaveUp> {
        Ok(None)
    }

    /// What `solve` shows a person, below the title and any warning.
    fn sheet(case: &Case<'_, Self>, odds: Option<&Odds>) -> Text;

    fn scene(testimony: &Testimony<'_, Self>, at: usize) -> Self::Scene;
}

/// A record, solved at one moment.
pub(crate) struct Case<'a, G: Game> {
    pub testimony: &'a Testimony<'a, G>,
    /// Under `--view`, the viewer's theory.
    pub theory: &'a G::Theory,
    pub at: usize,
    /// The worlds are those in which at most this many untrusted statements are false. There is at least one.
    pub tolerance: usize,
    pub grid: &'a Grid,
    /// Some of those worlds, in no fair proportion. Never empty.
    pub worlds: &'a [<G::Theory as Theory>::World],
    pub deadline: &'a Deadline,
}

/// A way to work out odds.
pub(crate) type OddsMethod<G> = fn(&Case<'_, G>) -> Result<Odds, RequestError>;
