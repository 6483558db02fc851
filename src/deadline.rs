//! A time limit that the caller supplies, because the library reads no clock.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Tells a long computation when to give up.
#[derive(Clone, Default)]
pub(crate) struct Deadline(Option<Arc<dyn Fn() -> bool + Send + Sync>>);

/// The deadline passed, or the work would not fit in memory. Never an answer, and never UNKNOWN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GaveUp {
    OutOfTime,
    TooLarge,
}

impl Deadline {
    pub fn never() -> Self {
        Self(None)
    }

    pub fn when(has_passed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(has_passed)))
    }

    /// This deadline, which also passes once it has been checked so often: a limit on work, the same on any machine.
    pub fn or_after_checks(&self, most: usize) -> Self {
        let (clock, checks) = (self.clone(), AtomicUsize::new(0));
        Self::when(move || checks.fetch_add(1, Ordering::Relaxed) >= most || clock.check().is_err())
    }

    pub fn is_set(&self) -> bool {
        self.0.is_some()
    }

    /// Costs a look at the caller's clock, so tight loops call it every so many rounds.
    pub fn check(&self) -> Result<(), GaveUp> {
        match &self.0 {
            Some(has_passed) if has_passed() => Err(GaveUp::OutOfTime),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_set() { "Deadline(set)" } else { "Deadline(never)" })
    }
}
