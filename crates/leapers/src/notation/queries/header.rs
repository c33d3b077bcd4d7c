//! Tells the lines at the top of a file of queries apart: titles, a header, or the first query.

use super::layout::{Layout, without_dashes};
use super::title::is_title;
use crate::error::{Error, Result};
use crate::model::Board;
use crate::notation::{Cells, Separator, not_text, parse_integer, quoted};

/// The names of the start's and the target's columns, in that order.
const HEADERS: [&[&str]; 3] =
    [&["from_x", "from_y", "to_x", "to_y"], &["from", "to"], &["x1", "y1", "x2", "y2"]];
pub(super) enum Opening {
    Blank,
    Header(Layout),
    /// A query, or what looks like one with a fault.
    Query,
    /// Words that cannot be a query, or the names of columns.
    Title,
    /// It may name the columns, in words that we do not know.
    Unknown,
}

pub(super) fn classify(line: &str, board: &Board) -> Result<Opening> {
    let mut cells = Cells::new(Separator::Any);
    cells.split(&without_dashes(line));
    let words: Vec<_> = cells.iter().take(cells.filled()).collect();
    Ok(match words[..] {
        [] => Opening::Blank,
        [version, "1" | "1.0"] if version.eq_ignore_ascii_case("version") => {
            Opening::Header(Layout::scenario())
        }
        _ => match header(line)? {
            Some(layout) => Opening::Header(layout),
            None if looks_like_a_query(&words, board) => Opening::Query,
            None if is_title(line) => Opening::Title,
            None => Opening::Unknown,
        },
    })
}

pub(super) fn unknown(line: &str) -> Error {
    let known = HEADERS.map(|names| names.join(",")).join(" or ");
    let cause = format!(
        "{} is neither a query nor a known header, which has each of {known} once",
        quoted(line)
    );
    not_text(line).unwrap_or_else(|| Error::input(cause))
}

pub(super) fn counts_columns(line: &str) -> bool {
    line.split([',', ';', '\t', ' ', '"']).filter(|word| !word.is_empty()).eq(["0", "1", "2", "3"])
}

fn header(line: &str) -> Result<Option<Layout>> {
    // NumPy writes its header as a comment.
    let line = line.strip_prefix("# ").unwrap_or(line);
    let mut is_partial = false;
    for separator in b",;\t".map(Separator::Delimiter).into_iter().chain([Separator::Any]) {
        let mut cells = Cells::new(separator);
        cells.split(line);
        let name = |cell: &str| {
            cell.trim().trim_start_matches('#').to_lowercase().replace([' ', '-'], "_")
        };
        let names: Vec<_> = cells.iter().map(name).collect();
        for columns in HEADERS {
            let named = names.iter().filter(|name| columns.contains(&name.as_str())).count();
            let places = columns.iter().map(|column| names.iter().position(|name| name == column));
            // "Routes from here to there" is a title.
            let is_sentence =
                separator == Separator::Any && columns.len() == 2 && cells.filled() > 2;
            match places.collect::<Option<Vec<_>>>() {
                Some(places) if named == columns.len() && !is_sentence => {
                    // A printed data frame has an index, with nothing above it.
                    let may_have_index = separator == Separator::Any && line.starts_with(' ');
                    return Ok(Some(Layout::columns(separator, places, &cells, may_have_index)));
                }
                _ => is_partial |= named > 1 && columns.len() == 4,
            }
        }
    }
    if is_partial { Err(unknown(line)) } else { Ok(None) }
}

/// Whether a line has too many numbers or squares to be skipped, whatever else it has.
fn looks_like_a_query(words: &[&str], board: &Board) -> bool {
    let is_number = |word: &&str| {
        word.trim_start_matches('-').starts_with(|digit: char| digit.is_ascii_digit())
            && (parse_integer(word).is_ok()
                || word.contains([',', '.']) && word.parse::<f64>().is_ok()
                || board.parse_square(word).is_ok())
    };
    // Any letter and number is counted, since "a9 h9" is a faulty query on a chessboard.
    let is_name = |word: &&str| match word.as_bytes() {
        [letter, rank @ ..] if letter.is_ascii_alphabetic() && !rank.is_empty() => {
            rank.iter().all(u8::is_ascii_digit)
        }
        _ => {
            word.len() == 1 && board.parse_square(word).is_ok()
                || word.contains(',') && board.parse_square(word).is_ok()
        }
    };
    let (numbers, names) = (
        words.iter().filter(|word| is_number(word)).count(),
        words.iter().filter(|word| is_name(word)).count(),
    );
    let starts_as_one = words.iter().take(2).all(|word| is_number(word) || is_name(word));
    // "x0,y0,x1,y1" is four names, and a query has two.
    let is_header = names == words.len() && names >= 4;
    !is_header
        && (starts_as_one
            || numbers > 2
            || names > 1
            || names == 1 && words.len() == 2 && is_name(&words[0]))
}
