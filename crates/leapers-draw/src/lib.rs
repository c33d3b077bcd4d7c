//! Draws what the [`leapers`] crate computes: as text, as SVG and as PNG.
//!
//! ```
//! use leapers::{Board, Piece, Solver, Spread};
//! use leapers_draw::{Picture, Terminal};
//!
//! let solver = Solver::new(Piece::knight(), Board::square(3)?);
//! let field = solver.field(&Spread::outward([(0, 0)]))?;
//! let picture = Picture::field(solver.board(), &field).with_chess_names(true);
//! assert_eq!(picture.to_text(&Terminal::new(80)), "\
//! 3  0 3 2
//! 2  3 . 1
//! 1  2 1 4
//!    a b c
//! ");
//! assert!(picture.to_svg().starts_with("<svg"));
//! # Ok::<(), leapers::Error>(())
//! ```

mod figure;
mod font;
mod palette;
mod picture;
mod png;
mod route;
mod sample;
mod shape;
mod svg;
mod terminal;

pub use picture::Picture;
pub use terminal::{Colours, Terminal};
