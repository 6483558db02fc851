//! Imports point down the layers of docs/architecture.md, and only the top layer touches the outside world.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 8] = [
    &["cli"],
    &["serve"],
    &["api"],
    &["game"],
    &["play"],
    &["reason"],
    &["record", "sat"],
    &["text", "flags", "deadline"],
];
const GAMES: [&str; 3] = ["clue", "cryptid", "whitehall"];
const OUTSIDE_WORLD: [&str; 7] =
    ["std::fs", "std::thread", "std::time", "std::net", "std::env", "println!", "getrandom"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(Some(path.to_owned()).filter(|path| path.extension().is_some_and(|ending| ending == "rs")))
        }
    }
}

#[test]
fn no_file_reaches_above_its_layer() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut read, mut breaches) = (0, Vec::new());
    for path in sources(&root) {
        let parts = Vec::from_iter(
            path.strip_prefix(&root).unwrap().iter().map(|part| part.to_str().unwrap().trim_end_matches(".rs")),
        );
        let Some(layer) = LAYERS.iter().position(|layer| layer.contains(&parts[0])) else { continue };
        if parts.iter().any(|part| part.ends_with("tests")) {
            continue;
        }
        let mut forbidden = Vec::from_iter(LAYERS[..layer].concat().iter().map(|above| format!("crate::{above}")));
        if layer >= 2 {
            forbidden.extend(OUTSIDE_WORLD.map(String::from));
        }
        if parts != ["api", "registry"] {
            forbidden.extend(GAMES.iter().filter(|game| !parts.contains(game)).map(|game| format!("game::{game}")));
        }
        if parts != ["sat", "solver"] {
            forbidden.push("varisat::".to_owned());
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        breaches.extend(
            forbidden.iter().filter(|name| code.contains(*name)).map(|name| format!("{}: {name}", path.display())),
        );
        read += 1;
    }
    assert!(read > 50 && breaches.is_empty(), "{breaches:#?}");
}
