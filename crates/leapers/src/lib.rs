#![doc = include_str!("../README.md")]

mod answer;
mod board;
mod engine;
mod error;
mod field;
mod path;
mod piece;
mod plane;
mod planner;
mod queries;
mod runtime;
mod settings;
mod solver;
mod square;
mod survey;
mod table;
mod text;

pub use answer::{Answer, Unreachable};
pub use board::{Board, MapReader};
pub use engine::Engine;
pub use error::{Error, Excerpt, InputError, Limit, LimitError, Result};
pub use field::{Field, Shells, Spread};
pub use num_bigint::BigUint;
pub use path::{Path, Run};
pub use piece::{MAX_LEG, Piece};
pub use plane::Coverage;
pub use queries::QueryReader;
pub use runtime::simd::VectorLevel;
pub use settings::{Progress, Settings};
pub use solver::{AllPaths, Solver};
pub use square::{MAX_COORDINATE, Move, Square};
pub use survey::{Extent, Survey};
pub use table::Table;

/// For the other crates of this workspace, which pin this exact version. It may change at any time.
#[doc(hidden)]
pub mod internal {
    pub use crate::runtime::budget::ensure_room;
    pub use crate::runtime::simd::pack_bits;
    pub use crate::text::{TextReader, parse_integer, quoted};
}
