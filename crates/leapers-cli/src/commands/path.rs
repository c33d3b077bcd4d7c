use clap::Args;

use super::distance::write_unreachable;
use crate::failure::Result;
use crate::options::{Common, Ends, Scene, TextOrJson};
use crate::output::print;

/// Show a shortest path between two squares
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers path a1 h8
  leapers path 0,0 9,9 --board 10 --piece zebra --format json")]
pub struct Path {
    #[command(flatten)]
    ends: Ends,
    /// How to print the answer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    #[command(flatten)]
    scene: Scene,
}

impl Path {
    pub fn run(self, common: &Common) -> Result {
        let solver = self.scene.solver(common)?;
        let board = solver.board();
        let (from, to) = self.ends.squares(board)?;
        let answer = solver.explain_path(from, to)?;
        common.explain(answer.engine);
        print(|out| match (answer.outcome, self.format) {
            (Err(reason), format) => write_unreachable(out, reason, format),
            (Ok(path), TextOrJson::Json) => {
                let squares: Vec<_> = path.squares().map(|square| format!("[{square}]")).collect();
                Ok(writeln!(
                    out,
                    r#"{{"distance": {}, "squares": [{}]}}"#,
                    path.distance(),
                    squares.join(",")
                )?)
            }
            (Ok(path), TextOrJson::Text) => {
                let name =
                    |square| board.chess_name(square).filter(|_| self.ends.uses_chess_names());
                let squares: Vec<_> = path
                    .squares()
                    .map(|square| name(square).unwrap_or(square.to_string()))
                    .collect();
                writeln!(out, "{}", squares.join(" "))?;
                Ok(write!(out, "{}", leapers_draw::path_diagram(board, &path).unwrap_or_default())?)
            }
        })
    }
}
