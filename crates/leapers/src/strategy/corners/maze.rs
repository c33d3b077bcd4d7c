//! A leaper whose long leg is at least half of the board, as a wazir in a flat maze.
//!
//! Let `i` and `j` count a path's net short steps along x and along y. Each short step along one
//! axis comes with a long step along the other, and on so small a board long steps can only go to
//! and fro. So `x = (a·i + b·j) mod 2b` and `y = (a·j + b·i) mod 2b`: the cell `(i, j)` fixes the
//! square, and each move changes `i` or `j` by one.
//!
//! A step along `i` is open if x has room for the short step and y for the long one. The first
//! depends only on `i` and the parity of `j`, and the second only on `j`. So a few bit vectors hold
//! the whole maze. It has no edge, and the far corner appears in it again and again.

use super::axis::MazeAxis;
use super::flood::MazeFlood;
use crate::plane::Legs;
use crate::platform::{Kernel, Simd, VectorLevel};

/// Goals are listed up to this many long legs from the start. Nearly every path is shorter.
const REACH: i64 = 3;

/// One thread's scratch memory.
#[derive(Default)]
pub(crate) struct Maze {
    goals: Vec<(i64, i64)>,
    floods: Vec<MazeFlood>,
}

impl Maze {
    /// The distance from `(0, 0)` to `(last, last)`, in multiples of the legs' divisor. Needs
    /// `a < b <= last < 2b`. `None` proves nothing: a flood may have needed more than `most_rounds`.
    pub fn distance(
        &mut self,
        legs: &Legs,
        last: i64,
        most_rounds: usize,
        level: VectorLevel,
    ) -> Option<u32> {
        level.run(Floods { maze: self, legs, last, most_rounds })
    }

    #[inline(always)]
    fn flood<S: Simd>(
        &mut self,
        simd: S,
        legs: &Legs,
        last: i64,
        most_rounds: usize,
    ) -> Option<u32> {
        let (Legs { a, b, .. }, nearest) = (*legs, legs.solve(last, 0).0);
        let places = || (-REACH..REACH).map(|laps| nearest + laps * b);
        let is_at_end = |i: i64, j: i64| (a * i + b * j - last) % (2 * b) == 0;
        let length = |&(i, j): &(i64, i64)| (i.abs() + j.abs()) as u32;
        self.goals.clear();
        // Mirroring in the diagonal exchanges i and j, so half of the goals will do.
        let cells = places().flat_map(|i| places().filter(move |&j| j <= i).map(move |j| (i, j)));
        self.goals.extend(cells.filter(|&(i, j)| is_at_end(i, j) && is_at_end(j, i)));
        self.goals.sort_by_key(length);

        let forward = MazeAxis::new(a, b, last + 1);
        let backward = forward.reversed();

        // The goal with the least lower bound goes next, and none is started before it must be.
        let mut started = 0;
        loop {
            let waiting = self.goals.get(started).map_or(u32::MAX, length);
            let floods = self.floods[..started].iter_mut();
            let best = floods.min_by_key(|flood| (flood.lower_bound(), !flood.is_settled()));
            let least = best.as_ref().map_or(waiting, |flood| flood.lower_bound().min(waiting));
            if i64::from(least) > REACH * b {
                return None;
            }
            match best.filter(|flood| flood.lower_bound() <= waiting) {
                Some(flood) if flood.is_settled() => return Some(least),
                Some(flood) => flood.advance(simd).then_some(())?,
                None => {
                    let (i, j) = self.goals[started];
                    let axes = [i, j].map(|place| if place < 0 { &backward } else { &forward });
                    started += 1;
                    self.floods.resize_with(self.floods.len().max(started), MazeFlood::default);
                    let goal = (i.unsigned_abs() as usize, j.unsigned_abs() as usize);
                    self.floods[started - 1].reset(simd, axes, goal, most_rounds);
                }
            }
        }
    }
}

struct Floods<'a> {
    maze: &'a mut Maze,
    legs: &'a Legs,
    last: i64,
    most_rounds: usize,
}

impl Kernel for Floods<'_> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Option<u32> {
        self.maze.flood(simd, self.legs, self.last, self.most_rounds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::{Engine, Settings};
    use crate::model::{Board, Piece};
    use crate::solver::Solver;

    /// Every answer must be right, however few the rounds, and with enough of them few may be missing.
    fn assert_matches_plain_search(cases: impl Iterator<Item = (i64, i64, i64)>) {
        let (mut maze, mut reachable, mut answered) = (Maze::default(), 0, 0);
        for (side, a, b) in cases.filter(|&(_, a, b)| num_integer::gcd(a, b) == 1) {
            let plain = Settings::new().with_engine(Engine::BreadthFirst);
            let solver = Solver::new(Piece::leaper(a, b).unwrap(), Board::square(side).unwrap());
            let expected = solver.with_settings(plain).distance((0, 0), (side - 1, side - 1));
            let expected = expected.unwrap().map(|moves| moves as u32);
            for level in VectorLevel::available() {
                let found = [0, 3, side as usize / 2].map(|most_rounds| {
                    maze.distance(&Legs::new(a, b), side - 1, most_rounds, level)
                });
                assert!(
                    found.iter().all(|found| found.is_none() || *found == expected),
                    "{side}: {a},{b} on {level}"
                );
                reachable += usize::from(expected.is_some());
                answered += usize::from(found[2].is_some());
            }
        }
        assert!(answered * 10 > reachable * 9, "{answered} of {reachable}");
    }

    #[test]
    fn all_small_boards() {
        let pairs =
            |side: i64| ((side + 1) / 2..side).flat_map(move |b| (1..b).map(move |a| (side, a, b)));
        assert_matches_plain_search((3..=50).flat_map(pairs));
    }

    #[test]
    fn mazes_of_many_strips() {
        let winding =
            (151..299).step_by(3).flat_map(|b| (1..4).map(move |gap| (301, 301 - b - gap, b)));
        let largest = [(4096, 2047, 2048), (4096, 1, 4093), (4095, 1000, 3001), (4095, 1365, 2729)];
        assert_matches_plain_search(winding.filter(|&(_, a, _)| a > 0).chain(largest));
    }
}
