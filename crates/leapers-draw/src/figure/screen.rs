//! What the playground needs, so that its screen and its saved pictures are made of the same shapes.

use leapers::{Move, Square};

use super::{Frame, MOST_TILES, on_the_grid};
use crate::palette::Scale;
use crate::picture::{Picture, Subject};
use crate::sample::Tiles;
use crate::shape::{Drawing, Point, Shape};

/// With fewer pixels to a square than this, no square has a mark of its own.
const SMALLEST_PITCH: f64 = 10.0;

#[doc(hidden)]
impl<'a> Picture<'a> {
    /// The top left square, and the width and the height.
    pub fn region(&self) -> (Square, [i64; 2]) {
        (self.origin, self.size)
    }

    /// Lays the picture's marks on a heat map, which has a cell for each square of its region.
    pub fn over_heat(self, cells: &'a [i32]) -> Self {
        let Subject::Board(board) = self.subject else { return self };
        let Self { subject, scale, .. } =
            Self::field_cells(board, self.origin, self.size[0] as usize, cells);
        Self { subject, scale, costs: Vec::new(), ..self }
    }

    /// The shapes that lie on a screen's squares. It shows `size` squares from `origin`, whose top left
    /// corner is at the pixel `corner`, with `pitch` pixels to a square.
    pub fn marks_on_screen(
        self,
        (origin, size): (Square, [i64; 2]),
        corner: Point,
        pitch: f64,
        has_heat: bool,
    ) -> impl serde::Serialize + use<> {
        let picture = Self { origin, size, scale: has_heat.then_some(Scale::linear(1)), ..self };
        let pixels = |squares: [i64; 2]| squares.map(|length| (length as f64 * pitch) as f32);
        let mut frame = Frame { origin, corner, size: pixels(size), pitch, whole: [corner; 2] };
        let Move { dx, dy } = Square::new(0, 0) - origin;
        let ([x, y], sides) =
            (pixels([dx, dy]), picture.board_shown().and_then(|board| board.size()));
        frame.whole = [[corner[0] + x, corner[1] + y], pixels(sides.unwrap_or_default().into())];

        let tiles = Tiles::new(&picture, [if pitch < SMALLEST_PITCH { 1 } else { MOST_TILES }; 2]);
        let mut drawing = Drawing { size: frame.size, title: String::new(), shapes: Vec::new() };
        on_the_grid(&mut drawing, &picture, &frame, &tiles);
        drawing.shapes.retain_mut(|shape| crop(shape, &frame));
        drawing.shapes
    }
}

/// Drops the points of a line that are far out of view, and returns whether any of the shape is near.
fn crop(shape: &mut Shape, frame: &Frame) -> bool {
    // What is just out of view is kept, since the page slides these shapes until it has new ones.
    const MARGIN: f32 = 500.0;
    let is_near = |points: &[Point]| {
        (0..2).all(|axis| {
            points.iter().any(|at| at[axis] > frame.corner[axis] - MARGIN)
                && points.iter().any(|at| at[axis] < frame.corner[axis] + frame.size[axis] + MARGIN)
        })
    };
    match shape {
        Shape::Line { points, .. } => {
            // A point where the line turns from one side of the view to another must stay too.
            let side = |at: &Point| {
                [0, 1].map(|axis| {
                    ((at[axis] - frame.corner[axis] + MARGIN) / (frame.size[axis] + 2.0 * MARGIN))
                        .floor()
                        .clamp(-1.0, 1.0)
                })
            };
            let is_needed = |index: usize| {
                let around = &points[index.saturating_sub(1)..points.len().min(index + 2)];
                is_near(around) || around.iter().any(|at| side(at) != side(&points[index]))
            };
            *points = (0..points.len())
                .filter(|&index| is_needed(index))
                .map(|index| points[index])
                .collect();
            is_near(points)
        }
        Shape::Polygon { points, .. } => is_near(points),
        Shape::Rect { corner: at, .. }
        | Shape::Disc { centre: at, .. }
        | Shape::Man { centre: at, .. }
        | Shape::Text { at, .. } => is_near(&[*at]),
        Shape::Grid { .. } | Shape::Outline { .. } => false,
    }
}
