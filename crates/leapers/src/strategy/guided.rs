//! Two squares of a board that fits in memory: the tile search, kept to where a short path can lie.
//!
//! A first pass along the straight line finds some path. If that is longer than the open-board
//! distance, a second pass covers every tile that a shorter one could cross.

use super::ledger::Ledger;
use super::tiled_board::TiledBoard;
use super::{Attempt, Found, Outcome, Prepared, Query, Strategy};
use crate::error::Result;
use crate::limits::{Budget, Engine};
use crate::model::{Features, Path, Rect, Square, Unreachable};
use crate::plane::cross;
use crate::platform::zeroed;
use crate::search::{Context, Pruning, TileSearch, WalkBack};

pub(super) const STRATEGY: Strategy =
    Strategy { engine: Engine::Guided, handles: Features::LEAPS_ON_MAPS, solve };

/// How far the first pass strays from the straight line, besides two leaps.
const BEAM: i64 = 16;

fn solve(query: &Query, prepared: &Prepared, _: Budget) -> Attempt<Outcome> {
    let tiled = prepared.tiled(query.context)?;
    if tiled.keeps_apart(query.from, query.to) {
        return Ok(Err(Unreachable::Enclosed));
    }
    let ledger = &prepared.by_tiles;
    ledger.add_query();
    let lower = match prepared.lower_bound(query)? {
        Ok(lower) => lower.try_into().unwrap_or(u32::MAX),
        Err(reason) => return Ok(Err(reason)),
    };
    let pass = Pass { tiled, ledger, query, cap: 0, beam: None };
    let Some(distance) = tiled.with_search(|search| distance(pass, search, lower))? else {
        return Ok(Err(Unreachable::Enclosed));
    };
    Ok(Ok(match query.wants_path {
        true => Found::Path(path(Pass { cap: distance, ..pass })?),
        false => Found::Distance(distance.into()),
    }))
}

fn distance(mut pass: Pass, search: &mut TileSearch, mut lower: u32) -> Result<Option<u32>> {
    let (Pass { tiled, query, .. }, mut slack) = (pass, lower / 8 + 16);
    pass.beam = Some(BEAM + 2 * query.context.piece.reach());
    pass.cap = lower.saturating_add(slack);
    let mut upper = None;
    loop {
        let (found, reached) = pass.run(search, |_| ())?;
        upper = found.or(upper);
        if pass.beam.is_none() {
            lower = found.unwrap_or(pass.cap.saturating_add(1));
        }
        if upper == Some(lower) || found.is_some() && !search.has_pruned {
            return Ok(upper);
        } else if search.size == 0 && !search.has_pruned {
            tiled.remember(search, reached, query.context.settings);
            return Ok(None);
        }
        slack = slack.saturating_mul(4);
        pass.cap = upper.map_or(lower.saturating_add(slack), |upper| upper - 1);
        pass.beam = None;
    }
}

/// Searches once more, with the distance as the cap, and this time records the depths.
fn path(pass: Pass) -> Result<Path> {
    let Pass { tiled, query, cap: distance, .. } = pass;
    let Query { context, from, to, .. } = *query;
    let (layout, settings) = (&tiled.tiling.layout, context.settings);
    let window =
        Rect::at(from).grown_by(context.piece.reach() * i64::from(distance), &layout.window);
    let afforded = settings.afford(4 * window.area() + 3 * layout.bytes(), "the path");
    afforded.map_err(|error| error.with_distance(distance.into()))?;
    // One more than the length of some path, or 0. On a shortest path, it is the least length.
    let mut depths = zeroed(window.area() as usize)?;
    Path::ensure_room(distance.into(), settings)?;
    tiled.with_search(|search| {
        pass.run(search, |search| {
            search
                .for_each(&tiled.tiling, |square| depths[window.index(square)] = search.depth + 1);
        })
    })?;
    let mut walk = WalkBack::from(context, to);
    for depth in (1..=distance).rev() {
        walk.step(|earlier, _| window.contains(earlier) && depths[window.index(earlier)] == depth);
    }
    Ok(walk.finish())
}

/// One tile search, which leaves out the tiles that no path of up to `cap` moves can be crossing.
#[derive(Clone, Copy)]
struct Pass<'a> {
    ledger: &'a Ledger,
    tiled: &'a TiledBoard,
    query: &'a Query<'a>,
    cap: u32,
    /// Also leaves out those this far from the straight line, which may lose the shortest path.
    beam: Option<i64>,
}

impl Pass<'_> {
    /// The depth at which the target is met, if within the cap, and how many squares were reached.
    fn run(
        &self,
        search: &mut TileSearch,
        mut layer: impl FnMut(&TileSearch),
    ) -> Result<(Option<u32>, u128)> {
        let Query { context: Context { settings, .. }, from, to, .. } = *self.query;
        let (tiling, level) = (&self.tiled.tiling, settings.vectors());
        let mut budget = Budget::unlimited(settings);
        search.start(tiling, &[from]);
        loop {
            layer(search);
            budget.spend(search.size)?;
            let has_arrived = search.visited.contains(&tiling.layout, to);
            if has_arrived || search.size == 0 || search.depth == self.cap && self.cap < u32::MAX {
                self.ledger.add_work(search.work);
                return Ok((has_arrived.then_some(search.depth), budget.spent().into()));
            }
            search.advance(tiling, self, level)?;
        }
    }
}

impl Pruning for Pass<'_> {
    #[inline]
    fn deadline(&self, squares: Rect) -> u32 {
        let Query { from, to, .. } = *self.query;
        let (line, size) = (to - from, squares.max - squares.min);
        let aside = |corner: Square| cross(corner - from, line);
        let is_outside = |beam: i64| {
            let slant = line.dy.abs() * size.dx + line.dx.abs() * size.dy;
            (aside(squares.min) + aside(squares.max)).abs()
                > i128::from(slant + 2 * beam * line.length())
        };
        if self.beam.is_some_and(is_outside) {
            return 0;
        }
        let rest = self.tiled.bound.least_moves(to - squares.max, to - squares.min);
        self.cap.saturating_sub(rest.try_into().unwrap_or(u32::MAX))
    }
}
