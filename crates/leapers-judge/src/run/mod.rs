//! Building a solution and running it. This is all that depends on the operating system.

mod built;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "unsupported.rs")]
mod group;
#[cfg(any(windows, target_os = "macos"))]
mod meter;
mod process;
mod project;
mod solution;
mod tools;

use std::ops::ControlFlow;
use std::pin::Pin;
use std::time::Duration;

pub(crate) use built::Built;
use leapers::Result;
pub(crate) use project::{entry, handed_in};
pub use solution::Solution;

use crate::report::Verdict;
use crate::words::Text;

/// A solution that is ready to run. The rest of the judge knows it only by this, so it can as well
/// be a worker in a browser as a process. A worker must be waited for, which is why runs are futures.
pub trait Program {
    /// Runs it once, from a clean state, and leaves nothing of it running. `None` if it cannot be
    /// given the job's aid.
    fn run<'a>(&'a mut self, job: Job<'a>, tick: Tick<'a>) -> Running<'a>;
}

/// A run that may not have ended yet.
pub type Running<'a> = Pin<Box<dyn Future<Output = Result<Option<Ran>>> + 'a>>;

/// Called many times a second during a run. `Break` ends the run, and cancels the call.
pub type Tick<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// One run.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// Its standard input.
    pub input: &'a str,
    /// Where it is stopped.
    pub limits: Limits,
    /// What it gets besides.
    pub aid: Aid<'a>,
}

/// A change to how a program is run, which may show why it fails.
#[derive(Clone, Copy, PartialEq)]
pub enum Aid<'a> {
    /// As the site runs it.
    None,
    /// Built with the address and undefined-behaviour sanitizers.
    Sanitizers,
    /// With the input also in files of these names.
    Files(&'a [String]),
}

/// Where a run is stopped.
#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Bytes of memory.
    pub memory: u64,
    /// Bytes of output.
    pub output: usize,
}

/// How a run ended.
pub enum Ending {
    /// With status 0.
    Finished,
    /// With another status, or by a signal, as the text says.
    Failed(Text),
    /// After this long without working.
    Stalled(Duration),
    /// At a limit.
    Past(Verdict),
}

/// What a run did.
pub struct Ran {
    /// How it ended.
    pub ending: Ending,
    /// Its CPU time.
    pub time: Duration,
    /// How long it slept or waited. Being kept from the processor by other programs does not count.
    pub idle_time: Duration,
    /// Its output.
    pub stdout: Vec<u8>,
    /// The start of its standard error.
    pub stderr: Vec<u8>,
}
