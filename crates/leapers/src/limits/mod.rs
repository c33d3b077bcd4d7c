//! What the caller allows a call to spend, and the count of what it has spent.

mod budget;
mod engine;
mod settings;

pub use budget::ensure_room;
pub(crate) use budget::{BITS_PER_STEP, BYTES_PER_HASHED_SQUARE, Budget, LANDINGS_PER_STEP};
pub use engine::Engine;
pub use settings::{Progress, Settings};
