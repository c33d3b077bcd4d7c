//! The mistakes that show in a program's answers, each as a test of all the answers seen.

use leapers::{Board, Move, Path, Piece, Square};

use super::cause::Cause;
use super::moves::{self, with_moves};
use super::observe::{Answer, Seen, as_if};
use super::{order, shared_marks};
use crate::problems::Problem;
use crate::question::Question;
use crate::report::Mistake;

/// Fewer wrong answers than this could all be too long by chance.
const ENOUGH_TO_GENERALISE: usize = 8;
const MOST_PATHS: usize = 1000;

/// The mistake that accounts for every answer seen, if one does. They are tried from the most
/// particular to the most general.
pub(super) fn explain(problem: &Problem, mut seen: Seen) -> Option<Cause> {
    // A wrong answer on a small board is the quickest way to rule a mistake out.
    seen.answers.sort_by_key(|answer| (!answer.is_wrong(), answer.question.extent()));
    let answers = &seen.answers[..];
    let wrong = answers.iter().filter(|answer| answer.is_wrong()).count();
    let when = |fits: fn(&[Answer]) -> bool, mistake, cause: &str| {
        fits(answers).then(|| Cause::new(mistake, cause.into()))
    };
    let cause = (wrong > 0).then(|| {
        when(overflows, Mistake::Overflow, "A distance is held in too narrow an integer, and wraps round")
            .or_else(|| moves::missing(answers, 1))
            .or_else(|| when(|answers| wrong_exactly_when(answers, |answer| answer.right == Some(0)), Mistake::SameSquare, "A start that is already the target is not answered with 0"))
            .or_else(|| when(|answers| wrong_exactly_when(answers, |answer| answer.right.is_none()), Mistake::NoPath, "A target that cannot be reached is not reported as the judge asks"))
            .or_else(|| when(counts_squares, Mistake::CountsSquares, "Squares are counted instead of moves"))
            .or_else(|| when(ignores_edges, Mistake::InfiniteFormula, "The board's edges are ignored, as by a formula for the infinite board"))
            .or_else(|| when(swaps_axes, Mistake::SwappedAxes, "Rows and columns are swapped"))
            .or_else(|| off_by_one(answers))
            .or_else(|| order::explain(problem, &seen))
            .or_else(|| when(goes_forward_only, Mistake::ForwardOnly, "Only moves toward the target are tried"))
            .or_else(|| moves::missing(answers, u32::MAX))
            .or_else(|| when(shared_marks::fits, Mistake::SharedMarks, "A square has one mark, but must be searched again when it is reached with more jumps left"))
            .or_else(|| moves::mistyped(answers))
            .or_else(|| when(is_depth_first, Mistake::DepthFirst, "The search finds a path but not the shortest, as a depth-first one does"))
    })??;
    let evidence = format!(
        "{}. That accounts for all {} answers looked at, {wrong} of them wrong.",
        cause.evidence,
        answers.len()
    );
    Some(Cause { evidence, ..cause })
}

fn wrong_exactly_when(answers: &[Answer], holds: impl Fn(&Answer) -> bool) -> bool {
    answers.iter().all(|answer| answer.is_wrong() == holds(answer))
        && !answers.iter().all(Answer::is_wrong)
}

fn overflows(answers: &[Answer]) -> bool {
    [8, 16, 32].into_iter().any(|bits| {
        answers.iter().filter(|answer| answer.is_wrong()).all(|answer| {
            let (right, given) = (answer.right.unwrap_or(-1), answer.given.unwrap_or(-1));
            right >= (1 << (bits - 1)) - 1 && (right - given) % (1 << bits) == 0
        })
    })
}

fn counts_squares(answers: &[Answer]) -> bool {
    let mut moved = answers.iter().filter(|answer| answer.right > Some(0));
    moved.clone().count() > 1
        && moved.all(|answer| answer.given == answer.right.map(|moves| moves + 1))
}

fn ignores_edges(answers: &[Answer]) -> bool {
    // On a map, that would leave out the blocked squares too.
    answers.iter().all(|answer| {
        answer.question.piece.moves().len() <= 8
            && !answer.question.board.is_map()
            && !answer.question.piece.is_lame()
    }) && as_if(answers, |asked| Some(Question { board: Board::infinite(), ..asked.clone() }))
}

fn swaps_axes(answers: &[Answer]) -> bool {
    as_if(answers, |asked| {
        let piece =
            Piece::from_moves(asked.piece.moves().iter().map(|step| (step.dy, step.dx))).ok()?;
        Some(if asked.piece.is_lame() {
            asked.clone()
        } else {
            Question { piece, ..asked.clone() }
        })
    })
}

/// How an axis is changed: its first place, and how many more it has at its end.
type Shift = (i64, i64);

fn off_by_one(answers: &[Answer]) -> Option<Cause> {
    const SHIFTS: [(Shift, &str); 5] = [
        ((0, 1), "steps past the last"),
        ((0, -1), "never enters the last"),
        ((1, 0), "never enters the first"),
        ((1, 1), "counts from 1, and so misses the first"),
        ((-1, 0), "steps before the first"),
    ];
    let axes =
        [("row and column", [true, true]), ("row", [false, true]), ("column", [true, false])];
    let mut changes = axes.into_iter().flat_map(|axes| SHIFTS.map(|shift| (shift, axes)));
    let ((_, fault), (axes, _)) = changes.find(|&((shift, _), (_, is_shifted))| {
        as_if(answers, |asked| {
            with_bounds(asked, is_shifted.map(|is_shifted| if is_shifted { shift } else { (0, 0) }))
        })
    })?;
    Some(Cause::new(
        Mistake::OffByOne,
        format!("A bound of the board is off by one: the search {fault} {axes}"),
    ))
}

/// The question on a board with a margin of one square all round. The start is never checked.
fn with_bounds(asked: &Question, [across, down]: [Shift; 2]) -> Option<Question> {
    let ((width, height), margin) = (asked.board.size()?, Move::new(1, 1));
    let is_open = |shifted: Square| {
        let at = shifted - margin;
        let is_inside = (across.0..width + across.1).contains(&at.x)
            && (down.0..height + down.1).contains(&at.y);
        at == asked.from
            || is_inside && (at == asked.to || asked.board.is_open(at) || !asked.board.contains(at))
    };
    let board = Board::from_fn(width + 2, height + 2, is_open).ok()?;
    Some(Question { board, from: asked.from + margin, to: asked.to + margin, ..asked.clone() })
}

fn goes_forward_only(answers: &[Answer]) -> bool {
    as_if(answers, |asked| with_moves(asked, |step| is_toward(step, asked.to - asked.from), &[]))
        || wrong_exactly_when(answers, |answer| {
            answer.right.is_some() && !has_direct_path(&answer.question)
        })
}

fn is_toward(step: Move, way: Move) -> bool {
    step.dx * way.dx.signum() >= 0 && step.dy * way.dy.signum() >= 0
}

/// Whether some shortest path never moves away from the target's row or column.
fn has_direct_path(asked: &Question) -> bool {
    let is_direct = |path: Path| {
        path.squares().zip(path.moves()).all(|(at, step)| is_toward(step, asked.to - at))
    };
    let solver = asked.solver();
    solver
        .all_paths(asked.from, asked.to)
        .into_iter()
        .flatten()
        .take(MOST_PATHS)
        .flatten()
        .any(is_direct)
}

fn is_depth_first(answers: &[Answer]) -> bool {
    let mut wrong = answers.iter().filter(|answer| answer.is_wrong());
    // A move that changes the square's colour makes every detour even.
    let is_detour = |answer: &Answer| {
        let alternates =
            answer.question.piece.moves().iter().all(|step| (step.dx + step.dy) % 2 != 0);
        let excess = answer.given.zip(answer.right).map_or(0, |(given, right)| given - right);
        excess > 0 && (excess % 2 == 0 || !alternates)
    };
    let pairs: Vec<_> = wrong
        .clone()
        .map(|answer| (answer.given.unwrap_or(0), answer.right.unwrap_or(0)))
        .collect();
    let varies = |measure: fn(&(i128, i128)) -> Option<i128>| {
        pairs.iter().any(|pair| measure(pair).is_none() || measure(pair) != measure(&pairs[0]))
    };
    // The same excess or multiple every time is a slip in counting, and so is a rare one: a search
    // that wanders gets most long answers wrong.
    let long = answers.iter().filter(|answer| answer.right > Some(1)).count();
    pairs.len() >= ENOUGH_TO_GENERALISE.max(long / 4)
        && varies(|(given, right)| given.checked_sub(*right))
        && varies(|(given, right)| (given.checked_rem(*right)? == 0).then(|| given / right))
        && wrong.all(is_detour)
}
