//! What the machine offers, and how it is spent: memory, steps, threads and vectors.

pub(crate) mod bitmap;
pub(crate) mod budget;
pub(crate) mod pages;
pub(crate) mod parallel;
pub(crate) mod simd;
