use clap::Args;

use super::route::{Route, RouteOutput};
use crate::failure::{About, Result};
use crate::naming::Naming;
use crate::options::Common;
use crate::scene::Scene;

/// Show a shortest path through several squares
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers visit a1 h8 b3 h1
  leapers visit a1 h8 b3 h1 --any-order -o tour.svg")]
pub struct Visit {
    /// The start: x,y, a chess name, or a letter on the map
    from: String,
    /// The squares to visit
    #[arg(required = true, value_name = "SQUARE")]
    stops: Vec<String>,
    /// Take the squares in the best order; there may be up to 20
    #[arg(long)]
    any_order: bool,
    #[command(flatten)]
    shown: RouteOutput,
    #[command(flatten)]
    scene: Scene,
}

impl Visit {
    pub fn run(self, common: &Common) -> Result {
        let (target, solver) = (self.shown.target()?, self.scene.solver(common)?);
        let board = solver.board();
        let from = board.parse_open_square(self.from.trim(), "start").about("FROM")?;
        let stops = Scene::squares(board, &self.stops, "stop", "SQUARE")?;
        self.scene.note_unused_letters(board, |square| square == from || stops.contains(&square));
        let opened = if board.has_open_ends() { &stops[..] } else { &[] };
        let solver = solver.posed(&[from], opened)?;
        let outcome = match self.any_order {
            true => solver.visit_in_any_order(from, stops.iter().copied())?,
            false => solver.visit(from, stops.iter().copied())?,
        };
        common.explain_as(
            "a chain of shortest paths",
            "Each hop is a shortest path. Where the order or the limited moves leave a choice, a table \
             of the fewest moves to each stage has tried every one.",
        );
        let naming = Naming::like(solver.board(), self.stops.iter().chain([&self.from]));
        let route = Route { scene: &self.scene, solver: &solver, naming, from, stops: &stops };
        self.shown.show(route, outcome, &target)
    }
}
