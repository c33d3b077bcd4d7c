//! A piece, a board and the rules, in the words of the person who asks.

use std::io::Read;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::limits::Settings;
use crate::model::{Board, Limited, Note, Piece, Position, Square};
use crate::notation::MapReader;
use crate::solver::Solver;

/// A piece, a board and the rules as plain, unchecked text, which can be stored and sent. Each field
/// takes what the command's flag of that name does.
///
/// ```
/// use leapers::{Scene, Settings};
///
/// let mut scene = Scene::default();
/// (scene.piece, scene.board) = (Some("zebra".into()), Some("10".into()));
/// let (solver, notes) = scene.solver(None, Settings::new())?;
/// assert_eq!((solver.distance((0, 0), (9, 9))?, notes), (Some(6), vec![]));
/// # Ok::<(), leapers::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Scene {
    /// A name, legs, Betza notation or a compound. With neither this nor `moves`, it is the man on the
    /// start of a position, or else the knight.
    pub piece: Option<String>,
    /// Exactly these `dx,dy` jumps.
    pub moves: Option<String>,
    /// `PIECE:K`: at most K moves of another piece.
    pub limited: Option<String>,
    /// A size, or the name of an unbounded board. It is 8x8 unless something else gives the board.
    pub board: Option<String>,
    /// A chess position as FEN.
    pub position: Option<String>,
    /// Whether the piece keeps off the squares that the other side attacks.
    pub safe: bool,
    /// Whether the mover may take any man of the other side.
    pub captures: bool,
    /// The characters of a map that are open.
    pub open: Option<String>,
    /// The whole cells of a map that are open.
    pub open_cells: Option<Vec<String>>,
    /// `WxH`: the size of a map, which tells its squares from their frame.
    pub size: Option<String>,
    /// The tile layer of a Tiled map.
    pub layer: Option<String>,
    /// In a picture, a pixel is blocked if its brightness is under this much of 255.
    pub threshold: Option<u8>,
    /// More squares to block. Each item may list several.
    pub block: Vec<String>,
    /// What the cells of a map cost: `W=2,L=5`, or `cells` if a number is its own cost.
    pub costs: Option<String>,
    /// `A:B`: one more move between two squares, either way.
    pub portal: Vec<String>,
    /// `A:B`: one more move from the first square to the second.
    pub one_way_portal: Vec<String>,
    /// Which edges are joined: `x`, `y` or `both`.
    pub wrap: Option<String>,
    /// Whether a step of one square diagonally needs both squares beside it open.
    pub no_corner_cutting: bool,
    /// Whether a blocked start or target is open for its own question.
    pub open_ends: bool,
}

/// A board that is too large to be a [`Scene`]'s text.
#[non_exhaustive]
pub enum BoardSource<'a> {
    /// A map in any form that a [`MapReader`] takes.
    Map(&'a mut dyn Read),
    /// A file with one position, as [`Position::read`] takes it.
    Position(&'a mut dyn Read),
    /// A board that has been made already.
    Board(Board),
}

/// Why a [`Scene`] has no solver.
#[derive(Debug, thiserror::Error)]
#[error("{field}: {error}")]
#[non_exhaustive]
pub struct SceneError {
    /// The name of the scene's field that is at fault, or `map`.
    pub field: &'static str,
    /// The fault.
    pub error: Error,
}

impl From<SceneError> for Error {
    fn from(fault: SceneError) -> Self {
        fault.error
    }
}

fn in_field(field: &'static str) -> impl Fn(Error) -> SceneError {
    move |error| SceneError { field, error }
}

fn parsed<T>(
    text: &Option<String>,
    field: &'static str,
    parse: fn(&str) -> Result<T>,
) -> Result<Option<T>, SceneError> {
    text.as_deref().map(str::trim).map(parse).transpose().map_err(in_field(field))
}

impl Scene {
    /// Checks the scene, reads its `source` if it has one, and gives its solver.
    pub fn solver(
        &self,
        source: Option<BoardSource>,
        settings: Settings,
    ) -> Result<(Solver, Vec<Note>), SceneError> {
        self.check_combination(source.as_ref())?;
        let piece = parsed(&self.piece, "piece", str::parse)?.or(parsed(
            &self.moves,
            "moves",
            Piece::parse_moves,
        )?);
        let limited: Option<Limited> = parsed(&self.limited, "limited", str::parse)?;
        let pieces = piece.iter().chain(limited.iter().map(Limited::piece));
        let left_out: Vec<_> = pieces.flat_map(Piece::left_out).cloned().collect();
        let mut notes = Vec::from_iter((!left_out.is_empty()).then_some(Note::LeftOut(left_out)));

        let board = self.unblocked_board(source, &settings, &mut notes)?;
        let blocks =
            self.block.iter().map(|list| board.parse_squares(list)).collect::<Result<Vec<_>>>();
        let board = blocks
            .and_then(|blocks| board.with_blocked(blocks.concat()))
            .map_err(in_field("block"))?;
        let board = self.with_rules(board)?;
        let solver = match piece {
            Some(piece) => Solver::new(piece, board),
            None => Solver::new(Piece::knight(), board).with_piece_from_position(),
        };
        let solver = if self.no_corner_cutting { solver.without_corner_cutting() } else { solver };
        Ok((limited.into_iter().fold(solver, Solver::with_limited).with_settings(settings), notes))
    }

    fn with_rules(&self, mut board: Board) -> Result<Board, SceneError> {
        if self.captures {
            board = board.with_captures().map_err(in_field("captures"))?;
        }
        if self.open_ends {
            board = board.with_open_ends().map_err(in_field("open_ends"))?;
        }
        if let Some(wrap) = parsed(&self.wrap, "wrap", str::parse)? {
            board = board.with_wrap(wrap).map_err(in_field("wrap"))?;
        }
        for (field, texts, ways) in
            [("portal", &self.portal, 2), ("one_way_portal", &self.one_way_portal, 1)]
        {
            let pairs =
                texts.iter().map(|text| board.parse_portal(text)).collect::<Result<Vec<_>>>();
            let each_way = |(from, to)| [(from, to), (to, from)].into_iter().take(ways);
            board = pairs
                .and_then(|pairs| board.with_portals(pairs.into_iter().flat_map(each_way)))
                .map_err(in_field(field))?;
        }
        Ok(board)
    }

    /// Once the user has listed what is open, a lone capital that is not on that list, and that the
    /// question does not use, may well have been meant as an obstacle.
    #[doc(hidden)]
    pub fn note_on_letters(&self, board: &Board, is_used: impl Fn(Square) -> bool) -> Option<Note> {
        let listed = self.open.clone().map(|open| open.chars().map(String::from).collect());
        let listed: Vec<String> = listed.or(self.open_cells.clone())?;
        let doubtful = board.named_squares().iter().filter(|&&(letter, square)| {
            let is_listed = listed.contains(&letter.to_string())
                || self.costs.as_ref().is_some_and(|costs| costs.contains(&format!("{letter}=")));
            let is_portal =
                board.portals().iter().any(|&(from, to)| square == from || square == to);
            board.is_open(square) && !is_used(square) && !is_listed && !is_portal
        });
        let letters: Vec<_> = doubtful.map(|&(letter, _)| letter).collect();
        (!letters.is_empty()).then_some(Note::OpenLetters { letters })
    }

    /// A rule that could not be honoured is refused, and never ignored.
    fn check_combination(&self, source: Option<&BoardSource>) -> Result<(), SceneError> {
        let has_map = matches!(source, Some(BoardSource::Map(_)));
        let has_position =
            self.position.is_some() || matches!(source, Some(BoardSource::Position(_)));
        let clashes = [
            (
                "moves",
                self.moves.is_some() && self.piece.is_some(),
                "give a piece or its moves, not both",
            ),
            ("position", self.position.is_some() && source.is_some(), "the board is given twice"),
            ("safe", self.safe && !has_position, "safe play needs a position"),
            (
                "open",
                self.open.is_some() && self.open_cells.is_some(),
                "list open characters or open cells, not both",
            ),
        ];
        let of_maps = [
            ("open", self.open.is_some()),
            ("open_cells", self.open_cells.is_some()),
            ("size", self.size.is_some()),
            ("layer", self.layer.is_some()),
            ("costs", self.costs.is_some()),
            ("threshold", self.threshold.is_some()),
        ];
        let of_maps = of_maps.map(|(field, is_given)| {
            (field, is_given && !has_map, "this is only for reading a map")
        });
        let clash = clashes.into_iter().chain(of_maps).find(|&(_, clashes, _)| clashes);
        clash.map_or(Ok(()), |(field, _, cause)| Err(in_field(field)(Error::input(cause))))
    }

    fn map_reader(&self) -> Result<MapReader, SceneError> {
        let finite = |text: &str| {
            text.parse::<Board>()?
                .size()
                .ok_or_else(|| Error::input("a map's size is its width and height, such as 4x3"))
        };
        let reader = parsed(&self.size, "size", finite)?
            .into_iter()
            .fold(MapReader::new(), |reader, (width, height)| reader.with_size(width, height));
        let reader = self.open.as_deref().into_iter().fold(reader, MapReader::with_open);
        let reader = self.open_cells.iter().fold(reader, MapReader::with_open_cells);
        let reader = self.layer.as_deref().into_iter().fold(reader, MapReader::with_layer);
        let reader = self
            .costs
            .as_deref()
            .into_iter()
            .try_fold(reader, MapReader::with_costs)
            .map_err(in_field("costs"))?;
        Ok(self.threshold.into_iter().fold(reader, MapReader::with_threshold))
    }

    fn unblocked_board(
        &self,
        source: Option<BoardSource>,
        settings: &Settings,
        notes: &mut Vec<Note>,
    ) -> Result<Board, SceneError> {
        let shape: Option<Board> = parsed(&self.board, "board", str::parse)?;
        let of_position = if self.safe { Position::safe_board } else { Position::board };
        let (board, what) = match (source, parsed(&self.position, "position", str::parse)?) {
            (Some(BoardSource::Board(board)), _) => (board, "board"),
            (Some(BoardSource::Map(source)), _) => {
                let reader = self.map_reader()?.with_settings(settings.clone());
                let (board, note) = reader.read_with_note(source).map_err(in_field("map"))?;
                notes.extend(note.into_iter().chain(reader.note_on_costs(&board)));
                (board, "map")
            }
            (Some(BoardSource::Position(source)), _) => {
                (Position::read(source).map(of_position).map_err(in_field("position"))?, "position")
            }
            (None, Some(position)) => (of_position(position), "position"),
            (None, None) => {
                return shape.map_or_else(|| Board::square(8), Ok).map_err(in_field("board"));
            }
        };
        match shape.filter(|shape| shape.bounds != board.bounds) {
            Some(shape) => {
                Err(in_field("board")(Error::input(format!("the {what} is {board}, not {shape}"))))
            }
            None => Ok(board),
        }
    }
}
