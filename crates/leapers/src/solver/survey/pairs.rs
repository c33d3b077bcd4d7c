use std::cmp::Reverse;

use super::{components, together};
use crate::error::{Error, Limit, Result};
use crate::model::Square;
use crate::solver::Solver;

/// This many pairs count as one step, so that the default limit admits a map of 512x512 squares.
const PAIRS_PER_STEP: u128 = 4096;

/// The distances between all the open squares of a board, connected or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pairs {
    /// The sizes of the components, largest first.
    pub sizes: Vec<u64>,
    /// The greatest distance that has a path.
    pub longest: u32,
    /// A start and a target at that distance, unless no square is open.
    pub longest_pair: Option<(Square, Square)>,
    /// The sum of the distances, over the ordered pairs that have a path.
    pub total: u128,
    /// How many ordered pairs lie at each distance. Those at 0 are the open squares.
    pub counts: Vec<u64>,
}

impl Solver {
    /// Searches from every open square of a finite board, on all cores.
    ///
    /// The step limit applies to the pairs, at 4,096 a step. Memory is about 140 bytes a square, and
    /// as much again for each thread.
    ///
    /// ```
    /// use leapers::{Board, Piece, Solver};
    ///
    /// let pairs = Solver::new(Piece::knight(), Board::square(3)?).pairs()?;
    /// assert_eq!((pairs.sizes, pairs.longest, pairs.total), (vec![8, 1], 4, 128));
    /// assert_eq!(pairs.counts, [9, 16, 16, 16, 8]);
    /// # Ok::<(), leapers::Error>(())
    /// ```
    pub fn pairs(&self) -> Result<Pairs> {
        let posed = self.pose_survey()?;
        let (squares, limit) = (posed.open_squares()?, self.settings.max_steps);
        let steps = (squares.len() as u128).pow(2) / PAIRS_PER_STEP;
        if steps > limit.into() {
            let cause =
                format!("all the pairs need {steps} steps, past the limit of {limit} steps");
            return Err(Error::limit(Limit::Steps, cause));
        }
        let findings = together::search(posed.context(), squares)?;
        let mut sizes = Vec::new();
        components::for_each(posed.context(), |size| sizes.push(size))?;
        sizes.sort_unstable_by_key(|&size| Reverse(size));
        let widest = findings.widest();
        Ok(Pairs {
            sizes,
            longest: widest.map_or(0, |widest| widest.moves),
            longest_pair: widest.map(|widest| (widest.from, widest.to)),
            total: (0..)
                .zip(&findings.counts)
                .map(|(moves, &count)| moves * u128::from(count))
                .sum(),
            counts: findings.counts,
        })
    }
}
