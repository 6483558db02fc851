//! Lists of names typed with or without commas: every way to split them, of which one must remain.

use itertools::Itertools;

use super::words::Words;
use crate::record::model::{Match, Names};
use crate::record::source::{InputError, after_title, brief};

/// Without commas round it, a name has at most this many words.
const LONGEST_NAME: usize = 8;
/// Ways to split a list that are tried before commas are asked for.
const MOST_TRIED: usize = 500;

/// A run of words that is one name.
#[derive(Clone, Copy)]
struct Run {
    start: usize,
    end: usize,
    name: usize,
    /// Some other run over these words is plainly what was meant, if it makes sense.
    second_best: bool,
}

impl Words<'_> {
    /// The list of distinct names that these words are. Where they split several ways, `valid` says which make sense.
    pub fn names_in(
        self,
        names: &Names,
        valid: impl Fn(&[usize]) -> Result<(), String>,
    ) -> Result<Vec<usize>, InputError> {
        let splits = std::cell::Cell::new(false);
        let noting = |list: &[usize]| valid(list).inspect(|()| splits.set(true));
        // A list that splits two ways is not settled by looking for more.
        let is_final = || self.is_strict() || splits.get();
        self.strictly()
            .split_into(names, noting)
            .or_else(|error| if is_final() { Err(error) } else { self.split_into(names, &valid) })
    }

    fn split_into(
        self,
        names: &Names,
        valid: impl Fn(&[usize]) -> Result<(), String>,
    ) -> Result<Vec<usize>, InputError> {
        let pieces = self.split(',');
        let mut runs = Vec::new();
        let mut length = 0;
        for &piece in &pieces {
            let found = runs_in(piece, names, pieces.len() > 1)?;
            runs.extend(found.into_iter().map(|run| Run { start: run.start + length, end: run.end + length, ..run }));
            length += piece.len();
        }
        let spell = |list: &[usize]| list.iter().take(12).map(|&name| brief(names.name(name))).join(", ");
        let mut objection = None;
        for second_best in [false, true] {
            let usable: Vec<Run> = runs.iter().copied().filter(|run| second_best || !run.second_best).collect();
            let lists = splits(&usable, length);
            let mut sound: Vec<&Vec<usize>> = Vec::new();
            for list in &lists {
                match names.check_distinct(list).and_then(|()| valid(list)) {
                    Ok(()) if !sound.contains(&list) => sound.push(list),
                    Ok(()) => {}
                    Err(why) => _ = objection.get_or_insert(why),
                }
            }
            match sound[..] {
                [one, other, ..] => {
                    let (one, other) = (spell(one), spell(other));
                    return Err(
                        self.error(format!("this could be \"{one}\" or \"{other}\": put commas between the names"))
                    );
                }
                _ if lists.len() >= MOST_TRIED => {
                    return Err(self.error("this splits into names in many ways: put commas between the names"));
                }
                [only] => return Ok(only.clone()),
                [] => {}
            }
        }
        Err(self.error(objection.unwrap_or_else(|| "put commas between the names".to_owned())))
    }

    /// Two names, one after the other, as in "Mary Jo lead pipe". The first is `None` only if `first_optional`.
    pub fn two_names(
        self,
        first: &Names,
        second: &Names,
        first_optional: bool,
    ) -> Result<(Option<usize>, usize), InputError> {
        let split = |words: Self| words.split_in_two(first, second, first_optional);
        split(self.strictly()).or_else(|error| if self.is_strict() { Err(error) } else { split(self) })
    }

    fn split_in_two(
        self,
        first: &Names,
        second: &Names,
        first_optional: bool,
    ) -> Result<(Option<usize>, usize), InputError> {
        let cuts = usize::from(!first_optional)..self.len().min(LONGEST_NAME + 1);
        let mut readings = Vec::new();
        for (before, after) in cuts.map(|cut| self.split_at(cut)) {
            let (one, other) = (before.look_up(first), after.look_up(second));
            if let (true, Some(last)) = (before.is_empty() || one.one().is_some(), other.one()) {
                let has_prefix = matches!(one, Match::Prefix(_)) || matches!(other, Match::Prefix(_));
                // In "shows rev Ann shows", the Revolver is not Ann's title.
                let is_title =
                    before.is_empty() && !matches!(other, Match::Whole(_)) && after_title(&after.text()).is_some();
                readings.push(((is_title, has_prefix), (one.one(), last)));
            }
        }
        let best = readings.into_iter().min_set_by_key(|&(rank, _)| rank).into_iter().map(|(_, pair)| pair);
        match best.unique().at_most_one() {
            Ok(Some(pair)) => Ok(pair),
            Err(_) => Err(self.error("these names split in more than one way: put a comma between them")),
            Ok(None) => {
                let known = |&cut: &usize| self.split_at(cut).0.look_up(first).one().is_some();
                let cut = (1..=self.len().min(LONGEST_NAME)).rev().find(known);
                let (before, after) = self.split_at(cut.unwrap_or(self.len().min(1)));
                Ok((Some(before.name_in(first)?), after.name_in(second)?))
            }
        }
    }
}

/// The runs of `piece` that are names, by their start. It is an error if no chain of them covers it.
fn runs_in(piece: Words<'_>, names: &Names, between_commas: bool) -> Result<Vec<Run>, InputError> {
    let length = piece.len();
    let mut found: Vec<(Run, Match)> = Vec::new();
    let mut reached = vec![false; length + 1];
    reached[0] = true;
    for start in 0..length {
        if !reached[start] {
            continue;
        }
        let whole_piece = (start == 0 && length > LONGEST_NAME).then_some(length);
        for end in (start + 1..=length.min(start + LONGEST_NAME)).chain(whole_piece) {
            let words = piece.slice(start..end);
            let matched = look_up(words, names);
            if let Some(name) = matched.one() {
                found.push((Run { start, end, name, second_best: false }, matched));
                reached[end] = true;
            }
        }
    }
    if !reached[length] {
        let stuck = reached.iter().rposition(|&reached| reached).unwrap_or(0);
        let is_one_name = between_commas && (stuck == 0 || names.is_near(&piece.text()));
        let unknown = if is_one_name { piece } else { piece.slice(stuck..stuck + 1) };
        return Err(unknown.name_in(names).err().unwrap_or_else(|| piece.error("put commas between the names")));
    }
    let is_one_name = between_commas && found.iter().any(|(run, _)| run.end - run.start == length);
    let mut in_whole_name = vec![false; length];
    for (run, matched) in found.iter().filter(|(run, _)| run.end - run.start > 1) {
        // "rev green" may be two cards, but "Rev. Green" is a man.
        let dotted = piece.slice(run.start..run.start + 1).text().ends_with('.');
        if matches!(matched, Match::Whole(_)) || dotted {
            in_whole_name[run.start..run.end].fill(true);
        }
    }
    let ranked = found.into_iter().map(|(run, matched)| {
        let dotted = run.end - run.start > 1 && piece.slice(run.start..run.start + 1).text().ends_with('.');
        let cut_short =
            matches!(matched, Match::Prefix(_)) && !dotted && in_whole_name[run.start..run.end].contains(&true);
        Run { second_best: if is_one_name { run.end - run.start < length } else { cut_short }, ..run }
    });
    Ok(ranked.collect())
}

/// As in "Plum with the Rope in the Hall", small words before a name make no difference.
fn look_up(words: Words<'_>, names: &Names) -> Match {
    let whole = if words.len() > 1 && words.has_quotes() { Match::Nothing } else { words.look_up(names) };
    let is_short = whole == Match::Nothing && (2..=LONGEST_NAME).contains(&words.len());
    let rest =
        ["with", "in", "the", "and"].into_iter().filter(|_| is_short).find_map(|small| words.strip_prefix(small));
    rest.map_or(whole, |rest| look_up(rest, names))
}

/// Chains of runs from the first word to the last, at most `MOST_TRIED` of them. `runs` is sorted by start.
fn splits(runs: &[Run], length: usize) -> Vec<Vec<usize>> {
    let mut onward: Vec<Vec<Run>> = vec![Vec::new(); length + 1];
    for run in runs.iter().rev() {
        if run.end == length || !onward[run.end].is_empty() {
            onward[run.start].push(*run);
        }
    }
    let mut lists = Vec::new();
    let mut list = Vec::new();
    // The next word, how many names come before the run that reached it, and that run's name.
    let mut waiting = vec![(0, 0, None)];
    while let (Some((word, before, name)), true) = (waiting.pop(), lists.len() < MOST_TRIED) {
        list.truncate(before);
        list.extend(name);
        if word == length {
            lists.push(list.clone());
        }
        waiting.extend(onward[word].iter().rev().map(|run| (run.end, list.len(), Some(run.name))));
    }
    lists
}
