//! Plain breadth-first search, over any successor function. Every other method is tested against it.
//!
//! Layer 0 is the starts. Layer `d + 1` is whatever is one move from layer `d` and is in no earlier
//! layer. So a state's layer is its distance.
//!
//! # Costs
//!
//! A move costs what the square that it lands on does, so the first move onto a square is also the
//! cheapest. A square that is found from layer `d` simply waits, and joins layer `d + cost`.
//!
//! Going backward, a square that is found from layer `d` is at distance `d`, since its own cost is paid
//! only by those who pass it. It then waits just the same before it leads on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Context;
use crate::error::Result;
use crate::limits::Budget;
use crate::model::{Board, Direction, Features, Square};

/// The steps are counted, and the memory checked, once for this many states.
const STATES_PER_CHECK: usize = 1024;

/// Where a piece is, and whatever else decides what it can do next.
pub(crate) trait State: Copy + Ord {
    fn square(self) -> Square;

    /// How many limited moves are left.
    fn uses(self) -> u32 {
        0
    }

    /// Whether no earlier state had this square.
    fn is_first(self) -> bool {
        true
    }
}

impl State for Square {
    fn square(self) -> Square {
        self
    }
}

/// A successor function that remembers which states it has handed out.
pub(crate) trait Graph {
    type State: State;

    /// The state for starting on `square`, unless it has been handed out.
    fn start(&mut self, square: Square) -> Option<Self::State>;

    /// Is shown each whole layer, before any of it is expanded.
    fn settle(&mut self, layer: &[Self::State], budget: &Budget) -> Result<()>;

    /// Appends the new states that are one move from any of `states`.
    fn expand(
        &mut self,
        states: &[Self::State],
        next: &mut Vec<Self::State>,
        budget: &mut Budget,
    ) -> Result<()>;
}

/// The states in order of their distance from the starts, a layer at a time.
pub(crate) struct BreadthFirst<'a, G: Graph> {
    pub graph: G,
    pub budget: Budget<'a>,
    depth: u64,
    layer: Vec<G::State>,
    next: Vec<G::State>,
    /// Only a board with costs has these.
    waiting: Option<Waiting<'a, G::State>>,
}

impl<'a, G: Graph> BreadthFirst<'a, G> {
    /// A search in which every move costs 1.
    pub fn new(mut graph: G, starts: &[Square], budget: Budget<'a>) -> Self {
        let layer = starts.iter().filter_map(|&start| graph.start(start)).collect();
        Self { graph, budget, depth: 0, layer, next: Vec::new(), waiting: None }
    }

    /// The same search, with the board's costs if it has any.
    pub fn with_costs(self, context: Context<'a>, direction: Direction) -> Self {
        let waiting = Waiting { board: context.board, direction, states: BinaryHeap::new() };
        Self { waiting: context.features().contains(Features::COSTS).then_some(waiting), ..self }
    }

    /// Empty once everything has been reached.
    pub fn layer(&self) -> &[G::State] {
        &self.layer
    }

    /// The distance of the layer.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// Moves on to the next layer that is not empty. The caller wants none past the distance `last`, so
    /// such a layer may hold anything.
    pub fn advance(&mut self, last: u64) -> Result<()> {
        let Some(mut waiting) = self.waiting.take() else {
            self.depth += 1;
            return self.expand();
        };
        if waiting.direction == Direction::Forward {
            self.expand()?;
            waiting.add(&mut self.layer, self.depth, &mut self.budget)?;
            self.depth =
                waiting.take_next(&mut self.layer, &mut self.budget)?.unwrap_or(self.depth);
        } else {
            waiting.add(&mut self.layer, self.depth, &mut self.budget)?;
            while self.layer.is_empty()
                && let Some(depth) = waiting.take_next(&mut self.layer, &mut self.budget)?
            {
                self.depth = depth;
                if depth <= last {
                    self.expand()?;
                }
            }
        }
        self.waiting = Some(waiting);
        Ok(())
    }

    /// Replaces the layer with the new states that are one move from it.
    fn expand(&mut self) -> Result<()> {
        self.next.clear();
        self.graph.settle(&self.layer, &self.budget)?;
        for states in self.layer.chunks(STATES_PER_CHECK) {
            self.graph.expand(states, &mut self.next, &mut self.budget)?;
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        Ok(())
    }
}

/// The states that have been found, each with the depth until which it waits.
struct Waiting<'a, S> {
    board: &'a Board,
    direction: Direction,
    states: BinaryHeap<Reverse<(u64, S)>>,
}

impl<S: State> Waiting<'_, S> {
    /// Empties `found`, whose states were found at `depth`.
    fn add(&mut self, found: &mut Vec<S>, depth: u64, budget: &mut Budget) -> Result<()> {
        if self.states.capacity() - self.states.len() < found.len() {
            let mut states = std::mem::take(&mut self.states).into_vec();
            budget.reserve(&mut states, found.len())?;
            self.states = states.into();
        }
        for state in found.drain(..) {
            self.states.push(Reverse((depth + u64::from(self.board.cost(state.square())), state)));
        }
        Ok(())
    }

    /// Moves the states whose wait ends first to `layer`, and returns their depth.
    fn take_next(&mut self, layer: &mut Vec<S>, budget: &mut Budget) -> Result<Option<u64>> {
        let first = self.states.peek().map(|&Reverse((depth, _))| depth);
        while let Some(&Reverse((depth, state))) = self.states.peek()
            && Some(depth) == first
        {
            budget.reserve(layer, 1)?;
            layer.push(state);
            self.states.pop();
        }
        Ok(first)
    }
}
