//! How the lines of a text map are split into cells.

use std::borrow::Cow;
use std::ops::Range;

use super::labels::{Labels, is_rule, place, stated_sides};
use super::legend::Legend;
use super::number::Number;
use super::opening::{Line, is_blank, is_prose};
use crate::error::{Error, Result};
use crate::notation::{Cells, Separator};

const BARS: Separator = Separator::Delimiter(b'|');

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// `None` if each character is a square.
    pub separator: Option<Separator>,
    /// The cell that is itself a row of characters, as in `8 | S..#`.
    packed_cell: Option<usize>,
    /// The empty columns of a sheet before the map.
    pub margin: usize,
    /// Whether it is a sheet with no other way to write an open square.
    pub has_open_empty_cells: bool,
}

/// The lines that are likely to be rows: not words, not a border, and not a size.
pub(super) fn likely_rows<'a>(lines: &'a [Line], legend: &Legend) -> Vec<&'a str> {
    let is_filled =
        |text: &&str| !is_blank(text) || legend.open.contains(' ') && text.contains(' ');
    let all = lines.iter().map(|(_, text)| text.as_str());
    let mut filled: Vec<_> = all.clone().filter(is_filled).collect();
    filled.retain(|text| !is_rule(text) || text.contains(|mark| legend.open.contains(mark)));
    let mut rows: Vec<_> =
        filled.iter().copied().filter(|text| !is_prose(text, &legend.open)).collect();
    if filled.is_empty() {
        return all.collect();
    } else if rows.is_empty() {
        // The cells themselves are words, and any title is at the top.
        return filled.split_off(filled.len() / 2);
    } else if rows.len() > 1 && stated_sides(rows[0], false).is_some() {
        rows.remove(0);
    }
    rows
}

impl Style {
    /// The ways to split these `rows` of the `lines`. The first is taken, unless only another has the
    /// map's size. A character that the caller calls open is a square, and separates nothing.
    pub fn all(
        lines: &[Line],
        rows: &[&str],
        legend: &Legend,
        is_sized: bool,
    ) -> Result<Vec<Self>> {
        let most = |holds: &dyn Fn(&str) -> bool| {
            2 * rows.iter().filter(|row| holds(row)).count() >= rows.len().max(1)
        };
        let refusal = |cause: String| Err(Error::input(cause).at(lines[0].0, Some(1)));
        let is_padding = |space: char| space.is_whitespace() && !legend.open.contains(space);
        // Tabs that only indent a row separate nothing, but beside a lone cell they are empty cells.
        let has = |row: &str, mark| {
            row.trim_matches('\t').contains(mark)
                || row.contains(mark) && is_cell(row.trim_matches(is_padding))
        };
        let is_split_by = |row: &str, mark, is_cell: &dyn Fn(&str) -> bool| {
            let mut cells = row.trim().trim_matches(mark).split(mark).map(str::trim);
            row.matches(mark).count()
                > usize::from(row.trim().ends_with(mark) && !row.contains(' '))
                && cells.all(is_cell)
        };
        let is_square =
            |cell: &str| is_cell(cell) || legend.has_long_cells() && !cell.contains(' ');
        let has_bars = !legend.open.contains('|') && most(&|row| is_split_by(row, '|', &is_square));
        let is_markdown = lines
            .iter()
            .any(|(_, text)| is_rule(text) && text.contains("-|") && !text.contains('+'));
        // Bars between bare symbols are the walls of many a maze.
        let is_a_table = is_markdown
            || most(&|row| row.contains([' ', '0', '1'])) && !rows.iter().all(|row| is_rule(row));
        let is_one_quoted_cell =
            |row: &str| row.trim_start().starts_with('"') && row.matches('"').count() == 2;
        let is_one_float = |row: &str| row.contains("e+") && Number::parse(row.trim()).is_some();
        let is_labelled = |row: &str| {
            row.split_once(['|', ':']).is_some_and(|(label, _)| label.trim().parse::<u32>().is_ok())
        };
        let is_spaced = |row: &str| row.trim().contains(' ');
        let separates_digits = |&mark: &char| {
            // Open characters such as `1,10` were likely meant as a list of whole cells.
            let is_list = legend.open.trim_matches(mark).contains(mark);
            let is_number =
                |cell: &str| (cell.len() == 1 || is_list) && cell.parse::<u64>().is_ok();
            rows.len() > 1 && rows.iter().all(|row| is_split_by(row, mark, &is_number))
        };
        let is_delimiter =
            |&mark: &char| !legend.open.contains(mark) && most(&|row| has(row, mark));

        let first = if let Some(mark) = ['\t', ';', ','].into_iter().find(is_delimiter) {
            Some(Separator::Delimiter(mark as u8))
        } else if !legend.open.contains('"') && most(&is_one_quoted_cell) {
            Some(Separator::Delimiter(b','))
        } else if has_bars && is_a_table && !legend.open.contains(' ') {
            Some(BARS)
        } else if let Some(mark) = [',', ';', '|'].into_iter().find(separates_digits) {
            return refusal(format!(
                "each '{mark}' could be a square, or separate the squares: leave it out of the open characters if it separates"
            ));
        } else if legend.open.contains(' ') {
            let looks_spaced = |row: &&str| {
                is_rule(row)
                    || is_labelled(row)
                    || is_spaced(row) && row.split_whitespace().all(is_cell)
            };
            if rows.len() > 1 && has_open_symbols(rows, legend) && rows.iter().all(looks_spaced) {
                return refusal(
                    "the spaces seem to separate the squares, so they cannot also be open squares"
                        .into(),
                );
            }
            None
        } else {
            (legend.has_long_cells()
                || most(&is_spaced)
                || most(&is_labelled)
                || most(&is_one_float))
            .then_some(Separator::Spaces)
        };
        let is_used = |mark: u8| {
            !legend.open.contains(char::from(mark))
                && lines.iter().any(|(_, text)| text.contains(char::from(mark)))
        };
        let others =
            b"\t;,| ".iter().filter(|&&mark| is_sized && is_used(mark) || mark == b'|' && has_bars);
        let others = others
            .map(|&mark| {
                Some(if mark == b' ' { Separator::Spaces } else { Separator::Delimiter(mark) })
            })
            .chain(is_sized.then_some(None))
            .filter(|&other| other != first);
        Ok(std::iter::once(first)
            .chain(others)
            .map(|separator| Self::new(separator, rows, legend))
            .collect())
    }

    fn new(separator: Option<Separator>, rows: &[&str], legend: &Legend) -> Self {
        let mut style = Self { separator, ..Self::default() };
        let Some(separator) = separator else { return style };
        let mut cells = Cells::new(separator);
        let (mut margin, mut has_open_cell, mut packed, mut labels) =
            (usize::MAX, false, Vec::new(), Vec::new());
        for row in rows {
            style.split(row, legend, &mut cells);
            let is_filled = |&(_, cell): &(usize, &str)| !cell.trim().is_empty() && !is_rule(cell);
            let filled: Vec<_> = cells.iter().enumerate().filter(is_filled).take(4).collect();
            margin =
                margin.min(cells.iter().position(|cell| !cell.trim().is_empty()).unwrap_or(margin));
            has_open_cell |= cells
                .iter()
                .any(|cell| legend.opens(cell.trim()) || cell == " " && legend.opens(cell));
            // A packed row stands alone, or after a label that may be repeated behind it.
            match filled[..] {
                [(index, cell)] | [_, (index, cell)] | [_, (index, cell), _] if is_packed(cell) => {
                    packed.push(index);
                    labels.extend((filled.len() > 1).then(|| filled[0].1.to_owned()));
                }
                _ => {}
            }
        }
        let labels: Vec<_> = labels.iter().map(String::as_str).collect();
        let is_packed = !legend.has_long_cells()
            && 2 * packed.len() >= rows.len() + usize::from(labels.is_empty())
            && (labels.is_empty() || Labels::of(&labels).is_some());
        style.packed_cell = packed.get(packed.len() / 2).copied().filter(|_| is_packed);
        style.has_open_empty_cells =
            separator != Separator::Spaces && style.packed_cell.is_none() && !has_open_cell;
        style.margin = if style.has_open_empty_cells || margin == usize::MAX { 0 } else { margin };
        style
    }

    /// Splits a separated line. Returns the cells that count, and whether every quote is closed.
    pub fn split(&self, line: &str, legend: &Legend, cells: &mut Cells) -> (Range<usize>, bool) {
        let inside = line.trim_end().strip_suffix('|').filter(|_| self.separator == Some(BARS));
        let unboxed = inside
            .filter(|line| line.trim_start().starts_with('|'))
            .map(|line| line.replacen('|', " ", 1));
        let is_closed = cells.split(&unboxed.map_or(Cow::Borrowed(line), Cow::Owned));
        self.packed_cell.into_iter().for_each(|index| cells.unpack(index));
        let end = match cells.filled() {
            _ if self.has_open_empty_cells => cells.len(),
            _ if legend.open.contains(' ') => {
                cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
            }
            filled => filled,
        };
        (self.margin.min(end)..end, is_closed)
    }

    /// A packed row without the white space around it, unless that is open.
    pub fn unpadded<'a>(line: &'a [u8], legend: &Legend) -> &'a [u8] {
        let is_padding =
            |byte: &&u8| byte.is_ascii_whitespace() && !legend.open.contains(char::from(**byte));
        let row = &line[line.iter().take_while(is_padding).count()..];
        &row[..row.len() - row.iter().rev().take_while(is_padding).count()]
    }

    /// Whether a line holds nothing at all: it is blank, or only rules off the rows of a table.
    pub fn skips(&self, line: &str, legend: &Legend) -> bool {
        match self.separator {
            None => {
                let row = Self::unpadded(line.as_bytes(), legend);
                row.iter().all(|&byte| {
                    b"\t,;\"".contains(&byte) && !legend.open.contains(char::from(byte))
                })
            }
            Some(Separator::Delimiter(mark))
                if line.contains(char::from(mark)) && is_blank(line) =>
            {
                false
            }
            // Single dashes between spaces, or open ones, are a row of squares.
            Some(BARS) if is_rule(line) && line.contains(['-', '=']) => {
                line.contains(['+', ':', '='])
                    || line.contains("--")
                    || !line.trim().contains(' ') && !legend.opens("-")
            }
            _ => is_blank(line) && !(legend.open.contains(' ') && line.contains('"')),
        }
    }
}

/// Whether the rows have spaces and nothing else that could be open, like a maze with corridors.
pub(super) fn may_have_open_spaces(rows: &[&str], legend: &Legend) -> bool {
    !has_open_symbols(rows, legend)
        && !legend.open.contains(' ')
        && rows.iter().any(|row| row.trim_end().contains(' ') && !row.contains([',', ';', '\t']))
}

fn has_open_symbols(rows: &[&str], legend: &Legend) -> bool {
    let could_be_open = |symbol: char| {
        symbol == '.' || symbol.is_ascii_digit() || symbol != ' ' && legend.open.contains(symbol)
    };
    rows.iter().any(|row| row.contains(could_be_open))
}

fn is_cell(word: &str) -> bool {
    word.chars().count() <= 1 || !is_packed(word)
}

/// Whether a cell is several squares. Noughts and ones are more likely that than a number.
fn is_packed(cell: &str) -> bool {
    let is_label =
        cell.starts_with(char::is_lowercase) && !cell.starts_with('x') && place(cell).is_some();
    cell.chars().count() > 1
        && !is_label
        && (Number::parse(cell).is_none() || cell.bytes().all(|digit| b"01".contains(&digit)))
}
