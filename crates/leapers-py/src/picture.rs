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

fn render<'a>(
    py: Python<'_>,
    style: Style,
    picture: impl FnOnce() -> Picture<'a> + Send,
) -> Vec<u8> {
    let Style(is_png, title, is_for_print) = style;
    py.detach(|| {
        let picture = picture().with_title(title);
        let picture = if is_for_print { picture.with_palette(Palette::Print) } else { picture };
        if is_png { picture.to_png() } else { picture.to_svg().into_bytes() }
    })
}

#[pyfunction]
pub fn draw_board(py: Python<'_>, board: &Board, style: Style) -> Vec<u8> {
    render(py, style, || Picture::board(&board.0))
}

#[pyfunction]
pub fn draw_path(
    py: Python<'_>,
    solver: &Solver,
    path: &Path,
    stops: Vec<Pair>,
    is_puzzle: bool,
    style: Style,
) -> PyResult<Vec<u8>> {
    let (solver, start, stops) = (&solver.solver, path.0.start(), squares(stops));
    let solver = &solver
        .posed(&[start], if solver.board().has_open_ends() { &stops } else { &[] })
        .map_err(exception)?;
    Ok(render(py, style, || match is_puzzle {
        true => Picture::puzzle(solver.board(), start, &stops),
        false => Picture::path(solver.board(), &path.0).with_moves_of(solver).with_stops(&stops),
    }))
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
    Ok(render(py, style, || {
        within
            .into_iter()
            .fold(Picture::field_cells(&board.0, origin.into(), width, cells), Picture::with_limit)
    }))
}

#[pyfunction]
pub fn draw_table(
    py: Python<'_>,
    cells: PyReadonlyArray1<'_, i32>,
    style: Style,
) -> PyResult<Vec<u8>> {
    let cells = cells.as_slice()?;
    Ok(render(py, style, || Picture::table_cells(cells)))
}
