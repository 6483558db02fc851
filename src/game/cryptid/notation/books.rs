//! The five clue books, in which a setup card names each player's clue by a number.
//!
//! They are facts of the game, as katerynapuzyrna/cryptid-companion (MIT) transcribed them.

use itertools::Itertools;

use crate::game::cryptid::clue::{CLUES, Clue};
use crate::game::cryptid::map::Mode;
use crate::game::set::Member;
use crate::record::InputError;

const ENTRIES: usize = 96;

struct Book {
    name: &'static str,
    letter: &'static str,
    /// `a` to `x` are the plain clues in their order, and a capital is the same clue with `not`.
    entries: &'static [u8; ENTRIES],
}

const BOOKS: [Book; 5] = [
    Book {
        name: "alpha",
        letter: "α",
        entries: b"sioIBSECjbQkuMDPtwnvrETRemendkxCvfJwOASJRuLhGqHtPpFoUcqgaNXHfVGDlgLclQIjBKAUaKOdWFrpmMWbNXsixThV",
    },
    Book {
        name: "beta",
        letter: "β",
        entries: b"ftwCvlFcHXrLbUPsmJoXNxVAnDSdjTQhewqiCHROGksPvpgSoEKRrnLFGxKWmbEuqtpMWAkDfiJaeUulOadIMhBTgcIjBQVN",
    },
    Book {
        name: "gamma",
        letter: "γ",
        entries: b"wmIcEwLCBQvqbXCQOgFfaAoNxWkupUhjFVvkESiuiWdsNKxfttJSpsDHIPBGAMqJrHOlThrVmaPKdRDglMRneTbXcGUeonLj",
    },
    Book {
        name: "delta",
        letter: "δ",
        entries: b"JsToGXaBSMeFsnvQrQdmLxIijlfAxkJWEghuIRcjHnwOqloUqbfriDWuHpcCMPtSBXLRhVCtwdDEkeKAgPpmvbNOVUaKGNTF",
    },
    Book {
        name: "epsilon",
        letter: "ε",
        entries: b"ckPDCWxevRlSpOPumLxAtmtFAdbvnqHGjoTEbjHDwkUigEFcOwduNJfSnMRQrgUMVhloJXBaXVWfCeNIKrqiTsaIsGKpBQhL",
    },
];

impl Book {
    fn entry(&self, number: usize) -> Option<Clue> {
        let letter = *self.entries.get(number.checked_sub(1)?)?;
        let negation = if letter.is_ascii_uppercase() { CLUES / 2 } else { 0 };
        Some(Clue::at(usize::from(letter.to_ascii_lowercase() - b'a') + negation))
    }
}

/// The clue that `alpha 23` or `23 α` stands for, or `None` if `typed` names no book. No error tells the clue,
/// which may be the computer's secret.
pub(super) fn look_up(mode: Mode, typed: &str) -> Option<Result<Clue, InputError>> {
    let typed = typed.to_lowercase();
    let words = typed.split(|c: char| !c.is_alphabetic());
    let word = words.filter(|word| !["", "book", "clue", "number", "no", "in", "of", "from"].contains(word));
    let word = word.exactly_one().ok()?;
    let numbers = typed.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect_vec();
    // Without a number, the first letters are more likely those of a terrain.
    let is_named =
        |book: &&Book| word == book.name || word == book.letter || !numbers.is_empty() && book.name.starts_with(word);
    let book @ Book { name, .. } = BOOKS.iter().find(is_named)?;
    let number = numbers.into_iter().exactly_one().ok().and_then(|digits| digits.parse().ok());
    Some(match number.and_then(|number| Some((number, book.entry(number)?))) {
        Some((_, clue)) if Clue::all(mode).contains(clue) => Ok(clue),
        Some((number, _)) => Err(InputError::new(format!(
            "{name} {number} is a clue of advanced mode, and this map is in normal mode: check the book and the number"
        ))),
        None => Err(InputError::new(format!(
            "the clues of book {name} are numbered 1 to {ENTRIES}: give one, as in {name} 23"
        ))),
    })
}
