//! Costs, portals and joined edges.

use leapers::{Move, Square};

use super::{Frame, SMALLEST_TEXT};
use crate::font;
use crate::palette::PAPER;
use crate::picture::{Cell, Picture};
use crate::sample::Tiles;
use crate::shape::{Anchor, Drawing, Point};

/// A move that would cross the edges more often than this is drawn straight.
const MOST_CROSSINGS: usize = 12;

/// Each cost in a corner of its square, if there is room. It tells the shades apart in print.
pub(super) fn costs(drawing: &mut Drawing, picture: &Picture, frame: &Frame, tiles: &Tiles) {
    let (pitch, dearest) = (frame.pitch as f32, picture.costs.last().unwrap_or(&1).to_string());
    let size = (0.24 * pitch).min(0.9 * pitch / font::mark_width(&dearest, 1.0));
    for (index, &cell) in tiles.cells.iter().enumerate() {
        if let (Cell::Costly(cost), true) = (cell, size >= SMALLEST_TEXT) {
            let [x, y] = frame.centre_of_tile(tiles, index);
            let (at, ink) =
                ([x + 0.46 * pitch, y + 0.36 * pitch], picture.colour(cell, 0).contrast());
            drawing.text(at, cost.to_string(), size, Anchor::End, ink);
        }
    }
}

/// The two ends of a portal get the same letter. A one-way portal has an arrow after it where it is
/// entered, and before it where it leads.
pub(super) fn portals(drawing: &mut Drawing, picture: &Picture, frame: &Frame) {
    let all = picture.board_shown().map_or(&[][..], |board| board.portals());
    let leads_back = |&(from, to): &(Square, Square)| all.binary_search(&(to, from)).is_ok();
    let mut labels = std::collections::BTreeMap::<Square, Vec<String>>::new();
    for (index, ends) in all.iter().filter(|ends| ends.0 <= ends.1 || !leads_back(ends)).enumerate()
    {
        let letter =
            char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + (index / 26).min(2));
        let arrow = if leads_back(ends) { "" } else { "→" };
        labels.entry(ends.0).or_default().push(format!("{letter}{arrow}"));
        labels.entry(ends.1).or_default().push(format!("{arrow}{letter}"));
    }
    let pitch = frame.pitch as f32;
    for (square, labels) in labels.into_iter().filter(|&(square, _)| picture.shows(square)) {
        let [x, y] = frame.centre(square);
        // On a large square the mark keeps to a corner, clear of the square's number.
        let (size, shift) =
            ((0.24 * pitch).max(SMALLEST_TEXT), if pitch >= 24.0 { 0.33 * pitch } else { 0.0 });
        portal_mark(drawing, picture, [x - shift, y - shift], &labels.join(" "), size);
    }
}

/// A label on a plate, whose first letter is at `x`.
pub(super) fn portal_mark(
    drawing: &mut Drawing,
    picture: &Picture,
    [x, y]: Point,
    label: &str,
    size: f32,
) {
    let (left, width) = (x - 0.6 * size, font::mark_width(label, size) + 0.6 * size);
    drawing.rect([left - 1.0, y - 0.6 * size - 1.0], [width + 2.0, 1.2 * size + 2.0], PAPER);
    drawing.rect([left, y - 0.6 * size], [width, 1.2 * size], picture.inks().portal);
    drawing.text([left + width / 2.0, y - 0.05 * size], label, size, Anchor::Middle, PAPER);
}

/// The straight parts of a move. Across a joined edge it leaves on one side and enters on the other.
pub(super) fn strokes(frame: &Frame, [from, to]: [Square; 2], made: Move) -> Vec<[Point; 2]> {
    let (mut at, end) = (frame.centre(from), frame.centre(to));
    let mut rest = [made.dx, made.dy].map(|leg| (leg as f64 * frame.pitch) as f32);
    let (mut parts, [corner, size]) = (Vec::new(), frame.whole);
    if made == to - from {
        return vec![[at, end]];
    }
    loop {
        // How much of the rest can be made before each pair of edges is met.
        let share = |axis: usize| {
            let edge = corner[axis] + if rest[axis] > 0.0 { size[axis] } else { 0.0 };
            if rest[axis] == 0.0 { f32::INFINITY } else { (edge - at[axis]) / rest[axis] }
        };
        let axis = usize::from(share(1) < share(0));
        let share = share(axis);
        if share >= 1.0 {
            break;
        } else if parts.len() == MOST_CROSSINGS {
            return vec![[frame.centre(from), end]];
        }
        let exit = [0, 1].map(|axis| at[axis] + share * rest[axis]);
        parts.push([std::mem::replace(&mut at, exit), exit]);
        at[axis] -= size[axis].copysign(rest[axis]);
        rest = rest.map(|leg| leg * (1.0 - share));
    }
    parts.push([at, end]);
    parts
}
