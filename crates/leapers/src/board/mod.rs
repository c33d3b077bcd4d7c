//! Boards: validated sets of open squares.

mod parse;
mod rect;

use std::fmt;

pub(crate) use rect::{FAR, Rect};

use crate::piece::Leap;
use crate::{Error, MAX_COORDINATE, Result, Square};

/// A rectangle or an unbounded region. Cloning is cheap.
///
/// Parsing takes `300`, `9x10` (width by height), `infinite`, `half-plane` or `quadrant`.
///
/// ```
/// use leapers::{Board, Square};
///
/// let board: Board = "9x10".parse()?;
/// assert_eq!(board.size(), Some((9, 10)));
/// assert_eq!(board.parse_square("a1")?, Square::new(0, 9));
/// # Ok::<(), leapers::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) bounds: Rect,
}

impl Board {
    /// The board `side` squares wide and high. The side runs from 1 to 10^18.
    pub fn square(side: i64) -> Result<Self> {
        Self::rectangle(side, side)
    }

    /// The board with `width` columns and `height` rows, each from 1 to 10^18.
    pub fn rectangle(width: i64, height: i64) -> Result<Self> {
        match [width, height].into_iter().find(|side| !(1..=MAX_COORDINATE).contains(side)) {
            Some(side) => {
                Err(Error::input(format!("a board's side runs from 1 to 10^18, not {side}")))
            }
            None => Ok(Self::within(Rect::sized(width, height))),
        }
    }

    /// The whole plane.
    pub fn infinite() -> Self {
        Self::beyond(-FAR, -FAR)
    }

    /// The squares with `y >= 0`.
    pub fn half_plane() -> Self {
        Self::beyond(-FAR, 0)
    }

    /// The squares with `x >= 0` and `y >= 0`.
    pub fn quadrant() -> Self {
        Self::beyond(0, 0)
    }

    fn beyond(left: i64, top: i64) -> Self {
        Self::within(Rect { min: Square::new(left, top), max: Square::new(FAR, FAR) })
    }

    pub(crate) fn within(bounds: Rect) -> Self {
        Self { bounds }
    }

    /// The width and the height, unless the board is unbounded.
    #[inline]
    pub fn size(&self) -> Option<(i64, i64)> {
        (self.bounds.max.x != FAR).then(|| (self.bounds.width(), self.bounds.height()))
    }

    /// Whether `square` is on the board, blocked or not.
    #[inline]
    pub fn contains(&self, square: impl Into<Square>) -> bool {
        self.bounds.contains(square.into())
    }

    /// Whether a piece may stand on `square`.
    #[inline]
    pub fn is_open(&self, square: impl Into<Square>) -> bool {
        self.contains(square)
    }

    /// Where `leap` lands from `square`, if nothing stops it.
    #[inline]
    pub(crate) fn landing(&self, square: Square, leap: &Leap) -> Option<Square> {
        let landing = square + leap.step;
        (self.is_open(landing) && leap.gates.iter().all(|&gate| self.is_open(square + gate)))
            .then_some(landing)
    }

    /// Whether the board has no blocked squares, and a question may name these two.
    #[inline(always)]
    pub(crate) fn is_plain_at(&self, from: Square, to: Square) -> bool {
        let Rect { min, max } = self.bounds;
        let is_within = |value: i64, least: i64, most: i64| {
            let (least, most) = (least.max(-MAX_COORDINATE), most.min(MAX_COORDINATE));
            value.wrapping_sub(least) as u64 <= (most - least) as u64
        };
        [from, to].iter().all(|at| is_within(at.x, min.x, max.x) && is_within(at.y, min.y, max.y))
    }

    /// Checks that a question may name `square` as its `role`.
    #[inline]
    pub(crate) fn check(&self, square: Square, role: &str) -> Result<()> {
        if self.is_open(square) && is_in_range(square) {
            Ok(())
        } else {
            Err(self.reject(square, role))
        }
    }

    #[cold]
    fn reject(&self, square: Square, role: &str) -> Error {
        Error::input(if !is_in_range(square) {
            format!("the {role} {square} is too far out: coordinates go up to 10^18 in size")
        } else {
            format!("the {role} {square} is off the {self} board")
        })
    }
}

#[inline]
fn is_in_range(square: Square) -> bool {
    square.x.unsigned_abs().max(square.y.unsigned_abs()) <= MAX_COORDINATE.unsigned_abs()
}

/// The board's shape, as it is parsed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.size(), self.bounds.min) {
            (Some((width, height)), _) => write!(f, "{width}x{height}"),
            (None, Square { x: 0, .. }) => f.write_str("quadrant"),
            (None, Square { y: 0, .. }) => f.write_str("half-plane"),
            (None, _) => f.write_str("infinite"),
        }
    }
}
