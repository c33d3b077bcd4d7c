//! Rules a target out by its colour, its direction or a common divisor, with no search.
//!
//! Blocked squares only take moves away, so what cannot be reached without them cannot with them. A ride
//! only repeats a step, so it reaches nothing that the steps do not.

use super::{Attempt, Outcome, Prepared, Query, Strategy, Unsolved};
use crate::limits::{Budget, Engine};
use crate::model::{Features, Unreachable};
use crate::plane::Plane;

pub(super) const STRATEGY: Strategy = Strategy {
    engine: Engine::Invariant,
    handles: Features::LEAPS_ON_MAPS
        .union(Features::RIDES)
        .union(Features::POSITION)
        .union(Features::COSTS),
    solve,
};

fn solve(query: &Query, prepared: &Prepared, _: Budget) -> Attempt<Outcome> {
    let offset = query.to - query.from;
    let reason = prepared.plane.rules_out(offset).ok_or(Unsolved::NotApplicable)?;
    if prepared.piece.moves().len() == prepared.whole_piece.moves().len() {
        return Ok(Err(reason));
    }
    // If a move that is too long for the board would have done, the walls are to blame.
    Ok(Err(Plane::new(&prepared.whole_piece).rules_out(offset).unwrap_or(Unreachable::Enclosed)))
}
