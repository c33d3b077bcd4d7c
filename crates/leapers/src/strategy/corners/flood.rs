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
//! wets nothing, that count is the least.
//!
//! # The bits
//!
//! A *row* is a diagonal, with a bit for each `i`. A *strip* is 64 values of `i`, with a word for each row.
//! A *block* is 16 rows of a strip. It is swept only if it has been *stirred*: water has come into it, or
//! beside it, since its last sweep.

use std::array::from_fn;

use bytemuck::cast;

use super::axis::MazeAxis;
use crate::platform::Simd;

/// A cell of the middle that has not been reached.
const DRY: u32 = u32::MAX / 4;

/// The rows in a vector, and in a block.
const LANES: usize = 8;
const BLOCK: usize = 2 * LANES;

/// For each row of a block: the cells that are wet in any case, and those that the row before can wet by
/// a step along `i`, and by one along `j`. It is aligned, since a vector stored across two pages is slow.
#[derive(Default)]
#[repr(align(64))]
struct Parts([[[u64; LANES]; BLOCK / LANES]; 3]);

/// The search for one goal.
#[derive(Default)]
pub(super) struct MazeFlood {
    goal: (usize, usize),
    most_rounds: u32,
    /// How far the arrays go past the start and the middle. A block ends on the farther middle.
    margin: usize,
    rows: usize,
    /// Strips of 64 values of `i`. Each has a word for every diagonal, and the outer two stay empty.
    wet: Vec<u64>,
    /// The word of `wet` that has the start, which the first round wets.
    start: usize,
    /// For each block of `wet`, whether it must be swept again.
    is_stirred: Vec<bool>,
    /// For each strip, each kind of open step of `i`. They depend only on whether the row is even.
    across: Vec<[[u64; LANES]; 3]>,
    /// For each `j` from `−margin`, the open steps of it and of the 63 below, since `j` falls as `i` grows.
    along: [Vec<u64>; 3],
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
    #[inline(always)]
    pub fn reset<S: Simd>(
        &mut self,
        simd: S,
        [x, y]: [&MazeAxis; 2],
        goal: (usize, usize),
        most_rounds: usize,
    ) {
        let middle = (goal.0 + goal.1).div_ceil(2);
        let margin = (most_rounds + BLOCK + middle + 1).next_multiple_of(BLOCK) - middle - 1;
        let rows = (middle + 2 * margin + 1).next_multiple_of(BLOCK);
        let strips = rows.div_ceil(64);
        self.most_rounds = most_rounds as u32;
        (self.goal, self.margin, self.rows) = (goal, margin, rows);
        (self.rounds, self.first_arrival, self.fewest, self.is_complete) = (0, DRY, DRY, false);
        self.wet.clear();
        self.wet.resize((strips + 2) * rows, 0);
        self.start = (margin / 64 + 1) * rows + margin;
        self.is_stirred.clear();
        self.is_stirred.resize(self.wet.len() / BLOCK, false);
        self.is_stirred[self.start / BLOCK] = true;
        for arrivals in &mut self.arrivals {
            arrivals.clear();
            arrivals.resize(64 * strips + goal.0 + margin, DRY);
        }

        // Row r is the diagonal r − margin, and bit t is i = t − margin. So j = r − t.
        let margin = margin as i64;
        let firsts = |count: usize| (0..count as i64).map(|strip| 64 * strip - margin);
        self.across.clear();
        for i in firsts(strips) {
            let steps = x.open_steps(simd, i, 0);
            self.across.push(from_fn(|kind| from_fn(|row| steps[row % 2][kind])));
        }
        // Each 64 entries are cut from two words of open steps.
        let falling = y.reversed();
        let mut high = falling.open_steps(simd, margin, margin);
        self.along.iter_mut().for_each(Vec::clear);
        for j in firsts((rows + margin as usize).div_ceil(64)) {
            let low = falling.open_steps(simd, -j - 64, margin);
            for (kind, along) in self.along.iter_mut().enumerate() {
                let mut words = [0; 64];
                for (m, word) in words.iter_mut().enumerate() {
                    let (high, low) = if m % 2 == 0 {
                        (high[0][kind], low[0][kind])
                    } else {
                        (high[1][kind], low[1][kind])
                    };
                    *word = high << m | low >> 1 >> (63 - m);
                }
                along.extend_from_slice(&words);
            }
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
    #[inline(always)]
    pub fn advance<S: Simd>(&mut self, simd: S) -> bool {
        let (round, margin) = (self.rounds as usize, self.margin);
        if self.rounds > self.most_rounds {
            return false;
        }
        let length = self.goal.0 + self.goal.1;
        let middle = [margin + length / 2, margin + length.div_ceil(2)];
        let strips = (margin - round) / 64..(middle[1] + round) / 64 + 1;
        let (beyond, mut gained, parts) = ((middle[1] + 1) / BLOCK, 0, &mut Parts::default());
        for strip in strips.clone().rev() {
            for block in (beyond..beyond + round.div_ceil(BLOCK)).rev() {
                gained |= self.sweep::<S, false>(simd, strip, block, parts);
            }
        }
        for strip in strips.clone() {
            // Neither i nor j can be below −round.
            let first = (64 * strip).max(margin) - round;
            let before = middle.map(|row| self.wet[(strip + 1) * self.rows + row]);
            for block in first / BLOCK..beyond {
                gained |= self.sweep::<S, true>(simd, strip, block, parts);
            }
            for side in 0..2 {
                let mut fresh = self.wet[(strip + 1) * self.rows + middle[side]] & !before[side];
                while fresh != 0 {
                    self.arrive(side, 64 * strip + fresh.trailing_zeros() as usize);
                    fresh &= fresh - 1;
                }
            }
        }
        self.rounds += 1;
        self.is_complete = gained == 0;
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

    /// Lets each cell of a block be reached from its four neighbours. Returns the bits gained.
    /// `wet` counts the empty strip, so there this one is `strip + 1`.
    #[inline(always)]
    fn sweep<S: Simd, const UP: bool>(
        &mut self,
        simd: S,
        strip: usize,
        block: usize,
        parts: &mut Parts,
    ) -> u64 {
        let (first, rows) = ((strip + 1) * self.rows + BLOCK * block, self.rows);
        if !std::mem::take(&mut self.is_stirred[first / BLOCK]) {
            return 0;
        }
        self.prepare::<S, UP>(simd, strip, block, parts);
        // Reading the words back from memory is quicker than taking the vectors apart.
        let [sure, aside, straight] = std::hint::black_box(&mut parts.0);
        let (sure, aside, straight) =
            (sure.as_flattened_mut(), aside.as_flattened(), straight.as_flattened());
        if first / BLOCK == self.start / BLOCK {
            sure[self.start % BLOCK] |= 1 << (self.margin % 64);
        }
        let mut last = self.wet[if UP { first - 1 } else { first + BLOCK }];
        let (wet, mut gains) = (&mut self.wet[first..][..BLOCK], [0; BLOCK]);
        for swept in 0..BLOCK {
            let row = if UP { swept } else { BLOCK - 1 - swept };
            let shifted = if UP { last << 1 } else { last >> 1 };
            last = sure[row] | last & straight[row] | shifted & aside[row];
            (gains[row], wet[row]) = (last ^ wet[row], last);
        }

        let gained = gains.iter().fold(0, |all, gain| all | gain);
        let (place, blocks) = (first / BLOCK, rows / BLOCK);
        let mut stir = |place: usize, bits: u64| self.is_stirred[place] |= bits != 0;
        stir(place, gained);
        stir(place - 1, gains[0]);
        stir(place + 1, gains[BLOCK - 1]);
        stir(place - blocks, gained & 1);
        stir(place - blocks - 1, gains[0] & 1);
        stir(place + blocks, gained >> 63);
        stir(place + blocks + 1, gains[BLOCK - 1] >> 63);
        gained
    }

    /// Does all of a sweep that need not wait for the row before.
    #[inline(always)]
    fn prepare<S: Simd, const UP: bool>(
        &self,
        simd: S,
        strip: usize,
        block: usize,
        Parts(parts): &mut Parts,
    ) {
        let (first, j) =
            ((strip + 1) * self.rows + BLOCK * block, BLOCK * block + self.margin - 64 * strip);
        let (old, ahead) = (
            block_at(&self.wet, first),
            block_at(&self.wet, if UP { first + 1 } else { first - 1 }),
        );
        let (before, after) = (
            block_at(&self.wet, first - self.rows - 1),
            block_at(&self.wet, first + self.rows + 1),
        );
        let (up, down, y_leaps) =
            (block_at(&self.along[0], j), block_at(&self.along[1], j), block_at(&self.along[2], j));
        let [left, right, x_leaps] = self.across[strip];
        for half in 0..BLOCK / LANES {
            let (left, right) = (
                simd.and(cast(left), cast(y_leaps[half])),
                simd.and(cast(right), cast(y_leaps[half])),
            );
            let (up, down) = (
                simd.and(cast(up[half]), cast(x_leaps)),
                simd.and(cast(down[half]), cast(x_leaps)),
            );
            let (mut on_left, mut on_right) =
                (simd.shift_down64(cast(before[half]), 63), simd.shift_up64(cast(after[half]), 63));
            let ahead = cast(ahead[half]);
            match UP {
                true => on_right = simd.or(on_right, simd.shift_down64(ahead, 1)),
                false => on_left = simd.or(on_left, simd.shift_up64(ahead, 1)),
            }
            let (aside, straight, back) = if UP { (left, down, up) } else { (right, up, down) };
            let sideways = simd.or(simd.and(on_left, left), simd.and(on_right, right));
            let sure = simd.or(simd.or(cast(old[half]), simd.and(ahead, back)), sideways);
            [parts[0][half], parts[1][half], parts[2][half]] =
                [cast(sure), cast(aside), cast(straight)];
        }
    }
}

#[inline(always)]
fn block_at(words: &[u64], first: usize) -> &[[u64; LANES]] {
    words[first..first + BLOCK].as_chunks().0
}
