use std::arch::x86_64::{__m256i, __m512i};

use bytemuck::cast;
use pulp::NullaryFnOnce;
use pulp::x86::{V3, V4};

use super::{Kernel, Simd};

pub(super) fn has_avx2() -> bool {
    V3::is_available()
}

pub(super) fn has_avx512() -> bool {
    V4::is_available()
}

pub(super) fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    let simd = V4::try_new().expect("only available levels are run");
    simd.vectorize(Call(kernel, simd))
}

pub(super) fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    let simd = V3::try_new().expect("only available levels are run");
    simd.vectorize(Call(kernel, simd))
}

struct Call<K, S>(K, S);

impl<K: Kernel, S: Simd> NullaryFnOnce for Call<K, S> {
    type Output = K::Output;

    #[inline(always)]
    fn call(self) -> K::Output {
        self.0.run(self.1)
    }
}

impl Simd for V4 {
    type Vector = __m512i;

    #[inline(always)]
    fn nonzero32(self, a: __m512i) -> __m512i {
        self.avx512dq._mm512_movm_epi32(self.avx512f._mm512_test_epi32_mask(a, a))
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512f._mm512_or_si512(a, b)
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512f._mm512_and_si512(a, b)
    }

    #[inline(always)]
    fn and_not(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512f._mm512_andnot_si512(b, a)
    }

    #[inline(always)]
    fn is_zero(self, a: __m512i) -> bool {
        self.avx512f._mm512_test_epi32_mask(a, a) == 0
    }

    // With a count for each lane, the compiler would add a test for 32 to every shift.
    #[inline(always)]
    fn shift_up32(self, a: __m512i, bits: u32) -> __m512i {
        self.avx512f._mm512_sll_epi32(a, cast([bits, 0, 0, 0]))
    }

    #[inline(always)]
    fn shift_down32(self, a: __m512i, bits: u32) -> __m512i {
        self.avx512f._mm512_srl_epi32(a, cast([bits, 0, 0, 0]))
    }

    #[inline(always)]
    fn shift_up64(self, a: __m512i, bits: u32) -> __m512i {
        self.avx512f._mm512_sllv_epi64(a, cast([u64::from(bits); 8]))
    }

    #[inline(always)]
    fn shift_down64(self, a: __m512i, bits: u32) -> __m512i {
        self.avx512f._mm512_srlv_epi64(a, cast([u64::from(bits); 8]))
    }

    #[inline(always)]
    fn equal8(self, a: __m512i, byte: u8) -> u64 {
        self.avx512bw._mm512_cmpeq_epi8_mask(a, cast([byte; 64]))
    }

    #[inline(always)]
    fn add16(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512bw._mm512_add_epi16(a, b)
    }

    #[inline(always)]
    fn abs16(self, a: __m512i) -> __m512i {
        self.avx512bw._mm512_abs_epi16(a)
    }

    #[inline(always)]
    fn max16(self, a: __m512i, b: __m512i) -> __m512i {
        self.avx512bw._mm512_max_epi16(a, b)
    }

    #[inline(always)]
    fn less16(self, a: __m512i, b: __m512i) -> u32 {
        self.avx512bw._mm512_cmplt_epi16_mask(a, b)
    }
}

type Halves = [__m256i; 2];

impl Simd for V3 {
    type Vector = Halves;

    #[inline(always)]
    fn nonzero32(self, a: Halves) -> Halves {
        let (avx2, zero) = (self.avx2, cast([0_u32; 8]));
        let is_zero = [avx2._mm256_cmpeq_epi32(a[0], zero), avx2._mm256_cmpeq_epi32(a[1], zero)];
        self.and_not(self.splat32(u32::MAX), is_zero)
    }

    #[inline(always)]
    fn or(self, a: Halves, b: Halves) -> Halves {
        [self.avx2._mm256_or_si256(a[0], b[0]), self.avx2._mm256_or_si256(a[1], b[1])]
    }

    #[inline(always)]
    fn and(self, a: Halves, b: Halves) -> Halves {
        [self.avx2._mm256_and_si256(a[0], b[0]), self.avx2._mm256_and_si256(a[1], b[1])]
    }

    #[inline(always)]
    fn and_not(self, a: Halves, b: Halves) -> Halves {
        [self.avx2._mm256_andnot_si256(b[0], a[0]), self.avx2._mm256_andnot_si256(b[1], a[1])]
    }

    #[inline(always)]
    fn is_zero(self, a: Halves) -> bool {
        let both = self.avx2._mm256_or_si256(a[0], a[1]);
        self.avx._mm256_testz_si256(both, both) == 1
    }

    #[inline(always)]
    fn shift_up32(self, a: Halves, bits: u32) -> Halves {
        let bits = cast([bits, 0, 0, 0]);
        [self.avx2._mm256_sll_epi32(a[0], bits), self.avx2._mm256_sll_epi32(a[1], bits)]
    }

    #[inline(always)]
    fn shift_down32(self, a: Halves, bits: u32) -> Halves {
        let bits = cast([bits, 0, 0, 0]);
        [self.avx2._mm256_srl_epi32(a[0], bits), self.avx2._mm256_srl_epi32(a[1], bits)]
    }

    #[inline(always)]
    fn shift_up64(self, a: Halves, bits: u32) -> Halves {
        let bits = cast([u64::from(bits); 4]);
        [self.avx2._mm256_sllv_epi64(a[0], bits), self.avx2._mm256_sllv_epi64(a[1], bits)]
    }

    #[inline(always)]
    fn shift_down64(self, a: Halves, bits: u32) -> Halves {
        let bits = cast([u64::from(bits); 4]);
        [self.avx2._mm256_srlv_epi64(a[0], bits), self.avx2._mm256_srlv_epi64(a[1], bits)]
    }

    #[inline(always)]
    fn equal8(self, a: Halves, byte: u8) -> u64 {
        let (avx2, bytes) = (self.avx2, cast([byte; 32]));
        let low = avx2._mm256_movemask_epi8(avx2._mm256_cmpeq_epi8(a[0], bytes));
        let high = avx2._mm256_movemask_epi8(avx2._mm256_cmpeq_epi8(a[1], bytes));
        cast([low, high])
    }

    #[inline(always)]
    fn add16(self, a: Halves, b: Halves) -> Halves {
        [self.avx2._mm256_add_epi16(a[0], b[0]), self.avx2._mm256_add_epi16(a[1], b[1])]
    }

    #[inline(always)]
    fn abs16(self, a: Halves) -> Halves {
        [self.avx2._mm256_abs_epi16(a[0]), self.avx2._mm256_abs_epi16(a[1])]
    }

    #[inline(always)]
    fn max16(self, a: Halves, b: Halves) -> Halves {
        [self.avx2._mm256_max_epi16(a[0], b[0]), self.avx2._mm256_max_epi16(a[1], b[1])]
    }

    #[inline(always)]
    fn less16(self, a: Halves, b: Halves) -> u32 {
        let avx2 = self.avx2;
        let (low, high) =
            (avx2._mm256_cmpgt_epi16(b[0], a[0]), avx2._mm256_cmpgt_epi16(b[1], a[1]));
        // Packing interleaves the halves by 64 bits; the permutation undoes that.
        let bytes =
            avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(avx2._mm256_packs_epi16(low, high));
        avx2._mm256_movemask_epi8(bytes) as u32
    }
}
