//! Exact shortest paths for leaping chess pieces.
//!
//! A [`Solver`] joins a [`Piece`] and a [`Board`], and picks an [`Engine`] for each question.
//!
//! ```
//! use leapers::{Board, Piece, Solver};
//!
//! let solver = Solver::new(Piece::knight(), Board::square(8)?);
//! assert_eq!(solver.distance((0, 0), (7, 7))?, Some(6));
//! # Ok::<(), leapers::Error>(())
//! ```
//!
//! Every answer is exact. An unreachable square is `Ok(None)`. Bad input is [`Error::Input`], and a
//! question that cannot be settled within the [`Settings`] is [`Error::Limit`].

mod answer;
mod batch;
mod bitmap;
mod board;
mod budget;
mod engine;
mod error;
mod field;
mod geodesics;
mod parallel;
mod path;
mod piece;
mod plane;
mod planner;
mod queries;
mod settings;
mod simd;
mod solver;
mod square;
mod survey;
mod table;
pub mod text;

pub use answer::{Answer, Unreachable};
pub use board::{Board, MapReader};
pub use engine::Engine;
pub use error::{Error, InputError, Limit, LimitError, Result};
pub use field::{Field, Shells, Spread};
pub use geodesics::AllPaths;
pub use num_bigint::BigUint;
pub use path::{Path, Run};
pub use piece::{MAX_LEG, Piece};
pub use plane::Coverage;
pub use queries::QueryReader;
pub use settings::{Progress, Settings};
pub use simd::VectorLevel;
pub use solver::Solver;
pub use square::{MAX_COORDINATE, Move, Square};
pub use survey::{Extent, Survey};
pub use table::Table;
