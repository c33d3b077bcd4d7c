//! What it costs to land on each square.

use crate::error::Result;
use crate::platform::{Bitmap, pack_bits};

/// A cost for each square of a map, in reading order.
///
/// It keeps what a cost has over 1 as binary digits, with one bitmap, or *plane*, for each digit. Costs
/// from 1 to 4 take two bits a square, and the tile search can read them 512 squares at a time.
#[derive(Clone, Debug, Default)]
pub(crate) struct Costs {
    /// The lowest digit first.
    planes: Vec<Bitmap>,
    len: usize,
}

impl Costs {
    pub fn planes(&self) -> &[Bitmap] {
        &self.planes
    }

    /// No square costs more than this.
    pub fn ceiling(&self) -> u32 {
        1 << self.planes.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> u16 {
        1 + self.planes.iter().rfold(0, |over, plane| over << 1 | u16::from(plane.get(index)))
    }

    /// Whether `cost` has a 1 in this plane.
    pub fn is_in_plane(cost: u16, plane: usize) -> bool {
        (cost - 1) >> plane & 1 == 1
    }

    /// Appends up to 64 costs.
    pub fn push(&mut self, costs: &[u16]) -> Result<()> {
        self.append(costs.len(), costs.iter().copied().fold(1, u16::max), |plane, bits| {
            let mut flags = [0; 64];
            for (flag, &cost) in flags.iter_mut().zip(costs) {
                *flag = Self::is_in_plane(cost, plane).into();
            }
            bits.extend(&[pack_bits(flags)], costs.len())
        })
    }

    /// Appends `count` costs of up to `dearest`. `extend` must add so many bits to each plane.
    pub fn append(
        &mut self,
        count: usize,
        dearest: u16,
        mut extend: impl FnMut(usize, &mut Bitmap) -> Result<()>,
    ) -> Result<()> {
        while self.ceiling() < dearest.into() {
            self.planes.push(Bitmap::new(self.len)?);
        }
        self.len += count;
        self.planes.iter_mut().enumerate().try_for_each(|(plane, bits)| extend(plane, bits))
    }
}
