use crate::Result;
use crate::budget::{reserved, zeroed};

/// A sequence of bits. A spare word at the end lets any of them start a window.
#[derive(Clone, Debug)]
pub(crate) struct Bitmap {
    words: Vec<u64>,
    len: usize,
}

impl Bitmap {
    /// All clear.
    pub fn new(len: usize) -> Result<Self> {
        Ok(Self { words: zeroed(len / 64 + 2)?, len })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// The 64 bits from `index` on. Those past the end are clear.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let (low, high) = (self.words[index / 64], self.words[index / 64 + 1]);
        ((u128::from(high) << 64 | u128::from(low)) >> (index % 64)) as u64
    }

    /// Sets a bit, and returns whether it was clear.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        let was_clear = *word & bit == 0;
        *word |= bit;
        was_clear
    }

    pub fn remove(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    /// Appends the first `count` bits of `words`, whose other bits are clear.
    #[inline]
    pub fn extend(&mut self, words: &[u64], count: usize) -> Result<()> {
        let (first, shift) = (self.len / 64, self.len % 64);
        self.len += count;
        reserved(self.words.try_reserve(self.len / 64 - first))?;
        self.words.resize(self.len / 64 + 2, 0);
        let mut carry = self.words[first];
        for (place, &word) in self.words[first..].iter_mut().zip(words.iter().chain([&0])) {
            (*place, carry) = (carry | word << shift, word >> 1 >> (63 - shift));
        }
        Ok(())
    }
}
