//! Large arrays on huge pages. Touching small pages for the first time costs as much as a third of
//! a search of them.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

use super::budget::{out_of_memory, zeroed};
use crate::Result;

const HUGE_PAGE: usize = 2 << 20;
/// From this size on, clearing a whole huge page is the quicker.
const LEAST_BYTES: usize = HUGE_PAGE / 8;

/// An array that starts as zeros.
#[derive(Debug)]
pub(crate) enum Pages<T> {
    Small(Vec<T>),
    Huge { memory: MmapMut, bytes: usize },
}

impl<T: Pod> Pages<T> {
    pub fn zeroed(len: usize) -> Result<Self> {
        let bytes = len * size_of::<T>();
        if bytes < LEAST_BYTES {
            return zeroed(len).map(Self::Small);
        }
        // Linux aligns a mapping to huge pages if its length is a whole number of them.
        let memory = MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE));
        let memory = memory.map_err(|_| out_of_memory())?;
        // A system that declines is only slower.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Ok(Self::Huge { memory, bytes })
    }

    /// A copy, with zeros added up to `len`.
    pub fn extended(&self, len: usize) -> Result<Self> {
        let mut copy = Self::zeroed(len)?;
        copy[..self.len()].copy_from_slice(self);
        Ok(copy)
    }

    /// Grows to at least `len`, in steps large enough that the copying stays linear.
    pub fn reserve(&mut self, len: usize) -> Result<()> {
        if self.len() < len {
            let bytes = len.max(2 * self.len()) * size_of::<T>();
            let bytes = if bytes < LEAST_BYTES { bytes } else { bytes.next_multiple_of(HUGE_PAGE) };
            *self = self.extended(bytes / size_of::<T>())?;
        }
        Ok(())
    }
}

impl<T: Pod> Clone for Pages<T> {
    fn clone(&self) -> Self {
        Self::Small(self.to_vec())
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Small(items) => items,
            Self::Huge { memory, bytes } => bytemuck::cast_slice(&memory[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Small(items) => items,
            Self::Huge { memory, bytes } => bytemuck::cast_slice_mut(&mut memory[..*bytes]),
        }
    }
}
