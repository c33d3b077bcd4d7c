//! The options that say which piece moves where.

use std::path::PathBuf;

use clap::Args;
use leapers::{Board, MapReader, Piece, Solver, Square};

use crate::failure::{About, Result};
use crate::options::Common;
use crate::source;

#[derive(Args)]
#[command(next_help_heading = "Piece and board")]
pub struct Scene {
    /// A name (zebra), legs (17,42), Betza notation (vNsD) or a compound (knight+camel)
    #[arg(long, default_value = "knight")]
    piece: String,
    /// Exactly these dx,dy jumps, which may be one-way: "2,1 -1,2 -1,-1"
    #[arg(long, conflicts_with = "piece")]
    moves: Option<String>,
    /// A side (300), width x height (9x10), infinite, half-plane or quadrant
    #[arg(long, default_value = "8x8", allow_negative_numbers = true)]
    board: String,
    /// A board with blocked squares: a text grid or a MovingAI .map
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    pub map: Option<PathBuf>,
    /// The characters of the map that are open squares; all others are blocked
    #[arg(long, value_name = "CHARS", requires = "map", allow_hyphen_values = true)]
    open: Option<String>,
    /// Block this square; may be repeated
    #[arg(long, value_name = "SQUARE")]
    block: Vec<String>,
}

impl Scene {
    pub fn solver(&self, common: &Common) -> Result<Solver> {
        let piece = match &self.moves {
            Some(moves) => Piece::parse_moves(moves.trim()).about("--moves")?,
            None => self.piece.trim().parse().about("--piece")?,
        };
        let board: Board = match &self.map {
            Some(path) => {
                let mut file = source::open(Some(path))?;
                let reader = MapReader::new().with_settings(common.settings());
                let reader = self.open.iter().fold(reader, |reader, open| reader.with_open(open));
                reader.read(&mut file).about(&file.name)?
            }
            None => self.board.parse().about("--board")?,
        };
        let blocks = parse_squares(&board, &self.block, "--block")?;
        let board = board.with_blocked(blocks).about("--block")?;
        Ok(Solver::new(piece, board).with_settings(common.settings()))
    }

    /// A picture's heading, such as "Knight on 8×8: `detail`".
    pub fn title(&self, solver: &Solver, detail: &str) -> String {
        let board =
            match (self.map.as_ref().and_then(|path| path.file_name()), solver.board().size()) {
                (Some(name), _) if name != "-" => name.to_string_lossy().into_owned(),
                (_, Some((width, height))) => format!("{width}×{height}"),
                (_, None) => format!(
                    "the {}",
                    solver.board().to_string().replace("infinite", "infinite board")
                ),
            };
        let mut piece = solver.piece().to_string();
        if piece.len() > 48 {
            piece = format!("piece with {} moves", solver.piece().moves().len());
        }
        piece[..1].make_ascii_uppercase();
        format!("{piece} on {board}: {detail}")
    }
}

pub fn parse_squares(board: &Board, texts: &[String], subject: &str) -> Result<Vec<Square>> {
    texts.iter().map(|text| board.parse_square(text.trim()).about(subject)).collect()
}

#[derive(Args)]
pub struct Ends {
    /// The start: x,y, a chess name, or a letter on the map
    from: String,
    /// The target
    to: String,
}

impl Ends {
    pub fn squares(&self, board: &Board) -> Result<(Square, Square)> {
        let from = board.parse_square(self.from.trim()).about("FROM")?;
        Ok((from, board.parse_square(self.to.trim()).about("TO")?))
    }

    pub fn naming<'a>(&self, board: &'a Board) -> Naming<'a> {
        Naming::like(board, [&self.from, &self.to])
    }
}

/// Names squares the way the question did.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    board: &'a Board,
    pub is_chess: bool,
    is_lettered: bool,
}

impl<'a> Naming<'a> {
    pub fn like<'b>(board: &'a Board, asked: impl IntoIterator<Item = &'b String>) -> Self {
        let names: Vec<_> = asked.into_iter().filter(|text| !text.contains(',')).collect();
        let has = |is_letter| names.iter().any(|name| (name.trim().len() == 1) == is_letter);
        Self { board, is_chess: has(false), is_lettered: has(true) }
    }

    pub fn name(&self, square: Square) -> String {
        let letter =
            self.board.named_squares().iter().find(|&&(_, at)| self.is_lettered && at == square);
        let chess = || self.is_chess.then(|| self.board.chess_name(square)).flatten();
        letter
            .map(|(letter, _)| letter.to_string())
            .or_else(chess)
            .unwrap_or_else(|| square.to_string())
    }
}
