//! The arrows of a path.

use crate::palette::Rgb;
use crate::shape::{Drawing, Point, Shape};

/// The white edge that sets a mark or an arrow off from what is under it.
pub(super) const HALO: f32 = 1.5;

/// Draws arrows between the rims of discs that have this radius.
pub(super) struct Pen {
    pub radius: f32,
    pub colour: Rgb,
    pub halo: f32,
}

/// The point that is `back` from the end of a stroke, and `aside` from its line.
fn before([from, to]: [Point; 2], back: f32, aside: f32) -> Point {
    let (x, y) = ((to[0] - from[0]) / length([from, to]), (to[1] - from[1]) / length([from, to]));
    [to[0] - back * x - aside * y, to[1] - back * y + aside * x]
}

fn length([from, to]: [Point; 2]) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

impl Pen {
    fn width(&self) -> f32 {
        (0.18 * self.radius).max(1.5) + 2.0 * self.halo
    }

    /// A short arrow is all head.
    pub fn arrow(&self, drawing: &mut Drawing, strokes: &[[Point; 2]]) {
        let (&last, earlier) = strokes.split_last().expect("a move has a stroke");
        earlier.iter().for_each(|&stroke| drawing.line(stroke.into(), self.width(), self.colour));
        let room = length(last) - if earlier.is_empty() { self.radius } else { 0.0 };
        let head = (0.75 * self.radius).min(room - self.radius);
        let shaft =
            vec![before(last, room, 0.0), before(last, self.radius + HALO + 0.8 * head, 0.0)];
        drawing.line(shaft, self.width(), self.colour);
        self.head(drawing, last, head);
    }

    pub fn dotted_arrow(&self, drawing: &mut Drawing, stroke: [Point; 2]) {
        let places =
            std::iter::successors(Some(2.0 * self.radius), |back| Some(back + 0.5 * self.radius));
        for back in places.take_while(|&back| back < length(stroke) - self.radius) {
            drawing.disc(before(stroke, back, 0.0), 0.6 * self.width(), self.colour);
        }
        self.head(drawing, stroke, 0.75 * self.radius);
    }

    fn head(&self, drawing: &mut Drawing, stroke: [Point; 2], head: f32) {
        let Self { radius, colour, halo } = *self;
        let tip = radius + HALO;
        let (base, wing) = (tip + head + halo, 0.45 * head + 1.6 * halo);
        let points = [(tip - 2.0 * halo, 0.0), (base, wing), (base, -wing)];
        drawing.shapes.push(Shape::Polygon {
            points: points.map(|(back, aside)| before(stroke, back, aside)).into(),
            colour,
        });
    }
}
