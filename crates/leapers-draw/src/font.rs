//! DejaVu Sans, which is built in so that a PNG looks the same on every machine.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

pub(crate) static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is valid"));

/// Pixels to a font unit, for text of this size.
pub(crate) fn scale(size: f32) -> f32 {
    size / FONT.units_per_em().expect("the font is valid")
}

pub(crate) fn advance(character: char, size: f32) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(character)) * scale(size)
}

pub(crate) fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| advance(character, size)).sum()
}
