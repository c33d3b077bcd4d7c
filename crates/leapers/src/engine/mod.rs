//! The methods of search. Each says whether it applies; only the planner chooses among them.

pub(crate) mod breadth_first;
pub(crate) mod corners;
pub(crate) mod formula;

use std::fmt;

use crate::{Board, Piece, Settings, Square};

/// A method that answers questions. The planner picks one; `Display` gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Plain breadth-first search: the reference for all the others.
    BreadthFirst,
    /// The closed forms for the knight and the death knight.
    Formula,
    /// The vector search behind [`Table`](crate::Table).
    Corners,
}

impl Engine {
    /// When the planner chooses this engine, and what makes its answers exact.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::BreadthFirst => {
                "No faster method applies. Squares are visited in order of distance, so the first \
                 path to a square is a shortest one."
            }
            Self::Formula => {
                "This piece has a closed form on an open board. It is the infinite-board lower \
                 bound, which a path within the walls is known to meet, and the corner exception."
            }
            Self::Corners => {
                "Each pair of legs gets an A* search on the exact infinite-board distance, folded \
                 by the board's symmetries. It ends when no unexpanded square can lie on a shorter path."
            }
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BreadthFirst => "breadth-first search",
            Self::Formula => "closed form",
            Self::Corners => "corner-to-corner A*",
        })
    }
}

/// A checked question about two open squares.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub piece: &'a Piece,
    pub board: &'a Board,
    pub settings: &'a Settings,
    pub from: Square,
    pub to: Square,
    pub wants_path: bool,
}
