use std::fs::File;
use std::path::PathBuf;

use leapers::{MapReader, Square};
use leapers_draw::Picture;
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::calls::{detached, exception};

pub type Pair = (i64, i64);

pub fn pair(square: Square) -> Pair {
    (square.x, square.y)
}

#[pyclass(frozen, module = "leapers._native")]
pub struct Board(pub leapers::Board);

#[pymethods]
impl Board {
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).map_err(exception)
    }

    #[staticmethod]
    fn read(py: Python<'_>, path: PathBuf, open: Option<&str>) -> PyResult<Self> {
        let reader = open.into_iter().fold(MapReader::new(), MapReader::with_open);
        let named = |error: std::io::Error| {
            std::io::Error::new(error.kind(), format!("{}: {error}", path.display()))
        };
        detached(py, || reader.read(File::open(&path).map_err(named)?)).map(Self)
    }

    /// The mask comes as bytes, since NumPy lets a `bool` hold values that Rust does not.
    #[staticmethod]
    fn from_mask(py: Python<'_>, mask: PyReadonlyArray2<'_, u8>, is_open: bool) -> PyResult<Self> {
        let mask = mask.as_array();
        let (width, height) = (mask.ncols() as i64, mask.nrows() as i64);
        let board = || match mask.as_slice() {
            Some(cells) => leapers::Board::from_fn(width, height, |at| {
                (cells[(at.y * width + at.x) as usize] != 0) == is_open
            }),
            None => leapers::Board::from_fn(width, height, |at| {
                (mask[[at.y as usize, at.x as usize]] != 0) == is_open
            }),
        };
        detached(py, board).map(Self)
    }

    fn with_blocked(&self, squares: Vec<Pair>) -> PyResult<Self> {
        self.0.clone().with_blocked(squares).map(Self).map_err(exception)
    }

    fn size(&self) -> Option<Pair> {
        self.0.size()
    }

    fn shape(&self) -> String {
        self.0.to_string()
    }

    fn is_open(&self, square: Pair) -> bool {
        self.0.is_open(square)
    }

    fn parse_square(&self, text: &str) -> PyResult<Pair> {
        self.0.parse_square(text).map(pair).map_err(exception)
    }

    fn draw(&self, py: Python<'_>) -> String {
        py.detach(|| Picture::board(&self.0).to_svg())
    }
}
