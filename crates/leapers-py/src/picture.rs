//! Pictures, as the bytes of an SVG or a PNG file.

use leapers_draw::{Palette, Picture};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::board::{Board, Pair, squares};
use crate::calls::exception;
use crate::solver::{Path, Solver};

/// Whether it is a PNG, its title, and whether it is for print.
#[derive(FromPyObject)]
pub struct Style(bool, String, bool);

pub fn render<'a>(
    py: Python<'_>,
    style: Style,
    picture: impl FnOnce() -> Picture<'a> + Send,
) -> PyResult<Vec<u8>> {
    let Style(is_png, title, is_for_print) = style;
    let (bytes, missing) = py.detach(|| {
        let picture = picture().with_title(title);
        let picture = if is_for_print { picture.with_palette(Palette::Print) } else { picture };
        if is_png {
            (picture.to_png(), picture.missing_letters())
        } else {
            (picture.to_svg().into_bytes(), String::new())
        }
    });
    if !missing.is_empty() {
        let cause =
            format!("no font here has the title's letters {missing}, so they are drawn as boxes");
        py.import("warnings")?.call_method1("warn", (cause, py.None(), 3))?;
    }
    Ok(bytes)
}

#[pyfunction]
pub fn draw_board(py: Python<'_>, board: &Board, style: Style) -> PyResult<Vec<u8>> {
    render(py, style, || Picture::board(&board.0))
}

/// The squares to visit in order, those to visit in any order, whether the path is left out, and whether
/// attacked squares get crosses.
#[derive(FromPyObject)]
pub struct Marks(Vec<Pair>, Vec<Pair>, bool, bool);

#[pyfunction]
pub fn draw_path(
    py: Python<'_>,
    solver: &Solver,
    path: &Path,
    marks: Marks,
    style: Style,
) -> PyResult<Vec<u8>> {
    let (solver, start, Marks(stops, stars, is_puzzle, has_crosses)) =
        (&solver.solver, path.0.start(), marks);
    let (stops, stars) = (squares(stops), squares(stars));
    let all = [&stops[..], &stars].concat();
    let solver = &solver
        .posed(&[start], if solver.board().has_open_ends() { &all } else { &[] })
        .map_err(exception)?;
    render(py, style, || {
        let picture = match is_puzzle {
            true => Picture::puzzle(solver.board(), start, &all),
            false => Picture::path(solver.board(), &path.0).with_moves_of(solver),
        };
        let picture = picture.with_stops(&stops).with_stars(&stars);
        if has_crosses { picture } else { picture.without_attacks() }
    })
}

#[pyfunction]
pub fn draw_field(
    py: Python<'_>,
    board: &Board,
    origin: Pair,
    width: usize,
    within: Option<u64>,
    cells: PyReadonlyArray1<'_, i32>,
    style: Style,
) -> PyResult<Vec<u8>> {
    let cells = cells.as_slice()?;
    render(py, style, || {
        within
            .into_iter()
            .fold(Picture::field_cells(&board.0, origin.into(), width, cells), Picture::with_limit)
    })
}

#[pyfunction]
pub fn draw_table(
    py: Python<'_>,
    cells: PyReadonlyArray1<'_, i32>,
    style: Style,
) -> PyResult<Vec<u8>> {
    let cells = cells.as_slice()?;
    render(py, style, || Picture::table_cells(cells))
}
