//! The open infinite board, where any order of the right moves is a shortest path.

use super::Query;
use super::fit::fit;
use crate::answer::{Found, Outcome};
use crate::plane::Plane;
use crate::runtime::budget::Budget;
use crate::{Error, Limit, Result};

pub(crate) fn solve(query: &Query, plane: &Plane, mut budget: Budget) -> Result<Outcome> {
    let Query { from, to, .. } = *query;
    if !query.wants_path {
        return Ok(plane.distance(to - from, &mut budget)?.map(Found::Distance));
    }
    let tally = match plane.tally(to - from, &mut budget)? {
        Ok(tally) => tally,
        Err(reason) => return Ok(Err(reason)),
    };
    let distance = tally.total();
    let path = fit(query, from, to, tally, &mut Budget::unlimited(query.settings))?;
    path.map(|path| Ok(Found::Path(path))).ok_or_else(|| {
        let cause = "no short description of the path keeps its coordinates below 4·10^18";
        Error::limit(Limit::Fixed, cause).with_distance(distance)
    })
}
