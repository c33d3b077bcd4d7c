use std::io::{BufRead, Read};

use super::TextReader;
use crate::budget::reserved;
use crate::{Error, Limit, Result};

/// Numbered lines of saved text, as UTF-8 without their ends.
#[derive(Debug)]
pub(crate) struct Lines<R> {
    reader: TextReader<R>,
    /// A line that did not arrive in one piece.
    joined: Vec<u8>,
    /// The bytes that the last line took in the reader's buffer.
    lent: usize,
    longest: usize,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, longest: usize) -> Self {
        Self { reader: TextReader::new(source), joined: Vec::new(), lent: 0, longest, number: 0 }
    }

    /// Whether [`next`](Self::next) can return without waiting for the source.
    pub fn is_ready(&self) -> bool {
        self.reader.buffered()[self.lent..].contains(&b'\n')
    }

    pub fn next(&mut self) -> Result<Option<(u64, &[u8])>> {
        self.joined.clear();
        self.number += 1;
        loop {
            self.reader.consume(std::mem::take(&mut self.lent));
            let chunk = self.reader.fill_buf()?;
            let end = memchr::memchr(b'\n', chunk);
            self.lent = end.map_or(chunk.len(), |end| end + 1);
            if let (Some(end), true) = (end, self.joined.is_empty()) {
                return Ok(Some((self.number, &self.reader.buffered()[..end])));
            } else if self.joined.len() > self.longest {
                let message = format!("line {} is longer than {} bytes", self.number, self.longest);
                return Err(Error::limit(Limit::Fixed, message));
            }
            reserved(self.joined.try_reserve(chunk.len()))?;
            self.joined.extend_from_slice(&chunk[..end.unwrap_or(chunk.len())]);
            if end.is_some() || chunk.is_empty() {
                return Ok((!self.joined.is_empty()).then_some((self.number, &self.joined)));
            }
        }
    }
}
