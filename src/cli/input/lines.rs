//! Splits one input into records: a record a line if it is JSON Lines, and otherwise all of it as one.
//!
//! No more than one byte past the size limit is ever held, which is enough for the reader to refuse it.

use std::io::{self, BufRead, BufReader, Read};

use super::Unread;
use super::unicode::Unmarked;
use crate::record::{self, MAX_BYTES};

const BUFFER_BYTES: usize = 64 << 10;

pub(super) struct Splitter {
    name: String,
    reader: BufReader<Unmarked>,
    /// A file has an end and never keeps us waiting, so it is safe to look ahead in it.
    is_file: bool,
    state: State,
    lines_read: usize,
    /// The last line ended in a carriage return, so a line feed now belongs to it.
    after_return: bool,
    /// The last line was cut off at the limit.
    in_long_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Start,
    Lines,
    Ended,
}

impl Splitter {
    pub fn new(name: String, input: Box<dyn Read + Send>, is_file: bool) -> Self {
        let reader = BufReader::with_capacity(BUFFER_BYTES, Unmarked::new(input));
        Self { name, reader, is_file, state: State::Start, lines_read: 0, after_return: false, in_long_line: false }
    }

    fn first(&mut self) -> io::Result<Option<Unread>> {
        self.state = State::Ended;
        let mut bytes = Vec::new();
        let line_start = self.filled_line(&mut bytes, true)?;
        let line = &bytes[line_start..];
        let is_too_long_to_tell = self.in_long_line && self.is_file && line.trim_ascii_start().starts_with(b"{");
        if is_too_long_to_tell || record::decode(line).is_ok_and(|line| record::is_whole_json_object(&line)) {
            let mut first = self.line_record(bytes.split_off(line_start));
            // Of a pipe, only what has already arrived can be looked at.
            let ahead = if self.is_file { self.reader.fill_buf()? } else { self.reader.buffer() };
            first.has_company = self.in_long_line || !ahead.trim_ascii().is_empty();
            first.line = first.line.filter(|_| first.has_company || !self.is_file);
            self.state = State::Lines;
            return Ok(Some(first));
        }
        let room = (MAX_BYTES + 1).saturating_sub(bytes.len());
        self.reader.by_ref().take(room as u64).read_to_end(&mut bytes)?;
        Ok(Some(self.unread(bytes)))
    }

    fn unread(&self, bytes: Vec<u8>) -> Unread {
        let bytes = if bytes.len() > MAX_BYTES { bytes } else { self.reader.get_ref().for_reading(bytes) };
        Unread::whole(&self.name, Ok(bytes))
    }

    fn later(&mut self) -> io::Result<Option<Unread>> {
        let mut bytes = Vec::new();
        while self.in_long_line {
            self.line(&mut bytes)?;
            self.lines_read -= 1;
            bytes.clear();
        }
        self.filled_line(&mut bytes, false)?;
        Ok((!bytes.is_empty()).then(|| self.line_record(bytes)))
    }

    fn line_record(&self, mut bytes: Vec<u8>) -> Unread {
        let (line, size) = (self.lines_read, bytes.len() as u64);
        if !self.in_long_line {
            bytes.truncate(bytes.trim_ascii_end().len());
        }
        Unread { line: Some(line), first_line: line, has_company: true, size, ..self.unread(bytes) }
    }

    /// Reads on to the first line that is not blank, and says where in `bytes` it starts.
    fn filled_line(&mut self, bytes: &mut Vec<u8>, keep_blanks: bool) -> io::Result<usize> {
        loop {
            let start = bytes.len();
            let has_more = self.line(bytes)?;
            if self.in_long_line || !bytes[start..].trim_ascii().is_empty() {
                return Ok(start);
            }
            if !keep_blanks {
                bytes.clear();
            }
            if !has_more {
                return Ok(bytes.len());
            }
        }
    }

    /// Appends a line with its end, or as much of it as the limit allows. False at the end of the input.
    fn line(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        self.lines_read += 1;
        self.in_long_line = false;
        loop {
            let room = (MAX_BYTES + 1).saturating_sub(bytes.len());
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() || room == 0 {
                self.in_long_line = room == 0;
                return Ok(self.in_long_line);
            }
            let skip = usize::from(std::mem::take(&mut self.after_return) && buffer[0] == b'\n');
            let buffer = &buffer[..buffer.len().min(room)];
            let end = memchr::memchr2(b'\n', b'\r', &buffer[skip..]).map(|found| skip + found);
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            bytes.extend_from_slice(&buffer[..taken]);
            self.reader.consume(taken);
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}

impl Iterator for Splitter {
    type Item = Unread;

    fn next(&mut self) -> Option<Unread> {
        let next = match self.state {
            State::Start => self.first(),
            State::Lines => self.later(),
            State::Ended => return None,
        };
        next.unwrap_or_else(|error| {
            self.state = State::Ended;
            Some(Unread::failed(&self.name, error))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(input: impl Into<Vec<u8>>) -> Vec<(String, String)> {
        let pieces = Splitter::new("f".to_owned(), Box::new(io::Cursor::new(input.into())), true);
        let shown = |bytes: Vec<u8>| match bytes.len() {
            length if length > MAX_BYTES => "too long".to_owned(),
            _ => String::from_utf8(bytes).unwrap().trim_start().to_owned(),
        };
        pieces.map(|piece| (piece.source(), shown(piece.bytes.unwrap()))).collect()
    }

    fn pairs(expected: &[(&str, &str)]) -> Vec<(String, String)> {
        expected.iter().map(|&(source, text)| (source.to_owned(), text.to_owned())).collect()
    }

    #[test]
    fn lines_are_numbered_from_the_top_whatever_their_ends_and_encoding() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["", "{\"a\":1}", "", "oops", "{}"].join(end);
            let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            for input in [text.clone().into_bytes(), format!("\u{feff}{text}").into_bytes(), utf16] {
                assert_eq!(split(input), pairs(&[("f:2", "{\"a\":1}"), ("f:4", "oops"), ("f:5", "{}")]), "{end:?}");
            }
        }
    }

    #[test]
    fn anything_else_is_one_record_left_as_it_is() {
        assert_eq!(split("{\r\n\"a\":1}\r\n{}"), pairs(&[("f", "{\r\n\"a\":1}\r\n{}")]));
        assert_eq!(split("{}\n\n"), pairs(&[("f", "{}")]));
        assert_eq!(split(""), pairs(&[("f", "")]));
    }

    #[test]
    fn a_line_past_the_limit_does_not_cost_the_next_one() {
        let long = format!("{{\"a\":\"{}\"}}", "x".repeat(MAX_BYTES + 9));
        assert_eq!(split(format!("{{}}\n{long}\n{{}}")), pairs(&[("f:1", "{}"), ("f:2", "too long"), ("f:3", "{}")]));
    }
}
