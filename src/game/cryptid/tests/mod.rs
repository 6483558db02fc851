//! Tests of the whole game, and the random records that they share.

mod deduction;
mod notation;
mod playing;

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Cryptid;
use super::clue::Kind;
use super::event::{Event, Piece, Placed};
use super::generate::random_game;
use super::map::Mode;
use super::rules::Deal;
use super::setup::Setup;
use super::space::EVERYWHERE;
use crate::play::stream;
use crate::record::{self, Log};

const NORMAL: &str = "game: cryptid\nmap: 1B3C8A1B3652047786\nplayers: Ann, Bob, Cat\nme: Ann\n";

fn read(text: &str) -> Log<Cryptid> {
    record::read::<Cryptid>(text).unwrap_or_else(|errors| panic!("{errors:?}\n{text}")).log
}

/// A record of a random deal, with `pieces` pieces of which the first `lies` are false, and perhaps a hint.
fn random_record(seed: u64, mode: Mode, players: usize, pieces: usize, lies: usize) -> (Log<Cryptid>, Deal) {
    let rng = &mut stream(7, seed);
    let (rules, deal) = random_game(mode, players, rng.random(), rng);
    let names = ["Ann", "Bob", "Cat", "Dan", "Eve"][..players].iter().map(|&name| name.to_owned()).collect();
    let mut log = Log::new(Arc::new(Setup { me: Some(0), by_code: rng.random(), ..Setup::new(rules.clone(), names) }));
    if rng.random_bool(0.8) {
        log.push(Event::Clue { seat: 0, clue: deal.clues[0] });
    }
    let hint = Kind::all().map(Event::Hint).filter(|hint| hint.is_true(&rules, &deal) || lies > 1).choose(rng);
    hint.filter(|_| rng.random()).into_iter().for_each(|hint| log.push(hint));
    for index in 0..pieces {
        let (seat, space) = (rng.random_range(rules.seats()), EVERYWHERE.iter().choose(rng).unwrap());
        let allows = rules.allowed(deal.clues[seat]).contains(space);
        log.push(Event::Placed(Placed {
            seat,
            piece: if allows == (index < lies) { Piece::Cube } else { Piece::Disc },
            space,
        }));
    }
    (log, deal)
}
