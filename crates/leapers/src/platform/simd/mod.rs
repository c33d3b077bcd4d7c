//! One 512-bit vector type with an implementation for each level, chosen at run time.

#[cfg(target_arch = "aarch64")]
mod arm;
mod portable;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

use bytemuck::Pod;
use portable::Lanes;
pub use portable::pack_bits;

/// A family of vector instructions. Those of one processor are in order, from the least capable up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum VectorLevel {
    /// Plain Rust, which the compiler turns into SSE2 or NEON.
    Portable,
    /// 256-bit x86-64 vectors.
    Avx2,
    /// 512-bit x86-64 vectors.
    Avx512,
    /// 128-bit Arm vectors.
    Neon,
    /// 128-bit WebAssembly vectors, in a build with the target feature `simd128`.
    Simd128,
}

impl VectorLevel {
    /// The levels that this processor runs, from the least capable up.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Portable, Self::Avx2, Self::Avx512, Self::Neon, Self::Simd128]
            .into_iter()
            .filter(|level| level.is_supported())
    }

    fn is_supported(self) -> bool {
        match self {
            Self::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::has_avx2(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::has_avx512(),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx2 | Self::Avx512 => false,
            Self::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
            Self::Simd128 => cfg!(target_feature = "simd128"),
        }
    }

    pub(crate) fn best() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }

    /// This level if the processor runs it, or else the best lesser one of the same family.
    pub(crate) fn or_lesser(self) -> Self {
        match self {
            _ if self.is_supported() => self,
            Self::Avx512 => Self::Avx2.or_lesser(),
            _ => Self::Portable,
        }
    }

    /// Runs `kernel` as compiled for this level, which must be available.
    #[doc(hidden)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => x86::run_avx512(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => x86::run_avx2(kernel),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => {
                kernel.run(Lanes(arm::Neon::try_new().expect("only available levels are run")))
            }
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => kernel.run(Lanes(wasm::Simd128)),
            _ => kernel.run(Lanes(portable::Portable)),
        }
    }
}

impl fmt::Display for VectorLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Portable => "portable",
            Self::Avx2 => "AVX2",
            Self::Avx512 => "AVX-512",
            Self::Neon => "NEON",
            Self::Simd128 => "SIMD128",
        })
    }
}

/// Code written once for every level. `run`, and all that it calls with a vector, must be
/// `#[inline(always)]`: only inlined code is compiled with the level's instructions.
#[expect(missing_docs, reason = "it is public only to this workspace")]
pub trait Kernel {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// Operations on 512 bits. A number in a name is the width of the lanes.
#[expect(missing_docs, reason = "it is public only to this workspace")]
pub trait Simd: Copy {
    type Vector: Pod;

    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `a` that are not in `b`.
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn is_zero(self, a: Self::Vector) -> bool;
    /// All ones in each lane that is not zero.
    fn nonzero32(self, a: Self::Vector) -> Self::Vector;
    /// `bits` is at most 32.
    fn shift_up32(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn shift_down32(self, a: Self::Vector, bits: u32) -> Self::Vector;
    /// `bits` is under 64.
    fn shift_up64(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn shift_down64(self, a: Self::Vector, bits: u32) -> Self::Vector;
    /// One bit a lane, set where it holds `byte`.
    fn equal8(self, a: Self::Vector, byte: u8) -> u64;
    fn add16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn abs16(self, a: Self::Vector) -> Self::Vector;
    fn max16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// One bit a lane, set where `a < b`.
    fn less16(self, a: Self::Vector, b: Self::Vector) -> u32;

    #[inline(always)]
    fn splat16(self, value: i16) -> Self::Vector {
        bytemuck::cast([value; 32])
    }

    #[inline(always)]
    fn splat32(self, value: u32) -> Self::Vector {
        bytemuck::cast([value; 16])
    }
}
