//! Heat maps of arrays that NumPy owns.

use leapers_draw::Picture;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::board::{Board, Pair};

#[pyfunction]
pub fn draw_field(
    py: Python<'_>,
    board: &Board,
    origin: Pair,
    width: usize,
    cells: PyReadonlyArray1<'_, i32>,
) -> PyResult<String> {
    let cells = cells.as_slice()?;
    Ok(py.detach(|| Picture::field_cells(&board.0, origin.into(), width, cells).to_svg()))
}

#[pyfunction]
pub fn draw_table(py: Python<'_>, cells: PyReadonlyArray1<'_, i32>) -> PyResult<String> {
    let cells = cells.as_slice()?;
    Ok(py.detach(|| Picture::table_cells(cells).to_svg()))
}
