//! Constant-time distances for the knight and the death knight on open boards.

use super::{Attempt, Found, Outcome, Prepared, Query, Strategy, Unsolved};
use crate::error::Result;
use crate::limits::{Budget, Engine};
use crate::model::{Family, Features, Rect, Square, Unreachable};
use crate::search::Context;

type Distance = Result<u64, Unreachable>;

/// With no blocked square, being lame makes no difference.
const HANDLES: Features = Features::LAME;

pub(super) const STRATEGY: Strategy = Strategy { engine: Engine::Formula, handles: HANDLES, solve };

fn solve(query: &Query, prepared: &Prepared, _: Budget) -> Attempt<Outcome> {
    // The closed forms know the narrow boards themselves, and are found by the whole set of moves.
    let context = Context { piece: &prepared.whole_piece, ..query.context };
    match distance(context, query.from, query.to) {
        Some(Ok(moves)) if !query.wants_path => Ok(Ok(Found::Distance(moves.into()))),
        Some(Err(reason)) => Ok(Err(reason)),
        _ => Err(Unsolved::NotApplicable),
    }
}

/// `None` where no closed form applies, or a square is not fit for a question.
#[inline(always)]
pub(crate) fn distance(context: Context, from: Square, to: Square) -> Option<Distance> {
    let Context { piece, board, .. } = context;
    if !HANDLES.contains(context.features()) || !board.spans(from, to) {
        return None;
    }
    match piece.family() {
        Family::KNIGHT => knight(&board.bounds, from, to),
        Family::DeathKnight => Some(death_knight(&board.bounds, from, to)),
        _ => None,
    }
}

/// The knight's distance on the infinite board, across `x` columns and `y` rows.
///
/// A move covers at most 2 of the longer side and 3 of both, and changes the square's colour.
/// The sum cannot overflow: each side is at most 8·10^18.
#[inline(always)]
fn knight_on_plane(x: u64, y: u64) -> u64 {
    let (long, both) = (x.max(y), x + y);
    let least = long.div_ceil(2).max(both.div_ceil(3));
    let detour = (both == 1) | (long == 2) & (both == 4);
    least + ((least ^ both) & 1) + 2 * u64::from(detour)
}

/// With both sides at least 3, and the squares 7 or more apart, some move covers 2 of the longer
/// side and 1 toward the other square's line (or off it, to whichever side has room). That move
/// stays on the board and lowers the infinite-board distance by one. So walls can only matter for
/// squares at most 6 apart, and the tests try all of those against every wall.
#[inline(always)]
fn knight(bounds: &Rect, from: Square, to: Square) -> Option<Distance> {
    let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let is_corner = |square: Square| {
        [bounds.min.x, bounds.max.x].contains(&square.x)
            && [bounds.min.y, bounds.max.y].contains(&square.y)
    };
    match bounds.width().min(bounds.height()) {
        // Both two-move routes from a corner to its diagonal neighbour leave the board.
        5.. if (x == 1) & (y == 1) && (is_corner(from) || is_corner(to)) => Some(Ok(4)),
        5.. => Some(Ok(knight_on_plane(x, y))),
        _ if from == to => Some(Ok(0)),
        // The exceptions here are many, and a search of a few moves finds them all.
        3 | 4 => (x.max(y) > 3).then(|| Ok(knight_on_plane(x, y))),
        2 => {
            // Every move goes two along the board, and changes lane.
            let (along, across) = if bounds.height() == 2 { (x, y) } else { (y, x) };
            Some(if along % 4 == 2 * across { Ok(along / 2) } else { Err(Unreachable::Enclosed) })
        }
        _ => Some(Err(Unreachable::Enclosed)),
    }
}

/// Every two rows take one slanting move, which also covers a column; the other columns take one
/// level move for every two. Spare slanting moves zigzag, so two columns are room enough.
fn death_knight(bounds: &Rect, from: Square, to: Square) -> Distance {
    let (x, y) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    if y % 4 != 2 * (x % 2) {
        Err(Unreachable::Colour(4))
    } else if bounds.width() == 1 && y > 0 {
        Err(Unreachable::Enclosed)
    } else {
        Ok(y / 2 + x.saturating_sub(y / 2) / 2)
    }
}
