//! Bytes to text and back, in the encodings that editors and spreadsheets save.
//!
//! encoding_rs would bring every East Asian table with it, which is 135 kB of the web page's download.

use std::borrow::Cow;
use std::str::Utf8Chunk;

use super::error::{InputError, quoted};
use super::limits::{Limit, MAX_BYTES};
use super::lines::{SEPARATORS, lines};

/// Bytes 0x80 to 0x9f of Windows-1252. Every other byte is the character with its number.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scheme {
    Utf8,
    Utf16 { big_endian: bool },
    Windows1252,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    scheme: Scheme,
    /// Bytes of the byte order mark.
    mark: usize,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        // Without a mark, UTF-16 shows by the zero in every other byte of Latin text.
        let sample = &bytes[..bytes.len().min(256)];
        let mostly_zero =
            |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len();
        let (scheme, mark) = match bytes {
            [0xef, 0xbb, 0xbf, ..] => (Scheme::Utf8, 3),
            [0xff, 0xfe, ..] => (Scheme::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Scheme::Utf16 { big_endian: true }, 2),
            _ if mostly_zero(0) != mostly_zero(1) => (Scheme::Utf16 { big_endian: mostly_zero(0) }, 0),
            _ if is_mostly_utf8(bytes) => (Scheme::Utf8, 0),
            _ => (Scheme::Windows1252, 0),
        };
        Self { scheme, mark }
    }

    /// What to tell someone whose file reads as `text`, if its encoding is only a guess.
    pub fn caveat(self, text: &str, first_line: usize) -> Option<String> {
        let at = text.find(|c: char| !c.is_ascii()).filter(|_| self.scheme == Scheme::Windows1252)?;
        let is_gap = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric();
        let start = text[..at].rfind(is_gap).map_or(0, |gap| gap + 1);
        Some(format!(
            "this is not UTF-8, so it is read as Windows-1252: if {} on line {} is wrong, save it as UTF-8",
            quoted(text[start..].split(is_gap).next()?),
            first_line - 1 + line_after(&text[..at]),
        ))
    }

    /// `text` in this encoding, or in UTF-8 if this one cannot hold it.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = if self.mark > 0 { format!("\u{feff}{text}") } else { text.to_owned() };
        let windows_byte = |c: char| match WINDOWS_EXTRAS.chars().position(|extra| extra == c) {
            Some(index) => 0x80 + index as u8,
            None => u8::try_from(c).unwrap_or(b'?'),
        };
        let bytes: Vec<u8> = match self.scheme {
            Scheme::Utf8 => return marked.into_bytes(),
            Scheme::Utf16 { big_endian: true } => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Scheme::Utf16 { big_endian: false } => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Scheme::Windows1252 => marked.chars().map(windows_byte).collect(),
        };
        if decode(&bytes).is_ok_and(|read_back| read_back == text) { bytes } else { marked.into_bytes() }
    }
}

/// A few bad bytes among sound UTF-8 letters mean a damaged or mixed file, not an older encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let sound = |chunk: Utf8Chunk<'_>| chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
    let bad = |chunk: Utf8Chunk<'_>| chunk.invalid().len();
    str::from_utf8(bytes).is_ok() || bytes.utf8_chunks().map(sound).sum::<usize>() >= bytes.utf8_chunks().map(bad).sum()
}

/// The text of one record, without a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if bytes.len() > MAX_BYTES {
        return Err(Limit::Bytes.into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(InputError::new("this is a workbook or an archive, not text: save the sheet as CSV"));
    }
    let Encoding { scheme, mark } = Encoding::of(bytes);
    let bytes = &bytes[mark..];
    let damaged = |name: &str, sound: &str| {
        InputError::new(format!(
            "the file starts as {name}, but line {} is not: save it again as UTF-8",
            line_after(sound)
        ))
    };
    let text = match scheme {
        Scheme::Utf8 => Cow::Borrowed(
            str::from_utf8(bytes)
                .map_err(|error| damaged("UTF-8", &String::from_utf8_lossy(&bytes[..error.valid_up_to()])))?,
        ),
        Scheme::Utf16 { big_endian } => {
            Cow::Owned(from_utf16(bytes, big_endian).map_err(|sound| damaged("UTF-16", &sound))?)
        }
        Scheme::Windows1252 => {
            let extra = |byte: u8| WINDOWS_EXTRAS.chars().nth(usize::from(byte.checked_sub(0x80)?));
            bytes.iter().map(|&byte| extra(byte).unwrap_or(char::from(byte))).collect()
        }
    };
    match text.find('\0').map(|zero| line_after(&text[..zero])) {
        Some(line) => Err(InputError::new(format!(
            "this is not a text file (line {line} has a zero byte): save it as UTF-8 text"
        ))),
        None => Ok(text),
    }
}

/// Fails with the text before the damage.
fn from_utf16(bytes: &[u8], big_endian: bool) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units = pairs.iter().copied().map(if big_endian { u16::from_be_bytes } else { u16::from_le_bytes });
    let mut is_sound = odd_byte.is_empty();
    let text = char::decode_utf16(units).map_while(|c| c.inspect_err(|_| is_sound = false).ok()).collect();
    if is_sound { Ok(text) } else { Err(text) }
}

/// The number of the line that whatever follows `text` is on.
fn line_after(text: &str) -> usize {
    lines(text).count() + usize::from(text.is_empty() || text.ends_with(['\n', '\r']) || text.ends_with(SEPARATORS))
}
