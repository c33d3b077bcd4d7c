//! Draws what the [`leapers`] crate computes.

use leapers::{Board, Path, Square};

const LARGEST_SIDE: i64 = 26;

/// The board with the path's landings numbered, or `None` if it is too large for a terminal.
pub fn path_diagram(board: &Board, path: &Path) -> Option<String> {
    let (width, height) =
        board.size().filter(|&(width, height)| width.max(height) <= LARGEST_SIDE)?;
    let squares: Vec<Square> = path.squares().collect();
    let cell = |square| {
        squares
            .iter()
            .position(|&landing| landing == square)
            .map_or(".".into(), |step| step.to_string())
    };
    let row = |y| {
        (0..width).map(|x| format!("{:>3}", cell(Square::new(x, y)))).collect::<String>() + "\n"
    };
    Some((0..height).map(row).collect())
}
