use crate::{Move, Square};

/// A block of moves, made `repeat` times over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The moves of one repetition, in order.
    pub moves: Vec<Move>,
    /// How many times they are made: at least once.
    pub repeat: u128,
}

/// A path, held as runs of moves, so that one of 10^17 moves takes a few bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    start: Square,
    runs: Vec<Run>,
}

impl Path {
    /// The first square.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The number of moves. Takes one addition a run.
    pub fn distance(&self) -> u128 {
        self.runs.iter().map(|run| run.moves.len() as u128 * run.repeat).sum()
    }

    /// The runs, in the order in which they are played.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// The moves one by one, computed as they are asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.runs.iter().flat_map(|run| (0..run.repeat).flat_map(|_| run.moves.iter().copied()))
    }

    /// The squares from the start to the target, computed as they are asked for.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let landings = self.moves().scan(self.start, |square, step| {
            *square = *square + step;
            Some(*square)
        });
        std::iter::once(self.start).chain(landings)
    }

    pub(crate) fn at(start: Square) -> Self {
        Self { start, runs: Vec::new() }
    }

    /// The path that visits `squares`, of which there is at least one.
    pub(crate) fn through(squares: &[Square]) -> Self {
        let mut path = Self::at(squares[0]);
        squares.windows(2).for_each(|pair| path.push(&[pair[1] - pair[0]], 1));
        path
    }

    /// Appends a run, merging it with the last one where that is shorter to read.
    pub(crate) fn push(&mut self, moves: &[Move], repeat: u128) {
        match self.runs.last_mut() {
            _ if repeat == 0 || moves.is_empty() => {}
            Some(last) if last.moves == moves => last.repeat += repeat,
            _ => self.runs.push(Run { moves: moves.to_vec(), repeat }),
        }
    }
}
