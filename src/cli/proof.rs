//! `why --proof`: writes the proof of an answer into a folder.

use std::fs;
use std::path::Path;

use serde::Serialize;

use super::batch::Desk;
use crate::api::{Error, Explanation};
use crate::text::Style;

#[derive(Serialize)]
struct Proved<'a> {
    #[serde(flatten)]
    reply: &'a Explanation,
    /// The files written, of which there are none without a YES or a NO.
    proof: Vec<String>,
}

/// Writes the files, and gives the reply with a word on them.
pub(super) fn write(desk: &Desk<'_>, cell: [&str; 2], reply: &Explanation, folder: &Path) -> Result<String, Error> {
    if desk.one_of_many {
        return Err(Error::usage("--proof writes the proof for one record, and this file has several: give just one"));
    }
    let (mut written, mut text) = (Vec::new(), reply.text.clone());
    text.blank();
    match desk.record.proof(cell[0], cell[1], desk.options)? {
        Some(proof) => {
            for (name, contents) in [("claim.cnf", proof.formula), ("claim.drat", proof.drat)] {
                let path = folder.join(name);
                fs::create_dir_all(folder).and_then(|()| fs::write(&path, contents)).map_err(|cause| {
                    Error::usage(format!("cannot write {}: {cause}. Give --proof another folder.", path.display()))
                })?;
                written.push(path.display().to_string());
            }
            text.say(Style::Plain, format!("Wrote {}.", written.join(" and ")));
        }
        None => text.say(Style::Warning, "No proof was written: only a YES or a NO has one."),
    }
    Ok(desk.answer(&Proved { reply, proof: written }, &text))
}
