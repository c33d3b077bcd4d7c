//! Pages of drawings as a PDF.
//!
//! Each letter that is used becomes a small drawing in a Type 3 font. So the file needs no fonts where it
//! is opened, and its text can still be searched and copied.

use pdf_writer::types::{LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::font::{self, Contour};
use crate::palette::Rgb;
use crate::shape::{Drawing, Point, Shape, outlines_of_man};

/// A font has up to this many letters, and its letters are drawn at this size.
const LETTERS_PER_FONT: usize = 256;
const EM: f32 = 1000.0;
/// A control point this far along the tangent makes a quarter of a circle.
const CIRCLE_BEND: f32 = 0.5523;

/// A drawing, where its top left corner goes, and the points to one of its pixels.
pub(crate) struct Placed {
    pub drawing: Drawing,
    pub corner: Point,
    pub scale: f32,
}

pub(crate) fn write(
    title: &str,
    [width, height]: Point,
    pages: impl Iterator<Item = Vec<Placed>>,
) -> Vec<u8> {
    let (mut pdf, mut ids, mut letters) = (Pdf::new(), Ref::new(1), Vec::new());
    let (catalog, tree, resources, info) = (ids.bump(), ids.bump(), ids.bump(), ids.bump());
    let mut page_ids = Vec::new();
    for page in pages {
        let mut content = Content::new();
        content.set_line_join(LineJoinStyle::RoundJoin);
        for Placed { drawing, corner: [x, y], scale } in page {
            // A PDF's y grows upward.
            content.save_state().transform([scale, 0.0, 0.0, -scale, x, height - y]);
            drawing.shapes.iter().for_each(|shape| draw(&mut content, shape, &mut letters));
            content.restore_state();
        }
        let (id, stream) = (ids.bump(), ids.bump());
        write_stream(&mut pdf, stream, content);
        let mut page = pdf.page(id);
        page.media_box(Rect::new(0.0, 0.0, width, height))
            .parent(tree)
            .contents(stream)
            .pair(Name(b"Resources"), resources);
        page_ids.push(id);
    }
    let fonts: Vec<_> = letters
        .chunks(LETTERS_PER_FONT)
        .map(|letters| write_font(&mut pdf, &mut ids, letters))
        .collect();
    let mut listed = pdf.indirect(resources).dict();
    let mut by_name = listed.insert(Name(b"Font")).dict();
    for (index, font) in fonts.into_iter().enumerate() {
        by_name.pair(Name(format!("F{index}").as_bytes()), font);
    }
    by_name.finish();
    listed.finish();
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    pdf.finish()
}

fn write_stream(pdf: &mut Pdf, id: Ref, content: Content) {
    pdf.stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 6))
        .filter(Filter::FlateDecode);
}

fn write_font(pdf: &mut Pdf, ids: &mut Ref, letters: &[char]) -> Ref {
    let (id, cmap_id, bounds) = (ids.bump(), ids.bump(), Rect::new(-EM, -2.0 * EM, 3.0 * EM, EM));
    let about = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let (mut cmap, mut glyphs) = (UnicodeCmap::<u8>::new(Name(b"Letters"), about), Vec::new());
    for (code, &letter) in letters.iter().enumerate() {
        let (mut content, glyph) = (Content::new(), ids.bump());
        content.start_shape_glyph(
            font::advance(letter, EM),
            bounds.x1,
            bounds.y1,
            bounds.x2,
            bounds.y2,
        );
        fill_contours(&mut content, &font::outline(&letter.to_string(), [0.0; 2], EM));
        write_stream(pdf, glyph, content);
        cmap.pair(code as u8, letter);
        glyphs.push((format!("u{:04X}", u32::from(letter)), glyph));
    }
    pdf.cmap(cmap_id, &cmap.finish());
    let names = || glyphs.iter().map(|(name, _)| Name(name.as_bytes()));
    let mut font = pdf.type3_font(id);
    font.bbox(bounds).matrix([1.0 / EM, 0.0, 0.0, -1.0 / EM, 0.0, 0.0]).to_unicode(cmap_id);
    font.first_char(0)
        .last_char((letters.len() - 1) as u8)
        .widths(letters.iter().map(|&letter| font::advance(letter, EM)));
    font.encoding_custom().differences().consecutive(0, names());
    font.char_procs().pairs(names().zip(glyphs.iter().map(|&(_, glyph)| glyph)));
    id
}

fn fill_contours(content: &mut Content, contours: &[Contour]) {
    for Contour { start, curves } in contours {
        content.move_to(start[0], start[1]);
        curves.iter().for_each(|&[[a, b], [c, d], [x, y]]| _ = content.cubic_to(a, b, c, d, x, y));
    }
    if !contours.is_empty() {
        content.fill_nonzero();
    }
}

fn trace<'a>(content: &'a mut Content, points: &[Point]) -> &'a mut Content {
    content.move_to(points[0][0], points[0][1]);
    points[1..].iter().fold(content, |content, &[x, y]| content.line_to(x, y))
}

fn inked(content: &mut Content, Rgb(colour): Rgb) -> &mut Content {
    let [red, green, blue] = colour.map(|level| f32::from(level) / 255.0);
    content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
}

/// `letters` are those that have been used so far.
fn draw(content: &mut Content, shape: &Shape, letters: &mut Vec<char>) {
    match *shape {
        Shape::Rect { corner: [x, y], size: [width, height], colour } => {
            _ = inked(content, colour).rect(x, y, width, height).fill_nonzero()
        }
        Shape::Grid { corner: [x, y], side, columns, ref colours } => {
            for (index, &colour) in colours.iter().enumerate() {
                let corner =
                    [x + side * (index % columns) as f32, y + side * (index / columns) as f32];
                draw(content, &Shape::Rect { corner, size: [side; 2], colour }, letters);
            }
        }
        Shape::Disc { centre: [x, y], radius, colour } => {
            let at = |across: f32, down: f32| [x + radius * across, y + radius * down];
            let quarter = |(a, b): (f32, f32)| {
                [
                    at(a - CIRCLE_BEND * b, b + CIRCLE_BEND * a),
                    at(CIRCLE_BEND * a - b, CIRCLE_BEND * b + a),
                    at(-b, a),
                ]
            };
            let curves = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter).into();
            fill_contours(inked(content, colour), &[Contour { start: at(1.0, 0.0), curves }]);
        }
        Shape::Line { ref points, width, colour } => {
            _ = trace(inked(content, colour).set_line_width(width), points).stroke()
        }
        Shape::Polygon { ref points, colour } => {
            _ = trace(inked(content, colour), points).fill_nonzero()
        }
        Shape::Man { centre, letter, size } => outlines_of_man(centre, letter, size)
            .iter()
            .for_each(|part| draw(content, part, letters)),
        Shape::Outline { ref contours, colour } => fill_contours(inked(content, colour), contours),
        Shape::Text { at: [x, y], ref text, size, anchor, colour } => {
            let left = x - font::width(text, size) * f32::from(anchor as u8) / 2.0;
            inked(content, colour).begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, left, y]);
            for letter in text.chars() {
                let number = letters.iter().position(|&used| used == letter).unwrap_or_else(|| {
                    letters.push(letter);
                    letters.len() - 1
                });
                let font = format!("F{}", number / LETTERS_PER_FONT);
                content
                    .set_font(Name(font.as_bytes()), size)
                    .show(Str(&[(number % LETTERS_PER_FONT) as u8]));
            }
            content.end_text();
        }
    }
}
