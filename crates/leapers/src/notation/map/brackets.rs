//! A matrix in brackets, as JSON, Python, NumPy, C and Java print or spell one.
//!
//! The innermost lists are the rows, with or without a list around them. Commas are optional, since
//! NumPy prints none. A single list of strings is a list of packed rows.

use std::io::Read;

use super::grid::Grid;
use super::legend::Legend;
use super::opening::{Line, Opening, is_blank, is_prose};
use crate::error::{Error, Result};

use crate::notation::quoted;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
/// A list of rows.
const DEEPEST: usize = 2;

/// Where the matrix starts: its line's number, and the offset after any `grid =` or `np.array(`.
pub(super) fn find(lines: &[Line], legend: &Legend) -> Option<(u64, usize)> {
    for (index, (number, line)) in lines.iter().enumerate() {
        let value = line
            .split_once('=')
            .filter(|(name, _)| name.contains(char::is_alphabetic) && !name.contains("(["));
        let value = value.map_or(&line[..], |(_, value)| value).trim_start();
        // Java names the type again, as in `new int[][]{`.
        let value = value
            .strip_prefix("new ")
            .and_then(|rest| Some(&rest[rest.find('{')?..]))
            .unwrap_or(value);
        let call =
            value.trim_start_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '.');
        let is_call = value.starts_with(char::is_alphabetic) && call.starts_with("([");
        let matrix = if is_call { &call[1..] } else { value };
        if let Some(inside) = matrix.strip_prefix(OPENERS).map(str::trim_start) {
            // A map may draw its walls with brackets, but then it has no numbers, quotes or commas.
            let is_listing = |text: &str| {
                text.contains(|mark: char| mark.is_ascii_digit() || ",\"'".contains(mark))
                    || text.contains("True")
                    || text.contains("False")
            };
            let starts_a_list = inside.is_empty()
                || inside.starts_with(OPENERS)
                || inside.starts_with(['"', '\''])
                || matrix.starts_with('[') && !is_prose(inside, "TrueFalse");
            let is_packed = legend.open.contains(OPENERS);
            if starts_a_list
                && !is_packed
                && lines[index..].iter().any(|(_, line)| is_listing(line))
            {
                return Some((*number, line.len() - matrix.len()));
            }
        }
        if !is_blank(line) && !is_prose(line, &legend.open) {
            break;
        }
    }
    None
}

pub(super) fn read(
    opening: Opening<impl Read>,
    (first_line, offset): (u64, usize),
    grid: &mut Grid,
) -> Result<()> {
    let titles =
        opening.lines.iter().filter(|(number, text)| *number < first_line && !is_blank(text));
    grid.dropped_lines.extend(titles.map(|&(number, _)| number));
    let mut matrix = Matrix {
        legend: grid.legend,
        grid,
        open: Vec::new(),
        row_depth: None,
        is_packed: false,
        has_item: false,
        has_ended: false,
    };
    opening.for_each(|number, line| match number.cmp(&first_line) {
        std::cmp::Ordering::Less => Ok(()),
        order => matrix.take(
            number,
            &String::from_utf8_lossy(line),
            if order.is_eq() { offset } else { 0 },
        ),
    })?;
    match matrix.open.last() {
        Some(&(_, line)) => {
            Err(Error::input("a bracket on this line is never closed").at(line, None))
        }
        None => {
            matrix.grid.is_flat_list =
                matrix.row_depth == Some(1) && !matrix.is_packed && matrix.grid.size().1 == 1;
            Ok(())
        }
    }
}

struct Matrix<'g, 'a> {
    grid: &'g mut Grid<'a>,
    legend: &'a Legend<'a>,
    /// The closing brackets that are due, and the lines of their partners.
    open: Vec<(char, u64)>,
    /// How many brackets are around a cell, once one has been seen.
    row_depth: Option<usize>,
    /// Whether the cells are strings that each hold a row.
    is_packed: bool,
    /// Whether there has been an item since the last comma or opening bracket.
    has_item: bool,
    has_ended: bool,
}

impl Matrix<'_, '_> {
    fn take(&mut self, number: u64, line: &str, mut offset: usize) -> Result<()> {
        if self.has_ended
            && line.contains(char::is_alphanumeric)
            && !line.contains("dtype")
            && self.grid.dropped_lines.len() < 64
        {
            self.grid.dropped_lines.push(number);
        }
        loop {
            let rest = line[offset..].trim_start();
            offset = line.len() - rest.len();
            let place =
                |error: Error| error.at(number, Some(line[..offset].chars().count() as u64 + 1));
            match self.token(rest, number).map_err(place)? {
                0 => return Ok(()),
                length => offset += length,
            }
        }
    }

    /// Takes the token that starts `rest`, and returns its length: 0 at the end of the line.
    fn token(&mut self, rest: &str, number: u64) -> Result<usize> {
        let depth = self.open.len();
        let is_in_row = depth > 0
            && !self.is_packed
            && self.row_depth.map_or(depth == DEEPEST, |row| row == depth);
        let Some(first) = rest.chars().next() else { return Ok(0) };
        if !is_in_row && (rest.starts_with("# ") || rest.starts_with("//")) {
            return Ok(0);
        } else if self.has_ended {
            // What may follow the matrix is the end of its statement, such as ", dtype=int8)".
            return match rest.contains(OPENERS) || rest.contains(']') {
                true => Err(Error::input("the matrix has ended, but more brackets follow")),
                false => Ok(0),
            };
        }
        if let Some(kind) = OPENERS.iter().position(|&opener| opener == first) {
            if depth == DEEPEST || self.row_depth == Some(depth) {
                return Err(Error::input(format!(
                    "a map is a list of rows, so its brackets go {DEEPEST} deep at most"
                )));
            }
            self.open.push((CLOSERS[kind], number));
            self.has_item = false;
        } else if CLOSERS.contains(&first) {
            if self.open.pop().is_none_or(|(closer, _)| closer != first) {
                return Err(Error::input(format!("this '{first}' closes no bracket")));
            } else if is_in_row {
                self.grid.end_row(number)?;
                if depth == 1
                    && self.grid.size().0 == 1
                    && rest[1..].trim_start().starts_with(OPENERS)
                {
                    return Err(Error::input(
                        "each square seems to have brackets of its own: remove them",
                    ));
                }
            }
            (self.has_item, self.has_ended) = (true, depth == 1 && !is_in_row);
        } else if first == ',' {
            if !std::mem::take(&mut self.has_item) {
                return Err(Error::input("an item is missing before this comma"));
            }
        } else {
            return self.item(rest, number);
        }
        Ok(1)
    }

    fn item(&mut self, rest: &str, number: u64) -> Result<usize> {
        let quote = rest.chars().next().filter(|&quote| quote == '"' || quote == '\'');
        let ends = |mark: char| {
            mark.is_whitespace()
                || mark == ','
                || CLOSERS.contains(&mark)
                || OPENERS.contains(&mark)
        };
        let cell = match quote {
            Some(quote) => {
                rest[1..]
                    .split_once(quote)
                    .ok_or_else(|| Error::input("this quote is never closed"))?
                    .0
            }
            None => rest.split(ends).next().unwrap_or(rest),
        };
        let (depth, length) = (self.open.len(), cell.len() + 2 * usize::from(quote.is_some()));
        let is_first = self.row_depth.is_none();
        if quote.is_none() && cell == "..." {
            return Err(Error::input(
                "'...' stands for squares that NumPy left out: save the array with numpy.save",
            ));
        } else if depth == 0 || *self.row_depth.get_or_insert(depth) != depth {
            return Err(Error::input(format!("{} is outside the rows' brackets", quoted(cell))));
        }
        self.is_packed |= is_first
            && depth == 1
            && quote.is_some()
            && cell.chars().count() > 1
            && !self.legend.has_long_cells();
        self.has_item = true;
        let mut push =
            |cell: &str| self.grid.meaning(cell).and_then(|meaning| self.grid.push(meaning));
        if !self.is_packed {
            return push(cell).map(|()| length);
        }
        cell.chars().try_for_each(|square| push(square.encode_utf8(&mut [0; 4])))?;
        self.grid.end_row(number).map(|()| length)
    }
}
