use crate::{Move, Square};

/// Where an unbounded side ends: four times the largest coordinate of a question, so that the
/// difference of any two squares fits in an `i64`.
pub(crate) const FAR: i64 = 4 * crate::MAX_COORDINATE;

/// The squares between two corners, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: Square,
    pub max: Square,
}

impl Rect {
    pub fn sized(width: i64, height: i64) -> Self {
        Self { min: Square::new(0, 0), max: Square::new(width - 1, height - 1) }
    }

    #[inline]
    pub fn width(&self) -> i64 {
        self.max.x - self.min.x + 1
    }

    #[inline]
    pub fn height(&self) -> i64 {
        self.max.y - self.min.y + 1
    }

    pub fn area(&self) -> u128 {
        self.width() as u128 * self.height() as u128
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        (self.min.x <= square.x)
            & (square.x <= self.max.x)
            & (self.min.y <= square.y)
            & (square.y <= self.max.y)
    }

    /// Whether `step` can be made anywhere inside.
    pub fn admits(&self, step: Move) -> bool {
        step.dx.abs() < self.width() && step.dy.abs() < self.height()
    }

    /// The place of `square` in reading order, in a rectangle that fits in memory.
    #[inline]
    pub fn index(&self, square: Square) -> usize {
        ((square.y - self.min.y) * self.width() + square.x - self.min.x) as usize
    }
}
