//! Online-judge problems about leaping pieces.
//!
//! ```
//! use leapers::Settings;
//! use leapers_judge::Problem;
//!
//! let mut answers = Vec::new();
//! Problem::find("boj-7562")?.solve(&b"1  8  0 0  7 7"[..], &mut answers, &Settings::new())?;
//! assert_eq!(answers, b"6\n");
//! # Ok::<(), leapers::Error>(())
//! ```

mod input;
mod judge;
mod problem;
mod problems;
mod sheet;
mod spec;
mod suite;

pub use judge::{Counterexample, Judge, Report, Solution, Stage, Verdict};
pub use problem::Problem;
pub use spec::Question;
pub use suite::Test;
