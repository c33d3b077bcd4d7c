//! One region of the tree of cuts.
//!
//! A split takes two steps, and the planner is asked before each: finding a cut is quick, and labelling
//! it takes time in proportion to its length.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::labels::{Labels, NO_PATH};
use super::separator::{Separator, Side};
use crate::error::{Error, Result};
use crate::limits::Settings;
use crate::model::Direction;
use crate::platform::{filled, parallel};
use crate::search::{Flood, NO_NODE, Network};

/// Searching a region of up to this many nodes takes no longer than going down more levels.
const SMALLEST: usize = 48;
/// For the searches and lists that find a cut, and for the places that a split keeps.
const BYTES_PER_NODE: u128 = 48;

const NEVER: usize = usize::MAX;

/// Where a node of a split region went: twice its new number plus its side, or [`NO_NODE`].
type Place = u32;

#[derive(Debug)]
pub(crate) struct Region {
    pub network: Network,
    /// The work that has gone into queries with both ends in it, which the planner keeps.
    pub work: AtomicU64,
    /// The length of its cut: a guess until one is found, and [`NEVER`] if there is nothing more to do.
    cut_length: AtomicUsize,
    /// Found at the first step, and labelled at the second.
    separator: Mutex<Option<Separator>>,
    split: OnceLock<Box<Split>>,
}

#[derive(Debug)]
struct Split {
    labels: Labels,
    places: Vec<Place>,
    sides: [Region; 2],
}

/// What a split may use.
#[derive(Clone, Copy)]
pub(super) struct Resources<'a> {
    pub settings: &'a Settings,
    pub threads: usize,
    /// How much more memory the whole tree may take.
    pub spare_bytes: &'a Mutex<u128>,
}

impl Resources<'_> {
    fn take(&self, bytes: u128) -> bool {
        let mut spare = self.spare_bytes.lock().expect("nothing panics with the lock");
        spare.checked_sub(bytes).map(|rest| *spare = rest).is_some()
    }

    fn give_back(&self, bytes: u128) {
        *self.spare_bytes.lock().expect("nothing panics with the lock") += bytes;
    }
}

/// How far the cuts settle a query.
pub(super) struct Descent<'a> {
    /// The fewest moves of a path that touches a cut, or [`NO_PATH`].
    pub by_cuts: u64,
    /// The unsplit region that holds both ends, if one does, and their numbers in it.
    pub uncut: Option<(&'a Region, [u32; 2])>,
    /// In the unit of [`Network::moves`].
    pub work: u64,
}

impl Region {
    pub(super) fn new(network: Network, likely_cut: usize) -> Self {
        Self {
            cut_length: AtomicUsize::new(if network.nodes() > SMALLEST {
                likely_cut
            } else {
                NEVER
            }),
            network,
            work: AtomicU64::new(0),
            separator: Mutex::default(),
            split: OnceLock::new(),
        }
    }

    /// `None` once it has been split, or has proved to have no cut or no room for one.
    pub(super) fn cut_length(&self) -> Option<usize> {
        Some(self.cut_length.load(Relaxed)).filter(|&length| length != NEVER)
    }

    pub fn sides(&self) -> &[Self] {
        self.split.get().map_or(&[], |split| &split.sides)
    }

    /// The side of a split region that holds both ends, and their numbers there.
    #[inline]
    pub fn side_of(&self, ends: [u32; 2]) -> Option<(usize, [u32; 2])> {
        let split = self.split.get()?;
        let [from, to] = ends.map(|node| split.places[node as usize]);
        (from != NO_NODE && to != NO_NODE && from % 2 == to % 2)
            .then_some((from as usize % 2, [from / 2, to / 2]))
    }

    /// The uncut region that holds both ends, if one does. A query between them must search it.
    #[inline]
    pub fn uncut_around(&self, ends: [u32; 2]) -> Option<&Self> {
        let Some(split) = self.split.get() else { return Some(self) };
        self.side_of(ends).and_then(|(side, ends)| split.sides[side].uncut_around(ends))
    }

    /// Goes down through the regions that hold both ends, and reads the labels of each.
    #[inline]
    pub(super) fn descend(&self, mut ends: [u32; 2]) -> Descent<'_> {
        let (mut region, mut by_cuts, mut work) = (self, NO_PATH, 0);
        while let Some(split) = region.split.get() {
            by_cuts = by_cuts.min(split.labels.across(ends[0], ends[1]));
            work += split.labels.work();
            let Some((side, inner)) = region.side_of(ends) else {
                return Descent { by_cuts, uncut: None, work };
            };
            (region, ends) = (&split.sides[side], inner);
        }
        Descent { by_cuts, uncut: Some((region, ends)), work }
    }

    /// The distance within the region, if that is less than `known`, and otherwise `known`.
    pub fn search(&self, [from, to]: [u32; 2], known: u64) -> Result<u64> {
        let mut flood = Flood::new(&self.network)?;
        let depth = |flood: &Flood| flood.layers().len() as u64 - 1;
        flood.spread(from, &[Direction::Forward], |flood| {
            !flood.has_seen(to) && depth(flood) < known
        });
        Ok(if flood.has_seen(to) { depth(&flood) } else { known })
    }

    /// The distance within the region from `from` to each node.
    pub fn field(&self, from: u32) -> Result<Vec<u64>> {
        let (mut flood, mut field) =
            (Flood::new(&self.network)?, filled(self.network.nodes(), NO_PATH)?);
        flood.spread(from, &[Direction::Forward], |_| true);
        for (moves, layer) in (0..).zip(flood.layers()) {
            layer.iter().for_each(|&node| field[node as usize] = moves);
        }
        Ok(field)
    }

    /// Takes each step of a split that `is_worth_it` for the cut's length. A lack of memory leaves the
    /// region whole.
    pub(super) fn split_if(
        &self,
        is_worth_it: impl Fn(usize) -> bool,
        resources: Resources,
    ) -> Result<()> {
        let mut separator = self.separator.lock().expect("no split panics");
        while self.cut_length().is_some_and(&is_worth_it) {
            let length = match self.take_a_step(&mut separator, resources) {
                Err(Error::Limit(_)) => None,
                taken => taken?,
            };
            self.cut_length.store(length.unwrap_or(NEVER), Relaxed);
        }
        Ok(())
    }

    /// Returns the length of the cut, if it has yet to be labelled.
    fn take_a_step(
        &self,
        separator: &mut Option<Separator>,
        resources: Resources,
    ) -> Result<Option<usize>> {
        let network = &self.network;
        let Some(found) = separator.take() else {
            resources.settings.report(0, None)?;
            let bytes = BYTES_PER_NODE * network.nodes() as u128;
            if !resources.take(bytes) {
                return Ok(None);
            }
            *separator = Separator::find(network, 0)?;
            resources.give_back(bytes - 5 * network.nodes() as u128);
            return Ok(separator.as_ref().map(|found| found.cut.len()));
        };
        let scratch = resources.threads as u128 * BYTES_PER_NODE * network.nodes() as u128;
        if !resources.take(scratch) {
            return Ok(None);
        }
        let found = found.improved(network, resources.threads);
        resources.give_back(scratch);
        let found = found?;
        let passing = scratch + Labels::most_bytes(network, &found.cut);
        if resources.take(passing + network.bytes()) {
            let split = Split::new(network, &found, resources);
            resources.give_back(passing - split.as_ref().map_or(0, |split| split.labels.bytes()));
            self.split.set(Box::new(split?)).expect("the lock lets one thread split");
        }
        Ok(None)
    }
}

impl Split {
    fn new(network: &Network, separator: &Separator, resources: Resources) -> Result<Self> {
        let labels = Labels::new(network, &separator.cut, resources.threads, resources.settings)?;
        let mut places = filled(network.nodes() + 1, NO_NODE)?;
        let mut members = [Vec::new(), Vec::new()];
        for (node, &side) in
            separator.sides.iter().enumerate().filter(|(_, side)| **side != Side::Cut)
        {
            places[node] = 2 * members[side as usize].len() as u32 + side as u32;
            members[side as usize].push(node as u32);
        }
        // A move from a side stays on it or enters the cut. A node of the cut has the place `NO_NODE`,
        // half of which is still too large to be a node, so `part` drops the moves to it.
        let mut sides = [None, None];
        parallel::for_each(
            resources.threads,
            members.iter().zip(&mut sides),
            |(members, side)| {
                *side = Some(Region::new(
                    network.part(members, |node| places[node as usize] / 2)?,
                    separator.cut.len() / 2,
                ));
                Ok(())
            },
        )?;
        Ok(Self { labels, places, sides: sides.map(|side| side.expect("both are made")) })
    }
}
