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
