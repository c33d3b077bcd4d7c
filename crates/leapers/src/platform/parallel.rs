use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use crate::error::Result;

/// Hands `items` to at most `threads` workers, each with its own `scratch`, until one fails.
/// Items go out in order, so all before it are finished. The error is that of the earliest to fail.
///
/// The calling thread is one of the workers. A hook that only works there, as Python's check for
/// Ctrl-C does, is therefore still called.
pub(crate) fn with_scratch<Item, Scratch>(
    threads: usize,
    items: impl ExactSizeIterator<Item = Item> + Send,
    scratch: impl Fn() -> Result<Scratch> + Sync,
    work: impl Fn(&mut Scratch, Item) -> Result<()> + Sync,
) -> Result<()> {
    let threads = threads.min(items.len());
    let items = Mutex::new(items.enumerate());
    let failed = AtomicBool::new(false);
    let next =
        || (!failed.load(Relaxed)).then(|| items.lock().expect("no worker panics").next())?;
    let worker = || {
        let mut scratch = scratch().map_err(|error| (0, error))?;
        std::iter::from_fn(next)
            .try_for_each(|(index, item)| work(&mut scratch, item).map_err(|error| (index, error)))
    };
    let run = || worker().inspect_err(|_| failed.store(true, Relaxed)).err();
    thread::scope(|scope| {
        // A thread that the system refuses only makes the work slower.
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        let own = run();
        let others =
            helpers.into_iter().filter_map(|helper| helper.join().expect("no worker panics"));
        others.chain(own).min_by_key(|&(index, _)| index).map_or(Ok(()), |(_, error)| Err(error))
    })
}

/// As [`with_scratch`], for work that needs none.
pub(crate) fn for_each<Item>(
    threads: usize,
    items: impl ExactSizeIterator<Item = Item> + Send,
    work: impl Fn(Item) -> Result<()> + Sync,
) -> Result<()> {
    with_scratch(threads, items, || Ok(()), |(), item| work(item))
}
