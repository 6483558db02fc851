//! The table of a game of questions, as a page draws it.

use serde::Serialize;

use super::referee::AskingReferee;
use crate::game::cards::deck::{About, CardSet, ReplyKind, To};
use crate::game::cards::deck_scene::{ClueCategory, categories};
use crate::play::{Next, Referee, Seat};
use crate::record::Holder;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct AskingTable {
    categories: Vec<ClueCategory>,
    players: Vec<AskingPlayer>,
    /// Whose turn it is.
    player: Seat,
    hand: Vec<String>,
    face_up: Vec<String>,
    /// On this seat's turn.
    legal: Option<AskingLegal>,
    /// Once the game is over.
    envelope: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct AskingPlayer {
    name: String,
    cards: usize,
    out: bool,
    /// Once the game is over.
    hand: Option<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct AskingLegal {
    questions: Vec<OpenQuestion>,
    /// How many cards of each category an accusation names.
    accuse: Vec<HiddenCount>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct OpenQuestion {
    to: To,
    reply: ReplyKind,
    tags: Vec<String>,
    /// Those that it is about, unless the asker picks them.
    cards: Vec<String>,
    /// How many cards the asker picks.
    pick: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct HiddenCount {
    category: String,
    count: usize,
}

impl AskingReferee {
    pub(super) fn scene_for(&self, seat: Seat) -> AskingTable {
        let (dealt, setup) = (&self.dealt, &self.dealt.setup);
        let revealed = |holder| self.is_over().then(|| dealt.names(&dealt.hand(holder)));
        let players = setup.players().map(|player| AskingPlayer {
            name: setup.name(player).to_owned(),
            cards: dealt.hand(player).len(),
            out: self.out.contains(&player),
            hand: revealed(player),
        });
        AskingTable {
            categories: categories(&setup.deck),
            players: players.collect(),
            player: self.player.index(),
            hand: dealt.names(&dealt.hand(Holder::new(seat))),
            face_up: dealt.names(&setup.face_up),
            legal: (self.next() == Next::Seat(seat)).then(|| self.legal()),
            envelope: revealed(setup.envelope()),
        }
    }

    fn legal(&self) -> AskingLegal {
        let (deck, mut questions) = (&self.dealt.setup.deck, Vec::new());
        for kind in self.menu().kinds {
            let open = |set: &CardSet, pick| OpenQuestion {
                to: kind.to,
                reply: kind.reply,
                tags: deck.tags_of(set).map(str::to_owned).collect(),
                cards: self.dealt.names(&set.cards),
                pick,
            };
            match &kind.about {
                About::Sets(sets) => questions.extend(sets.iter().map(|set| open(set, None))),
                About::AnyCards(size) => questions.push(open(&CardSet::listed(Vec::new()), Some(*size))),
            }
        }
        let hiding = deck.categories.iter().filter(|category| category.hidden > 0);
        let accuse = hiding.map(|it| HiddenCount { category: it.name.clone(), count: it.hidden }).collect();
        AskingLegal { questions, accuse }
    }
}
