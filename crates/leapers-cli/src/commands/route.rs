//! The ways to show a path, which `path` and `visit` share.

use std::io::Write;

use clap::Args;
use leapers::{Error, Path, Solver, Square, Unreachable};
use leapers_draw::Picture;

use super::distance::{note_no_path, write_distance};
use crate::export::{Export, Format, Target, path as written};
use crate::failure::{Failure, Result};
use crate::naming::Naming;
use crate::options::{TextOrJson, natural};
use crate::print::print_line;
use crate::scene::Scene;
use crate::streams::note;

pub const MOST_LISTED_MOVES: u64 = 1_000_000;

#[derive(Args)]
pub struct RouteOutput {
    /// Print every shortest path, one a line, ordered by their moves' dx and then dy
    #[arg(long, conflicts_with_all = ["compact", "puzzle"])]
    pub all: bool,
    /// Stop --all after this many paths
    #[arg(long, value_name = "N", requires = "all", value_parser = natural)]
    limit: Option<u64>,
    /// Print blocks of moves with repeat counts, which suits a path of any length
    #[arg(long)]
    compact: bool,
    /// Draw the start and the target, but not the path
    #[arg(long, conflicts_with = "compact")]
    puzzle: bool,
    /// Leave the crosses off the attacked squares, since finding them is the exercise
    #[arg(long, requires = "safe")]
    no_crosses: bool,
    /// Refuse to list the squares of a path with more moves than this
    #[arg(long, value_name = "N", value_parser = natural, default_value_t = MOST_LISTED_MOVES)]
    max_moves: u64,
    #[command(flatten)]
    pub export: Export,
}

/// A question about a path, as it was asked.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    pub scene: &'a Scene,
    pub solver: &'a Solver,
    pub naming: Naming<'a>,
    pub from: Square,
    /// The squares to visit in order, and those to visit in any order.
    pub stops: &'a [Square],
    pub stars: &'a [Square],
}

impl RouteOutput {
    pub fn target(&self) -> Result<Target> {
        use Format::{Csv, Json, Moves, Png, Svg, Text};
        match (self.puzzle, self.compact) {
            _ if self.all => self.export.target("all paths", &[Text, Json, Moves]),
            (true, _) => self.export.target("a puzzle", &[Text, Svg, Png]),
            (_, true) => self.export.target("a compact path", &[Text, Json, Svg, Png]),
            _ => self.export.target("a path", &[Text, Csv, Json, Moves, Svg, Png]),
        }
    }

    pub fn show(
        &self,
        route: Route,
        outcome: std::result::Result<Path, Unreachable>,
        target: &Target,
    ) -> Result {
        match outcome.as_ref().inspect_err(|&&reason| note_no_path(route.solver, reason)) {
            found if self.puzzle || target.format.is_picture() => {
                self.draw(route, found.ok(), target)?
            }
            Ok(path) => self.write(route, path, target)?,
            Err(_) if target.format == Format::Csv => target.write(|_| Ok(()))?,
            Err(&reason) => {
                let format =
                    if target.format == Format::Json { TextOrJson::Json } else { TextOrJson::Text };
                target.write(|out| Ok(write_distance(out, route.solver, Err(reason), format)?))?;
            }
        }
        if outcome.is_err() && target.is_file() { print_line("unreachable") } else { Ok(()) }
    }

    pub fn show_all(
        &self,
        route: Route,
        paths: impl Iterator<Item = leapers::Result<Path>>,
        target: &Target,
    ) -> Result {
        target.write(|out| {
            for (index, path) in (0..self.limit.unwrap_or(u64::MAX)).zip(paths) {
                let path = path?;
                self.check_length(path.move_count())?;
                route.list(out, &path, target.format)?;
                // The first ones show at once, and the rest by the bufferful.
                if index < 64 {
                    out.flush()?;
                }
            }
            Ok(())
        })
    }

    fn styled<'a>(&self, picture: Picture<'a>, route: Route) -> Picture<'a> {
        let picture = picture.with_chess_names(route.naming.is_chess);
        if self.no_crosses { picture.without_attacks() } else { picture }
    }

    pub fn check_length(&self, distance: u128) -> Result {
        if distance <= self.max_moves.into() {
            return Ok(());
        }
        let message =
            format!("the path has {distance} moves, past the {} that are listed", self.max_moves);
        Err(Failure::past_limit(
            message,
            "--compact prints it in a few lines, and --max-moves N raises the limit",
        ))
    }

    fn write(&self, route: Route, path: &Path, target: &Target) -> Result {
        if self.compact {
            return target
                .write(|out| Ok(written::compact(out, path, target.format, route.naming)?));
        }
        self.check_length(path.move_count())?;
        if route.solver.board().has_costs() && target.format != Format::Json {
            note(written::length(path, route.solver.board()));
        }
        target.write(|out| {
            route.list(out, path, target.format)?;
            let picture = self.styled(Picture::path(route.solver.board(), path), route);
            if target.format == Format::Text && picture.fits(&target.medium()) {
                write!(out, "\n{}", picture.to_text(&target.medium()))?;
            }
            Ok(())
        })
    }

    fn draw(&self, route: Route, path: Option<&Path>, target: &Target) -> Result {
        let Route { scene, solver, naming, from, stops, stars } = route;
        let picture = match path.filter(|_| !self.puzzle) {
            Some(path) => Picture::path(solver.board(), path).with_moves_of(solver),
            None => Picture::puzzle(solver.board(), from, &[stops, stars].concat()),
        };
        let picture = self.styled(picture.with_stops(stops).with_stars(stars), route);
        if target.format == Format::Text && !picture.fits(&target.medium()) {
            return Err(
                Error::input("the puzzle is too large for text: write an .svg or a .png").into()
            );
        }
        let length = match path {
            _ if self.puzzle && solver.board().has_costs() => "the cheapest way".into(),
            _ if self.puzzle => "the fewest moves".into(),
            Some(path) => written::length(path, solver.board()),
            None => "no path".into(),
        };
        let goal = match [stops, stars].concat()[..] {
            [] => "to take every man".into(),
            [to] => format!("to {}", naming.name(to)),
            ref all => format!("through {} squares", all.len()),
        };
        let title = scene.title(solver, &format!("{length} from {} {goal}", naming.name(from)));
        target.draw(picture, title)
    }
}

impl Route<'_> {
    /// Writes the squares of `path`, or its moves.
    pub fn list(&self, out: &mut dyn Write, path: &Path, format: Format) -> Result {
        match format {
            Format::Moves => Ok(writeln!(out, "{}", self.solver.algebraic(path)?)?),
            _ => Ok(written::squares(out, path, format, self.naming)?),
        }
    }
}
