//! Corner to corner on a square board, for every (a,b)-leaper.
//!
//! Divide out the legs' common divisor, and let `A = (b,a)` and `B = (a,b)`. Those two gain `a + b` along the
//! diagonal, measured as `dx + dy`. What another move gains less is its *waste*, and a path between corners
//! that are `m` apart has `(2m + waste) / (a + b)` moves.
//!
//! Putting `A` and `B` in front of a path fits it to a board that is `a + b` wider, with the same waste. So
//! within a class of `m` modulo `a + b`, the least waste never rises.
//!
//! It cannot fall below a *floor* either. Call two squares alike if they differ by whole numbers of `A` and
//! `B`. There are `b² − a²` kinds, and the other moves of a path must lead from the start's kind to the
//! target's. The least waste that does so is the floor, and it is the same for the whole class.
//!
//! So once a board meets its floor, every larger board of its class does. Boards are searched in turn until
//! each class has met it.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use leapers::{Board, Piece, Result, Settings, Solver};
use num_integer::Integer;

use super::Proof;
use crate::growing::{Linear, Point};
use crate::question::Question;

/// This many squares of the boards that are searched count as one step.
const SQUARES_PER_STEP: u128 = 512;

/// The floor for each class of `m` modulo `a + b`, for legs with no common divisor.
fn floors(a: i64, b: i64) -> Result<Vec<i64>> {
    if a == b {
        return Ok(vec![0; 2]);
    }
    let (moves, kinds) = (Piece::leaper(a, b)?, b * b - a * a);
    // These are a square's shares of A and of B, times the number of kinds, without the whole ones.
    let kind = |x: i64, y: i64| [b * x - a * y, b * y - a * x].map(|share| share.rem_euclid(kinds));
    let (mut least, mut waiting) = (HashMap::new(), BinaryHeap::from([(Reverse(0), 0, 0)]));
    while let Some((Reverse(waste), x, y)) = waiting.pop() {
        if let Entry::Vacant(new) = least.entry(kind(x, y)) {
            new.insert(waste);
            waiting.extend(moves.moves().iter().map(|step| {
                (Reverse(waste + a + b - step.dx - step.dy), x + step.dx, y + step.dy)
            }));
        }
    }
    // On the infinite board such a leaper reaches every square of its own colour.
    Ok((0..a + b).map(|m| least[&kind(m, m)]).collect())
}

/// `None` if the question is of another form.
pub(super) fn prove(
    question: &Question,
    [side, height]: [Linear; 2],
    [from, to]: [Point; 2],
    settings: &Settings,
) -> Result<Option<Proof>> {
    let (last, first) = (side - Linear::constant(1), Linear::constant(0));
    let are_opposite =
        (0..2).all(|axis| [[first, last], [last, first]].contains(&[from[axis], to[axis]]));
    let Some(step) = question.piece.moves().last().filter(|_| side == height && are_opposite)
    else {
        return Ok(None);
    };
    let (short, long) = (step.dy.abs(), step.dx.abs());
    // With no blocked square, being lame makes no difference.
    if Piece::leaper(short, long)?.moves() != question.piece.moves() {
        return Ok(None);
    }
    let divisor = short.gcd(&long);
    let (a, b) = (short / divisor, long / divisor);
    let period = (short + long) / (short + long).gcd(&side.slope);
    // The last floor is met at a side of about this, and the work grows with its cube.
    let widest = (b * (a + b) * 3 / 4) as u128;
    settings.ensure_steps(
        (widest.saturating_pow(3) / 3 / SQUARES_PER_STEP).try_into().unwrap_or(u64::MAX),
    )?;
    super::ensure_listable(
        (widest as u64 * divisor as u64 / side.slope as u64).max(2 * period as u64),
    )?;

    let (floors, mut terms, mut meeting) = (floors(a, b)?, Vec::new(), 0);
    let reduced = Piece::leaper(a, b)?;
    for n in question.least.. {
        let (m, remainder) = last.at(n).div_rem(&divisor);
        let floor =
            (remainder == 0).then(|| ((2 * m + floors[(m % (a + b)) as usize]) / (a + b)) as u128);
        // The second period is only for reading the formula off, and is known already.
        let distance = match floor.is_some() && meeting < period {
            true => Solver::new(reduced.clone(), Board::square(m + 1)?)
                .with_settings(settings.clone())
                .distance((0, 0), (m, m))?,
            false => floor,
        };
        terms.push(distance.map(Into::into));
        meeting = if distance == floor { meeting + 1 } else { 0 };
        if meeting == 2 * period {
            break;
        }
        settings.report(terms.len() as u64, None)?;
    }
    let searched = question.least + terms.len() as u64 - period as u64 - 1;
    let explanation = format!(
        "The moves {long},{short} and {short},{long} make the most headway along the diagonal. Putting both in front of a path fits it to a board that is {} wider, so what a \
         shortest path loses against them never grows within a class of sides. It must lose enough to reach the corner's class of squares, and a search of those {} \
         classes gave the least that does. Each board up to n = {searched} was searched, and the last {period} lose just that much. So every larger board does too.",
        short + long,
        (b * b - a * a).max(1),
    );
    Ok(Some(Proof { terms, period: period as usize, degree: 1, explanation }))
}
