//! Where there are no processes.

use std::io;
use std::process::{Child, Command, ExitStatus};

use super::process::Usage;

pub(super) enum Group {}

impl Group {
    pub fn spawn(_: &mut Command, _: u64) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn stack(_: u64) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn child(&mut self) -> &mut Child {
        match *self {}
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        match *self {}
    }

    pub fn usage(&mut self) -> Usage {
        match *self {}
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        match *self {}
    }
}
