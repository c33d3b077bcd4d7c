use leapers::Move;

use crate::report::Mistake;

/// A mistake, and what shows it.
pub(crate) struct Cause {
    pub mistake: Mistake,
    pub evidence: String,
    pub lost_moves: Vec<Move>,
}

impl Cause {
    pub(super) fn new(mistake: Mistake, evidence: String) -> Self {
        Self { mistake, evidence, lost_moves: Vec::new() }
    }
}
