//! Breadth-first search for a piece that also has a few uses of another's moves.
//!
//! A state is a square and the uses left. Being on a square later, with no more uses than before, is
//! never better. So a square is searched again only when it is reached with more uses left.

use rustc_hash::FxHashMap;

use super::{Context, Graph, State};
use crate::error::Result;
use crate::limits::Budget;
use crate::model::{Direction, Rect, Ride, Square, Successors};
use crate::platform::{reserved, zeroed};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arrival {
    square: Square,
    uses: u32,
    is_first: bool,
}

impl State for Arrival {
    fn square(self) -> Square {
        self.square
    }

    fn uses(self) -> u32 {
        self.uses
    }

    fn is_first(self) -> bool {
        self.is_first
    }
}

/// One more than the most uses with which a square has been reached, or 0 if it has not.
#[derive(Clone, Copy, Default, bytemuck::Zeroable)]
struct Best {
    reached: u32,
    /// The same, among the arrivals that are being expanded or have been. See `squares.rs` on rides.
    settled: u32,
}

/// The [`Graph`] whose states are arrivals.
pub(crate) struct SquaresAndUses<'a> {
    context: Context<'a>,
    direction: Direction,
    uses: u32,
    window: Option<Rect>,
    within: Vec<Best>,
    anywhere: FxHashMap<Square, Best>,
}

impl<'a> SquaresAndUses<'a> {
    /// With a `window`, the search must stay inside it. Without one, it takes a hash table.
    pub fn new(context: Context<'a>, direction: Direction, window: Option<Rect>) -> Result<Self> {
        // A search that used 2^32 moves would have passed every other limit first.
        let uses =
            context.limited.map_or(0, |limited| limited.uses.min(u64::from(u32::MAX - 1))) as u32;
        let within = zeroed(window.map_or(0, |window| window.area() as usize))?;
        Ok(Self { context, direction, uses, window, within, anywhere: FxHashMap::default() })
    }

    #[inline]
    fn best(&mut self, square: Square) -> &mut Best {
        match self.window {
            Some(window) => &mut self.within[window.index(square)],
            None => self.anywhere.entry(square).or_default(),
        }
    }

    #[inline]
    fn arrive(&mut self, square: Square, uses: u32) -> Option<Arrival> {
        let reached = &mut self.best(square).reached;
        (uses >= *reached).then(|| Arrival {
            square,
            uses,
            is_first: std::mem::replace(reached, uses + 1) == 0,
        })
    }

    /// Follows one piece's moves, which leave `uses`.
    #[inline]
    fn follow(
        &mut self,
        from: Arrival,
        successors: Successors,
        uses: u32,
        next: &mut Vec<Arrival>,
        budget: &mut Budget,
    ) -> Result<()> {
        if self.window.is_none() {
            budget.ensure_steps(successors.longest_ride(from.square))?;
        }
        successors.try_for_each(from.square, |landing| {
            budget.spend(1)?;
            if self.window.is_none() {
                budget.afford_hashed(self.anywhere.len())?;
                reserved(self.anywhere.try_reserve(1))?;
            }
            if self.best(landing).settled > from.uses {
                return Ok(Ride::Stop);
            } else if let Some(arrival) = self.arrive(landing, uses) {
                budget.reserve(next, 1)?;
                next.push(arrival);
            }
            Ok(Ride::GoOn)
        })
    }
}

impl Graph for SquaresAndUses<'_> {
    type State = Arrival;

    fn start(&mut self, square: Square) -> Option<Arrival> {
        self.arrive(square, self.uses)
    }

    fn settle(&mut self, layer: &[Arrival], _: &Budget) -> Result<()> {
        for arrival in layer {
            let best = self.best(arrival.square);
            best.settled = best.settled.max(arrival.uses + 1);
        }
        Ok(())
    }

    fn expand(
        &mut self,
        arrivals: &[Arrival],
        next: &mut Vec<Arrival>,
        budget: &mut Budget,
    ) -> Result<()> {
        for &arrival in arrivals {
            // Its own layer may have the same square with more uses.
            if self.best(arrival.square).settled > arrival.uses + 1 {
                continue;
            }
            for (piece, cost) in self.context.pieces().filter(|&(_, cost)| cost <= arrival.uses) {
                let successors = Successors::new(piece, self.context.board, self.direction);
                self.follow(arrival, successors, arrival.uses - cost, next, budget)?;
            }
        }
        Ok(())
    }
}
