//! The distance from each of up to 32 starts to every node, for about the cost of two searches.
//!
//! Each node has a row with a distance for every start, and one vector instruction passes the whole row
//! on to a neighbour. The rows spread layer by layer, from all of the starts at once. The first row to
//! reach a node may lack a better way from some start, so a node whose row improves passes it on again.
//!
//! ```text
//!    a    .    b    .       A wazir on one row of squares, with the distances from a and from b.
//!   0,-  1,1  -,0  -,1      The first layer. The last square has not heard of a.
//!   0,2  1,1  2,0  -,1      The second layer improves both starts,
//!   0,2  1,1  2,0  3,1      and b passes that on.
//! ```
//!
//! Such corrections are finished before the next layer, so they catch up with it and then travel on as
//! one. Starts that are close together therefore need few. When no row can improve, all are exact.

use std::mem::swap;
use std::ops::Add;

use bytemuck::Pod;

use super::Network;
use crate::error::Result;
use crate::model::Direction;
use crate::platform::{Kernel, Simd, VectorLevel, prefetcher, zeroed};

/// A distance. Half of its range is kept free, so that two can be added.
pub(crate) trait Cell: Pod + Ord + Add<Output = Self> + From<u8> + Into<u64> {
    /// Also stands for any distance that is as great.
    const NO_PATH: Self;
}

impl Cell for u16 {
    const NO_PATH: Self = Self::MAX / 2;
}

impl Cell for u32 {
    const NO_PATH: Self = Self::MAX / 2;
}

const UNSEEN: u8 = 0;
const PASSED_ON: u8 = 1;
const WAITING: u8 = 2;

/// One thread's search.
pub(crate) struct NearStarts<'a> {
    network: &'a Network,
    states: Vec<u8>,
    /// The nodes in hand, those to be corrected after them, and the next layer.
    lists: [Vec<u32>; 3],
    /// How many corrections are allowed for each start, before they are searched one by one instead.
    patience: usize,
}

impl<'a> NearStarts<'a> {
    pub const MOST: usize = 32;

    pub fn new(network: &'a Network) -> Result<Self> {
        let length = network.nodes() + 1;
        let lists = [zeroed(length)?, zeroed(length)?, zeroed(length)?];
        Ok(Self { network, states: zeroed(length)?, lists, patience: length })
    }

    /// The length of a row for this many starts.
    pub fn width(starts: usize) -> usize {
        starts.next_power_of_two()
    }

    /// A row for each node, and one to spare. The starts must all differ.
    ///
    /// It is on ordinary pages. Such tables add up to hundreds of megabytes, and a virtual machine can take
    /// longer to supply that much in huge pages than the searches take.
    pub fn table<C: Cell>(
        &mut self,
        starts: &[u32],
        direction: Direction,
        level: VectorLevel,
    ) -> Result<Vec<C>> {
        let (width, nodes) = (Self::width(starts.len()), self.network.nodes());
        // The node that fills the network's rows keeps its zeros, so it never improves.
        let mut table = zeroed((nodes + 1) * width)?;
        for together in [starts.len(), 1] {
            table[..nodes * width].fill(C::NO_PATH);
            let is_finished = starts.chunks(together).enumerate().all(|(index, starts)| {
                for (column, &start) in (index..).zip(starts) {
                    table[start as usize * width + column] = C::from(0);
                }
                level.run(Spread { search: self, table: &mut table, starts, direction })
            });
            if is_finished {
                break;
            }
        }
        Ok(table)
    }
}

struct Spread<'s, 'a, C> {
    search: &'s mut NearStarts<'a>,
    table: &'s mut [C],
    starts: &'s [u32],
    direction: Direction,
}

/// Whether it finished. From a single start it always does, since no row is ever corrected.
impl<C: Cell> Kernel for Spread<'_, '_, C> {
    type Output = bool;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> bool {
        match self.table.len() / self.search.states.len() {
            1 => self.with_width::<1>(),
            2 => self.with_width::<2>(),
            4 => self.with_width::<4>(),
            8 => self.with_width::<8>(),
            16 => self.with_width::<16>(),
            _ => self.with_width::<{ NearStarts::MOST }>(),
        }
    }
}

impl<C: Cell> Spread<'_, '_, C> {
    #[inline(always)]
    fn with_width<const WIDTH: usize>(self) -> bool {
        let NearStarts { network, states, lists, patience } = self.search;
        let (neighbours, states) = (network.rows(self.direction), &mut states[..]);
        let rows = self.table.as_chunks_mut::<WIDTH>().0;
        let [mut in_hand, mut corrected, mut layer] = lists.each_mut().map(|list| &mut list[..]);
        let (mut count, mut in_layer) = (self.starts.len(), 0);
        let (mut allowance, prefetch) = (patience.saturating_mul(count), prefetcher());
        states.fill(UNSEEN);
        self.starts.iter().for_each(|&start| states[start as usize] = WAITING);
        in_hand[..count].copy_from_slice(self.starts);
        while count > 0 {
            let mut corrections = 0;
            for &node in &in_hand[..count] {
                states[node as usize] = PASSED_ON;
                let mut offer = rows[node as usize];
                for moves in &mut offer {
                    *moves = *moves + C::from(1);
                }
                for &next in neighbours(node) {
                    let (row, state) = (&mut rows[next as usize], &mut states[next as usize]);
                    if !improve(row, &offer) || *state == WAITING {
                        continue;
                    } else if *state == UNSEEN {
                        prefetch(neighbours(next).as_ptr().cast());
                        (layer[in_layer], in_layer) = (next, in_layer + 1);
                    } else {
                        (corrected[corrections], corrections) = (next, corrections + 1);
                    }
                    *state = WAITING;
                }
            }
            if corrections == 0 {
                swap(&mut in_hand, &mut layer);
                (count, in_layer) = (in_layer, 0);
            } else if let Some(rest) = allowance.checked_sub(corrections) {
                swap(&mut in_hand, &mut corrected);
                (count, allowance) = (corrections, rest);
            } else {
                return false;
            }
        }
        true
    }
}

/// Lowers each distance to what is offered, and says whether any fell.
#[inline(always)]
fn improve<C: Cell, const WIDTH: usize>(row: &mut [C; WIDTH], offer: &[C; WIDTH]) -> bool {
    let old = *row;
    for column in 0..WIDTH {
        row[column] = old[column].min(offer[column]);
    }
    *row != old
}

#[cfg(test)]
mod tests {
    use rand::seq::index::sample;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::limits::Settings;
    use crate::model::{Board, Piece};
    use crate::search::{Context, Flood};

    fn assert_matches_plain_search<C: Cell>(search: &mut NearStarts, starts: &[u32]) {
        let (network, width) = (search.network, NearStarts::width(starts.len()));
        for direction in Direction::BOTH {
            let mut expected = vec![C::NO_PATH.into(); network.nodes() * width];
            for (column, &start) in starts.iter().enumerate() {
                let mut flood = Flood::new(network).unwrap();
                flood.spread(start, &[direction], |_| true);
                for (moves, layer) in (0..).zip(flood.layers()) {
                    layer.iter().for_each(|&node| expected[node as usize * width + column] = moves);
                }
            }
            for level in VectorLevel::available() {
                let table = search.table::<C>(starts, direction, level).unwrap();
                let found = table[..expected.len()].iter().map(|&moves| moves.into());
                assert!(found.eq(expected.iter().copied()), "{starts:?} {direction:?} {level:?}");
            }
        }
    }

    /// Scattered starts need the most corrections. With no patience they are searched one by one.
    #[test]
    fn scattered_starts_on_random_maps() {
        let mut random = ChaCha8Rng::seed_from_u64(32);
        let pieces = [Piece::leaper(0, 1).unwrap(), Piece::knight(), Piece::death_knight()];
        let one_way = Piece::from_moves([(1, 0), (0, 1), (-2, -1)]).unwrap();
        for piece in pieces.iter().chain([&one_way]) {
            let board = Board::from_fn(40, 25, |_| random.random_bool(0.7)).unwrap();
            let settings = Settings::new();
            let context = Context { piece, limited: None, board: &board, settings: &settings };
            let (network, _) = Network::new(context).unwrap();
            for count in [1, 2, 3, 7, 16, 17, NearStarts::MOST] {
                let starts = sample(&mut random, network.nodes(), count);
                let starts: Vec<u32> = starts.iter().map(|node| node as u32).collect();
                let mut search = NearStarts::new(&network).unwrap();
                for patience in [usize::MAX, 0] {
                    search.patience = patience;
                    assert_matches_plain_search::<u16>(&mut search, &starts);
                    assert_matches_plain_search::<u32>(&mut search, &starts);
                }
            }
        }
    }
}
