//! Finds a few nodes whose removal parts a network into two large sides.
//!
//! No move skips a layer of a breadth-first search, so any layer is such a cut. Less will do: the
//! part beyond a layer often falls into pieces, and one piece is cut off by its own share of the
//! layer. In a maze, that is a single square.
//!
//! ```text
//!   0 1 2 3 4 5 6      Layer 3 has two squares. The upper one alone cuts off the upper arm.
//!   1 # # # # # #
//!   2 3 4 5 6 7 8
//! ```
//!
//! The layers are joined up from the outermost inward, which meets every such piece in one pass.

use std::sync::Mutex;

use crate::error::Result;
use crate::model::Direction;
use crate::platform::{filled, parallel, prefetcher, zeroed};
use crate::search::{Flood, NO_NODE, Network};

/// Finding a cut and renumbering its sides takes about as long as this many searches.
const OVERHEAD: u64 = 24;
/// Labelling this many of its nodes takes as long as one more.
const NODES_PER_SEARCH: u64 = 2;
/// Cuts are compared as if each had this many more nodes, so that a tiny one does not win by
/// splitting off a corner.
const HANDICAP: usize = 12;
/// A search from another root is tried for each so many nodes of a cut, which it may shrink.
const NODES_PER_RETRY: usize = 64;
const MOST_RETRIES: usize = 4;
/// Each side must keep at least one in this many of the nodes, so that the tree stays shallow.
const MOST_LOPSIDED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Near,
    Far,
    Cut,
}

/// The side of each node. No move joins the near side to the far one.
#[derive(Debug)]
pub(super) struct Separator {
    pub sides: Vec<Side>,
    pub cut: Vec<u32>,
    cost: f64,
    /// Roots at various depths, whose layers run in other directions.
    other_roots: [u32; MOST_RETRIES],
}

/// A piece beyond a layer, with its share of that layer.
#[derive(Clone, Copy)]
struct Candidate {
    /// The searches that it costs, for each pair of nodes that it parts. It steers only the speed.
    cost: f64,
    layer: usize,
    /// One of its nodes. With none, it is whole parts that no move joins to the rest, and the cut is empty.
    member: Option<u32>,
}

impl Separator {
    /// `None` if every cut is lopsided.
    pub fn find(network: &Network, root: u32) -> Result<Option<Self>> {
        let mut flood = Flood::new(network)?;
        for node in std::iter::once(root).chain(0..network.nodes() as u32) {
            if !flood.has_seen(node) {
                flood.spread(node, network.distinct_directions(), |_| true);
            }
        }
        cheapest(network, &flood)?.map(|found| Self::around(found, network, &flood)).transpose()
    }

    /// Looks for a better cut from other roots, if this one is long enough to be worth it.
    pub fn improved(self, network: &Network, threads: usize) -> Result<Self> {
        let roots = self.other_roots.into_iter().take(self.cut.len() / NODES_PER_RETRY);
        let best = Mutex::new(self);
        parallel::for_each(threads, roots, |root| {
            let found = Self::find(network, root)?;
            let mut best = best.lock().expect("no worker panics");
            if let Some(better) = found.filter(|found| found.cost < best.cost) {
                *best = better;
            }
            Ok(())
        })?;
        Ok(best.into_inner().expect("no worker panics"))
    }

    fn around(found: Candidate, network: &Network, flood: &Flood) -> Result<Self> {
        let mut sides = filled(network.nodes(), Side::Near)?;
        let other_roots = [15, 8, 12, 4].map(|depth| flood.reached()[network.nodes() / 16 * depth]);
        let beyond = flood.layers().skip(found.layer).flatten();
        let Some(member) = found.member else {
            beyond.for_each(|&node| sides[node as usize] = Side::Far);
            return Ok(Self { sides, cut: Vec::new(), cost: found.cost, other_roots });
        };
        let mut piece = Flood::new(network)?;
        flood.layers().take(found.layer).flatten().for_each(|&node| piece.keep_out(node));
        piece.spread(member, network.distinct_directions(), |_| true);
        piece.reached().iter().for_each(|&node| sides[node as usize] = Side::Far);
        let layer = flood.layers().nth(found.layer).expect("the candidate has a layer");
        let cut: Vec<u32> =
            layer.iter().copied().filter(|&node| sides[node as usize] == Side::Far).collect();
        cut.iter().for_each(|&node| sides[node as usize] = Side::Cut);
        Ok(Self { sides, cut, cost: found.cost, other_roots })
    }
}

/// What it takes to split a network by a cut of this many nodes, in the unit of [`Network::moves`].
pub(crate) fn work_to_split(network: &Network, cut: usize) -> u64 {
    let labels = (cut * network.distinct_directions().len()) as u64 / NODES_PER_SEARCH;
    (OVERHEAD + labels).saturating_mul(network.moves())
}

fn cheapest(network: &Network, flood: &Flood) -> Result<Option<Candidate>> {
    let (nodes, prefetch) = (network.nodes(), prefetcher());
    let mut pieces = Pieces { parents: filled(nodes + 1, NO_NODE)?, sizes: zeroed(nodes)? };
    let mut shares: Vec<u32> = zeroed(nodes)?;
    let (mut best, mut beyond) = (None::<Candidate>, 0);
    let mut offer = |layer, member, size: usize, cut: usize| {
        let (near, far) = (nodes - size, size - cut);
        if near.min(far) * MOST_LOPSIDED >= nodes {
            let cost = (cut + HANDICAP) as f64 / (near as f64 * far as f64);
            if best.is_none_or(|best| cost < best.cost) {
                best = Some(Candidate { cost, layer, member });
            }
        }
    };
    for (index, layer) in flood.layers().enumerate().rev() {
        let mut leads_inward = false;
        // Asked for together, the rows arrive sooner than they would one by one.
        for &node in layer {
            prefetch(network.row(node, Direction::Forward).as_ptr().cast());
        }
        for &node in layer {
            let mut leader = pieces.add(node);
            for &direction in network.distinct_directions() {
                for &next in network.row(node, direction) {
                    leader = pieces.join(leader, next);
                }
            }
        }
        layer.iter().for_each(|&node| shares[pieces.leader(node) as usize] += 1);
        for &node in layer {
            let leader = pieces.leader(node) as usize;
            if let share @ 1.. = std::mem::take(&mut shares[leader]) {
                offer(index, Some(node), pieces.sizes[leader] as usize, share as usize);
            }
        }
        for &direction in network.distinct_directions() {
            let is_inward = |&next: &u32| (next as usize) < nodes && !pieces.has(next);
            leads_inward |= network.row(layer[0], direction).iter().any(is_inward);
        }
        beyond += layer.len();
        if !leads_inward {
            offer(index, None, beyond, 0);
        }
    }
    Ok(best)
}

/// The connected pieces among the nodes added so far, each a tree under its leader.
struct Pieces {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Pieces {
    fn has(&self, node: u32) -> bool {
        self.parents[node as usize] != NO_NODE
    }

    /// Makes `node` a piece of its own, and so its leader.
    fn add(&mut self, node: u32) -> u32 {
        (self.parents[node as usize], self.sizes[node as usize]) = (node, 1);
        node
    }

    fn leader(&mut self, mut node: u32) -> u32 {
        while self.parents[node as usize] != node {
            let grandparent = self.parents[self.parents[node as usize] as usize];
            (self.parents[node as usize], node) = (grandparent, grandparent);
        }
        node
    }

    /// Joins the piece of `leader` to that of `other`, if that has been added, and returns its leader.
    fn join(&mut self, leader: u32, other: u32) -> u32 {
        // One test covers the two usual cases, which come in no order that a processor could predict.
        let parent = self.parents[other as usize];
        if (parent == NO_NODE) | (parent == leader) {
            return leader;
        }
        let (one, other) = (leader as usize, self.leader(other) as usize);
        if one == other {
            return leader;
        }
        let (small, large) =
            if self.sizes[one] <= self.sizes[other] { (one, other) } else { (other, one) };
        self.parents[small] = large as u32;
        self.sizes[large] += self.sizes[small];
        large as u32
    }
}
