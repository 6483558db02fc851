//! The notepad's questions for a new game.

use itertools::Itertools;

use super::BuiltIn;
use crate::game::cards::Clue;
use crate::game::cards::deck::OWN_GAME;
use crate::game::cards::setup::Setup;
use crate::record::{DEFAULT_GAME, InputError, Interview, Quoting};
use crate::text::{clip, count};

type Talk<'r> = Interview<'r, Clue>;

const CUSTOM: &str = "custom";

pub(super) fn ask(talk: &mut Talk<'_>) -> Option<()> {
    match talk.lines() {
        [] => deck(talk)?,
        [only] if *only == format!("game: {OWN_GAME}") => own_rules(talk)?,
        _ => {}
    }
    // Sizes come later, once it is known how many cards are dealt.
    players(talk)?;
    while talk.log().is_none() {
        talk.setting("face up", "Hands are equal, and the rest lie face up. Which are those?")?;
    }
    let setup = talk.log()?.setup;
    if !setup.deck.equal_hands && setup.players().all(|player| !setup.sizes[player.index()].stated) {
        talk.explain(
            "Cards left over from the deal are often laid face up. Name them, or press Enter if there are none.",
        );
        talk.unless_none("face up", "Which cards lie face up for all to see? (Enter: none)")?;
        let piles = match setup.has_envelope() {
            true => "Any cards face down in nobody's hand, besides the envelope's? As in: table 2 (Enter: none)",
            false => "Any piles, and how many cards each starts with? As in: stock 12, played 0 (Enter: none)",
        };
        talk.explain("For cards that nobody holds or sees, other than the envelope's: any name, then how many.");
        talk.unless_none("piles", piles)?;
        hand_sizes(talk)?;
    }
    talk.explain("Your name, or its first letters. Advice needs it, and so does \"I\" in a turn.");
    talk.me()?;
    my_cards(talk)
}

fn players(talk: &mut Talk<'_>) -> Option<()> {
    talk.explain("Everyone, you too, in the order in which replies go round the table. Any of them may come first.");
    talk.players()
}

fn deck(talk: &mut Talk<'_>) -> Option<()> {
    let (editions, own_decks) = (BuiltIn::editions(DEFAULT_GAME), talk.own_decks());
    let others = own_decks.iter().map(|(name, _)| name.as_str()).chain([CUSTOM]).collect_vec();
    let (options, names) = ([&editions[..], &others].concat(), BuiltIn::edition_names(DEFAULT_GAME, &others));
    let boxes = BuiltIn::of_game(DEFAULT_GAME).map(|file| file.box_title().to_owned());
    let own = own_decks
        .iter()
        .map(|(_, lines)| clip(lines.lines().find(|line| line.starts_with("category")).unwrap_or_default(), 60));
    let meanings = boxes.chain(own).chain(["type in the cards of any other box".to_owned()]);
    talk.explain(options.iter().zip(meanings).map(|(name, meaning)| format!("{name}: {meaning}")).join("\n"));
    let question = format!("Which edition? {} (Enter: {}; ? describes them)", options.join(", "), options[0]);
    let chosen = |answer: &str| if answer.is_empty() { Ok(0) } else { names.find(answer) };
    let answer = talk.ask(&question, &options, |answer| {
        Ok(match chosen(answer)? {
            edition if edition < editions.len() => format!("edition: {}", editions[edition]),
            other => own_decks.get(other - editions.len()).map(|(_, lines)| lines.clone()).unwrap_or_default(),
        })
    })?;
    if chosen(&answer) != Ok(options.len() - 1) {
        return Some(());
    }
    categories(talk)?;
    talk.explain("In most boxes asking stops at the first card shown. In a few, everyone who has one shows it.");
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
    let help = "A category is a kind of card, such as the suspects. Give a word for it, a colon, then its cards with \
                commas between.";
    let mut question = "Name a category and its cards, as in: thief: Baker, Butcher, Vicar";
    let mut is_first = true;
    let line = |answer: &str, is_first: bool| match answer {
        "" if !is_first => Ok(String::new()),
        _ if answer.contains(':') => Ok(format!("category {}", answer.strip_prefix("category ").unwrap_or(answer))),
        _ => Err(InputError::new("write the category's name, a colon, then its cards")),
    };
    while !talk.explain(help).ask(question, &[], |answer| line(answer, is_first))?.is_empty() {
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
    talk.explain(
        "A number for each player in that order, with ? for any that you do not know. Enter shares them evenly.",
    );
    talk.ask(&question, &[], |answer| players_line(&setup, quoting, answer)).map(drop)
}

const THE_REST: [&str; 5] = ["the others", "others", "the rest", "rest", "everyone else"];

/// From a number or a `?` for each player, or from names with their numbers: "Ann and Bob 5, the others 4".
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
                    if let Ok(player) = super::validate::player(setup, &name.join(" ")) {
                        sizes[player.index()] = size;
                        continue;
                    }
                    for name in name.split(|word| ["and", "&"].contains(word)).filter(|name| !name.is_empty()) {
                        match name.join(" ") {
                            name if THE_REST.contains(&&*name.to_lowercase()) => {
                                sizes.iter_mut().filter(|unsaid| **unsaid == "?").for_each(|unsaid| *unsaid = size);
                            }
                            name => sizes[super::validate::player(setup, &name)?.index()] = size,
                        }
                    }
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
    let kinds = setup.deck.categories.iter().map(|category| {
        format!("{}: {}", category.name, category.items().map(|card| setup.deck.name(card)).join(", "))
    });
    talk.explain(format!("The cards in your hand, in any order, from these:\n{}", kinds.format("\n")));
    talk.ask(&format!("Your {wanted} cards? A few letters of each will do (Enter: later)"), &[], line).map(drop)
}
