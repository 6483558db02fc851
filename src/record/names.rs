//! Names, and the small indices that stand for them once a record is read.

use super::Fault;

/// A player, a pile, the envelope, the cryptid or Jack: an index into the setup's holders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Holder(pub u8);

/// A card, a clue, a space or a location: an index into the setup's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Item(pub u16);

impl Holder {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Item {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A list of names, spelled as the setup spells them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Names {
    noun: &'static str,
    spellings: Vec<String>,
}

impl Names {
    /// `noun` is what errors call one of them, such as "card".
    pub fn new(noun: &'static str, spellings: Vec<String>) -> Self {
        Self { noun, spellings }
    }

    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    pub fn name(&self, index: usize) -> &str {
        &self.spellings[index]
    }

    pub fn spellings(&self) -> &[String] {
        &self.spellings
    }

    /// The name that a person meant by `typed`.
    pub fn find(&self, typed: &str) -> Result<usize, Fault> {
        (self.spellings.iter().position(|name| name.eq_ignore_ascii_case(typed)))
            .ok_or_else(|| Fault::new(format!("there is no {} called \"{typed}\"", self.noun)))
    }
}
