//! Follows the plan for each cell of the KnightL table.

use std::iter::successors;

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
        let divisor = may_cross_a_row(to.x, short, long).then(|| num_integer::gcd(short, long));
        let Some(divisor) = divisor.filter(|divisor| to.x % divisor == 0) else {
            settings.log(Engine::Invariant);
            return Ok(None);
        };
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

/// `false` if the steps along one axis cannot lead from 0 to `last`, whatever the other axis does.
///
/// Where the legs together are longer than that, each place has two steps at most: up by one leg or else
/// down by the other, and the same with the legs exchanged. So there are only two walks to follow.
fn may_cross_a_row(last: i64, short: i64, long: i64) -> bool {
    let arrives = |up: i64, down: i64| {
        let step = |&x: &i64| Some(if x + up <= last { x + up } else { x - down });
        successors(Some(up), step).take_while(|&x| x > 0).any(|x| x == last)
    };
    short + long <= last || arrives(short, long) || arrives(long, short)
}
