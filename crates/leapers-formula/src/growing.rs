//! Numbers, squares and boards that grow with `n`.

use std::fmt;
use std::ops::Sub;

use leapers::internal::{parse_integer, quoted};
use leapers::{Board, Error, MAX_COORDINATE, Result, Square};

/// No coefficient is larger, which keeps the proofs' products within 64 bits.
const LARGEST: i64 = 1_000_000;

/// `slope · n + offset`. They are ordered as they are for a large `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Linear {
    pub slope: i64,
    pub offset: i64,
}

impl Linear {
    pub const fn constant(offset: i64) -> Self {
        Self { slope: 0, offset }
    }

    /// Reads such as `5`, `n`, `n-1`, `3n+1` or `(2*n)`.
    fn parse(text: &str) -> Result<Self> {
        let fault = || {
            Error::input(format!(
                "{} is not of the form a·n + b: write such as 5, n, n-1 or 3n+1",
                quoted(text)
            ))
        };
        let plain = text.to_lowercase().replace(' ', "").replace('\u{2212}', "-");
        let plain = plain
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
            .unwrap_or(&plain)
            .replace('-', "+-");
        let mut sum = Self::default();
        for term in plain.strip_prefix('+').unwrap_or(&plain).split('+') {
            let (number, part) = match term.strip_suffix('n') {
                Some("") => ("1", &mut sum.slope),
                Some("-") => ("-1", &mut sum.slope),
                Some(factor) => (factor.strip_suffix(['*', '·']).unwrap_or(factor), &mut sum.slope),
                None => (term, &mut sum.offset),
            };
            *part += parse_integer(number).map_err(|_| fault())?;
            if part.abs() > LARGEST {
                return Err(Error::input(format!(
                    "{} is too large: in a formula, numbers go up to 10^6",
                    quoted(text)
                )));
            }
        }
        Ok(sum)
    }

    /// One past 10^18 stands for anything larger, which the library then refuses.
    pub fn at(self, n: u64) -> i64 {
        let (value, most) = (
            i128::from(self.slope) * i128::from(n) + i128::from(self.offset),
            i128::from(MAX_COORDINATE) + 1,
        );
        value.clamp(-most, most) as i64
    }

    /// The least `n` from which it is never negative, if there is one.
    pub fn first_natural(self) -> Option<u64> {
        let deficit = u64::try_from(-self.offset).unwrap_or(0);
        match self.slope {
            ..0 => None,
            0 => (deficit == 0).then_some(0),
            slope => Some(deficit.div_ceil(slope as u64)),
        }
    }
}

impl Sub for Linear {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { slope: self.slope - other.slope, offset: self.offset - other.offset }
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.slope {
            0 => return write!(f, "{}", self.offset),
            1 => f.write_str("n")?,
            -1 => f.write_str("-n")?,
            slope => write!(f, "{slope}n")?,
        }
        if self.offset == 0 { Ok(()) } else { write!(f, "{:+}", self.offset) }
    }
}

/// A square's `x` and `y`.
pub(crate) type Point = [Linear; 2];

pub(crate) fn parse_point(text: &str) -> Result<Point> {
    let fault = || {
        Error::input(format!(
            "{} is not a square: write x,y, such as 0,0 or n-1,n-1",
            quoted(text.trim())
        ))
    };
    let (x, y) = text.split_once(',').ok_or_else(fault)?;
    let (x, y) = x
        .trim()
        .strip_prefix('(')
        .zip(y.trim().strip_suffix(')'))
        .filter(|(x, _)| !x.contains(')'))
        .unwrap_or((x, y));
    Ok([Linear::parse(x)?, Linear::parse(y)?])
}

pub(crate) fn square_at([x, y]: Point, n: u64) -> Square {
    Square::new(x.at(n), y.at(n))
}

#[derive(Clone, Debug)]
pub(crate) enum Ground {
    /// Its width and its height.
    Finite([Linear; 2]),
    Unbounded(Board),
}

impl Ground {
    pub fn parse(text: &str) -> Result<Self> {
        if let Ok(board) = text.parse::<Board>()
            && board.size().is_none()
        {
            return Ok(Self::Unbounded(board));
        }
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Ok(Self::Finite([Linear::parse(width)?, Linear::parse(height)?]))
    }

    pub fn at(&self, n: u64) -> Result<Board> {
        match self {
            Self::Finite([width, height]) => Board::rectangle(width.at(n), height.at(n)),
            Self::Unbounded(board) => Ok(board.clone()),
        }
    }

    pub fn grows(&self) -> bool {
        matches!(self, Self::Finite(sides) if sides.iter().any(|side| side.slope != 0))
    }

    /// Whether a wall runs along 0 of this axis. Axis 0 is x.
    pub fn has_wall(&self, axis: usize) -> bool {
        !matches!(self, Self::Unbounded(board) if board.contains([(-1, 0), (0, -1)][axis]))
    }

    /// The least `n` from which `point` is always on the board, if there is one.
    pub fn first_holding(&self, point: Point) -> Option<u64> {
        let near = (0..2).filter(|&axis| self.has_wall(axis)).map(|axis| point[axis]);
        let sides = if let Self::Finite(sides) = self { &sides[..] } else { &[] };
        let far = sides.iter().zip(point).map(|(&side, at)| side - at - Linear::constant(1));
        near.chain(far).try_fold(0, |first, room| Some(room.first_natural()?.max(first)))
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite([width, height]) => write!(f, "{width} x {height} board"),
            Self::Unbounded(board) if board.contains((-1, -1)) => f.write_str("infinite board"),
            Self::Unbounded(board) => board.fmt(f),
        }
    }
}
