//! Lines of text, whatever ends them.

/// Unicode's line and paragraph separators, which phones and word processors put between lines.
pub(crate) const SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];

/// Each line without its ending, with the offset at which it starts. LF, CRLF, CR and `SEPARATORS` all end a line.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let ending = |(at, byte)| match byte {
            b'\r' if rest[at..].starts_with("\r\n") => Some((at, 2)),
            b'\n' | b'\r' => Some((at, 1)),
            0xe2 if rest[at..].starts_with(SEPARATORS) => Some((at, SEPARATORS[0].len_utf8())),
            _ => None,
        };
        let (length, ending) = rest.bytes().enumerate().find_map(ending).unwrap_or((rest.len(), 0));
        next = start + length + ending;
        Some((start, &rest[..length]))
    })
}
