//! The outer lines of a text map as a table of cells, which is all that is needed to find its frame.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::labels::{Labels, is_rule, place, stated_sides};
use super::legend::Legend;
use super::opening::{Line, is_prose};
use super::style::Style;
use crate::notation::Cells;

/// A frame has up to this many columns on each side: two indexes and a bar.
pub(super) const THICKEST: usize = 3;
/// This many rows and columns are enough to judge a line by.
const SAMPLE: usize = 64;
/// A frame has up to this many lines below the map.
pub(super) const LONGEST_FOOTER: usize = 12;
const LONGEST_TEXT: usize = 256;

pub(super) struct Table<'a> {
    pub style: Style,
    pub legend: &'a Legend<'a>,
    pub rows: Vec<Row>,
    /// How many cells most rows have.
    pub width: usize,
    /// How many rows are left out between the first ones and the last, if the file has been read to its end.
    pub left_out: Option<usize>,
    /// The rows before the gap.
    first_rows: usize,
    /// The letters that the map uses, which do not make a line prose.
    letters: String,
}

pub(super) struct Row {
    pub number: u64,
    /// How the line begins.
    pub text: String,
    /// How many cells it has, or 0 if it cannot be a row.
    pub length: usize,
    pub is_prose: bool,
    /// Whether it is the heading of a Markdown table.
    pub is_ruled_off: bool,
    /// The first cells, and if it is a long row the last few.
    cells: Vec<String>,
    left_out: usize,
}

/// The part of a table that is squares.
#[derive(Clone, PartialEq)]
pub(super) struct Reading {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl<'a> Table<'a> {
    pub fn new(
        style: Style,
        lines: &[Line],
        is_whole: bool,
        likely_rows: &[&str],
        legend: &'a Legend,
    ) -> Self {
        let used = likely_rows.iter().flat_map(|row| row.chars().take(LONGEST_TEXT));
        let mut letters = legend.open.clone();
        used.filter(|letter| letter.is_alphabetic()).for_each(|letter| {
            letters.extend((!letters.contains(letter)).then_some(letter));
        });
        let mut table = Self {
            style,
            legend,
            rows: Vec::new(),
            width: 0,
            left_out: None,
            first_rows: 0,
            letters,
        };
        table.append(lines, SAMPLE + LONGEST_FOOTER, is_whole.then_some(0));
        if let ([first, ..], [_, second, ..]) = (&mut table.rows[..], lines) {
            first.is_ruled_off =
                lines[0].0 == first.number && is_rule(&second.1) && style.skips(&second.1, legend);
        }
        // Rows with squares that the legend knows outvote titles and labels.
        let mut votes = FxHashMap::<usize, (usize, usize, usize)>::default();
        for row in table.rows.iter().filter(|row| row.length > 0) {
            let could_be_row = !row.is_prose
                && (!is_rule(&row.text) || row.cells.iter().any(|cell| legend.opens(cell)))
                && !row.text.contains(char::REPLACEMENT_CHARACTER);
            let has_symbol = could_be_row && row.cells.iter().any(|cell| legend.is_symbol(cell));
            let is_labels =
                Labels::of(&row.filled()).is_some() || stated_sides(&row.text, false).is_some();
            let votes = votes.entry(row.length).or_default();
            *votes = (
                votes.0 + usize::from(has_symbol && !is_labels),
                votes.1 + usize::from(could_be_row),
                votes.2 + 1,
            );
        }
        table.width = votes
            .into_iter()
            .max_by_key(|&(length, votes)| (votes, length))
            .map_or(0, |(length, _)| length);
        table
    }

    /// Adds the first `count` of these lines and the last few. `before` rows have been left out above them.
    pub fn append(&mut self, lines: &[Line], count: usize, before: Option<usize>) {
        let mut cells = self.style.separator.map(Cells::new);
        let mut rows = lines.iter().filter_map(|line| self.row(line, cells.as_mut()));
        let first: Vec<_> = rows.by_ref().take(count).collect();
        let (mut last, mut left_out) = (std::collections::VecDeque::new(), 0);
        for row in rows {
            last.push_back(row);
            left_out += usize::from(last.len() > LONGEST_FOOTER && last.pop_front().is_some());
        }
        self.first_rows = self.first_rows.min(self.rows.len()) + first.len();
        self.rows.extend(first.into_iter().chain(last));
        self.left_out = before.map(|before| before + left_out);
    }

    /// `None` for a line with nothing on it.
    fn row(&self, (number, line): &Line, cells: Option<&mut Cells>) -> Option<Row> {
        let (style, legend) = (&self.style, self.legend);
        if style.skips(line, legend) {
            return None;
        }
        let ((cells, left_out), could_be_row) = match cells {
            Some(cells) => {
                let (counted, _) = style.split(line, legend, cells);
                let is_in_margin =
                    cells.iter().take(counted.start).any(|cell| !cell.trim().is_empty());
                let counted = Some(counted).filter(|counted| counted.end > 0)?;
                let counted = if is_in_margin { 0..counted.end } else { counted };
                (
                    abridged(counted.len(), counted.map(|index| cells.get(index).trim())),
                    !is_in_margin,
                )
            }
            None => {
                let row = str::from_utf8(Style::unpadded(line.as_bytes(), legend)).ok()?;
                let characters =
                    row.char_indices().map(|(at, letter)| &row[at..at + letter.len_utf8()]);
                (
                    abridged(row.chars().count(), characters),
                    legend.open.contains(' ') || !row.contains(' '),
                )
            }
        };
        let text: String = line.chars().take(LONGEST_TEXT).collect();
        let length = if could_be_row { cells.len() + left_out } else { 0 };
        Some(Row {
            number: *number,
            is_prose: is_prose(&text, &self.letters),
            text,
            length,
            is_ruled_off: false,
            cells,
            left_out,
        })
    }

    /// Whether every row of the reading has the table's width.
    pub fn is_even(&self, reading: &Reading) -> bool {
        self.rows[reading.rows.clone()].iter().all(|row| row.length == self.width)
    }

    pub fn whole(&self) -> Reading {
        Reading { rows: 0..self.rows.len(), columns: 0..self.width }
    }

    /// The width, and the height if the file has been read to its end.
    pub fn size(&self, reading: &Reading) -> (i64, Option<i64>) {
        (reading.columns.len() as i64, self.left_out.map(|more| (reading.rows.len() + more) as i64))
    }

    /// The cells of a row that lie over the reading's columns, or all of them if it has another length.
    pub fn across<'s>(&'s self, row: usize, reading: &Reading) -> Vec<&'s str> {
        let row = &self.rows[row];
        let cells = row.cells.iter().map(String::as_str);
        if row.length != self.width {
            return row.filled();
        }
        let end = if row.left_out > 0 { SAMPLE } else { reading.columns.end };
        cells.take(end).skip(reading.columns.start).collect()
    }

    /// The cells of an outer column that lie beside the reading's first rows.
    pub fn down<'s>(&'s self, column: usize, reading: &Reading) -> Vec<&'s str> {
        let end = if self.left_out == Some(0) {
            self.rows.len()
        } else {
            self.first_rows.min(SAMPLE - LONGEST_FOOTER)
        };
        let rows = self.rows[..reading.rows.end.min(end)].iter().skip(reading.rows.start);
        let cell = |row: &'s Row| {
            &row.cells[if column < SAMPLE { column } else { column - row.left_out }][..]
        };
        rows.filter(|row| row.length == self.width).map(cell).collect()
    }

    /// How unusual the reading's squares are. Names and numbers past 1 count half as much as other marks.
    pub fn strangeness(&self, reading: &Reading) -> usize {
        let weight = |cell: &str| match cell {
            "" | "0" | "1" => 0,
            _ if self.legend.is_symbol(cell) && !self.legend.is_name(cell) => 0,
            _ if self.legend.is_number_or_name(cell) => 1,
            _ => 2,
        };
        self.inside(reading).map(weight).sum()
    }

    /// A sample of the reading's squares.
    pub fn inside<'s>(&'s self, reading: &'s Reading) -> impl Iterator<Item = &'s str> + Clone {
        let rows = self.rows[reading.rows.clone()].iter().filter(|row| row.length == self.width);
        let squares = |row: &'s Row| {
            row.cells
                .iter()
                .take(reading.columns.end.saturating_sub(row.left_out))
                .skip(reading.columns.start)
        };
        rows.flat_map(squares).map(String::as_str)
    }
}

impl Row {
    /// The cells that are not blank.
    pub fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.trim().is_empty()).collect()
    }

    /// Its cells as a label for each of the reading's columns, after any caption in the corner. A corner that
    /// could be a square, or a label itself, leaves that in doubt.
    pub fn as_heading(&self, reading: &Reading, legend: &Legend) -> Option<Labels> {
        let mut beyond = self.cells.iter().skip(reading.columns.end).filter(|_| self.length > 0);
        beyond.all(|cell| place(cell).is_none()).then_some(())?;
        let mut cells = self.filled();
        if let [packed] = cells[..] {
            cells = packed.split("").filter(|cell| !cell.is_empty()).collect();
        }
        cells.retain(|cell| !is_rule(cell));
        let captions = (cells.len() + self.left_out).checked_sub(reading.columns.len())?;
        let (corner, labels) = cells.split_at_checked(captions)?;
        let is_caption = |cell: &&str| !legend.is_symbol(cell) && cell.parse::<f64>().is_err();
        (captions <= reading.columns.start && corner.iter().all(is_caption)).then_some(())?;
        Labels::of(&labels[..labels.len() - if self.left_out > 0 { THICKEST } else { 0 }])
    }
}

/// The first and the last of `count` cells, and how many lie between them.
fn abridged<'a>(
    count: usize,
    cells: impl DoubleEndedIterator<Item = &'a str> + Clone,
) -> (Vec<String>, usize) {
    let first = count.min(SAMPLE);
    let mut last: Vec<_> = cells.clone().rev().take(THICKEST.min(count - first)).collect();
    last.reverse();
    let left_out = count - first - last.len();
    (cells.take(first).chain(last).map(String::from).collect(), left_out)
}
