//! Whether chances mean what they say: the guesses of a run, grouped by the chance that was put on them.

use serde::Serialize;

use super::shares::{interval, rounded};
use crate::text::{Line, Style, Text};

const BANDS: usize = 5;

/// A best guess at the solution, by a player who follows the advice and could have risked it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Guess {
    /// The chance that it was given, in thousandths.
    pub per_mille: u16,
    /// Whether it was the solution.
    pub was_right: bool,
    /// Whether the player accused on it.
    pub was_risked: bool,
}

/// What the advice said of its guesses, beside what came of them. Certainties are left out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Calibration {
    /// All the guesses, in bands of 20 points, the least likely first. A band with none is left out.
    pub bands: Vec<Band>,
    /// Those that were risked, if any were.
    pub gambles: Option<Band>,
}

/// Some guesses.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Band {
    /// The least and the most chance of a guess that belongs here.
    pub range: [f64; 2],
    /// How many there were.
    pub guesses: u64,
    /// The mean of their chances.
    pub said: f64,
    /// The share of them that were right.
    pub right: f64,
    /// Wilson's 95% interval for that share.
    pub interval: [f64; 2],
}

impl Guess {
    pub(super) fn new(chance: f64, was_right: bool, was_risked: bool) -> Self {
        Self { per_mille: (chance * 1000.0).round() as u16, was_right, was_risked }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct GuessBook {
    bands: [Sums; BANDS],
    gambles: Sums,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sums {
    guesses: u64,
    per_mille: u64,
    right: u64,
}

impl Sums {
    fn add(&mut self, guess: Guess) {
        self.guesses += 1;
        self.per_mille += u64::from(guess.per_mille);
        self.right += u64::from(guess.was_right);
    }

    fn band(self, range: [f64; 2]) -> Option<Band> {
        (self.guesses > 0).then(|| Band {
            range,
            guesses: self.guesses,
            said: rounded(self.per_mille as f64 / 1000.0 / self.guesses as f64),
            right: rounded(self.right as f64 / self.guesses as f64),
            interval: interval(self.right, self.guesses).map(rounded),
        })
    }
}

impl GuessBook {
    pub fn add(&mut self, guess: Guess) {
        self.bands[(usize::from(guess.per_mille) * BANDS / 1000).min(BANDS - 1)].add(guess);
        if guess.was_risked {
            self.gambles.add(guess);
        }
    }

    pub fn calibration(&self) -> Option<Calibration> {
        let range = |band: usize| [band, band + 1].map(|edge| edge as f64 / BANDS as f64);
        let bands = Vec::from_iter((0..BANDS).filter_map(|band| self.bands[band].band(range(band))));
        (!bands.is_empty()).then(|| Calibration { bands, gambles: self.gambles.band([0.0, 1.0]) })
    }
}

impl Calibration {
    pub(super) fn text(&self) -> Text {
        let mut text = Text::new();
        text.line(Line::styled(Style::Dim, "Best guess  Guesses   Said  Right   95% interval"));
        let label = |band: &Band| format!("{:.0}-{:.0}%", 100.0 * band.range[0], 100.0 * band.range[1]);
        let bands = self.bands.iter().map(|band| (label(band), band));
        for (label, band) in bands.chain(self.gambles.iter().map(|band| ("gambles".to_owned(), band))) {
            let &Band { guesses, said, right, interval: [low, high], .. } = band;
            text.line(Line::from(format!("{label:10}  {guesses:>7}  {said:.3}  {right:.3}    {low:.3}-{high:.3}")));
        }
        text.blank();
        let legend = "Said: the mean chance that the advice gave its best guess, whenever it could accuse and was not \
                      certain. Right: how often that was the solution. Gambles are those that it accused on.";
        text.say(Style::Dim, legend);
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_fall_into_bands_and_gambles_are_counted_again() {
        let mut book = GuessBook::default();
        assert_eq!(book.calibration(), None);
        for (chance, right, risked) in [(0.1, false, false), (0.8, false, true), (0.9, true, true), (1.0, true, false)]
        {
            book.add(Guess::new(chance, right, risked));
        }
        let Calibration { bands, gambles } = book.calibration().unwrap();
        let rows = bands.iter().chain(&gambles).map(|band| (band.range[0], band.guesses, band.said, band.right));
        assert_eq!(Vec::from_iter(rows), [(0.0, 1, 0.1, 0.0), (0.8, 3, 0.9, 0.6667), (0.0, 2, 0.85, 0.5)]);
    }
}
