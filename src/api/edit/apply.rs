//! Making an edit, in a record of any game.

use std::ops::Range;

use super::outcome::{Applied, Note, Removed};
use super::request::{Edit, Input, SetupChange};
use crate::api::replies::Roster;
use crate::api::{Entry, Event, Listed};
use crate::reason::Theory;
use crate::record::{self, AnyLog, Body, Holder, InputError, Log, Taken};
use crate::text::{clip, count, list};

pub(in crate::api) trait Editable {
    fn entries(&self) -> Vec<Entry>;

    /// What a typed line would add.
    fn entries_of(&self, line: &str) -> Result<Vec<Entry>, InputError>;

    /// On an error nothing changes.
    fn apply(&mut self, edit: &Edit) -> Result<Applied, InputError>;
}

impl<G: Listed> Editable for Log<G> {
    fn entries(&self) -> Vec<Entry> {
        self.entries.iter().map(|entry| named(self, entry)).collect()
    }

    fn entries_of(&self, line: &str) -> Result<Vec<Entry>, InputError> {
        Ok(self.read_line(line)?.iter().map(|entry| named(self, entry)).collect())
    }

    fn apply(&mut self, edit: &Edit) -> Result<Applied, InputError> {
        let of_name = |name| Applied { name: Some(name), ..Applied::default() };
        Ok(match *edit {
            Edit::Add(Input::Line(ref line)) => take_line(self, line)?,
            Edit::Add(ref input) => insert(self, self.len() + 1, input)?,
            Edit::Insert { number, ref input } => insert(self, number, input)?,
            Edit::Retract { event, ref player } => {
                insert(self, self.len() + 1, &Event::Retract { event, player: player.clone() }.into())?
            }
            Edit::Replace { number, ref input } => {
                let before = self.clone();
                let (added, settled) = self.replace(number, read(self, number, input)?)?;
                let mut applied = removal(&before, number, &settled, addition(self, added));
                applied.notes.splice(0..0, settled_note(number, &applied.settled, before.len()));
                applied
            }
            Edit::Delete { number } => {
                let before = self.clone();
                removal(&before, number, &self.delete(number)?, Applied::default())
            }
            Edit::Rename { ref old, ref new } => of_name(self.rename(old, new)?),
            Edit::Setup(ref change) => set(self, change)?,
            Edit::Away { ref player } => of_name(self.set_away(player, true)?),
            Edit::Back { ref player } => of_name(self.set_away(player, false)?),
            Edit::Comment(ref comment) => {
                self.add_comment(comment);
                Applied::default()
            }
            Edit::Mark { ref holder, ref item, has } => {
                let (holder, item) = Roster::of::<G>(&self.setup).find(holder, item)?;
                if !G::compile(&self.testimony_as_of(0)).shape().contains(holder, item) {
                    let (holder, item) = (self.holders().name(holder.index()), self.items().name(item.index()));
                    return Err(InputError::new(format!("\"{item}\" is not a thing that {holder} can have")));
                }
                self.mark(((holder, item), has));
                Applied::default()
            }
            Edit::ClearMarks => {
                self.clear_marks();
                Applied::default()
            }
            Edit::Spoilers(allowed) => {
                self.allow_spoilers(allowed);
                Applied::default()
            }
        })
    }
}

fn take_line<G: Listed>(log: &mut Log<G>, line: &str) -> Result<Applied, InputError> {
    let (length, last, waiting) = (log.len(), log.entries.last().cloned(), log.waiting());
    let told = |text| Applied { notes: vec![Note { event: length + 1, text }], ..Applied::default() };
    Ok(match log.take_line(line)? {
        Taken::Events(added) => addition(log, added),
        Taken::Question => told(format!("Waiting for the answer to: {}", log.waiting().unwrap_or_default())),
        Taken::Cancelled => told(format!("Dropped: {}", waiting.unwrap_or_default())),
        Taken::Reply => {
            let removed =
                last.map(|old| Removed { number: length, entry: named(log, &old), line: log.entry_line(&old) });
            Applied { removed, ..addition(log, length..length + 1) }
        }
    })
}

fn insert<G: Listed>(log: &mut Log<G>, number: usize, input: &Input) -> Result<Applied, InputError> {
    let added = log.insert(number, read(log, number, input)?)?;
    Ok(addition(log, added))
}

fn set<G: Listed>(log: &mut Log<G>, change: &SetupChange) -> Result<Applied, InputError> {
    let before = readings(log);
    match change {
        SetupChange::Lines(lines) => log.set_lines(lines)?,
        SetupChange::Keys(keys) => log.set_keys(keys)?,
    }
    let after = readings(log);
    let reread: Vec<usize> = (1..=log.len()).filter(|number| before[number - 1] != after[number - 1]).collect();
    let note = |&event: &usize| {
        let events = count(reread.len(), "earlier event");
        Note { event, text: format!("This changes how {events} must be read, from event {event} on.") }
    };
    Ok(Applied { notes: Vec::from_iter(reread.first().map(note)), reread, ..Applied::default() })
}

fn addition<G: Listed>(log: &Log<G>, added: Range<usize>) -> Applied {
    let testimony = log.testimony();
    let notes = (testimony.heard.iter().filter(|heard| added.contains(&heard.number)))
        .flat_map(|heard| G::slip_notes(&testimony, heard).into_iter().map(|text| Note { event: heard.number, text }))
        .collect();
    Applied { added: added.collect(), notes, ..Applied::default() }
}

fn removal<G: Listed>(before: &Log<G>, number: usize, settled: &[usize], rest: Applied) -> Applied {
    let removed = |&number: &usize| Removed {
        number,
        entry: named(before, &before.entries[number - 1]),
        line: before.line(number).unwrap_or_default(),
    };
    Applied { removed: Some(removed(&number)), settled: settled.iter().map(removed).collect(), ..rest }
}

/// `length` is how many events there were.
fn settled_note(event: usize, settled: &[Removed], length: usize) -> Option<Note> {
    let verb = if settled.len() == 1 { "is" } else { "are" };
    let retractions = settled.iter().map(|one| format!("\"{}\" (event {})", clip(&one.line, 60), one.number));
    let were_last = settled.first()?.number + settled.len() > length;
    let moved = if were_last { "" } else { " The events after that have new numbers." };
    let text = format!("Event {event} now counts in full: {} {verb} removed.{moved}", list(retractions, "and"));
    Some(Note { event, text })
}

/// Each event with whatever it leaves to the seating written out.
fn readings<G: Listed>(log: &Log<G>) -> Vec<Option<Event>> {
    let reading = |entry: &record::Entry<G::Event>| {
        let Body::Event(event) = &entry.body else { return None };
        Some(G::named(&log.setup, G::spelled_out(&log.setup, event, &[]).as_ref().unwrap_or(event)).into())
    };
    log.entries.iter().map(reading).collect()
}

pub(in crate::api) fn named<G: Listed>(log: &Log<G>, entry: &record::Entry<G::Event>) -> Entry {
    let event = match entry.body {
        Body::Event(ref event) => G::named(&log.setup, event).into(),
        Body::Retract { event, speaker } => {
            Event::Retract { event, player: speaker.map(|speaker| log.holders().name(speaker.index()).to_owned()) }
        }
    };
    Entry { event, trusted: entry.trusted, note: entry.note.clone() }
}

pub(in crate::api) fn read<G: Listed>(
    log: &Log<G>,
    number: usize,
    input: &Input,
) -> Result<Vec<record::Entry<G::Event>>, InputError> {
    let entry = match input {
        Input::Line(line) => return log.read_line_at(number, line),
        Input::Json(event) => return Ok(vec![log.read_json(event)?]),
        Input::Entry(entry) => entry,
    };
    let body = match entry.event {
        Event::Retract { event, ref player } => {
            let speaker = player.as_ref().map(|player| log.holders().find(player)).transpose()?;
            Body::Retract { event, speaker: speaker.map(Holder::new) }
        }
        ref event => {
            let stranger =
                |_| InputError::new(format!("this event is of another game, and the record is of {}", G::NAME));
            Body::Event(G::resolve(&log.setup, &event.clone().try_into().map_err(stranger)?)?)
        }
    };
    Ok(vec![record::Entry { trusted: entry.trusted, note: entry.note.clone(), ..record::Entry::new(body) }])
}
