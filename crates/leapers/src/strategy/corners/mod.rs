//! The distance between opposite corners of a square board, for one leaper after another.
//!
//! # The idea
//!
//! A search from both ends is quicker than one from the start, and here one search does for both. A
//! half turn of the board exchanges the start and the goal, and maps a leaper's moves onto themselves. So
//! the moves from a square to the goal are the depth of its *opposite*, the square that it turns into.
//!
//! ```text
//!   S . . . .      A knight reaches v in 2 moves, and its opposite w in 2.
//!   . . . . .      So v is 2 moves from G too, and there is a path of 4 through it.
//!   w . . . v
//!   . . . . .      Each time that a square gets a depth, its opposite is looked up.
//!   . . . . G      `best` is the least such sum.
//! ```
//!
//! Mirroring in the diagonal keeps both corners in place, so only the squares with `x >= y` are stored.
//!
//! # Why it may stop
//!
//! Squares are expanded in order of their *key*: `2·depth + to_goal − from_start`, where the last two
//! are distances on the infinite board. A move adds 2 to the first term and changes each of the others by
//! just one, since it changes the colour of the square. So the key never falls.
//! As in Dijkstra's algorithm, an expanded square has its true depth.
//!
//! The half turn exchanges `to_goal` and `from_start`. So on a shortest path, of length `L`, the keys of
//! a square and of its opposite add up to `2L`. Take the path's last square with a key up to `L`. If that
//! is the goal, its opposite is the start, and `best` is `L`. If not, the next
//! has a greater key, so its opposite has a smaller one. Once all keys up to `L` have been expanded, that
//! next square and its opposite both have their true depths, and `best` is `L`. So when the keys reach
//! `best`, no shorter path is left.

mod axis;
mod estimate;
mod flood;
mod maze;

use crate::error::Result;
use crate::plane::Legs;
use crate::platform::{Kernel, Simd, VectorLevel, zeroed};
use estimate::{Estimate, MOVES};
pub(crate) use maze::Maze;

/// A label's low bits hold a depth, which is below the number of squares in half of the board.
const DEPTH_BITS: u32 = 24;
const EPOCH: u32 = 1 << DEPTH_BITS;

/// A square with `x >= y`, waiting to be expanded.
#[derive(Clone, Copy)]
struct Open {
    x: u16,
    y: u16,
    from_start: i16,
    to_goal: i16,
    label: u32,
}

/// One thread's scratch memory.
pub(crate) struct CornerSearch {
    side: usize,
    level: VectorLevel,
    /// The best depth of each square, plus `epoch`.
    labels: Vec<u32>,
    /// Falls with each search, so that older labels count as unreached without being cleared.
    epoch: u32,
    /// Squares by key, which a move raises by 0, 2 or 4. The ring has four stacks to wrap by a mask.
    stacks: [Vec<Open>; 4],
    /// For each coordinate, the moves that stay on the board if it is x, and if it is y.
    legal: Vec<[u8; 2]>,
    estimate: Estimate,
}

impl CornerSearch {
    pub fn new(side: usize, level: VectorLevel) -> Result<Self> {
        let (labels, stacks, legal, estimate) =
            (zeroed(side * side)?, Default::default(), Vec::new(), Estimate::default());
        Ok(Self { side, level, labels, epoch: 0, stacks, legal, estimate })
    }

    /// Needs `1 <= short <= long < side`. It is slow for legs whose product is far below the side.
    pub fn distance(&mut self, short: i64, long: i64) -> Option<u32> {
        let legs = Legs::new(short, long);
        let last = self.side as i64 - 1;
        if last % legs.divisor != 0 {
            return None;
        }
        let last = last / legs.divisor;
        let lower_bound = self.estimate.prepare(&legs, last)? as i16;
        let step = |a_steps: i16, b_steps: i16| {
            (i64::from(a_steps) * legs.a + i64::from(b_steps) * legs.b) as isize
        };
        let steps = MOVES.map(|[u, v, z, w]| [step(u, v), step(z, w)]);
        let last = last as usize;
        // The legal moves change only at a leg's length from either edge.
        let (a, b) = (legs.a as usize, legs.b as usize);
        let mut changes = [0, a, b, last + 1 - a, last + 1 - b, last + 1];
        changes.sort_unstable();
        self.legal.clear();
        for end in changes {
            let start = self.legal.len();
            let stays = |step: isize| u8::from(start.wrapping_add_signed(step) <= last);
            let moves = |axis: usize| {
                steps.iter().rev().fold(0, |bits, step| bits << 1 | stays(step[axis]))
            };
            self.legal.resize(end, [moves(0), moves(1)]);
        }
        if self.epoch == 0 {
            self.labels.fill(u32::MAX);
            self.epoch = !(EPOCH - 1);
        }
        self.epoch -= EPOCH;
        self.level.run(Search { scratch: self, last, steps, lower_bound })
    }
}

struct Search<'a> {
    scratch: &'a mut CornerSearch,
    last: usize,
    steps: [[isize; 2]; 8],
    lower_bound: i16,
}

impl Kernel for Search<'_> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Option<u32> {
        let Search { scratch, last, steps, lower_bound } = self;
        let CornerSearch { labels, stacks, legal, estimate, epoch, .. } = scratch;
        let (labels, legal, epoch) = (&mut labels[..], &legal[..], *epoch);
        let index = |x: usize, y: usize| y * (last + 1) + x;
        stacks.iter_mut().for_each(Vec::clear);
        stacks[0].push(Open { x: 0, y: 0, from_start: 0, to_goal: lower_bound, label: epoch });
        labels[0] = epoch;
        let (mut key, mut current, mut best) = (lower_bound as u32, 0, EPOCH);
        while key < best {
            let Some(open) = stacks[current].pop() else {
                if stacks.iter().all(Vec::is_empty) {
                    break;
                }
                (key, current) = (key + 2, (current + 1) % 4);
                continue;
            };
            let (x, y) = (usize::from(open.x), usize::from(open.y));
            if labels[index(x, y)] != open.label {
                continue;
            }
            let homeward = estimate.closer(simd, x, y, open.from_start);
            // The offset to the goal changes by the opposite move, four places on in `MOVES`.
            let goalward = estimate.closer(simd, last - x, last - y, open.to_goal).rotate_left(4);
            let label = open.label + 1;
            let mut moves = legal[x][0] & legal[y][1];
            while moves != 0 {
                let choice = moves.trailing_zeros() as usize % 8;
                moves &= moves - 1;
                let (x, y) = (
                    x.wrapping_add_signed(steps[choice][0]),
                    y.wrapping_add_signed(steps[choice][1]),
                );
                let (x, y) = (x.max(y), x.min(y));
                if labels[index(x, y)] <= label {
                    continue;
                }
                labels[index(x, y)] = label;
                let opposite = labels[index(last - y, last - x)] - epoch;
                best = best.min(opposite.saturating_add(label - epoch));
                let back = i16::from(homeward >> choice & 1);
                let astray = i16::from(!goalward >> choice & 1);
                stacks[(current + (back + astray) as usize) % 4].push(Open {
                    x: x as u16,
                    y: y as u16,
                    from_start: open.from_start + 1 - 2 * back,
                    to_goal: open.to_goal - 1 + 2 * astray,
                    label,
                });
            }
        }
        (best < EPOCH).then_some(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::{Engine, Settings};
    use crate::model::{Board, Piece};
    use crate::solver::{Solver, Table};

    /// A whole table of this size takes hours, so single cells are tried. The lanes come nearest to
    /// 16 bits when the long leg is near the side. A product near an eighth of it has the most candidates.
    #[test]
    fn cells_of_the_largest_tables_match_plain_search() {
        let largest =
            [(1, 4095), (1, 4094), (2, 4093), (4093, 4094), (2047, 2048), (1, 1366), (1, 512)];
        let nearly =
            [(1, 4093), (3, 4090), (37, 38), (23, 24), (1365, 2729), (1999, 2094), (1000, 3001)];
        for (side, pairs) in [(Table::MAX_SIDE, largest), (Table::MAX_SIDE - 1, nearly)] {
            let board = Board::square(side).unwrap();
            for (a, b) in pairs {
                let plain = Settings::new().with_engine(Engine::BreadthFirst);
                let solver = Solver::new(Piece::leaper(a, b).unwrap(), board.clone());
                let expected = solver.with_settings(plain).distance((0, 0), board.bounds.max);
                let expected = expected.unwrap().map(|moves| moves as u32);
                for level in VectorLevel::available() {
                    let mut search = CornerSearch::new(side as usize, level).unwrap();
                    assert_eq!(search.distance(a, b), expected, "{side}: {a},{b} on {level}");
                }
            }
        }
    }
}
