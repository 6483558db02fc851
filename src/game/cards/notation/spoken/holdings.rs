//! What somebody has or lacks, as it is said: "dad doesn't have the rope", "mum has green or knife".

use super::super::typed::some_cards;
use super::phrases::{LONGEST_NAME, after, holder, skipping, trimmed};
use crate::game::cards::event::Event;
use crate::game::cards::setup::Setup;
use crate::record::{Holder, InputError, Item, Tokens, Words};

const HAVING: &str = "has|have|had|has got|have got|got|owns|must have|does have|do have|is holding|am holding|\
                      flashed|flashed her|flashed his|dropped her|dropped his";
const NOT_HAVING: &str = "does not have|do not have|did not have|does not hold|do not hold|can not have|has not got|\
                          have not got|has not|have not|has no|have no|had no|has got no|have got no";
const LACKING: &str = "lacks|lack|lacked";
const SURELY: &str = "definitely|certainly|also|still|now";
const ASIDES: [&str; 4] = ["lol", "haha", "by accident", "by mistake"];
const ONE_OF: &str = "one of|at least one of|either";
const NONE_OF: &str = "none of|neither";
const MY_HAND: &str = "my cards are|my cards|my hand is|my hand|i was dealt";

/// The verbs of the notation, by the other forms that they take.
const PRESENT: [(&str, &str); 4] = [("gave", "gives"), ("handed", "gives"), ("hands", "gives"), ("held", "holds")];

/// The words between the cards of a list.
#[derive(Default)]
struct Joined {
    by_and: bool,
    by_or: bool,
    /// By a slash or a dash, which could be either.
    by_break: bool,
}

/// `None` if the line is not about what somebody has, or if the notation's own error says more.
pub(super) fn read(setup: &Setup, line: Words<'_>) -> Option<Result<Vec<Event>, InputError>> {
    let line = trimmed(ASIDES.iter().fold(trimmed(line), |line, aside| line.strip_suffix(aside).unwrap_or(line)));
    if let Some((me, list)) = setup.me.zip(after(line, MY_HAND)) {
        return Some(cards(setup, list).and_then(|(cards, joined)| match joined.by_or {
            true => Err(list.error("name the cards that you hold, with no \"or\"")),
            false => Ok(vec![Event::Hand { holder: me, cards }]),
        }));
    }
    let cuts = || (1..line.len().min(LONGEST_NAME + 1)).map(|cut| line.split_at(cut));
    let by_holder = cuts().find_map(|(name, rest)| {
        let rest = skipping(rest, SURELY);
        after(rest, HAVING).or(after(rest, NOT_HAVING)).or(after(rest, LACKING))?;
        statement(setup, holder(setup, name)?, rest)
    });
    // "The rope is in the envelope."
    by_holder.or_else(|| {
        cuts().find_map(|(name, rest)| {
            let (denied, place) = (after(rest, "is not in|is not with"), after(rest, "is in|is with"));
            let holder = holder(setup, denied.or(place)?)?;
            let &[card] = &some_cards(setup, name).ok()?[..] else { return None };
            let event =
                |holder| if denied.is_some() { Event::Lacks { holder, card } } else { Event::Has { holder, card } };
            Some(holder.map(|holder| vec![event(holder)]))
        })
    })
}

/// `words` start with the verb.
fn statement(
    setup: &Setup,
    holder: Result<Holder, InputError>,
    words: Words<'_>,
) -> Option<Result<Vec<Event>, InputError>> {
    let (denied, lacked) = (after(words, NOT_HAVING), after(words, LACKING));
    let list = denied.or(lacked).or(after(words, HAVING))?;
    let is_negative = denied.or(lacked).is_some();
    let none_of =
        if denied.is_some() { after(list, "any of|either") } else { after(list, NONE_OF).filter(|_| !is_negative) };
    let one_of = after(list, ONE_OF).filter(|_| !is_negative);
    let list = none_of.or(one_of).or(after(list, "both").filter(|_| denied.is_none())).unwrap_or(list);
    let (cards, joined) = match cards(setup, list) {
        Ok(read) => read,
        Err(_)
            if after(words, "has|have|has no|lacks|lack").is_some_and(|rest| rest.len() == list.len())
                && list.verb(&["or", "and"]).is_none() =>
        {
            return None;
        }
        Err(_) if list.each().any(|word| word.is_number()) => return None,
        Err(error) => return Some(Err(error)),
    };
    let holder = match holder {
        Ok(holder) => holder,
        Err(error) => return Some(Err(error)),
    };
    let each = |event: fn(Holder, Item) -> Event| Ok(cards.iter().map(|&card| event(holder, card)).collect());
    let lacks_each = || each(|holder, card| Event::Lacks { holder, card });
    let is_unclear = joined.by_break || joined.by_and && joined.by_or;
    Some(if none_of.is_some() {
        lacks_each()
    } else if denied.is_some() && joined.by_and || lacked.is_some() && (joined.by_or || joined.by_break) {
        Err(list.error("this may mean all of these cards or only one: if all are lacking, write \"has none of\""))
    } else if is_negative {
        lacks_each()
    } else if one_of.is_some() || joined.by_or && !is_unclear {
        Ok(vec![Event::HasOneOf { holder, cards }])
    } else if is_unclear {
        Err(list.error("put \"and\" between the cards if all are held, and \"or\" if at least one is"))
    } else {
        each(|holder, card| Event::Has { holder, card })
    })
}

fn cards(setup: &Setup, list: Words<'_>) -> Result<(Vec<Item>, Joined), InputError> {
    let list = trimmed(list);
    let (mut tokens, mut joined) = (Tokens::empty(list.span().start), Joined::default());
    for (at, word) in (0..list.len()).map(|at| (at, list.slice(at..at + 1))) {
        let is_between = at > 0 && at + 1 < list.len();
        let joiner = match word {
            _ if !is_between => None,
            _ if word.is("or") || word.is("nor") => Some(&mut joined.by_or),
            _ if word.is("and") || word.is("&") => Some(&mut joined.by_and),
            _ if word.is(";") => Some(&mut joined.by_break),
            _ => None,
        };
        let text = joiner.map(|joiner| *joiner = true).map_or(word.text(), |()| ",".into());
        tokens.push(text, word.has_quotes(), word.span())?;
    }
    Ok((some_cards(setup, tokens.words())?, joined))
}

/// The line in the notation's own verbs, if it is about a move or a hand.
pub(super) fn in_the_present(line: Words<'_>) -> Option<Tokens<'_>> {
    let line = trimmed(line);
    let (mut tokens, mut has_verb) = (Tokens::empty(line.span().start), false);
    for word in (0..line.len()).map(|at| line.slice(at..at + 1)) {
        let verb = PRESENT.iter().find(|(past, present)| word.is(past) || word.is(present));
        has_verb |= verb.is_some();
        tokens.push(verb.map_or(word.text(), |&(_, present)| present.into()), word.has_quotes(), word.span()).ok()?;
    }
    has_verb.then_some(tokens)
}
