//! Whitehall records as JSON and as typed lines.

pub(crate) mod named;
mod slip_notes;

use std::sync::LazyLock;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::Whitehall;
use super::event::{By, Event, Posts};
use super::map::{Crossing, Place, Spot};
use crate::record::{
    Heard, Holder, InputError, Json, Key, Kind, Names, Notation, Object, Quoting, Settings, Testimony, Words,
    not_an_event,
};

/// Whitehall Mystery has one map and no setup.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "WhitehallSetup")]
pub(crate) struct SetupJson {}

impl Notation for Whitehall {
    const NAME: &'static str = "whitehall";

    const KEYS: &'static [Key] = &[];

    const KINDS: &'static [Kind] = &[
        Kind { name: "investigators", keys: &["at"] },
        Kind { name: "discovery", keys: &["location"] },
        Kind { name: "jack", keys: &["by"] },
        Kind { name: "search", keys: &["location", "found"] },
        Kind { name: "arrest", keys: &["location", "found"] },
    ];

    const KEYWORDS: &'static [&'static str] =
        &["investigators", "discovery", "jack", "search", "arrest", "street", "coach", "alley", "boat", "yes", "no"];

    const EXAMPLES: &'static [(&'static str, &'static str)] = &[
        ("jack street", "Jack moved: by street, coach, alley or boat"),
        ("search 78 no", "a search found nothing (or: yes)"),
        ("search 51 52 53: 52", "one search of several, with its clue (or: no)"),
        ("arrest 77 no", "an arrest missed (or: yes)"),
        ("investigators c85 77/93 c92", "where yellow, blue and red now stand"),
        ("discovery 148", "Jack revealed his start, or a target reached"),
    ];

    type Setup = ();
    type Event = Event;
    type SetupJson = SetupJson;
    type Named = named::Event;

    fn holders((): &()) -> &Names {
        static HOLDERS: LazyLock<Names> = LazyLock::new(|| Names::new("holder", vec!["jack".to_owned()]));
        &HOLDERS
    }

    fn items((): &()) -> &Names {
        static ITEMS: LazyLock<Names> = LazyLock::new(|| {
            let numbers = Place::all().map(|place| place.to_string()).collect();
            Names::new("location", numbers).with_people(0).with_refusal(|typed| Place::named(typed).err())
        });
        &ITEMS
    }

    fn me((): &()) -> Option<Holder> {
        None
    }

    fn trusted_by_default((): &(), event: &Event) -> bool {
        !matches!(event, Event::Search { .. } | Event::Arrest { .. })
    }

    fn speakers((): &(), _event: &Event) -> Vec<Holder> {
        Vec::new()
    }

    fn read_setup(_settings: &Settings<'_>) -> Result<(), InputError> {
        Ok(())
    }

    fn read_json((): &(), kind: &str, event: &Object<'_>) -> Result<Event, InputError> {
        let place = || named_in_json(event.require("location")?, Place::named);
        let found = || event.require("found")?.boolean();
        Ok(match kind {
            "investigators" => {
                let at = event.require("at")?;
                let posts = at.list()?.into_iter().map(|post| named_in_json(post, Crossing::named)).try_collect()?;
                Event::Investigators(three(posts).map_err(|error| error.at(at.span()))?)
            }
            "discovery" => Event::Discovery(place()?),
            "jack" => Event::Jack(By::ALL[event.require("by")?.choice(MOVE, &By::ALL.map(By::name))?]),
            "search" => Event::Search { place: place()?, found: found()? },
            _ => Event::Arrest { place: place()?, found: found()? },
        })
    }

    fn read_line((): &(), line: Words<'_>) -> Result<Vec<Event>, InputError> {
        let (verb, rest) = line.split_at(1);
        let rest = rest.split_once(':').filter(|(before, _)| before.is_empty()).map_or(rest, |(_, after)| after);
        let kinds = Self::KINDS.iter().map(|kind| kind.name).collect_vec();
        let event = match kinds[verb.choice("event", &kinds).map_err(|_| not_an_event::<Self>(line))?] {
            "investigators" => {
                let names = crossing_names(rest);
                let posts = names.into_iter().map(|name| named_in_words(name, Crossing::named)).try_collect()?;
                Event::Investigators(three(posts).map_err(|error| error.at(rest.span()))?)
            }
            "discovery" => Event::Discovery(named_in_words(rest.strip_prefix("at").unwrap_or(rest), Place::named)?),
            "jack" => {
                let by = rest.strip_prefix("by").unwrap_or(rest);
                Event::Jack(By::ALL[by.choice(MOVE, &By::ALL.map(By::name))?])
            }
            "search" => {
                return Ok(answers(rest)?.into_iter().map(|(place, found)| Event::Search { place, found }).collect());
            }
            _ => match answers(rest)?[..] {
                [(place, found)] if rest.each().count() == 2 => Event::Arrest { place, found },
                _ => return Err(rest.error("an arrest names one location, as in \"arrest 77 no\"")),
            },
        };
        Ok(vec![event])
    }

    fn setup_json((): &()) -> SetupJson {
        SetupJson {}
    }

    fn named((): &(), event: &Event) -> named::Event {
        named::name(*event)
    }

    fn resolve((): &(), event: &named::Event) -> Result<Event, InputError> {
        named::resolve(event)
    }

    fn slip_notes(testimony: &Testimony<'_, Self>, entered: &Heard<'_, Event>) -> Vec<String> {
        slip_notes::notes(testimony, entered)
    }

    fn setup_lines((): &(), _quoting: Quoting) -> Vec<String> {
        Vec::new()
    }

    fn event_line((): &(), event: &Event, _quoting: Quoting) -> String {
        let answer = |found| if found { "yes" } else { "no" };
        match *event {
            Event::Investigators(posts) => format!("investigators {}", posts.iter().join(" ")),
            Event::Discovery(place) => format!("discovery {place}"),
            Event::Jack(by) => format!("jack {}", by.name()),
            Event::Search { place, found } => format!("search {place} {}", answer(found)),
            Event::Arrest { place, found } => format!("arrest {place} {}", answer(found)),
        }
    }
}

const MOVE: &str = "kind of move";

fn named_in_json<T>(value: Json<'_>, named: fn(&str) -> Result<T, InputError>) -> Result<T, InputError> {
    named(&value.word()?).map_err(|error| error.at(value.span()))
}

fn named_in_words<T>(words: Words<'_>, named: fn(&str) -> Result<T, InputError>) -> Result<T, InputError> {
    named(&words.text()).map_err(|error| error.at(words.span()))
}

/// The words of each crossing, which are several where a slash has spaces round it.
pub(super) fn crossing_names(words: Words<'_>) -> Vec<Words<'_>> {
    let word = |at: usize| words.slice(at..at + 1);
    let (mut names, mut start) = (Vec::new(), 0);
    for end in 1..=words.len() {
        if end == words.len() || !(word(end - 1).text().ends_with('/') || word(end).text().starts_with('/')) {
            names.push(words.slice(std::mem::replace(&mut start, end)..end));
        }
    }
    names.retain(|name| name.each().next().is_some());
    names
}

fn three(posts: Vec<Crossing>) -> Result<Posts, InputError> {
    let given = posts.len();
    Posts::try_from(posts)
        .map_err(|_| InputError::new(format!("give three crossings, for yellow, blue and red, not {given}")))
}

/// Each location asked about and its answer, from `78 no`, `51 52 53: no` or `51 52 53: 52`.
fn answers(words: Words<'_>) -> Result<Vec<(Place, bool)>, InputError> {
    let unanswered = || words.error("give a location and the answer, as in \"78 no\", \"78 yes\" or \"51 52 53: 52\"");
    let (asked, answer) = match words.split_once(':') {
        Some(parts) => parts,
        None => Some(words.split_at(words.len().saturating_sub(1)))
            .filter(|(_, last)| !last.is_number())
            .ok_or_else(unanswered)?,
    };
    let places: Vec<Place> = asked.each().map(|word| named_in_words(word, Place::named)).try_collect()?;
    if places.is_empty() || answer.is_empty() {
        return Err(unanswered());
    }
    let clue = match answer.is_number() {
        true => {
            let clue = named_in_words(answer, Place::named)?;
            let stray = || answer.error(format!("{clue} is not among the locations before the colon"));
            Some(places.iter().position(|&place| place == clue).ok_or_else(stray)?)
        }
        false if answer.choice("answer", &["no", "yes"])? == 0 => None,
        false if places.len() == 1 => Some(0),
        false => return Err(answer.error("say which location had the clue, as in \"search 51 52 53: 52\"")),
    };
    let asked = clue.map_or(places.len(), |clue| clue + 1);
    Ok(places.into_iter().take(asked).enumerate().map(|(index, place)| (place, Some(index) == clue)).collect())
}
