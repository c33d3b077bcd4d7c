//! The primitives that the strategies are built from. None of them decides when it is used.

mod bands;
mod breadth_first;
mod context;
mod cuts;
mod landmarks;
mod limited;
mod many_starts;
mod near_starts;
mod network;
mod one_word;
mod ordering;
mod rides;
mod squares;
mod stages;
mod tiles;
mod walk_back;

pub(crate) use bands::{Bands, Paint};
pub(crate) use breadth_first::{BreadthFirst, Graph, State};
pub(crate) use context::Context;
pub(crate) use cuts::{Cuts, Region, work_to_split};
pub(crate) use landmarks::Landmarks;
pub(crate) use limited::SquaresAndUses;
pub(crate) use many_starts::{ManyStarts, Starts};
pub(crate) use near_starts::{Cell, NearStarts};
pub(crate) use network::{Flood, NO_NODE, Network, Numbering};
pub(crate) use one_word::OneWord;
pub(crate) use ordering::put_in_order;
pub(crate) use rides::{RideSearch, Rows};
pub(crate) use squares::Squares;
pub(crate) use stages::{Place, Ways};
pub(crate) use tiles::{
    Bits, Layout, Pruning, TileSearch, Tiling, Trail, Unpruned, for_each_square,
};
pub(crate) use walk_back::WalkBack;
