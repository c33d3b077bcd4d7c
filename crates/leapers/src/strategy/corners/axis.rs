//! The walls of the [maze](super::maze) along one of its axes, as bits.

use std::array::from_fn;

use bytemuck::cast;

use crate::platform::Simd;

/// Which of 64 neighbouring places have room for a short step back, one onward, and a long step.
pub(super) type OpenSteps = [u64; 3];

/// One axis, in one of its two directions. The board's side is at most twice the long leg.
#[derive(Clone)]
pub(super) struct MazeAxis {
    /// The short leg, or its negative.
    step: i64,
    long: i64,
    side: i64,
    /// How the board's coordinate changes over 0 to 63 places of a diagonal, modulo twice `long`.
    changes: [i16; 64],
}

impl MazeAxis {
    pub fn new(step: i64, long: i64, side: i64) -> Self {
        let mut next = 0;
        let changes = from_fn(|_| {
            let change = next;
            next += step + long;
            next -= if next >= 2 * long { 2 * long } else { 0 };
            change as i16
        });
        Self { step, long, side, changes }
    }

    pub fn reversed(&self) -> Self {
        Self::new(-self.step, self.long, self.side)
    }

    /// The open steps along a diagonal from the place `first`, where the other axis's place is `other`, and
    /// along the next diagonal.
    #[inline(always)]
    pub fn open_steps<S: Simd>(&self, simd: S, first: i64, other: i64) -> [OpenSteps; 2] {
        let [step, long, side] = [self.step, self.long, self.side].map(|length| length as i16);
        let start = (self.step * first + self.long * other).rem_euclid(2 * self.long) as i16;
        let mut open = [[0; 3]; 2];
        for (open, start) in
            open.iter_mut().zip([start, if start < long { start + long } else { start - long }])
        {
            let mut places = self.changes;
            for at in &mut places {
                *at += start - if *at + start >= 2 * long { 2 * long } else { 0 };
            }
            let leaps =
                with_room(simd, &places, long, side) | with_room(simd, &places, -long, side);
            *open = [
                with_room(simd, &places, -step, side),
                with_room(simd, &places, step, side),
                leaps,
            ];
        }
        open
    }
}

/// A bit for each coordinate that lies on the board both before and after this change.
#[inline(always)]
fn with_room<S: Simd>(simd: S, coordinates: &[i16; 64], change: i16, side: i16) -> u64 {
    let (start, end) = (simd.splat16((-change).max(0)), simd.splat16(side - change.max(0)));
    let [low, high]: [S::Vector; 2] = cast(*coordinates);
    let halves = [
        simd.less16(low, end) & !simd.less16(low, start),
        simd.less16(high, end) & !simd.less16(high, start),
    ];
    u64::from(halves[0]) | u64::from(halves[1]) << 32
}
