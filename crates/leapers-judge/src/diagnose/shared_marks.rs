//! The mistake of marking a square once, whatever the number of limited moves left.

use std::collections::HashMap;

use super::crash::LARGE_SIDE;
use super::observe::Answer;
use crate::question::Question;

/// Whether every wrong answer is too long, and is for a map on which one mark a square goes wrong.
pub(super) fn fits(answers: &[Answer]) -> bool {
    // The mistake shows on the smallest maps. On a large one, it could match another by chance.
    answers.iter().any(|answer| answer.is_wrong() && answer.question.extent() < LARGE_SIDE)
        && answers.iter().filter(|answer| answer.is_wrong()).all(
            |Answer { question, right, given }| {
                let is_too_long = right.is_some() && (given.is_none() || given > right);
                is_too_long
                    && [u64::min, u64::max].iter().any(|&tie| {
                        with_one_mark(question, tie).is_some_and(|moves| moves != *right)
                    })
            },
        )
}

/// The answer of that search. Of two ways that reach a square at once, `tie` picks the number of
/// limited moves used, since that depends on the order of a program's moves.
fn with_one_mark(asked: &Question, tie: fn(u64, u64) -> u64) -> Option<Option<i128>> {
    let limited = asked.limited.as_ref()?;
    let kinds = [(&asked.piece, 0), (limited.piece(), 1)];
    let mut layer = HashMap::from([(asked.from, 0)]);
    let (mut marked, mut moves) = (layer.clone(), 0);
    while !layer.is_empty() && !layer.contains_key(&asked.to) {
        let mut next = HashMap::new();
        for (at, used) in layer {
            for (step, cost) in kinds
                .iter()
                .flat_map(|&(piece, cost)| piece.moves().iter().map(move |&step| (step, cost)))
            {
                if used + cost <= limited.uses()
                    && asked.board.is_open(at + step)
                    && !marked.contains_key(&(at + step))
                {
                    next.entry(at + step)
                        .and_modify(|known| *known = tie(*known, used + cost))
                        .or_insert(used + cost);
                }
            }
        }
        marked.extend(&next);
        (layer, moves) = (next, moves + 1);
    }
    Some((!layer.is_empty()).then_some(moves))
}
