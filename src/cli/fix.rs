//! `check --fix`: makes one of the corrections that `check` offers, in the record's own file.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::store::{Store, rewritten};
use super::{Exit, Globals, screen};
use crate::api::{Error, Options, Origin, Record};
use crate::record::{Form, decode};
use crate::text::{Style, Text, count};

pub(super) fn run(paths: &[PathBuf], number: usize, options: &Options, globals: Globals) -> Exit {
    let options = Options { deadline: globals.deadline(), ..options.clone() };
    let fixed = match &super::input::expanded(paths)[..] {
        [path] if path.is_file() => fix(path, number, &options, globals.json),
        _ => Err(Error::usage("--fix changes a file: name one, such as game.txt")),
    };
    fixed.unwrap_or_else(|error| {
        if globals.json {
            _ = screen::write(&screen::json_line(&json!({"error": error.json()})));
        }
        screen::fail(&error)
    })
}

fn fix(path: &Path, number: usize, options: &Options, json: bool) -> Result<Exit, Error> {
    let mut store = Store::open(path)?;
    let name = store.name();
    let mut record = Record::read(store.bytes(), Origin::named(&name))?;
    let old_text = decode(store.bytes()).unwrap_or_default().into_owned();
    if Form::of(&old_text) == Form::Csv {
        return Err(Error::usage(format!(
            "{name} is CSV, which is never written: correct the row by hand, or use `sleuth convert --to text` first"
        )));
    }
    let verdict = record.check(options)?;
    let fixes = verdict.fixes();
    let Some(edit) = verdict.fix(number) else {
        return Err(Error::usage(match fixes.len() {
            _ if verdict.consistent => format!("{name} is consistent, so there is nothing to fix"),
            0 => format!("no one correction mends {name}: leave out --fix to see what clashes"),
            offered => format!("there is no correction {number}: {name} has {}", count(offered, "correction")),
        }));
    };
    let old_setup = record.log().setup_lines();
    let applied = record.apply(edit)?;
    store.save(&rewritten(&record, &old_text))?;

    let new_setup = record.log().setup_lines();
    let was = match &applied.removed {
        Some(removed) => removed.line.clone(),
        None => Vec::from_iter(old_setup.into_iter().filter(|line| !new_setup.contains(line))).join("; "),
    };
    let (guess, now) = fixes[number - 1];
    // With --as-of, later events may still clash.
    let whole = Options { as_of: None, ..options.clone() }.without_corrections();
    let consistent = options.as_of.is_none() || record.check(&whole)?.consistent;
    let written = if json {
        let reply = json!({"source": name, "consistent": consistent, "fixed": {"text": guess, "was": was, "now": now}});
        screen::write(&screen::json_line(&reply))
    } else {
        let mut text = Text::new();
        text.say(Style::Plain, guess);
        text.hanging("  was: ", Style::Dim, was);
        text.hanging("  now: ", Style::Bold, now);
        applied.notes.iter().for_each(|note| text.say(Style::Warning, &note.text));
        let state = if consistent { "The record is consistent." } else { "Later events still clash." };
        text.say(if consistent { Style::Good } else { Style::Warning }, format!("Saved in {name}. {state}"));
        screen::print(&text)
    };
    Ok(screen::written(written).max(Exit::of_record(consistent)))
}
