//! The one test of an outer row or column: how much does it look like the squares inside it?
//!
//! It asks only what the cells are, and never which program wrote them. A line is unlike the squares if it
//! has another length, counts up or down, is drawn as a border, or has cells that occur nowhere inside.

use super::labels::{Labels, Script, is_rule, place, stated_sides};
use super::number::Number;
use super::opening::is_prose;
use super::table::{Reading, Table};

/// This many labels in a row are no accident, even among other numbers.
const TOO_MANY_FOR_CHANCE: usize = 5;
/// This many of a line's cells are looked for inside.
const MOST_COMPARED: usize = 16;

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub(super) enum Look {
    /// It is never dropped.
    Squares,
    /// It is squares, unless the map's size says otherwise.
    Odd,
    /// It could as well be either.
    Either,
    /// It is frame, unless the map's size says otherwise.
    Frame,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Table<'_> {
    /// The labels of the rows, if the reading has dropped some.
    pub fn index(&self, reading: &Reading) -> Option<(usize, Labels)> {
        let labels = |column| {
            Some((column, Labels::of(&self.down(column, reading)).filter(Labels::are_customary)?))
        };
        (0..reading.columns.start).rev().find_map(labels)
    }

    /// The labels of the columns, if the reading has dropped some.
    pub fn heading(&self, reading: &Reading) -> Option<Labels> {
        let mut outside =
            self.rows[..reading.rows.start].iter().chain(&self.rows[reading.rows.end..]);
        outside.find_map(|row| row.as_heading(reading, self.legend).filter(Labels::are_customary))
    }

    /// Whether the rows' labels are borne out by a bar beside them, or by labels over just the other columns.
    pub fn has_sure_labels(&self, reading: &Reading) -> bool {
        self.index(reading).is_some_and(|(column, index)| {
            let has_bar = column + 1 < reading.columns.start
                && self.down(column + 1, reading).into_iter().all(is_rule);
            let has_corner = || {
                self.rows[..reading.rows.start]
                    .iter()
                    .any(|row| row.filled().len() < self.width && !row.is_prose)
            };
            // So few labels could be chance, unless the corner is left blank for them.
            has_bar
                || self
                    .heading(reading)
                    .is_some_and(|heading| heading.length + index.length > 3 || has_corner())
        })
    }

    /// Whether a row gives the reading's size, in either order.
    pub fn states_size(&self, row: usize, reading: &Reading) -> bool {
        let ((width, height), row) = (self.size(reading), &self.rows[row]);
        let is_shaped_as_row = row.length == self.width;
        stated_sides(&row.text, true).is_some_and(|sides| match height {
            Some(height) => {
                (sides == [width, height] || sides == [height, width])
                    && (sides[0].min(sides[1]) > 1 || !is_shaped_as_row)
            }
            None => sides.contains(&width) && !is_shaped_as_row,
        })
    }

    /// The look of the row or the column at `place`, which `reading` leaves out on this `side`.
    pub fn look(&self, reading: &Reading, side: Side, place: usize) -> Look {
        let row = matches!(side, Side::Top | Side::Bottom).then(|| &self.rows[place]);
        let all_cells =
            if row.is_some() { self.across(place, reading) } else { self.down(place, reading) };
        let cells: Vec<_> = all_cells
            .iter()
            .copied()
            .filter(|cell| !cell.trim().is_empty() || self.legend.opens(cell))
            .collect();
        let (legend, inside) = (self.legend, self.inside(reading));
        let compared = &cells[..cells.len().min(MOST_COMPARED)];
        let foreign = compared
            .iter()
            .filter(|&&cell| !legend.is_symbol(cell) && inside.clone().all(|used| used != cell))
            .count();
        let is_half_foreign = foreign > 0 && 2 * foreign >= compared.len();
        let is_among_numbers = || {
            inside.clone().all(|cell| legend.is_number_or_name(cell) || is_rule(cell))
                && !inside.clone().all(is_rule)
        };
        let is_words = row.is_some_and(|row| row.is_prose);
        let has_index = || self.index(reading).is_some();
        // People seldom put anything on the right but a copy of what is on the left.
        let at_most = if side == Side::Right && !has_index() { Look::Odd } else { Look::Frame };

        at_most.min(if let Some(row) = row.filter(|row| row.length != self.width) {
            let is_size = side == Side::Top && stated_sides(&row.text, false).is_some();
            let is_heading = row
                .as_heading(reading, legend)
                .is_some_and(|labels| labels.length > 1 || has_index());
            // Otherwise it is more likely a row that has lost or gained a cell.
            let is_mark =
                |cell: &&str| legend.is_symbol(cell) && !cell.contains(char::is_alphanumeric);
            let fewest = if self.style.separator.is_some() {
                compared.len()
            } else {
                compared.len() / 2 + 1
            };
            let is_foreign = foreign >= fewest.max(1) && !compared.iter().any(is_mark);
            if is_words || is_size || is_heading || is_foreign { Look::Frame } else { Look::Odd }
        } else if side == Side::Top && self.states_size(place, reading) {
            if is_among_numbers() { Look::Either } else { Look::Frame }
        } else if cells.is_empty() {
            self.look_of_blank(reading, side, place)
        } else if cells.iter().all(|cell| is_rule(cell) && !legend.opens(cell)) {
            // A box of `+-|` is the real wall of many a maze.
            if has_index() || is_among_numbers() && self.style.separator.is_some() {
                Look::Frame
            } else {
                Look::Odd
            }
        } else if let Some(labels) = Labels::of(&all_cells).filter(Labels::are_customary) {
            let is_numbers_below =
                side == Side::Bottom && labels.script == Script::Digits && !has_index();
            match self.look_of_labels(labels, &cells, reading) {
                _ if self.has_sure_labels(reading)
                    && row.is_none_or(|row| row.as_heading(reading, legend).is_some()) =>
                {
                    Look::Frame
                }
                Look::Either if row.is_some_and(|row| row.is_ruled_off) => Look::Frame,
                Look::Either if is_numbers_below => Look::Odd,
                Look::Frame if side == Side::Bottom && labels.length < 3 && !has_index() => {
                    Look::Odd
                }
                look => look,
            }
        } else if is_words
            && is_half_foreign
            && (cells.iter().any(|cell| legend.of_cell(cell).is_err())
                || cells.iter().any(|cell| is_prose(cell, ""))
                    && inside.clone().all(|cell| !is_prose(cell, "")))
        {
            Look::Frame
        } else if self.could_be_a_word(&cells, side, foreign, &is_among_numbers) {
            Look::Either
        } else if is_half_foreign || is_words || Labels::of(&all_cells).is_some() {
            Look::Odd
        } else {
            Look::Squares
        })
    }

    fn look_of_blank(&self, reading: &Reading, side: Side, place: usize) -> Look {
        let is_innermost = match side {
            Side::Left => place + 1 == reading.columns.start,
            Side::Right => place == reading.columns.end,
            Side::Top => place + 1 == reading.rows.start,
            Side::Bottom => place == reading.rows.end,
        };
        let is_under_a_title = side == Side::Top
            && (self.rows[..place].last().is_some_and(|above| above.is_prose)
                || self.rows[place].is_ruled_off);
        match self.style.has_open_empty_cells {
            false if self.legend.open.contains(' ') => Look::Odd,
            false => Look::Frame,
            true if is_under_a_title => Look::Either,
            true if is_innermost => Look::Odd,
            true => Look::Frame,
        }
    }

    fn look_of_labels(&self, labels: Labels, cells: &[&str], reading: &Reading) -> Look {
        let (legend, inside) = (self.legend, self.inside(reading));
        let mut alike =
            inside.clone().filter_map(place).filter(|&(script, _)| script == labels.script);
        let is_foreign = alike.clone().next().is_none();
        // Whole numbers beside `0.0` or `True` are written differently from the map's own cells.
        let could_be_open = match labels.script {
            Script::Digits => {
                legend.open.contains(|open: char| open.is_ascii_digit())
                    && inside.clone().all(|cell| Number::parse(cell).is_none())
            }
            _ => cells.iter().all(|cell| legend.opens(cell)),
        };
        match labels.script {
            _ if labels.length < 2 => Look::Odd,
            Script::Words if could_be_open => Look::Odd,
            Script::Words | Script::Digits if is_foreign && !could_be_open => Look::Frame,
            Script::Capitals if labels.count_up() && labels.length > 2 => Look::Either,
            _ if labels.length == 2 || labels.script == Script::Capitals => Look::Odd,
            _ if labels.length < TOO_MANY_FOR_CHANCE
                && alike.any(|(_, value)| value == labels.greatest()) =>
            {
                Look::Odd
            }
            _ => Look::Either,
        }
    }

    /// Whether cells that could be squares also spell something, such as `Maze`, `x,y,z`, or names of rows.
    fn could_be_a_word(
        &self,
        cells: &[&str],
        side: Side,
        foreign: usize,
        is_among_numbers: &dyn Fn() -> bool,
    ) -> bool {
        let (legend, compared) = (self.legend, cells.len().min(MOST_COMPARED));
        let is_wordy = |cell: &&str| cell.chars().all(char::is_alphanumeric) && !legend.opens(cell);
        if !cells.iter().all(is_wordy) || cells.iter().all(|&cell| cell == cells[0]) {
            return false;
        }
        let is_packed = self.style.separator.is_none();
        let are_tiles = || {
            cells.iter().all(|cell| legend.is_number_or_name(cell))
                && cells.iter().any(|cell| !legend.is_name(cell))
                && is_among_numbers()
        };
        let are_distinct = (1..compared).all(|at| !cells[..at].contains(&cells[at]));
        if matches!(side, Side::Left | Side::Right) {
            legend.is_explicit()
                && foreign == compared
                && are_distinct
                && (cells.len() > 2 || !are_tiles())
        } else if cells.iter().all(|cell| legend.is_name(cell)) {
            // A row that begins with the customary name of the start is no word.
            is_packed
                && cells.len() > 2
                && cells[0] != "S"
                && (are_distinct || legend.is_explicit())
        } else {
            let is_customary = side == Side::Top || is_packed && cells.len() > 2;
            legend.is_explicit() && is_customary && 2 * foreign >= compared && !are_tiles()
        }
    }
}
