use rustc_hash::FxHashSet;

use crate::board::Rect;
use crate::piece::Leap;
use crate::runtime::bitmap::Bitmap;
use crate::runtime::budget::{Budget, reserved};
use crate::{Board, Result, Square};

/// The squares at distance 0, 1, 2 and so on from the starts, a layer at a time.
pub(crate) struct Flood<'a> {
    board: &'a Board,
    leaps: &'a [Leap],
    visited: Visited,
    budget: Budget<'a>,
    layer: Vec<Square>,
    next: Vec<Square>,
}

impl<'a> Flood<'a> {
    pub fn new(
        board: &'a Board,
        leaps: &'a [Leap],
        starts: &[Square],
        mut visited: Visited,
        budget: Budget<'a>,
    ) -> Self {
        let layer = starts.iter().copied().filter(|&start| visited.insert(start)).collect();
        Self { board, leaps, visited, budget, layer, next: Vec::new() }
    }

    /// Empty once everything has been reached.
    pub fn layer(&self) -> &[Square] {
        &self.layer
    }

    pub fn advance(&mut self) -> Result<()> {
        self.next.clear();
        for squares in self.layer.chunks(1024) {
            let most = squares.len() * self.leaps.len();
            self.budget.spend(most)?;
            self.visited.reserve(most, &self.budget)?;
            if self.next.capacity() < self.next.len() + most {
                let squares = self.layer.len() + self.next.len() + most;
                self.budget
                    .settings
                    .afford((squares * size_of::<Square>()) as u128, "the search")?;
                reserved(self.next.try_reserve(most))?;
            }
            for &square in squares {
                for leap in self.leaps {
                    if let Some(landing) = self.board.landing(square, leap)
                        && self.visited.insert(landing)
                    {
                        self.next.push(landing);
                    }
                }
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        Ok(())
    }
}

/// A set of squares: a bit for each where there is room, and otherwise a hash set.
pub(crate) enum Visited {
    Within(Rect, Bitmap),
    Anywhere(FxHashSet<Square>),
}

impl Visited {
    pub fn within(bounds: Rect) -> Result<Self> {
        Ok(Self::Within(bounds, Bitmap::new(bounds.area() as usize)?))
    }

    pub fn anywhere() -> Self {
        Self::Anywhere(FxHashSet::default())
    }

    #[inline]
    fn insert(&mut self, square: Square) -> bool {
        match self {
            Self::Within(bounds, bits) => bits.insert(bounds.index(square)),
            Self::Anywhere(squares) => squares.insert(square),
        }
    }

    fn reserve(&mut self, more: usize, budget: &Budget) -> Result<()> {
        let Self::Anywhere(squares) = self else { return Ok(()) };
        budget.afford_hashed(squares.len() + more)?;
        reserved(squares.try_reserve(more))
    }
}
