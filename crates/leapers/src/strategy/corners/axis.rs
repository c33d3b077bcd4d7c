//! The walls of the [maze](super::maze) along one of its axes, as bits.

use std::array::from_fn;

use bytemuck::cast;

use crate::platform::Simd;

/// Which of 64 neighbouring places have room for a short step back, one onward, and a long step.
pub(super) type OpenSteps = [u64; 3];

/// One axis, in one of its two directions. The board's side is at most twice the long leg.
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

    #[inline(always)]
    pub fn reversed(&self) -> Self {
        let mut reversed = Self { step: -self.step, ..*self };
        for change in &mut reversed.changes {
            *change = if *change == 0 { 0 } else { 2 * self.long as i16 - *change };
        }
        reversed
    }

    /// The open steps along a diagonal from the place `first`, where the other axis's place is `other`, and
    /// along the next diagonal.
    #[inline(always)]
    pub fn open_steps<S: Simd>(&self, simd: S, first: i64, other: i64) -> [OpenSteps; 2] {
        let [step, long, side] = [self.step, self.long, self.side].map(|length| length as i16);
        let start = (self.step * first + self.long * other).rem_euclid(2 * self.long) as i16;
        // On the next diagonal, each coordinate is a long step away.
        let (mut here, mut next, mut lesser) = (self.changes, [0; 64], [0; 64]);
        for place in 0..64 {
            let x = here[place] + start;
            let x = if x >= 2 * long { x - 2 * long } else { x };
            (here[place], next[place]) = (x, if x >= long { x - long } else { x + long });
            lesser[place] = x.min(next[place]);
        }
        let leaps = with_room(simd, &lesser, long, side);
        [
            [with_room(simd, &here, -step, side), with_room(simd, &here, step, side), leaps],
            [with_room(simd, &next, -step, side), with_room(simd, &next, step, side), leaps],
        ]
    }
}

/// A bit for each coordinate that lies on the board both before and after this change.
#[inline(always)]
fn with_room<S: Simd>(simd: S, coordinates: &[i16; 64], change: i16, side: i16) -> u64 {
    // The first that has room is moved to the least `i16`. Those below it wrap, so one comparison does.
    let shift = simd.splat16(i16::MIN.wrapping_sub((-change).max(0)));
    let end = simd.splat16(i16::MIN + (side - change.abs()));
    let [low, high]: [S::Vector; 2] = cast(*coordinates);
    let (low, high) = (simd.add16(low, shift), simd.add16(high, shift));
    u64::from(simd.less16(low, end)) | u64::from(simd.less16(high, end)) << 32
}
