//! Breadth-first search as a learner writes it, recorded step by step, with its classic mistakes.

use std::collections::VecDeque;

use leapers::{Board, Piece, Solver, Square, Unreachable};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::json::{self, Result};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Lesson {
    side: i64,
    cases: Vec<Case>,
    keeps_queue: bool,
    marks_on_leaving: bool,
    loses_move: bool,
}

#[derive(Deserialize, Tsify)]
struct Case {
    piece: String,
    from: (i64, i64),
    to: (i64, i64),
}

/// The state after one square has left the queue, or as a case begins.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Frame {
    /// The x, the y and the moves of that square.
    taken: Option<[i64; 3]>,
    queue: Vec<[i64; 3]>,
    /// How many at the back of the queue have just been added.
    added: usize,
    /// For each square, the moves with which it was marked, or −1.
    marks: Vec<i64>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Played {
    frames: Vec<Frame>,
    /// What this search prints, and what is right, with −1 for no path.
    printed: i64,
    expected: i64,
    /// For each square, whether its colour alone puts it out of reach.
    is_ruled_out: Vec<bool>,
    lost_move: Option<[i64; 2]>,
}

/// Plays each case of a lesson.
#[wasm_bindgen(unchecked_return_type = "Played[]")]
pub fn play(lesson: &str) -> Result<JsValue> {
    let (lesson, mut queue) = (json::read::<Lesson>(lesson)?, VecDeque::new());
    let played = lesson.cases.iter().map(|case| lesson.play(case, &mut queue));
    Ok(json::write(&played.collect::<leapers::Result<Vec<_>>>()?))
}

impl Lesson {
    fn play(&self, case: &Case, queue: &mut VecDeque<[i64; 3]>) -> leapers::Result<Played> {
        let (piece, board): (Piece, _) = (case.piece.parse()?, Board::square(self.side)?);
        let mut moves = piece.moves().to_vec();
        let lost = moves.pop_if(|_| self.loses_move);
        let index = |x: i64, y: i64| (y * self.side + x) as usize;
        let mut marks = vec![-1; index(0, self.side)];
        if !self.keeps_queue {
            queue.clear();
        }
        queue.push_back([case.from.0, case.from.1, 0]);
        marks[index(case.from.0, case.from.1)] = 0;
        let frame = |taken, queue: &VecDeque<_>, added, marks: &Vec<_>| Frame {
            taken,
            queue: queue.iter().copied().collect(),
            added,
            marks: marks.clone(),
        };
        let (mut frames, mut printed) = (vec![frame(None, queue, 1, &marks)], -1);
        while printed < 0
            && let Some([x, y, depth]) = queue.pop_front()
        {
            if self.marks_on_leaving && marks[index(x, y)] < 0 {
                marks[index(x, y)] = depth;
            }
            let before = queue.len();
            if (x, y) == case.to {
                printed = depth;
            }
            for next in moves.iter().map(|&step| Square::new(x, y) + step).filter(|_| printed < 0) {
                if board.contains(next) && marks[index(next.x, next.y)] < 0 {
                    queue.push_back([next.x, next.y, depth + 1]);
                    if !self.marks_on_leaving {
                        marks[index(next.x, next.y)] = depth + 1;
                    }
                }
            }
            frames.push(frame(Some([x, y, depth]), queue, queue.len() - before, &marks));
        }
        let solver = Solver::new(piece, board);
        let is_ruled_out = |at: i64| {
            let answer = solver.explain_distance(case.from, (at % self.side, at / self.side))?;
            Ok(matches!(
                answer.outcome,
                Err(Unreachable::Colour(_) | Unreachable::CommonDivisor(_))
            ))
        };
        Ok(Played {
            frames,
            printed,
            expected: solver.distance(case.from, case.to)?.map_or(-1, |moves| moves as i64),
            is_ruled_out: (0..self.side * self.side)
                .map(is_ruled_out)
                .collect::<leapers::Result<_>>()?,
            lost_move: lost.map(|step| [step.dx, step.dy]),
        })
    }
}
