//! Follows the plan for each cell of the KnightL table.

use super::corners::{CornerSearch, Maze};
use super::{Planner, Query, plan};
use crate::error::Result;
use crate::limits::{Engine, Settings};
use crate::model::{Board, Piece, Rect};
use crate::plane::Legs;
use crate::search::Context;

/// One thread's searches of a square board.
pub(crate) struct TableCells<'a> {
    board: &'a Board,
    settings: Settings,
    corners: CornerSearch,
    maze: Maze,
}

impl<'a> TableCells<'a> {
    pub fn new(board: &'a Board, settings: &Settings) -> Result<Self> {
        let corners = CornerSearch::new(board.bounds.width() as usize, settings.vectors())?;
        Ok(Self { board, settings: settings.for_parts(), corners, maze: Maze::default() })
    }

    /// The distance between opposite corners for the leaper with these legs.
    pub fn distance(&mut self, short: i64, long: i64) -> Result<Option<u32>> {
        let Self { board, settings, corners, maze } = self;
        let Rect { min: from, max: to } = board.bounds;
        if short + long > to.x {
            settings.log(Engine::Corners);
            return Ok(follow_corridor(to.x, short, long));
        }
        let divisor = num_integer::gcd(short, long);
        if to.x % divisor != 0 {
            settings.log(Engine::Invariant);
            return Ok(None);
        }
        let (last, legs) = (to.x / divisor, (short / divisor, long / divisor));
        if let Some(rounds) = plan::flood_rounds(last, legs)
            && let Some(moves) =
                maze.distance(&Legs::new(short, long), last, rounds, settings.vectors())
        {
            settings.log(Engine::Flood);
            return Ok(Some(moves));
        } else if plan::searches_corners(last, legs) {
            settings.log(Engine::Corners);
            return Ok(corners.distance(short, long));
        }
        let context =
            Context { piece: &Piece::leaper(short, long)?, limited: None, board, settings };
        let (outcome, _) =
            Planner::default().solve(&Query { context, from, to, wants_path: false })?;
        Ok(outcome.ok().map(|found| found.distance() as u32))
    }
}

/// The distance to `(last, last)` for legs that together are longer than `last`.
///
/// A coordinate then has at most two steps to choose from, and at most one of them is long. So no square
/// has over two moves, and there is just a corridor to follow. The start's two moves are mirror images.
fn follow_corridor(last: i64, short: i64, long: i64) -> Option<u32> {
    let leap = |x: i64| if x >= long { x - long } else { x + long };
    let is_inside = |x: i64| (0..=last).contains(&x);
    let (mut before, mut here, mut moves) = ((0, 0), (short, long), 1);
    while here != (last, last) {
        let (x, y) = here;
        let ways = [
            (x + short, leap(y)),
            (x - short, leap(y)),
            (leap(x), y + short),
            (leap(x), y - short),
        ];
        let onward =
            ways.into_iter().find(|&way| way != before && is_inside(way.0) && is_inside(way.1));
        (before, here, moves) = (here, onward.filter(|&way| way != (0, 0))?, moves + 1);
    }
    Some(moves)
}
