//! Breadth-first search over the squares of a board.
//!
//! A ride could be followed to its end from every square, but that takes the square of its length.
//! Instead it stops at the first square that is *settled*: in this layer or an earlier one. That
//! square makes the same ride itself, no later, so nothing beyond it is lost.
//!
//! ```text
//!   1 2 2 1 2 2 2 #      The left 1 rides as far as the right 1, which does the rest.
//! ```
//!
//! So a square is passed about once in each direction, however long the rides are.

use rustc_hash::FxHashSet;

use super::{Context, Graph};
use crate::error::Result;
use crate::limits::Budget;
use crate::model::{Direction, Features, Rect, Ride, Square, Successors};
use crate::platform::{Bitmap, reserved};

/// The [`Graph`] whose states are squares.
pub(crate) struct Squares<'a> {
    successors: Successors<'a>,
    leaps: usize,
    visited: SquareSet,
    /// Only a rider needs these.
    settled: Option<SquareSet>,
}

impl<'a> Squares<'a> {
    /// With a `window`, the search must stay inside it, and takes a bit or two for each of its squares.
    /// Without one, it takes hash sets.
    pub fn new(context: Context<'a>, direction: Direction, window: Option<Rect>) -> Result<Self> {
        let settled = context.features().contains(Features::RIDES).then(|| SquareSet::new(window));
        Ok(Self {
            successors: context.successors(direction),
            leaps: context.piece.moves().len(),
            visited: SquareSet::new(window)?,
            settled: settled.transpose()?,
        })
    }
}

impl Graph for Squares<'_> {
    type State = Square;

    fn start(&mut self, square: Square) -> Option<Square> {
        self.visited.insert(square).then_some(square)
    }

    fn settle(&mut self, layer: &[Square], budget: &Budget) -> Result<()> {
        let Some(settled) = &mut self.settled else { return Ok(()) };
        settled.reserve(layer.len(), budget)?;
        layer.iter().for_each(|&square| _ = settled.insert(square));
        Ok(())
    }

    fn expand(
        &mut self,
        squares: &[Square],
        next: &mut Vec<Square>,
        budget: &mut Budget,
    ) -> Result<()> {
        let Self { successors, leaps, visited, settled } = self;
        let most = squares.len().saturating_mul(*leaps);
        budget.spend(most)?;
        if successors.are_single_leaps() {
            // The room for all the landings can be made at once.
            visited.reserve(most, budget)?;
            budget.reserve(next, most)?;
            for &square in squares {
                successors.for_each(square, |landing| {
                    if visited.insert(landing) {
                        next.push(landing);
                    }
                });
            }
            return Ok(());
        }
        squares.iter().try_for_each(|&square| {
            if let SquareSet::Anywhere(_) = visited {
                budget.ensure_steps(successors.longest_ride(square))?;
            }
            successors.try_for_each(square, |landing| {
                if settled.as_ref().is_some_and(|settled| settled.contains(landing)) {
                    return Ok(Ride::Stop);
                }
                budget.spend(1)?;
                visited.reserve(1, budget)?;
                if visited.insert(landing) {
                    budget.reserve(next, 1)?;
                    next.push(landing);
                }
                Ok(Ride::GoOn)
            })
        })
    }
}

enum SquareSet {
    Within(Rect, Bitmap),
    Anywhere(FxHashSet<Square>),
}

impl SquareSet {
    fn new(window: Option<Rect>) -> Result<Self> {
        Ok(match window {
            Some(window) => Self::Within(window, Bitmap::new(window.area() as usize)?),
            None => Self::Anywhere(FxHashSet::default()),
        })
    }

    #[inline]
    fn insert(&mut self, square: Square) -> bool {
        match self {
            Self::Within(window, bits) => bits.insert(window.index(square)),
            Self::Anywhere(squares) => squares.insert(square),
        }
    }

    #[inline]
    fn contains(&self, square: Square) -> bool {
        match self {
            Self::Within(window, bits) => bits.get(window.index(square)),
            Self::Anywhere(squares) => squares.contains(&square),
        }
    }

    #[inline]
    fn reserve(&mut self, more: usize, budget: &Budget) -> Result<()> {
        let Self::Anywhere(squares) = self else { return Ok(()) };
        budget.afford_hashed(squares.len().saturating_add(more))?;
        reserved(squares.try_reserve(more))
    }
}
