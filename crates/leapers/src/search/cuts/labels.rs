//! The distances between each node of a region and each node of its cut.

use crate::error::Result;
use crate::limits::Settings;
use crate::model::Direction;
use crate::platform::parallel;
use crate::search::{Cell, NearStarts, Network};

/// More than any distance. The sum of two does not wrap.
pub(super) const NO_PATH: u64 = 1 << 40;

/// A column for each node of the cut, in blocks that one thread fills.
#[derive(Debug)]
pub(super) struct Labels(Vec<Block>);

#[derive(Debug)]
enum Block {
    Short(Columns<u16>),
    /// For distances that two bytes cannot hold.
    Long(Columns<u32>),
}

/// A row of `width` cells for each node. There is a table for each distinct direction.
#[derive(Debug)]
struct Columns<C> {
    width: usize,
    tables: Vec<Vec<C>>,
}

impl Labels {
    /// The most memory that they take. Only a large region can have long distances.
    pub fn most_bytes(network: &Network, cut: &[u32]) -> u128 {
        let cell = if 2 * network.nodes() < u16::NO_PATH.into() { 2 } else { 4 };
        let columns: usize =
            cut.chunks(NearStarts::MOST).map(|block| NearStarts::width(block.len())).sum();
        ((network.nodes() + 1) * network.distinct_directions().len()) as u128
            * columns as u128
            * cell
    }

    pub fn bytes(&self) -> u128 {
        let bytes = self.0.iter().map(|block| match block {
            Block::Short(Columns { tables, .. }) => tables.len() * size_of_val(&tables[0][..]),
            Block::Long(Columns { tables, .. }) => tables.len() * size_of_val(&tables[0][..]),
        });
        bytes.sum::<usize>() as u128
    }

    /// The work of one call of [`across`](Self::across), which waits for two rows of each block.
    #[inline]
    pub fn work(&self) -> u64 {
        64 * self.0.len() as u64
    }

    /// The network has fewer than 2^30 nodes.
    pub fn new(
        network: &Network,
        cut: &[u32],
        threads: usize,
        settings: &Settings,
    ) -> Result<Self> {
        let shares = cut.chunks(NearStarts::MOST);
        let mut blocks: Vec<_> = shares.clone().map(|_| None).collect();
        let fill = |search: &mut NearStarts, (share, block): (&[u32], &mut Option<Block>)| {
            settings.report(0, None)?;
            *block = match Columns::new(network, search, share, settings)? {
                Some(short) => Some(Block::Short(short)),
                None => Columns::new(network, search, share, settings)?.map(Block::Long),
            };
            Ok(())
        };
        parallel::with_scratch(
            threads,
            shares.zip(&mut blocks),
            || NearStarts::new(network),
            fill,
        )?;
        Ok(Self(blocks.into_iter().map(|block| block.expect("four bytes suffice")).collect()))
    }

    /// The fewest moves from one node to another by way of the cut, or [`NO_PATH`].
    #[inline]
    pub fn across(&self, from: u32, to: u32) -> u64 {
        let each = self.0.iter().map(|block| match block {
            Block::Short(columns) => columns.across(from, to),
            Block::Long(columns) => columns.across(from, to),
        });
        each.fold(NO_PATH, u64::min)
    }
}

impl<C: Cell> Columns<C> {
    /// `None` if the sum of two distances could be taken for no path.
    fn new(
        network: &Network,
        search: &mut NearStarts,
        cut: &[u32],
        settings: &Settings,
    ) -> Result<Option<Self>> {
        let (too_long, mut tables) = (C::NO_PATH.into() / 2, Vec::new());
        for &direction in network.distinct_directions() {
            let table: Vec<C> = search.table(cut, direction, settings.vectors())?;
            // A longer path passes through a node at just this distance.
            if network.nodes() as u64 > too_long
                && table.iter().fold(false, |any, &moves| any | (moves.into() == too_long))
            {
                return Ok(None);
            }
            tables.push(table);
        }
        Ok(Some(Self { width: NearStarts::width(cut.len()), tables }))
    }

    #[inline]
    fn across(&self, from: u32, to: u32) -> u64 {
        let row = |node: u32, direction: Direction| {
            let table = &self.tables[(direction as usize).min(self.tables.len() - 1)];
            &table[node as usize * self.width..][..self.width]
        };
        let legs = row(from, Direction::Backward).iter().zip(row(to, Direction::Forward));
        let least = legs.map(|(&there, &onward)| there + onward).fold(C::NO_PATH, C::min);
        if least == C::NO_PATH { NO_PATH } else { least.into() }
    }
}
