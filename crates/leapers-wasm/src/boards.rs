//! Boards and pieces on their way to the page.

use leapers::internal::TextReader;
use leapers::{Board, Error, Limit, MapReader, Piece, Position, Square, Table};
use leapers_draw::Palette;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::json::{self, Result, beside, settings};

/// The page keeps a copy of a map for each step of undo, and another in its address.
const LARGEST_MAP: i64 = 1 << 24;

const LONGEST_POSITION: usize = 1 << 16;

/// The fields of a scene that a map or a position sets.
#[derive(Default, Serialize)]
pub struct Ground {
    board: String,
    position: String,
    walls: Vec<u8>,
    /// Two bytes for each square in reading order, the lower first.
    costs: Vec<u8>,
    /// The page keeps its own ends unless the map names some.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub from: String,
    #[serde(skip_serializing_if = "String::is_empty")]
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
            costs: squares_of(board)
                .take_while(|_| board.has_costs())
                .flat_map(|at| board.cost(at).to_le_bytes())
                .collect(),
            from: named("SAK"),
            to: named("ETGB"),
            ..Self::default()
        }
    }
}

/// In reading order. An unbounded board gives none.
pub fn squares_of(board: &Board) -> impl Iterator<Item = Square> + use<> {
    let (width, height) = board.size().unwrap_or_default();
    (0..height).flat_map(move |y| (0..width).map(move |x| Square::new(x, y)))
}

/// A board's size, and where an unbounded one ends.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Extent {
    size: Option<[String; 2]>,
    /// Whether it ends on the left, and at the top.
    is_walled: [bool; 2],
}

impl Extent {
    pub fn of(board: &Board) -> Self {
        Self {
            size: board.size().map(|size| <[i64; 2]>::from(size).map(|side| side.to_string())),
            is_walled: [(-1, 0), (0, -1)].map(|beyond| !board.contains(beyond)),
        }
    }
}

/// The extent of the board that this text names.
#[wasm_bindgen(unchecked_return_type = "Extent")]
pub fn extent(board: &str) -> Result<JsValue> {
    Ok(json::write(&Extent::of(&board.parse().map_err(beside("board"))?)))
}

/// A bit for each square in reading order, from the lowest of each byte, which is set for a wall.
pub fn pack(board: &Board) -> Vec<u8> {
    let (width, height) = board.size().unwrap_or_default();
    let mut walls = vec![0; ((width * height) as usize).div_ceil(8)];
    for (index, square) in squares_of(board).enumerate() {
        walls[index / 8] |= u8::from(!board.is_open(square)) << (index % 8);
    }
    walls
}

/// Reads a position or a map, with any note on the reading. `open` is empty, or characters, or cells between commas.
#[wasm_bindgen(js_name = readGround)]
pub fn read_ground(bytes: &[u8], open: &str, costs: &str) -> Result<JsValue> {
    let text = String::from_utf8_lossy(
        &TextReader::new(&bytes[..bytes.len().min(LONGEST_POSITION)])
            .read_to_end()
            .unwrap_or_default(),
    )
    .trim()
    .to_owned();
    if is_chess(&text) {
        let board = Position::read(bytes).map_err(beside("map"))?.board().to_string();
        let tagged = text.split_once("[FEN \"").and_then(|(_, rest)| rest.split('"').next());
        let position = tagged.unwrap_or(&text).to_owned();
        return Ok(json::write(&(Ground { position, board, ..Ground::default() }, ())));
    }
    let reader = MapReader::new().with_settings(settings());
    let reader = match open {
        "" => reader,
        cells if cells.contains(',') || cells.len() > 1 && cells.parse::<f64>().is_ok() => {
            reader.with_open_cells(cells.split(',').filter(|cell| !cell.is_empty()))
        }
        characters => reader.with_open(characters),
    };
    let reader =
        if costs.is_empty() { reader } else { reader.with_costs(costs).map_err(beside("map"))? };
    let (board, note) = reader.read_with_note(bytes).map_err(beside("map"))?;
    if board.size().is_some_and(|(width, height)| width * height > LARGEST_MAP) {
        let cause = "the playground takes maps of up to 2^24 squares, and the command larger ones";
        return Err(beside("map")(Error::limit(Limit::Fixed, cause)));
    }
    Ok(json::write(&(Ground::of(&board), note.map(|note| note.to_string()))))
}

/// A FEN is one line with a slash between ranks. A PGN starts with a tag or with its first move.
fn is_chess(text: &str) -> bool {
    let is_word = |text: &str| text.trim_start().starts_with(char::is_alphabetic);
    let has_tag = text.strip_prefix('[').is_some_and(is_word)
        && text.lines().next().is_some_and(|line| line.trim_end().ends_with("\"]"));
    text.contains('/') && !text.contains('\n')
        || has_tag
        || text.strip_prefix("1.").is_some_and(is_word)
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
