//! The notepad's questions for a new game.

use itertools::Itertools;

use super::BuiltIn;
use crate::game::clue::Clue;
use crate::game::clue::deck::OWN_GAME;
use crate::game::clue::setup::Setup;
use crate::record::{InputError, Interview, Names, Quoting};
use crate::text::count;

type Talk<'r> = Interview<'r, Clue>;

pub(super) fn ask(talk: &mut Talk<'_>) -> Option<()> {
    match talk.lines() {
        [] => deck(talk)?,
        [only] if *only == format!("game: {OWN_GAME}") => own_rules(talk)?,
        _ => {}
    }
    // Sizes come later, once it is known how many cards are dealt.
    talk.setting("players", "Who plays? In the order of their turns, with commas between: Ann, Bob, Cat")?;
    while talk.log().is_none() {
        talk.setting("face up", "Hands are equal, and the rest lie face up. Which are those?")?;
    }
    let setup = talk.log()?.setup;
    if !setup.deck.equal_hands && setup.players().all(|player| !setup.sizes[player.index()].stated) {
        talk.optional("face up", "Which cards lie face up for all to see? (Enter: none)")?;
        let piles = match setup.has_envelope() {
            true => "Any cards face down, in nobody's hand? As in: table 2 (Enter: none)",
            false => "Any piles, and how many cards each starts with? As in: stock 12, played 0 (Enter: none)",
        };
        talk.optional("piles", piles)?;
        hand_sizes(talk)?;
    }
    talk.optional("me", "Which player are you? (Enter: just watching)")?;
    my_cards(talk)
}

fn deck(talk: &mut Talk<'_>) -> Option<()> {
    let editions = BuiltIn::editions(crate::record::DEFAULT_GAME);
    let options: Vec<&str> = editions.iter().copied().chain(["custom"]).collect();
    let names = Names::new("edition", options.iter().map(|&name| name.to_owned()).collect());
    let question = format!("Which edition? {} (Enter: {})", options.join(", "), options[0]);
    let answer = talk.ask(&question, &options, |answer| {
        let chosen = if answer.is_empty() { 0 } else { names.find(answer)? };
        Ok(editions.get(chosen).map(|edition| format!("edition: {edition}")).unwrap_or_default())
    })?;
    if names.look_up(&answer).one() != Some(editions.len()) {
        return Some(());
    }
    categories(talk)?;
    talk.optional("answers", "Does asking stop at the first card shown, or do all show? first, all (Enter: first)")
        .map(drop)
}

fn own_rules(talk: &mut Talk<'_>) -> Option<()> {
    categories(talk)?;
    for (key, question) in [
        ("hidden", "One card of each category is hidden. Any other number? As in: thief: 2 (Enter: no more)"),
        ("tag", "Name a tag and the cards that carry it, as in: tall: Baker, Vicar (Enter: no more)"),
    ] {
        let line = |answer: &str| match answer {
            "" => Ok(String::new()),
            _ if answer.contains(':') => Ok(format!("{key} {answer}")),
            _ => Err(InputError::new("write a name and a colon first, as in the example")),
        };
        while !talk.ask(question, &[], line)?.is_empty() {}
    }
    Some(())
}

fn categories(talk: &mut Talk<'_>) -> Option<()> {
    let mut question = "Name a category and its cards, as in: thief: Baker, Butcher, Vicar";
    let mut is_first = true;
    let line = |answer: &str, is_first: bool| match answer {
        "" if !is_first => Ok(String::new()),
        _ if answer.contains(':') => Ok(format!("category {}", answer.strip_prefix("category ").unwrap_or(answer))),
        _ => Err(InputError::new("write the category's name, a colon, then its cards")),
    };
    while !talk.ask(question, &[], |answer| line(answer, is_first))?.is_empty() {
        (question, is_first) = ("The next category and its cards? (Enter: no more)", false);
    }
    Some(())
}

fn hand_sizes(talk: &mut Talk<'_>) -> Option<()> {
    let (setup, quoting) = (talk.log()?.setup, talk.quoting());
    let size = setup.sizes[0];
    let players = setup.players().map(|player| setup.name(player)).join(", ");
    let question = if size.least == size.most {
        format!("How many cards has each of {players}? (Enter: {} each)", size.least)
    } else {
        let extras = setup.deck.len() - setup.sizes.iter().map(|size| size.least).sum::<usize>();
        let example = (0..setup.player_count).map(|seat| if seat < extras { size.most } else { size.least }).join(" ");
        format!("How many cards has each of {players}? As in: {example} (Enter: work it out)")
    };
    talk.ask(&question, &[], |answer| players_line(&setup, quoting, answer)).map(drop)
}

/// From a number or a `?` for each player, or from names with their numbers.
fn players_line(setup: &Setup, quoting: Quoting, answer: &str) -> Result<String, InputError> {
    let words = answer.split([' ', ',']).filter(|word| !word.is_empty()).collect_vec();
    let is_size = |word: &str| word == "?" || word.bytes().all(|byte| byte.is_ascii_digit());
    let mut sizes = vec!["?"; setup.player_count];
    if words.len() == sizes.len() && words.iter().all(|word| is_size(word)) {
        sizes.clone_from(&words);
    } else {
        for seat in words.split_inclusive(|word| is_size(word)) {
            match seat.split_last() {
                Some((size, name)) if is_size(size) && !name.is_empty() => {
                    sizes[super::validate::player(setup, &name.join(" "))?.index()] = size;
                }
                _ => {
                    return Err(InputError::new(format!(
                        "give {}, with ? for any that you do not know",
                        count(sizes.len(), "number")
                    )));
                }
            }
        }
    }
    let seats = setup
        .players()
        .zip(sizes)
        .map(|(player, size)| format!("{} {}", quoting.name(setup.name(player)), size.replace('?', "")));
    Ok(format!("players: {}", seats.format(", ")))
}

fn my_cards(talk: &mut Talk<'_>) -> Option<()> {
    let setup = talk.log()?.setup;
    let Some(me) = setup.me.filter(|me| setup.sizes[me.index()].most > 0) else { return Some(()) };
    let (name, size) = (talk.quoting().name(setup.name(me)), setup.sizes[me.index()]);
    let wanted =
        if size.least == size.most { size.least.to_string() } else { format!("{} or {}", size.least, size.most) };
    let line = |answer: &str| {
        if answer.is_empty() {
            return Ok(String::new());
        }
        let cards = super::typed::some_cards(&setup, crate::record::Tokens::new(answer, 0)?.words())?;
        if let Some(&seen) = cards.iter().find(|card| setup.face_up.contains(card)) {
            return Err(InputError::new(format!("{} lies face up, so it is not in your hand", setup.deck.name(seen))));
        } else if !(size.least..=size.most).contains(&cards.len()) {
            return Err(InputError::new(format!("that is {}, and you have {wanted}", count(cards.len(), "card"))));
        }
        Ok(format!("{name} holds {answer}"))
    };
    talk.ask(&format!("Your {wanted} cards? A few letters of each will do (Enter: later)"), &[], line).map(drop)
}
