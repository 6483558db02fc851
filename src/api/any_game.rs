//! A record of any game, with the game's types hidden.

use serde_json::{Value, json};

use super::edit::Editable;
use super::{
    Coaching, Error, Explanation, Hint, Listed, News, Options, Replay, Reply, Review, Solution, Summary, Verdict,
    commands, review, verify,
};
use crate::deadline::Deadline;
use crate::reason::{Grid, TwoCalls};
use crate::record::{AnyLog, Holder, Log};

pub(super) trait AnyGame: std::any::Any + AnyLog + Editable {
    fn boxed_clone(&self) -> Box<dyn AnyGame>;
    fn quarry(&self) -> Option<Holder>;
    fn has_ended(&self) -> bool;
    #[cfg(feature = "verify")]
    fn two_call_grid(&self, deadline: &Deadline) -> Option<Grid>;
    fn news(&self, earlier: Option<&Grid>, options: &Options) -> Result<News, Error>;
    fn solve(&self, options: &Options) -> Result<Solution, Error>;
    fn query(&self, holder: &str, item: &str, options: &Options) -> Result<Reply, Error>;
    fn query_that(&self, statement: &super::Input, options: &Options) -> Result<Reply, Error>;
    fn why(&self, holder: &str, item: &str, options: &Options) -> Result<Explanation, Error>;
    fn check(&self, options: &Options) -> Result<Verdict, Error>;
    #[cfg(feature = "verify")]
    fn dimacs(&self, options: &Options) -> Result<String, Error>;
    #[cfg(feature = "verify")]
    fn proof(&self, holder: &str, item: &str, options: &Options) -> Result<Option<verify::Proof>, Error>;
    fn replay(&self, options: &Options) -> (Replay, Result<(), Error>);
    fn summary(&self, options: &Options) -> Result<Summary, Error>;
    fn suspects(&self, options: &Options) -> Result<Vec<String>, Error>;
    fn review(&self, options: &Options) -> Result<Review, Error>;
    fn coach(&self, hint: Hint, options: &Options) -> Result<Coaching, Error>;
    fn alert(&self, options: &Options) -> Result<Option<String>, Error>;
    fn scene(&self, options: &Options) -> Result<Value, Error>;
}

impl<G: Listed> AnyGame for Log<G> {
    fn boxed_clone(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    #[cfg(feature = "verify")]
    fn two_call_grid(&self, deadline: &Deadline) -> Option<Grid> {
        TwoCalls::new(&G::compile(&self.testimony()), deadline).ok()?.grid(self.entries.len()).ok()?
    }

    fn has_ended(&self) -> bool {
        G::ending(&self.testimony()).is_some()
    }

    fn quarry(&self) -> Option<Holder> {
        G::quarry(&self.setup)
    }

    fn news(&self, earlier: Option<&Grid>, options: &Options) -> Result<News, Error> {
        commands::news(self, earlier, options)
    }

    fn solve(&self, options: &Options) -> Result<Solution, Error> {
        verify::solve(self, options)
    }

    fn query(&self, holder: &str, item: &str, options: &Options) -> Result<Reply, Error> {
        verify::query(self, holder, item, options)
    }

    fn query_that(&self, statement: &super::Input, options: &Options) -> Result<Reply, Error> {
        verify::that(self, &commands::Proposition::read(self, statement, options)?, options)
    }

    fn why(&self, holder: &str, item: &str, options: &Options) -> Result<Explanation, Error> {
        verify::why(self, holder, item, options)
    }

    fn check(&self, options: &Options) -> Result<Verdict, Error> {
        verify::check(self, options)
    }

    #[cfg(feature = "verify")]
    fn dimacs(&self, options: &Options) -> Result<String, Error> {
        verify::dimacs(self, options)
    }

    #[cfg(feature = "verify")]
    fn proof(&self, holder: &str, item: &str, options: &Options) -> Result<Option<verify::Proof>, Error> {
        verify::proof(self, holder, item, options)
    }

    fn replay(&self, options: &Options) -> (Replay, Result<(), Error>) {
        commands::replay(self, options)
    }

    fn summary(&self, options: &Options) -> Result<Summary, Error> {
        verify::summary(self, options)
    }

    fn suspects(&self, options: &Options) -> Result<Vec<String>, Error> {
        commands::suspects(self, options)
    }

    fn review(&self, options: &Options) -> Result<Review, Error> {
        review::review(self, options)
    }

    fn coach(&self, hint: Hint, options: &Options) -> Result<Coaching, Error> {
        commands::coach(self, hint, options)
    }

    fn alert(&self, options: &Options) -> Result<Option<String>, Error> {
        commands::alert(self, options)
    }

    fn scene(&self, options: &Options) -> Result<Value, Error> {
        let (read, at) = options.times(self.entries.len())?;
        Ok(json!(G::scene(&self.testimony_as_of(read), at)))
    }
}
