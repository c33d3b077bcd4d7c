//! The one place that chooses an engine for a question about two squares.

use std::sync::{Arc, OnceLock};

use crate::answer::{Found, Outcome};
use crate::engine::guided::Guided;
use crate::engine::{Query, bounds, breadth_first, formula, open_plane, strip};
use crate::plane::Plane;
use crate::runtime::budget::Budget;
use crate::{Engine, Error, Piece, Result, Unreachable};

/// Boards up to this area are searched outright.
const SMALL_BOARD: u128 = 1 << 12;
/// Past this area, a search of the whole board comes after the bounds have had every chance.
const LARGE_BOARD: u128 = 1 << 28;
/// The steps that the bounds get before an engine that is sure to finish takes over.
const BRIEFLY: u64 = 1 << 14;

/// What has been worked out about one piece on one board. It makes answers faster, never different.
#[derive(Clone, Debug, Default)]
pub(crate) struct Planner(OnceLock<Arc<Prepared>>);

#[derive(Debug)]
struct Prepared {
    /// Without the moves that are too long for the board.
    piece: Piece,
    plane: Plane,
    guided: OnceLock<Option<Guided>>,
}

impl Planner {
    fn prepared(&self, query: &Query) -> &Prepared {
        self.0.get_or_init(|| {
            let piece = query.piece.fitting(&query.board.bounds);
            Arc::new(Prepared { plane: Plane::new(&piece), piece, guided: OnceLock::new() })
        })
    }

    pub fn solve(&self, query: &Query) -> Result<(Outcome, Engine)> {
        let prepared = self.prepared(query);
        if let Some(engine) = query.settings.engine {
            let outcome = prepared.run(engine, query, query.settings.max_steps)?;
            return Ok((outcome.ok_or_else(|| engine.does_not_apply())?, engine));
        }
        let offset = query.to - query.from;
        if let Some(mut reason) = prepared.plane.rules_out(offset) {
            // If only a move that is too long would do, the walls are to blame.
            if prepared.piece.moves().len() < query.piece.moves().len() {
                reason = Plane::new(query.piece).rules_out(offset).unwrap_or(Unreachable::Enclosed);
            }
            return Ok((Err(reason), Engine::Invariant));
        }
        let mut refusal = None;
        for &(engine, steps) in prepared.plan(query) {
            match prepared.run(engine, query, steps.min(query.settings.max_steps)) {
                Ok(Some(outcome)) => return Ok((outcome, engine)),
                Ok(None) => {}
                Err(error @ Error::Limit(_)) => refusal = Some(error.with_bounds_of(refusal)),
                Err(error) => return Err(error),
            }
        }
        Err(refusal.expect("every plan has an engine that always applies"))
    }
}

impl Prepared {
    /// The engines to try in turn, each with the most steps that it is worth.
    fn plan(&self, query: &Query) -> &'static [(Engine, u64)] {
        use Engine::{Bounds, BreadthFirst, Guided, Hull, Lattice, Strip};
        const ALL: u64 = u64::MAX;
        let (board, area) = (query.board, query.board.bounds.area());
        if board.is_open_plane() {
            if self.plane.engine() == Lattice { &[(Lattice, ALL)] } else { &[(Hull, ALL)] }
        } else if board.map().is_some() || area <= SMALL_BOARD {
            &[(Guided, ALL), (BreadthFirst, ALL)]
        } else if area <= LARGE_BOARD && !strip::is_narrow(query) {
            &[(Bounds, BRIEFLY), (Guided, ALL), (BreadthFirst, ALL)]
        } else if breadth_first::fits(query) {
            &[(Bounds, BRIEFLY), (Strip, ALL), (Bounds, ALL), (Guided, ALL), (BreadthFirst, ALL)]
        } else {
            // With no room for the whole board, plain search could do no better than the bounds.
            &[(Bounds, BRIEFLY), (Strip, ALL), (Bounds, ALL), (Guided, ALL)]
        }
    }

    fn guided(&self, query: &Query) -> Result<Option<&Guided>> {
        if self.guided.get().is_none() {
            let guided = Guided::new(&self.piece, query.board, query.settings)?;
            self.guided.get_or_init(|| guided);
        }
        Ok(self.guided.get().and_then(Option::as_ref))
    }

    /// `None` if the engine does not apply.
    fn run(&self, engine: Engine, query: &Query, steps: u64) -> Result<Option<Outcome>> {
        let Query { piece, board, settings, from, to, wants_path } = *query;
        let (fitted, plane) = (&Query { piece: &self.piece, ..*query }, &self.plane);
        let budget = Budget::with_limit(settings, steps);
        Ok(match engine {
            Engine::BreadthFirst => Some(breadth_first::solve(query)?),
            Engine::Formula => formula::distance(piece, board, from, to)
                .filter(|distance| !wants_path || distance.is_err())
                .map(|distance| distance.map(|moves| Found::Distance(moves.into()))),
            Engine::Lattice | Engine::Hull if board.is_open_plane() && engine == plane.engine() => {
                Some(open_plane::solve(fitted, plane, budget)?)
            }
            Engine::Bounds if board.map().is_none() => Some(bounds::solve(fitted, plane, budget)?),
            Engine::Strip if board.map().is_none() => strip::solve(fitted)?,
            Engine::Guided => {
                self.guided(query)?.map(|guided| guided.solve(fitted, plane)).transpose()?
            }
            _ => None,
        })
    }
}
