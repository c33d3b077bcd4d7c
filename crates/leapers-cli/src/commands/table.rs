use clap::Args;
use leapers::Engine;

use crate::failure::Result;
use crate::options::{Common, positive};
use crate::output::{print, write_joined};

/// Print the KnightL table: every (a,b)-leaper, corner to corner
#[derive(Args)]
#[command(after_help = "\
Row a, column b is the (a,b)-leaper's distance across the N x N board, or -1.

Examples:
  leapers table 25")]
pub struct Table {
    /// The board's side
    #[arg(value_name = "N", value_parser = positive, allow_negative_numbers = true)]
    side: u64,
}

impl Table {
    pub fn run(self, common: &Common) -> Result {
        let table = leapers::Table::with_settings(self.side as i64, &common.settings())?;
        common.explain(Engine::Corners);
        print(|out| {
            Ok(table
                .rows()
                .try_for_each(|row| write_joined(out, row, " ").and_then(|()| writeln!(out)))?)
        })
    }
}
