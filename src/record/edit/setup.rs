//! Changing the setup of a game that is under way. A change that fails changes nothing.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use crate::record::error::{brief, quoted};
use crate::record::input::lines::lines;
use crate::record::json::syntax::scan;
use crate::record::model::spelling::{is_space, key};
use crate::record::typed::head::{Head, key_of_line};
use crate::record::{Entry, InputError, Log, Match, Names, Notation, Object, body_line, json, typed};

impl<N: Notation> Log<N> {
    /// Puts each `key: value` in place of the line with its key, or with no value removes that line.
    /// Several, with `;` or line breaks between them, change at once. Events keep their names.
    pub(in crate::record) fn change_setup(&mut self, changes: &str) -> Result<(), InputError> {
        let changes = settings_in::<N>(changes);
        let mut changed = Vec::new();
        let mut text = String::new();
        for &(start, line) in &changes {
            let unknown = || typed::read::misspelled_key::<N>(line, start, true);
            let not_a_setting = || unknown().unwrap_or_else(|| InputError::new("write a setup line as \"key: value\""));
            changed.push(name_of::<N>(line).ok_or_else(not_a_setting)?);
            // New lines keep their offsets, so that an error's place is one in what was typed.
            if !line.trim_end_matches(is_space).ends_with(':') {
                text.extend([&"\n".repeat(start - text.len()), line]);
            }
        }
        let typed_length = text.len();
        let old = self.head_lines();
        let keeps_its_order = |line: &String| key_of_line::<N>(line).is_some_and(|(key, _)| key.labelled);
        let is_changed = |line: &String| name_of::<N>(line).is_some_and(|name| changed.contains(&name));
        text.extend(old.iter().filter(|line| !is_changed(line)).flat_map(|line| ["\n", line]));
        let placed = |mut errors: Vec<InputError>| {
            let error = errors.swap_remove(0);
            InputError { span: error.span.filter(|span| span.end <= typed_length), ..error }
        };
        let mut new = typed::read::read::<N>(&text).map_err(placed)?;
        if old.iter().any(keeps_its_order) {
            let place =
                |line: &&str| old.iter().position(|old| name_of::<N>(old) == name_of::<N>(line)).unwrap_or(usize::MAX);
            new = typed::read::read(&text.lines().sorted_by_cached_key(place).join("\n")).map_err(placed)?;
        }
        check_no_merger(N::holders(&self.setup), N::holders(&new.setup))?;
        check_no_merger(N::items(&self.setup), N::items(&new.setup))?;
        for (entry, number) in self.entries.iter().zip(1..) {
            let read = typed::read::read_line::<N>(&new.setup, &body_line::<N>(&self.setup, &entry.body), 0);
            let read = read.map_err(|error| self.misfit(number, &error.message))?;
            new.entries.extend(read.into_iter().map(|read| Entry { body: read.body, ..entry.clone() }));
        }
        new.check().map_err(|(number, why)| new.misfit(number, &why))?;
        let beside = std::mem::replace(&mut new.comments, self.comments.clone()).beside;
        new.comments.beside.extend(beside);
        *self = new;
        Ok(())
    }

    /// Gives a holder or an item that the setup names another name. Returns the old one in full.
    pub(in crate::record) fn change_name(&mut self, typed: &str, new: &str) -> Result<String, InputError> {
        let lists = [N::holders, N::items];
        let matches = lists.map(|names| names(&self.setup).look_up(typed));
        let is_item = matches[0] == Match::Nothing && matches[1] != Match::Nothing
            || matches!(matches, [Match::Prefix(_) | Match::Several(_), Match::Whole(_)]);
        let names = lists[usize::from(is_item)](&self.setup);
        let index = names.find(typed)?;
        let old = names.name(index).to_owned();
        let mut wanted = lists.map(|names| names(&self.setup).spellings().to_vec());
        new.clone_into(&mut wanted[usize::from(is_item)][index]);

        let Ok(Value::Object(setup)) = serde_json::to_value(N::setup_json(&self.setup)) else {
            unreachable!("a setup is written as an object")
        };
        // The same word may also be a card, a player or an edition, so only some of its mentions are to change.
        let mentions = setup.iter().filter(|&(_, value)| replaced(value, &old, new) != *value).map(|(key, _)| key);
        let mut objection = None;
        for keys in mentions.powerset().collect_vec().into_iter().rev() {
            let mut trial = setup.clone();
            keys.into_iter().for_each(|key| trial[key] = replaced(&setup[key], &old, new));
            let json = Value::Object(trial).to_string();
            match Object::parse(&json, 0).and_then(|record| json::read::read_setup::<N>(&record)) {
                Ok(renamed) if lists.map(|names| names(&renamed).spellings().to_vec()) == wanted => {
                    self.setup = Arc::new(renamed);
                    return Ok(old);
                }
                Ok(_) => {}
                Err(error) => _ = objection.get_or_insert(error.message),
            }
        }
        let is_fixed = || format!("the name {} comes with the game, and cannot be changed", quoted(&old));
        Err(InputError::new(objection.unwrap_or_else(is_fixed)))
    }
}

fn replaced(value: &Value, old: &str, new: &str) -> Value {
    match value {
        Value::String(text) if text == old => new.into(),
        Value::Array(list) => list.iter().map(|value| replaced(value, old, new)).collect(),
        Value::Object(object) => object.iter().map(|(key, value)| (key.clone(), replaced(value, old, new))).collect(),
        other => other.clone(),
    }
}

/// What stands before a setup line's colon, in a spelling that can be compared.
fn name_of<N: Notation>(line: &str) -> Option<String> {
    let found = key_of_line::<N>(line)?;
    let name = Head::default().add_line(line, 0, found).map_or_else(|_| found.0.typed.to_owned(), |(name, _)| name);
    Some(key(&name))
}

/// Each line, cut again at every `;` that a key follows.
fn settings_in<N: Notation>(text: &str) -> Vec<(usize, &str)> {
    let mut settings = Vec::new();
    for (start, line) in lines(text).filter(|(_, line)| !line.trim().is_empty()) {
        let mut from = 0;
        let marks =
            scan(line).filter(|&(_, c, outside)| outside && matches!(c, ';' | '#')).take_while(|&(_, c, _)| c == ';');
        for (at, _, _) in marks
            .take(crate::record::input::limits::MAX_HOLDERS)
            .filter(|&(at, _, _)| key_of_line::<N>(&line[at + 1..]).is_some())
        {
            settings.push((start + from, &line[from..at]));
            from = at + 1;
        }
        settings.push((start + from, &line[from..]));
    }
    settings
}

/// With Ann gone, her events must not pass to Anna because her name begins that one.
fn check_no_merger(old: &Names, new: &Names) -> Result<(), InputError> {
    for name in old.spellings() {
        let heir = new.look_up(name).one().map(|heir| new.name(heir));
        if let Some(heir) = heir.filter(|heir| heir != name && old.spellings().iter().any(|other| other == heir)) {
            let (name, heir) = (brief(name), brief(heir));
            return Err(InputError::new(format!("{name} would be taken for {heir}: rename {name} first")));
        }
    }
    Ok(())
}
