//! The answers for one scene.

use std::cell::OnceCell;

use leapers::{Field, Move, Note, Path, Solver, Spread, Square};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::json::{self, Result, settings};
use crate::question::Question;

/// What a cell holds in place of a distance.
const NO_PATH: f64 = -1.0;
const WALL: f64 = -2.0;
const ATTACKED: f64 = -3.0;
const UNKNOWN: f64 = -4.0;

/// Up to this area, a heat map is one field. Past it, each cell on the screen is a query.
const LARGEST_FIELD: i128 = 1 << 24;
/// Such a query has few steps, and after a few refusals the rest of the cells are left unknown.
const STEPS_PER_CELL: u64 = 1 << 12;
const MOST_REFUSALS: usize = 64;
/// A count that takes more steps than this would hold up the next question.
const STEPS_PER_COUNT: u64 = 1 << 22;
/// A longer path is drawn by the ends of its runs.
const MOST_DRAWN_MOVES: u128 = 1 << 16;

/// A scene that has been checked.
#[wasm_bindgen]
pub struct Explorer {
    pub(crate) solver: Solver,
    pub(crate) from: Square,
    pub(crate) to: Square,
    notes: Vec<Note>,
    field: OnceCell<Option<Field>>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Layout {
    size: Option<[String; 2]>,
    /// Whether an unbounded board ends on the left, and at the top.
    is_walled: [bool; 2],
    has_chess_names: bool,
    from: String,
    to: String,
    piece: String,
    moves: Vec<[i64; 2]>,
    men: Vec<(String, char)>,
    notes: Vec<String>,
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    distance: Option<String>,
    reason_code: Option<&'static str>,
    /// Each landing, or for a long path only the end of each run.
    squares: Vec<String>,
    /// How often each block of moves is made.
    runs: Vec<(String, String)>,
}

impl Route {
    pub fn of(path: &Path) -> Self {
        let mut squares = vec![path.start()];
        if path.distance() <= MOST_DRAWN_MOVES {
            squares.extend(path.squares().skip(1));
        } else {
            for run in path.runs() {
                let (Move { dx, dy }, times) = (run.moves.iter().copied().sum(), run.repeat as i64);
                squares.push(squares[squares.len() - 1] + Move::new(dx * times, dy * times));
            }
        }
        let block =
            |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        Self {
            distance: Some(path.distance().to_string()),
            reason_code: None,
            squares: squares.iter().map(Square::to_string).collect(),
            runs: path
                .runs()
                .iter()
                .map(|run| (run.repeat.to_string(), block(&run.moves)))
                .collect(),
        }
    }
}

#[wasm_bindgen]
impl Explorer {
    /// Checks a scene.
    #[wasm_bindgen(constructor)]
    pub fn new(question: &str, walls: &[u8]) -> Result<Explorer> {
        let (solver, notes, [from, to]) = json::read::<Question>(question)?.pose(walls)?;
        Ok(Self { solver, notes, from, to, field: OnceCell::new() })
    }

    /// The board, the piece and the ends, as the library has understood them.
    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn layout(&self) -> JsValue {
        let (board, piece) = (self.solver.board(), self.solver.piece());
        // A position is small, and nothing else has men.
        let (width, height) = board
            .size()
            .filter(|&(width, height)| width.max(height) <= 1 << 10)
            .unwrap_or_default();
        let squares = (0..height).flat_map(|y| (0..width).map(move |x| Square::new(x, y)));
        json::write(&Layout {
            size: board.size().map(|size| <[i64; 2]>::from(size).map(|side| side.to_string())),
            is_walled: [(-1, 0), (0, -1)].map(|beyond| !board.contains(beyond)),
            has_chess_names: board.chess_name(self.from).is_some(),
            from: self.from.to_string(),
            to: self.to.to_string(),
            piece: piece.to_string(),
            notes: self.notes.iter().map(Note::to_string).collect(),
            moves: piece.moves().iter().map(|step| [step.dx, step.dy]).collect(),
            men: squares.filter_map(|at| board.man(at).map(|man| (at.to_string(), man))).collect(),
        })
    }

    /// Path 0 is the one that the command gives. The others follow in their usual order.
    #[wasm_bindgen(unchecked_return_type = "Route")]
    pub fn route(&self, index: usize) -> Result<JsValue> {
        Ok(json::write(&match self.path(index)? {
            Ok(path) => Route::of(&path),
            Err(code) => Route { reason_code: Some(code), ..Route::default() },
        }))
    }

    /// The number of shortest paths, unless that is refused.
    pub fn count(&self) -> Option<String> {
        let solver = self.solver.clone().with_settings(settings().with_max_steps(STEPS_PER_COUNT));
        solver.count(self.from, self.to).ok().map(|count| count.to_string())
    }

    /// Rows of distances from the start, for every `step`th square from `x,y` on. They are for
    /// colouring, and one past 2^53 is rounded, so the page prints none that is so large.
    pub fn cells(&self, x: i64, y: i64, columns: u32, rows: u32, step: i64) -> Vec<f64> {
        let board = self.solver.board();
        let brief = self.solver.clone().with_settings(settings().with_max_steps(STEPS_PER_CELL));
        let (field, mut refusals) = (self.field(), 0);
        let mut moves_to = |at: Square| match field {
            Some(field) => field.get(at).map_or(NO_PATH, f64::from),
            None if refusals == MOST_REFUSALS => UNKNOWN,
            None => brief.distance(self.from, at).map_or_else(
                |error| {
                    refusals += usize::from(matches!(error, leapers::Error::Limit(_)));
                    UNKNOWN
                },
                |moves| moves.map_or(NO_PATH, |moves| moves as f64),
            ),
        };
        let along =
            |first: i64, count: u32| (0..i64::from(count)).map(move |index| first + index * step);
        let squares =
            along(y, rows).flat_map(|y| along(x, columns).map(move |x| Square::new(x, y)));
        let cell = |at| match board.is_open(at).then(|| moves_to(at)) {
            Some(moves) if moves < 0.0 && board.is_attacked(at) => ATTACKED,
            Some(moves) => moves,
            None if board.man(at).is_some() => NO_PATH,
            None => WALL,
        };
        squares.map(cell).collect()
    }
}

impl Explorer {
    /// A path, or the code of the reason for none.
    pub(crate) fn path(&self, index: usize) -> Result<std::result::Result<Path, &'static str>> {
        let first = match self.solver.explain_path(self.from, self.to)?.outcome {
            Ok(first) if index > 0 => first,
            outcome => return Ok(outcome.map_err(|reason| reason.code())),
        };
        let is_other = |path: &leapers::Result<Path>| {
            !path.as_ref().is_ok_and(|path| path.moves().eq(first.moves()))
        };
        let other = self.solver.all_paths(self.from, self.to)?.filter(is_other).nth(index - 1);
        Ok(Ok(other.transpose()?.unwrap_or(first)))
    }

    /// The distances from the start, if the board is small enough.
    pub(crate) fn field(&self) -> Option<&Field> {
        let (width, height) = self.solver.board().size()?;
        let is_small = i128::from(width) * i128::from(height) <= LARGEST_FIELD;
        let field = || self.solver.field(&Spread::outward([self.from])).ok();
        self.field.get_or_init(|| is_small.then(field)?).as_ref()
    }
}
