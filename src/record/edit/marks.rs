//! A player's own marks, and the wish for no spoilers. Both are comments: they last, and are never evidence.

use std::collections::BTreeMap;

use crate::record::Notation;
use crate::record::model::{Comment, Holder, Item, Log, Names};

const MARK: &str = "mark: ";
const CLEARED: &str = "marks: cleared";
const SPOILERS: [&str; 2] = ["spoilers: off", "spoilers: on"];
const VERBS: [(&str, Option<bool>); 3] = [(" has ", Some(true)), (" lacks ", Some(false)), (" may have ", None)];

/// Whether the holder has the item, by the player's own reckoning.
pub(crate) type Marks = BTreeMap<(Holder, Item), bool>;

/// With `None`, a mark is rubbed out.
type Stroke = ((Holder, Item), Option<bool>);

impl<N: Notation> Log<N> {
    pub fn marks(&self) -> Marks {
        let mut marks = Marks::new();
        for remark in self.remarks() {
            match read(remark, N::holders(&self.setup), N::items(&self.setup)) {
                Some((cell, Some(has))) => drop(marks.insert(cell, has)),
                Some((cell, None)) => drop(marks.remove(&cell)),
                None if remark == CLEARED => marks.clear(),
                None => {}
            }
        }
        marks
    }

    pub fn mark(&mut self, stroke: Stroke) {
        self.comments.closing.push(write(stroke, N::holders(&self.setup), N::items(&self.setup)).into());
    }

    pub fn clear_marks(&mut self) {
        self.comments.closing.push(CLEARED.to_owned().into());
    }

    pub fn hides_spoilers(&self) -> bool {
        self.remarks().filter(|remark| SPOILERS.contains(remark)).last() == Some(SPOILERS[0])
    }

    pub fn allow_spoilers(&mut self, allowed: bool) {
        self.comments.closing.push(SPOILERS[usize::from(allowed)].to_owned().into());
    }

    /// Writes the marks that were made under the names of `old` with today's.
    pub(super) fn respell_marks(&mut self, old: &N::Setup) {
        let comments = self.entries.iter_mut().flat_map(|entry| &mut entry.comments).chain(&mut self.comments.closing);
        for comment in comments {
            if let Comment::Remark(remark) = comment
                && let Some(stroke) = read(remark, N::holders(old), N::items(old))
            {
                *remark = write(stroke, N::holders(&self.setup), N::items(&self.setup));
            }
        }
    }

    fn remarks(&self) -> impl Iterator<Item = &str> {
        let comments = self.entries.iter().flat_map(|entry| &entry.comments).chain(&self.comments.closing);
        comments.filter_map(|comment| if let Comment::Remark(remark) = comment { Some(&**remark) } else { None })
    }
}

fn read(remark: &str, holders: &Names, items: &Names) -> Option<Stroke> {
    let claim = remark.strip_prefix(MARK)?;
    holders.spellings().iter().enumerate().find_map(|(holder, name)| {
        let rest = claim.strip_prefix(name)?;
        let (item, has) = VERBS.iter().find_map(|&(verb, has)| Some((rest.strip_prefix(verb)?, has)))?;
        let item = items.spellings().iter().position(|name| name == item)?;
        Some(((Holder::new(holder), Item::new(item)), has))
    })
}

fn write(((holder, item), has): Stroke, holders: &Names, items: &Names) -> String {
    let verb = VERBS.iter().find(|verb| verb.1 == has).map_or("", |verb| verb.0);
    format!("{MARK}{}{verb}{}", holders.name(holder.index()), items.name(item.index()))
}
