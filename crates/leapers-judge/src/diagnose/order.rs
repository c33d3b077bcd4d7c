//! Whether a program answers each case as if its first numbers came in another order.

use super::cause::Cause;
use super::observe::{Seen, distances};
use crate::input::{Composer, Tape};
use crate::problems::{Layout, Problem};
use crate::report::Mistake;
use crate::slip::Moves;
use crate::words::{Text, say};
use itertools::Itertools;

/// No problem has more numbers than this before its grid or its list.
const MOST_NUMBERS: usize = 6;
/// Fewer wrong cases than this could fit some order by chance.
const ENOUGH_WRONG: usize = 3;
/// Most orders make nonsense of nearly every case, which this many wrong ones are enough to show.
const SAMPLE: usize = 32;

pub(super) fn explain(problem: &Problem, seen: &Seen) -> Option<Cause> {
    let count = seen.cases.iter().map(|(tape, ..)| tape.numbers.len()).min()?.min(MOST_NUMBERS);
    let (wrong, right): (Vec<_>, Vec<_>) = seen.cases.iter().partition(|(.., is_wrong)| *is_wrong);
    let sample = &wrong[..wrong.len().min(SAMPLE)];
    let fits = |order: &Vec<usize>| {
        let predicted = |tape| answers_in(problem, tape, order);
        let legal = sample.iter().filter(|(tape, ..)| predicted(tape).is_some()).count();
        // A reordered case may make no sense, and then anything may happen.
        let mut cases = wrong.iter().chain(&right);
        legal >= ENOUGH_WRONG.max(sample.len() / 4)
            && cases.all(|(tape, given, _)| predicted(tape).is_none_or(|moves| moves == *given))
    };
    let moved =
        |order: &Vec<usize>| (0..count).filter(|&place| order[place] != place).collect::<Vec<_>>();
    let order =
        (0..count).permutations(count).sorted_by_key(|order| moved(order).len()).find(fits)?;
    let mut composer = Composer::replaying(&seen.cases[0].0);
    problem.compose(&mut composer).ok()?;
    let name = |place: usize| {
        let name = &composer.names[place];
        let key = name.replace("the ", "").replace("'s ", "-");
        say!(
            "number-name",
            name = if name.starts_with("the ") && key.is_ascii() && !key.contains(' ') {
                &key
            } else {
                name
            }
        )
    };
    let cause = match moved(&order)[..] {
        [first, second] => say!("swapped-numbers", first = name(first), second = name(second)),
        // The number at each place is used as the one whose place it is given in `order`.
        _ => say!(
            "reordered-numbers",
            order =
                Text::joined("and-also", (0..count).sorted_by_key(|&place| order[place]).map(name))
        ),
    };
    Some(Cause::new(Mistake::InputOrder, cause))
}

fn answers_in(problem: &Problem, tape: &Tape, order: &[usize]) -> Option<Vec<Moves>> {
    let input = problem.input(std::slice::from_ref(tape));
    let words: Vec<_> = input.split_whitespace().collect();
    let (first, mut reordered) =
        (usize::from(matches!(problem.about.layout, Layout::Counted(_))), words.clone());
    for (place, &source) in order.iter().enumerate() {
        reordered[first + place] = words[first + source];
    }
    let output = problem.output(&reordered.join(" ")).ok()?;
    let all = distances(problem, &output);
    let share = all.len() / problem.padded(std::slice::from_ref(tape)).len();
    Some(all.into_iter().take(share).map(|(_, moves)| moves).collect())
}
