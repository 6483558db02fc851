//! Why a line did nothing.

pub(super) use crate::api::questions::{LineError as Failure, Outcome};
