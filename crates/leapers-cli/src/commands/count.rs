use clap::Args;

use super::distance::note_no_path;
use crate::failure::Result;
use crate::options::{Common, TextOrJson};
use crate::output::print_line;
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
        let solver = self.scene.solver(common)?;
        let (from, to) = self.ends.squares(solver.board())?;
        let answer = solver.explain_distance(from, to)?;
        let count = solver.count(from, to)?;
        common.explain_as(
            &format!("big-integer sums, with the distance by {}", answer.engine),
            "Paths were added up layer by layer, over exactly the moves that leave one move fewer to the target.",
        );
        let distance =
            answer.outcome.map_err(note_no_path).map_or("null".into(), |moves| moves.to_string());
        match self.format {
            TextOrJson::Text => print_line(count),
            TextOrJson::Json => {
                print_line(format_args!(r#"{{"distance": {distance}, "count": {count}}}"#))
            }
        }
    }
}
