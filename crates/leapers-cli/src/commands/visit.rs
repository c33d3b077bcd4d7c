use clap::Args;

use leapers::Unreachable;

use super::count::write_count;
use super::distance::note_no_path;
use super::route::{Route, RouteOutput};
use crate::export::{Format, json};
use crate::failure::{About, Result};
use crate::naming::Naming;
use crate::options::{Common, TextOrJson};
use crate::scene::{Scene, tell};

/// Show a shortest path through several squares, or one that takes every man
#[derive(Args)]
#[command(after_help = "\
Examples:
  leapers visit a1 h8 b3 h1
  leapers visit a1 h8 b3 h1 --any-order -o tour.svg
  leapers visit a1 c5 f2 --any-order --end h8 --count
  leapers visit a1 --take-all --position 8/8/8/2p5/8/1p6/8/N7 --format moves")]
pub struct Visit {
    /// The start: x,y, a chess name, or a letter on the map
    from: String,
    /// The squares to visit
    #[arg(required_unless_present = "take_all", value_name = "SQUARE")]
    stops: Vec<String>,
    /// Take the squares in the best order; there may be up to 20
    #[arg(long)]
    any_order: bool,
    /// Take every man of the other side; it implies --captures
    #[arg(long, requires = "position")]
    take_all: bool,
    /// Finish on this square, which the path may also pass earlier
    #[arg(long, value_name = "SQUARE")]
    end: Option<String>,
    /// Print the number of shortest solutions
    #[arg(long, conflicts_with_all = ["all", "compact", "puzzle"])]
    count: bool,
    #[command(flatten)]
    shown: RouteOutput,
    #[command(flatten)]
    scene: Scene,
}

impl Visit {
    pub fn run(mut self, common: &Common) -> Result {
        let target = match self.count {
            true => self.shown.export.target("a count", &[Format::Text, Format::Json])?,
            false => self.shown.target()?,
        };
        self.scene.captures |= self.take_all;
        let solver = self.scene.solver(common)?;
        let board = solver.board();
        let from = board.parse_open_square(self.from.trim(), "start").about("FROM")?;
        let stops = Scene::squares(board, &self.stops, "stop", "SQUARE")?;
        let end = Scene::squares(board, self.end.as_slice(), "end", "--end")?;
        let all = [&stops[..], &end].concat();
        self.scene.note_unused_letters(board, |square| square == from || all.contains(&square));
        let solver = solver.posed(&[from], if board.has_open_ends() { &all } else { &[] })?;

        let mut visit = end
            .iter()
            .copied()
            .fold(leapers::Visit::new(from, stops.clone()), leapers::Visit::ending_on);
        visit = if self.any_order { visit.in_any_order() } else { visit };
        visit = if self.take_all { visit.taking_all() } else { visit };
        let naming =
            Naming::like(solver.board(), self.stops.iter().chain(&self.end).chain([&self.from]));
        let (stops, stars) =
            if self.any_order { (&end[..], &stops[..]) } else { (&all[..], &[][..]) };
        let route = Route { scene: &self.scene, solver: &solver, naming, from, stops, stars };
        let note_spared = || solver.note_on_targets(from, &all).iter().for_each(tell);
        if self.count || self.shown.all {
            let solutions = solver.solutions(&visit)?;
            let outcome = solutions.distance().ok_or(Unreachable::Enclosed);
            outcome.map_or_else(|reason| note_no_path(&solver, reason), |_| note_spared());
            if self.shown.all {
                return self.shown.show_all(route, solutions.paths().map(Ok), &target);
            }
            let format =
                if target.format == Format::Json { TextOrJson::Json } else { TextOrJson::Text };
            return target.write(|out| {
                Ok(write_count(
                    out,
                    json::Distance::new(outcome, &solver),
                    &solutions.count(),
                    format,
                )?)
            });
        }
        let outcome = solver.visit_path(&visit)?.inspect(|_| note_spared());
        if !self.scene.captures {
            common.explain_as(
                "a chain of shortest paths",
                "Each hop is a shortest path. Where the order or the limited moves leave a choice, a table \
                 of the fewest moves to each stage has tried every one.",
            );
        }
        self.shown.show(route, outcome, &target)
    }
}
