//! Finds the tokens of a chunk and reads the short numbers among them, without a branch a byte.
//!
//! The loops are plain Rust, shaped so that the compiler turns them into the vector instructions
//! that `pulp` selects at run time.

/// The value of a token that is not a number of up to seven digits. It is in no sensible range.
pub(super) const UNUSUAL: u64 = i64::MAX as u64;

const BLOCK: usize = 64;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') < 5)
}

/// Fills `starts` and `values` with an entry for each token of `text`, which it pads with spaces.
pub(super) fn scan(text: &mut Vec<u8>, starts: &mut Vec<u32>, values: &mut Vec<u64>) {
    text.resize(text.len().next_multiple_of(BLOCK) + BLOCK, b' ');
    pulp::Arch::new().dispatch(Scan { text, starts, values });
}

struct Scan<'a> {
    text: &'a [u8],
    starts: &'a mut Vec<u32>,
    values: &'a mut Vec<u64>,
}

impl pulp::WithSimd for Scan<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        find_tokens(self.text, self.starts, self.values);
        for value in self.values {
            *value = short_number(*value);
        }
    }
}

/// Notes where each token starts, and its first eight bytes.
#[inline(always)]
fn find_tokens(text: &[u8], starts: &mut Vec<u32>, heads: &mut Vec<u64>) {
    const GROUP: usize = 4;
    let room = text.len() / 2 + BLOCK;
    starts.resize(room, 0);
    heads.resize(room, 0);
    let (mut found, mut after_space) = (0, 1);
    for base in (0..text.len() - BLOCK).step_by(BLOCK) {
        let window: &[u8; 2 * BLOCK] = text[base..].first_chunk().expect("the text is padded");
        let spaces = spaces(window.first_chunk().expect("a window is two blocks"));
        let mut bits = !spaces & (spaces << 1 | after_space);
        after_space = spaces >> 63;
        let count = bits.count_ones() as usize;
        // Whole groups are written, so that the loop's length varies less. The excess is overwritten.
        let slots = found..found + count.next_multiple_of(GROUP);
        let starts = starts[slots.clone()].as_chunks_mut::<GROUP>().0;
        for (starts, heads) in starts.iter_mut().zip(heads[slots].as_chunks_mut::<GROUP>().0) {
            for (start, head) in starts.iter_mut().zip(heads) {
                let offset = bits.trailing_zeros() as usize;
                bits &= bits.wrapping_sub(1);
                *start = (base + offset) as u32;
                *head = u64::from_le_bytes(*window[offset..].first_chunk().expect("in the window"));
            }
        }
        found += count;
    }
    starts.truncate(found);
    heads.truncate(found);
}

/// One bit for each byte that is white space.
#[inline(always)]
fn spaces(block: &[u8; BLOCK]) -> u64 {
    let mut flags = [0; BLOCK];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = u8::from(is_space(byte));
    }
    // One multiplication packs eight flags into a byte.
    let mut bits = 0;
    for word in flags.as_chunks().0.iter().rev() {
        bits = bits << 8 | u64::from_le_bytes(*word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    }
    bits
}

/// The number at the start of these eight bytes, if white space follows it among them.
#[inline(always)]
fn short_number(head: u64) -> u64 {
    let digits = head ^ (EACH_BYTE * u64::from(b'0'));
    // A carry can only spoil bytes after the first that is not a digit.
    let others = (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80);
    let bits = u64::from(others.trailing_zeros() & 56);
    let follower = (head >> bits) & 0xff;
    // Add up neighbouring digits, then pairs of them, then fours.
    let value = digits << 8 << (56 - bits);
    let value = (value * 10 + (value >> 8)) & 0x00ff_00ff_00ff_00ff;
    let value = (value * 100 + (value >> 16)) & 0x0000_ffff_0000_ffff;
    let value = (value & 0xffff) * 10_000 + (value >> 32);
    let is_whole = (follower == u64::from(b' ')) | (follower.wrapping_sub(u64::from(b'\t')) < 5);
    if is_whole { value } else { UNUSUAL }
}
