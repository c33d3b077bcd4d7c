//! Puts a tally of moves into an order that stays on the board, in a few long runs.
//!
//! This is a greedy guess. It may miss an order that exists, but every path it returns is legal.

use num_integer::Integer;

use crate::board::Rect;
use crate::engine::Query;
use crate::piece::Direction;
use crate::plane::Tally;
use crate::runtime::budget::Budget;
use crate::{Move, Path, Result, Square};

/// The most moves in a block that zigzags along a wall.
const LONGEST_BLOCK: i64 = 256;
/// An order with more runs than this is a search in disguise.
const MOST_RUNS: usize = 4096;

pub(crate) fn fit(
    query: &Query,
    from: Square,
    to: Square,
    tally: Tally,
    budget: &mut Budget,
) -> Result<Option<Path>> {
    let margin = 2 * query.piece.reach();
    let mut order = Order { query, margin, ends: [from, to], tally };
    let (mut path, mut closing) = (Path::at(from), Vec::new());
    for _ in 0..MOST_RUNS {
        if order.tally.0.is_empty() {
            closing.iter().rev().for_each(|&step| path.push(&[step], 1));
            return Ok(Some(path));
        }
        budget.spend(order.tally.0.len().pow(2) * (1 + query.board.blocks().len() / 64))?;
        // Get both ends clear of the walls first, while there is still a choice of moves.
        let cramped = usize::from(order.room(order.ends[1]) < order.room(order.ends[0]));
        let sides = [Direction::BOTH[cramped], Direction::BOTH[1 - cramped]];
        // An end with no legal move stays stuck, whatever is played at the other.
        let [Some(first), Some(second)] = sides.map(|side| order.roomiest(side)) else { break };
        let gain = [first, second].into_iter().find(|&(_, _, gains)| gains);
        if let Some((block, times)) = gain.is_none().then(|| order.longest_run()).flatten() {
            order.play(Direction::Forward, &block, times);
            path.push(&block, times as u128);
            continue;
        }
        let (side, step, _) = gain.unwrap_or(first);
        order.play(side, &[step], 1);
        match side {
            Direction::Forward => path.push(&[step], 1),
            Direction::Backward => closing.push(step),
        }
    }
    Ok(None)
}

/// The moves still to be placed, and the two squares that they must join.
struct Order<'a> {
    query: &'a Query<'a>,
    /// How far from a wall is far enough.
    margin: i64,
    ends: [Square; 2],
    tally: Tally,
}

impl Order<'_> {
    fn room(&self, square: Square) -> [i64; 2] {
        self.query.board.bounds.clearance(square).map(|gap| gap.min(self.margin))
    }

    fn play(&mut self, side: Direction, block: &[Move], times: i64) {
        let total = block.iter().copied().sum::<Move>().times(times);
        self.ends[side as usize] = [self.ends[0] + total, self.ends[1] - total][side as usize];
        for (step, count) in &mut self.tally.0 {
            *count -= times as u128 * block.iter().filter(|&played| played == step).count() as u128;
        }
        self.tally.0.retain(|&(_, count)| count > 0);
    }

    /// The legal move at one end that leaves the most room, and whether that is more than now.
    fn roomiest(&self, side: Direction) -> Option<(Direction, Move, bool)> {
        let Query { piece, board, .. } = *self.query;
        let end = self.ends[side as usize];
        let options = self.tally.0.iter().filter_map(|&(step, count)| {
            Some((self.room(board.landing(end, piece.leap(side, step))?), count, step))
        });
        options.max().map(|(room, _, step)| (side, step, room > self.room(end)))
    }

    /// The block that places the most moves, and how often it repeats.
    fn longest_run(&self) -> Option<(Vec<Move>, i64)> {
        let steps = || self.tally.0.iter().map(|&(step, _)| step);
        let pairs = steps().flat_map(|first| steps().map(move |second| [first, second]));
        let axes: [fn(Move) -> i64; 2] = [|step| step.dy, |step| step.dx];
        let zigzags = pairs.flat_map(|pair| axes.map(|across| zigzag(pair, across))).flatten();
        let runs = zigzags.chain(steps().map(|step| vec![step])).map(|block| {
            let times = self.repeats(&block);
            (block, times)
        });
        // A long block that is played only a few times is harder to read than its moves in turn.
        let runs = runs.filter(|(block, times)| *times >= block.len() as i64);
        runs.max_by_key(|(block, times)| block.len() as u128 * *times as u128)
    }

    /// How often `block` can be played from the first end, without ending up closer to a wall.
    fn repeats(&self, block: &[Move]) -> i64 {
        let Query { piece, board, .. } = *self.query;
        let total: Move = block.iter().copied().sum();
        let supply = self.tally.0.iter().filter_map(|(step, count)| {
            count.checked_div(block.iter().filter(|&used| used == step).count() as u128)
        });
        let inner = board.bounds.shrunk(self.margin);
        let comfortable = self.ends.into_iter().fold(inner, Rect::including);
        let mut times = supply.min().map_or(0, |times| times.try_into().unwrap_or(i64::MAX));
        times = times.min(comfortable.stays(self.ends[0], total) - 1);
        let mut square = self.ends[0];
        for &step in block {
            for &gate in piece.leap(Direction::Forward, step).gates.iter().chain([&step]) {
                times = times.min(board.stays_open(square + gate, total));
            }
            square = square + step;
        }
        times
    }
}

/// The shortest block of both moves that ends level with its start, staying as level as it can.
fn zigzag([first, second]: [Move; 2], across: fn(Move) -> i64) -> Option<Vec<Move>> {
    let (out, back) = (across(first), across(second));
    if out.signum() * back.signum() >= 0 {
        return None;
    }
    let length = (out - back).abs() / out.gcd(&back);
    let mut drift = 0;
    let next = |_| {
        let step = if drift * out.signum() >= back.abs() { second } else { first };
        drift += across(step);
        step
    };
    (length <= LONGEST_BLOCK).then(|| (0..length).map(next).collect())
}
