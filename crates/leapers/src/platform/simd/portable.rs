use std::array::from_fn;

use bytemuck::cast;

use super::Simd;

/// Plain loops over the lanes, which the compiler turns into whatever vectors the target always has.
#[derive(Clone, Copy)]
pub(super) struct Lanes<M>(pub M);

type Vector = [u32; 16];

/// The operations that give a bit for each lane. A compiler does these badly, so a level may supply its own.
pub(super) trait Masks: Copy {
    fn equal8(self, bytes: [u8; 64], byte: u8) -> u64;
    fn less16(self, a: [i16; 32], b: [i16; 32]) -> u32;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Masks for Portable {
    #[inline(always)]
    fn equal8(self, bytes: [u8; 64], byte: u8) -> u64 {
        pack_bits::<64>(from_fn(|i| u8::from(bytes[i] == byte)))
    }

    #[inline(always)]
    fn less16(self, a: [i16; 32], b: [i16; 32]) -> u32 {
        pack_bits::<32>(from_fn(|i| u8::from(a[i] < b[i]))) as u32
    }
}

#[inline(always)]
fn zip16(a: Vector, b: Vector, lane: impl Fn(i16, i16) -> i16) -> Vector {
    let (a, b): ([i16; 32], [i16; 32]) = (cast(a), cast(b));
    cast::<[i16; 32], _>(from_fn(|i| lane(a[i], b[i])))
}

/// Packs bytes that are 0 or 1 into bits, eight to a multiplication.
#[inline(always)]
pub fn pack_bits<const N: usize>(flags: [u8; N]) -> u64 {
    let pack = |word: &[u8; 8]| u64::from_le_bytes(*word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, word| bits << 8 | pack(word))
}

impl<M: Masks> Simd for Lanes<M> {
    type Vector = Vector;

    #[inline(always)]
    fn nonzero32(self, a: Vector) -> Vector {
        from_fn(|i| ((a[i] | a[i].wrapping_neg()) as i32 >> 31) as u32)
    }

    #[inline(always)]
    fn or(self, a: Vector, b: Vector) -> Vector {
        from_fn(|i| a[i] | b[i])
    }

    #[inline(always)]
    fn and(self, a: Vector, b: Vector) -> Vector {
        from_fn(|i| a[i] & b[i])
    }

    #[inline(always)]
    fn and_not(self, a: Vector, b: Vector) -> Vector {
        from_fn(|i| a[i] & !b[i])
    }

    #[inline(always)]
    fn is_zero(self, a: Vector) -> bool {
        a.iter().fold(0, |all, lane| all | lane) == 0
    }

    #[inline(always)]
    fn shift_up32(self, a: Vector, bits: u32) -> Vector {
        from_fn(|i| a[i].unbounded_shl(bits))
    }

    #[inline(always)]
    fn shift_down32(self, a: Vector, bits: u32) -> Vector {
        from_fn(|i| a[i].unbounded_shr(bits))
    }

    #[inline(always)]
    fn shift_up64(self, a: Vector, bits: u32) -> Vector {
        cast(cast::<_, [u64; 8]>(a).map(|lane| lane << bits))
    }

    #[inline(always)]
    fn shift_down64(self, a: Vector, bits: u32) -> Vector {
        cast(cast::<_, [u64; 8]>(a).map(|lane| lane >> bits))
    }

    #[inline(always)]
    fn equal8(self, a: Vector, byte: u8) -> u64 {
        self.0.equal8(cast(a), byte)
    }

    #[inline(always)]
    fn add16(self, a: Vector, b: Vector) -> Vector {
        zip16(a, b, i16::wrapping_add)
    }

    #[inline(always)]
    fn abs16(self, a: Vector) -> Vector {
        zip16(a, a, |a, _| a.wrapping_abs())
    }

    #[inline(always)]
    fn max16(self, a: Vector, b: Vector) -> Vector {
        zip16(a, b, i16::max)
    }

    #[inline(always)]
    fn less16(self, a: Vector, b: Vector) -> u32 {
        self.0.less16(cast(a), cast(b))
    }
}
