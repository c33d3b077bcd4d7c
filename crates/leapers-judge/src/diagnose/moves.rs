//! Looks for the piece whose answers the program gives: the right one, with moves lost or wrong.

use std::collections::BTreeSet;

use leapers::{Limited, Move, Piece};

use super::cause::Cause;
use super::observe::{Answer, as_if};
use crate::question::{Question, counted};
use crate::report::Mistake;

/// Every set of up to this many moves can be tried.
const MOST_MOVES: usize = 12;

/// The question with only the moves that `keeps` says, and with those `gained`.
pub(super) fn with_moves(
    asked: &Question,
    keeps: impl Fn(Move) -> bool,
    gained: &[Move],
) -> Option<Question> {
    let piece =
        asked.piece.retaining(&keeps).union(&Piece::from_moves(gained.iter().copied()).ok()?);
    let limited = asked
        .limited
        .as_ref()
        .map(|limited| Limited::new(limited.piece().retaining(&keeps), limited.uses()));
    Some(Question { piece, limited, ..asked.clone() })
}

fn all_moves(asked: &Question) -> Vec<Move> {
    let limited = asked.limited.iter().flat_map(|limited| limited.piece().moves());
    asked.piece.moves().iter().chain(limited).copied().collect()
}

/// The moves of one piece, in which faults are named.
struct Suspects<'a> {
    answers: &'a [Answer],
    moves: Vec<Move>,
    /// If so, a knight's moves stand for those of every leaper that lean the same way.
    do_pieces_vary: bool,
}

impl<'a> Suspects<'a> {
    fn new(answers: &'a [Answer]) -> Self {
        let first = &answers[0].question;
        let do_pieces_vary = answers.iter().any(|answer| answer.question.piece != first.piece);
        let moves =
            if do_pieces_vary { Piece::knight().moves().to_vec() } else { all_moves(first) };
        Self { answers, moves, do_pieces_vary }
    }

    fn fit(&self, lost: &[Move], gained: &[Move]) -> bool {
        let leans_as = |step: Move, knight: Move| {
            step.dx * knight.dx >= 0
                && step.dy * knight.dy >= 0
                && (step.dx.abs() - step.dy.abs()) * (knight.dx.abs() - knight.dy.abs()) >= 0
        };
        let keeps = |step: Move| match self.do_pieces_vary {
            true => self.moves.iter().any(|kept| !lost.contains(kept) && leans_as(step, *kept)),
            false => !lost.contains(&step),
        };
        as_if(self.answers, |asked| with_moves(asked, keeps, gained))
    }

    /// The smallest set of up to `most` lost moves that fits.
    fn fewest_lost(&self, most: u32, gained: &[Move]) -> Option<Vec<Move>> {
        let count = Some(self.moves.len()).filter(|&count| count <= MOST_MOVES)?;
        let mut sets: Vec<u32> =
            (0..1 << count).filter(|set: &u32| set.count_ones() <= most).collect();
        sets.sort_by_key(|set| set.count_ones());
        let members = |set: u32| {
            (0..count)
                .filter(|bit| set >> bit & 1 == 1)
                .map(|bit| self.moves[bit])
                .collect::<Vec<_>>()
        };
        sets.into_iter().map(members).find(|lost| self.fit(lost, gained))
    }

    fn named(&self, moves: &[Move]) -> String {
        let part = |leg: i64, noun: &str, [back, forth]: [&str; 2]| {
            let length = match (self.do_pieces_vary, leg.abs()) {
                (true, 1) => "the short leg".into(),
                (true, _) => "the long leg".into(),
                (false, length) => counted(length as u128, noun),
            };
            (leg != 0).then(|| format!("{length} {}", if leg < 0 { back } else { forth }))
        };
        let named = |step: &Move| {
            let parts =
                [part(step.dy, "row", ["up", "down"]), part(step.dx, "column", ["left", "right"])];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
        };
        moves.iter().map(named).collect::<Vec<_>>().join("; ")
    }
}

/// Up to `most` moves are lost.
pub(super) fn missing(answers: &[Answer], most: u32) -> Option<Cause> {
    let suspects = Suspects::new(answers);
    let lost = suspects.fewest_lost(most, &[]).filter(|lost| !lost.is_empty())?;
    let cause = match lost.len() {
        1 => format!("The move of {} is missing", suspects.named(&lost)),
        count => format!("{count} moves are missing: {}", suspects.named(&lost)),
    };
    Some(Cause { lost_moves: lost, ..Cause::new(Mistake::MissingMove, cause) })
}

/// Moves are made that the piece does not have.
pub(super) fn mistyped(answers: &[Answer]) -> Option<Cause> {
    let suspects = Some(Suspects::new(answers)).filter(|suspects| !suspects.do_pieces_vary)?;
    // An answer of 1 shows a move directly.
    let shown = answers.iter().filter(|answer| answer.given == Some(1) && answer.is_wrong());
    let shown: BTreeSet<_> =
        shown.map(|answer| answer.question.to - answer.question.from).collect();
    let shown: Vec<_> = shown.into_iter().filter(|step| !suspects.moves.contains(step)).collect();
    let with = |gained: Vec<Move>, most| Some((suspects.fewest_lost(most, &gained)?, gained));
    let with_one_more = || {
        let others = (-3..=3).flat_map(|dx| (-3..=3).map(move |dy| Move::new(dx, dy)));
        let mut others =
            others.filter(|step| !suspects.moves.contains(step) && !shown.contains(step));
        others.find_map(|step| with([&shown[..], &[step]].concat(), shown.len() as u32 + 1))
    };
    let is_few = shown.len() <= suspects.moves.len() / 2;
    let (lost, gained) = is_few.then(|| with(shown.clone(), u32::MAX).or_else(with_one_more))??;
    let (old, new) = (suspects.named(&lost), suspects.named(&gained));
    let cause = match (lost.len(), gained.len()) {
        (0, _) => format!("It makes moves that the piece does not have: {new}"),
        (1, 1) => format!("The move of {old} is mistyped as {new}"),
        _ => format!("Moves are mistyped: it lacks {old}, and has {new}"),
    };
    Some(Cause { lost_moves: lost, ..Cause::new(Mistake::MistypedMove, cause) })
}
