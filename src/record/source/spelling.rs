//! Spellings reduced to what makes a difference.

use super::normal_form::NormalForm;

const TITLES: [&str; 30] = [
    "capt",
    "captain",
    "chef",
    "col",
    "colonel",
    "dame",
    "doc",
    "doctor",
    "dr",
    "lady",
    "lord",
    "m",
    "madam",
    "madame",
    "mayor",
    "miss",
    "mister",
    "mlle",
    "mme",
    "monsieur",
    "mr",
    "mrs",
    "ms",
    "prince",
    "prof",
    "professor",
    "rev",
    "reverend",
    "sergeant",
    "sgt",
];

/// These count only where a name fits nothing otherwise, so that they take no meaning from a name that has one.
const RARER_TITLES: &str = "baron baronin baroness coronel docteur doctora don dona father frau fraulein frl herr \
                            mademoiselle oberst padre profesor professeur senor senora senorita sir solicitor sr sra srta";

/// White space, seen or unseen.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// `text` without letter case, spacing or accents. Two names with the same key are the same name.
pub(crate) fn key(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    let mut after_space = false;
    let mut add = |c: char| {
        // "1 11" and "11 1" stay apart.
        if after_space && c.is_ascii_digit() && key.ends_with(|last: char| last.is_ascii_digit()) {
            key.push(' ');
        }
        after_space = is_space(c);
        match c {
            _ if after_space => {}
            '\u{300}'..='\u{36f}' => {}
            '‘' | '’' | 'ʼ' | '`' => key.push('\''),
            '“' | '”' | '„' => key.push('"'),
            '‐' | '–' | '—' => key.push('-'),
            'ß' => key.push_str("ss"),
            'æ' => key.push_str("ae"),
            'œ' => key.push_str("oe"),
            'ø' => key.push('o'),
            'ł' => key.push('l'),
            'đ' => key.push('d'),
            'ı' => key.push('i'),
            'ς' => key.push('σ'),
            _ => key.push(c),
        }
    };
    if text.is_ascii() {
        text.chars().for_each(|c| add(c.to_ascii_lowercase()));
    } else {
        NormalForm::Nfkd.of(text).chars().flat_map(char::to_lowercase).for_each(add);
    }
    key
}

/// `text` without letter case, but with its accents.
pub(crate) fn as_written(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // A phone adds a variation selector to a sign such as a heart.
    NormalForm::Nfc.of(text).chars().filter(|&c| c != '\u{fe0f}').flat_map(char::to_lowercase).collect()
}

/// The key without the marks that people leave out: "O'Neil" is "oneil".
pub(crate) fn loose(text: &str) -> String {
    const MARKS: [char; 4] = ['.', '-', '\'', '_'];
    let key = key(text);
    if !key.contains(MARKS) {
        return key;
    }
    // In a number they matter: neither "1.5" nor "-15" is 15.
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_number = |at: usize| key[at + 1..].starts_with(is_digit) && (at == 0 || key[..at].ends_with(is_digit));
    key.char_indices().filter(|&(at, c)| !MARKS.contains(&c) || is_in_number(at)).map(|(_, c)| c).collect()
}

/// What follows a title such as "Prof." or "Mrs", if `name` starts with one.
pub(crate) fn after_title(name: &str) -> Option<&str> {
    let (first, rest) = name.trim_start_matches(is_space).split_once(|c| c == '.' || is_space(c))?;
    let rest = rest.trim_start_matches(is_space);
    (!rest.is_empty() && is_title(first)).then_some(rest)
}

pub(crate) fn is_title(word: &str) -> bool {
    TITLES.iter().any(|title| title.eq_ignore_ascii_case(word))
}

/// What is left of a loose word without each title that it could start with: nothing, or as in "missscarlett" a name.
pub(crate) fn without_any_title(word: &str) -> impl Iterator<Item = &str> {
    let titles = TITLES.into_iter().chain(RARER_TITLES.split(' '));
    titles.filter_map(|title| {
        word.strip_prefix(title).filter(|rest| rest.is_empty() || title.len() > 1 && rest.len() > 2)
    })
}
