//! The rules of a game of Clue: roll, move, suggest, answer, and accuse or pass.

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::board::{Barred, Dice, is_even};
use super::deal::{Deal, Dealt};
use crate::deadline::{Deadline, GaveUp};
use crate::game::cards::Clue;
use crate::game::cards::event::{Event, Shown, Suggestion};
use crate::play::{Next, Referee, Rng, Seat};
use crate::record::{Holder, InputError, Item, Log};
use crate::text;

/// Part of the saved format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SavedMove {
    Roll(Dice),
    /// May be left out, since a suggestion names the room.
    Go(String),
    Suggest(Vec<String>),
    Show(String),
    Accuse(Vec<String>),
    Pass,
}

#[derive(Clone, Debug)]
pub(crate) struct ClueReferee {
    pub(super) dealt: Arc<Dealt>,
    pub(super) phase: Phase,
    /// Whose turn it is.
    pub(super) player: Holder,
    pub(super) turn: usize,
    /// This turn's roll.
    pub(super) dice: Option<Dice>,
    /// Where each player is. Empty without dice.
    pub(super) rooms: Vec<Item>,
    /// Who has accused wrongly.
    pub(super) out: Vec<Holder>,
    pub(super) history: Vec<Deed>,
}

#[derive(Clone, Debug)]
pub(super) enum Phase {
    Roll,
    /// `rooms` are those that the suggestion may name, and empty without dice.
    Suggest {
        rooms: Vec<Item>,
        moved: bool,
    },
    /// `by` holds one of the cards.
    Answer {
        suggestion: Suggestion,
        by: Holder,
    },
    Conclude,
    Over {
        winner: Option<Holder>,
    },
}

/// A suggestion, an accusation or a look at a side card, with every card that was shown.
#[derive(Clone, Debug)]
pub(super) struct Deed {
    pub turn: usize,
    pub dice: Option<Dice>,
    pub event: Event,
}

impl ClueReferee {
    /// The cards among `cards` that `player` holds.
    pub(super) fn matching(&self, player: Holder, cards: &[Item]) -> Vec<Item> {
        cards.iter().copied().filter(|card| self.dealt.holder_of[card.index()] == player).collect()
    }

    /// What the rules want next, to follow "first …".
    fn wanted(&self) -> &'static str {
        match self.phase {
            Phase::Roll => "the dice must be rolled",
            Phase::Suggest { .. } => "make a suggestion",
            Phase::Answer { .. } => "show a card",
            Phase::Conclude | Phase::Over { .. } => "accuse or pass",
        }
    }

    fn open_turn(&mut self) {
        self.dice = None;
        self.phase = match self.dealt.board {
            Some(_) => Phase::Roll,
            None => Phase::Suggest { rooms: Vec::new(), moved: false },
        };
    }

    fn end_turn(&mut self) {
        match self.dealt.setup.after(self.player).chain([self.player]).find(|player| !self.out.contains(player)) {
            Some(player) => {
                (self.player, self.turn) = (player, self.turn + 1);
                self.open_turn();
            }
            None => self.phase = Phase::Over { winner: None },
        }
    }

    fn roll(&mut self, dice: Dice) -> Result<(), InputError> {
        let (Some(board), [1..=6, 1..=6]) = (&self.dealt.board, dice) else {
            return Err(InputError::new("a die shows 1 to 6"));
        };
        self.dice = Some(dice);
        self.phase = Phase::Suggest { rooms: board.reach(self.rooms[self.player.index()], dice), moved: false };
        Ok(())
    }

    fn go(&mut self, room: Item) -> Result<(), InputError> {
        let (Some(board), Some(dice), Phase::Suggest { rooms, moved }) = (&self.dealt.board, self.dice, &self.phase)
        else {
            return Err(InputError::new("without dice nobody moves: name any room in your suggestion"));
        };
        let (from, name) = (self.rooms[self.player.index()], |room| self.dealt.room_name(room));
        if !board.has(room) {
            return Err(InputError::new(format!("{} is not a room", name(room))));
        }
        if *moved && room != from {
            return Err(InputError::new(format!("you have gone to {}: suggest there, or undo the move", name(from))));
        }
        if let Some(barred) = board.barred(from, room, dice).filter(|_| !rooms.contains(&room)) {
            let reason = match barred {
                Barred::SameRoom => format!("you are in {} and must leave it", name(room)),
                Barred::NextDoor => format!("{} is next door to {}, where you are", name(room), name(from)),
                Barred::Parity => {
                    let [roll, room_is] = if is_even(dice) { ["even", "odd"] } else { ["odd", "even"] };
                    format!("your roll of {} is {roll}, and {} is {room_is}", dice[0] + dice[1], name(room))
                }
            };
            let allowed = text::list(rooms.iter().map(|&room| name(room)), "or");
            return Err(InputError::new(format!("{reason}. You may go to {allowed}")));
        }
        self.rooms[self.player.index()] = room;
        self.phase = Phase::Suggest { rooms: vec![room], moved: true };
        self.look_in(&[room]);
        Ok(())
    }

    fn suggest(&mut self, cards: Vec<Item>) -> Result<(), InputError> {
        if let Some(&room) = self.dealt.board.as_ref().and_then(|board| cards.iter().find(|&&card| board.has(card))) {
            self.go(room)?;
        }
        self.look_in(&cards);
        self.pass_round(Suggestion { asker: self.player, cards, passed: None, shown: Vec::new() });
        Ok(())
    }

    /// Takes a suggestion on to the next player who must answer it, or closes it.
    fn pass_round(&mut self, suggestion: Suggestion) {
        let answered = suggestion.shown.len();
        let setup = &self.dealt.setup;
        let mut able = setup.after(self.player).filter(|&player| !self.matching(player, &suggestion.cards).is_empty());
        match able.nth(answered).filter(|_| answered == 0 || setup.everyone_answers) {
            Some(by) => self.phase = Phase::Answer { suggestion, by },
            None => {
                self.note(Event::Suggest(suggestion));
                self.phase = Phase::Conclude;
            }
        }
    }

    fn show(&mut self, mut suggestion: Suggestion, by: Holder, card: Item) -> Result<(), InputError> {
        let choices = self.matching(by, &suggestion.cards);
        if !choices.contains(&card) {
            let reason = if suggestion.cards.contains(&card) { "is not in your hand" } else { "was not suggested" };
            let choices = text::list(choices.iter().map(|&card| self.dealt.card_name(card)), "or");
            return Err(InputError::new(format!("{} {reason}. You must show {choices}", self.dealt.card_name(card))));
        }
        suggestion.shown.push(Shown { player: by, card: Some(card) });
        self.pass_round(suggestion);
        Ok(())
    }

    fn accuse(&mut self, cards: Vec<Item>) {
        let correct = self.matching(self.dealt.setup.envelope(), &cards) == cards;
        self.note(Event::Accuse { player: self.player, cards, correct });
        if correct {
            self.phase = Phase::Over { winner: Some(self.player) };
        } else {
            self.out.push(self.player);
            self.end_turn();
        }
    }

    pub(super) fn note(&mut self, event: Event) {
        self.history.push(Deed { turn: self.turn, dice: self.dice, event });
    }
}

impl Referee for ClueReferee {
    type Game = Clue;
    type Deal = Deal;
    type Move = SavedMove;

    const SECRET: Option<&'static str> = Some("the solution");

    fn begin(deal: &Deal) -> Result<Self, InputError> {
        let dealt = Arc::new(Dealt::check(deal)?);
        let (rooms, out, history) = (dealt.starts.clone(), Vec::new(), Vec::new());
        let mut game = Self { dealt, phase: Phase::Roll, player: Holder(0), turn: 1, dice: None, rooms, out, history };
        game.open_turn();
        Ok(game)
    }

    fn seats(&self) -> usize {
        self.dealt.setup.player_count
    }

    fn name(&self, seat: Seat) -> &str {
        self.dealt.setup.name(Holder::new(seat))
    }

    fn next(&self) -> Next {
        match &self.phase {
            Phase::Roll => Next::Referee,
            Phase::Answer { suggestion, by } => match self.matching(*by, &suggestion.cards).len() {
                1 if !self.dealt.shared_screen => Next::Referee,
                _ => Next::Seat(by.index()),
            },
            Phase::Suggest { .. } | Phase::Conclude => Next::Seat(self.player.index()),
            Phase::Over { winner } => Next::Over { winner: winner.map(Holder::index) },
        }
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn own_move(&self, rng: &mut Rng) -> SavedMove {
        match &self.phase {
            Phase::Answer { suggestion, by } => {
                SavedMove::Show(self.dealt.card_name(self.matching(*by, &suggestion.cards)[0]).to_owned())
            }
            _ => SavedMove::Roll([rng.random_range(1..=6), rng.random_range(1..=6)]),
        }
    }

    fn apply(&mut self, action: &SavedMove) -> Result<(), InputError> {
        match (&self.phase, action) {
            (Phase::Roll, SavedMove::Roll(dice)) => self.roll(*dice)?,
            (Phase::Suggest { moved: false, .. }, SavedMove::Go(room)) => self.go(self.dealt.card(room)?)?,
            (Phase::Suggest { .. }, SavedMove::Go(_)) => {
                return Err(InputError::new("you have moved already: make your suggestion, or undo the move"));
            }
            (Phase::Suggest { .. }, SavedMove::Suggest(cards)) => self.suggest(self.dealt.one_of_each(cards)?)?,
            (Phase::Answer { suggestion, by }, SavedMove::Show(card)) => {
                self.show(suggestion.clone(), *by, self.dealt.card(card)?)?;
            }
            (Phase::Suggest { .. }, SavedMove::Accuse(cards)) if self.dice.is_none() => {
                self.accuse(self.dealt.one_of_each(cards)?);
            }
            (Phase::Conclude, SavedMove::Accuse(cards)) => self.accuse(self.dealt.one_of_each(cards)?),
            (Phase::Conclude, SavedMove::Pass) => self.end_turn(),
            (Phase::Conclude, SavedMove::Go(_) | SavedMove::Suggest(_)) => {
                return Err(InputError::new("you have made this turn's suggestion: now accuse or pass"));
            }
            (Phase::Answer { .. }, SavedMove::Pass) => {
                return Err(InputError::new("you hold one of the cards, so you cannot pass: show a card"));
            }
            (_, SavedMove::Show(_)) => return Err(InputError::new(format!("nobody is asking you: {}", self.wanted()))),
            _ => return Err(InputError::new(format!("not yet: first {}", self.wanted()))),
        }
        Ok(())
    }

    fn binds(&self, action: &SavedMove) -> Option<&'static str> {
        Some(match action {
            SavedMove::Go(room) if self.has_news(room) => "the card that lies there has been seen",
            SavedMove::Go(_) => return None,
            SavedMove::Roll(_) => "the dice have been rolled",
            SavedMove::Suggest(_) => "the table has heard the suggestion",
            SavedMove::Show(_) => "the card has been seen",
            SavedMove::Accuse(_) => "the envelope has been opened",
            SavedMove::Pass => "the next turn has begun",
        })
    }

    /// The hand, and then the history less the cards that were shown between others.
    fn record(&self, seat: Seat) -> Log<Clue> {
        let me = Holder::new(seat);
        let mut log = Log::new(Arc::clone(&self.dealt.seen_from[seat]));
        log.push(Event::Hand { holder: me, cards: self.dealt.hand(me) });
        for deed in &self.history {
            let mut event = deed.event.clone();
            if let Event::Suggest(Suggestion { asker, shown, .. }) = &mut event {
                shown.iter_mut().filter(|shown| me != *asker && me != shown.player).for_each(|shown| shown.card = None);
            } else if let Event::Reveal { card, to: Some(to), .. } = &mut event {
                *card = card.filter(|_| to.contains(&me));
            }
            log.push(event);
        }
        log
    }

    fn secrets(&self) -> Option<serde_json::Value> {
        let mut shown = serde_json::Map::new();
        // Event 1 is the hand.
        for (deed, event) in self.history.iter().zip(2usize..) {
            let cards: Vec<Item> = match &deed.event {
                Event::Suggest(suggestion) => suggestion.shown.iter().filter_map(|shown| shown.card).collect(),
                Event::Reveal { card, .. } => Vec::from_iter(*card),
                _ => Vec::new(),
            };
            if !cards.is_empty() {
                shown.insert(event.to_string(), cards.iter().map(|&card| self.dealt.setup.deck.name(card)).collect());
            }
        }
        Some(serde_json::json!({"shown": shown}))
    }

    fn first_knew(&self, seat: Seat, deadline: &Deadline) -> Result<Option<usize>, GaveUp> {
        let winning = usize::from(matches!(self.phase, Phase::Over { winner: Some(_) }));
        let record = self.record(seat);
        let event = super::notes::first_solved(&record, record.entries.len() - winning, deadline)?;
        // Event 1 is the hand.
        Ok(event.map(|event| event.checked_sub(2).map_or(0, |deed| self.history[deed].turn)))
    }
}
