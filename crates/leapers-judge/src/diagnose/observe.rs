//! Pairs the numbers that a program printed with the right ones.

use leapers::Square;

use super::compare::{is_legal, placed_words};
use super::trial::Trial;
use crate::input::Tape;
use crate::problems::{Comparison, Problem};
use crate::question::Question;

/// Of one case's numbers, this many right ones and this many wrong ones are kept.
const MOST_OF_A_CASE: usize = 64;

/// A distance. `None` is the word for no path.
pub(super) type Moves = Option<i128>;

/// A number that the program gave, and the right one.
pub(super) struct Answer {
    pub question: Question,
    pub right: Moves,
    pub given: Moves,
}

impl Answer {
    pub fn is_wrong(&self) -> bool {
        self.given != self.right
    }
}

/// What the program was seen to answer.
#[derive(Default)]
pub(super) struct Seen {
    pub answers: Vec<Answer>,
    /// Each case, with all the numbers given for it and whether any is wrong.
    pub cases: Vec<(Tape, Vec<Moves>, bool)>,
}

/// The distances in an output, after their columns and lines.
pub(super) fn distances(output: &str) -> Vec<(Square, Moves)> {
    let distance = |word: &str| match word {
        "Impossible" | "-1" => Some(None),
        _ => word.parse().ok().map(Some),
    };
    placed_words(output).filter_map(|(place, word)| Some((place, distance(word)?))).collect()
}

impl Seen {
    /// A run adds nothing unless it has as many numbers as it should.
    pub fn add(&mut self, problem: &Problem, trial: &Trial) {
        let [right, given] =
            [&trial.expected, &trial.actual].map(|output| match problem.about.site.comparison() {
                Comparison::AnyPath => path_length(problem, trial, output).into_iter().collect(),
                _ => distances(output),
            });
        if right.len() != given.len() || right.is_empty() {
            return;
        }
        let share = right.len() / trial.cases.len();
        for ((tape, right), given) in
            trial.cases.iter().zip(right.chunks(share)).zip(given.chunks(share))
        {
            let case = problem.case(tape);
            let pairs =
                right.iter().zip(given).map(|(&(cell, right), &(_, given))| (cell, right, given));
            let (wrong, same): (Vec<_>, Vec<_>) =
                pairs.partition(|(_, right, given)| right != given);
            self.cases.push((
                tape.clone(),
                given.iter().map(|&(_, moves)| moves).collect(),
                !wrong.is_empty(),
            ));
            let kept =
                wrong.into_iter().take(MOST_OF_A_CASE).chain(same.into_iter().take(MOST_OF_A_CASE));
            self.answers.extend(kept.filter_map(|(cell, right, given)| {
                Some(Answer { question: case.question(cell).ok()?, right, given })
            }));
        }
    }
}

/// The moves of a printed path, if it is a legal one.
fn path_length(problem: &Problem, trial: &Trial, output: &str) -> Option<(Square, Moves)> {
    let (case, cell) = (problem.case(&trial.cases[0]), Square::default());
    let squares = case.printed_path(output)?;
    is_legal(&case.question(cell).ok()?, &squares).then(|| (cell, Some(squares.len() as i128 - 1)))
}

/// Whether the answers are the right ones for changed questions, and some of those have a path.
pub(super) fn as_if(answers: &[Answer], change: impl Fn(&Question) -> Option<Question>) -> bool {
    let mut has_path = false;
    let fits = answers.iter().all(|answer| {
        let predicted = change(&answer.question).and_then(|changed| {
            changed.solver().distance(changed.from, changed.to).ok()?.map(|moves| moves as i128)
        });
        has_path |= predicted > Some(0);
        // A search that finds nothing often prints the 0 that it began with.
        predicted == answer.given || predicted.is_none() && answer.given == Some(0)
    });
    fits && has_path
}
