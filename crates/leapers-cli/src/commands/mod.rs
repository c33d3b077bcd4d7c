//! One file a command.

mod batch;
mod completions;
mod count;
mod distance;
mod field;
mod generate;
mod judge;
mod man;
mod path;
mod pieces;
mod problems;
mod solve;
mod survey;
mod table;
mod validate;

use clap::Subcommand;

use crate::failure::Result;
use crate::options::Common;

#[derive(Subcommand)]
pub enum Command {
    Distance(distance::Distance),
    Path(path::Path),
    Count(count::Count),
    Field(field::Field),
    Batch(batch::Batch),
    Survey(survey::Survey),
    Table(table::Table),
    Pieces(pieces::Pieces),
    Solve(solve::Solve),
    Judge(judge::Judge),
    Generate(generate::Generate),
    Validate(validate::Validate),
    Problems(problems::Problems),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self, common: &Common) -> Result {
        match self {
            Self::Distance(command) => command.run(common),
            Self::Path(command) => command.run(common),
            Self::Count(command) => command.run(common),
            Self::Field(command) => command.run(common),
            Self::Batch(command) => command.run(common),
            Self::Survey(command) => command.run(common),
            Self::Table(command) => command.run(common),
            Self::Pieces(command) => command.run(),
            Self::Solve(command) => command.run(common),
            Self::Judge(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Problems(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
