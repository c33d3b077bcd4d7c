//! The few shapes that SVG and PNG both draw. Lengths are in pixels.

use crate::palette::Rgb;

pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

pub(crate) enum Shape {
    Rect {
        corner: Point,
        size: Point,
        colour: Rgb,
    },
    /// Rows of squares with this side.
    Grid {
        corner: Point,
        side: f32,
        columns: usize,
        colours: Vec<Rgb>,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Rgb,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Rgb,
    },
    Triangle {
        points: [Point; 3],
        colour: Rgb,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        size: f32,
        anchor: Anchor,
        colour: Rgb,
    },
}

pub(crate) struct Drawing {
    pub size: Point,
    pub title: String,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn rect(&mut self, corner: Point, size: Point, colour: Rgb) {
        self.shapes.push(Shape::Rect { corner, size, colour });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        self.shapes.push(Shape::Disc { centre, radius, colour });
    }

    pub fn line(&mut self, points: Vec<Point>, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Line { points, width, colour });
    }

    /// Text whose digits are centred on the height of `at`.
    pub fn text(
        &mut self,
        [x, y]: Point,
        text: impl Into<String>,
        size: f32,
        anchor: Anchor,
        colour: Rgb,
    ) {
        self.shapes.push(Shape::Text {
            at: [x, y + 0.36 * size],
            text: text.into(),
            size,
            anchor,
            colour,
        });
    }
}
