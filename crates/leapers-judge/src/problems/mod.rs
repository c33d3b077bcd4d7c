//! One file a problem. A new one needs its file and a line in [`ALL`].

mod boj_16948;
mod boj_7562;
mod hackerrank_knightl;

use crate::Problem;

pub(crate) const ALL: &[Problem] = &[
    Problem::of::<boj_7562::Case>(),
    Problem::of::<hackerrank_knightl::Case>(),
    Problem::of::<boj_16948::Case>(),
];
