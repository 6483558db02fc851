//! `*.txt` on Windows, whose shells leave that to each program.

use std::path::{Component, Path, PathBuf};

use super::folders::visible_entries;

/// The paths as a Unix shell would have passed them.
pub(in crate::cli) fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    if cfg!(windows) { paths.iter().flat_map(|path| matches(path)).collect() } else { paths.to_vec() }
}

/// In name order. A pattern that fits nothing is left as it is, for the error to name.
fn matches(pattern: &Path) -> Vec<PathBuf> {
    let mut found = vec![PathBuf::new()];
    for component in pattern.components() {
        let part = component.as_os_str().to_string_lossy();
        if matches!(component, Component::Normal(_)) && part.contains(['*', '?']) {
            found = found.iter().flat_map(|folder| fitting(folder, &part)).collect();
        } else {
            found.iter_mut().for_each(|path| path.push(component));
        }
    }
    found.retain(|path| path.exists());
    if found.is_empty() { vec![pattern.to_owned()] } else { found }
}

fn fitting(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let entries = visible_entries(&Path::new(".").join(folder)).unwrap_or_default();
    let names = entries.iter().filter_map(|entry| entry.file_name());
    names.filter(|name| fits(pattern, &name.to_string_lossy())).map(|name| folder.join(name)).collect()
}

/// `*` is any run of characters and `?` any one. Letter case makes no difference, as in Windows' own names.
fn fits(pattern: &str, name: &str) -> bool {
    let name: Vec<char> = name.to_lowercase().chars().collect();
    // By length, whether that much of the name fits the pattern so far.
    let mut fitted: Vec<bool> = (0..=name.len()).map(|length| length == 0).collect();
    for wanted in pattern.to_lowercase().chars() {
        let next = |length: usize| match wanted {
            '*' => fitted[..=length].contains(&true),
            _ => length > 0 && fitted[length - 1] && (wanted == '?' || wanted == name[length - 1]),
        };
        fitted = (0..=name.len()).map(next).collect();
    }
    fitted[name.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_stands_for_the_files_that_fit_it() {
        let folder = tempfile::tempdir().unwrap();
        let paths = |names: &[&str]| names.iter().map(|name| folder.path().join(name)).collect::<Vec<_>>();
        for file in paths(&["b.txt", "a.TXT", "a.txt.bak", "~$a.txt", "may/10.txt", "may/9.txt", "june/9.csv"]) {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, "").unwrap();
        }
        for (pattern, expected) in [
            ("*.txt", &["a.TXT", "b.txt"][..]),
            ("*/?.*", &["june/9.csv", "may/9.txt"]),
            ("*/10.txt", &["may/10.txt"]),
            ("*.json", &["*.json"]),
            ("b.txt", &["b.txt"]),
        ] {
            assert_eq!(matches(&folder.path().join(pattern)), paths(expected), "{pattern}");
        }
        assert_eq!(matches(Path::new("Cargo.to?l")), [Path::new("Cargo.toml")]);
        assert_eq!(matches(Path::new("-")), [Path::new("-")]);
    }
}
