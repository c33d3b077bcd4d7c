//! Walls and a few blocked squares: a path that fits the board must meet a lower bound.
//!
//! # The idea
//!
//! Walls and blocks only take moves away, so the distance on the open infinite board is a lower
//! bound. Usually its moves can be put in an order that fits the board, which settles the question.
//!
//! When they cannot, the trouble is nearly always close to an end, such as a start in a corner. So
//! a real search spreads a few moves from each end, and only the middle is taken as open:
//!
//! ```text
//!            p moves  |                                      |  q moves
//!   start * - - - - - | . . . . open-board distance . . . .  | - - - - - * target
//!                  frontier                               frontier
//! ```
//!
//! Every path crosses both frontiers. So none is shorter than `p + q` plus the least open-board
//! distance from one frontier to the other. That bound rises as the searches feel the walls. When
//! the moves between a best pair of frontier squares fit the board, a path has met the bound.
//!
//! To keep the frontiers small, a round has a *cap*, and drops each square that no path of up to
//! that many moves could use. A round that finds nothing has proved that the distance is past its
//! cap, and the next allows twice the slack.
//!
//! # A case
//!
//! A knight goes from the corner `0,0` of a quadrant to `1,1`. The open board says 2, by way of
//! `2,−1` or `−1,2`, but neither fits. One move from the corner, the frontier is `2,1` and `1,2`.
//! Each is 3 from the target on the open board, so the bound rises to 4. The three moves from `2,1`
//! fit, and the distance is 4.

mod end_search;

use end_search::EndSearch;

use super::{Attempt, Prepared, Strategy};
use crate::error::Result;
use crate::limits::{Budget, Engine};
use crate::model::{Direction, Features, Path, Square, Unreachable};
use crate::plane::Plane;
use crate::search::put_in_order;
use crate::strategy::{Found, Outcome, Query};

/// The lower bound between frontiers that one-way moves cannot join.
const NO_PATH: u128 = u128::MAX;

pub(super) const STRATEGY: Strategy =
    Strategy { engine: Engine::Bounds, handles: Features::LAME.union(Features::BLOCKS), solve };

fn solve(query: &Query, Prepared { plane, .. }: &Prepared, mut budget: Budget) -> Attempt<Outcome> {
    let lower = match plane.distance(query.to - query.from, &mut budget)? {
        Ok(distance) => distance,
        Err(reason) => return Ok(Err(reason)),
    };
    let mut proof = Proof { query, plane, budget, lower, best: None };
    let mut cap = lower;
    loop {
        match proof.search(cap) {
            Ok(Some(outcome)) => return Ok(outcome),
            Ok(None) => cap = proof.lower.max(lower + 2 * (cap - lower)),
            Err(error) => {
                let upper = proof.best.as_ref().map(Path::distance);
                return Err(error.without_bounds().with_bounds(Some(proof.lower), upper).into());
            }
        }
    }
}

/// The two bounds, as they close in on the distance.
struct Proof<'a> {
    query: &'a Query<'a>,
    plane: &'a Plane,
    budget: Budget<'a>,
    /// No path is shorter than this.
    lower: u128,
    /// The shortest path found so far.
    best: Option<Path>,
}

impl Proof<'_> {
    /// Settles the question, or else raises the lower bound past `cap`.
    fn search(&mut self, cap: u128) -> Result<Option<Outcome>> {
        let mut searches = Direction::BOTH.map(|direction| EndSearch::new(self.query, direction));
        // Comparing the frontiers is costly, so it is done each time that the work has doubled.
        let (began, mut next_look) = (self.budget.spent(), 0);
        loop {
            let work = self.budget.spent() - began;
            if work >= next_look {
                match self.look_across(&searches, work / 2 + 1)? {
                    Some(NO_PATH) if !searches.iter().any(|search| search.has_dropped) => {
                        return Ok(Some(Err(Unreachable::Enclosed)));
                    }
                    bound => self.raise(bound.unwrap_or(0), cap),
                }
                next_look = 2 * (self.budget.spent() - began);
            }
            let depth = searches[0].depth + searches[1].depth;
            if let Some(path) = self.best.take_if(|path| path.distance() == self.lower) {
                return Ok(Some(Ok(Found::Path(path))));
            } else if self.lower > cap {
                return Ok(None);
            }
            // Either end may be the one in trouble, so each gets the same work.
            let side = usize::from(searches[1].visited() < searches[0].visited());
            let least = searches[side].advance(cap, self.plane, &mut self.budget)?;
            let mut arrivals = searches[side].layer.iter().copied();
            if let Some(square) = arrivals.find(|&square| searches[1 - side].has_visited(square)) {
                return Ok(Some(Ok(Found::Path(join(&searches, Path::at(square), square)))));
            } else if least.is_none() {
                return Ok(Some(Err(Unreachable::Enclosed)));
            }
            // The searches have not met, so a path is longer than their depths together.
            self.raise(least.unwrap_or(0).max(depth + 2), cap);
        }
    }

    /// `bound` holds for paths within `cap`, and says nothing of longer ones.
    fn raise(&mut self, bound: u128, cap: u128) {
        self.lower = self.lower.max(bound.min(cap + 1));
        debug_assert!(
            self.best.as_ref().is_none_or(|path| self.lower <= path.distance()),
            "no lower bound passes a real path"
        );
    }

    /// Spends about `steps` on pairs of frontier squares. It tries to join them, and returns a
    /// lower bound on the paths between them if it gets through them all.
    fn look_across(&mut self, searches: &[EndSearch; 2], steps: u64) -> Result<Option<u128>> {
        let [near, far] = [&searches[0].layer, &searches[1].layer];
        let (depth, began) = (searches[0].depth + searches[1].depth, self.budget.spent());
        let (mut least, mut spent_fitting) = (NO_PATH, 0);
        // Pairs go in order of the sum of their places, so that both frontiers are sampled early.
        let diagonal = |sum: usize| {
            let firsts = (sum + 1).saturating_sub(far.len())..near.len().min(sum + 1);
            firsts.map(move |first| (near[first], far[sum - first]))
        };
        for (from, to) in (0..near.len() + far.len() - 1).flat_map(diagonal) {
            if self.budget.spent() - began > 4 * steps + spent_fitting {
                return Ok(None);
            }
            self.budget.spend(1)?;
            let Ok(between) = self.plane.distance(to - from, &mut self.budget)? else { continue };
            let length = depth + between;
            let improves = self.best.as_ref().is_none_or(|best| length < best.distance());
            if improves && length <= least && spent_fitting <= steps {
                let before = self.budget.spent();
                if let Ok(tally) = self.plane.tally(to - from, &mut self.budget)?
                    && let Some(middle) =
                        put_in_order(self.query.context, from, to, tally, &mut self.budget)?
                {
                    self.best = Some(join(searches, middle, to));
                    spent_fitting = 0;
                    if length == self.lower {
                        return Ok(None);
                    }
                }
                spent_fitting += self.budget.spent() - before;
            }
            least = least.min(length);
        }
        Ok(Some(least))
    }
}

/// The path through `middle`, which leads from a square of the first search to `end` in the second.
fn join([near, far]: &[EndSearch; 2], middle: Path, end: Square) -> Path {
    let mut opening = near.way_home(middle.start());
    opening.reverse();
    let mut path = Path::through(&opening);
    path.append(&middle);
    path.append(&Path::through(&far.way_home(end)));
    path
}
