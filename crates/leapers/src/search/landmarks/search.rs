//! One A* search, level by level.
//!
//! A node's *level* is its depth plus its bound: no path through it is shorter. A move never lowers the
//! level, so the first level that holds the target is the distance. The inner loop asks only whether
//! a move stays on the level, which takes one vector comparison. The moves that leave it are set aside.
//! They get their exact bounds if the level fails, so the last level, often the only one, is spared that.

use std::collections::VecDeque;

use super::{COUNT, Distances, Landmarks};
use crate::error::Result;
use crate::limits::Budget;
use crate::model::Direction;
use crate::platform::{Kernel, Simd, VectorLevel, zeroed};
use crate::search::Network;

/// The inner loop pauses before it could set more moves aside than this.
const MOST_SET_ASIDE: usize = 1 << 14;
/// A move that can be undone adds 1 to the depth, and at most 1 to the bound.
const MOST_REVERSIBLE_RISE: usize = 2;

/// A node, and the label that it had when it was queued.
type Entry = [u32; 2];

/// One thread's scratch memory.
#[derive(Debug)]
pub(super) struct Search {
    /// The fewest moves found to each node, plus `epoch`. The node that fills the rows has 0.
    labels: Vec<u32>,
    /// Falls with each search, so that older labels count as unreached without being cleared.
    epoch: u32,
    /// The nodes of this level. The latest is taken first, so the search dives toward the target.
    current: Stack,
    set_aside: Stack,
    /// The nodes of the next level, of the one after it, and so on. There are `waiting` of them in all.
    later: VecDeque<Vec<Entry>>,
    waiting: usize,
}

#[derive(Debug)]
struct Stack {
    entries: Vec<Entry>,
    len: usize,
}

impl Search {
    pub fn new(network: &Network) -> Result<Self> {
        let stack = |room| zeroed(room).map(|entries| Stack { entries, len: 0 });
        Ok(Self {
            labels: zeroed(network.nodes() + 1)?,
            epoch: 0,
            current: stack(network.nodes() + 1)?,
            set_aside: stack(MOST_SET_ASIDE.min(network.nodes()).max(network.degree()))?,
            later: VecDeque::new(),
            waiting: 0,
        })
    }

    /// `budget` is charged for each move that is tried.
    pub fn distance(
        &mut self,
        landmarks: &Landmarks,
        network: &Network,
        [from, to]: [u32; 2],
        vectors: VectorLevel,
        budget: &mut Budget,
    ) -> Result<Option<u32>> {
        let nodes = network.nodes() as u32;
        if self.epoch <= nodes {
            self.labels[..nodes as usize].fill(u32::MAX);
            // This leaves room to add a bound to a label.
            self.epoch = u32::MAX / 2;
        }
        self.epoch -= nodes;
        self.labels[from as usize] = self.epoch;
        (self.current.entries[0], self.current.len) = ([from, self.epoch], 1);
        self.later.truncate(MOST_REVERSIBLE_RISE);
        self.later.iter_mut().for_each(Vec::clear);
        self.waiting = 0;
        let mut level = self.epoch + landmarks.bound(from, to);
        loop {
            let (tried, arrival) =
                vectors.run(Dive { search: self, landmarks, network, to, level });
            budget.spend(tried)?;
            if let Some(label) = arrival {
                return Ok(Some(label - self.epoch));
            }
            vectors.run(Queue { search: self, landmarks, to, level });
            while self.current.len == 0 {
                if self.waiting == 0 {
                    return Ok(None);
                }
                level += 1;
                self.waiting -= self.later[0].len();
                for [node, label] in self.later[0].drain(..) {
                    // A node that has since been reached sooner is left out.
                    self.current.entries[self.current.len] = [node, label];
                    self.current.len += usize::from(self.labels[node as usize] == label);
                }
                self.later.rotate_left(1);
            }
        }
    }
}

/// Expands nodes of the current level. It returns how many moves it tried, and the target's label if that
/// was met. It is a kernel of its own, and calls nothing, so that all that it needs stays in registers.
struct Dive<'a> {
    search: &'a mut Search,
    landmarks: &'a Landmarks,
    network: &'a Network,
    to: u32,
    level: u32,
}

impl Kernel for Dive<'_> {
    type Output = (usize, Option<u32>);

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> Self::Output {
        // With a constant length of row, each move has a branch of its own to be predicted.
        match (self.landmarks.is_reversible(), self.network.degree()) {
            (true, 4) => self.expand::<true>(4),
            (true, 8) => self.expand::<true>(8),
            (true, degree) => self.expand::<true>(degree),
            (false, degree) => self.expand::<false>(degree),
        }
    }
}

impl Dive<'_> {
    #[inline(always)]
    fn expand<const IS_REVERSIBLE: bool>(self, degree: usize) -> (usize, Option<u32>) {
        let Search { labels, current, set_aside, .. } = self.search;
        let (labels, rows) = (&mut labels[..], self.network.table(Direction::Forward));
        let bounds = self.landmarks.bounds_to::<IS_REVERSIBLE>(self.to, labels.len());
        let (stack, mut top) = (&mut current.entries[..], current.len);
        let (aside, mut count) = (&mut set_aside.entries[..], 0);
        let (mut tried, mut arrival) = (0, None);
        while top > 0 && count + degree <= aside.len() {
            top -= 1;
            let [node, label] = stack[top];
            if node == self.to {
                arrival = Some(label);
                break;
            }
            tried += degree;
            let (own_bound, label) = ((self.level - label) as i16, label + 1);
            for &next in &rows[node as usize * degree..][..degree] {
                if label < labels[next as usize] {
                    labels[next as usize] = label;
                    if are_all_below(bounds(next), own_bound) {
                        (stack[top], top) = ([next, label], top + 1);
                    } else {
                        (aside[count], count) = ([next, label], count + 1);
                    }
                }
            }
        }
        (current.len, set_aside.len) = (top, count);
        (tried, arrival)
    }
}

#[inline(always)]
fn are_all_below(bounds: Distances, limit: i16) -> bool {
    (0..COUNT).fold(true, |all, mark| all & (bounds[mark] < limit))
}

/// Gives the moves that were set aside their levels.
struct Queue<'a> {
    search: &'a mut Search,
    landmarks: &'a Landmarks,
    to: u32,
    level: u32,
}

impl Kernel for Queue<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, _: S) {
        let Search { labels, set_aside, later, waiting, .. } = self.search;
        for &[node, label] in &set_aside.entries[..set_aside.len] {
            if labels[node as usize] != label {
                continue;
            }
            let rise = (label + self.landmarks.bound(node, self.to) - self.level) as usize;
            if rise > MOST_REVERSIBLE_RISE && self.landmarks.rules_out(node, self.to) {
                continue;
            } else if rise > later.len() {
                later.resize_with(rise, Vec::new);
            }
            later[rise - 1].push([node, label]);
            *waiting += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::limits::{Engine, Settings};
    use crate::model::{Board, Piece};
    use crate::search::Context;
    use crate::solver::Solver;

    /// In use, the epoch runs out and the inner loop pauses only once in thousands of searches or nodes.
    #[test]
    fn old_epochs_and_pauses_change_no_answer() {
        let (mut random, settings) = (ChaCha8Rng::seed_from_u64(16), Settings::new());
        let one_way = Piece::from_moves([(1, 0), (0, 1), (-2, -1)]).unwrap();
        let pieces = ["wazir", "king", "WN"].map(|name| name.parse().unwrap());
        for piece in pieces.iter().chain([&one_way]) {
            let board = Board::from_fn(40, 30, |_| random.random_bool(0.7)).unwrap();
            let plain = Solver::new(piece.clone(), board.clone())
                .with_settings(Settings::new().with_engine(Engine::BreadthFirst));
            let context = Context { piece, limited: None, board: &board, settings: &settings };
            let (network, numbering) = Network::new(context).unwrap();
            let landmarks = Landmarks::new(&network, &settings).unwrap();
            let (open, mut search): (Vec<_>, _) =
                (numbering.all().collect(), Search::new(&network).unwrap());
            search.set_aside.entries.truncate(network.degree());
            for vectors in VectorLevel::available().flat_map(|level| [level; 100]) {
                search.epoch = search.epoch.min(3 * network.nodes() as u32 + 1);
                let [from, to] = [(); 2].map(|()| *open.choose(&mut random).unwrap());
                let budget = &mut Budget::unlimited(&settings);
                let found = search.distance(&landmarks, &network, [from.1, to.1], vectors, budget);
                let expected = plain.distance(from.0, to.0).unwrap();
                assert_eq!(found.unwrap().map(u128::from), expected, "{piece} on {vectors}");
            }
        }
    }
}
