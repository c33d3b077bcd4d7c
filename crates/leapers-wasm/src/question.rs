//! A question as the page holds it: the library's scene, and the two ends.

use leapers::{Board, BoardSource, Error, Note, Scene, Solver, Square};
use serde::Deserialize;
use tsify::Tsify;

use crate::json::{Result, beside, settings};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    scene: Scene,
    from: String,
    to: String,
    /// Whether an end that does not fit the board is to be moved, and not refused.
    may_move_ends: bool,
}

impl Question {
    /// The solver, posed for the start and the target. `walls` is empty, or a map as
    /// [`pack`](crate::boards::pack) gives it.
    pub fn pose(&self, walls: &[u8]) -> Result<(Solver, Vec<Note>, [Square; 2])> {
        let map = self.scene.board.as_deref().filter(|_| !walls.is_empty());
        let map = map
            .map(|shape| with_walls(shape.parse()?, walls))
            .transpose()
            .map_err(beside("map"))?;
        let made = self.scene.solver(map.map(BoardSource::Board), settings());
        let (solver, notes) = made.map_err(|fault| beside(fault.field)(fault.error))?;
        let board = solver.board();
        let end = |text: &str, field, role, other| match board.parse_open_square(text, role) {
            Err(error) if self.may_move_ends => {
                usual_end(board, field == "to", other).ok_or_else(|| beside("board")(error))
            }
            parsed => parsed.map_err(beside(field)),
        };
        let from = end(&self.from, "from", "start", None)?;
        let to = end(&self.to, "to", "target", Some(from))?;
        Ok((solver.posed(&[from], &[to]).map_err(beside("from"))?, notes, [from, to]))
    }
}

fn with_walls(shape: Board, walls: &[u8]) -> leapers::Result<Board> {
    match shape.size() {
        Some((width, height))
            if (width as u128 * height as u128).div_ceil(8) == walls.len() as u128 =>
        {
            Board::from_fn(width, height, |at| {
                let index = (at.y * width + at.x) as usize;
                walls[index / 8] >> (index % 8) & 1 == 0
            })
        }
        _ => Err(Error::input("the walls do not fit the board")),
    }
}

/// The first open square, or for a target the last. A position's start is a knight, if it has one.
fn usual_end(board: &Board, is_target: bool, other: Option<Square>) -> Option<Square> {
    let (width, height) = board.size().unwrap_or((8, 8));
    let squares = (0..height).flat_map(|y| (0..width).map(move |x| Square::new(x, y)));
    let is_free = |&at: &Square| board.is_open(at) && board.man(at).is_none() && Some(at) != other;
    if is_target {
        return squares.rev().find(is_free).or(other);
    }
    let knight = |letter| squares.clone().take(1 << 20).find(|&at| board.man(at) == Some(letter));
    knight('N').or_else(|| knight('n')).or_else(|| squares.clone().find(is_free))
}
