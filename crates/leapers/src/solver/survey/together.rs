//! Searches from many squares at once, for what a survey needs to know of them.

use std::cmp::Reverse;
use std::sync::Mutex;

use crate::error::Result;
use crate::model::Square;
use crate::platform::{filled, parallel, zeroed};
use crate::search::{Context, Flood, ManyStarts, Network, Starts};

/// A start, and a square that is farthest from it.
#[derive(Clone, Copy)]
pub(super) struct Farthest {
    pub moves: u32,
    pub from: Square,
    pub to: Square,
}

#[derive(Default)]
pub(super) struct Findings {
    /// In no particular order.
    pub farthest: Vec<Farthest>,
    /// How many squares lie at each distance, summed over the starts.
    pub counts: Vec<u64>,
}

impl Findings {
    /// Of the starts with the greatest distance, the first in reading order.
    pub fn widest(&self) -> Option<Farthest> {
        let rank = |found: &&Farthest| (found.moves, Reverse((found.from.y, found.from.x)));
        self.farthest.iter().max_by_key(rank).copied()
    }
}

/// The memory that [`search`] takes.
pub(super) fn bytes(context: Context) -> u128 {
    let each = 96 + (8 + ManyStarts::BYTES_PER_NODE) * context.settings.threads() as u128;
    context.board.bounds.area() * each + Network::bytes_for(context)
}

pub(super) fn search(context: Context, starts: Vec<Square>) -> Result<Findings> {
    let (settings, silent) = (&context.settings, context.settings.for_parts());
    settings.afford(bytes(context), "the survey")?;
    let (network, numbering) = Network::new(context)?;
    let mut squares = filled(network.nodes(), Square::default())?;
    numbering.all().for_each(|(square, node)| squares[node as usize] = square);
    let starts = in_clusters(&network, starts.into_iter().map(|start| numbering.node(start)))?;
    let all = Mutex::new(Findings::default());
    let work = |search: &mut ManyStarts, share: &[u32]| {
        let (mut last, mut counts) = (vec![(0, 0); share.len()], Vec::new());
        search.run(share, &silent, |moves, nodes, arrivals| {
            let (mut arrived, mut count) = (Starts::default(), 0);
            for (&node, starts) in nodes.iter().zip(arrivals) {
                count += starts.count();
                arrived.include_new(starts, |start| last[start] = (moves, node));
            }
            counts.push(count);
        })?;
        let mut all = all.lock().expect("no worker panics");
        let found = |(&from, (moves, to)): (&u32, (u32, u32))| Farthest {
            moves,
            from: squares[from as usize],
            to: squares[to as usize],
        };
        all.farthest.extend(share.iter().zip(last).map(found));
        let length = all.counts.len().max(counts.len());
        all.counts.resize(length, 0);
        all.counts.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        settings.report(all.farthest.len() as u64, Some(starts.len() as u64))
    };
    parallel::with_scratch(
        settings.threads(),
        starts.chunks(Starts::MOST),
        || ManyStarts::new(&network),
        work,
    )?;
    Ok(all.into_inner().expect("no worker panics"))
}

/// Orders the starts so that those of one search are few moves apart, and so have distances that are
/// alike. Being close on the board is not enough: a long leap or a wall puts neighbours far apart.
fn in_clusters(network: &Network, starts: impl Iterator<Item = u32>) -> Result<Vec<u32>> {
    let mut is_waiting = zeroed::<bool>(network.nodes())?;
    starts.for_each(|start| is_waiting[start as usize] = true);
    let (mut flood, mut ordered) = (Flood::new(network)?, Vec::new());
    for seed in 0..network.nodes() as u32 {
        if !is_waiting[seed as usize] {
            continue;
        }
        let full = (ordered.len() + 1).next_multiple_of(Starts::MOST);
        flood.spread(seed, network.distinct_directions(), |flood| {
            for &node in flood.layers().next_back().expect("the seed is a layer") {
                if ordered.len() < full && std::mem::take(&mut is_waiting[node as usize]) {
                    ordered.push(node);
                }
            }
            ordered.len() < full
        });
        if ordered.len() == full {
            flood.clear();
        }
    }
    Ok(ordered)
}
