use crate::board::Rect;
use crate::budget::zeroed;
use crate::{Move, Result, Square};

const BAND: usize = 16;
/// A smaller field gains less than reordering costs. A lower one would need too large a share as scratch.
const LEAST_AREA: u128 = 1 << 23;
const LEAST_HEIGHT: i64 = 256;

/// An order of cells in which squares that are close on the board are close in memory.
///
/// In reading order, a frontier would touch a different page for each row. So while a large field is
/// filled, each band of 16 rows is held column by column.
pub(super) struct Bands {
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
        if y < self.rows { y / BAND * BAND * width + x * BAND + y % BAND } else { y * width + x }
    }

    pub fn into_reading_order(self, cells: &mut [i32]) -> Result<()> {
        let width = self.window.width() as usize;
        let mut columns: Vec<[i32; BAND]> = zeroed(if self.rows > 0 { width } else { 0 })?;
        for band in cells[..self.rows * width].chunks_mut(BAND * width) {
            columns.as_flattened_mut().copy_from_slice(band);
            for (left, block) in (0..).step_by(BAND).zip(columns.chunks(BAND)) {
                for (y, row) in band.chunks_exact_mut(width).enumerate() {
                    row[left..]
                        .iter_mut()
                        .zip(block)
                        .for_each(|(cell, column)| *cell = column[y % BAND]);
                }
            }
        }
        Ok(())
    }
}
