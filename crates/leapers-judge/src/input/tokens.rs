//! Splits a stream into tokens, 64 bytes at a time.

use std::io::{BufRead, Read};

use leapers::text::TextReader;
use leapers::{Error, Result};

const BLOCK: usize = 64;
const LONGEST_TOKEN: usize = 1 << 20;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub(super) struct Tokens<'a> {
    reader: TextReader<&'a mut dyn Read>,
    /// Whole tokens, then at least a block of spaces.
    text: Vec<u8>,
    /// The start of a token whose end has not arrived.
    partial: Vec<u8>,
    starts: Vec<u32>,
    taken: usize,
    /// The line on which `text` starts, and that of the last token before it.
    first_line: u64,
    earlier_line: u64,
}

#[inline]
fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') < 5)
}

/// Sums in bytes, which the compiler turns into vector instructions.
fn count_lines(text: &[u8]) -> u64 {
    let count = |part: &[u8]| part.iter().fold(0, |count, &byte| count + u8::from(byte == b'\n'));
    text.chunks(224).map(|part| u64::from(count(part))).sum()
}

/// One bit for each byte that is white space.
#[inline]
fn spaces(block: &[u8; BLOCK]) -> u64 {
    let flags = block.map(|byte| u8::from(is_space(byte)));
    let pack = |word: &[u8; 8]| u64::from_le_bytes(*word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, word| bits << 8 | pack(word))
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let reader = TextReader::new(source);
        Self {
            reader,
            text: Vec::new(),
            partial: Vec::new(),
            starts: Vec::new(),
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
            self.find_starts();
        }
        Ok(())
    }

    fn find_starts(&mut self) {
        self.text.resize(self.text.len().next_multiple_of(BLOCK) + BLOCK, b' ');
        self.starts.clear();
        self.taken = 0;
        let mut after_space = 1;
        for (block, base) in self.text.as_chunks().0.iter().zip((0..).step_by(BLOCK)) {
            let spaces = spaces(block);
            let mut starts = !spaces & (spaces << 1 | after_space);
            after_space = spaces >> 63;
            self.starts.extend((0..starts.count_ones()).map(|_| {
                let start = base + starts.trailing_zeros();
                starts &= starts - 1;
                start
            }));
        }
    }

    /// Takes the next token if it is at most seven digits, and lies from `least` to `most`.
    #[inline(always)]
    pub fn take_short_number(&mut self, least: i64, most: i64) -> Option<i64> {
        let start = *self.starts.get(self.taken)? as usize;
        let bytes = self.text[start..].first_chunk::<8>()?;
        let digits = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
        // A carry can only spoil bytes after the first that is not a digit.
        let others = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
        let length = others.trailing_zeros() / 8;
        if !is_space(*bytes.get(length as usize)?) {
            return None;
        }
        // Add up neighbouring digits, then pairs of them, then fours.
        let value = digits << (64 - 8 * length);
        let value = (value.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let value = (value.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        let value = (value.wrapping_mul(10_000 << 32 | 1) >> 32) as i64;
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
