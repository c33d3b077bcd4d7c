//! The one place that chooses an engine.

use std::sync::OnceLock;

use crate::answer::{Found, Outcome};
use crate::budget::Budget;
use crate::engine::{Query, bounds, breadth_first, formula, open_plane, strip};
use crate::plane::Plane;
use crate::{Engine, Error, Piece, Result};

/// Boards up to this area are searched outright.
const SMALL_BOARD: u128 = 1 << 10;
/// What the bounds may spend before an engine that is sure to finish takes over.
const BRIEF_ATTEMPT: u64 = 1 << 14;

/// What has been worked out about one piece on one board. It makes answers faster, never different.
#[derive(Debug, Default)]
pub(crate) struct Planner {
    /// The piece without the moves that are too long for the board, and its infinite board.
    fitted: OnceLock<Box<(Piece, Plane)>>,
}

impl Planner {
    pub fn solve(&self, query: &Query) -> Result<(Outcome, Engine)> {
        let (piece, plane) = &**self.fitted.get_or_init(|| {
            let piece = query.piece.fitting(&query.board.bounds);
            let plane = Plane::new(&piece);
            Box::new((piece, plane))
        });
        let fitted = Query { piece, ..*query };
        let (settings, board) = (query.settings, query.board);
        if let Some(engine) = settings.engine {
            let query = if engine == Engine::Formula { query } else { &fitted };
            let outcome = run(engine, query, plane, settings.max_steps)?;
            let unfit = || Error::input(format!("{engine} does not apply to this question"));
            return Ok((outcome.ok_or_else(unfit)?, engine));
        }
        if let Some(reason) = plane.rules_out(query.to - query.from) {
            let whole = Plane::new(query.piece).rules_out(query.to - query.from);
            let is_walled = whole.is_none() && piece != query.piece;
            let reason =
                if is_walled { crate::Unreachable::Enclosed } else { whole.unwrap_or(reason) };
            return Ok((Err(reason), plane.engine()));
        }
        let area = board.bounds.area();
        let brief = settings.max_steps.min(BRIEF_ATTEMPT.max((area / 64).try_into().unwrap_or(0)));
        let plan: &[_] = if board.is_open_plane() {
            &[(plane.engine(), settings.max_steps)]
        } else if area <= SMALL_BOARD {
            &[(Engine::BreadthFirst, 0)]
        } else if breadth_first::fits(query) {
            &[(Engine::Bounds, brief), (Engine::Strip, 0), (Engine::BreadthFirst, 0)]
        } else {
            let brief = BRIEF_ATTEMPT.min(settings.max_steps);
            &[(Engine::Bounds, brief), (Engine::Strip, 0), (Engine::Bounds, settings.max_steps)]
        };
        let mut refusal: Option<Error> = None;
        for &(engine, steps) in plan {
            match run(engine, &fitted, plane, steps) {
                Ok(Some(outcome)) => return Ok((outcome, engine)),
                Ok(None) => {}
                Err(error @ Error::Limit(_)) => refusal = Some(error.with_bounds_of(refusal)),
                Err(error) => return Err(error),
            }
        }
        Err(refusal.expect("a plan's last engine always applies"))
    }
}

/// `None` if the engine does not apply. `steps` limits the engines that might never finish.
fn run(engine: Engine, query: &Query, plane: &Plane, steps: u64) -> Result<Option<Outcome>> {
    let Query { piece, board, settings, from, to, wants_path } = *query;
    let budget = Budget::with_limit(settings, steps);
    Ok(match engine {
        Engine::BreadthFirst => Some(breadth_first::solve(query)?),
        Engine::Formula => formula::distance(piece, board, from, to)
            .filter(|distance| !wants_path || distance.is_err())
            .map(|distance| distance.map(|moves| Found::Distance(moves.into()))),
        Engine::Lattice | Engine::Hull if board.is_open_plane() && engine == plane.engine() => {
            Some(open_plane::solve(query, plane, budget)?)
        }
        Engine::Bounds => Some(bounds::solve(query, plane, budget)?),
        Engine::Strip => strip::solve(query)?,
        Engine::Lattice | Engine::Hull | Engine::Corners => None,
    })
}
