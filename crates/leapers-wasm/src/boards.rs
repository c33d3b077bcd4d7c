//! Boards and pieces on their way to the page.

use leapers::internal::TextReader;
use leapers::{Board, Error, Limit, MapReader, Piece, Position, Square, Table};
use leapers_draw::Palette;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json::{self, Result, beside, settings};

/// The page keeps a copy of a map for each step of undo, and another in its address.
const LARGEST_MAP: i64 = 1 << 24;

const LONGEST_POSITION: usize = 1 << 12;

/// The fields of a scene that a map or a position sets.
#[derive(Default, Serialize)]
pub struct Ground {
    board: String,
    position: String,
    walls: Vec<u8>,
    pub from: String,
    pub to: String,
}

impl Ground {
    pub fn of(board: &Board) -> Self {
        let named = |letters: &str| {
            let found = board.named_squares().iter().find(|(letter, _)| letters.contains(*letter));
            found.map(|(_, square)| square.to_string()).unwrap_or_default()
        };
        let walls =
            if board.is_map() || !board.blocks().is_empty() { pack(board) } else { Vec::new() };
        Self {
            board: board.to_string(),
            walls,
            from: named("SAK"),
            to: named("ETGB"),
            ..Self::default()
        }
    }
}

/// A bit for each square in reading order, from the lowest of each byte, which is set for a wall.
pub fn pack(board: &Board) -> Vec<u8> {
    let (width, height) = board.size().unwrap_or_default();
    let mut walls = vec![0; ((width * height) as usize).div_ceil(8)];
    let squares = (0..height).flat_map(|y| (0..width).map(move |x| Square::new(x, y)));
    for (index, square) in squares.enumerate() {
        walls[index / 8] |= u8::from(!board.is_open(square)) << (index % 8);
    }
    walls
}

/// Reads a position or a map, with any note on the reading. `open` is empty, or characters, or cells between commas.
#[wasm_bindgen(js_name = readGround)]
pub fn read_ground(bytes: &[u8], open: &str) -> Result<JsValue> {
    let text = String::from_utf8_lossy(
        &TextReader::new(&bytes[..bytes.len().min(LONGEST_POSITION)])
            .read_to_end()
            .unwrap_or_default(),
    )
    .trim()
    .to_owned();
    // A FEN is one line, with a slash between ranks.
    if text.contains('/') && !text.contains('\n') || text.starts_with("[Event ") {
        let board = text.parse::<Position>().map_err(beside("map"))?.board().to_string();
        return Ok(json::write(&(Ground { position: text, board, ..Ground::default() }, ())));
    }
    let reader = MapReader::new().with_settings(settings());
    let reader = match open {
        "" => reader,
        cells if cells.contains(',') || cells.len() > 1 && cells.parse::<f64>().is_ok() => {
            reader.with_open_cells(cells.split(',').filter(|cell| !cell.is_empty()))
        }
        characters => reader.with_open(characters),
    };
    let (board, note) = reader.read_with_note(bytes).map_err(beside("map"))?;
    if board.size().is_some_and(|(width, height)| width * height > LARGEST_MAP) {
        let cause = "the playground takes maps of up to 2^24 squares, and the command larger ones";
        return Err(beside("map")(Error::limit(Limit::Fixed, cause)));
    }
    Ok(json::write(&(Ground::of(&board), note.map(|note| note.to_string()))))
}

/// The names of the pieces.
#[wasm_bindgen]
pub fn pieces() -> Vec<String> {
    Piece::named().chain(Piece::named_riders()).map(|(name, _)| name.into()).collect()
}

/// The red, green and blue of 256 shades of heat, from near to far.
#[wasm_bindgen]
pub fn heat() -> Vec<u8> {
    (0..=255)
        .flat_map(|shade: u8| Palette::Colour.heat_channels(f32::from(shade) / 255.0))
        .collect()
}

pub fn table_of(side: &str) -> Result<Table> {
    let side = leapers::internal::parse_integer(side.trim());
    side.and_then(|side| Table::new_with(side, &settings())).map_err(beside("table"))
}

/// The rows of the KnightL table, end to end.
#[wasm_bindgen]
pub fn table(side: &str) -> Result<Vec<i32>> {
    table_of(side).map(Table::into_cells)
}
