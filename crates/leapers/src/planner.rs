//! The one place that chooses an engine.

use crate::answer::{Found, Outcome};
use crate::engine::{Query, breadth_first, formula};
use crate::{Engine, Error, Result};

pub(crate) fn solve(query: &Query) -> Result<(Outcome, Engine)> {
    let plan = query
        .settings
        .engine
        .map_or(vec![Engine::Formula, Engine::BreadthFirst], |forced| vec![forced]);
    for engine in plan {
        if let Some(outcome) = run(engine, query)? {
            return Ok((outcome, engine));
        }
    }
    Err(Error::input("the chosen engine does not apply to this question"))
}

/// `None` if the engine does not apply.
fn run(engine: Engine, query: &Query) -> Result<Option<Outcome>> {
    Ok(match engine {
        Engine::BreadthFirst => Some(breadth_first::solve(query)?),
        Engine::Formula => formula::distance(query.piece, query.board, query.from, query.to)
            .filter(|distance| !query.wants_path || distance.is_err())
            .map(|distance| distance.map(|moves| Found::Distance(moves.into()))),
        Engine::Corners => None,
    })
}
