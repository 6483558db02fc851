//! The replies to a suggestion as they are said: "dad", "dad can't, ann showed me the rope", "no one".

use itertools::Itertools;

use super::super::replies::not_a_reply;
use super::super::validate::Asking;
use super::phrases::{LONGEST_NAME, after, after_pauses, players, skipping, trimmed};
use crate::game::cards::event::Suggestion;
use crate::game::cards::setup::Setup;
use crate::order::Ordered;
use crate::record::{Holder, InputError, Item, Round, Words};

const JOINERS: &str = ",|;|:|and|but|then|so|&|again|goes round to|went round to|goes around to|went around to|\
                       went all the way round to|went all the way around to|nobody but|no one but|only";
const SHOWING: &str = "shows|show|showed|shown|is showing|has shown|did show|disproves|disprove|disproved|refutes|\
                       refute|refuted|answers|answered|yes|does|did|can|could|flashes|flashed|gave|gives|slid|slides|\
                       had to show|has to show|have to show";
/// These need something after them.
const HAVING: &str = "has|have|had|has got|have got";
const SHOWN_BY: &str = "shown by|disproved by|refuted by|answered by|by|from";
const PASSING: &str = "passes|pass|passed|no|nope|nothing|none";
const DENYING: &str = "can not|could not|does not|do not|did not|has not|have not|had not";
const ANYTHING: &str = "show|shows|showed|answer|answers|answered|help|disprove|disproves|disproved|refute|refutes|\
                        refuted|can|could|did|does|has|have|had|got|it|them|any|anything|one|of them|of those|\
                        a card|card|cards|me|her|him|either|too|also";
const SOME_CARD: &str = "a card|one card|one|one of them|something|it|?";
const NOBODY: &str = "nobody|none of us|none of them|no one|no ; one|no body|none|nothing|no card|no cards|no answer|no reply|no show|\
                      went all the way round|went all the way around|it went all the way round|all the way round";
const EVERYONE: &str = "all|everyone|everybody|they all|we all|both";
const THE_REST: &str = "the rest|rest|the others|others|everyone else|everybody else";
const MISSED: &str = "?|missed|missed it|i missed it|i missed that|unknown|do not know|i do not know|not sure";

/// Readings that are followed up before a line is given up on.
const MOST_STEPS: usize = 2_000;

pub(super) enum Refusal {
    /// The words are no replies.
    Wording(InputError),
    /// They are replies that cannot have been given.
    Sense(InputError),
}

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Pass(Holder),
    Show(Holder, Option<Item>),
    /// A name with no verb, and perhaps a card: whoever showed.
    Named(Holder, Option<Item>),
    Nobody,
    NobodyElse,
    Missed,
}

/// A reply and where it is in the line.
type Placed<'a> = (Reply, Words<'a>);

struct Listener<'s> {
    setup: &'s Setup,
    /// `None` if any player may have asked.
    asker: Option<Holder>,
    /// A name that could be several players.
    unclear: Option<InputError>,
}

impl Listener<'_> {
    /// Every way to read all the words as replies.
    fn readings<'a>(&mut self, words: Words<'a>) -> Vec<Vec<Placed<'a>>> {
        let (mut whole, mut open) = (Vec::new(), vec![(Vec::new(), words)]);
        for _ in 0..MOST_STEPS {
            let Some((so_far, rest)) = open.pop() else { return whole };
            let rest = skipping(rest, JOINERS);
            if rest.is_empty() {
                whole.extend((!so_far.is_empty()).then_some(so_far));
                continue;
            }
            let is_named = |reply: &Reply| matches!(reply, Reply::Named(..));
            for (replies, after) in self.next(rest) {
                // In "dad, ann shows" there is no telling what Dad did.
                if so_far.last().is_none_or(|(last, _)| !is_named(last) || replies.iter().all(is_named)) {
                    let placed = replies.into_iter().map(|reply| (reply, rest.split_at(rest.len() - after.len()).0));
                    open.push((so_far.iter().copied().chain(placed).collect(), after));
                }
            }
        }
        Vec::new()
    }

    /// Each way in which the words start with a reply, or with one that several players gave.
    fn next<'a>(&mut self, words: Words<'a>) -> Vec<(Vec<Reply>, Words<'a>)> {
        let passes = |subject| after(words, subject).and_then(passing);
        let else_too = after(words, NOBODY).and_then(|rest| after(rest, "else"));
        let of_all = [
            (Reply::Missed, after(words, MISSED)),
            (Reply::NobodyElse, else_too.map(|rest| skipping(rest, ANYTHING)).or(passes(THE_REST))),
            (Reply::Nobody, after(words, NOBODY).map(|rest| skipping(rest, ANYTHING)).or(passes(EVERYONE))),
        ];
        let mut found = of_all.into_iter().filter_map(|(reply, rest)| Some((vec![reply], rest?))).collect_vec();
        for (player, rest) in after(words, SHOWN_BY).map(|rest| self.players(rest)).unwrap_or_default() {
            found.extend(self.shown(rest).into_iter().map(|(card, rest)| (vec![Reply::Show(player, card)], rest)));
        }
        for (player, rest) in after(words, "not").map(|rest| self.players(rest)).unwrap_or_default() {
            found.push((vec![Reply::Pass(player)], rest));
        }
        for (card, rest) in after(words, "got|i got").map(|rest| self.cards(rest)).unwrap_or_default() {
            let givers = after(rest, "from|off").map(|rest| self.players(rest)).unwrap_or_default();
            found.extend(givers.into_iter().map(|(player, rest)| (vec![Reply::Show(player, Some(card))], rest)));
        }
        // "Showed her the hall": only one who showed to another can know the card.
        let mine = self.setup.me.filter(|&me| self.asker != Some(me)).zip(after(words, "showed|had to show"));
        for (me, rest) in mine.into_iter().filter(|&(_, rest)| after(rest, "me").is_none()) {
            let shown = self.shown(rest).into_iter().filter(|(card, _)| card.is_some());
            found.extend(shown.map(|(card, rest)| (vec![Reply::Show(me, card)], rest)));
        }
        for (player, rest) in self.players(words) {
            let with_card = self.cards(after_pauses(rest)).into_iter().map(|(card, rest)| (Some(card), rest));
            let named = with_card.chain([(None, rest)]);
            found.extend(named.map(|(card, rest)| (vec![Reply::Named(player, card)], rest)));
            let rest = skipping(rest, ":|;|also|then|says|said|who");
            let rest = after(rest, ",").filter(|&next| after(next, "showed|shows|show").is_some()).unwrap_or(rest);
            found.extend(passing(rest).map(|rest| (vec![Reply::Pass(player)], rest)));
            let having = after(rest, HAVING).map(|rest| (rest, true));
            for (rest, needs_more) in after(rest, SHOWING).map(|rest| (rest, false)).into_iter().chain(having) {
                let shown = self.shown(rest).into_iter().filter(|(_, after)| !needs_more || after.len() < rest.len());
                found.extend(shown.map(|(card, rest)| (vec![Reply::Show(player, card)], rest)));
            }
        }
        found.extend(self.together(words));
        found
    }

    /// "Dad and Ann pass", "Cat, Dan and Eve all showed".
    fn together<'a>(&mut self, words: Words<'a>) -> Vec<(Vec<Reply>, Words<'a>)> {
        let (mut group, mut rest, mut has_and) = (Vec::new(), words, false);
        while let Some((player, next)) = self.players(rest).pop() {
            group.push(player);
            let verb = skipping(next, "both|all");
            // Without "and", only a plural verb shows that the first name is not of one who showed.
            let is_plural = has_and || !self.setup.everyone_answers && after(verb, "pass|passed").is_some();
            if group.len() > 1 && is_plural {
                let all = |reply: fn(Holder) -> Reply| group.iter().copied().map(reply).collect_vec();
                if let Some(rest) = passing(verb) {
                    return vec![(all(Reply::Pass), rest)];
                } else if let Some(rest) = after(verb, SHOWING) {
                    return vec![(all(|player| Reply::Show(player, None)), skipping(rest, SOME_CARD))];
                }
            }
            rest = skipping(next, ",");
            if let Some(next) = after(rest, "and|&") {
                (rest, has_and) = (next, true);
            }
        }
        Vec::new()
    }

    fn players<'a>(&mut self, words: Words<'a>) -> Vec<(Holder, Words<'a>)> {
        let sure = |(player, _, rest): (Result<Holder, InputError>, _, _)| {
            Some((player.map_err(|error| self.unclear = Some(error)).ok()?, rest))
        };
        players(self.setup, words).into_iter().filter_map(sure).collect()
    }

    /// What may follow "shows": "me the rope", "a card to Mum", or nothing.
    fn shown<'a>(&mut self, words: Words<'a>) -> Vec<(Option<Item>, Words<'a>)> {
        let mut found = Vec::new();
        for words in self.past_the_asker(words).into_iter().chain([words]) {
            // "Has it (the study)".
            let cards =
                self.cards(after_pauses(words.skip(&["it ;"]))).into_iter().map(|(card, rest)| (Some(card), rest));
            for (card, rest) in cards.chain(after(words, SOME_CARD).into_iter().chain([words]).map(|rest| (None, rest)))
            {
                let to_asker = after(rest, "to").map(|rest| self.past_the_asker(rest)).unwrap_or_default();
                found.extend(to_asker.into_iter().chain([rest]).map(|rest| (card, rest)));
            }
        }
        found
    }

    fn past_the_asker<'a>(&self, words: Words<'a>) -> Vec<Words<'a>> {
        let is_asker = |player: Holder| self.asker.is_none_or(|asker| asker == player);
        let named = players(self.setup, words).into_iter().filter(|(player, ..)| player.clone().is_ok_and(is_asker));
        let me = after(words, "me").filter(|_| self.setup.me.is_none_or(is_asker));
        named.map(|(_, _, rest)| rest).chain(me).chain(after(words, "her|him|them")).collect()
    }

    fn cards<'a>(&self, words: Words<'a>) -> Vec<(Item, Words<'a>)> {
        let is_keyword = after(words, "a card|and|no|one|pass|can|me|to").is_some();
        let cuts = (1..=words.len().min(LONGEST_NAME)).map(|cut| words.split_at(cut)).filter(|_| !is_keyword);
        let card = |name: Words<'_>| {
            let bare = after(name, "the|with the|with|my|her|his|their").filter(|_| name.each().count() == name.len());
            let mut names = [name].into_iter().chain(bare);
            names.find_map(|name| self.setup.deck.cards.look_up_loosely(&name.text()).one())
        };
        cuts.filter_map(|(name, rest)| Some((Item::new(card(name)?), rest))).collect()
    }
}

/// What follows a way of saying that a player has none of the cards.
fn passing(words: Words<'_>) -> Option<Words<'_>> {
    let empty_handed = after(words, SHOWING).into_iter().chain(after(words, HAVING));
    let empty_handed =
        empty_handed.filter_map(|rest| after(skipping(rest, "me"), "nothing|none|no card|no cards")).next();
    let denied = empty_handed.or(after(words, DENYING)).map(|rest| skipping(rest, ANYTHING));
    denied.or_else(|| after(words, PASSING).map(|rest| skipping(rest, "too|also|as well|card|cards|of them")))
}

/// Whether the words start as replies do.
pub(super) fn starts(setup: &Setup, words: Words<'_>) -> bool {
    !Listener { setup, asker: None, unclear: None }.next(after_pauses(words)).is_empty()
}

/// `asked` with these replies after any that it has.
pub(super) fn read(setup: &Setup, asked: &Suggestion, words: Words<'_>) -> Result<Suggestion, Refusal> {
    let mut listener = Listener { setup, asker: Some(asked.asker), unclear: None };
    let readings = listener.readings(words).into_iter().ordered_by_key(Vec::len);
    let (mut sound, objections): (Vec<_>, Vec<_>) =
        readings.map(|replies| answered(setup, asked, &replies)).partition_result();
    sound.dedup();
    match (sound.into_iter().at_most_one(), objections.into_iter().next().or(listener.unclear)) {
        (Ok(Some(only)), _) => Ok(only),
        (Err(_), _) => {
            Err(Refusal::Sense(words.error("these replies can be read in two ways: type the names in full")))
        }
        (Ok(None), Some(error)) => Err(Refusal::Sense(error)),
        (Ok(None), None) => Err(Refusal::Wording(not_a_reply(setup, words))),
    }
}

fn answered(setup: &Setup, asked: &Suggestion, replies: &[Placed<'_>]) -> Result<Suggestion, InputError> {
    let mut asking = Asking::new(setup, asked.asker, Vec::new());
    asking.suggestion = asked.clone();
    let mut closing = None;
    for &(reply, words) in replies {
        let taken = match reply {
            Reply::Named(..) if !setup.everyone_answers && !asking.suggestion.shown.is_empty() => {
                Err(InputError::new("say of each player who passed and who showed"))
            }
            Reply::Show(player, card) | Reply::Named(player, card) => {
                asking.show(player).and_then(|()| card.map_or(Ok(()), |card| asking.name_card(card)))
            }
            Reply::Pass(player) => asking.pass(player),
            Reply::Missed => {
                asking.list_passes();
                Ok(())
            }
            Reply::Nobody | Reply::NobodyElse => {
                closing = Some((reply, words));
                Ok(())
            }
        };
        taken.map_err(|error| error.at(words.span()))?;
    }
    let mut answered = asking.suggestion;
    match closing {
        Some((Reply::Nobody, words)) if !answered.shown.is_empty() => {
            return Err(words.error("\"nobody\" means that everyone passed: leave it out if somebody showed"));
        }
        // Asking stopped at the card, so those after it said nothing.
        Some(_) if !setup.everyone_answers && !answered.shown.is_empty() => {}
        Some(_) => answered.passed = None,
        None => {}
    }
    Ok(answered)
}

/// The replies on a line of their own. `None` if `asked` can take no more, or the line is nothing like a reply.
pub(super) fn later(
    setup: &Setup,
    asked: &Suggestion,
    round: Round,
    words: Words<'_>,
) -> Option<Result<Suggestion, InputError>> {
    let words = trimmed(words);
    let passed = asked.passed.as_deref().unwrap_or_default();
    let is_open = match setup.everyone_answers {
        true => !asked.shown.is_empty() || !passed.is_empty(),
        false => asked.shown.is_empty() && !passed.is_empty(),
    };
    let is_open = is_open && passed.len() + asked.shown.len() + 1 < setup.player_count && !words.is("?");
    if !(round.is_waiting || is_open) || !starts(setup, words) {
        return None;
    }
    let asked = if round.is_waiting { &Suggestion { passed: None, ..asked.clone() } } else { asked };
    let mut answered = match read(setup, asked, words) {
        Ok(answered) => answered,
        Err(Refusal::Wording(_)) if !round.is_waiting => return None,
        Err(Refusal::Wording(error) | Refusal::Sense(error)) => return Some(Err(error)),
    };
    let is_closed = (0..words.len()).any(|at| {
        let rest = words.split_at(at).1;
        after(rest, THE_REST).or(after(rest, NOBODY).and_then(|rest| after(rest, "else"))).is_some()
    });
    let was_left_to_seating = !round.is_waiting && asked.passed.is_none();
    if round.more_may_come && setup.everyone_answers && answered.passed.is_none() && !is_closed && !was_left_to_seating
    {
        // Those seated after the last to show have yet to reply.
        let shows = |player: &Holder| answered.shown.iter().any(|shown| shown.player == *player);
        let seats = setup.after(answered.asker).collect_vec();
        let reached = seats.iter().rposition(shows).filter(|last| last + 1 < seats.len());
        answered.passed = reached.map(|last| seats[..last].iter().copied().filter(|seat| !shows(seat)).collect());
    }
    Some(Ok(answered))
}

/// The error for a line that is only replies, where nothing has been asked.
pub(super) fn without_a_question(setup: &Setup, words: Words<'_>) -> Option<InputError> {
    let readings = Listener { setup, asker: None, unclear: None }.readings(words);
    let has_verb = |(reply, _): &Placed<'_>| !matches!(reply, Reply::Named(..) | Reply::Missed);
    let is_having = words.verb(&["has", "have"]).is_some();
    (readings.iter().flatten().any(has_verb) && !is_having).then(|| {
        words.error("this is a reply, and no question is waiting for one: first say who asked for which cards")
    })
}
