use clap::Args;
use serde::Serialize;
use serde_json::value::RawValue;

use super::distance::note_no_path;
use crate::export::json::{self, Spacing};
use crate::failure::Result;
use crate::options::{Common, TextOrJson};
use crate::print::{print, print_line};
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
    /// How to print the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    scene: Scene,
}

impl Count {
    pub fn run(self, common: &Common) -> Result {
        let (solver, from, to) = self.ends.pose(&self.scene, common)?;
        let answer = solver.explain_distance(from, to)?;
        let count = solver.count(from, to)?;
        common.explain_as(
            "big-integer sums",
            "Paths were added up layer by layer, over exactly the moves that leave one move fewer to the target.",
        );
        let outcome = answer.outcome.inspect_err(|&reason| note_no_path(&solver, reason));
        if self.format == TextOrJson::Text {
            return print_line(count);
        }
        let count = RawValue::from_string(count.to_string()).expect("digits are JSON");
        let counted = Counted { distance: json::Distance::new(outcome, &solver), count };
        print(|out| Ok(json::write(out, &counted, Spacing::Tight)?))
    }
}

#[derive(Serialize)]
struct Counted {
    #[serde(flatten)]
    distance: json::Distance,
    /// It may have any number of digits.
    count: Box<RawValue>,
}
