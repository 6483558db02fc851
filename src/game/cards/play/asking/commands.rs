//! Reading a typed move, and completing one.

use itertools::Itertools;

use super::referee::{AskingReferee, SavedMove};
use crate::game::cards::advice::asking::names_of;
use crate::game::cards::deck::About;
use crate::game::cards::notation::read_set;
use crate::order::Ordered;
use crate::play::{Order, Seat, unknown_command};
use crate::record::{InputError, Item, Tokens, Words, quoted};
use crate::text::list;

pub(super) const COMMANDS: &[(&str, &str)] = &[
    ("ask PLAYER WHAT", "put a question about tags or cards to one player"),
    ("ask WHAT", "put a question to everyone"),
    ("accuse CARDS", "right, you win; wrong, you take no more turns"),
    ("hand", "your cards"),
    ("rules", "how the game is played"),
];

impl AskingReferee {
    pub(super) fn read_move(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        let tokens = Tokens::new(line.trim_end_matches('?'), 0)?;
        let (verb, rest) = tokens.words().split_at(tokens.words().len().min(1));
        let action = match verb.text().to_lowercase().as_str() {
            "hand" | "cards" => return Ok(Order::Show(self.hand_text(seat))),
            "rules" => return Ok(Order::Show(self.rules_text())),
            "ask" | "accuse" if self.is_over() => return Err(InputError::new("the game is over")),
            "ask" => self.read_question(rest)?,
            "accuse" if rest.is_empty() => return Err(InputError::new(format!("name {}", self.dealt.hidden()))),
            "accuse" => {
                let cards = rest.names_in(&self.dealt.setup.deck.cards, |_| Ok(()))?;
                SavedMove::Accuse(self.dealt.names(&cards.into_iter().ordered().map(Item::new).collect_vec()))
            }
            other => return Err(unknown_command(other, COMMANDS)),
        };
        Ok(Order::Moves(vec![action]))
    }

    /// "Bob blue opal", "Bob about A, F, K", "everyone about pipe" or "pipe".
    fn read_question(&self, words: Words<'_>) -> Result<SavedMove, InputError> {
        let setup = &self.dealt.setup;
        let subject = |words: Words<'_>| {
            let words = words.strip_prefix(",").unwrap_or(words);
            Ok(names_of(&setup.deck, &read_set(&setup.deck, words.strip_prefix("about").unwrap_or(words))?))
        };
        let to_one = (1..words.len()).rev().filter_map(|length| {
            let (name, rest) = words.split_at(length);
            let player = setup.holders.look_up(&name.text()).one()?;
            Some(subject(rest).map(|about| (Some(setup.holders.name(player)), about)))
        });
        let everyone = ["everyone", "everybody", "all"].iter().find_map(|word| words.strip_prefix(word));
        let readings: Vec<Result<_, InputError>> =
            to_one.chain([subject(everyone.unwrap_or(words)).map(|it| (None, it))]).collect();
        // The first reading that is allowed. Failing that, the first that names something says what is wrong with it.
        let tried = readings.iter().flatten().map(|(player, about)| self.inquiry(*player, about)).collect_vec();
        match tried.into_iter().find_or_first(Result::is_ok) {
            Some(inquiry) => Ok(SavedMove::ask(setup, &inquiry?)),
            None if words.len() < 2 => Err(InputError::new(format!("say what you ask, as in `{}`", self.example()))),
            None if subject(words.split_at(1).1).is_ok() => {
                let others = list(setup.after(self.player).map(|other| setup.name(other)), "or");
                Err(InputError::new(format!("nobody is called {}: ask {others}", quoted(&words.split_at(1).0.text()))))
            }
            None => Err(readings.into_iter().find_map(Result::err).expect("no reading named anything")),
        }
    }

    pub(super) fn next_words(&self, before: &str) -> Vec<String> {
        let (setup, words) = (&self.dealt.setup, before.split_whitespace().map(str::to_lowercase).collect_vec());
        let subjects = self.menu().kinds.into_iter().flat_map(|kind| match kind.about {
            About::Sets(sets) => sets.iter().flat_map(|set| names_of(&setup.deck, set)).collect(),
            About::AnyCards(_) => setup.deck.cards.spellings().to_vec(),
        });
        match words.first().map(String::as_str) {
            None => ["ask", "accuse", "hand", "rules"].map(str::to_owned).to_vec(),
            Some("ask") => {
                let players = setup.after(self.player).filter(|_| words.len() == 1);
                players.map(|player| setup.name(player).to_owned()).chain(subjects).unique().collect()
            }
            Some("accuse") => setup.deck.cards.spellings().to_vec(),
            Some(_) => Vec::new(),
        }
    }
}
