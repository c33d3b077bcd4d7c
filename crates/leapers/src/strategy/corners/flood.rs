//! The fewest steps from the start of the [maze](super::maze) to one of its goals, 64 cells at a time.
//!
//! # The idea
//!
//! The axes are turned so that the goal `(I, J)` has no negative coordinate. Each step goes to the next
//! diagonal `i + j` or *back* to the one before. So a path with `k` steps back has `I + J + 2k` steps,
//! and only `k` needs to be found.
//!
//! Every path crosses the *middle* diagonal, half way to the goal. A half turn maps the maze onto itself
//! and the goal onto the start. So the steps back from a middle cell to the goal are as many as from the
//! start to its *opposite*, the cell that it turns into. One flood from the start measures both halves.
//!
//! ```text
//!   j  . . . .      The goal is (3,1), so a and b lie on the middle, and each is the other's opposite.
//!      . a # G      From S, a takes no step back, and b takes one, to get round the wall.
//!      S # b .      So the best path through either has 3 + 1 + 2·(0 + 1) = 6 steps.
//!      . . . .  i
//! ```
//!
//! If `I + J` is odd there are two middles, and a cell's opposite lies on the other. The sweeps aim at the
//! farther one.
//!
//! # Rounds
//!
//! A round sweeps the diagonals toward the middle, first from beyond it and then from before it. Each
//! takes water from the diagonal just swept, and from what the next one held a round ago. So a round
//! follows any number of steps toward the middle, and one more step away from it. On a way that ends on
//! the middle, the steps away from it are as many as the steps back, since each step out beyond it must be
//! undone. So round `k`, from 0, first wets the middle cells that need just `k` steps back.
//!
//! # Why it may stop
//!
//! A path that has not been counted has a half that needs a round still to come, and its other half needs
//! no fewer than the first that reached the middle. Once those add up to the best count so far, or a round
//! after the first wets nothing, that count is the least.
//!
//! # The bits
//!
//! A *row* is a diagonal, with a bit for each `i`. A *strip* is 64 values of `i`, with a word for each row.

use std::array::from_fn;
use std::ops::Range;

use super::axis::{MazeAxis, OpenSteps};

/// A cell of the middle that has not been reached.
const DRY: u32 = u32::MAX / 4;

/// Empty, and adds nothing to a [`hull`].
const NO_ROWS: Range<usize> = Range { start: usize::MAX, end: 0 };

/// The search for one goal.
#[derive(Default)]
pub(super) struct MazeFlood {
    goal: (usize, usize),
    /// How far the arrays go past the start and the middle. It limits the rounds.
    margin: usize,
    rows: usize,
    /// Strips of 64 values of `i`. Each has a word for every diagonal, and the outer two stay empty.
    wet: Vec<u64>,
    /// For each strip, the rows from its first wet one to its last.
    extents: Vec<Range<usize>>,
    /// For each strip, the open steps of `i` on even rows and on odd ones.
    across: Vec<[OpenSteps; 2]>,
    /// For each `j` from `−margin`, the open steps of it and of the 63 below, since `j` falls as `i` grows.
    along: Vec<OpenSteps>,
    /// For the two middle diagonals, the round that reached each `i`. They may be the same diagonal.
    arrivals: [Vec<u32>; 2],
    rounds: u32,
    first_arrival: u32,
    /// The fewest steps back of any path found.
    fewest: u32,
    /// Whether walls hold the flood on all sides.
    is_complete: bool,
}

impl MazeFlood {
    /// Starts again, for a goal that lies this many short steps along each axis.
    pub fn reset(&mut self, [x, y]: [&MazeAxis; 2], goal: (usize, usize), most_rounds: usize) {
        let (margin, middle) = (most_rounds + 1, (goal.0 + goal.1).div_ceil(2));
        let rows = middle + 2 * margin + 1;
        let strips = rows.div_ceil(64);
        (self.goal, self.margin, self.rows) = (goal, margin, rows);
        (self.rounds, self.first_arrival, self.fewest, self.is_complete) = (0, DRY, DRY, false);
        self.wet.clear();
        self.wet.resize((strips + 2) * rows, 0);
        self.wet[(margin / 64 + 1) * rows + margin] = 1 << (margin % 64);
        self.extents.clear();
        self.extents.resize(strips + 2, NO_ROWS);
        self.extents[margin / 64 + 1] = margin..margin + 1;
        for arrivals in &mut self.arrivals {
            arrivals.clear();
            arrivals.resize(64 * strips + goal.0 + margin, DRY);
        }

        // Row r is the diagonal r − margin, and bit t is i = t − margin. So j = r − t.
        let margin = margin as i64;
        let firsts = |count: usize| (0..count as i64).map(|strip| 64 * strip - margin);
        self.across.clear();
        self.across.extend(firsts(strips).map(|i| [x.open_steps(i, 0), x.open_steps(i, 1)]));

        // Each 64 entries are cut from two words of open steps.
        let falling = y.reversed();
        let word = |j: i64| [falling.open_steps(-j, margin), falling.open_steps(-j, margin + 1)];
        let mut high = word(-margin);
        self.along.clear();
        for j in firsts((rows + margin as usize).div_ceil(64)) {
            let low = word(j + 64);
            self.along.extend((0..64).map(|m| {
                let (high, low) = (high[m % 2], low[m % 2]);
                from_fn(|kind| high[kind] << m | low[kind] >> 1 >> (63 - m))
            }));
            high = low;
        }
    }

    /// No path to this goal is shorter.
    pub fn lower_bound(&self) -> u32 {
        (self.goal.0 + self.goal.1) as u32 + 2 * self.fewest.min(self.fewest_unseen())
    }

    /// Whether a path as short as the lower bound has been found.
    pub fn is_settled(&self) -> bool {
        self.fewest <= self.fewest_unseen()
    }

    /// The fewest steps back that a path can have if it has not been counted.
    fn fewest_unseen(&self) -> u32 {
        if self.is_complete { DRY } else { self.rounds + self.first_arrival.min(self.rounds) }
    }

    /// Floods one more round. `false` if there is no room for it.
    pub fn advance(&mut self) -> bool {
        let (round, margin) = (self.rounds as usize, self.margin);
        if round == margin {
            return false;
        }
        let length = self.goal.0 + self.goal.1;
        let middle = [margin + length / 2, margin + length.div_ceil(2)];
        let strips = (margin - round) / 64..(middle[1] + round) / 64 + 1;
        let mut gained = 0;
        for strip in strips.clone().rev() {
            gained |= self.sweep::<false>(strip, middle[1] + 1..middle[1] + round + 1);
        }
        for strip in strips.clone() {
            // Neither i nor j can be below −round.
            let first = (64 * strip).max(margin) - round;
            let before = middle.map(|row| self.wet[(strip + 1) * self.rows + row]);
            gained |= self.sweep::<true>(strip, first..middle[1] + 1);
            for side in 0..2 {
                let mut fresh = self.wet[(strip + 1) * self.rows + middle[side]];
                // The start is wet from the first, and may itself lie on the middle.
                fresh &= if round == 0 { !0 } else { !before[side] };
                while fresh != 0 {
                    self.arrive(side, 64 * strip + fresh.trailing_zeros() as usize);
                    fresh &= fresh - 1;
                }
            }
        }
        self.rounds += 1;
        // The first round takes no step back, so it may gain nothing in an open maze.
        self.is_complete = gained == 0 && round > 0;
        true
    }

    /// Notes the round that reached a cell of a middle, and counts the path through it if its opposite is wet.
    fn arrive(&mut self, side: usize, bit: usize) {
        self.arrivals[side][bit] = self.rounds;
        self.first_arrival = self.first_arrival.min(self.rounds);
        if let Some(opposite) = (self.goal.0 + 2 * self.margin).checked_sub(bit) {
            self.fewest = self.fewest.min(self.rounds + self.arrivals[1 - side][opposite]);
        }
    }

    /// The least range that holds each row of a strip in which any of these bits is wet.
    fn rows_with(&self, strip: usize, bits: u64) -> Range<usize> {
        let extent = self.extents[strip].clone();
        let words = self.wet[strip * self.rows..].get(extent.clone()).unwrap_or_default();
        let Some(first) = words.iter().position(|word| word & bits != 0) else { return NO_ROWS };
        let last = words.iter().rposition(|word| word & bits != 0).unwrap_or(first);
        extent.start + first..extent.start + last + 1
    }

    /// Lets each cell of these rows be reached from its four neighbours. Returns the bits gained.
    /// `wet` and `extents` count the empty strip, so there this one is `strip + 1`.
    #[inline(always)]
    fn sweep<const UP: bool>(&mut self, strip: usize, rows: Range<usize>) -> u64 {
        // Most rows of a strip are dry. Only those beside a wet one can start a change.
        let edges = hull(self.rows_with(strip, 1 << 63), self.rows_with(strip + 2, 1));
        let near = hull(self.extents[strip + 1].clone(), edges);
        let near = rows.start.max(near.start - 1)..rows.end.min(near.end + 1);
        if near.is_empty() {
            return 0;
        }
        let Range { start, end } = if UP { near.start..rows.end } else { rows.start..near.end };
        let (before, rest) = self.wet[strip * self.rows..].split_at_mut(self.rows);
        let (wet, after) = rest.split_at_mut(self.rows);
        let count = end - start;
        let (before, after) = (&before[start - 1..][..count], &after[start + 1..][..count]);
        let wet = &mut wet[start - 1..][..count + 2];
        let along = &self.along[start + self.margin - 64 * strip..][..count];
        let across = [0, 1].map(|row| self.across[strip][(start + row) % 2]);
        let (mut gained, mut swept) = (0, 0);
        let mut last = wet[if UP { 0 } else { count + 1 }];
        while swept < count && (swept < near.len() || last != 0) {
            let row = if UP { swept } else { count - 1 - swept };
            let (below, above) = if UP { (last, wet[row + 2]) } else { (wet[row], last) };
            let ([left, right, x_leaps], [up, down, y_leaps]) = (across[row % 2], along[row]);
            let from_left = (below << 1 | before[row] >> 63) & left;
            let from_right = (above >> 1 | after[row] << 63) & right;
            let reached =
                (from_left | from_right) & y_leaps | (below & down | above & up) & x_leaps;
            gained |= reached & !wet[row + 1];
            last = wet[row + 1] | reached;
            wet[row + 1] = last;
            swept += 1;
        }
        let swept = if UP { start..start + swept } else { end - swept..end };
        self.extents[strip + 1] = hull(self.extents[strip + 1].clone(), swept);
        self.extents[strip + 1] = self.rows_with(strip + 1, !0);
        gained
    }
}

fn hull(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}
