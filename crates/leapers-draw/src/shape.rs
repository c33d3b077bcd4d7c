//! The few shapes that SVG, PNG and PDF all draw. Lengths are in pixels.

use crate::font::{self, Contour};
use crate::palette::{INK, PAPER, Rgb};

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
    Polygon {
        points: Vec<Point>,
        colour: Rgb,
    },
    Outline {
        contours: Vec<Contour>,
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

    /// A star with five points, which reach this far.
    pub fn star(&mut self, [x, y]: Point, radius: f32, colour: Rgb) {
        let corner = |index: u8| {
            let (sine, cosine) = (f32::from(index) * std::f32::consts::PI / 5.0).sin_cos();
            let reach = if index.is_multiple_of(2) { radius } else { 0.52 * radius };
            [x + reach * sine, y - reach * cosine]
        };
        self.shapes.push(Shape::Polygon { points: (0..10).map(corner).collect(), colour });
    }

    pub fn line(&mut self, points: Vec<Point>, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Line { points, width, colour });
    }

    /// A chess man. It is drawn as curves, since a reader's fonts may lack it, or make it an emoji.
    pub fn man(&mut self, [x, y]: Point, letter: char, size: f32) {
        let figure = font::chess_figure(letter).to_string();
        let contours =
            font::outline(&figure, [x - font::width(&figure, size) / 2.0, y + 0.365 * size], size);
        // Each contour is filled by itself first, so that the figure's holes are white.
        let backing = contours
            .iter()
            .map(|contour| Shape::Outline { contours: vec![contour.clone()], colour: PAPER });
        self.shapes.extend(backing);
        self.shapes.push(Shape::Outline { contours, colour: INK });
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

/// One line of characters that XML allows, and not too many.
pub(crate) fn printable(title: &str) -> String {
    const LONGEST: usize = 500;
    let is_unfit =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    let shown: String = title.chars().take(LONGEST).collect();
    shown.replace(is_unfit, "\u{fffd}") + if shown.len() < title.len() { "…" } else { "" }
}
