//! The walls of the [maze](super::maze) along one of its axes, as bits.

use std::array::from_fn;

use crate::platform::pack_bits;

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

    /// The open steps along a diagonal from the place `first`, where the other axis's place is `other`.
    pub fn open_steps(&self, first: i64, other: i64) -> OpenSteps {
        let (period, side) = (2 * self.long as i16, self.side as i16);
        let start = (self.step * first + self.long * other).rem_euclid(period.into()) as i16;
        let wrap = |sum: i16| if sum >= period { sum - period } else { sum };
        let coordinates = self.changes.map(|change| wrap(start + change));
        let has_room = |change: i64| {
            let starts = (-change as i16).max(0)..side - (change as i16).max(0);
            let flags =
                coordinates.map(|at| u8::from(at >= starts.start) & u8::from(at < starts.end));
            pack_bits::<64>(flags)
        };
        [has_room(-self.step), has_room(self.step), has_room(self.long) | has_room(-self.long)]
    }
}
