//! Clue in the arena: its house rules, its audit, and the false answers that can be planted.

use rand::seq::IndexedRandom;

use super::deal::Deal;
use super::options::{ANSWERS, CATEGORY, EDITION, GameOptions, NO_DICE};
use super::referee::ClueReferee;
use super::rules::RULES;
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags};
use crate::game::cards::event::{Event, Shown, Suggestion};
use crate::order::Order;
use crate::play::{Contest, Rng};
use crate::record::{Holder, InputError, RequestError};

impl Contest for ClueReferee {
    type GameOptions = GameOptions;

    const ARENA_FLAGS: &'static [Flag] = &[EDITION, CATEGORY, ANSWERS, NO_DICE, RULES];
    const LINEUP: &'static [&'static str] = &["hard", "rightmost", "medium", "easy"];
    const ROTATES: bool = true;

    fn options(flags: &Flags, seats: usize) -> Result<GameOptions, InputError> {
        GameOptions::new(flags, &vec![None; seats])
    }

    fn deal(options: &GameOptions, rng: &mut Rng) -> Deal {
        options.deal(false, rng)
    }

    fn audit(&self, deadline: &Deadline) -> Result<(), RequestError> {
        self.audit_rules()?;
        self.audit_notepads(deadline)
    }

    /// One who showed a card passes instead, or one who passed claims to show. The passes are then written out,
    /// so that nobody else's answer changes.
    fn falsify(&self, event: &Event, rng: &mut Rng) -> Option<(Event, Option<Holder>)> {
        let Event::Suggest(truth) = event else { return None };
        let (mut passed, mut shown) = (truth.passes(&self.dealt.setup), truth.shown.clone());
        let answerers: Vec<Holder> = passed.iter().copied().chain(shown.iter().map(|shown| shown.player)).collect();
        let liar = *answerers.choose(rng)?;
        let order: Vec<Holder> = self.dealt.setup.after(truth.asker).collect();
        let place = |player: Holder| order.iter().position(|&other| other == player);
        if passed.contains(&liar) {
            // Where the first card shown ends the asking, nobody after the liar is heard.
            let heard = |player: Holder| self.dealt.setup.everyone_answers || place(player) < place(liar);
            passed.retain(|&player| player != liar && heard(player));
            shown.retain(|shown| heard(shown.player));
            shown.push(Shown { player: liar, card: None });
        } else {
            shown.retain(|shown| shown.player != liar);
            passed.push(liar);
        }
        passed.order_by_key(|&player| place(player));
        shown.order_by_key(|shown| place(shown.player));
        Some((Event::Suggest(Suggestion { passed: Some(passed), shown, ..truth.clone() }), Some(liar)))
    }
}
