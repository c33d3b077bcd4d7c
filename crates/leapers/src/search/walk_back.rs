//! Turns distances into a path.
//!
//! A square at distance `d > 0` has a predecessor at distance `d − 1`: that is how it got its
//! distance. So stepping back from the target to any such predecessor, again and again, ends at the
//! start. Searches differ only in how they look a distance up. With costs, read the square's cost for 1.

use super::Context;
use crate::model::{Direction, Move, Path, Square, Successors};

/// The part of a shortest path that has been found, from the target backward.
pub(crate) struct WalkBack<'a> {
    context: Context<'a>,
    square: Square,
    /// The moves since the last repeated block, the one nearest the target first.
    moves: Vec<Move>,
    /// The blocks after those, each in playing order, the one nearest the target first.
    runs: Vec<(Vec<Move>, u128)>,
}

impl<'a> WalkBack<'a> {
    pub fn from(context: Context<'a>, target: Square) -> Self {
        Self { context, square: target, moves: Vec::new(), runs: Vec::new() }
    }

    /// How far back the walk has come.
    pub fn square(&self) -> Square {
        self.square
    }

    /// The moves that have been stepped over since the last [`repeat`](Self::repeat), in that order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Steps to the first predecessor that is one move nearer to the start, and returns the uses that
    /// the move takes. `is_nearer` is told those too.
    pub fn step(&mut self, is_nearer: impl Fn(Square, u32) -> bool) -> u32 {
        let predecessor = self.context.pieces().find_map(|(piece, uses)| {
            let predecessors = Successors::new(piece, self.context.board, Direction::Backward);
            Some((predecessors.find(self.square, |earlier| is_nearer(earlier, uses))?, uses))
        });
        let (earlier, uses) = predecessor.expect("a reached square has a predecessor");
        self.step_to(earlier);
        uses
    }

    /// Steps to a predecessor that the caller has chosen.
    pub fn step_to(&mut self, earlier: Square) {
        self.moves.push(self.square - earlier);
        self.square = earlier;
    }

    /// Steps over the last `length` moves `times` times more.
    pub fn repeat(&mut self, length: usize, times: i64) {
        let moves: Vec<Move> = self.moves.drain(..).rev().collect();
        let block = moves[..length].to_vec();
        self.square = self.square - block.iter().copied().sum::<Move>().times(times);
        self.runs.extend([(moves, 1), (block, times as u128)]);
    }

    pub fn finish(mut self) -> Path {
        self.moves.reverse();
        let mut path = Path::at(self.square);
        path.push(&self.moves, 1);
        self.runs.iter().rev().for_each(|(moves, times)| path.push(moves, *times));
        path.priced(self.context.board)
    }
}
