//! Chooses the part of the board that a field covers, and the search that fills it.

use super::bands::{Bands, Paint};
use super::{Field, Shells, Spread, too_deep};
use crate::board::Rect;
use crate::engine::flood::{Flood, Visited};
use crate::engine::tiles::{Layout, Tiling, Unpruned, Wave};
use crate::runtime::budget::{Budget, filled, reserved};

use crate::{Board, Engine, Error, Move, Piece, Result, Settings, Solver, Square};

const BYTES_PER_CELL: u128 = 4;

pub(crate) fn shells(solver: &Solver, spread: &Spread) -> Result<Shells> {
    let mut counts = Vec::new();
    let engine = Plan::new(solver, spread)?.search(0, |_, layer| {
        if counts.len() == counts.capacity() {
            solver.settings.afford(size_of_val(&counts[..]) as u128, "the list of shells")?;
            reserved(counts.try_reserve(1))?;
        }
        counts.push(layer.size() as u64);
        Ok(())
    })?;
    Ok(Shells { counts, engine })
}

/// The field on a rectangle that is quick to find, and holds every reached square.
pub(crate) fn around(solver: &Solver, spread: &Spread) -> Result<Field> {
    let plan = Plan::new(solver, spread)?;
    plan.afford(plan.window.area().saturating_mul(BYTES_PER_CELL))?;
    fill(&plan, plan.window)
}

/// The field on the whole board, or else on the smallest rectangle.
pub(crate) fn whole(solver: &Solver, spread: &Spread) -> Result<Field> {
    let plan = Plan::new(solver, spread)?;
    let mut window = solver.board.bounds;
    if plan.afford(window.area().saturating_mul(BYTES_PER_CELL)).is_err() {
        plan.afford(plan.window.area().saturating_mul(BYTES_PER_CELL))?;
        // A first search finds the rectangle.
        window = Rect::at(spread.squares[0]);
        plan.search(0, |_, layer| {
            layer.for_each(|square| window = window.including(square));
            Ok(())
        })?;
    }
    fill(&plan, window)
}

fn fill(plan: &Plan, window: Rect) -> Result<Field> {
    let (mut cells, bands) = (filled(window.area() as usize, -1)?, Bands::new(window));
    let engine = plan.search(window.area() * BYTES_PER_CELL, |depth, layer| {
        let depth = i32::try_from(depth).map_err(|_| too_deep())?;
        match layer {
            Layer::Tiled(wave, tiling) if wave.tiles(tiling).len() > 0 => {
                plan.settings.vectors().run(Paint {
                    bands: &bands,
                    cells: &mut cells,
                    tiles: wave.tiles(tiling),
                    depth,
                });
            }
            _ => layer.for_each(|square| cells[bands.index(square)] = depth),
        }
        Ok(())
    })?;
    bands.into_reading_order(&mut cells)?;
    Ok(Field { window, cells, engine })
}

struct Plan<'a> {
    piece: &'a Piece,
    board: &'a Board,
    settings: &'a Settings,
    spread: &'a Spread,
    /// Holds every square that can be reached.
    window: Rect,
}

/// The squares at one distance.
enum Layer<'a> {
    Tiled(&'a Wave, &'a Tiling),
    Listed(&'a [Square]),
}

impl Layer<'_> {
    #[inline]
    fn size(&self) -> usize {
        match self {
            Self::Tiled(wave, _) => wave.size,
            Self::Listed(squares) => squares.len(),
        }
    }

    #[inline]
    fn for_each(&self, visit: impl FnMut(Square)) {
        match self {
            Self::Tiled(wave, tiling) => wave.for_each(tiling, visit),
            Self::Listed(squares) => squares.iter().copied().for_each(visit),
        }
    }
}

impl<'a> Plan<'a> {
    fn new(Solver { piece, board, settings, .. }: &'a Solver, spread: &'a Spread) -> Result<Self> {
        let role = ["start", "target"][spread.direction as usize];
        spread.squares.iter().try_for_each(|&square| board.check(square, role))?;
        let seeds = Rect::around(spread.squares.iter().copied());
        let seeds =
            seeds.ok_or_else(|| Error::input(format!("a field needs at least one {role}")))?;
        let window = match spread.most_moves {
            Some(moves) => {
                let steps =
                    piece.leaps(spread.direction).iter().map(|leap| Square::default() + leap.step);
                let Rect { min, max } = steps.fold(Rect::at(Square::default()), Rect::including);
                let far = |leg: i64| leg.abs().saturating_mul(moves.try_into().unwrap_or(i64::MAX));
                seeds.grown(
                    Move::new(far(min.x), far(min.y)),
                    Move::new(far(max.x), far(max.y)),
                    &board.bounds,
                )
            }
            None if board.size().is_some() => board.bounds,
            None => {
                return Err(Error::input(format!(
                    "a field on the {board} board has no end: say within how many moves"
                )));
            }
        };
        Ok(Self { piece, board, settings, spread, window })
    }

    /// Checks that `bytes` and the search's own bits stay within the limit.
    fn afford(&self, bytes: u128) -> Result<()> {
        self.settings.afford(bytes.saturating_add(self.window.area() / 4), "the field")
    }

    /// Hands each layer that is not empty to `take`. `held` bytes are already in use.
    fn search(&self, held: u128, mut take: impl FnMut(u64, Layer) -> Result<()>) -> Result<Engine> {
        let Self { piece, board, settings, spread, window } = *self;
        let (leaps, last) = (piece.leaps(spread.direction), spread.most_moves.unwrap_or(u64::MAX));
        let dense = self.afford(held);
        let layout = Layout::new(window, piece.reach()).filter(|_| dense.is_ok());
        match (settings.engine, layout) {
            (None | Some(Engine::Tiles), Some(layout)) => {
                let tiling = Tiling::new(layout, board, leaps)?;
                let (mut wave, level) = (Wave::new(&layout)?, settings.vectors());
                let mut budget = Budget::unlimited(settings).out_of(window.area());
                wave.start(&tiling, &spread.squares);
                while wave.size > 0 {
                    take(wave.depth.into(), Layer::Tiled(&wave, &tiling))?;
                    if u64::from(wave.depth) == last {
                        break;
                    }
                    budget.spend(wave.size)?;
                    wave.advance(&tiling, &Unpruned, level)?;
                }
                Ok(Engine::Tiles)
            }
            (None | Some(Engine::BreadthFirst), _) => {
                let (visited, budget) = match dense {
                    Ok(()) => (Visited::within(window)?, Budget::unlimited(settings)),
                    // Far-flung starts or long leaps reach few squares in a few moves.
                    Err(_) if last.saturating_mul(last) <= settings.max_steps => {
                        (Visited::anywhere(), Budget::new(settings))
                    }
                    Err(refusal) => return Err(refusal),
                };
                let mut flood = Flood::new(board, leaps, &spread.squares, visited, budget);
                for depth in 0..=last {
                    if depth > 0 {
                        flood.advance()?;
                    }
                    if flood.layer().is_empty() {
                        break;
                    }
                    take(depth, Layer::Listed(flood.layer()))?;
                }
                Ok(Engine::BreadthFirst)
            }
            (Some(engine), _) => Err(engine.does_not_apply()),
        }
    }
}
