//! Breadth-first search from 512 starts at once, one bit for each.
//!
//! Each node has a vector with a bit for every start that has reached it. After one more move, the
//! starts that have reached a node are those that had reached it or a node one move before it: an
//! `or` of a few vectors. Only the nodes next to one that has just changed are looked at.
//!
//! ```text
//!   moves   a   .   b   .      A wazir on one row, from a (the left bit) and b.
//!     0    10  00  01  00
//!     1    10  11  01  01      The second square hears of both starts in one step.
//! ```
//!
//! A node is looked at about once for each distance at which it has some start. So the gain is
//! greatest when the starts are close together, or when no two squares are many moves apart.

use bytemuck::{Pod, Zeroable, cast};

use super::Network;
use crate::error::Result;
use crate::limits::{Budget, Engine, Settings};
use crate::model::Direction;
use crate::platform::{Kernel, Simd, reserved, zeroed};

/// A set of starts, by their places in the list.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Starts([u64; 8]);

impl Starts {
    pub const MOST: usize = 512;

    #[inline(always)]
    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    fn include(&mut self, more: &Self) {
        self.0.iter_mut().zip(more.0).for_each(|(word, more)| *word |= more);
    }

    /// Adds `more`, and calls `visit` with each of them that was not here before.
    #[inline(always)]
    pub fn include_new(&mut self, more: &Self, visit: impl FnMut(usize)) {
        let new = Self(std::array::from_fn(|index| more.0[index] & !self.0[index]));
        if new.0.iter().fold(0, |any, word| any | word) != 0 {
            self.include(more);
            new.for_each(visit);
        }
    }

    /// Calls `visit` with each place, in order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

/// One thread's search.
pub(crate) struct ManyStarts<'a> {
    network: &'a Network,
    reached: Vec<Starts>,
    /// The nodes that the last move gave new starts, and those starts.
    nodes: Vec<u32>,
    arrivals: Vec<Starts>,
    /// One bit a node. Taking them in order keeps to neighbouring memory.
    awake: Vec<u64>,
}

impl<'a> ManyStarts<'a> {
    pub const BYTES_PER_NODE: u128 = 133;

    pub fn new(network: &'a Network) -> Result<Self> {
        let length = network.nodes() + 1;
        let (mut nodes, mut arrivals) = (Vec::new(), Vec::new());
        reserved(nodes.try_reserve_exact(length).and(arrivals.try_reserve_exact(length)))?;
        let (reached, awake) = (zeroed(length)?, zeroed(length.div_ceil(64))?);
        Ok(Self { network, reached, nodes, arrivals, awake })
    }

    /// Hands `take` each distance, with the nodes that lie at it, in order, and the starts from which
    /// they do.
    pub fn run(
        &mut self,
        starts: &[u32],
        settings: &Settings,
        mut take: impl FnMut(u32, &[u32], &[Starts]),
    ) -> Result<()> {
        let (mut budget, level) = (Budget::unlimited(settings), settings.vectors());
        settings.log(Engine::ManyStarts);
        self.reached.fill(Starts::default());
        for (place, &start) in starts.iter().enumerate() {
            self.reached[start as usize].0[place / 64] |= 1 << (place % 64);
        }
        self.nodes.extend(starts);
        self.nodes.sort_unstable();
        self.nodes.dedup();
        self.arrivals.extend(self.nodes.iter().map(|&node| self.reached[node as usize]));
        let mut distance = 0;
        while !self.nodes.is_empty() {
            take(distance, &self.nodes, &self.arrivals);
            budget.spend(self.nodes.len())?;
            level.run(&mut *self);
            distance += 1;
        }
        Ok(())
    }
}

/// Makes one move from every start.
impl Kernel for &mut ManyStarts<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let ManyStarts { network, reached, nodes, arrivals, awake } = self;
        let [onward, back] = Direction::BOTH.map(|direction| network.rows(direction));
        for node in nodes.drain(..) {
            for &next in onward(node) {
                awake[next as usize / 64] |= 1 << (next % 64);
            }
        }
        awake[network.nodes() / 64] &= !(1 << (network.nodes() % 64));
        arrivals.clear();
        for (index, word) in awake.iter_mut().enumerate() {
            let mut word = std::mem::take(word);
            while word != 0 {
                let node = 64 * index as u32 + word.trailing_zeros();
                word &= word - 1;
                let mut heard = simd.splat32(0);
                for &earlier in back(node) {
                    heard = simd.or(heard, cast(reached[earlier as usize]));
                }
                let news = simd.and_not(heard, cast(reached[node as usize]));
                if !simd.is_zero(news) {
                    nodes.push(node);
                    arrivals.push(cast(news));
                }
            }
        }
        for (&node, news) in nodes.iter().zip(arrivals.iter()) {
            reached[node as usize].include(news);
        }
    }
}
