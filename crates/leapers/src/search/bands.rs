use bytemuck::cast;

use super::for_each_square;
use crate::error::Result;
use crate::model::{Move, Rect, Square};
use crate::platform::{Kernel, Simd, zeroed};

const BAND: usize = 16;
const BLOCK: usize = 32;
/// A smaller field gains less than reordering costs. With fewer rows, the buffer for one band is
/// too large a part of it.
const LEAST_AREA: u128 = 1 << 20;
const LEAST_HEIGHT: i64 = 256;

/// An order of cells in which squares that are close on the board are close in memory.
///
/// In reading order, a frontier would touch a different page for each row. So while a large field is
/// filled, each band of 16 rows is held in blocks of 32 columns.
pub(crate) struct Bands {
    window: Rect,
    /// The rows that are in bands. Those below are in reading order.
    rows: usize,
}

impl Bands {
    pub fn new(window: Rect) -> Self {
        let is_large = window.area() >= LEAST_AREA && window.height() >= LEAST_HEIGHT;
        Self { window, rows: if is_large { window.height() as usize / BAND * BAND } else { 0 } }
    }

    #[inline]
    pub fn index(&self, square: Square) -> usize {
        let Move { dx, dy } = square - self.window.min;
        let (x, y, width) = (dx as usize, dy as usize, self.window.width() as usize);
        if y >= self.rows {
            return y * width + x;
        }
        let left = x / BLOCK * BLOCK;
        y / BAND * BAND * width + left * BAND + y % BAND * BLOCK.min(width - left) + x % BLOCK
    }

    /// Whether a whole block starts at `corner`.
    #[inline]
    fn has_block_at(&self, corner: Square) -> bool {
        let Move { dx, dy } = corner - self.window.min;
        (0..=self.window.width() - BLOCK as i64).contains(&dx)
            && (0..self.rows as i64).contains(&dy)
            && (dx % BLOCK as i64, dy % BAND as i64) == (0, 0)
    }

    pub fn into_reading_order(self, cells: &mut [i32]) -> Result<()> {
        let width = self.window.width() as usize;
        let mut copy: Vec<i32> = zeroed(self.rows.min(BAND) * width)?;
        for band in cells[..self.rows * width].chunks_mut(BAND * width) {
            copy.copy_from_slice(band);
            for (y, row) in band.chunks_mut(width).enumerate() {
                for (part, block) in row.chunks_mut(BLOCK).zip(copy.chunks(BAND * BLOCK)) {
                    part.copy_from_slice(&block[y * part.len()..][..part.len()]);
                }
            }
        }
        Ok(())
    }
}

/// Writes one depth to the squares of some tiles, a row at a time where a tile is a block.
pub(crate) struct Paint<'a, Tiles> {
    pub bands: &'a Bands,
    pub cells: &'a mut [i32],
    pub tiles: Tiles,
    pub depth: i32,
}

impl<'a, Tiles: Iterator<Item = (Square, &'a [u32; BAND])>> Kernel for Paint<'_, Tiles> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { bands, cells, tiles, depth } = self;
        let columns: [[u32; 16]; 2] = cast(std::array::from_fn::<u32, BLOCK, _>(|x| 1 << x));
        let cleared = simd.splat32(!depth as u32);
        for (corner, rows) in tiles {
            if !bands.has_block_at(corner) {
                for_each_square(corner, rows, |square| cells[bands.index(square)] = depth);
                continue;
            }
            let block = &mut cells[bands.index(corner)..][..BAND * BLOCK];
            for (row, &bits) in block.as_chunks_mut::<BLOCK>().0.iter_mut().zip(rows) {
                // A cell is all ones until it is reached, so clearing bits sets it, with no branch.
                for (half, columns) in row.as_chunks_mut::<16>().0.iter_mut().zip(columns) {
                    let chosen = simd.nonzero32(simd.and(simd.splat32(bits), cast(columns)));
                    *half = cast(simd.and_not(cast(*half), simd.and(chosen, cleared)));
                }
            }
        }
    }
}
