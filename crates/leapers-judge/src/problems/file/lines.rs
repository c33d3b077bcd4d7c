//! The fields of a case, each with its limits.

use std::collections::BTreeMap;

use leapers::MAX_COORDINATE;

use crate::input::{Limits, START, TARGET};

/// The numbers that a case has, as places in its array of values. Squares count from 0 there.
pub(super) const WIDTH: usize = 0;
pub(super) const HEIGHT: usize = 1;
pub(super) const FROM: usize = 2;
pub(super) const TO: usize = 4;
pub(super) type Values = [i64; 8];
/// A place that always holds 0, for a range that depends on no size.
const NOTHING: usize = 7;
/// Chess names have one letter and up to two digits.
pub(super) const LARGEST_CHESSBOARD: [i64; 2] = [26, 99];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number,
    ChessName,
    Grid,
}

/// Each field's key, its name in messages, its kind, and the places that it fills.
const KNOWN: [(&str, &str, Kind, [usize; 2]); 10] = [
    ("side", "the side", Kind::Number, [WIDTH, HEIGHT]),
    ("width", "the width", Kind::Number, [WIDTH; 2]),
    ("height", "the height", Kind::Number, [HEIGHT; 2]),
    ("from_column", START[1], Kind::Number, [FROM; 2]),
    ("from_row", START[0], Kind::Number, [FROM + 1; 2]),
    ("to_column", TARGET[1], Kind::Number, [TO; 2]),
    ("to_row", TARGET[0], Kind::Number, [TO + 1; 2]),
    ("from", "the start", Kind::ChessName, [FROM, FROM + 1]),
    ("to", "the target", Kind::ChessName, [TO, TO + 1]),
    ("grid", "the grid", Kind::Grid, [6; 2]),
];

pub(super) struct Field {
    pub key: &'static str,
    pub what: &'static str,
    pub kind: Kind,
    pub places: [usize; 2],
    /// What is written, less what is meant: 1 if rows count from 1.
    pub offset: i64,
    /// The value at this place is added to the ends of the two ranges, so a row ends with the height.
    pub size: usize,
    pub sensible: [i64; 2],
    pub judged: [i64; 2],
    pub ends_line: bool,
}

/// What the fields' ranges are worked out from.
pub(super) struct Ranges<'a> {
    pub limits: &'a BTreeMap<String, Limits>,
    pub first: i64,
    pub has_chess_names: bool,
    /// The least coordinate, if the board is unbounded.
    pub least_coordinate: Option<i64>,
}

/// Adds the fields of one line. `is_known` says which places are filled so far.
pub(super) fn add_line(
    line: &str,
    ranges: &Ranges,
    is_known: &mut [bool; 8],
    fields: &mut Vec<Field>,
) -> Result<(), String> {
    let keys: Vec<_> = line.split([' ', '\t', ',']).filter(|key| !key.is_empty()).collect();
    if keys.is_empty() || keys.len() > 1 && keys.contains(&"grid") {
        return Err("a line has some fields, or the grid alone".into());
    }
    for (at, word) in keys.iter().enumerate() {
        let Some(&(key, what, kind, places)) = KNOWN.iter().find(|known| known.0 == *word) else {
            let known: Vec<_> = KNOWN.iter().map(|known| known.0).collect();
            return Err(format!("unknown field '{word}'; the fields are {}", known.join(", ")));
        };
        let (is_size, axis) = (places[0] < FROM, places[0] % 2);
        let limit = ranges.limits.get(key).map(|range| [*range.start(), *range.end()]);
        let limit = || limit.ok_or_else(|| format!("'{key}' needs a range under [limits]"));
        let first = ranges.first;
        let (size, sensible, judged) = match ranges.least_coordinate {
            _ if places.iter().any(|&place| is_known[place]) => {
                return Err(format!("'{key}' is given twice, or is already fixed by another key"));
            }
            Some(least) if kind == Kind::Number && !is_size => {
                (NOTHING, [least.saturating_add(first).max(least), MAX_COORDINATE], limit()?)
            }
            Some(_) => return Err(format!("an unbounded board cannot have '{key}'")),
            None if is_size => {
                let most =
                    if ranges.has_chess_names { LARGEST_CHESSBOARD[axis] } else { MAX_COORDINATE };
                (NOTHING, [1, most], limit()?)
            }
            None if !is_known[WIDTH] || !is_known[HEIGHT] => {
                return Err(format!(
                    "the board's size must come before '{key}', or be given as `board`"
                ));
            }
            None if ranges.limits.contains_key(key) => {
                return Err(format!("'{key}' is limited by the board, and not under [limits]"));
            }
            None => (axis, [first, first - 1], [first, first - 1]),
        };
        if judged[0] < sensible[0] || judged[1] > sensible[1] {
            return Err(format!(
                "the limits of '{key}' must be from {} to {}",
                sensible[0], sensible[1]
            ));
        }
        places.iter().for_each(|&place| is_known[place] = true);
        let (offset, ends_line) = (if is_size { 0 } else { first }, at + 1 == keys.len());
        fields.push(Field { key, what, kind, places, offset, size, sensible, judged, ends_line });
    }
    Ok(())
}
