//! Reading a typed line.

use itertools::Itertools;

use crate::game::whitehall::Whitehall;
use crate::game::whitehall::event::{By, Event, INVESTIGATORS, Posts};
use crate::game::whitehall::map::{Crossing, Crossings, Place, board};
use crate::record::{InputError, Notation, Words, not_an_event};

pub(super) const MOVE: &str = "kind of move";

/// `stood` tells where the investigators stood before the line.
pub(super) fn read(line: Words<'_>, stood: impl FnOnce() -> Option<Posts>) -> Result<Vec<Event>, InputError> {
    let (verb, rest) = line.split_at(1);
    if investigator(verb).is_some() {
        return Ok(vec![Event::Investigators(steps(line, stood())?)]);
    }
    let rest = rest.skip(&[":"]);
    let kinds = Whitehall::KINDS.iter().map(|kind| kind.name).collect_vec();
    let event = match kinds[verb.choice("event", &kinds).map_err(|_| not_an_event::<Whitehall>(line))?] {
        "investigators" => {
            let posts = crossing_names(rest).into_iter().map(|name| named(name, Crossing::named)).try_collect()?;
            Event::Investigators(three(posts).map_err(|error| error.at(rest.span()))?)
        }
        "discovery" => Event::Discovery(named(rest.skip(&["at"]), Place::named)?),
        "jack" => Event::Jack(way(rest)?),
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

pub(super) fn named<T>(words: Words<'_>, find: impl Fn(&str) -> Result<T, InputError>) -> Result<T, InputError> {
    find(&words.text()).map_err(|error| error.at(words.span()))
}

fn way(words: Words<'_>) -> Result<By, InputError> {
    let by = words.skip(&["moves", "moved", "goes", "went", "by"]);
    let by = by.strip_suffix("move").unwrap_or(by);
    Ok(match by {
        // Records abbreviate the usual move so.
        _ if by.is("s") => By::Street,
        _ if by.is("alley or boat") || by.is("boat or alley") => By::Special,
        _ => By::ANNOUNCED[by.choice(MOVE, &By::ANNOUNCED.map(By::name))?],
    })
}

fn investigator(word: Words<'_>) -> Option<usize> {
    INVESTIGATORS.iter().position(|name| word.is(name) || word.is(&name[..1]))
}

/// Where the three stand after `yellow 77/93` or `blue to c85, red stays`, having `stood` there before.
fn steps(line: Words<'_>, stood: Option<Posts>) -> Result<Posts, InputError> {
    let mut to = [None; 3];
    let colours = (0..line.len()).filter_map(|at| Some((at, investigator(line.slice(at..at + 1))?))).collect_vec();
    let ends = colours.iter().skip(1).map(|&(at, _)| at).chain([line.len()]);
    for (&(at, who), end) in colours.iter().zip(ends) {
        let (name, step, from) = (INVESTIGATORS[who], line.slice(at..end), stood.map(|stood| stood[who]));
        let words = step.split_at(1).1.skip(&[":", "moves", "moved", "goes", "to", "at", "on"]);
        let post = match crossing_names(words.strip_suffix("and").unwrap_or(words))[..] {
            [word] if word.is("stay") || word.is("stays") => from,
            [word] => {
                let reach: Crossings = from.map_or(board().starts, |from| board().junction(from).strolls);
                Some(named(word, |typed| Crossing::named_among(typed, reach))?)
            }
            _ => {
                let usage = format!("give one crossing, as in \"{name} 77/93\"");
                return Err(step.error(usage));
            }
        };
        if to[who].replace(post).is_some() {
            return Err(step.error(format!("{name} is moved twice in this line: leave one out")));
        }
    }
    match [0, 1, 2].map(|who| to[who].flatten().or(stood.map(|stood| stood[who]))) {
        [Some(yellow), Some(blue), Some(red)] => Ok([yellow, blue, red]),
        _ => Err(line.error("first place all three in one line, as in \"yellow c85, blue 77/93, red c92\"")),
    }
}

/// The words of each crossing, which are several where a slash has spaces round it.
fn crossing_names(words: Words<'_>) -> Vec<Words<'_>> {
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

pub(super) fn three(posts: Vec<Crossing>) -> Result<Posts, InputError> {
    let given = posts.len();
    Posts::try_from(posts)
        .map_err(|_| InputError::new(format!("give three crossings, for yellow, blue and red, not {given}")))
}

/// Each location asked about and its answer, from `78 no`, `78 no 77 yes`, `51 52 53: no` or `51 52 53: 51 52`.
fn answers(words: Words<'_>) -> Result<Vec<(Place, bool)>, InputError> {
    if let Some((asked, answer)) = words.split_once(':') {
        return answered(asked, answer);
    }
    let (mut all, mut rest) = (Vec::new(), words);
    loop {
        let is_answer = |word: Words<'_>| word.each().any(|word| is_yes(word).is_ok());
        let end = (0..rest.len()).find(|&at| is_answer(rest.slice(at..at + 1))).map_or(rest.len(), |at| at + 1);
        let (part, later) = rest.split_at(end);
        let (asked, answer) = part.split_at(end.saturating_sub(1));
        if answer.is_number() {
            return Err(part.error(UNANSWERED));
        }
        all.extend(answered(asked, answer)?);
        if later.each().next().is_none() {
            return Ok(all);
        }
        rest = later;
    }
}

const UNANSWERED: &str = "give a location and the answer, as in \"78 no\", \"78 yes\" or \"51 52 53: 52\"";

fn is_yes(word: Words<'_>) -> Result<bool, InputError> {
    Ok(word.choice("answer", &["no", "yes"])? == 1)
}

/// A search stops at a clue, so whatever is listed after the last clue counts as not asked.
fn answered(asked: Words<'_>, answer: Words<'_>) -> Result<Vec<(Place, bool)>, InputError> {
    fn listed(words: Words<'_>) -> impl Iterator<Item = Words<'_>> {
        words.each().filter(|word| !word.is("and"))
    }
    let places: Vec<Place> = listed(asked).map(|word| named(word, Place::named)).try_collect()?;
    let Some(first) = listed(answer).next().filter(|_| !places.is_empty()) else {
        return Err(InputError::new(UNANSWERED).at(asked.span().start..answer.span().end));
    };
    let among_the_asked = |word: Words<'_>| {
        let clue = named(word, Place::named)?;
        let stray = || word.error(format!("{clue} is not among the locations before the colon"));
        places.iter().position(|&place| place == clue).ok_or_else(stray)
    };
    let clues: Vec<usize> = match first.is_number() {
        true => listed(answer).map(among_the_asked).try_collect()?,
        false if !is_yes(answer)? => Vec::new(),
        false if places.len() == 1 => vec![0],
        false => return Err(answer.error("say which location had the clue, as in \"search 51 52 53: 52\"")),
    };
    let asked = clues.iter().max().map_or(places.len(), |last| last + 1);
    Ok(places[..asked].iter().map(|&place| (place, clues.iter().any(|&clue| places[clue] == place))).collect())
}
