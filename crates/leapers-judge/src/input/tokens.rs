//! Splits a stream into tokens, a chunk at a time.

use std::io::{BufRead, Read};

use leapers::text::TextReader;
use leapers::{Error, Result};

use super::scan::{self, UNUSUAL, is_space};

const LONGEST_TOKEN: usize = 1 << 20;

pub(super) struct Tokens<'a> {
    reader: TextReader<&'a mut dyn Read>,
    /// Whole tokens.
    text: Vec<u8>,
    /// The start of a token whose end has not arrived.
    partial: Vec<u8>,
    /// Where each token starts, and its value if it is a short number, or else [`UNUSUAL`].
    starts: Vec<u32>,
    values: Vec<u64>,
    taken: usize,
    /// The line on which `text` starts, and that of the last token before it.
    first_line: u64,
    earlier_line: u64,
}

/// Sums in bytes, which the compiler turns into vector instructions.
fn count_lines(text: &[u8]) -> u64 {
    let count = |part: &[u8]| part.iter().fold(0, |count, &byte| count + u8::from(byte == b'\n'));
    text.chunks(224).map(|part| u64::from(count(part))).sum()
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let reader = TextReader::new(source);
        Self {
            reader,
            text: Vec::new(),
            partial: Vec::new(),
            starts: Vec::new(),
            values: Vec::new(),
            taken: 0,
            first_line: 1,
            earlier_line: 1,
        }
    }

    /// Whether the next token, if any, has yet to be read from the source.
    pub fn is_drained(&self) -> bool {
        self.taken == self.starts.len()
    }

    /// Reads until there is a token or the source ends.
    pub fn refill(&mut self) -> Result<()> {
        let mut has_ended = false;
        while self.is_drained() && !has_ended {
            let last_start = self.starts.last().map_or(0, |&start| start as usize);
            self.earlier_line = self.line();
            self.first_line =
                if self.starts.is_empty() { self.first_line } else { self.earlier_line };
            self.first_line += count_lines(&self.text[last_start..]);

            let chunk = self.reader.fill_buf()?;
            let (length, whole) =
                (chunk.len(), chunk.iter().rposition(|&byte| is_space(byte)).map(|at| at + 1));
            has_ended = length == 0;
            self.text.clear();
            if whole.is_some() || has_ended {
                self.text.append(&mut self.partial);
            }
            let (tokens, partial) = chunk.split_at(whole.unwrap_or(0));
            self.text.extend_from_slice(tokens);
            self.partial.extend_from_slice(partial);
            self.reader.consume(length);
            if self.partial.len() > LONGEST_TOKEN {
                return Err(Error::input("a token is longer than 1 MB").at(self.first_line, None));
            }
            scan::scan(&mut self.text, &mut self.starts, &mut self.values);
            self.taken = 0;
        }
        Ok(())
    }

    /// Takes the next token if it is a short number that lies from `least` to `most`.
    #[inline(always)]
    pub fn take_short_number(&mut self, least: i64, most: i64) -> Option<i64> {
        const { assert!(UNUSUAL as i64 > leapers::MAX_COORDINATE) };
        let value = *self.values.get(self.taken)? as i64;
        (least <= value && value <= most).then(|| {
            self.taken += 1;
            value
        })
    }

    /// Takes the next token. There must be one.
    pub fn take(&mut self) -> String {
        let rest = &self.text[self.starts[self.taken] as usize..];
        self.taken += 1;
        String::from_utf8_lossy(rest.split(|&byte| is_space(byte)).next().unwrap_or(rest))
            .into_owned()
    }

    /// The line of the last token taken.
    pub fn line(&self) -> u64 {
        match self.taken.checked_sub(1) {
            Some(last) => self.first_line + count_lines(&self.text[..self.starts[last] as usize]),
            None => self.earlier_line,
        }
    }
}
