//! Walls and a few blocked squares: a path that fits the board must meet a lower bound.
//!
//! Two searches spread from the two ends, keeping only squares that could lie on a path within some
//! cap. Such a path crosses both frontiers, so it is no shorter than their depths plus the least
//! infinite-board distance between them. Once they are clear of the walls, the moves between a
//! best pair can be put in an order that fits, and nothing in between is ever visited.

mod front;

use front::Front;

use super::{Query, fit};
use crate::answer::{Found, Outcome};
use crate::piece::Direction;
use crate::plane::Plane;
use crate::runtime::budget::Budget;
use crate::{Path, Result, Square, Unreachable};

/// The lower bound between frontiers that one-way moves cannot join.
const NO_PATH: u128 = u128::MAX;

pub(crate) fn solve(query: &Query, plane: &Plane, mut budget: Budget) -> Result<Outcome> {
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
                return Err(error.without_bounds().with_bounds(Some(proof.lower), upper));
            }
        }
    }
}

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
        let mut fronts = Direction::BOTH.map(|direction| Front::new(self.query, direction));
        let (began, mut next_look) = (self.budget.spent(), 0);
        loop {
            let work = self.budget.spent() - began;
            if work >= next_look {
                match self.look_across(&fronts, work / 2 + 1)? {
                    Some(NO_PATH) if !fronts.iter().any(|front| front.has_dropped) => {
                        return Ok(Some(Err(Unreachable::Enclosed)));
                    }
                    bound => self.raise(bound.unwrap_or(0), cap),
                }
                next_look = 2 * (self.budget.spent() - began);
            }
            let depth = fronts[0].depth + fronts[1].depth;
            if let Some(path) = self.best.take_if(|path| path.distance() == self.lower) {
                return Ok(Some(Ok(Found::Path(path))));
            } else if self.lower > cap {
                return Ok(None);
            }
            // Either end may be the one in trouble, so each gets the same work.
            let side = usize::from(fronts[1].visited() < fronts[0].visited());
            let least = fronts[side].advance(cap, self.plane, &mut self.budget)?;
            let mut arrivals = fronts[side].layer.iter().copied();
            if let Some(square) = arrivals.find(|&square| fronts[1 - side].has_visited(square)) {
                return Ok(Some(Ok(Found::Path(join(&fronts, Path::at(square), square)))));
            } else if least.is_none() {
                return Ok(Some(Err(Unreachable::Enclosed)));
            }
            // The fronts have not met, so a path is longer than their depths together.
            self.raise(least.unwrap_or(0).max(depth + 2), cap);
        }
    }

    /// `bound` holds for paths within `cap`, and says nothing of longer ones.
    fn raise(&mut self, bound: u128, cap: u128) {
        self.lower = self.lower.max(bound.min(cap + 1));
    }

    /// Spends about `steps` on pairs of frontier squares. It tries to join them, and returns a
    /// lower bound on the paths between them if it gets through them all.
    fn look_across(&mut self, fronts: &[Front; 2], steps: u64) -> Result<Option<u128>> {
        let [near, far] = [&fronts[0].layer, &fronts[1].layer];
        let (depth, began) = (fronts[0].depth + fronts[1].depth, self.budget.spent());
        let (mut least, mut spent_fitting) = (NO_PATH, 0);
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
                    && let Some(middle) = fit::fit(self.query, from, to, tally, &mut self.budget)?
                {
                    self.best = Some(join(fronts, middle, to));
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

/// The path through `middle`, which leads from a square of the first front to `end` in the second.
fn join([near, far]: &[Front; 2], middle: Path, end: Square) -> Path {
    let mut opening = near.way_home(middle.start());
    opening.reverse();
    let mut path = Path::through(&opening);
    path.append(&middle);
    path.append(&Path::through(&far.way_home(end)));
    path
}
