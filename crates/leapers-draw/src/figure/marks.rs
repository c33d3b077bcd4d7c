//! What lies on the grid: a path's arrows and landings, and the starts and targets.

use super::{Frame, SMALLEST_TEXT};
use crate::font;
use crate::palette::{INK, PAPER, ROUTE, Rgb, START};
use crate::picture::Picture;
use crate::shape::{Anchor, Drawing, Point, Shape};

const SMALLEST_MARK: f32 = 6.0;

pub(super) fn draw(drawing: &mut Drawing, picture: &Picture, frame: &Frame) {
    let radius = (0.33 * frame.pitch as f32).max(if frame.pitch >= 14.0 {
        0.46 * frame.pitch.min(24.0) as f32
    } else {
        SMALLEST_MARK
    });
    let landings = picture.route().map_or(&[][..], |route| route.landings());
    let last = landings.len().saturating_sub(1).to_string();
    let size = (1.1 * radius).min(1.6 * radius / font::width(&last, 1.0));
    let is_numbered = size >= SMALLEST_TEXT.min(7.0) && frame.pitch >= 14.0;
    let disc = |drawing: &mut Drawing, square, colour: Rgb, label: &str| {
        drawing.disc(frame.centre(square), radius + 1.5, PAPER);
        drawing.disc(frame.centre(square), radius, colour);
        if is_numbered {
            drawing.text(frame.centre(square), label, size, Anchor::Middle, PAPER);
        }
    };
    if is_numbered {
        for pair in landings.windows(2) {
            arrow(drawing, frame.centre(pair[0]), frame.centre(pair[1]), radius);
        }
        for (step, &square) in landings.iter().enumerate() {
            disc(drawing, square, ROUTE, &step.to_string());
        }
    } else if let Some(route) = picture.route() {
        let mut points: Vec<Point> =
            route.outline.iter().map(|&square| frame.centre(square)).collect();
        points.dedup_by(|next, kept| (next[0] - kept[0]).hypot(next[1] - kept[1]) < 1.5);
        if frame.pitch >= 5.0 {
            points.iter().for_each(|&point| drawing.disc(point, 0.35 * frame.pitch as f32, ROUTE));
        }
        drawing.line(points, 2.0, ROUTE);
    }
    picture.targets.iter().for_each(|&square| {
        disc(drawing, square, INK, if landings.is_empty() { "" } else { &last })
    });
    picture.starts.iter().for_each(|&square| disc(drawing, square, START, "0"));
}

/// An arrow between the rims of two discs. A short one is all head.
fn arrow(drawing: &mut Drawing, from: Point, to: Point, radius: f32) {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let (x, y) = ((to[0] - from[0]) / length, (to[1] - from[1]) / length);
    let before =
        |back: f32, aside: f32| [to[0] - back * x - aside * y, to[1] - back * y + aside * x];
    let (tip, head) = (radius + 1.5, (0.75 * radius).min(length - 2.0 * radius));
    drawing.line(vec![from, before(tip + 0.8 * head, 0.0)], (0.18 * radius).max(1.5), ROUTE);
    let points =
        [before(tip, 0.0), before(tip + head, 0.45 * head), before(tip + head, -0.45 * head)];
    drawing.shapes.push(Shape::Triangle { points, colour: ROUTE });
}
