//! Advice in a card game, as data. Players and cards are spelled as the setup spells them.

use serde::{Serialize, Serializer};

use crate::game::Scored;

/// What to do in a card game, and what else was weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CardsAdvice"))]
#[non_exhaustive]
pub struct Advice {
    /// What to do.
    #[serde(flatten)]
    pub action: Action,
    /// That action, and then the others that were weighed, best first.
    ///
    /// | Action | Its score |
    /// |---|---|
    /// | suggest | the bits that the replies should tell of the solution, less a little for what they tell the table |
    /// | ask | the bits that the reply should tell of the solution, and a part of those that it tells of the hands; near the end, about the chance of winning |
    /// | accuse, pass | the chance of winning |
    /// | show | how many solutions it leaves the asker, as a share of the most that a card leaves |
    pub options: Vec<Scored<Action>>,
    /// With the best suggestion: the next best few that test other cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternatives: Option<Vec<Alternative>>,
    /// With the best suggestion, on a deck with rooms: what each is good for, the best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rooms: Option<Vec<Room>>,
    /// A sentence, if some room is out of reach: whether one is worth a turn in the corridor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walk: Option<String>,
    /// The likeliest solution, whether or not it is time to accuse. Left out with a card to show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_guess: Option<BestGuess>,
    /// How the others stand. Left out with a card to show, and with a certain accusation.
    #[serde(flatten)]
    pub opposition: Option<Opposition>,
    /// A sentence, if the game is over, I have accused wrongly, or my hand is not all in the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caveat: Option<String>,
}

/// Something that I can do in a card game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CardsAction"))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Make a suggestion.
    #[non_exhaustive]
    Suggest {
        /// In the order of the deck.
        cards: Vec<String>,
    },
    /// Ask one of the rules' questions.
    #[non_exhaustive]
    Ask {
        /// Whom to ask. `None` for a question to all.
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<String>,
        /// It is about the cards that carry all of these.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        tags: Vec<String>,
        /// Or else about these, in the order of the deck.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        cards: Vec<String>,
    },
    /// Make an accusation.
    #[non_exhaustive]
    Accuse {
        /// In the order of the deck.
        cards: Vec<String>,
        /// Whether the record leaves no other solution.
        certain: bool,
        /// If not, about how likely it is to be right.
        #[serde(skip_serializing_if = "Option::is_none")]
        chance: Option<f64>,
    },
    /// End my turn without accusing.
    #[serde(serialize_with = "no_cards")]
    Pass,
    /// Answer a suggestion.
    #[non_exhaustive]
    Show {
        /// `None` if I have none of the cards named.
        card: Option<String>,
    },
}

/// A suggestion that is nearly as good as the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Alternative {
    /// In the order of the deck.
    pub cards: Vec<String>,
    /// What each card is there for.
    pub reason: String,
}

/// What a turn in one room is good for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Room {
    /// Its name.
    pub room: String,
    /// The best suggestion there, in the order of the deck.
    pub cards: Vec<String>,
    /// That suggestion's score.
    pub bits: f64,
    /// Whether I can ask there this turn.
    pub in_reach: bool,
    /// Whether one question there, after a turn in the corridor, beats two within reach.
    pub worth_the_walk: bool,
}

/// The likeliest solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BestGuess {
    /// In the order of the deck.
    pub cards: Vec<String>,
    /// About how likely it is to be right. It is 1 only if the record leaves no other.
    pub chance: f64,
}

impl Advice {
    /// To take the first of `options`.
    pub(super) fn new(options: Vec<Scored<Action>>) -> Self {
        let action = options[0].action.clone();
        Self {
            action,
            options,
            alternatives: None,
            rooms: None,
            walk: None,
            best_guess: None,
            opposition: None,
            caveat: None,
        }
    }
}

impl BestGuess {
    /// With no `chance` it is certain.
    pub(super) fn new(cards: Vec<String>, chance: Option<f64>) -> Self {
        Self { cards, chance: chance.map_or(1.0, |chance| (chance * 1000.0).round().min(999.0) / 1000.0) }
    }
}

/// How close the other players are to winning, and what they have seen of my hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Opposition {
    /// A sentence, if `danger` is 20% or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// The chance that a rival wins before my next turn.
    pub danger: f64,
    /// Those still in the game, in the order of their turns.
    pub rivals: Vec<Rival>,
    /// One for each of my cards.
    #[serde(serialize_with = "by_card")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, Vec<String>>"))]
    pub seen_by: Vec<Sighting>,
}

/// How close one rival is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rival {
    /// The rival's name.
    pub player: String,
    /// About how many solutions they have left.
    pub solutions: u64,
    /// The chance that they know the solution by the end of their next turn.
    pub threat: f64,
}

/// Who has seen one of my cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// My card.
    pub card: String,
    /// The other players who have seen it.
    pub players: Vec<String>,
}

/// Programs read `cards` whatever the action of a turn.
fn no_cards<S: Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("cards", [""; 0])])
}

fn by_card<S: Serializer>(sightings: &[Sighting], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(sightings.iter().map(|sighting| (&sighting.card, &sighting.players)))
}
