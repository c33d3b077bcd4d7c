//! What lies on the grid: men and attacks, a path's arrows and landings, the starts and the targets.

use leapers::Square;

use super::arrow::{HALO, Pen};
use super::{Frame, SMALLEST_TEXT, terrain};
use crate::font;
use crate::palette::{INK, PAPER, Rgb};
use crate::picture::{Cell, Picture};
use crate::route::Route;
use crate::sample::Tiles;
use crate::shape::{Anchor, Drawing, Point};

const SMALLEST_MARK: f32 = 6.0;
/// With fewer pixels to a square than this, there is no room for a number or a figure.
const SMALLEST_PITCH: f64 = 14.0;

pub(super) fn draw(drawing: &mut Drawing, picture: &Picture, frame: &Frame, tiles: &Tiles) {
    let (pitch, inks, is_roomy) =
        (frame.pitch as f32, picture.inks(), frame.pitch >= SMALLEST_PITCH);
    let radius = (0.33 * pitch).max(if is_roomy { 0.46 * pitch.min(24.0) } else { SMALLEST_MARK });
    let landings = picture.route().map_or(&[][..], |route| route.landings());
    let widest = landings.len().saturating_sub(1).to_string();
    let size = (1.1 * radius).min(1.6 * radius / font::width(&widest, 1.0));
    let is_numbered = size >= SMALLEST_TEXT.min(7.0) && is_roomy;
    let man = |square| picture.board_shown()?.man(square).filter(|_| is_roomy);
    if is_roomy {
        position(drawing, picture, frame, tiles);
    }
    let disc = |drawing: &mut Drawing, square: Square, colour: Rgb, label: &str| {
        let mut centre = frame.centre(square);
        // A man keeps the middle of its square, and the mark moves to a corner.
        let shrink = if man(square).is_some() { 0.55 } else { 1.0 };
        if let Some(letter) = man(square) {
            drawing.man(centre, letter, MAN_SIZE * pitch);
            centre = [centre[0] + 0.3 * pitch, centre[1] - 0.3 * pitch];
        }
        drawing.disc(centre, shrink * radius + HALO, if colour == PAPER { INK } else { PAPER });
        drawing.disc(centre, shrink * radius, colour);
        if is_numbered {
            let ink = if colour == PAPER { INK } else { PAPER };
            drawing.text(centre, label, shrink * size, Anchor::Middle, ink);
        }
    };
    if let Some(route) = picture.route().filter(|_| is_numbered) {
        for (colour, halo) in [(PAPER, HALO), (inks.route, 0.0)] {
            for (index, pair) in landings.windows(2).enumerate() {
                let pen = Pen { radius, colour, halo };
                match route.step(index) {
                    Some(made) => {
                        pen.arrow(drawing, &terrain::strokes(frame, [pair[0], pair[1]], made))
                    }
                    None => {
                        pen.dotted_arrow(drawing, [frame.centre(pair[0]), frame.centre(pair[1])])
                    }
                }
            }
        }
        for (step, &square) in landings.iter().enumerate().skip(1) {
            if !picture.targets.contains(&square) {
                disc(drawing, square, inks.route, &step.to_string());
            }
        }
    } else if let Some(route) = picture.route() {
        for mut points in unbroken_lines(route, frame) {
            points.dedup_by(|next, kept| (next[0] - kept[0]).hypot(next[1] - kept[1]) < 1.5);
            if tiles.cells.contains(&Cell::Blocked) {
                drawing.line(points.clone(), 2.0 + HALO, PAPER);
            }
            if frame.pitch >= 5.0 {
                points.iter().for_each(|&point| drawing.disc(point, 0.35 * pitch, inks.route));
            }
            drawing.line(points, 2.0, inks.route);
        }
    }
    for &target in &picture.targets {
        let [x, y] = frame.centre(target);
        let is_hidden = |&start: &Square| {
            let [start_x, start_y] = frame.centre(start);
            !is_roomy && (x - start_x).hypot(y - start_y) < 2.0 * radius
        };
        if picture.starts.iter().any(is_hidden) {
            // The start would cover it, so it grows until it shows around the start.
            drawing.disc([x, y], 2.0 * (radius + HALO), PAPER);
            drawing.disc([x, y], 2.0 * radius + HALO, INK);
        } else {
            let step = is_numbered
                .then(|| landings.iter().position(|&landing| landing == target))
                .flatten();
            disc(drawing, target, INK, &step.map(|step| step.to_string()).unwrap_or_default());
        }
    }
    picture.starts.iter().for_each(|&square| disc(drawing, square, inks.start, "0"));
}

/// A man's height, as a part of its square.
const MAN_SIZE: f32 = 0.98;

/// The men, and a cross on each attacked square, which shows without colour too.
fn position(drawing: &mut Drawing, picture: &Picture, frame: &Frame, tiles: &Tiles) {
    for (index, cell) in tiles.cells.iter().enumerate() {
        let centre = frame.centre_of_tile(tiles, index);
        match *cell {
            Cell::Man(letter) => drawing.man(centre, letter, MAN_SIZE * frame.pitch as f32),
            Cell::Attacked => cross(drawing, picture, centre, 0.08 * frame.pitch as f32),
            _ => {}
        }
    }
}

pub(super) fn cross(drawing: &mut Drawing, picture: &Picture, [x, y]: Point, arm: f32) {
    for rise in [arm, -arm] {
        drawing.line(vec![[x - arm, y - rise], [x + arm, y + rise]], 1.3, picture.inks().danger);
    }
}

/// A route as lines, with a break at each portal and each joined edge.
fn unbroken_lines(route: &Route, frame: &Frame) -> Vec<Vec<Point>> {
    let mut lines = Vec::from_iter(route.outline.first().map(|&start| vec![frame.centre(start)]));
    for (index, pair) in route.outline.windows(2).enumerate() {
        let Some(made) = route.step(index) else {
            lines.push(vec![frame.centre(pair[1])]);
            continue;
        };
        let strokes = terrain::strokes(frame, [pair[0], pair[1]], made);
        lines.last_mut().expect("the start is a line").push(strokes[0][1]);
        lines.extend(strokes[1..].iter().map(Vec::from));
    }
    lines
}
