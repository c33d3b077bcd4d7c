use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::palette::Rgb;
use crate::shape::{Anchor, Drawing, Point, Shape, outlines_of_man};
use crate::{Picture, figure, png};

/// A grid with more squares than this is embedded as an image.
const MOST_RECTANGLES: usize = 6400;

impl Picture<'_> {
    /// A self-contained SVG document, about a thousand pixels wide at most.
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        write_drawing(&mut svg, &figure::lay_out(self)).expect("writing to a string succeeds");
        svg
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn listed(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

fn write_drawing(svg: &mut String, drawing: &Drawing) -> fmt::Result {
    let [width, height] = drawing.size;
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#
    )?;
    write!(svg, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" "#)?;
    writeln!(svg, r#"font-family="DejaVu Sans, Verdana, sans-serif">"#)?;
    writeln!(svg, "<title>{}</title>", escaped(&drawing.title))?;
    writeln!(svg, r##"<rect width="{width}" height="{height}" fill="#ffffff"/>"##)?;
    drawing.shapes.iter().try_for_each(|shape| write_shape(svg, shape))?;
    writeln!(svg, "</svg>")
}

fn write_shape(svg: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Rect { corner: [x, y], size: [width, height], colour } => writeln!(
            svg,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" shape-rendering="crispEdges"/>"#
        ),
        &Shape::Grid { corner: [x, y], side, columns, ref colours }
            if colours.len() <= MOST_RECTANGLES =>
        {
            colours.iter().enumerate().try_for_each(|(index, &colour)| {
                let corner =
                    [x + side * (index % columns) as f32, y + side * (index / columns) as f32];
                write_shape(svg, &Shape::Rect { corner, size: [side; 2], colour })
            })
        }
        Shape::Grid { corner: [x, y], side, columns, colours } => {
            let image = png::grid(*side as usize, *columns, colours);
            let (width, height) = (image.width(), image.height());
            let data = BASE64_STANDARD.encode(png::encode(&image));
            write!(svg, r#"<image x="{x}" y="{y}" width="{width}" height="{height}" "#)?;
            writeln!(
                svg,
                r#"style="image-rendering:pixelated" xlink:href="data:image/png;base64,{data}"/>"#
            )
        }
        Shape::Disc { centre: [x, y], radius, colour } => {
            writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#)
        }
        Shape::Line { points, width, colour } => {
            write!(svg, r#"<polyline points="{}" fill="none" "#, listed(points))?;
            writeln!(
                svg,
                r#"stroke="{colour}" stroke-width="{width:.1}" stroke-linejoin="round"/>"#
            )
        }
        Shape::Polygon { points, colour } => {
            writeln!(svg, r#"<polygon points="{}" fill="{colour}"/>"#, listed(points))
        }
        &Shape::Man { centre, letter, size } => {
            outlines_of_man(centre, letter, size).iter().try_for_each(|part| write_shape(svg, part))
        }
        Shape::Outline { contours, colour } => {
            write!(svg, r#"<path d=""#)?;
            for contour in contours {
                write!(
                    svg,
                    "M{}C{}",
                    listed(&[contour.start]),
                    listed(contour.curves.as_flattened())
                )?;
            }
            writeln!(svg, r#"" fill="{colour}"/>"#)
        }
        Shape::Text { at: [x, y], text, size, anchor, colour } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            write!(
                svg,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}" "#
            )?;
            writeln!(svg, r#"fill="{colour}">{}</text>"#, escaped(text))
        }
    }
}
