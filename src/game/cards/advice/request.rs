//! What advice is asked for: as flags, as a typed request, and checked against the setup.

use serde::{Deserialize, Serialize};

use crate::flags::{Flag, Flags, Takes};
use crate::game::cards::setup::Setup;
use crate::game::cards::words;
use crate::record::{Holder, InputError, Item, Names, RequestError, Tokens};
use crate::text::list;

pub(super) const FLAGS: &[Flag] = &[
    Flag {
        name: "room",
        takes: Takes::One("ROOM"),
        help: "A room that I can reach, by name or number. Give it once for each such room. When accusing, those of my next turn",
    },
    Flag {
        name: "strategy",
        takes: Takes::One("NAME"),
        help: "How to choose a suggestion: best (the default), or the classic rightmost rule",
    },
    Flag {
        name: "show",
        takes: Takes::Several("ASKER CARD"),
        help: "Which of my cards to show to this player, who named these cards",
    },
    Flag { name: "accuse", takes: Takes::Nothing, help: "My turn is ending: should I accuse now, or pass?" },
    Flag {
        name: "among",
        takes: Takes::One("QUESTION"),
        help: "In a game with questions, one that I may ask, by its tags or cards: \"blue opal\". Give it once for each",
    },
];

/// What advice is wanted in a card game. Names may be typed as loosely as in a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CardsAdviceRequest"))]
#[serde(tag = "on", rename_all = "snake_case")]
#[non_exhaustive]
pub enum AdviceRequest {
    /// What to ask on my turn, or the accusation if it is time. This is the default.
    #[non_exhaustive]
    Turn {
        /// How to choose a suggestion.
        #[serde(default)]
        strategy: Method,
        /// The rooms that I can reach, by name or number. Empty if I may name any.
        #[serde(default)]
        rooms: Vec<String>,
        /// In a game with questions, those that I may ask, each by its tags or its cards. Empty if I may ask any.
        #[serde(default)]
        among: Vec<Vec<String>>,
        /// Every turn ends in a room, so the advice does not weigh a turn in the corridor.
        #[serde(default)]
        no_corridors: bool,
    },
    /// Which of my cards to show.
    #[non_exhaustive]
    Show {
        /// The player who asked.
        asker: String,
        /// The cards that they named.
        cards: Vec<String>,
    },
    /// My turn is ending: whether to accuse or pass.
    AccuseOrPass,
    /// The same, knowing where my next turn can take me.
    #[non_exhaustive]
    AccuseOrWait {
        /// The sets of rooms that it may have in reach, each as likely. An empty set is every room.
        rolls: Vec<Vec<String>>,
    },
}

/// How to choose a suggestion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "CardsMethod"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// The one whose replies should tell most.
    #[default]
    Best,
    /// The classic rule of thumb: aim at the last player to answer whose hand is not all known.
    Rightmost,
}

impl AdviceRequest {
    /// The best suggestion that names one of these rooms.
    pub fn turn_in(rooms: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::turn_by(Method::Best, rooms)
    }

    /// The suggestion that `strategy` makes. With no `rooms` it may name any.
    pub fn turn_by(strategy: Method, rooms: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::Turn {
            strategy,
            rooms: rooms.into_iter().map(Into::into).collect(),
            among: Vec::new(),
            no_corridors: false,
        }
    }

    /// The best of these questions, each given by its tags or its cards: `[["blue", "opal"], ["red", "pair"]]`.
    pub fn among(questions: impl IntoIterator<Item: IntoIterator<Item: Into<String>>>) -> Self {
        let among = questions.into_iter().map(|names| names.into_iter().map(Into::into).collect()).collect();
        Self::Turn { strategy: Method::Best, rooms: Vec::new(), among, no_corridors: false }
    }

    /// Whether to accuse now, if my next turn will have one of these sets of rooms in reach: `[["Hall", "Study"]]`.
    pub fn accuse_or_wait(rolls: impl IntoIterator<Item: IntoIterator<Item: Into<String>>>) -> Self {
        Self::AccuseOrWait {
            rolls: rolls.into_iter().map(|rooms| rooms.into_iter().map(Into::into).collect()).collect(),
        }
    }

    /// Which card to show to `asker`, who named `cards`.
    pub fn show(asker: impl Into<String>, cards: impl IntoIterator<Item: Into<String>>) -> Self {
        Self::Show { asker: asker.into(), cards: cards.into_iter().map(Into::into).collect() }
    }
}

impl Default for AdviceRequest {
    fn default() -> Self {
        Self::Turn { strategy: Method::Best, rooms: Vec::new(), among: Vec::new(), no_corridors: false }
    }
}

pub(super) fn from_flags(flags: &Flags) -> Result<AdviceRequest, RequestError> {
    for alone in ["show", "accuse"].into_iter().filter(|name| flags.has(name)) {
        let goes_with_it = |name: &str| name == alone || (alone, name) == ("accuse", "room");
        if let Some(other) = FLAGS.iter().find(|flag| !goes_with_it(flag.name) && flags.has(flag.name)) {
            let message = format!("\"{alone}\" and \"{}\" ask different things: give one at a time", other.name);
            return Err(RequestError::BadOptions(vec![alone, other.name], message));
        }
    }
    if flags.has("show") {
        let mut values = flags.values("show").iter();
        let asker = values.next().map_or("", |asker| asker.trim_end_matches([',', ':']));
        return Ok(AdviceRequest::show(asker, values));
    }
    if flags.has("accuse") {
        return Ok(match flags.values("room") {
            [] => AdviceRequest::AccuseOrPass,
            rooms => AdviceRequest::accuse_or_wait([rooms]),
        });
    }
    let names = Names::new("strategy", vec!["best".to_owned(), "rightmost".to_owned()]);
    let chosen = flags.value("strategy").map_or(Ok(0), |typed| names.find(typed).map_err(|e| e.about("strategy")))?;
    let (strategy, rooms) = ([Method::Best, Method::Rightmost][chosen], flags.values("room").to_vec());
    let among = flags.values("among").iter().map(|typed| vec![typed.clone()]).collect();
    Ok(AdviceRequest::Turn { strategy, rooms, among, no_corridors: false })
}

/// A request whose names have been found in the setup.
pub(super) enum Resolved {
    Turn { strategy: Method, rooms: Vec<Item>, has_corridors: bool },
    Show { asker: Holder, cards: Vec<Item> },
    AccuseOrPass { rolls: Vec<Vec<Item>> },
}

pub(super) fn resolve(setup: &Setup, me: Holder, request: &AdviceRequest) -> Result<Resolved, InputError> {
    match request {
        AdviceRequest::Turn { among, .. } if !among.is_empty() => {
            Err(InputError::new("this game has suggestions, and no questions to choose among").about("among"))
        }
        AdviceRequest::Turn { strategy, rooms, no_corridors, .. } => {
            let rooms = read_rooms(setup, rooms).map_err(|error| error.about("room"))?;
            Ok(Resolved::Turn { strategy: *strategy, rooms, has_corridors: !no_corridors })
        }
        AdviceRequest::Show { asker, cards } => read_show(setup, me, asker, cards).map_err(|error| error.about("show")),
        AdviceRequest::AccuseOrPass => Ok(Resolved::AccuseOrPass { rolls: Vec::new() }),
        AdviceRequest::AccuseOrWait { rolls } => {
            let rolls = rolls.iter().map(|rooms| read_rooms(setup, rooms).map_err(|error| error.about("room")));
            Ok(Resolved::AccuseOrPass { rolls: rolls.collect::<Result<_, _>>()? })
        }
    }
}

fn read_show(setup: &Setup, me: Holder, asker: &str, cards: &[String]) -> Result<Resolved, InputError> {
    if cards.is_empty() {
        return Err(InputError::new("give the player who asked and the cards named, as in \"Bob Plum Rope Hall\""));
    }
    let asker = Holder::new(setup.holders.find(asker)?);
    if asker == me || !setup.is_player(asker) {
        let others = list(setup.after(me).map(|player| setup.name(player)), "or");
        return Err(InputError::new(format!("give the other player who asked: {others}, not {}", setup.name(asker))));
    }
    Ok(Resolved::Show { asker, cards: read_cards(setup, cards, |_| true)? })
}

/// In a deck that has no category of rooms, any one category may stand in for it.
fn read_rooms(setup: &Setup, values: &[String]) -> Result<Vec<Item>, InputError> {
    let deck = &setup.deck;
    let named = deck.rooms().map(|rooms| &deck.categories[rooms]);
    // With dice, rooms go by their numbers.
    let spelled_out = |value: &String| {
        let number = value.trim_end_matches(',').parse::<usize>().ok().filter(|_| deck.cards.find(value).is_err());
        let room = number.and_then(|number| named?.items().nth(number.checked_sub(1)?));
        room.map_or_else(|| value.clone(), |room| deck.name(room).to_owned())
    };
    let values: Vec<String> = values.iter().map(spelled_out).collect();
    let rooms = read_cards(setup, &values, |card| named.is_none_or(|rooms| rooms.cards.contains(&card)))?;
    let Some(&first) = rooms.first() else { return Ok(rooms) };
    let category = named.unwrap_or(&deck.categories[deck.category_of(first)]);
    match rooms.iter().find(|room| !category.cards.contains(&room.index())) {
        Some(&other) => Err(InputError::new(format!(
            "the rooms in reach are cards of the category \"{}\", and {} is not one",
            category.name,
            words::card(setup, other)
        ))),
        None => Ok(rooms),
    }
}

/// Each value is a card. Failing that they are read as one typed line, in which a name may span several.
fn read_cards(setup: &Setup, values: &[String], suits: impl Fn(usize) -> bool) -> Result<Vec<Item>, InputError> {
    let names = &setup.deck.cards;
    let one_each: Result<Vec<usize>, InputError> = values.iter().map(|value| names.find_among(value, &suits)).collect();
    let as_a_line = || Tokens::new(&values.join(" "), 0)?.words().names_in(names, |_| Ok(()));
    let mut cards = one_each.or_else(|error| as_a_line().ok().filter(|cards| !cards.is_empty()).ok_or(error))?;
    cards.sort_unstable();
    cards.dedup();
    Ok(cards.into_iter().map(Item::new).collect())
}
