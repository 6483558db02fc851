//! Writing a record, and the schema of its JSON.

mod json;
mod schema;
mod typed;

pub(crate) use schema::{Describe, describe, schema};
pub(crate) use typed::{body_line, comment_line, question_line};
