//! Changing the setup of a game that is under way. A change that fails changes nothing.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Map;

use crate::record::Notation;
use crate::record::model::{Body, Comment, Holder, Log, Match, Names, Subject};
use crate::record::read::{Head, key_of_line, misspelled_key};
use crate::record::source::{InputError, Limit, MAX_BYTES, MAX_HOLDERS, brief, is_space, key, lines, quoted};
use crate::record::syntax::{Key, NOWHERE, Setting, Settings, Value, check_keys, expected, read_remark, scan};

/// A setup's values by their keys in JSON.
type Keys = Map<String, serde_json::Value>;

impl<N: Notation> Log<N> {
    /// Puts each `key: value` in place of the line with its key, or with no value removes that line.
    /// Several, with `;` or line breaks between them, change at once.
    pub fn set_lines(&mut self, text: &str) -> Result<(), InputError> {
        if text.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let (mut new, mut head) = (self.clone(), Head::default());
        for (start, line) in settings_in::<N>(text) {
            let not_a_setting = || InputError::new("write a setup line as \"key: value\"");
            let found = key_of_line::<N>(line)
                .ok_or_else(|| misspelled_key::<N>(line, start, true).unwrap_or_else(not_a_setting))?;
            match (found.0.json, line[found.1..].trim_matches(is_space)) {
                ("title", ":") => new.title = None,
                ("meta", ":") => new.meta = None,
                _ => {
                    let (name, comment) = head.add_line(line, start, found)?;
                    new.comments.beside.extend(comment.map(|comment| (name, read_remark(comment).into())));
                }
            }
        }
        head.check_version()?;
        head.check_game::<N>()?;
        let keys = self.keys();
        let mut settings = settings_of::<N>(&keys)?;
        let label = |setting: &Setting<'_>| setting.label.and_then(|label| Some(key(&label.text().ok()?)));
        for (change, is_empty) in head.settings() {
            let place = settings.iter().position(|old| old.key == change.key && label(old) == label(&change));
            let replaced = place.map_or(settings.len()..settings.len(), |place| place..place + 1);
            settings.splice(replaced, (!is_empty).then_some(change));
        }
        let setup = build::<N>(settings, false)?;
        (new.title, new.meta) = (head.title.or(new.title), head.meta.or(new.meta));
        *self = new.under(setup)?;
        Ok(())
    }

    pub fn keys(&self) -> Keys {
        keys_of::<N>(&self.setup)
    }

    /// Puts each of `changes` in place of the setup's own value. Null removes one.
    pub fn set_keys(&mut self, changes: &Keys) -> Result<(), InputError> {
        check_keys(changes, &N::KEYS.iter().map(|key| key.json).collect_vec())?;
        let mut keys = self.keys();
        keys.extend(changes.clone());
        *self = self.clone().under(build::<N>(settings_of::<N>(&keys)?, true)?)?;
        Ok(())
    }

    /// The same events, by their names, under another setup.
    fn under(mut self, setup: N::Setup) -> Result<Self, InputError> {
        let holders = N::holders(&setup);
        check_no_merger(N::holders(&self.setup), holders)?;
        check_no_merger(N::items(&self.setup), N::items(&setup))?;
        let reseat = |holder: Holder| holders.find(N::holders(&self.setup).name(holder.index())).map(Holder::new);
        for index in 0..self.entries.len() {
            let body = match self.entries[index].body {
                Body::Event(ref event) => N::resolve(&setup, &N::named(&self.setup, event)).map(Body::Event),
                Body::Retract { event, speaker } => {
                    speaker.map(reseat).transpose().map(|speaker| Body::Retract { event, speaker })
                }
            };
            self.entries[index].body = body.map_err(|error| self.misfit(index + 1, &error.message))?;
        }
        self.setup = Arc::new(setup);
        self.check().map_err(|(number, why)| self.misfit(number, &why))?;
        Ok(self)
    }

    /// Gives a holder or an item that the setup names another name. Returns the old one in full.
    pub fn rename(&mut self, typed: &str, new: &str) -> Result<String, InputError> {
        let (holders, items) = (N::holders(&self.setup), N::items(&self.setup));
        let is_item = match (holders.look_up(typed), items.look_up(typed)) {
            (Match::Nothing, Match::Nothing) => {
                holders.look_up_loosely(typed) == Match::Nothing && items.look_up_loosely(typed) != Match::Nothing
            }
            (_, Match::Nothing) => false,
            (Match::Nothing, _) | (Match::Prefix(_) | Match::Several(_), Match::Whole(_)) => true,
            _ => false,
        };
        let names = if is_item { items } else { holders };
        let index = names.find(typed)?;
        let subject = if is_item { Subject::Item } else { Subject::Holder(Holder::new(index)) };
        let (old, mut setup) = (names.name(index).to_owned(), N::Setup::clone(&self.setup));
        let is_fixed =
            || InputError::new(format!("the name {} comes with the game, and cannot be changed", quoted(&old)));
        N::renamable(&mut setup, subject).ok_or_else(is_fixed)?.respell(index, new);
        // The new name must pass every check that it would in a file.
        let setup = build::<N>(settings_of::<N>(&keys_of::<N>(&setup))?, true)?;
        let waiting = self.take_waiting();
        let before = std::mem::replace(&mut self.setup, Arc::new(setup));
        self.respell_marks(&before);
        waiting.iter().for_each(|question| self.wait(question));
        let comments = self.entries.iter_mut().flat_map(|entry| &mut entry.comments).chain(&mut self.comments.closing);
        for comment in comments.filter(|_| !is_item) {
            if let Some(is_away) = comment.says_away(&old) {
                *comment = Comment::Presence { player: new.to_owned(), is_away };
            }
        }
        Ok(old)
    }
}

fn keys_of<N: Notation>(setup: &N::Setup) -> Keys {
    match serde_json::to_value(N::setup_json(setup)) {
        Ok(serde_json::Value::Object(mut keys)) => {
            keys.insert("game".to_owned(), N::game(setup).into());
            keys
        }
        _ => unreachable!("a setup is a struct of text and numbers"),
    }
}

fn settings_of<N: Notation>(keys: &Keys) -> Result<Vec<Setting<'_>>, InputError> {
    let mut settings = Vec::new();
    for key in N::KEYS.iter().chain(&[Key::new("game")]) {
        let setting = |label, value| Setting { key: key.json, label, value: Value::Data(value) };
        match keys.get(key.json).filter(|value| !value.is_null()) {
            Some(value) if key.is_object() => {
                let labelled = value.as_object().ok_or_else(|| expected("an object", value))?;
                settings.extend(labelled.iter().map(|(label, value)| setting(Some(Value::Label(label)), value)));
            }
            value => settings.extend(value.map(|value| setting(None, value))),
        }
    }
    Ok(settings)
}

fn build<N: Notation>(settings: Vec<Setting<'_>>, is_json: bool) -> Result<N::Setup, InputError> {
    N::read_setup(&Settings::new(settings, NOWHERE, is_json)).map_err(|mut error| {
        error.span.take_if(|span| *span == NOWHERE);
        error
    })
}

/// Each line, cut again at every `;` that a key follows.
fn settings_in<N: Notation>(text: &str) -> Vec<(usize, &str)> {
    let mut settings = Vec::new();
    for (start, line) in lines(text).filter(|(_, line)| !line.trim().is_empty()) {
        let mut from = 0;
        let marks =
            scan(line).filter(|&(_, c, outside)| outside && matches!(c, ';' | '#')).take_while(|&(_, c, _)| c == ';');
        for (at, _, _) in marks.take(MAX_HOLDERS).filter(|&(at, _, _)| key_of_line::<N>(&line[at + 1..]).is_some()) {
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
        let heir = new.look_up_loosely(name).one().map(|heir| new.name(heir));
        if let Some(heir) = heir.filter(|heir| heir != name && old.spellings().iter().any(|other| other == heir)) {
            let (name, heir) = (brief(name), brief(heir));
            return Err(InputError::new(format!("{name} would be taken for {heir}: rename {name} first")));
        }
    }
    Ok(())
}
