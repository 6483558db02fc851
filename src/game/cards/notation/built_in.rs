//! The games and editions of the folder `rules/`. Each is read when it is first used.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::RulesFile;
use crate::game::cards::Clue;
use crate::game::cards::deck::{Deck, Rules};
use crate::record::{Names, loose};

/// One file of `rules/`.
pub(crate) struct BuiltIn {
    pub game: &'static str,
    pub edition: Option<&'static str>,
    pub text: &'static str,
    deck: OnceLock<Arc<Deck>>,
}

include!(concat!(env!("OUT_DIR"), "/rules.rs"));

impl BuiltIn {
    const fn new(game: &'static str, edition: Option<&'static str>, text: &'static str) -> Self {
        Self { game, edition, text, deck: OnceLock::new() }
    }

    /// Game after game, each with its default edition first.
    pub fn all() -> &'static [Self] {
        &FILES
    }

    pub fn games() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|file| file.game).dedup()
    }

    pub fn of_game(game: &str) -> impl Iterator<Item = &'static Self> {
        FILES.iter().filter(move |file| file.game == game)
    }

    pub fn editions(game: &str) -> Vec<&'static str> {
        Self::of_game(game).filter_map(|file| file.edition).collect()
    }

    /// The editions and then `others`. An edition is also found by the words of its title, such as its year.
    pub fn edition_names(game: &str, others: &[&str]) -> Names {
        let titles = Self::of_game(game).map(|file| file.box_title().replace([',', ':'], "")).zip(0..);
        let names = Self::editions(game).into_iter().chain(others.iter().copied()).map(str::to_owned).collect();
        Names::new("edition", names).with_people(0).with_nicknames(titles).by_any_word()
    }

    /// The title, without reading the rest of the file.
    pub fn box_title(&self) -> &'static str {
        self.text.lines().find_map(|line| line.strip_prefix("title: ")).unwrap_or_default()
    }

    /// The game or the edition of this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_meant = |own: &str| loose(own) == loose(name);
        let game = FILES.iter().find(|file| is_meant(file.game));
        game.or_else(|| FILES.iter().find(|file| file.edition.is_some_and(is_meant)))
    }

    /// The file that a deck's cards come from.
    pub fn behind(deck: &Deck) -> Option<&'static Self> {
        Self::of_game(deck.game).find(|file| deck.is_built_in && file.edition == deck.edition)
    }

    pub fn title(&self) -> String {
        let read = crate::record::read_rules::<Clue, _>(self.text, |_| Ok(()));
        read.ok().and_then(|((), title)| title).unwrap_or_default()
    }

    pub fn deck(&self) -> &Arc<Deck> {
        self.deck.get_or_init(|| {
            let file = RulesFile::read(self.text).expect("a test reads every built-in file");
            let Rules { deck, everyone_answers, asks, any_cards } = file.rules;
            let (game, edition) = (self.game, self.edition);
            Arc::new(Deck {
                game,
                edition,
                is_built_in: true,
                everyone_answers,
                asks,
                any_cards,
                ..Arc::unwrap_or_clone(deck)
            })
        })
    }
}
