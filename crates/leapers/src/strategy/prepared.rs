//! What has been worked out about one piece on one board. It makes answers faster, never different.

use std::sync::OnceLock;

use super::ledger::Ledger;
use super::tiled_board::TiledBoard;
use super::{Attempt, Query};
use crate::error::{Error, Result};
use crate::limits::Budget;
use crate::model::{Piece, Unreachable};
use crate::plane::Plane;
use crate::search::{Context, Cuts, Landmarks, Network, Rows};

/// A bound that takes more steps than this costs more than it saves.
const STEPS_FOR_A_BOUND: u64 = 1 << 12;

#[derive(Debug)]
pub(super) struct Prepared {
    /// The piece as it was given.
    pub whole_piece: Piece,
    /// The piece without the moves that are too long for the board.
    pub piece: Piece,
    pub plane: Plane,
    tiled: OnceLock<TiledBoard>,
    pub rows: OnceLock<Rows>,
    /// It is `None` inside if there was no room for it.
    pub map: OnceLock<Option<PreparedMap>>,
    /// How many squares of a finite board are open.
    pub open_squares: OnceLock<u64>,
    pub by_tiles: Ledger,
    pub by_landmarks: Ledger,
    pub paths_by_cuts: Ledger,
}

/// What is stored for many queries on one map.
#[derive(Debug)]
pub(super) struct PreparedMap {
    pub cuts: Cuts,
    pub landmarks: Option<Landmarks>,
}

impl Prepared {
    pub fn new(context: Context) -> Self {
        let piece = context.fitted_piece();
        Self {
            plane: Plane::new(&piece),
            whole_piece: context.piece.clone(),
            piece,
            tiled: OnceLock::new(),
            rows: OnceLock::new(),
            map: OnceLock::new(),
            open_squares: OnceLock::new(),
            by_tiles: Ledger::default(),
            by_landmarks: Ledger::default(),
            paths_by_cuts: Ledger::default(),
        }
    }

    /// The map's table of moves, with no cut yet, which is made on first use. It takes up to half of the
    /// memory limit, and leaves the rest to the searches.
    pub fn map(
        &self,
        context: Context,
        wants_landmarks: impl FnOnce(&Network) -> bool,
    ) -> Option<&PreparedMap> {
        let new = || {
            let (context, settings) = (Context { piece: &self.piece, ..context }, context.settings);
            (context.board.bounds.area() <= Cuts::LARGEST_AREA).then_some(())?;
            let spare = (settings.max_memory() / 2).checked_sub(Network::bytes_for(context))?;
            let (network, numbering) = Network::new(context).ok()?;
            let rest = spare.checked_sub(Landmarks::bytes(&network, settings.threads()));
            let rest = rest.filter(|_| network.nodes() > 0 && wants_landmarks(&network));
            let landmarks = rest.and_then(|_| Landmarks::new(&network, settings).ok());
            Some(PreparedMap {
                cuts: Cuts::new(network, numbering, rest.unwrap_or(spare)),
                landmarks,
            })
        };
        self.map.get_or_init(new).as_ref()
    }

    /// Cuts every region of the map, as far as the memory allows.
    pub fn cut_everywhere(&self, context: Context) -> Result<()> {
        let Some(map) = self.map(context, |_| false) else { return Ok(()) };
        map.cuts.split_many(Vec::new(), context.settings, |_, _, _| true)
    }

    /// The board as tiles, which are made on first use.
    pub fn tiled(&self, context: Context) -> Attempt<&TiledBoard> {
        match self.tiled.get() {
            Some(tiled) => Ok(tiled),
            None => TiledBoard::new(context).map(|tiled| self.tiled.get_or_init(|| tiled)),
        }
    }

    /// Why a target that no search reaches is out of reach, as exactly as is quick to find.
    pub fn reason_for_no_path(&self, query: &Query) -> Result<Unreachable> {
        Ok(self.lower_bound(query)?.err().unwrap_or(Unreachable::Enclosed))
    }

    /// The distance on the open infinite board if that is quick to find, and otherwise 0. No path on
    /// a smaller board is shorter.
    pub fn lower_bound(&self, query: &Query) -> Result<Result<u128, Unreachable>> {
        let mut budget = Budget::with_limit(query.context.settings, STEPS_FOR_A_BOUND);
        match self.plane.distance(query.to - query.from, &mut budget) {
            Err(Error::Limit(_)) => Ok(Ok(0)),
            found => found,
        }
    }
}
