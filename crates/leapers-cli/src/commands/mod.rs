//! One file a command.

mod distance;
mod path;
mod solve;
mod table;

use clap::Subcommand;

use crate::failure::Result;
use crate::options::Common;

#[derive(Subcommand)]
pub enum Command {
    Distance(distance::Distance),
    Path(path::Path),
    Table(table::Table),
    Solve(solve::Solve),
}

impl Command {
    pub fn run(self, common: &Common) -> Result {
        match self {
            Self::Distance(command) => command.run(common),
            Self::Path(command) => command.run(common),
            Self::Table(command) => command.run(common),
            Self::Solve(command) => command.run(common),
        }
    }
}
