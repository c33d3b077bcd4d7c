//! The open infinite board, where any order of the right moves is a shortest path.

use super::{Attempt, Found, Outcome, Query, Strategy, Unsolved};
use crate::error::{Error, Limit};
use crate::limits::{Budget, Engine};
use crate::model::Features;
use crate::plane::Plane;
use crate::search::put_in_order;

/// For an (a,b)-leaper.
pub(super) const LATTICE: Strategy = Strategy {
    engine: Engine::Lattice,
    handles: Features::LAME,
    solve: |query, prepared, budget| match prepared.plane {
        Plane::Leaper(_) => solve(query, &prepared.plane, budget),
        Plane::Other(_) => Err(Unsolved::NotApplicable),
    },
};

/// For any other moves.
pub(super) const HULL: Strategy = Strategy {
    engine: Engine::Hull,
    handles: Features::LAME,
    solve: |query, prepared, budget| match prepared.plane {
        Plane::Other(_) => solve(query, &prepared.plane, budget),
        Plane::Leaper(_) => Err(Unsolved::NotApplicable),
    },
};

pub(super) fn solve(query: &Query, plane: &Plane, mut budget: Budget) -> Attempt<Outcome> {
    let Query { context, from, to, .. } = *query;
    if !context.board.is_open_plane() {
        return Err(Unsolved::NotApplicable);
    }
    if !query.wants_path {
        return Ok(plane.distance(to - from, &mut budget)?.map(Found::Distance));
    }
    let tally = match plane.tally(to - from, &mut budget)? {
        Ok(tally) => tally,
        Err(reason) => return Ok(Err(reason)),
    };
    let distance = tally.total();
    let path = put_in_order(context, from, to, tally, &mut Budget::unlimited(context.settings))?;
    path.map(|path| Ok(Found::Path(path))).ok_or_else(|| {
        let cause = "no short description of the path keeps its coordinates below 4·10^18";
        Error::limit(Limit::Fixed, cause).with_distance(distance).into()
    })
}
