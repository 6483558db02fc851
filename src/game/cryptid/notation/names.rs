//! Reading the names of clues, kinds of clue, spaces and players, as people write them.

use std::sync::LazyLock;

use itertools::Itertools;

use super::books;
use crate::game::cryptid::clue::{Clue, Condition, Kind};
use crate::game::cryptid::map::{Mode, Shape};
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::{EVERYWHERE, Space};
use crate::game::set::Member;
use crate::record::{InputError, Match, Names, quoted};

/// A word of ours, and another name for it.
const SYNONYMS: [(&str, &str); 12] = [
    ("water", "lake"),
    ("swamp", "marsh"),
    ("cougar", "puma"),
    ("stone", "rock"),
    ("stone", "tower"),
    ("shack", "cabin"),
    ("animal", "animals"),
    ("mountain", "mountains"),
    ("1", "one"),
    ("2", "two"),
    ("3", "three"),
    ("or", "nor"),
];

/// Words in a clue, as a clue book prints it, that tell no two clues apart.
const FILLERS: &str = "the habitat it is on a an any either space spaces hex hexes territory territories structure \
    structures standing abandoned clue";

/// The same, in a hint.
const HINT_FILLERS: &str =
    "clues that which mention mentions mentioning about of type types kind state states say says";

/// Other ways to put it, once each word is spelled out and the fillers are gone.
const PARAPHRASES: [(&str, &str); 4] =
    [("neither", "not"), ("isn't", "not"), ("of cougar or bear", "of animal"), ("of bear or cougar", "of animal")];

/// What a hint may call a clue of two terrains, in the same words.
const TERRAIN_PAIRS: [&str; 4] = ["terrain or terrain", "1 2 terrain", "2 terrain", "pair terrain"];

/// The clues of a mode, then the spaces.
pub(crate) fn items(mode: Mode) -> &'static Names {
    static ITEMS: LazyLock<[Names; 2]> = LazyLock::new(|| {
        Mode::ALL.map(|mode| {
            let clues = Clue::all(mode).iter().map(|clue| clue.to_string());
            let spellings = clues.chain(EVERYWHERE.iter().map(|space| space.to_string())).collect();
            Names::new("clue or space", spellings).with_people(0).with_aliases(aliases(mode)).with_refusal(refusal)
        })
    });
    &ITEMS[mode as usize]
}

/// Why something that looks like a space, or is a clue of advanced mode, is not among a record's items.
fn refusal(typed: &str) -> Option<InputError> {
    if typed.trim().len() <= 3 && typed.contains(|letter: char| letter.is_ascii_digit()) {
        return space(typed).err();
    }
    let is_advanced = matches!(items(Mode::Advanced).look_up(typed), Match::Whole(_));
    clue(Mode::Normal, typed).err().filter(|_| is_advanced)
}

/// Each clue with a pair in either order, and with every mix of other names.
fn aliases(mode: Mode) -> impl Iterator<Item = (String, usize)> {
    Clue::all(mode).iter().flat_map(|clue| {
        let not = if clue.is_negated() { "not " } else { "" };
        let reversed = match clue.condition() {
            Condition::On(one, other) => Some(format!("{not}{} or {}", other.name(), one.name())),
            Condition::Near(_) => None,
        };
        let spellings = reversed.into_iter().chain([clue.to_string()]).flat_map(|name| respellings(&name));
        spellings.map(move |spelling| (spelling, clue.index()))
    })
}

fn respellings(name: &str) -> Vec<String> {
    let choices = name.split(' ').map(|word| {
        SYNONYMS.iter().filter(|(ours, _)| *ours == word).map(|(_, other)| *other).chain([word]).collect_vec()
    });
    choices.multi_cartesian_product().map(|words| words.join(" ")).collect()
}

/// `typed` in our own words: without fillers, and with each word that begins just one of ours written out.
fn spelled_out(typed: &str, fillers: &[&str]) -> String {
    static WORDS: LazyLock<Names> = LazyLock::new(|| {
        let phrases = Clue::all(Mode::Advanced).iter().map(|clue| clue.to_string());
        let phrases = phrases.chain(Kind::all().map(|kind| kind.to_string())).join(" ");
        let words = phrases.split(' ').unique().collect_vec();
        let place = |ours: &str| words.iter().position(|word| *word == ours);
        let aliases = SYNONYMS.iter().filter_map(|&(ours, other)| Some((other.to_owned(), place(ours)?)));
        Names::new("word", words.iter().map(|&word| word.to_owned()).collect()).with_people(0).with_aliases(aliases)
    });
    let is_filler = |word: &str| fillers.iter().flat_map(|list| list.split(' ')).any(|filler| filler == word);
    let ours = |word: &str| WORDS.look_up(word).one().map(|index| WORDS.name(index));
    let typed = typed.to_lowercase().replace('’', "'");
    let words = typed.split(|c: char| c.is_whitespace() || c == '-');
    let words = words.map(|word| word.trim_matches(['.', ',', '"', '\'', '‘', '(', ')']));
    let telling = words.filter(|word| !word.is_empty() && !is_filler(word));
    let spelled = telling.map(|word| ours(word).or_else(|| ours(word.strip_suffix('s')?)).unwrap_or(word)).join(" ");
    PARAPHRASES.iter().fold(spelled, |spelled, (other, ours)| spelled.replace(other, ours))
}

pub(crate) fn clue(mode: Mode, typed: &str) -> Result<Clue, InputError> {
    static CLUES: LazyLock<Names> = LazyLock::new(|| {
        let spellings = Clue::all(Mode::Advanced).iter().map(|clue| clue.to_string()).collect();
        Names::new("clue", spellings).with_people(0).with_aliases(aliases(Mode::Advanced))
    });
    let suits = |index| Clue::all(mode).contains(Clue::at(index));
    let clue = Clue::at(match CLUES.look_up(typed) {
        Match::Nothing => match books::look_up(mode, typed) {
            Some(entry) => return entry,
            None => CLUES.find_among(&spelled_out(typed, &[FILLERS]), suits)?,
        },
        _ => CLUES.find_among(typed, suits)?,
    });
    if !suits(clue.index()) {
        return Err(InputError::new(format!("\"{clue}\" is a clue of advanced mode, and this map is in normal mode")));
    }
    Ok(clue)
}

pub(crate) fn kind(typed: &str) -> Result<Kind, InputError> {
    static KINDS: LazyLock<Names> = LazyLock::new(|| {
        let other_names = Kind::all().enumerate().flat_map(|(index, kind)| {
            respellings(&kind.to_string()).into_iter().map(move |spelling| (spelling, index))
        });
        let spellings = Kind::all().map(|kind| kind.to_string()).collect();
        Names::new("kind of clue", spellings).with_people(0).with_aliases(other_names)
    });
    let index = KINDS.find(typed).or_else(|_| match spelled_out(typed, &[FILLERS, HINT_FILLERS]) {
        pair if TERRAIN_PAIRS.contains(&&*pair) => KINDS.find(&Kind::TerrainPair.to_string()),
        spelled => KINDS.find(&spelled),
    })?;
    Ok(Kind::all().collect_vec()[index])
}

pub(crate) fn shape(typed: &str) -> Result<Shape, InputError> {
    let place = |ours: &str| Shape::ALL.iter().position(|shape| shape.name() == ours);
    let aliases = SYNONYMS.iter().filter_map(|&(ours, other)| Some((other.to_owned(), place(ours)?)));
    let aliases = aliases.chain([("standing stone".to_owned(), 0), ("abandoned shack".to_owned(), 1)]);
    let shapes = Names::new("shape", Shape::ALL.map(|shape| shape.name().to_owned()).to_vec());
    Ok(Shape::ALL[shapes.with_people(0).with_aliases(aliases).find(typed)?])
}

pub(crate) fn space(typed: &str) -> Result<Space, InputError> {
    const NAMING: &str = "spaces run from A1 to L9, the column's letter first";
    let mut letters = typed.chars().filter(|letter| !letter.is_whitespace());
    let (column, row) = (letters.next(), letters.collect::<String>());
    match column.map(|letter| letter.to_ascii_uppercase()) {
        None => Err(InputError::new(format!("a space is missing here: {NAMING}"))),
        Some(letter @ 'A'..='Z') if !row.is_empty() && row.bytes().all(|byte| byte.is_ascii_digit()) => {
            let row = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
            row.and_then(|row| Space::new(letter as usize - 'A' as usize, row))
                .ok_or_else(|| InputError::new(format!("{} is off the map: {NAMING}", quoted(typed))))
        }
        Some(_) => Err(InputError::new(format!("{} is not a space: {NAMING}", quoted(typed)))),
    }
}

pub(crate) fn player(setup: &Setup, typed: &str) -> Result<Seat, InputError> {
    let is_player = |index| index < setup.rules.players;
    match setup.holders.find_among(typed, is_player) {
        Ok(seat) if is_player(seat) => Ok(seat),
        Ok(_) => Err(InputError::new("the cryptid has no clue and no pieces: name a player")),
        Err(error) => setup.me.filter(|_| ["i", "me"].contains(&&*typed.to_lowercase())).ok_or(error),
    }
}
