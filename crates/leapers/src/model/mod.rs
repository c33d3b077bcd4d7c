//! Validated values: what a question is made of, and what an answer is. Nothing here reads text.

mod answer;
mod board;
mod board_terrain;
mod chess;
mod costs;
mod features;
mod field;

mod limited;
mod note;
mod path;
mod piece;
mod position;
mod rect;
mod square;
mod successors;
mod terrain;
mod visit;

pub use answer::{Answer, Unreachable};
pub use board::Board;
pub(crate) use costs::Costs;
pub(crate) use features::{Assumption, Features};
pub(crate) use field::too_deep;
pub use field::{Field, Shells, Spread};
pub use limited::Limited;
pub use note::Note;
pub use path::{Path, Run};
pub(crate) use piece::{Direction, ENDLESS, Family, Leap, Remarks, check_move, symmetries};
pub use piece::{MAX_LEG, Piece};
pub use position::Position;
pub(crate) use position::{Chessboard, EMPTY, piece_of_letter};
pub(crate) use rect::{FAR, Rect};
pub use square::{MAX_COORDINATE, Move, Square};
pub(crate) use successors::{Ride, Successors};
pub(crate) use terrain::Terrain;
pub use terrain::Wrap;
pub use visit::Visit;
