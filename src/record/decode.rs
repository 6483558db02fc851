//! Bytes to text and back, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;
use std::str::Utf8Chunk;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Fault;
use super::limits::{Limit, MAX_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    scheme: &'static encoding_rs::Encoding,
    /// Bytes of the byte order mark.
    mark: usize,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        if let Some((scheme, mark)) = encoding_rs::Encoding::for_bom(bytes) {
            return Self { scheme, mark };
        }
        // Without a mark, UTF-16 shows by the zero in every other byte of Latin text.
        let sample = &bytes[..bytes.len().min(256)];
        let mostly_zero =
            |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count() * 4 > sample.len();
        let scheme = match (mostly_zero(0), mostly_zero(1)) {
            (false, true) => UTF_16LE,
            (true, false) => UTF_16BE,
            _ if is_mostly_utf8(bytes) => UTF_8,
            _ => WINDOWS_1252,
        };
        Self { scheme, mark: 0 }
    }

    /// `text` in this encoding, or in UTF-8 if this one cannot hold it.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = if self.mark > 0 { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.scheme == UTF_16LE || self.scheme == UTF_16BE {
            let to_bytes = if self.scheme == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return marked.encode_utf16().flat_map(to_bytes).collect();
        }
        let bytes = self.scheme.encode(&marked).0.into_owned();
        if decode(&bytes).is_ok_and(|read_back| read_back == text) { bytes } else { marked.into_bytes() }
    }
}

/// A few bad bytes among sound UTF-8 letters mean a damaged or mixed file, not an older encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let sound = |chunk: &Utf8Chunk<'_>| chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
    std::str::from_utf8(bytes).is_ok()
        || bytes.utf8_chunks().map(|chunk| sound(&chunk)).sum::<usize>()
            >= bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum()
}

/// The text of one record, without a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Limit::Bytes.into());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Fault::new("this is a workbook or an archive, not text: save the sheet as CSV"));
    }
    let Encoding { scheme, mark } = Encoding::of(bytes);
    let (text, damaged) = scheme.decode_without_bom_handling(&bytes[mark..]);
    let line_of = |c: char| super::lines::lines(&text).position(|(_, line)| line.contains(c)).unwrap_or(0) + 1;
    if text.as_bytes().contains(&0) {
        Err(Fault::new(format!(
            "this is not a text file (line {} has a zero byte): save it as UTF-8 text",
            line_of('\0')
        )))
    } else if damaged {
        let (name, line) = (scheme.name(), line_of(char::REPLACEMENT_CHARACTER));
        Err(Fault::new(format!("the file starts as {name}, but line {line} is not: save it again as UTF-8")))
    } else {
        Ok(text)
    }
}
