//! One edge of the moves' convex hull, and Gomory's relaxation for the offsets that it faces.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::cross;
use crate::budget::{Budget, reserved};
use crate::{Move, Result, Settings};

/// The two moves at the ends of a hull edge. No move gets past the line through them.
#[derive(Debug)]
pub(super) struct Facet {
    pub ends: [Move; 2],
    /// The area that the ends span, from 1 to 2·10^18.
    pub area: i128,
    /// How many classes of reachable squares there are, if sums of the ends are ignored.
    pub classes: u128,
    cheapest: OnceLock<Detours>,
}

type Class = [i64; 2];

/// Some moves that lead to a class. There are fewer of them than classes, so the sum cannot overflow.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Detour {
    pub sum: Move,
    pub count: u32,
    pub last: Move,
}

/// The best detour to each class.
#[derive(Debug)]
pub(super) struct Detours(FxHashMap<Class, Detour>);

impl Facet {
    /// `cell` is the area for each reachable square.
    pub fn new(ends: [Move; 2], cell: i128) -> Self {
        let area = cross(ends[0], ends[1]);
        Self { ends, area, classes: (area / cell) as u128, cheapest: OnceLock::new() }
    }

    /// How many of each end add up to `offset`, times the area.
    pub fn shares(&self, offset: Move) -> [i128; 2] {
        [cross(offset, self.ends[1]), cross(self.ends[0], offset)]
    }

    pub fn faces(&self, offset: Move) -> bool {
        self.shares(offset).iter().all(|&share| share >= 0)
    }

    pub fn class(&self, offset: Move) -> Class {
        self.shares(offset).map(|share| share.rem_euclid(self.area) as i64)
    }

    /// The detours that waste the least against moving by the ends alone, if the limits allow.
    pub fn cheapest(&self, moves: &[Move], settings: &Settings) -> Result<Option<&Detours>> {
        if self.cheapest.get().is_none() {
            let waste = |step| self.area - self.shares(step).iter().sum::<i128>();
            if let Some(detours) = self.detours(moves, waste, settings)? {
                self.cheapest.get_or_init(|| detours);
            }
        }
        Ok(self.cheapest.get())
    }

    /// Dijkstra's algorithm over the classes. `cost` is linear in a move, or that plus a constant,
    /// and never negative.
    pub fn detours(
        &self,
        moves: &[Move],
        cost: impl Fn(Move) -> i128,
        settings: &Settings,
    ) -> Result<Option<Detours>> {
        let steps = self.classes * moves.len() as u128;
        let mut budget = Budget::unlimited(settings);
        if steps > settings.max_steps.min(u32::MAX.into()).into()
            || budget.afford_hashed(2 * self.classes as usize).is_err()
        {
            return Ok(None);
        }
        let moves: Vec<_> =
            moves.iter().map(|&step| (step, self.class(step), cost(step))).collect();
        let total = |detour: &Detour| {
            cost(detour.sum) + (i128::from(detour.count) - 1) * cost(Move::default())
        };
        let mut best = FxHashMap::default();
        reserved(best.try_reserve(self.classes as usize))?;
        best.insert([0; 2], Detour::default());
        let mut open = BinaryHeap::from([Reverse((0, 0, [0_i64; 2]))]);
        while let Some(Reverse((spent, count, class))) = open.pop() {
            let here: Detour = best[&class];
            if (total(&here), here.count) != (spent, count) {
                continue;
            }
            budget.spend(moves.len())?;
            for &(last, change, price) in &moves {
                let next = [0, 1].map(|end| (class[end] + change[end]) % self.area as i64);
                let detour = Detour { sum: here.sum + last, count: count + 1, last };
                let key = (spent + price, detour.count);
                match best.entry(next) {
                    Entry::Occupied(known) if (total(known.get()), known.get().count) <= key => {}
                    entry => {
                        entry.insert_entry(detour);
                        open.push(Reverse((key.0, key.1, next)));
                    }
                }
            }
        }
        Ok(Some(Detours(best)))
    }
}

impl Detours {
    /// `offset` must lie in the piece's lattice.
    pub fn to(&self, facet: &Facet, offset: Move) -> Detour {
        self.0[&facet.class(offset)]
    }
}
