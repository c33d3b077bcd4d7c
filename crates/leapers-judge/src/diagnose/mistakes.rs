//! The mistakes that show in a program's answers, each as a test of all the answers seen.

use itertools::Itertools;
use leapers::Path;

use super::cause::Cause;
use super::observe::{Answer, Seen, as_if};
use super::{moves, order, shared_marks, shared_rows};
use crate::problems::Problem;
use crate::question::Question;
use crate::report::Mistake;
use crate::slip::{Slip, is_toward};
use crate::words::say;

/// Fewer wrong answers than this could all be too long by chance.
const ENOUGH_TO_GENERALISE: usize = 8;
const MOST_PATHS: usize = 1000;

/// The mistake that accounts for every answer seen, if one does. They are tried from the most
/// particular to the most general.
pub(super) fn explain(problem: &Problem, seen: &mut Seen) -> Option<Cause> {
    // A wrong answer on a small board is the quickest way to rule a mistake out.
    seen.answers.sort_by_key(|answer| (!answer.is_wrong(), answer.question.extent()));
    let answers = &seen.answers[..];
    answers.first().filter(|answer| answer.is_wrong())?;
    let when = |fits: fn(&[Answer]) -> bool, mistake, id: &str| {
        fits(answers).then(|| Cause::new(mistake, say!(id)))
    };
    let slipped = |slip: Slip, mistake, id: &str| {
        as_if(answers, &slip).then(|| Cause::of(slip, mistake, say!(id)))
    };
    when(overflows, Mistake::Overflow, "wraps-round")
        .or_else(|| slipped(Slip::NoGates, Mistake::IgnoresBlocks, "ignores-gates"))
        .or_else(|| slipped(Slip::NoBlocks, Mistake::IgnoresBlocks, "ignores-blocks"))
        .or_else(|| moves::missing(answers, 1))
        .or_else(|| {
            when(
                |answers| wrong_exactly_when(answers, |answer| answer.right == Some(0)),
                Mistake::SameSquare,
                "same-square",
            )
        })
        .or_else(|| slipped(Slip::Uses(1), Mistake::OffByOne, "one-jump-more"))
        .or_else(|| slipped(Slip::Uses(-1), Mistake::OffByOne, "one-jump-fewer"))
        .or_else(|| when(misreports_no_path, Mistake::NoPath, "no-path"))
        .or_else(|| when(counts_squares, Mistake::CountsSquares, "counts-squares"))
        .or_else(|| slipped(Slip::NoEdges, Mistake::InfiniteFormula, "infinite-formula"))
        .or_else(|| slipped(Slip::SwappedAxes, Mistake::SwappedAxes, "swapped-axes"))
        .or_else(|| off_by_one(answers))
        .or_else(|| order::explain(problem, seen))
        .or_else(|| slipped(Slip::ForwardOnly, Mistake::ForwardOnly, "forward-only"))
        .or_else(|| when(never_turns_away, Mistake::ForwardOnly, "forward-only"))
        .or_else(|| moves::missing(answers, u32::MAX))
        .or_else(|| when(shared_marks::fits, Mistake::SharedMarks, "shared-marks"))
        .or_else(|| {
            shared_rows::find(answers)
                .map(|slip| Cause::of(slip, Mistake::SharedRows, say!("shared-rows")))
        })
        .or_else(|| moves::mistyped(answers))
        .or_else(|| when(is_depth_first, Mistake::DepthFirst, "depth-first"))
}

/// Whether just the answers with no path are wrong, and are not the lengths of paths by other rules.
fn misreports_no_path(answers: &[Answer]) -> bool {
    let lengths = answers
        .iter()
        .filter(|answer| answer.is_wrong() && (Some(1)..Some(100)).contains(&answer.given));
    wrong_exactly_when(answers, |answer| answer.right.is_none())
        && lengths.map(|answer| answer.given).all_equal()
}

fn wrong_exactly_when(answers: &[Answer], holds: impl Fn(&Answer) -> bool) -> bool {
    answers.iter().all(|answer| answer.is_wrong() == holds(answer))
        && !answers.iter().all(Answer::is_wrong)
}

fn overflows(answers: &[Answer]) -> bool {
    [8, 16, 32].into_iter().any(|bits| {
        answers.iter().filter(|answer| answer.is_wrong()).all(|answer| {
            let (right, given) = (answer.right.unwrap_or(-1), answer.given.unwrap_or(-1));
            right >= (1 << (bits - 1)) - 1
                && right.checked_sub(given).is_some_and(|excess| excess % (1 << bits) == 0)
        })
    })
}

fn counts_squares(answers: &[Answer]) -> bool {
    let mut moved = answers.iter().filter(|answer| answer.right > Some(0));
    moved.clone().count() > 1
        && moved.all(|answer| answer.given == answer.right.map(|moves| moves + 1))
}

fn off_by_one(answers: &[Answer]) -> Option<Cause> {
    let slip @ Slip::Bounds((_, fault), (_, axes)) =
        Slip::bounds().find(|slip| as_if(answers, slip))?
    else {
        return None;
    };
    let evidence = say!("bound-off-by-one", fault = fault, axes = say!("axes", axes = axes));
    Some(Cause::of(slip, Mistake::OffByOne, evidence))
}

/// Whether the wrong answers are just those that need a move away from the target.
fn never_turns_away(answers: &[Answer]) -> bool {
    wrong_exactly_when(answers, |answer| {
        answer.right.is_some() && !has_direct_path(&answer.question)
    })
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
        let excess =
            answer.given.zip(answer.right).map_or(0, |(given, right)| given.saturating_sub(right));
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
