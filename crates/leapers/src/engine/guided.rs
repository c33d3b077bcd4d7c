//! Two squares of a board that fits in memory: the tile search, kept to where a short path can lie.
//!
//! A first pass along the straight line finds some path. If that is longer than the open-board
//! distance, a second pass covers every tile that a shorter one could cross.

use std::sync::{Mutex, RwLock};

use super::Query;
use super::tiles::{Bits, Layout, Pruning, Tiling, Wave};
use crate::answer::{Found, Outcome};
use crate::board::Rect;
use crate::piece::Direction;
use crate::plane::{Gauge, Plane};
use crate::runtime::budget::{Budget, zeroed};
use crate::{Board, Error, Path, Piece, Result, Settings, Square, Unreachable};

/// How many floods that found nothing are remembered, at one bit a square each.
const MOST_REGIONS: usize = 16;
/// How far the first pass strays from the straight line, besides two leaps.
const BEAM: i64 = 16;

/// What the queries on one board share.
#[derive(Debug)]
pub(crate) struct Guided {
    tiling: Tiling,
    gauge: Gauge,
    idle: Mutex<Vec<Wave>>,
    /// Large sets of squares that no move leaves.
    regions: RwLock<Vec<Bits>>,
}

impl Guided {
    /// `None` if the board is too large, or of a shape that does not suit tiles.
    pub fn new(piece: &Piece, board: &Board, settings: &Settings) -> Result<Option<Self>> {
        // The open squares, and a search for each thread. Asking for the threads is not free.
        let fits = |layout: &Layout| {
            let needs = |threads: usize| (2 + threads as u128) * layout.bytes();
            settings.can_afford(needs(1 << 10)) || settings.can_afford(needs(settings.threads()))
        };
        let Some(layout) = Layout::new(board.bounds, piece.reach()).filter(fits) else {
            return Ok(None);
        };
        let tiling = Tiling::new(layout, board, piece.leaps(Direction::Forward))?;
        Ok(Some(Self {
            tiling,
            gauge: Gauge::new(piece),
            idle: Mutex::default(),
            regions: RwLock::default(),
        }))
    }

    pub fn solve(&self, query: &Query, plane: &Plane) -> Result<Outcome> {
        let Query { from, to, settings, .. } = *query;
        let layout = &self.tiling.layout;
        let parts = |region: &Bits| region.contains(layout, from) && !region.contains(layout, to);
        if self.regions.read().expect("no search panics").iter().any(parts) {
            return Ok(Err(Unreachable::Enclosed));
        }
        let lower = match plane.distance(to - from, &mut Budget::with_limit(settings, 1 << 12)) {
            Ok(Ok(distance)) => distance.try_into().unwrap_or(u32::MAX),
            Ok(Err(reason)) => return Ok(Err(reason)),
            Err(Error::Limit(_)) => 0,
            Err(error) => return Err(error),
        };
        let Some(distance) = self.with_wave(|wave| self.distance(wave, query, lower))? else {
            return Ok(Err(Unreachable::Enclosed));
        };
        Ok(Ok(match query.wants_path {
            true => Found::Path(self.labels(query, distance)?.path(query)),
            false => Found::Distance(distance.into()),
        }))
    }

    /// The depths of a search that covers every path of `distance` moves.
    fn labels(&self, query: &Query, distance: u32) -> Result<Labels> {
        let window = self.tiling.layout.window;
        let radius = query.piece.reach() * i64::from(distance);
        let window = Rect::at(query.from).grown_by(radius, &window);
        let afforded =
            query.settings.afford(4 * window.area() + 3 * self.tiling.layout.bytes(), "the path");
        afforded.map_err(|error| error.with_distance(distance.into()))?;
        let mut depths = zeroed(window.area() as usize)?;
        Path::ensure_room(distance.into(), query.settings)?;
        let guide = Guide { gauge: &self.gauge, query, cap: distance, beam: None };
        self.with_wave(|wave| {
            self.flood(wave, &guide, |wave| {
                wave.for_each(&self.tiling, |square| depths[window.index(square)] = wave.depth + 1);
            })
        })?;
        Ok(Labels { window, depths })
    }

    fn with_wave<T>(&self, search: impl FnOnce(&mut Wave) -> Result<T>) -> Result<T> {
        let idle = self.idle.lock().expect("no search panics").pop();
        let mut wave = idle.map_or_else(|| Wave::new(&self.tiling.layout), Ok)?;
        let result = search(&mut wave)?;
        self.idle.lock().expect("no search panics").push(wave);
        Ok(result)
    }

    fn distance(&self, wave: &mut Wave, query: &Query, mut lower: u32) -> Result<Option<u32>> {
        let mut slack = lower / 8 + 16;
        let beam = Some(BEAM + 2 * query.piece.reach());
        let mut guide = Guide { gauge: &self.gauge, query, cap: lower.saturating_add(slack), beam };
        let mut upper = None;
        loop {
            let (found, reached) = self.flood(wave, &guide, |_| ())?;
            upper = found.or(upper);
            if guide.beam.is_none() {
                lower = found.unwrap_or(guide.cap.saturating_add(1));
            }
            if upper == Some(lower) || found.is_some() && !wave.has_pruned {
                return Ok(upper);
            } else if wave.size == 0 && !wave.has_pruned {
                self.remember(wave, reached, query.settings);
                return Ok(None);
            }
            slack = slack.saturating_mul(4);
            guide.cap = upper.map_or(lower.saturating_add(slack), |upper| upper - 1);
            guide.beam = None;
        }
    }

    /// The depth at which the target is met, if within the cap, and how many squares were reached.
    fn flood(
        &self,
        wave: &mut Wave,
        guide: &Guide,
        mut layer: impl FnMut(&Wave),
    ) -> Result<(Option<u32>, u128)> {
        let Query { from, to, settings, .. } = *guide.query;
        let (mut budget, level) = (Budget::unlimited(settings), settings.vectors());
        wave.start(&self.tiling, &[from]);
        loop {
            layer(wave);
            budget.spend(wave.size)?;
            let has_arrived = wave.visited.contains(&self.tiling.layout, to);
            if has_arrived || wave.size == 0 || wave.depth == guide.cap && guide.cap < u32::MAX {
                return Ok((has_arrived.then_some(wave.depth), budget.spent().into()));
            }
            wave.advance(&self.tiling, guide, level)?;
        }
    }

    /// A small region is as quick to flood again as to store.
    fn remember(&self, wave: &Wave, reached: u128, settings: &Settings) {
        let layout = &self.tiling.layout;
        let mut regions = self.regions.write().expect("no search panics");
        if reached > layout.window.area() / (4 * MOST_REGIONS as u128)
            && regions.len() < MOST_REGIONS
            && settings.can_afford((regions.len() as u128 + 1) * 4 * layout.bytes())
        {
            regions.extend(wave.visited.try_clone());
        }
    }
}

/// Leaves out the tiles that no path of up to `cap` moves can still be crossing.
struct Guide<'a> {
    gauge: &'a Gauge,
    query: &'a Query<'a>,
    cap: u32,
    /// Also leaves out those this far from the straight line, which may lose the shortest path.
    beam: Option<i64>,
}

impl Pruning for Guide<'_> {
    #[inline]
    fn deadline(&self, squares: Rect) -> u32 {
        let Query { from, to, .. } = *self.query;
        let (line, size) = (to - from, squares.max - squares.min);
        let aside = |corner: Square| {
            let way = corner - from;
            i128::from(way.dx) * i128::from(line.dy) - i128::from(way.dy) * i128::from(line.dx)
        };
        let is_outside = |beam: i64| {
            let slant = line.dy.abs() * size.dx + line.dx.abs() * size.dy;
            (aside(squares.min) + aside(squares.max)).abs()
                > i128::from(slant + 2 * beam * line.length())
        };
        if self.beam.is_some_and(is_outside) {
            return 0;
        }
        let rest = self.gauge.least_moves(to - squares.max, to - squares.min);
        self.cap.saturating_sub(rest.try_into().unwrap_or(u32::MAX))
    }
}

/// One more than the length of some path to each square, or 0. On shortest paths to the target, it
/// is the least length.
struct Labels {
    window: Rect,
    depths: Vec<u32>,
}

impl Labels {
    fn get(&self, square: Square) -> Option<u32> {
        self.window.contains(square).then(|| self.depths[self.window.index(square)])?.checked_sub(1)
    }

    fn path(&self, &Query { piece, board, to, .. }: &Query) -> Path {
        let earlier = |&square: &Square| {
            let depth = Some(self.get(square)?.checked_sub(1)?);
            let leaps = piece.leaps(Direction::Backward).iter();
            leaps.filter_map(|leap| board.landing(square, leap)).find(|&at| self.get(at) == depth)
        };
        let mut squares: Vec<_> = std::iter::successors(Some(to), earlier).collect();
        squares.reverse();
        Path::through(&squares)
    }
}
