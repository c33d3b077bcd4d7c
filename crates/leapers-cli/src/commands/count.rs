use std::io::{self, Write};

use clap::Args;
use leapers::BigUint;
use serde::Serialize;
use serde_json::value::RawValue;

use super::distance::note_no_path;
use crate::export::json::{self, Spacing};
use crate::failure::Result;
use crate::options::{Common, TextOrJson, natural};
use crate::print::print;
use crate::scene::{Ends, Scene};

/// Print the number of shortest paths between two squares
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers count a1 h8
  leapers count 0,0 999,999 --board 1000")]
pub struct Count {
    #[command(flatten)]
    ends: Ends,
    /// Count the paths of exactly K moves instead, on which squares may repeat
    #[arg(long, value_name = "K", value_parser = natural, allow_negative_numbers = true)]
    exactly: Option<u64>,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    scene: Scene,
}

impl Count {
    pub fn run(self, common: &Common) -> Result {
        let (solver, from, to) = self.ends.pose(&self.scene, common)?;
        if let Some(moves) = self.exactly {
            let count = solver.count_exactly(from, to, moves)?;
            common.explain_as(
                "big-integer sums",
                "The ways to each square were passed on move by move, from both ends.",
            );
            return print(|out| Ok(write_count(out, Exactly { moves }, &count, self.format)?));
        }
        let answer = solver.explain_distance(from, to)?;
        let count = solver.count(from, to)?;
        common.explain_as(
            "big-integer sums",
            "Paths were added up layer by layer, over exactly the moves that leave one move fewer to the target.",
        );
        let outcome = answer.outcome.inspect_err(|&reason| note_no_path(&solver, reason));
        print(|out| {
            Ok(write_count(out, json::Distance::new(outcome, &solver), &count, self.format)?)
        })
    }
}

/// In JSON, the members of `about` come first.
pub fn write_count(
    out: &mut dyn Write,
    about: impl Serialize,
    count: &BigUint,
    format: TextOrJson,
) -> io::Result<()> {
    if format == TextOrJson::Text {
        return writeln!(out, "{count}");
    }
    let count = RawValue::from_string(count.to_string()).expect("digits are JSON");
    json::write(out, &Counted { about, count }, Spacing::Tight)
}

#[derive(Serialize)]
struct Exactly {
    moves: u64,
}

#[derive(Serialize)]
struct Counted<About> {
    #[serde(flatten)]
    about: About,
    /// It may have any number of digits.
    count: Box<RawValue>,
}
