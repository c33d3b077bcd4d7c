//! Runs a command within limits, and ends every process of its group afterwards.

#[cfg(unix)]
mod unix;

use std::time::Duration;

#[cfg(unix)]
pub(super) use unix::run;

use super::Verdict;

pub(super) struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub output: usize,
}

pub(super) enum Ending {
    Finished,
    /// With a status other than 0, or by a signal, as the text says.
    Failed(String),
    Past(Verdict),
}

pub(super) struct Ran {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[cfg(not(unix))]
pub(super) fn run(
    _: &mut std::process::Command,
    _: &Limits,
    _: &mut dyn FnMut() -> std::ops::ControlFlow<()>,
) -> leapers::Result<Ran> {
    Err(leapers::Error::input("the judge needs a Unix system, such as Linux, macOS or WSL"))
}
