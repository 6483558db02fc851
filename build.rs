//! Lists the files of `rules/` for embedding, so that adding a file adds a game, and the records of `games/`.
//!
//! `rules/NAME.txt` is a game. `rules/NAME/N-EDITION.txt` is an edition of one, and the lowest N is its default.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=rules");
    println!("cargo::rerun-if-changed=games");
    let generated = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(generated.join("rules.rs"), rules()?)?;
    fs::write(generated.join("samples.rs"), samples()?)
}

fn samples() -> io::Result<String> {
    let mut paths = listing(Path::new("games"))?;
    paths.retain(|path| path.is_file());
    paths.sort();
    let rows: Vec<String> = paths.iter().map(|path| format!("({:?}, {})", stem(path), embedded(path))).collect();
    Ok(format!("const SAMPLES: &[(&str, &str)] = &[{}];\n", rows.join(",\n")))
}

fn rules() -> io::Result<String> {
    let mut files = Vec::new();
    for path in listing(Path::new("rules"))? {
        if path.is_dir() {
            for edition in listing(&path)? {
                let numbered = stem(&edition).split_once('-').and_then(|(n, name)| Some((n.parse().ok()?, name)));
                let (number, name) = numbered.unwrap_or((usize::MAX, stem(&edition)));
                files.push((stem(&path).to_owned(), number, Some(name.to_owned()), edition.clone()));
            }
        } else {
            files.push((stem(&path).to_owned(), 0, None, path));
        }
    }
    // Games with editions come first.
    files.sort_by_key(|(game, number, edition, _)| (edition.is_none(), game.clone(), *number, edition.clone()));
    let rows: Vec<String> = (files.iter())
        .map(|(game, _, edition, path)| format!("BuiltIn::new({game:?}, {edition:?}, {})", embedded(path)))
        .collect();
    Ok(format!("static FILES: [BuiltIn; {}] = [{}];\n", rows.len(), rows.join(",\n")))
}

fn embedded(path: &Path) -> String {
    format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))")
}

/// A folder's text files and folders.
fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !stem(path).starts_with('.') && (path.is_dir() || path.extension() == Some("txt".as_ref())));
    Ok(paths)
}

fn stem(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}
