//! What went on at the table: who asked what of whom, who is out, and who has seen which of my cards.

use crate::game::cards::Clue;
use crate::game::cards::event::{Event, Move, Shown};
use crate::game::cards::odds::{Places, Scope, place};
use crate::reason::Answer;
use crate::record::{Heard, Holder, Item, Testimony};

pub(super) struct History<'a> {
    pub questions: Vec<Question<'a>>,
    /// Each accusation that was wrong, with how many questions came before it.
    pub wrong_guesses: Vec<(usize, &'a [Item])>,
    /// The players who accused wrongly, and take no more turns.
    pub out: Places,
    /// Who accused rightly.
    pub winner: Option<Holder>,
    /// Who asked, if the last thing to happen was a suggestion.
    pub just_asked: Option<Holder>,
    pub reveals: Vec<Reveal>,
    /// The moves whose card is on record.
    handovers: Vec<Move>,
}

/// A suggestion, with the replies that still stand.
pub(super) struct Question<'a> {
    pub segment: usize,
    pub asker: Holder,
    pub cards: &'a [Item],
    pub passed: Vec<Holder>,
    pub shown: Vec<Shown>,
}

/// A card that was seen outside any question.
pub(super) struct Reveal {
    /// How many questions came before it.
    pub after: usize,
    pub segment: usize,
    pub holder: Holder,
    pub card: Option<Item>,
    /// With the holder.
    pub seen_by: Places,
    /// The card is on record, and every rival knows it.
    pub is_public: bool,
}

impl<'a> History<'a> {
    /// Up to and including event `at`.
    pub fn new(testimony: &Testimony<'a, Clue>, at: usize) -> Self {
        let mut history = Self {
            questions: Vec::new(),
            wrong_guesses: Vec::new(),
            out: 0,
            winner: None,
            just_asked: None,
            reveals: Vec::new(),
            handovers: Vec::new(),
        };
        let mut segment = 0;
        for heard in testimony.heard.iter().take_while(|heard| heard.number <= at) {
            let &Heard { event, .. } = heard;
            match event {
                Event::Suggest(suggestion) => {
                    let mut passed = suggestion.passes(testimony.setup);
                    passed.retain(|&player| heard.stands(player));
                    let shown = suggestion.shown.iter().copied().filter(|shown| heard.stands(shown.player)).collect();
                    let (asker, cards) = (suggestion.asker, &suggestion.cards);
                    history.questions.push(Question { segment, asker, cards, passed, shown });
                    history.just_asked = Some(asker);
                }
                Event::Accuse { player, cards, correct: false } if heard.stands(*player) => {
                    history.wrong_guesses.push((history.questions.len(), cards));
                    history.out |= place(*player);
                    history.just_asked = None;
                }
                Event::Accuse { player, correct: true, .. } if heard.stands(*player) => history.winner = Some(*player),
                &Event::Reveal { holder, card, ref to } if heard.stands(holder) => {
                    let setup = testimony.setup;
                    let saw = |player: &Holder| *player == holder || to.as_ref().is_none_or(|to| to.contains(player));
                    let seen_by = setup.players().filter(saw).map(place).sum();
                    let is_public =
                        card.is_some() && setup.players().all(|player| saw(&player) || setup.me == Some(player));
                    let after = history.questions.len();
                    history.reveals.push(Reveal { after, segment, holder, card, seen_by, is_public });
                }
                Event::Move(_) | Event::Swap(_) => {
                    history.handovers.extend(event.moves().iter().filter(|step| heard.stands(step.from)));
                    segment += 1;
                }
                _ => {}
            }
        }
        history
    }

    /// The reveals that a rival saw, and that are not common knowledge.
    pub fn glimpses(&self, rival: Holder) -> impl Iterator<Item = &Reveal> {
        (self.reveals.iter()).filter(move |it| !it.is_public && it.holder != rival && it.seen_by & place(rival) != 0)
    }

    /// For each card that is mine for certain, in the order of the deck, the other players who have seen it.
    pub fn sightings(&self, scope: &Scope<'_>, me: Holder) -> Vec<(Item, Places)> {
        let setup = &scope.theory.setup;
        let mut seen_by = vec![0; setup.deck.len()];
        for question in &self.questions {
            for shown in &question.shown {
                // Where I did not note which card I showed, I may have had no choice.
                let only_choice = || {
                    let mut mine = question.cards.iter().filter(|&&card| scope.grid.get(me, card) != Answer::No);
                    let hand_is_the_same = shown.player == me && question.segment == scope.segment();
                    mine.next().copied().filter(|_| hand_is_the_same && mine.next().is_none())
                };
                if let Some(card) = shown.card.or_else(only_choice) {
                    seen_by[card.index()] |= place(question.asker) | place(shown.player);
                }
            }
        }
        for &Move { from, to, card } in &self.handovers {
            card.into_iter().for_each(|card| seen_by[card.index()] |= place(from) | place(to));
        }
        for reveal in &self.reveals {
            reveal.card.into_iter().for_each(|card| seen_by[card.index()] |= reveal.seen_by);
        }
        let others: Places = setup.after(me).map(place).sum();
        setup.face_up.iter().for_each(|card| seen_by[card.index()] = others);
        scope.grid.items(me, Answer::Yes).map(|card| (card, seen_by[card.index()] & others)).collect()
    }
}
