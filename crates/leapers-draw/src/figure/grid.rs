//! The squares themselves: their colours, their numbers, and the lines around them.

use leapers::Move;

use super::{Frame, SMALLEST_TEXT};
use crate::font;
use crate::palette::{FAINT_INK, PAPER, Rgb};
use crate::picture::{Cell, Picture, is_joined};
use crate::sample::Tiles;
use crate::shape::{Anchor, Drawing, Shape};

pub(super) fn draw(drawing: &mut Drawing, picture: &Picture, frame: &Frame, tiles: &Tiles) {
    let side = (frame.pitch * tiles.step as f64).round() as f32;
    let colours = tiles.colours(picture, frame.pitch >= 8.0);
    drawing.shapes.push(Shape::Grid {
        corner: frame.corner,
        side,
        columns: tiles.columns,
        colours: colours.clone(),
    });
    if !picture.costs.is_empty() && frame.pitch >= 10.0 {
        // With no chequer, only these part the squares.
        lines(drawing, frame, tiles, picture.inks().squares[1]);
    }
    edges(drawing, picture, frame);
    if frame.pitch >= 10.0 {
        seams(drawing, picture, frame, tiles);
    }
    let Some(scale) = picture.scale else { return };
    let size =
        (0.4 * side).min(0.8 * side / font::width(&scale.most.to_string(), 1.0)).max(SMALLEST_TEXT);
    if font::width(&scale.most.to_string(), size).max(size) > 0.85 * frame.pitch as f32 {
        return;
    }
    lines(drawing, frame, tiles, PAPER);
    for (index, (cell, colour)) in tiles.cells.iter().zip(colours).enumerate() {
        if let Cell::Value(moves @ 1..) = cell {
            let at = frame.centre_of_tile(tiles, index);
            drawing.text(
                [at[0] + 0.5, at[1] + 0.5],
                moves.to_string(),
                size,
                Anchor::Middle,
                colour.contrast(),
            );
        }
    }
}

fn lines(drawing: &mut Drawing, frame: &Frame, tiles: &Tiles, colour: Rgb) {
    let ([left, top], [width, height], side) = (frame.corner, frame.size, frame.pitch as f32);
    (1..tiles.columns)
        .for_each(|column| drawing.rect([left + column as f32 * side, top], [1.0, height], colour));
    (1..tiles.rows)
        .for_each(|row| drawing.rect([left, top + row as f32 * side], [width, 1.0], colour));
}

/// A wall is a solid line. Where the board goes on past the picture or a joined edge, the line is dashed.
fn edges(drawing: &mut Drawing, picture: &Picture, frame: &Frame) {
    const DASH: usize = 6;
    let Some(board) = picture.board_shown() else { return };
    let ([left, top], [width, height], [columns, rows]) = (frame.corner, frame.size, picture.size);
    for (beyond, corner, axis) in [
        (Move::new(0, -1), [left - 1.0, top - 1.0], 0),
        (Move::new(0, rows), [left - 1.0, top + height], 0),
        (Move::new(-1, 0), [left - 1.0, top - 1.0], 1),
        (Move::new(columns, 0), [left + width, top - 1.0], 1),
    ] {
        let length = frame.size[axis] + 2.0;
        let mut stroke = |start: f32, length: f32, colour| {
            let (mut corner, mut size) = (corner, [1.0; 2]);
            (corner[axis], size[axis]) = (corner[axis] + start, length);
            drawing.rect(corner, size, colour);
        };
        if board.contains(picture.origin + beyond) || is_joined(board, 1 - axis) {
            let starts = (0..length as usize).step_by(2 * DASH).map(|start| start as f32);
            starts.for_each(|start| stroke(start, (DASH as f32).min(length - start), FAINT_INK));
        } else if picture.scale.is_none() || picture.inks().unreached == PAPER {
            stroke(0.0, length, picture.inks().wall);
        }
    }
}

/// Thin lines between blocked squares, so that they can be counted.
fn seams(drawing: &mut Drawing, picture: &Picture, frame: &Frame, tiles: &Tiles) {
    let ([left, top], side) = (frame.corner, frame.pitch as f32);
    let is_blocked = |index: usize| tiles.cells[index] == Cell::Blocked;
    let colour = if frame.pitch >= 14.0 { picture.inks().squares[0] } else { FAINT_INK };
    for index in (0..tiles.cells.len()).filter(|&index| is_blocked(index)) {
        let (column, row) = (index % tiles.columns, index / tiles.columns);
        let corner = [left + column as f32 * side, top + row as f32 * side];
        if column > 0 && is_blocked(index - 1) {
            drawing.rect(corner, [1.0, side], colour);
        }
        if row > 0 && is_blocked(index - tiles.columns) {
            drawing.rect(corner, [side, 1.0], colour);
        }
    }
}
