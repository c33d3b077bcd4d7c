use crate::Result;
use crate::budget::zeroed;

/// A fixed number of bits, all clear at first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bitmap {
    words: Vec<u64>,
}

impl Bitmap {
    pub fn new(len: usize) -> Result<Self> {
        Ok(Self { words: zeroed(len.div_ceil(64))? })
    }

    /// Sets a bit, and returns whether it was clear.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let (word, bit) = (&mut self.words[index / 64], 1 << (index % 64));
        let was_clear = *word & bit == 0;
        *word |= bit;
        was_clear
    }
}
