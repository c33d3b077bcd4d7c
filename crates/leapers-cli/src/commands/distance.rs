use std::io::{self, Write};

use clap::Args;
use leapers::Unreachable;

use crate::failure::Result;
use crate::options::{Common, TextOrJson};
use crate::output::{note, print, print_line};
use crate::scene::{Ends, Scene};

/// Print the fewest moves between two squares
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers distance a1 h8
  leapers distance 0,0 299,299 --board 300 --piece zebra
  leapers distance 0,0 1e12,7 --board infinite --piece 17,42")]
pub struct Distance {
    #[command(flatten)]
    ends: Ends,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    scene: Scene,
}

impl Distance {
    pub fn run(self, common: &Common) -> Result {
        let solver = self.scene.solver(common)?;
        let (from, to) = self.ends.squares(solver.board())?;
        let answer = solver.explain_distance(from, to)?;
        common.explain(answer.engine);
        match (answer.outcome, self.format) {
            (Ok(distance), TextOrJson::Text) => print_line(distance),
            (Ok(distance), TextOrJson::Json) => {
                print_line(format_args!(r#"{{"distance": {distance}}}"#))
            }
            (Err(reason), format) => {
                note_no_path(reason);
                print(|out| Ok(write_unreachable(out, reason, format)?))
            }
        }
    }
}

pub fn note_no_path(reason: Unreachable) {
    note(format_args!("no path: {reason}"));
}

pub fn write_unreachable(
    out: &mut dyn Write,
    reason: Unreachable,
    format: TextOrJson,
) -> io::Result<()> {
    let reason = serde_json::json!(reason.to_string());
    match format {
        TextOrJson::Text => writeln!(out, "unreachable"),
        TextOrJson::Json => writeln!(out, r#"{{"distance": null, "reason": {reason}}}"#),
    }
}
