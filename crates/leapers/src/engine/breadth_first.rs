//! Plain breadth-first search. Every other engine is tested against it.

use super::Query;
use super::flood::{Flood, Visited};
use crate::answer::{Found, Outcome};
use crate::piece::Direction;
use crate::runtime::budget::{Budget, reserved};
use crate::{Error, Path, Result, Square, Unreachable};

/// A square in a layer, and the layer itself if that is all it holds.
const BYTES_PER_SQUARE: u128 = (size_of::<Square>() + size_of::<usize>()) as u128;

/// Whether the memory limit allows for every square of the board.
pub(crate) fn fits(query: &Query) -> bool {
    query.settings.can_afford(query.board.bounds.area().saturating_mul(BYTES_PER_SQUARE))
}

pub(crate) fn solve(query: &Query) -> Result<Outcome> {
    let Query { piece, board, settings, from, to, .. } = *query;
    let leaps = piece.leaps(Direction::Forward);
    let (visited, budget) = match fits(query) {
        true => (Visited::within(board.bounds)?, Budget::unlimited(settings)),
        false => (Visited::anywhere(), Budget::new(settings)),
    };
    let mut flood = Flood::new(board, leaps, &[from], visited, budget);
    // The layers so far, end to end, and where each starts.
    let (mut reached, mut starts) = (Vec::new(), Vec::new());
    while !flood.layer().contains(&to) {
        if flood.layer().is_empty() {
            return Ok(Err(Unreachable::Enclosed));
        }
        reserved(reached.try_reserve(flood.layer().len()).and(starts.try_reserve(1)))?;
        starts.push(reached.len());
        reached.extend_from_slice(flood.layer());
        flood
            .advance()
            .map_err(|error: Error| error.with_bounds(Some(starts.len() as u128), None))?;
    }
    if !query.wants_path {
        return Ok(Ok(Found::Distance(starts.len() as u128)));
    }
    Path::ensure_room(starts.len() as u128, settings)?;
    // Walk back: each layer holds a square that leaps to the one after it.
    let mut squares = vec![to];
    for &start in starts.iter().rev() {
        let next = squares.last().copied();
        let leads_on =
            |&&square: &&Square| leaps.iter().any(|leap| board.landing(square, leap) == next);
        squares.extend(reached[start..].iter().find(leads_on));
    }
    squares.reverse();
    Ok(Ok(Found::Path(Path::through(&squares))))
}
