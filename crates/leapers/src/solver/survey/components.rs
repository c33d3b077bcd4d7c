//! Strongly connected components, by Kosaraju's algorithm.

use crate::error::Result;
use crate::limits::Budget;
use crate::model::{Direction, Ride};
use crate::platform::{Bitmap, reserved};
use crate::search::Context;

/// Calls `take` with the size of each.
pub(super) fn for_each(context: Context, take: impl FnMut(u64)) -> Result<()> {
    let (board, area) = (context.board, context.board.bounds.area() as usize);
    let budget = &mut Budget::unlimited(context.settings).out_of(2 * area as u128);
    let mut finished = Vec::new();
    reserved(finished.try_reserve_exact(area))?;
    let open =
        (0..area as u32).filter(|&index| board.can_visit(board.bounds.square(index as usize)));
    let finish = |index| finished.push(index);
    depth_first(context, Direction::Forward, open, budget, finish, |_| ())?;
    depth_first(context, Direction::Backward, finished.into_iter().rev(), budget, |_| (), take)
}

/// Searches from each root that is still unvisited, and tells `take` how many squares it found.
fn depth_first(
    context: Context,
    direction: Direction,
    roots: impl Iterator<Item = u32>,
    budget: &mut Budget,
    mut finish: impl FnMut(u32),
    mut take: impl FnMut(u64),
) -> Result<()> {
    let (board, bounds, successors) =
        (context.board, context.board.bounds, context.successors(direction));
    let (mut visited, mut stack) = (Bitmap::new(bounds.area() as usize)?, Vec::new());
    for root in roots {
        if !visited.insert(root as usize) {
            continue;
        }
        let before = budget.spent();
        stack.push(root);
        while let Some(&index) = stack.last() {
            // The rest of a ride can be reached from its first landing, so one is enough.
            let onward = successors.try_for_each(bounds.square(index as usize), |landing| {
                let index = bounds.index(landing);
                if board.can_land(landing) && visited.insert(index) {
                    Err(index)
                } else {
                    Ok(Ride::Stop)
                }
            });
            if let Err(new) = onward {
                reserved(stack.try_reserve(1))?;
                stack.push(new as u32);
            } else {
                budget.spend(1)?;
                finish(index);
                stack.pop();
            }
        }
        take(budget.spent() - before);
    }
    Ok(())
}
