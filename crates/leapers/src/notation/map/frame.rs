//! Tells the squares of a table from the frame around them: titles, labels, borders and footers.
//!
//! A *reading* is the table without some outer rows and columns. It is *plausible* if all that it drops
//! could be frame, and its own outer lines could be squares. One plausible reading is taken. Several are
//! refused, unless the map's size picks one.
//!
//! ```text
//!   Level 3        unlike a row, so frame
//!   y  0  1  2     These count up, but so could squares. They are labels because those on the left
//!   0  0  0  1     count up too, and start just below them.
//!   1  0  1  0
//! ```

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::looks::{Look, Side};
use super::table::{LONGEST_FOOTER, Reading, THICKEST, Table};
use crate::error::{Error, InputKind, Result};

pub(super) const ALL_SIDES: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];
const LONGEST_TITLE: usize = 32;

/// A reading whose every dropped line is at least odd.
#[derive(Clone)]
pub(super) struct Candidate {
    pub reading: Reading,
    is_plausible: bool,
    /// How many things bear it out: labels on two sides that agree, and a line that gives its size.
    confirmations: usize,
    /// How much the dropped lines look like frame, less how much the outermost kept ones do.
    score: isize,
}

/// The reading without its outermost line on this side, and that line's place.
fn peeled(reading: &Reading, side: Side) -> Option<(Reading, usize)> {
    let mut inner = reading.clone();
    let place = match side {
        Side::Left => inner.columns.next(),
        Side::Right => inner.columns.next_back(),
        Side::Top => inner.rows.next(),
        Side::Bottom => inner.rows.next_back(),
    };
    place
        .filter(|_| !inner.rows.is_empty() && !inner.columns.is_empty())
        .map(|place| (inner, place))
}

/// The readings inside `outermost` that differ from it only on these `sides`.
pub(super) fn candidates(table: &Table, outermost: &Reading, sides: &[Side]) -> Vec<Candidate> {
    let mut readings = vec![outermost.clone()];
    for &side in sides {
        let (most, is_row) = match side {
            Side::Left | Side::Right => (THICKEST, false),
            Side::Top => (LONGEST_TITLE, true),
            Side::Bottom => (LONGEST_FOOTER, true),
        };
        // A column can be judged only once the rows above and below it are known.
        let deeper = |outer: &Reading| {
            let (inner, place) = peeled(outer, side)?;
            (!is_row || table.look(&inner, side, place) > Look::Squares).then_some(inner)
        };
        readings = readings
            .into_iter()
            .flat_map(|outer| std::iter::successors(Some(outer), deeper).take(most + 1))
            .collect();
    }
    readings.into_iter().filter_map(|reading| judged(table, reading, outermost, sides)).collect()
}

fn judged(
    table: &Table,
    reading: Reading,
    outermost: &Reading,
    sides: &[Side],
) -> Option<Candidate> {
    let (mut score, mut is_plausible, mut confirmations) = (0, true, 0);
    for &side in sides {
        let dropped = match side {
            Side::Left => outermost.columns.start..reading.columns.start,
            Side::Right => reading.columns.end..outermost.columns.end,
            Side::Top => outermost.rows.start..reading.rows.start,
            Side::Bottom => reading.rows.end..outermost.rows.end,
        };
        for place in dropped {
            let look =
                Some(table.look(&reading, side, place)).filter(|&look| look > Look::Squares)?;
            (score, is_plausible) = (score + look as isize, is_plausible && look >= Look::Either);
            confirmations += usize::from(
                side == Side::Top && look == Look::Frame && table.states_size(place, &reading),
            );
        }
    }
    for (&side, (inner, place)) in
        sides.iter().filter_map(|side| Some((side, peeled(&reading, *side)?)))
    {
        let look = table.look(&inner, side, place);
        (score, is_plausible) = (score - look as isize, is_plausible && look <= Look::Either);
    }
    confirmations += usize::from(table.has_sure_labels(&reading));
    Some(Candidate { reading, is_plausible, confirmations, score })
}

/// The candidates that have this size, or are a flat list of as many squares, the likeliest first.
pub(super) fn of_size(
    table: &Table,
    candidates: &[Candidate],
    (width, height): (i64, i64),
) -> Vec<Reading> {
    let fits = |candidate: &&Candidate| match table.size(&candidate.reading) {
        (columns, None) => columns == width,
        (columns, Some(rows)) => {
            (columns, rows) == (width, height)
                || columns.min(rows) == 1 && width.checked_mul(height) == Some(columns * rows)
        }
    };
    let mut fitting: Vec<_> = candidates.iter().filter(fits).collect();
    // Where nothing else tells, a frame is more likely above and on the left.
    fitting.sort_by_cached_key(|Candidate { reading, confirmations, score, .. }| {
        let likelihood = (*score, reading.rows.start, reading.columns.start);
        (!table.is_even(reading), table.strangeness(reading), Reverse((*confirmations, likelihood)))
    });
    fitting.into_iter().map(|candidate| candidate.reading.clone()).collect()
}

/// The table that gives this size best, with its width set to suit, and its readings of that size.
pub(super) fn best_of_size(
    tables: &mut [Table],
    sides: &[Side],
    size: (i64, i64),
) -> Option<(usize, Vec<Reading>)> {
    let mut fits = Vec::new();
    for (index, table) in tables.iter_mut().enumerate() {
        // Titles can outvote the rows of a small map, so every width that is near enough is tried.
        let usual = table.width;
        let is_near = |&width: &usize| {
            (size.0..=size.0.saturating_add(2 * THICKEST as i64)).contains(&(width as i64))
        };
        let mut others: BTreeSet<_> =
            table.rows.iter().map(|row| row.length).filter(is_near).collect();
        others.remove(&usual);
        for width in others.into_iter().chain([usual]) {
            table.width = width;
            let readings = of_size(table, &candidates(table, &table.whole(), sides), size);
            let Some(best) = readings.first() else { continue };
            let faults = (!table.is_even(best), table.strangeness(best), index, width != usual);
            fits.push((faults, width, readings));
        }
    }
    let ((_, _, index, _), width, readings) = fits.into_iter().min_by_key(|fit| fit.0)?;
    tables[index].width = width;
    Some((index, readings))
}

/// The one plausible reading. If there is none, reading the likeliest will show what is wrong with it.
pub(super) fn plausible(table: &Table, candidates: &[Candidate]) -> Result<Reading> {
    let rank = |candidate: &Candidate| (candidate.is_plausible, candidate.confirmations);
    let best = candidates.iter().max_by_key(|candidate| (rank(candidate), candidate.score));
    let best = best.expect("dropping nothing is a candidate");
    let rivals: Vec<_> = candidates.iter().filter(|other| rank(other) == rank(best)).collect();
    let [first, second, ..] = rivals[..] else { return Ok(best.reading.clone()) };
    if !best.is_plausible {
        return Ok(first.reading.clone());
    }
    let mut sizes: Vec<_> = rivals.iter().map(|rival| table.size(&rival.reading)).collect();
    sizes.sort_unstable_by(|one, other| other.cmp(one));
    sizes.dedup();
    let sizes: Vec<_> =
        sizes.iter().map(|(width, height)| format!("{width}x{}", height.unwrap_or(0))).collect();
    let (one, other) = (&first.reading.rows, &second.reading.rows);
    let (row, what) = match (one.start != other.start, one.end != other.end) {
        (true, _) => (one.start.min(other.start), "this line could be a heading"),
        (_, true) => (one.end.min(other.end), "this line could be a footer"),
        _ => (one.start, "the first column could be an index"),
    };
    let cause = format!("{what} or squares, so the map could be {}", sizes.join(" or "));
    Err(Error::input_of(InputKind::AmbiguousSize, cause).at(table.rows[row].number, Some(1)))
}
