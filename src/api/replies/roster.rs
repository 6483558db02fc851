//! A setup's names, shared rather than copied into each reply.

use std::fmt::Debug;
use std::sync::Arc;

use crate::record::{Holder, InputError, Item, Names, Notation};

#[derive(Clone, Debug)]
pub(in crate::api) struct Roster(Arc<dyn Named>);

trait Named: Debug + Send + Sync {
    fn holders(&self) -> &Names;
    fn items(&self) -> &Names;
    fn me(&self) -> Option<Holder>;
}

#[derive(Debug)]
struct SetupOf<N: Notation>(Arc<N::Setup>);

impl<N: Notation> Named for SetupOf<N> {
    fn holders(&self) -> &Names {
        N::holders(&self.0)
    }

    fn items(&self) -> &Names {
        N::items(&self.0)
    }

    fn me(&self) -> Option<Holder> {
        N::me(&self.0)
    }
}

impl Roster {
    pub fn of<N: Notation>(setup: &Arc<N::Setup>) -> Self {
        Self(Arc::new(SetupOf::<N>(Arc::clone(setup))))
    }

    pub fn holder(&self, holder: Holder) -> &str {
        self.0.holders().name(holder.index())
    }

    pub fn item(&self, item: Item) -> &str {
        self.0.items().name(item.index())
    }

    pub fn find_holder(&self, typed: &str) -> Result<Holder, InputError> {
        let me = self.0.me().filter(|_| typed.eq_ignore_ascii_case("me"));
        self.0.holders().find(typed).map(Holder::new).or_else(|error| me.ok_or(error))
    }

    pub fn find(&self, holder: &str, item: &str) -> Result<(Holder, Item), InputError> {
        Ok((self.find_holder(holder)?, Item::new(self.0.items().find(item)?)))
    }
}
