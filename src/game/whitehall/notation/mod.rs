//! Whitehall records as JSON and as typed lines.

pub(crate) mod named;
mod slip_notes;
mod spoken;
mod typed;

use std::sync::LazyLock;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use self::typed::{MOVE, three};
use super::Whitehall;
use super::event::{By, Event, INVESTIGATORS};
use super::map::{Crossing, Place, Spot};
use crate::record::{
    Heard, Holder, InputError, Json, Key, Kind, Names, Notation, Object, Quoting, Settings, Testimony, Words,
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

    const KEYWORDS: &'static [&'static str] = &[
        "investigators",
        "discovery",
        "jack",
        "search",
        "arrest",
        "street",
        "coach",
        "alley",
        "boat",
        "special",
        "yellow",
        "blue",
        "red",
        "yes",
        "no",
    ];

    const EXAMPLES: &'static [(&'static str, &'static str)] = &[
        ("jack street", "Jack moved: by street, coach, alley, boat or special"),
        ("search 78 no", "a search found nothing (or: yes)"),
        ("search 51 52 53: 52", "one search of several, with its clues (or: no)"),
        ("arrest 77 no", "an arrest missed (or: yes)"),
        ("investigators c85 77/93 c92", "where yellow, blue and red now stand"),
        ("yellow 77/93", "one of them moved"),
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
            "jack" => Event::Jack(By::ANNOUNCED[event.require("by")?.choice(MOVE, &By::ANNOUNCED.map(By::name))?]),
            "search" => Event::Search { place: place()?, found: found()? },
            _ => Event::Arrest { place: place()?, found: found()? },
        })
    }

    fn read_line((): &(), line: Words<'_>) -> Result<Vec<Event>, InputError> {
        spoken::read(line, std::iter::empty())
    }

    fn read_line_after<'e>(
        (): &(),
        line: Words<'_>,
        earlier: impl Iterator<Item = &'e Event>,
    ) -> Result<Vec<Event>, InputError> {
        spoken::read(line, earlier)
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

    fn in_words((): &(), event: &Event) -> Option<String> {
        Some(event.told())
    }

    fn plainer_line((): &(), event: &Event) -> Option<String> {
        let Event::Investigators(posts) = event else { return None };
        Some(INVESTIGATORS.iter().zip(posts).map(|(who, post)| format!("{who} {}", post.name())).join(", "))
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

fn named_in_json<T>(value: Json<'_>, named: fn(&str) -> Result<T, InputError>) -> Result<T, InputError> {
    named(&value.word()?).map_err(|error| error.at(value.span()))
}
