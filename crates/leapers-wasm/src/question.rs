//! A question as the page holds it: the library's scene, and the squares to go between.

use leapers::{Board, BoardSource, Error, Note, Scene, Solver, Square, Visit};
use serde::Deserialize;
use tsify::Tsify;

use crate::json::{Result, beside, settings};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub scene: Scene,
    from: String,
    /// It may be empty if there are stops, and is not used in taking all the men.
    to: String,
    stops: Vec<String>,
    any_order: bool,
    take_all: bool,
    /// Which of the shortest paths is shown, from 0.
    pub path: usize,
    /// Whether the heat map is off.
    pub plain: bool,
    /// Whether an end that does not fit the board is to be moved, and not refused.
    may_move_ends: bool,
}

/// A question that has been checked.
pub struct Posed {
    pub solver: Solver,
    pub notes: Vec<Note>,
    pub from: Square,
    pub to: Option<Square>,
    /// The squares to visit in order, the target last, and those to visit in any order.
    pub stops: Vec<Square>,
    pub stars: Vec<Square>,
    /// `None` for a plain path to the target.
    pub visit: Option<Visit>,
}

impl Question {
    /// `walls` and `costs` are each empty, or as in a `Ground`.
    pub fn pose(&self, walls: &[u8], costs: &[u8]) -> Result<Posed> {
        let shape = self.scene.board.as_deref().filter(|_| !walls.is_empty() || !costs.is_empty());
        let map = shape
            .map(|shape| unpack(shape.parse()?, walls, costs))
            .transpose()
            .map_err(beside("map"))?;
        let made = self.scene.solver(map.map(BoardSource::Board), settings());
        let (solver, mut notes) = made.map_err(|fault| beside(fault.field)(fault.error))?;
        let board = solver.board();
        let from = self.end(board, None)?;
        let has_target = !self.take_all && (self.stops.is_empty() || !self.to.is_empty());
        let to = has_target.then(|| self.end(board, Some(from))).transpose()?;
        let stops = self.stops.iter().map(|stop| board.parse_open_square(stop, "stop"));
        let stops = stops.collect::<leapers::Result<Vec<_>>>().map_err(beside("stops"))?;

        let visit = (self.take_all || !stops.is_empty()).then(|| {
            let visit = to.into_iter().fold(Visit::new(from, stops.clone()), Visit::ending_on);
            let visit = if self.any_order { visit.in_any_order() } else { visit };
            if self.take_all { visit.taking_all() } else { visit }
        });
        let opened = if visit.is_some() { &[] } else { to.as_slice() };
        let solver = solver.posed(&[from], opened).map_err(beside("from"))?;
        let (mut stops, stars) =
            if self.any_order { (Vec::new(), stops) } else { (stops, Vec::new()) };
        stops.extend(to);
        notes.extend(solver.note_on_targets(from, &stops));
        Ok(Posed { solver, notes, from, to, stops, stars, visit })
    }

    /// The start, or once that is known, the target.
    fn end(&self, board: &Board, start: Option<Square>) -> Result<Square> {
        let (text, field, role) = match start {
            None => (&self.from, "from", "start"),
            Some(_) => (&self.to, "to", "target"),
        };
        match board.parse_open_square(text, role) {
            Ok(end) if !self.may_move_ends || board.man(end).is_none() && Some(end) != start => {
                Ok(end)
            }
            parsed if self.may_move_ends => {
                usual_end(board, start).map_or(parsed, Ok).map_err(beside("board"))
            }
            parsed => parsed.map_err(beside(field)),
        }
    }
}

fn unpack(shape: Board, walls: &[u8], costs: &[u8]) -> leapers::Result<Board> {
    let (width, height) = shape.size().unwrap_or_default();
    let (area, index) =
        (width as u128 * height as u128, |at: Square| (at.y * width + at.x) as usize);
    if ![0, area.div_ceil(8)].contains(&(walls.len() as u128))
        || ![0, 2 * area].contains(&(costs.len() as u128))
    {
        return Err(Error::input("the walls or the costs do not fit the board"));
    }
    let is_open = |at| walls.get(index(at) / 8).is_none_or(|byte| byte >> (index(at) % 8) & 1 == 0);
    let board = Board::from_fn(width, height, is_open)?;
    match costs.as_chunks().0 {
        [] => Ok(board),
        costs => board.with_costs(|at| u16::from_le_bytes(costs[index(at)]).max(1)),
    }
}

/// The first free square, or for a target the last. A position's start is a knight, if it has one.
fn usual_end(board: &Board, start: Option<Square>) -> Option<Square> {
    let (width, height) = board.size().unwrap_or((8, 8));
    let squares = (0..height).flat_map(|y| (0..width).map(move |x| Square::new(x, y)));
    let is_free = |&at: &Square| board.is_open(at) && board.man(at).is_none() && Some(at) != start;
    if start.is_some() {
        return squares.rev().find(is_free).or(start);
    }
    let knight = |letter| squares.clone().take(1 << 20).find(|&at| board.man(at) == Some(letter));
    knight('N').or_else(|| knight('n')).or_else(|| squares.clone().find(is_free))
}
