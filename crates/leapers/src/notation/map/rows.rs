//! Reads the rows of a text map, once its frame is known, and keeps only their bits.

use std::io::Read;

use std::ops::Range;

use super::frame::{self, ALL_SIDES};
use super::grid::Grid;
use super::labels::stated_sides;
use super::legend::Meaning;
use super::looks::Side;
use super::opening::{Line, Opening, drop_comments, is_prose};
use super::style::{self, Style};
use super::table::{LONGEST_FOOTER, Reading, Table};
use crate::error::{Error, InputKind, Result};
use crate::limits::ensure_room;
use crate::notation::{Cells, Separator};

/// A longer line is checked against the memory limit before it is split or held.
const LONG_LINE: usize = 1 << 16;
const ANOTHER_WAY: &str = "but the map has another way to write an open square: fill it in";

/// `size` is the caller's. With `is_stated`, the file's own header has given one, which the caller checks.
pub(super) fn read(
    mut opening: Opening<impl Read>,
    grid: &mut Grid,
    size: Option<(i64, i64)>,
    is_stated: bool,
) -> Result<()> {
    grid.dropped_lines.extend(drop_comments(&mut opening.lines));
    let (mut table, mut reading, has_spaces) = loop {
        match find_frame(&opening, grid, size)? {
            Some(found) => break found,
            None => opening.read_all(grid.settings)?,
        }
    };
    let stated = (0..reading.rows.start)
        .rev()
        .find(|&row| stated_sides(&table.rows[row].text, false).is_some());
    let is_settled = is_stated || size.is_some() || stated.is_some();
    let cells = table.style.separator.map(Cells::new);
    let (style, width, columns) = (table.style, table.width, reading.columns.clone());
    let mut rows = Rows {
        grid,
        style,
        width,
        columns,
        cells,
        is_settled,
        has_spaces,
        indent: None,
        first_empty_cell: None,
        empty_row: None,
        gaps: Gaps::default(),
    };

    // The last lines could be a footer, so each waits until enough have followed it, or a plain row has.
    let first = table.rows.get(reading.rows.start).map_or(0, |row| row.number);
    let mut waiting: Vec<Line> = std::mem::take(&mut opening.lines);
    waiting.retain(|&(number, _)| number >= first);
    if !opening.is_whole {
        while let Some((number, line)) = opening.rest.next()? {
            let (is_plain, had_waited) = (rows.is_plain(line)?, !waiting.is_empty());
            let kept = if is_plain { 0 } else { LONGEST_FOOTER - 1 };
            for (number, line) in waiting.drain(..waiting.len().saturating_sub(kept)) {
                rows.take(number, line.as_bytes())?;
            }
            if is_plain {
                // Taking the lines that waited may have used the same buffer.
                if had_waited {
                    rows.grid.is_plain(line)?;
                }
                rows.grid.push_words(line)?;
                rows.end_row(number, Some(0).filter(|_| !rows.grid.legend.open.contains(' ')))?;
            } else if !line.is_empty() {
                rows.grid
                    .settings
                    .afford(2 * (LONGEST_FOOTER * line.len()) as u128, "the map's last lines")?;
                waiting.push((number, String::from_utf8_lossy(line).into_owned()));
            }
        }
        table.rows.retain(|row| waiting.first().is_none_or(|(number, _)| row.number < *number));
        let held = table.rows.len();
        table.append(&waiting, 0, Some(rows.grid.size().1 as usize - (held - reading.rows.start)));
        reading.rows.end = table.rows.len();
        let mut candidates = frame::candidates(&table, &reading, &[Side::Bottom]);
        candidates.retain(|candidate| candidate.reading.rows.end >= held);
        reading = match size
            .and_then(|size| frame::of_size(&table, &candidates, size).into_iter().next())
        {
            Some(reading) => reading,
            None => frame::plausible(&table, &candidates)?,
        };
    }
    let footer = table.rows.get(reading.rows.end).map_or(u64::MAX, |row| row.number);
    for (number, line) in waiting.iter().take_while(|&&(number, _)| number < footer) {
        rows.take(*number, line.as_bytes())?;
    }

    if let Some(row) = stated.filter(|&row| size.is_none() && !table.states_size(row, &reading)) {
        let (width, height) = grid.size();
        let cause =
            format!("this line is not a row, nor the size of the {width}x{height} map below it");
        return Err(Error::input(cause).at(table.rows[row].number, Some(1)));
    }
    let dropped = (0..reading.rows.start)
        .filter(|&row| Some(row) != stated)
        .chain(reading.rows.end..table.rows.len());
    grid.dropped_lines.extend(dropped.map(|row| table.rows[row].number));
    grid.dropped_columns = [reading.columns.start, table.width - reading.columns.end];
    let index = table.index(&reading).map(|(_, labels)| labels);
    grid.has_contrary_labels =
        table.heading(&reading).is_some_and(|labels| labels.contradict_chess(index));
    Ok(())
}

/// The table, its reading, and whether its spaces may be squares. `None` if that takes the whole file.
fn find_frame<'a>(
    opening: &Opening<impl Read>,
    grid: &mut Grid<'a>,
    size: Option<(i64, i64)>,
) -> Result<Option<(Table<'a>, Reading, bool)>> {
    let (legend, is_whole, first_lines) = (grid.legend, opening.is_whole, opening.first_lines());
    let likely = style::likely_rows(first_lines, legend);
    let has_spaces = style::may_have_open_spaces(&likely, legend);
    let longest = opening.lines.iter().map(|(_, text)| text.len()).max().unwrap_or(0);
    if longest > LONG_LINE
        && likely.iter().any(|row| row.trim().contains([' ', '\t', ',', ';', '|']))
        && !legend.open.contains(' ')
    {
        ensure_room(grid.settings, Cells::BYTES_PER_BYTE * longest as u128, "a line of text")?;
    }
    let sides = &ALL_SIDES[..if is_whole { 4 } else { 3 }];
    let styles = Style::all(first_lines, &likely, legend, size.is_some())?;
    let table_in = |style| Table::new(style, &opening.lines, is_whole, &likely, legend);
    let mut tables: Vec<_> = styles.into_iter().map(table_in).collect();
    if let Some(size) = size
        && let Some((index, readings)) = frame::best_of_size(&mut tables, sides, size)
    {
        let is_decided = is_whole || readings.len() == 1;
        return Ok(is_decided.then(|| (tables.swap_remove(index), readings[0].clone(), has_spaces)));
    }
    let mut tables: Vec<_> = tables
        .into_iter()
        .map(|table| {
            let candidates = frame::candidates(&table, &table.whole(), sides);
            (table, candidates)
        })
        .collect();
    let readings = tables.iter().flat_map(|(table, candidates)| {
        candidates.iter().filter_map(move |candidate| {
            let (width, height) = table.size(&candidate.reading);
            Some((table.strangeness(&candidate.reading), (width, height?)))
        })
    });
    let best =
        readings.min_by_key(|&(strangeness, (width, height))| (strangeness, -width * height));
    grid.size_without_borders = best.map(|(_, size)| size);
    let (table, candidates) = tables.swap_remove(0);
    match frame::plausible(&table, &candidates) {
        Err(_) if !is_whole => Ok(None),
        reading => Ok(Some((table, reading?, has_spaces))),
    }
}

/// The blank lines between rows. If they are not all alike, the file may hold several maps.
#[derive(Default)]
struct Gaps {
    last_line: Option<u64>,
    usual: Option<u64>,
}

struct Rows<'g, 'a> {
    grid: &'g mut Grid<'a>,
    style: Style,
    /// How many cells a row has with its frame, and those that are squares.
    width: usize,
    columns: Range<usize>,
    cells: Option<Cells>,
    /// Whether the map's size has been given.
    is_settled: bool,
    /// Whether its spaces may be squares.
    has_spaces: bool,
    /// The white space before the first row, which every other must have too.
    indent: Option<usize>,
    /// The line and the column of the first empty cell that was taken as open.
    first_empty_cell: Option<(u64, u64)>,
    /// A row of empty cells that are not open, which no row may follow.
    empty_row: Option<u64>,
    gaps: Gaps,
}

impl Rows<'_, '_> {
    /// Whether a line is a packed row of nothing but symbols that the map has used.
    fn is_plain(&mut self, line: &[u8]) -> Result<bool> {
        Ok(self.cells.is_none()
            && line.len() == self.width
            && self.columns.len() == self.width
            && self.grid.is_plain(line)?)
    }

    fn take(&mut self, number: u64, line: &[u8]) -> Result<()> {
        let indent = line.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let taken = match self.cells.take() {
            None => self.take_packed(number, line),
            Some(mut cells) => {
                let taken = self.take_cells(number, &String::from_utf8_lossy(line), &mut cells);
                self.cells = Some(cells);
                taken
            }
        };
        let ended = taken.and_then(|taken| {
            taken.map_or(Ok(()), |is_aligned| self.end_row(number, is_aligned.then_some(indent)))
        });
        ended.map_err(|error| match &error {
            Error::Input(fault)
                if self.has_spaces && fault.kind != InputKind::AmbiguousCharacter =>
            {
                error.of_kind(InputKind::AmbiguousSpaces)
            }
            Error::Input(_)
                if self.grid.size().1 > 0
                    && self.cells.is_none()
                    && is_prose(&String::from_utf8_lossy(line), &self.grid.legend.open) =>
            {
                Error::input(
                    "this line reads as words, but more rows follow: keep one map in a file",
                )
                .at(number, Some(1))
            }
            _ => error,
        })
    }

    /// `None` if the line is no row, and otherwise whether it must start under the row above.
    fn take_packed(&mut self, number: u64, line: &[u8]) -> Result<Option<bool>> {
        let (legend, row) = (self.grid.legend, Style::unpadded(line, self.grid.legend));
        let is_aligned = Some(!legend.open.contains(' '));
        if row.len() == self.columns.len()
            && row.len() == self.width
            && self.grid.push_plain(row)?
        {
            return Ok(is_aligned);
        }
        let text = String::from_utf8_lossy(row);
        if self.style.skips(&text, legend) {
            return Ok(None);
        }
        let first_column = (row.as_ptr().addr() - line.as_ptr().addr()) as u64 + 1;
        for (character, column) in
            text.chars().zip(first_column..).take(self.columns.end).skip(self.columns.start)
        {
            let meaning = match " \t,;\"".contains(character) && !legend.open.contains(character) {
                true => Err(Error::input("only some of the map's squares are separated")),
                false => self.grid.meaning(character.encode_utf8(&mut [0; 4])),
            };
            meaning
                .and_then(|meaning| self.grid.push(meaning))
                .map_err(|error| error.at(number, Some(column)))?;
        }
        self.check_length(number, text.chars().count()).map(|()| is_aligned)
    }

    fn take_cells(&mut self, number: u64, line: &str, cells: &mut Cells) -> Result<Option<bool>> {
        let (style, legend) = (self.style, self.grid.legend);
        if style.skips(line, legend) {
            // A border between two rows is no gap.
            self.gaps.last_line =
                self.gaps.last_line.map(|last| last + u64::from(line.contains('-')));
            return Ok(None);
        } else if line.len() > LONG_LINE {
            ensure_room(
                self.grid.settings,
                Cells::BYTES_PER_BYTE * line.len() as u128,
                "a line of text",
            )?;
        }
        let (counted, is_closed) = style.split(line, legend, cells);
        let at = |index| {
            let cells = &*cells;
            move |error: Error| error.at(number, Some(cells.column(line, index)))
        };
        if counted.end == 0 {
            self.empty_row.get_or_insert(number);
            return Ok(None);
        } else if !is_closed {
            return Err(at(cells.len() - 1)(Error::input("this quote is never closed")));
        } else if let Some(index) =
            cells.iter().take(style.margin).position(|cell| !cell.trim().is_empty())
        {
            return Err(at(index)(Error::input("this cell is left of where the other rows begin")));
        }
        for index in counted.clone().take(self.columns.end).skip(self.columns.start) {
            let meaning = self.meaning(cells.get(index), number, || cells.column(line, index))?;
            self.grid.push(meaning).map_err(at(index))?;
        }
        let is_spaced = style.separator == Some(Separator::Spaces);
        if is_spaced && self.has_spaces && line.trim().contains("  ") {
            return Err(at(0)(Error::input("the squares of this row are unevenly spaced")));
        }
        // Numbers of several digits are aligned on the right, so their rows start anywhere.
        let is_aligned = is_spaced
            && !line.contains(|digit: char| digit.is_ascii_digit())
            && cells.iter().all(|cell| cell.len() == 1);
        self.check_length(number, counted.len()).map(|()| Some(is_aligned))
    }

    fn meaning(&mut self, cell: &str, number: u64, column: impl Fn() -> u64) -> Result<Meaning> {
        let fault = |(line, column)| {
            Error::input(format!("this cell is empty, {ANOTHER_WAY}")).at(line, Some(column))
        };
        if cell.trim().is_empty() {
            if self.style.has_open_empty_cells {
                self.first_empty_cell.get_or_insert_with(|| (number, column()));
            } else if cell.is_empty() || !self.grid.legend.open.contains(' ') {
                return Err(fault((number, column())));
            }
            return Ok(Meaning::Open(self.grid.legend.cost_of(' ')));
        }
        let meaning =
            self.grid.meaning(cell.trim()).map_err(|error| error.at(number, Some(column())))?;
        // The first lines showed no open symbol, but here is one after all.
        if matches!(meaning, Meaning::Open(_))
            && std::mem::take(&mut self.style.has_open_empty_cells)
        {
            self.first_empty_cell.map_or(Ok(()), |place| Err(fault(place)))?;
        }
        Ok(meaning)
    }

    fn check_length(&self, number: u64, length: usize) -> Result<()> {
        if length == self.width {
            return Ok(());
        }
        let cause = format!(
            "the rows are ragged: this one has {length} cells, but others have {}",
            self.width
        );
        Err(Error::input(cause).at(number, Some(length.min(self.width) as u64 + 1)))
    }

    fn end_row(&mut self, number: u64, indent: Option<usize>) -> Result<()> {
        let gap = self.gaps.last_line.replace(number).map(|last| number - last);
        let (kind, line, cause) = if let Some(line) = self.empty_row {
            (InputKind::Other, line, format!("this row is empty, {ANOTHER_WAY}, or remove it"))
        } else if indent.is_some_and(|indent| *self.indent.get_or_insert(indent) != indent) {
            (InputKind::Other, number, "this row is indented differently from the first: fill the gaps with blocked squares, or remove them".into())
        } else if gap.is_some_and(|gap| *self.gaps.usual.get_or_insert(gap) != gap)
            && !self.is_settled
        {
            (
                InputKind::AmbiguousSize,
                number,
                "blank lines part only some of the rows, so these could be several maps or one"
                    .into(),
            )
        } else {
            return self.grid.end_row(number);
        };
        Err(Error::input_of(kind, cause).at(line, Some(1)))
    }
}
