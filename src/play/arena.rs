//! One game of a run between strategies: the lineup, its rotation, and the record written of it.

use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::saved::Saved;
use super::table::{Table, check_given};
use super::{Contest, Host, Next, Outcome, Rng, Scoreboard, Seat, computer_named, listed, stream};
use crate::deadline::Deadline;
use crate::flags::{Flag, Flags, Takes};
use crate::order::Order;
use crate::record::{Body, InputError, Log, Notation, RequestError};

/// How a game went, and its record if one was asked for.
type Played<R> = (Outcome, Option<Log<<R as super::Referee>::Game>>);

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

pub(crate) struct Run<R: Contest> {
    options: R::GameOptions,
    lineup: Vec<String>,
    bots: Vec<String>,
    seed: u64,
    audit: bool,
    lies: usize,
}

impl<R: Contest + Host> Run<R> {
    pub fn flags() -> Vec<Flag> {
        [PLAYERS].iter().chain(R::ARENA_FLAGS).chain(&[AUDIT, LIES]).copied().collect()
    }

    pub fn new(given: &Flags, bots: &[String], seed: u64) -> Result<Self, InputError> {
        check_given::<R>(given, &Self::flags(), bots)?;
        let names = lineup(given, R::LINEUP)?;
        let options = R::options(given, names.len())?;
        let find = |(seat, name)| computer_named::<R>(name, seat, bots);
        let lineup = names.into_iter().enumerate().map(find).collect::<Result<_, _>>()?;
        let lies = given.value(LIES.name).unwrap_or("0").parse();
        let lies =
            lies.map_err(|_| InputError::new("the number of lies is a whole number, such as 1").about(LIES.name))?;
        Ok(Self { options, lineup, bots: bots.to_vec(), seed, audit: given.has(AUDIT.name), lies })
    }

    /// Game `index` of the run, which depends on no other. `play_out` takes it from the deal to the end.
    /// With `recorded`, also the record of the lineup's first player or, where the sides differ, of its last.
    pub fn play<E: From<RequestError>>(
        &self,
        index: u64,
        recorded: bool,
        deadline: &Deadline,
        play_out: impl FnOnce(&mut Table<R>) -> Result<(), E>,
    ) -> Result<Played<R>, E> {
        let seats = self.lineup.len();
        let shift = if R::ROTATES { (index % seats as u64) as usize } else { 0 };
        let seat_of = |entrant: usize| (entrant + shift) % seats;
        let mut computers: Vec<_> = self.lineup.iter().cloned().map(Some).collect();
        computers.rotate_right(shift);

        let mut rng = stream(self.seed, index);
        let mut deal = R::deal(&self.options, &mut rng);
        for entrant in (0..seats).filter(|&entrant| self.bots.contains(&self.lineup[entrant])) {
            R::leave_to_bot(&mut deal, seat_of(entrant));
        }
        let saved = Saved::new(rng.random(), computers, &self.bots, true, deal);
        let mut table = Table::<R>::open(saved).map_err(RequestError::from)?;
        play_out(&mut table)?;
        let referee = &table.referee;
        if self.audit {
            referee.audit(deadline)?;
        }
        let knew = |entrant| R::SECRET.map_or(Ok(None), |_| referee.first_knew(seat_of(entrant), deadline));
        let outcome = Outcome {
            winner: (0..seats).find(|&entrant| referee.next() == Next::Over { winner: Some(seat_of(entrant)) }),
            turns: referee.turn(),
            knew: (0..seats).map(knew).collect::<Result<_, _>>().map_err(RequestError::from)?,
            guesses: table.guesses(),
        };
        let witness = if R::ROTATES { seat_of(0) } else { seats - 1 };
        Ok((outcome, recorded.then(|| self.record(&table, witness, index, &mut rng))))
    }

    /// A game with no bots in it.
    #[cfg(test)]
    pub fn outcome(&self, index: u64) -> Result<Outcome, RequestError> {
        let never = Deadline::never();
        Ok(self.play(index, false, &never, |table| table.let_computers_move(&never))?.0)
    }

    /// With no games on it yet.
    pub fn scoreboard(&self) -> Scoreboard {
        // The title, and the names of unequal sides, are known only to a dealt game.
        let dealt = R::begin(&R::deal(&self.options, &mut stream(self.seed, 0))).ok();
        let side = |seat: Seat| dealt.as_ref().filter(|_| !R::ROTATES).map(|referee| referee.name(seat).to_owned());
        let entrants = self.lineup.iter().enumerate().map(|(seat, name)| (name.clone(), side(seat)));
        Scoreboard::new(dealt.as_ref().map_or(R::NAME, R::title), R::SECRET, self.seed, self.audit, entrants)
    }

    fn record(&self, table: &Table<R>, seat: Seat, index: u64, rng: &mut Rng) -> Log<R::Game> {
        let mut record = table.log(seat);
        let lies = self.plant(&table.referee, &mut record, rng);
        record.title = Some(format!("{ARENA_TITLE} {} of seed {}", index + 1, self.seed));
        let mut meta = table.disclosure();
        meta["lies"] = lies.into();
        record.meta = Some(meta.to_string());
        record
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
        lies.order_by(Ord::cmp);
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
        return Err(InputError::new(format!("the players are a strategy for each seat, such as {}", usual.join(",")))
            .about(PLAYERS.name));
    }
    Ok(if names.is_empty() { usual.to_vec() } else { names })
}
