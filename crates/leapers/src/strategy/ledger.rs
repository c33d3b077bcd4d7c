use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The work that one method's queries have taken, in the unit of
/// [`Network::moves`](crate::search::Network::moves). Methods write it, and only the plan reads it.
#[derive(Debug, Default)]
pub(super) struct Ledger {
    queries: AtomicU64,
    work: AtomicU64,
}

impl Ledger {
    pub fn add_query(&self) {
        self.queries.fetch_add(1, Relaxed);
    }

    pub fn add_work(&self, work: u64) {
        self.work.fetch_add(work, Relaxed);
    }

    pub fn queries(&self) -> u64 {
        self.queries.load(Relaxed)
    }

    pub fn total(&self) -> u64 {
        self.work.load(Relaxed)
    }

    /// The mean work of a query, once there has been one.
    pub fn usual(&self) -> Option<u64> {
        self.total().checked_div(self.queries())
    }
}
