//! What people type during a game, and the words that complete it.

use itertools::Itertools;

use super::referee::{Phase, WhitehallReferee};
use super::saved::{Investigator, SavedMove};
use super::views;
use crate::game::whitehall::event::{By, INVESTIGATORS};
use crate::game::whitehall::jack::check_targets;
use crate::game::whitehall::map::{Crossing, Place, Places, Spot, board};
use crate::play::{Order, Seat, unknown_command};
use crate::record::InputError;
use crate::text;

pub(super) const COMMANDS: &[(&str, &str)] = &[
    ("yellow CROSSING", "place or move an investigator: `yellow 77/93`, `red c85`"),
    ("blue CROSSING", "the same, and then red; `y`, `b` and `r` will do"),
    ("move CROSSING x3", "place or move yellow, blue and red at once"),
    ("stay", "whoever has not moved stays put"),
    ("search LOCATION...", "ask about each in turn, up to the first clue. `red search` asks about all beside red"),
    ("arrest LOCATION", "try an arrest. `red arrest 77` says who, if two could"),
    ("done", "end the turn; it ends by itself when all three have acted"),
    ("where [COLOUR]", "the moves open to you"),
    ("near LOCATION", "its crossings, streets, alleys and boats"),
    ("map", "the whole board"),
    ("god [off|LOCATION]", "see Jack's route and reasons, or put him somewhere. The game is marked"),
    ("targets LOCATION x4", "as Jack: pick a white location in each quadrant"),
    ("reveal LOCATION", "as Jack: start at one of them"),
    ("street LOCATION", "as Jack: move. So too `alley`, `boat` and `coach MIDDLE LAST`"),
    ("regain alley|boat", "as Jack, under that optional rule: take back a used tile"),
    ("forfeit", "as Jack: give up"),
];

fn investigator(word: &str) -> Option<Investigator> {
    Investigator::ALL.into_iter().find(|who| word == who.name() || word == &who.name()[..1])
}

fn places(words: &[&str]) -> Result<Vec<Place>, InputError> {
    words.iter().map(|word| Place::named(word)).collect()
}

fn one_place(words: &[&str], example: &str) -> Result<Place, InputError> {
    places(words)?
        .into_iter()
        .exactly_one()
        .map_err(|_| InputError::new(format!("give one location, as in `{example}`")))
}

impl WhitehallReferee {
    pub(super) fn order(&self, seat: Seat, line: &str) -> Result<Order<SavedMove>, InputError> {
        let line = line.to_lowercase().split('/').map(str::trim).join("/");
        let mut words =
            line.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).collect_vec();
        // The investigator may come before the verb or after it.
        let named = words.iter().take(2).position(|word| investigator(word).is_some());
        let who = named.and_then(|index| investigator(words.remove(index)));
        let action = match (who, words.as_slice()) {
            (_, ["where"]) => return Ok(Order::Show(self.choices(seat, who))),
            (None, ["map"]) => return Ok(Order::Show(self.map(seat))),
            (None, ["near", rest @ ..]) => return Ok(Order::Show(views::near(one_place(rest, "near 52")?))),
            (_, ["search" | "s", rest @ ..]) => self.read_search(who, places(rest)?)?,
            (_, ["arrest" | "a", rest @ ..]) => {
                let location = one_place(rest, "arrest 77")?;
                SavedMove::Arrest { investigator: self.actor(who, &[location])?, location }
            }
            (Some(who), ["stay" | "stays"]) => self.staying(|other| other == who),
            (Some(who), [to] | ["to" | "move" | "place", to] | ["move", "to", to]) => {
                let to = Crossing::named_among(to, self.patrol.range(who))?;
                SavedMove::Walk { to: Investigator::ALL.map(|other| (other == who).then_some(to)) }
            }
            (Some(who), _) => {
                let name = who.name();
                return Err(InputError::new(format!(
                    "say what {name} does: `{name} 77/93`, `{name} search 77 93` or `{name} arrest 77`"
                )));
            }
            (None, ["move" | "place" | "investigators", rest @ ..]) => self.read_three(rest)?,
            (None, ["stay"]) => self.staying(|who| self.patrol.to[who.index()].is_none()),
            (None, ["done" | "next" | "pass"]) => SavedMove::Done,
            (None, ["god"] | ["god", "on"]) => SavedMove::God { on: true },
            (None, ["god", "off"]) => SavedMove::God { on: false },
            (None, ["god", "move", rest @ ..] | ["god", rest @ ..]) => {
                SavedMove::Lift { location: one_place(rest, "god 77")? }
            }
            (None, ["targets", rest @ ..]) => SavedMove::Targets { locations: check_targets(&places(rest)?)? },
            (None, ["reveal", rest @ ..]) => SavedMove::Reveal { location: one_place(rest, "reveal 148")? },
            (None, ["regain", rest @ ..]) => {
                let by = By::SPECIALS.into_iter().find(|by| rest == [by.name()]);
                SavedMove::Regain { by: by.ok_or_else(|| InputError::new("type `regain alley` or `regain boat`"))? }
            }
            (None, ["forfeit"]) => SavedMove::Forfeit,
            (None, words) => {
                let verb = words.first().copied().unwrap_or_default();
                let by = By::ANNOUNCED
                    .into_iter()
                    .find(|by| by.name() == verb)
                    .ok_or_else(|| unknown_command(verb, COMMANDS))?;
                SavedMove::Jack { by, path: places(&words[1..])?, thought: None }
            }
        };
        Ok(Order::Moves(vec![action]))
    }

    fn staying(&self, stays: impl Fn(Investigator) -> bool) -> SavedMove {
        SavedMove::Walk {
            to: Investigator::ALL.map(|who| self.patrol.from.filter(|_| stays(who)).map(|from| from[who.index()])),
        }
    }

    fn read_three(&self, words: &[&str]) -> Result<SavedMove, InputError> {
        if words.len() != 3 {
            return Err(InputError::new("give three crossings, for yellow, blue and red, as in `move c85 77/93 c92`"));
        }
        let read = |who: Investigator| Crossing::named_among(words[who.index()], self.patrol.range(who)).map(Some);
        let [yellow, blue, red] = Investigator::ALL.map(read);
        Ok(SavedMove::Walk { to: [yellow?, blue?, red?] })
    }

    fn read_search(&self, who: Option<Investigator>, mut locations: Vec<Place>) -> Result<SavedMove, InputError> {
        if locations.is_empty() {
            let who = who.ok_or_else(|| InputError::new("say where or who, as in `search 51 52` or `red search`"))?;
            let beside = self.patrol.beside(who);
            let known = self.status.clues | self.status.discoveries.last().copied().into_iter().collect();
            locations = Some(beside - known).filter(|new| !new.is_empty()).unwrap_or(beside).iter().collect();
        }
        Ok(SavedMove::Search { investigator: self.actor(who, &locations)?, locations })
    }

    /// Who is meant to act at `places`, if that was left unsaid.
    fn actor(&self, who: Option<Investigator>, places: &[Place]) -> Result<Investigator, InputError> {
        if who.is_some() || self.phase != Phase::Patrol {
            // Out of turn, the referee has the better reason.
            return Ok(who.unwrap_or(Investigator::Yellow));
        }
        let named: Places = places.iter().copied().collect();
        let is_beside = |who: &Investigator| (named - self.patrol.beside(*who)).is_empty();
        match self.patrol.yet_to_act().filter(is_beside).collect_vec()[..] {
            [only] => Ok(only),
            [] => Investigator::ALL.into_iter().find(is_beside).ok_or_else(|| {
                let beside = |who: Investigator| {
                    format!("{} is beside {}", who.name(), self.patrol.beside(who).iter().join(" "))
                };
                let stand = Investigator::ALL.map(beside).join("; ");
                InputError::new(format!("no one investigator is beside {}: {stand}", text::list(named, "and")))
            }),
            ref several => {
                let names = text::list(several.iter().map(|who| who.name()), "or");
                Err(InputError::new(format!("{names} could do that: put the colour first")))
            }
        }
    }

    pub(super) fn next_words(&self, seat: Seat, before: &str) -> Vec<String> {
        let before = before.to_lowercase();
        let words = before.split_whitespace().collect_vec();
        let spelled = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect_vec();
        let numbers = |places: Places| places.iter().map(|place| place.to_string()).collect_vec();
        let crossings = |who: Investigator| {
            let by_locations = |post: Crossing| {
                Some(board().junction(post).beside.iter().join("/")).filter(|name| Crossing::named(name) == Ok(post))
            };
            self.patrol
                .open_to(who)
                .iter()
                .flat_map(|post| by_locations(post).into_iter().chain([post.to_string()]))
                .collect_vec()
        };
        let secrets = self.shows_secrets_to(seat);
        let who = words.iter().take(2).find_map(|word| investigator(word));
        let rest = words.iter().copied().filter(|word| investigator(word).is_none()).collect_vec();
        match (who, rest.as_slice()) {
            (None, []) => spelled(&[self.verbs(), &["where", "near", "map"]].concat()),
            (Some(who), []) => [spelled(&["search", "arrest", "stay"]), crossings(who)].concat(),
            (None, ["move" | "place", given @ ..]) => {
                Investigator::ALL.get(given.len()).map_or_else(Vec::new, |&who| crossings(who))
            }
            (_, ["search" | "arrest", ..]) => {
                let actors = self.patrol.yet_to_act().filter(|&other| who.is_none_or(|who| who == other));
                numbers(actors.flat_map(|who| self.patrol.beside(who)).collect())
            }
            (None, ["where"]) => spelled(&INVESTIGATORS),
            (None, ["god"]) => spelled(&["on", "off"]),
            (None, ["near"]) => numbers(Place::all().collect()),
            (None, ["targets", ..]) => numbers(board().whites),
            (None, ["reveal"]) if secrets => numbers(self.targets.into_iter().flatten().collect()),
            (None, ["regain"]) if secrets => {
                self.status.spent_specials().into_iter().map(|by| by.name().to_owned()).collect()
            }
            (None, [verb, given @ ..]) if secrets => {
                let strides = self.legal_strides().into_iter().filter(|stride| stride.by.name() == *verb);
                let fitting =
                    strides.filter(|stride| stride.path().zip(given).all(|(place, word)| place.to_string() == *word));
                numbers(fitting.filter_map(|stride| stride.path().nth(given.len())).collect())
            }
            _ => Vec::new(),
        }
    }

    fn verbs(&self) -> &'static [&'static str] {
        match self.phase {
            Phase::Targets => &["targets"],
            Phase::Placing => &["yellow", "blue", "red", "move", "god"],
            Phase::Reveal => &["reveal"],
            Phase::Regain => &["regain"],
            Phase::Jack => &["street", "coach", "alley", "boat", "forfeit"],
            Phase::Patrol => &["yellow", "blue", "red", "move", "stay", "search", "arrest", "done", "god"],
            Phase::Over => &[],
        }
    }
}
