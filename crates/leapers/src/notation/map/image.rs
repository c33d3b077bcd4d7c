//! A map from a PNG: one pixel a square, and dark is blocked.

use std::io::{Cursor, Read};

use png::{Decoder, DecodingError, Limits, Transformations};

use super::grid::Grid;
use super::legend::Meaning;
use crate::error::{Error, InputKind, Result};
use crate::limits::ensure_room;

use crate::notation::quoted;
use crate::platform::{reserved, zeroed};

/// The most that a pixel takes, with four channels of 16 bits.
const BYTES_PER_PIXEL: u128 = 8;
const BLOCK: u64 = 1 << 20;

pub(super) fn read(mut source: impl Read, threshold: Option<u8>, grid: &mut Grid) -> Result<()> {
    let settings = grid.settings;
    if grid.legend.is_explicit() || !grid.legend.costs.is_empty() {
        let cause = "a picture has no characters or cells to call open or to give costs: its dark pixels are blocked";
        return Err(Error::input_of(InputKind::Unsupported, cause));
    }
    // The decoder wants to seek, which a pipe cannot.
    let mut file = Vec::new();
    while {
        settings.afford(file.len() as u128, "the picture")?;
        reserved(file.try_reserve(BLOCK as usize))?;
        source.by_ref().take(BLOCK).read_to_end(&mut file)? > 0
    } {}
    let mut decoder = Decoder::new_with_limits(
        Cursor::new(file),
        Limits { bytes: settings.max_memory() as usize },
    );
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let (area, widest_row) =
        (u128::from(width) * u128::from(height), u128::from(width) * BYTES_PER_PIXEL);
    let channels = decoder.read_header_info().map_err(damaged)?.color_type;
    let channels = if channels == png::ColorType::Grayscale { 2 } else { 4 };
    ensure_room(settings, area * channels + 4 * widest_row, "the picture")?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = zeroed(reader.output_buffer_size().unwrap_or(usize::MAX))?;
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(Error::input("the PNG is an animation whose first frame does not fill it"));
    }
    let (samples, least_halves) =
        (frame.color_type.samples(), threshold.map_or(255, |least| 2 * u64::from(least)));
    for (y, row) in (1..).zip(pixels.chunks(frame.line_size).take(height as usize)) {
        for pixel in row.chunks(samples) {
            grid.push(if is_light(pixel, least_halves) {
                Meaning::Open(1)
            } else {
                Meaning::Blocked
            })?;
        }
        grid.end_row(y)?;
    }
    Ok(())
}

/// Whether a pixel, when laid over white, is at least so bright, in halves of a level of 255.
fn is_light(pixel: &[u8], least_halves: u64) -> bool {
    let (colour, opacity) = match *pixel {
        [grey] => ([grey; 3], 255),
        [grey, opacity] => ([grey; 3], opacity),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, opacity, ..] => ([red, green, blue], opacity),
        [] => return false,
    };
    // The weights of ITU-R BT.601, in thousandths.
    let [red, green, blue] = colour.map(|level| u64::from(255 - level));
    let darkness = (299 * red + 587 * green + 114 * blue) * u64::from(opacity);
    2 * darkness <= 1000 * 255 * (2 * 255 - least_halves)
}

fn damaged(cause: DecodingError) -> Error {
    Error::input(format!("the PNG is damaged: {}", quoted(&cause.to_string())))
}
