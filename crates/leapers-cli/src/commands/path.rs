use clap::Args;

use super::distance::note_no_path;
use super::route::{Route, RouteOutput};
use crate::failure::Result;
use crate::options::Common;
use crate::scene::{Ends, Scene};

/// Show a shortest path between two squares, or all of them
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers path a1 h8
  leapers path a1 h8 --all --limit 5
  leapers path S E --map maze.txt -o maze.svg
  leapers path a1 h8 --position 8/8/8/3q4/8/8/8/N7 --safe --format moves
  leapers path 0,0 1e12,7 --board infinite --piece 17,42 --compact")]
pub struct Path {
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    shown: RouteOutput,
    #[command(flatten)]
    scene: Scene,
}

impl Path {
    pub fn run(self, common: &Common) -> Result {
        let target = self.shown.target()?;
        let (solver, from, to) = self.ends.pose(&self.scene, common)?;
        let naming = self.ends.naming(solver.board());
        let route =
            Route { scene: &self.scene, solver: &solver, naming, from, stops: &[to], stars: &[] };
        if !self.shown.all {
            return self.shown.show(route, solver.explain_path(from, to)?.outcome, &target);
        }
        match solver.explain_distance(from, to)?.outcome {
            // A total of costs says little about the moves, and the map bounds those.
            Ok(_) if solver.board().has_costs() => {}
            Ok(moves) => self.shown.check_length(moves)?,
            Err(reason) => note_no_path(&solver, reason),
        }
        self.shown.show_all(route, solver.all_paths(from, to)?, &target)
    }
}
