//! Runs every `console` block of the README and the docs, and holds its output to what the page shows.
//!
//! A page's commands run in order, in a scratch folder with a copy of `games/`. A line `...` stands for any lines.
#![cfg(all(unix, feature = "cli"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files_in("docs")
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([Path::new(ROOT).join("README.md")])
}

/// Each command, with the lines shown under it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let (mut examples, mut inside) = (Vec::<(&str, Vec<&str>)>::new(), false);
    for line in page.lines() {
        match line.strip_prefix("$ ") {
            _ if line.starts_with("```") => inside = line == "```console",
            Some(command) if inside => examples.push((command, Vec::new())),
            None if inside => examples.last_mut().expect("a console block starts with a command").1.push(line),
            _ => {}
        }
    }
    examples
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.is_empty()),
        [skip, rest @ ..] if skip.trim() == "..." => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [first, rest @ ..] => match printed {
            [line, later @ ..] => line.trim_end() == first.trim_end() && fits(rest, later),
            [] => shown.iter().all(|line| line.is_empty()),
        },
    }
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let programs = Path::new(env!("CARGO_BIN_EXE_sleuth")).parent().unwrap();
    let (mut ran, mut failures) = (0, Vec::new());
    for page in pages() {
        let scratch = tempfile::tempdir().unwrap();
        fs::create_dir(scratch.path().join("games")).unwrap();
        for game in files_in("games") {
            fs::copy(&game, scratch.path().join("games").join(game.file_name().unwrap())).unwrap();
        }
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(&scratch).stdin(Stdio::null());
            shell.env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()));
            shell.env("XDG_STATE_HOME", scratch.path()).env("NO_COLOR", "1");
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            if !fits(&shown, &Vec::from_iter(printed.lines())) {
                failures.push(format!("{}\n$ {command}\n{printed}", page.display()));
            }
            ran += 1;
        }
    }
    assert!(ran > 10, "only {ran} examples were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    // The package leaves the screenshots out.
    let is_checked = |target: &&str| !target.is_empty() && !target.contains("://") && !target.ends_with(".png");
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()).filter(is_checked) {
            assert!(page.parent().unwrap().join(target).exists(), "{} links to {target}", page.display());
        }
    }
}
