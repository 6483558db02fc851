//! A stream without its byte order mark, and in UTF-8 if the mark said UTF-16, so that it can be split into lines.
//!
//! The crates that do this replace whatever is damaged, and a damaged record must be refused.

use std::collections::VecDeque;
use std::io::{self, Read};

const UTF8: &[u8] = b"\xef\xbb\xbf";
const LITTLE_ENDIAN: &[u8] = b"\xff\xfe";
const BIG_ENDIAN: &[u8] = b"\xfe\xff";
const UNMARKED: &[u8] = b"";
const MARKS: [&[u8]; 4] = [UTF8, LITTLE_ENDIAN, BIG_ENDIAN, UNMARKED];

/// Stands for broken UTF-16. It is in no UTF-8.
const DAMAGE: u8 = 0xff;

pub(super) struct Unmarked {
    input: Box<dyn Read + Send>,
    /// Unknown until enough has been read.
    mark: Option<&'static [u8]>,
    raw: Vec<u8>,
    ready: VecDeque<u8>,
}

impl Unmarked {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        Self { input, mark: None, raw: Vec::new(), ready: VecDeque::new() }
    }

    /// A piece of the stream for the record's reader. A damaged one goes back into the encoding that the mark named,
    /// to be refused just as the whole file would be.
    pub fn for_reading(&self, piece: Vec<u8>) -> Vec<u8> {
        let Some(mark) = self.mark.filter(|&mark| mark != UNMARKED) else { return piece };
        match piece.utf8_chunks().next().filter(|chunk| !chunk.invalid().is_empty()) {
            None => piece,
            Some(_) if mark == UTF8 => [mark, &piece].concat(),
            Some(chunk) => {
                let sound = chunk.valid().encode_utf16().flat_map(u16::to_le_bytes);
                LITTLE_ENDIAN.iter().copied().chain(sound).chain([DAMAGE]).collect()
            }
        }
    }

    /// Moves every whole character from `raw` to `ready`.
    fn recode(&mut self, unit: fn([u8; 2]) -> u16, has_ended: bool) {
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| !has_ended && (0xd800..0xdc00).contains(last));
        self.raw.drain(..2 * units.len());
        for decoded in char::decode_utf16(units) {
            match decoded {
                Ok(c) => self.ready.extend(c.encode_utf8(&mut [0; 4]).bytes()),
                Err(_) => self.ready.push_back(DAMAGE),
            }
        }
        if has_ended {
            self.ready.extend(self.raw.drain(..).map(|_| DAMAGE));
        }
    }
}

impl Read for Unmarked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !buffer.is_empty() {
            let length = self.input.read(buffer)?;
            if matches!(self.mark, Some(UTF8 | UNMARKED)) {
                return Ok(length);
            }
            self.raw.extend(&buffer[..length]);
            let may_grow = |mark: &&[u8]| length > 0 && mark.len() > self.raw.len() && mark.starts_with(&self.raw);
            if self.mark.is_none() && !MARKS.iter().any(may_grow) {
                self.mark = MARKS.into_iter().find(|mark| self.raw.starts_with(mark));
                self.raw.drain(..self.mark.map_or(0, <[u8]>::len));
            }
            match self.mark {
                Some(LITTLE_ENDIAN) => self.recode(u16::from_le_bytes, length == 0),
                Some(BIG_ENDIAN) => self.recode(u16::from_be_bytes, length == 0),
                Some(_) => self.ready = std::mem::take(&mut self.raw).into(),
                None => {}
            }
            if length == 0 {
                break;
            }
        }
        self.ready.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::decode;

    #[test]
    fn whatever_the_damage_and_the_size_of_a_read_the_text_or_the_error_is_that_of_the_whole_file() {
        let text = "\u{feff}Zoë\r\n🎲 é\nend";
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for whole in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.into(), text[3..].into()] {
            let cut = (0..=whole.len()).map(|end| whole[..end].to_vec());
            let holed = (4..whole.len() - 2).step_by(2).map(|at| [&whole[..at], &whole[at + 2..]].concat());
            for (file, size) in cut.chain(holed).flat_map(|file| [1, 3, 64].map(|size| (file.clone(), size))) {
                let (mut stream, mut piece) = (Unmarked::new(Box::new(io::Cursor::new(file.clone()))), Vec::new());
                let mut buffer = vec![0; size];
                while let length @ 1.. = stream.read(&mut buffer).unwrap() {
                    piece.extend(&buffer[..length]);
                }
                assert_eq!(decode(&stream.for_reading(piece)), decode(&file), "{file:?}");
            }
        }
    }
}
