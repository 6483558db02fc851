//! Imports point down the layers of docs/architecture.md and never go round, and only the top touches the outside world.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 8] = [
    &["cli"],
    &["serve"],
    &["api"],
    &["game"],
    &["play"],
    &["reason"],
    &["record", "sat"],
    &["text", "help", "flags", "deadline", "order"],
];
const PAGE_TYPES_TEST: &str = "crate::api::page::types";
const OUTSIDE_WORLD: [&str; 8] =
    ["std::fs", "std::thread", "std::time", "std::net", "std::env", "std::process", "getrandom", "println"];

/// Each module, such as `crate::game::cards`, with every path that its code names, in full.
type Modules = BTreeMap<String, BTreeSet<String>>;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().filter(|ending| *ending == "rs").map(|_| path.to_owned())),
    }
}

fn this_crate() -> Modules {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let parts = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = parts.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod");
        let module = parts.fold("crate".to_owned(), |path, part| format!("{path}::{part}"));
        let paths = paths_in(&module, &fs::read_to_string(&path).unwrap());
        (module, paths)
    };
    let is_test = |module: &str| module.contains("tests") || is_within(module, PAGE_TYPES_TEST);
    let is_product = |module: &str| !is_test(module) && !["crate::lib", "crate::main"].contains(&module);
    sources(&root).into_iter().map(read).filter(|(module, _)| is_product(module)).collect()
}

/// With `{…}` multiplied out, and `self` and `super` resolved.
fn paths_in(module: &str, source: &str) -> BTreeSet<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    let code: String = code.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, " "]).collect();
    let (mut letters, mut paths) = (code.chars().peekable(), Vec::new());
    while letters.peek().is_some() {
        read_tree("", &mut letters, &mut paths);
        letters.next();
    }
    let in_full = |path: &String| {
        let (mut base, mut rest) = (module, path.strip_prefix("self::").unwrap_or(path));
        while let Some(after) = rest.strip_prefix("super::") {
            (base, rest) = (parent(base), after);
        }
        if rest.len() < path.len() { format!("{base}::{rest}") } else { path.clone() }
    };
    paths.iter().map(in_full).collect()
}

fn read_tree(stem: &str, letters: &mut Peekable<impl Iterator<Item = char>>, paths: &mut Vec<String>) {
    let mut path = stem.to_owned();
    path.extend(std::iter::from_fn(|| letters.next_if(|&c| c.is_alphanumeric() || c == '_' || c == ':')));
    if !path.ends_with("::") || letters.next_if_eq(&'{').is_none() {
        return paths.push(path);
    }
    while letters.peek().is_some() && letters.next_if_eq(&'}').is_none() {
        if letters.next_if(|&c| !c.is_alphabetic() && c != '_').is_none() {
            read_tree(&path, letters, paths);
        }
    }
}

fn parent(path: &str) -> &str {
    path.rsplit_once("::").map_or("", |(parent, _)| parent)
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn breaches(modules: &Modules) -> Vec<String> {
    let games: BTreeSet<&str> =
        modules.keys().map(|module| parent(module)).filter(|folder| parent(folder) == "crate::game").collect();
    let mut breaches = Vec::new();
    for (module, paths) in modules {
        let top = module.split("::").nth(1).unwrap();
        let layer =
            LAYERS.iter().position(|layer| layer.contains(&top)).unwrap_or_else(|| panic!("{top} has no layer"));
        let mut forbidden = Vec::from_iter(LAYERS[..layer].concat().iter().map(|above| format!("crate::{above}")));
        if layer >= 2 {
            forbidden.extend(OUTSIDE_WORLD.map(String::from));
        }
        if !["crate::api::registry", "crate::api::events", "crate::api::advice", "crate::api::play::moves"]
            .contains(&module.as_str())
        {
            forbidden.extend(games.iter().filter(|game| !is_within(module, game)).map(|&game| game.to_owned()));
        }
        if top != "sat" {
            forbidden.extend(["varisat", "varisat_checker"].map(String::from));
        }
        let is_named = |name: &&String| paths.iter().any(|path| is_within(path, name));
        breaches.extend(forbidden.iter().filter(is_named).map(|name| format!("{module} uses {name}")));
    }
    breaches
}

/// The modules of one folder that import each other by name, however indirectly.
fn circles(modules: &Modules) -> BTreeSet<Vec<&str>> {
    let imports = |from: &str| {
        let siblings = modules.keys().filter(|other| *other != from && parent(other) == parent(from));
        let own =
            Vec::from_iter(modules.iter().filter(|(inner, _)| is_within(inner, from)).flat_map(|(_, paths)| paths));
        Vec::from_iter(siblings.filter(|other| own.iter().any(|path| is_within(path, other))).map(String::as_str))
    };
    let imports: BTreeMap<&str, Vec<&str>> = modules.keys().map(|module| (module.as_str(), imports(module))).collect();
    let reach = |from: &str| {
        let (mut reached, mut pending) = (BTreeSet::new(), imports[from].clone());
        while let Some(module) = pending.pop() {
            if reached.insert(module) {
                pending.extend(&imports[module]);
            }
        }
        reached
    };
    let circle = |from: &&str| Vec::from_iter(reach(from).into_iter().filter(|other| reach(other).contains(from)));
    imports.keys().map(circle).filter(|circle| !circle.is_empty()).collect()
}

fn made_up(files: &[(&str, &str)]) -> Modules {
    files.iter().map(|&(module, source)| (module.to_owned(), paths_in(module, source))).collect()
}

#[test]
fn no_file_reaches_above_its_layer() {
    let modules = this_crate();
    assert!(modules.len() > 50);
    assert_eq!(breaches(&modules), Vec::<String>::new());
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let modules = this_crate();
    assert!(circles(&modules).is_empty(), "{:#?}", circles(&modules));
}

#[test]
fn a_breach_is_seen_however_it_is_written() {
    for (source, reached) in [
        ("use crate::cli::Exit;", "crate::cli"),
        ("use crate::{cli, text};", "crate::cli"),
        ("use crate::{\n    text::{self, Line},\n    api::{Error as Failure},\n};", "crate::api"),
        ("use super::super::super::serve;", "crate::serve"),
        ("use super::super::{set, cryptid::Map};", "crate::game::cryptid"),
        ("fn main() { crate::cli::main() }", "crate::cli"),
        ("use std::{fmt, fs};", "std::fs"),
    ] {
        let modules = made_up(&[("crate::game::cards::deck", source), ("crate::game::cryptid::map", "")]);
        assert_eq!(breaches(&modules), [format!("crate::game::cards::deck uses {reached}")]);
    }
}

#[test]
fn a_circle_is_seen_through_a_third_file() {
    let with_last = |last| {
        made_up(&[
            ("crate::sat::a", "use super::b::B;"),
            ("crate::sat::b", "use crate::sat::{c};"),
            ("crate::sat::c", last),
        ])
    };
    assert_eq!(
        Vec::from_iter(circles(&with_last("use super::a;"))),
        [["crate::sat::a", "crate::sat::b", "crate::sat::c"]]
    );
    assert!(circles(&with_last("")).is_empty());
}
