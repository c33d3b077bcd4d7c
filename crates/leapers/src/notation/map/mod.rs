//! Reading maps.
//!
//! A reader for each kind of file finds the cells. The [`Legend`] says what a cell means, and the grid
//! keeps the bits. Rows of text are split in one [`style`], and [`frame`] tells their squares from
//! whatever surrounds them. Only the first and the last lines are needed for that, so a map of any size is
//! read in one pass.

#[cfg(feature = "npy")]
mod array;
mod brackets;
mod costs;
mod frame;
mod grid;
#[cfg(feature = "png")]
mod image;
mod labels;
mod legend;
mod looks;
mod moving_ai;
mod number;
mod opening;
mod rows;
mod style;
mod table;
#[cfg(feature = "tiled")]
mod tiled;

use std::io::Read;

use crate::error::{Error, InputKind, Result};
use crate::limits::Settings;
use crate::model::{Board, Note};
use crate::notation::Lines;
use costs::CostList;
use grid::Grid;
use legend::{Legend, OpenSquares};
use opening::Opening;

/// The longest line: a row of a thousand million squares.
const LONGEST_LINE: usize = 1 << 30;
/// This many bytes tell a kind of file, even inside an archive.
const SIGNATURE: u64 = 512;

/// Reads a finite board with blocked squares. The content decides the form: rows of characters,
/// spaced or delimited cells, a Markdown table, a bracketed matrix, or a MovingAI `.map`. With the
/// features `npy`, `png` and `tiled`, it may also be a NumPy array, a picture or a Tiled map.
///
/// In a grid `.` is open, and `#`, `*`, `@`, `x` and `X` are blocked. Any other capital letter that
/// occurs once names an open square. The board keeps one bit a square.
///
/// ```
/// use leapers::{MapReader, Square};
///
/// let board = MapReader::new().read("S.#\n#.E\n".as_bytes())?;
/// assert_eq!(board.parse_square("E")?, Square::new(2, 1));
/// assert!(!board.is_open((0, 1)));
///
/// let board = MapReader::new().with_open("0").read("[[0, 1], [0.0, 0]]".as_bytes())?;
/// assert!(board.is_open((0, 1)) && !board.is_open((1, 0)));
/// # Ok::<(), leapers::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MapReader {
    open: OpenSquares,
    costs: CostList,
    size: Option<(i64, i64)>,
    layer: Option<String>,
    threshold: Option<u8>,
    settings: Settings,
}

impl MapReader {
    /// A reader with the usual symbols and the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes exactly these characters as open, beside named squares, and all others as blocked. A
    /// numeric cell counts as its value, so `"0"` opens `0.0` and `False`, as `"False"` does.
    pub fn with_open(self, characters: &str) -> Self {
        if ["true", "false"].contains(&&*characters.to_lowercase()) {
            return self.with_open_cells([characters]);
        }
        Self { open: OpenSquares::Characters(characters.to_owned()), ..self }
    }

    /// As [`with_open`](Self::with_open), which it replaces, for whole cells such as `-1` or `255`.
    pub fn with_open_cells(self, cells: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let cells = cells.into_iter().map(|cell| cell.as_ref().trim().to_owned()).collect();
        Self { open: OpenSquares::Cells(cells), ..self }
    }

    /// Reads [costs](Board::with_costs) too. With a list such as `W=2,L=5`, those cells are open at those
    /// costs. With `cells`, a cell that is a number is its own cost, and 0 or less is blocked. Other cells
    /// are read as they would be without, and cost 1.
    pub fn with_costs(self, costs: &str) -> Result<Self> {
        Ok(Self { costs: costs.parse()?, ..self })
    }

    /// The map has this size. That folds a flat list into rows, and settles what is squares and what is
    /// frame, such as labels and borders. A map that cannot be read so is bad input.
    pub fn with_size(self, width: i64, height: i64) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Reads this tile layer of a Tiled map. It is needed if there are several.
    pub fn with_layer(self, name: &str) -> Self {
        Self { layer: Some(name.into()), ..self }
    }

    /// In a picture, blocks the pixels whose brightness is under this much of 255, and not under half.
    pub fn with_threshold(self, brightness: u8) -> Self {
        Self { threshold: Some(brightness), ..self }
    }

    /// Keeps to the memory limit and the vector level of `settings`.
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// Reads a map in one pass, holding a few lines of text, of up to 2^30 bytes each. Faults carry
    /// their line and column.
    pub fn read(&self, source: impl Read) -> Result<Board> {
        Ok(self.read_with_note(source)?.0)
    }

    /// Names the listed cells whose cost no square of `board`, which this has read, has.
    pub(crate) fn note_on_costs(&self, board: &Board) -> Option<Note> {
        let mut unused = Vec::from_iter(self.costs.listed.iter().filter(|(_, cost)| *cost > 1));
        for index in 0..board.bounds.area() as usize {
            if unused.is_empty() {
                return None;
            }
            let found = board.cost(board.bounds.square(index));
            unused.retain(|(_, cost)| *cost != found);
        }
        let cells = Vec::from_iter(unused.into_iter().map(|(cell, _)| cell.clone()));
        (!cells.is_empty()).then_some(Note::UnusedCosts { cells })
    }

    /// As [`read`](Self::read), with a note if lines were dropped, or cells of several kinds were blocked
    /// for not being listed as open. There is none if the size was given.
    pub fn read_with_note(&self, mut source: impl Read) -> Result<(Board, Option<Note>)> {
        let (mut legend, settings, mut signature) =
            (Legend::of_grid(&self.open, &self.costs), &self.settings, Vec::new());
        source.by_ref().take(SIGNATURE).read_to_end(&mut signature)?;
        let (source, is_picture) = (signature.chain(source), signature.starts_with(b"\x89PNG"));
        let refusal = |cause| Err(Error::input_of(InputKind::Unsupported, cause));
        if self.threshold.is_some() && !is_picture {
            return refusal("only a picture has a threshold, and this map is not a PNG");
        }
        let is_binary = cfg!(feature = "png") && is_picture
            || cfg!(feature = "npy") && signature.starts_with(b"\x93NUMPY");
        let (mut text, mut binary) = match is_binary {
            true => (None, Some(source)),
            false => (
                Some(Opening::read(Lines::new(source, LONGEST_LINE, settings.clone()), settings)?),
                None,
            ),
        };
        let is_tiled = text.as_ref().is_some_and(Opening::is_tiled);
        if self.layer.is_some() && !is_tiled {
            return refusal("only a Tiled map has layers, and this is not one");
        }
        let header = text
            .as_mut()
            .map(|text| moving_ai::take_header(&mut text.lines))
            .transpose()?
            .flatten();
        if header.is_some() {
            legend = Legend::of_moving_ai(&self.open, &self.costs);
        }
        let mut grid = Grid::new(&legend, settings)?;
        match (text, binary.as_mut()) {
            #[cfg(feature = "png")]
            (_, Some(source)) if is_picture => image::read(source, self.threshold, &mut grid)?,
            #[cfg(feature = "npy")]
            (_, Some(source)) => array::read(source, self.size.is_some(), &mut grid)?,
            #[cfg(feature = "tiled")]
            (Some(text), _) if is_tiled => {
                tiled::read(&text.into_text(settings)?, self.layer.as_deref(), &mut grid)?
            }
            (Some(text), _) if !is_tiled => match brackets::find(&text.lines, &legend) {
                Some(start) => brackets::read(text, start, &mut grid)?,
                None => rows::read(text, &mut grid, self.size, header.is_some())?,
            },
            _ => {
                return refusal(
                    "this is XML or a JSON object: a Tiled map is read by the command, or with the library's tiled feature",
                );
            }
        }
        header.map_or(Ok(()), |header| header.check(&mut grid))?;
        grid.finish(self.size)
    }
}
