//! The few shapes that SVG, PNG and PDF all draw. Lengths are in pixels.

use crate::font::{self, Contour};
use crate::palette::{INK, PAPER, Rgb};

pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "screen", derive(serde::Serialize))]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[cfg_attr(feature = "screen", derive(serde::Serialize), serde(tag = "kind"))]
pub(crate) enum Shape {
    Rect {
        corner: Point,
        size: Point,
        colour: Rgb,
    },
    /// Rows of squares with this side.
    #[cfg_attr(feature = "screen", serde(skip))]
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
    /// A chess man, by its FEN letter.
    Man {
        centre: Point,
        letter: char,
        size: f32,
    },
    #[cfg_attr(feature = "screen", serde(skip))]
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

    pub fn man(&mut self, centre: Point, letter: char, size: f32) {
        self.shapes.push(Shape::Man { centre, letter, size });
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

/// A chess man as curves. In a file it is not text, since a reader's fonts may lack it, or make it an emoji.
pub(crate) fn outlines_of_man([x, y]: Point, letter: char, size: f32) -> Vec<Shape> {
    let figure = font::chess_figure(letter).to_string();
    let contours =
        font::outline(&figure, [x - font::width(&figure, size) / 2.0, y + 0.365 * size], size);
    // Each contour is filled by itself first, so that the figure's holes are white.
    let backing =
        |contour: &Contour| Shape::Outline { contours: vec![contour.clone()], colour: PAPER };
    let mut shapes = Vec::from_iter(contours.iter().map(backing));
    shapes.push(Shape::Outline { contours, colour: INK });
    shapes
}

/// One line of characters that XML allows, and not too many.
pub(crate) fn printable(title: &str) -> String {
    const LONGEST: usize = 500;
    let is_unfit =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    let shown: String = title.chars().take(LONGEST).collect();
    shown.replace(is_unfit, "\u{fffd}") + if shown.len() < title.len() { "…" } else { "" }
}
