//! Why a command was not carried out.

use crate::deadline::GaveUp;
use crate::record::Fault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// What is wrong, and how to mend it.
    Refused(String),
    GaveUp(GaveUp),
}

impl From<Fault> for Trouble {
    fn from(fault: Fault) -> Self {
        Self::Refused(fault.message)
    }
}

impl From<GaveUp> for Trouble {
    fn from(cause: GaveUp) -> Self {
        Self::GaveUp(cause)
    }
}
