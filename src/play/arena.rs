//! One game of a run between strategies: the lineup, its rotation, and the record written of it.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::results::Results;
use super::saved::Saved;
use super::table::{Table, refuse_strangers};
use super::{Arena, Contest, Next, Rng, Seat, Strategy, listed, stream};
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags, Takes};
use crate::record::{Body, InputError, Log, Notation, RequestError};

const PLAYERS: Flag = Flag {
    name: "players",
    takes: Takes::One("STRATEGIES"),
    help: "A strategy for each seat, such as hard,medium,medium. NAME:3 takes three seats",
};
const AUDIT: Flag =
    Flag { name: "audit", takes: Takes::Nothing, help: "Check every seat's notepad against the truth, in every game" };
const LIES: Flag =
    Flag { name: "lies", takes: Takes::One("N"), help: "Plant N false answers in each game that --write writes" };

/// How the title of every record written starts.
pub(crate) const ARENA_TITLE: &str = "Arena game";

/// More than any game seats. The game then refuses it in its own words.
const MOST_SEATS: usize = 100;

pub(super) fn flags<R: Contest>() -> Vec<Flag> {
    [PLAYERS].iter().chain(R::ARENA_FLAGS).chain(&[AUDIT, LIES]).copied().collect()
}

pub(super) struct Run<R: Contest> {
    options: R::GameOptions,
    lineup: Vec<&'static str>,
    seed: u64,
    audit: bool,
    lies: usize,
}

/// How one game went. Players are counted by their place in the lineup, wherever they sat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bout {
    pub winner: Option<usize>,
    pub turns: usize,
    /// The turn at which each first knew the secret.
    pub knew: Vec<Option<usize>>,
    /// One line of JSON: the record of the lineup's first player or, where the sides differ, of its last.
    pub record: Option<String>,
}

impl<R: Contest> Run<R> {
    pub fn new(given: &Flags, seed: u64) -> Result<Self, InputError> {
        refuse_strangers::<R>(given, &flags::<R>())?;
        let names = lineup(given, R::LINEUP)?;
        let options = R::options(given, names.len())?;
        let find = |(seat, name)| Strategy::<R>::find(name, seat).map(|strategy| strategy.name);
        let lineup = names.into_iter().enumerate().map(find).collect::<Result<_, _>>()?;
        let lies = given.value(LIES.name).unwrap_or("0").parse();
        let lies = lies.map_err(|_| InputError::new("--lies takes a whole number, such as 1"))?;
        Ok(Self { options, lineup, seed, audit: given.has(AUDIT.name), lies })
    }

    fn write(&self, table: &Table<R>, seat: Seat, index: u64, rng: &mut Rng) -> String {
        let mut record = table.referee.record(seat);
        let lies = self.plant(&table.referee, &mut record, rng);
        record.title = Some(format!("{ARENA_TITLE} {} of seed {}", index + 1, self.seed));
        let meta = json!({"strategies": table.saved.computers, "deal": table.saved.deal, "lies": lies});
        record.meta = Some(meta.to_string());
        record.json(false).trim_end().to_owned()
    }

    /// Makes answers false, each in an event of its own, and lists them.
    fn plant(&self, referee: &R, record: &mut Log<R::Game>, rng: &mut Rng) -> Vec<Value> {
        let mut order: Vec<usize> = (0..record.entries.len()).collect();
        order.shuffle(rng);
        let falsify = |index: usize| {
            let Body::Event(event) = &mut record.entries[index].body else { return None };
            let speaker;
            (*event, speaker) = referee.falsify(event, rng)?;
            Some((index + 1, speaker))
        };
        let mut lies: Vec<_> = order.into_iter().filter_map(falsify).take(self.lies).collect();
        lies.sort();
        let holders = R::Game::holders(&record.setup);
        (lies.into_iter())
            .map(|(event, speaker)| json!({"event": event, "player": speaker.map(|who| holders.name(who.index()))}))
            .collect()
    }
}

fn lineup<'a>(given: &'a Flags, usual: &[&'a str]) -> Result<Vec<&'a str>, InputError> {
    let mut names = Vec::new();
    for part in listed(given, PLAYERS.name) {
        let (name, times) = part.split_once(':').unwrap_or((part, "1"));
        let times = times.trim().parse().ok().filter(|times| (1..=MOST_SEATS).contains(times));
        let times =
            times.ok_or_else(|| InputError::new("after a strategy's colon comes its number of seats: medium:3"))?;
        names.extend(std::iter::repeat_n(name, times));
    }
    if let [only] = names[..]
        && only.parse::<usize>().is_ok()
    {
        return Err(InputError::new(format!("--players names a strategy for each seat, such as {}", usual.join(","))));
    }
    Ok(if names.is_empty() { usual.to_vec() } else { names })
}

impl<R: Contest> Arena for Run<R> {
    fn play(&self, index: u64, written: bool, deadline: &Deadline) -> Result<Bout, RequestError> {
        let seats = self.lineup.len();
        let shift = if R::ROTATES { (index % seats as u64) as usize } else { 0 };
        let seat_of = |entrant: usize| (entrant + shift) % seats;
        let mut computers: Vec<_> = self.lineup.iter().map(|&name| Some(name.to_owned())).collect();
        computers.rotate_right(shift);

        let mut rng = stream(self.seed, index);
        let deal = R::deal(&self.options, &mut rng);
        let mut table = Table::<R>::open(Saved::new(rng.random(), computers, true, deal))?;
        table.advance(deadline)?;
        let referee = &table.referee;
        if self.audit {
            referee.audit(deadline)?;
        }
        let knew = |entrant| R::SECRET.map_or(Ok(None), |_| referee.first_knew(seat_of(entrant), deadline));
        let witness = if R::ROTATES { seat_of(0) } else { seats - 1 };
        Ok(Bout {
            winner: (0..seats).find(|&entrant| referee.next() == Next::Over { winner: Some(seat_of(entrant)) }),
            turns: referee.turn(),
            knew: (0..seats).map(knew).collect::<Result<_, _>>()?,
            record: written.then(|| self.write(&table, witness, index, &mut rng)),
        })
    }

    fn tally(&self) -> Results {
        // Unequal sides are told apart by name, which only a dealt game has.
        let sides = (!R::ROTATES).then(|| R::begin(&R::deal(&self.options, &mut stream(self.seed, 0))).ok()).flatten();
        let side = |seat: Seat| sides.as_ref().map(|referee| referee.name(seat).to_owned());
        let entrants = self.lineup.iter().enumerate().map(|(seat, &name)| (name, side(seat)));
        Results::new(R::Game::NAME, R::SECRET, self.seed, self.audit, entrants)
    }
}
