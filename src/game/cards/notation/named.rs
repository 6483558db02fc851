//! Events with names in place of indices: as the library takes and gives them, and as JSON holds them.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counts;
use super::validate::{self, Asking};
use crate::game::cards::deck::CardSet;
use crate::game::cards::event::{self as indexed, Told};
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item};

/// What can happen in Clue, or any other card game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "ClueEvent", !deny_unknown_fields)]
#[non_exhaustive]
pub enum Event {
    /// The holder has these cards and no others.
    Hand {
        /// A player, a pile or the envelope.
        player: String,
        /// Empty for a holder with none.
        cards: Vec<String>,
    },
    /// The holder has this card.
    Has {
        /// A player, a pile or the envelope.
        player: String,
        /// One card.
        card: String,
    },
    /// The holder does not have this card.
    Lacks {
        /// A player, a pile or the envelope.
        player: String,
        /// One card.
        card: String,
    },
    /// The holder has at least one of these cards.
    HasOneOf {
        /// A player, a pile or the envelope.
        player: String,
        /// One card or more.
        cards: Vec<String>,
    },
    /// A question and its replies. In JSON it needs `passed`, `shown` or both.
    #[schemars(extend("anyOf" = [{"required": ["passed"]}, {"required": ["shown"]}]))]
    Suggest {
        /// Who asked.
        player: String,
        /// One from each category asked about.
        cards: Vec<String>,
        /// Without it, the seating says who passed. Empty: the passes were missed.
        #[serde(skip_serializing_if = "Option::is_none")]
        passed: Option<Vec<String>>,
        /// Everyone who showed a card.
        #[schemars(default)]
        shown: Vec<Shown>,
    },
    /// A player names the envelope's cards.
    Accuse {
        /// Who accused.
        player: String,
        /// As many of each category as are hidden.
        cards: Vec<String>,
        /// Whether they were the envelope's.
        correct: bool,
    },
    /// A card goes from one player or pile to another.
    Move {
        /// Who gave it.
        from: String,
        /// Who got it.
        to: String,
        /// The card, if it was seen.
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<String>,
    },
    /// Moves made at once.
    Swap {
        /// A holder gives at most once.
        moves: Vec<Gift>,
    },
    /// The holder has between `least` and `most` of some cards.
    Count {
        /// A player, a pile or the envelope.
        player: String,
        /// The cards that carry all of these. Give this or `cards`.
        #[serde(skip_serializing_if = "Option::is_none")]
        tags: Option<Vec<String>>,
        /// The cards, by name.
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<String>>,
        /// By default 0.
        #[serde(skip_serializing_if = "Option::is_none")]
        least: Option<usize>,
        /// By default all of them.
        #[serde(skip_serializing_if = "Option::is_none")]
        most: Option<usize>,
    },
    /// A question about some cards, and its replies.
    Ask {
        /// Who asked.
        player: String,
        /// The cards that carry all of these. Give this or `cards`.
        #[serde(skip_serializing_if = "Option::is_none")]
        tags: Option<Vec<String>>,
        /// The cards, by name.
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<String>>,
        /// One for each player who answered.
        replies: Vec<Reply>,
    },
    /// The holder has this card, and lets it be seen.
    Reveal {
        /// A player, a pile or the envelope.
        player: String,
        /// Without it, this says only who has seen a card.
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<String>,
        /// The players who saw it. By default, all.
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<Vec<String>>,
    },
}

/// What one player told of the cards asked about: just one of `count`, `any` and `cards`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "AskReply")]
#[non_exhaustive]
pub struct Reply {
    /// Who replied.
    pub player: String,
    /// How many of them the player has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// Whether the player has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub any: Option<bool>,
    /// The player has these of them, and no others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Vec<String>>,
}

impl Reply {
    /// The player has so many.
    pub fn count(player: impl Into<String>, count: usize) -> Self {
        Self { player: player.into(), count: Some(count), any: None, cards: None }
    }

    /// The player has some, or none.
    pub fn any(player: impl Into<String>, any: bool) -> Self {
        Self { player: player.into(), count: None, any: Some(any), cards: None }
    }

    /// The player has just these.
    pub fn cards(player: impl Into<String>, cards: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { player: player.into(), count: None, any: None, cards: Some(cards.into_iter().map(Into::into).collect()) }
    }
}

/// A card shown in reply to a suggestion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Reply")]
#[non_exhaustive]
pub struct Shown {
    /// Who showed it.
    pub player: String,
    /// The card, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

/// One move of a swap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Gift {
    /// Who gave the card.
    pub from: String,
    /// Who got it.
    pub to: String,
    /// The card, if it was seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

impl Event {
    /// A suggestion at which the seating says who passed. With nothing `shown`, everyone did.
    pub fn suggest(
        player: impl Into<String>,
        cards: impl IntoIterator<Item = impl Into<String>>,
        shown: impl IntoIterator<Item = Shown>,
    ) -> Self {
        let (cards, shown) = (cards.into_iter().map(Into::into).collect(), shown.into_iter().collect());
        Self::Suggest { player: player.into(), cards, passed: None, shown }
    }
}

impl Shown {
    /// `card` is `None` if it was not seen.
    pub fn new(player: impl Into<String>, card: Option<&str>) -> Self {
        Self { player: player.into(), card: card.map(str::to_owned) }
    }
}

impl Gift {
    /// `card` is `None` if it was not seen.
    pub fn new(from: impl Into<String>, to: impl Into<String>, card: Option<&str>) -> Self {
        Self { from: from.into(), to: to.into(), card: card.map(str::to_owned) }
    }
}

pub(super) fn name(setup: &Setup, event: &indexed::Event) -> Event {
    let who = |holder: &Holder| setup.name(*holder).to_owned();
    let what = |card: &Item| setup.deck.name(*card).to_owned();
    let all = |cards: &[Item]| cards.iter().map(what).collect();
    let gift = |one: &indexed::Move| Gift { from: who(&one.from), to: who(&one.to), card: one.card.as_ref().map(what) };
    let tags = |set: &CardSet| (!set.tags.is_empty()).then(|| setup.deck.tags_of(set).map(str::to_owned).collect());
    let listed = |set: &CardSet| set.tags.is_empty().then(|| all(&set.cards));
    let reply = |reply: &indexed::Reply| match &reply.told {
        Told::Count(count) => Reply::count(who(&reply.player), *count),
        Told::Any(any) => Reply::any(who(&reply.player), *any),
        Told::Cards(cards) => Reply::cards(who(&reply.player), cards.iter().map(what)),
    };
    match event {
        &indexed::Event::Count { holder, ref set, least, most } => Event::Count {
            player: who(&holder),
            tags: tags(set),
            cards: listed(set),
            least: (least > 0 || most == least || most == set.cards.len()).then_some(least),
            most: (most < set.cards.len() || most == least).then_some(most),
        },
        indexed::Event::Ask(indexed::Ask { asker, set, replies }) => Event::Ask {
            player: who(asker),
            tags: tags(set),
            cards: listed(set),
            replies: replies.iter().map(reply).collect(),
        },
        indexed::Event::Reveal { holder, card, to } => Event::Reveal {
            player: who(holder),
            card: card.as_ref().map(what),
            to: to.as_ref().map(|to| to.iter().map(who).collect()),
        },
        indexed::Event::Hand { holder, cards } => Event::Hand { player: who(holder), cards: all(cards) },
        indexed::Event::Has { holder, card } => Event::Has { player: who(holder), card: what(card) },
        indexed::Event::Lacks { holder, card } => Event::Lacks { player: who(holder), card: what(card) },
        indexed::Event::HasOneOf { holder, cards } => Event::HasOneOf { player: who(holder), cards: all(cards) },
        indexed::Event::Suggest(asked) => Event::Suggest {
            player: who(&asked.asker),
            cards: all(&asked.cards),
            passed: asked.passed.as_ref().map(|passed| passed.iter().map(who).collect()),
            shown: (asked.shown.iter())
                .map(|shown| Shown { player: who(&shown.player), card: shown.card.as_ref().map(what) })
                .collect(),
        },
        indexed::Event::Accuse { player, cards, correct } => {
            Event::Accuse { player: who(player), cards: all(cards), correct: *correct }
        }
        indexed::Event::Move(one) => {
            let Gift { from, to, card } = gift(one);
            Event::Move { from, to, card }
        }
        indexed::Event::Swap(moves) => Event::Swap { moves: moves.iter().map(gift).collect() },
    }
}

pub(super) fn resolve(setup: &Setup, event: &Event) -> Result<indexed::Event, InputError> {
    let holder = |name: &str| validate::holder(setup, name);
    let item = |name: &str| setup.deck.cards.find(name).map(Item::new);
    let items =
        |names: &[String]| setup.deck.cards.find_each(names).map(|all| all.into_iter().map(Item::new).collect_vec());
    let suggested = |names: &[String]| {
        let cards = items(names)?;
        validate::suggested(setup, &cards).map(|()| cards).map_err(InputError::new)
    };
    let one_move = |from: &str, to: &str, card: &Option<String>, earlier: &[indexed::Move]| {
        let one = indexed::Move { from: holder(from)?, to: holder(to)?, card: card.as_deref().map(item).transpose()? };
        validate::check_move(setup, one, earlier)
    };
    let set = |tags: &Option<Vec<String>>, cards: &Option<Vec<String>>| {
        let tags = tags.as_deref().map(|tags| setup.deck.tag_names.find_each(tags)).transpose()?;
        counts::set(setup, tags, cards.as_deref().map(items).transpose()?)
    };
    Ok(match event {
        Event::Count { player, tags, cards, least, most } => {
            counts::counted(holder(player)?, set(tags, cards)?, *least, *most)?
        }
        Event::Ask { player, tags, cards, replies } => {
            let mut ask =
                indexed::Ask { asker: validate::player(setup, player)?, set: set(tags, cards)?, replies: Vec::new() };
            for Reply { player, count, any, cards } in replies {
                let told = counts::told(*count, *any, cards.as_deref().map(items).transpose()?)?;
                counts::add_reply(setup, &mut ask, indexed::Reply { player: validate::player(setup, player)?, told })?;
            }
            counts::answered(ask)?
        }
        Event::Reveal { player, card, to } => {
            let to = to.as_ref().map(|to| to.iter().map(|name| validate::player(setup, name)).collect()).transpose()?;
            counts::reveal(setup, holder(player)?, card.as_deref().map(item).transpose()?, to)?
        }
        Event::Hand { player, cards } => indexed::Event::Hand { holder: holder(player)?, cards: items(cards)? },
        Event::Has { player, card } => indexed::Event::Has { holder: holder(player)?, card: item(card)? },
        Event::Lacks { player, card } => indexed::Event::Lacks { holder: holder(player)?, card: item(card)? },
        Event::HasOneOf { player, cards } => validate::has_one_of(holder(player)?, items(cards)?)?,
        Event::Suggest { player, cards, passed, shown } => {
            let mut asking = Asking::new(setup, validate::player(setup, player)?, suggested(cards)?);
            if let Some(passed) = passed {
                asking.list_passes();
                passed.iter().try_for_each(|name| asking.pass(validate::player(setup, name)?))?;
            }
            for Shown { player, card } in shown {
                asking.show(validate::player(setup, player)?)?;
                card.iter().try_for_each(|card| asking.name_card(item(card)?))?;
            }
            indexed::Event::Suggest(asking.suggestion)
        }
        Event::Accuse { player, cards, correct } => {
            let (player, cards) = (validate::player(setup, player)?, items(cards)?);
            validate::accusation(setup, &cards).map_err(InputError::new)?;
            indexed::Event::Accuse { player, cards, correct: *correct }
        }
        Event::Move { from, to, card } => indexed::Event::Move(one_move(from, to, card, &[])?),
        Event::Swap { moves: gifts } => {
            let mut moves = Vec::new();
            for Gift { from, to, card } in gifts {
                moves.push(one_move(from, to, card, &moves)?);
            }
            validate::swap(moves)?
        }
    })
}
