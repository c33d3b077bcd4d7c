//! Plain breadth-first search, over any successor function. Every other method is tested against it.
//!
//! Layer 0 is the starts. Layer `d + 1` is whatever is one move from layer `d` and is in no earlier
//! layer. So a state's layer is its distance.

use crate::error::Result;
use crate::limits::Budget;
use crate::model::Square;

/// The steps are counted, and the memory checked, once for this many states.
const STATES_PER_CHECK: usize = 1024;

/// Where a piece is, and whatever else decides what it can do next.
pub(crate) trait State: Copy {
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

/// The states at distance 0, 1, 2 and so on from the starts, a layer at a time.
pub(crate) struct BreadthFirst<'a, G: Graph> {
    graph: G,
    pub budget: Budget<'a>,
    layer: Vec<G::State>,
    next: Vec<G::State>,
}

impl<'a, G: Graph> BreadthFirst<'a, G> {
    pub fn new(mut graph: G, starts: &[Square], budget: Budget<'a>) -> Self {
        let layer = starts.iter().filter_map(|&start| graph.start(start)).collect();
        Self { graph, budget, layer, next: Vec::new() }
    }

    /// Empty once everything has been reached.
    pub fn layer(&self) -> &[G::State] {
        &self.layer
    }

    pub fn advance(&mut self) -> Result<()> {
        self.next.clear();
        self.graph.settle(&self.layer, &self.budget)?;
        for states in self.layer.chunks(STATES_PER_CHECK) {
            self.graph.expand(states, &mut self.next, &mut self.budget)?;
        }
        std::mem::swap(&mut self.layer, &mut self.next);
        Ok(())
    }
}
