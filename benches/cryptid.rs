//! Cryptid: odds and advice together, for five players in advanced mode.

use cardsleuth::internal::data_only;
use cardsleuth::{Answer, Record};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

use crate::suite::Suite;

const PLAYERS: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Eve"];
const GAMES: u64 = 6;

/// A random map and deal, with the pieces that its players could place, one each in turn.
struct Game {
    opening: String,
    pieces: Vec<String>,
}

impl Game {
    fn new(seed: u64) -> Self {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let mut tiles = [1, 2, 3, 4, 5, 6].map(|tile| tile + [0, 6].choose(rng).unwrap());
        tiles.shuffle(rng);
        let mut places: Vec<(u8, u8)> = (0..9).flat_map(|row| (0..12).map(move |column| (row, column))).collect();
        places.shuffle(rng);
        let structures = places[..8].iter().map(|(row, column)| format!("{row:X}{column:X}"));
        let code: String = tiles.iter().map(|tile| format!("{tile:X}")).chain(structures).collect();

        // Not a published setup, which would leave fewer deals.
        let setup = format!("game: cryptid\nmap: {code}\nplayers: {}\nme: Ann\n", PLAYERS.join(", "));
        let solve = |text: &str| Record::parse(text).unwrap().solve(&data_only()).unwrap();
        let mut clues: Vec<String> = Vec::new();
        for player in PLAYERS {
            let solution = solve(&(setup.clone() + &clues.concat()));
            let open = solution.cells().filter(|&(holder, _, answer)| holder == player && answer != Answer::No);
            clues.push(format!("{player} clue {}\n", open.collect::<Vec<_>>().choose(rng).unwrap().1));
        }

        let truth = setup.clone() + &clues.concat();
        let mut spaces = places.iter().map(|(row, column)| format!("{}{}", char::from(b'A' + column), row + 1));
        let mut piece = |turn: usize| loop {
            let line = |piece, space| format!("{} {piece} {space}\n", PLAYERS[turn % PLAYERS.len()]);
            let space = spaces.next().unwrap();
            if solve(&(truth.clone() + &line("cube", space.clone()))).consistent {
                return line("cube", space);
            } else if turn >= 2 * PLAYERS.len() {
                return line("disc", space);
            }
        };
        Self { opening: setup + &clues[0], pieces: (0..3 * PLAYERS.len()).map(&mut piece).collect() }
    }

    fn after(&self, pieces: usize) -> Record {
        Record::parse(self.opening.clone() + &self.pieces[..pieces].concat()).unwrap()
    }
}

pub fn run(suite: &mut Suite) {
    let games: Vec<Game> = (0..GAMES).map(Game::new).collect();
    let (data, with_odds) = (data_only(), data_only().with_odds());
    let mut measure = |name: &str, what: &str, pieces: usize, flags: &[(&str, &str)], at_most: f64| {
        let records: Vec<Record> = games.iter().map(|game| game.after(pieces)).collect();
        let both = |record: &Record| (record.solve(&with_odds).unwrap(), record.advise(flags, &data).unwrap());
        let timing = suite.time(name, &records, both);
        suite.costs_grids(
            &format!("Cryptid odds and advice, five players, advanced: {what}, worst"),
            timing.worst,
            at_most,
        );
    };
    measure("cryptid first cube", "the first cube", 0, &[("cube", "")], 40.0);
    measure("cryptid first turn", "the first turn", 10, &[], 40.0);
    measure("cryptid mid-game", "a turn after 15 pieces", 15, &[], 5.0);
}
