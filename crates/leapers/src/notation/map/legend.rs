//! What a cell of a map means.

use super::costs::{CostList, own_cost};
use super::number::Number;
use crate::error::{Error, InputKind, Result};
use crate::notation::{not_text, quoted};

/// What the caller has said is open.
#[derive(Clone, Debug, Default)]
pub(super) enum OpenSquares {
    #[default]
    Usual,
    Characters(String),
    Cells(Vec<String>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// Open, at this cost.
    Open(u16),
    Blocked,
    /// A capital letter, which names an open square if it occurs once.
    Name(u8),
}

pub(super) struct Legend<'a> {
    given: &'a OpenSquares,
    pub costs: &'a CostList,
    pub open: String,
    /// The symbols that are blocked unless the caller says otherwise.
    pub blocked: String,
    /// The numbers that the caller listed, as cells or among the characters.
    numbers: Vec<Number>,
    has_names: bool,
}

impl<'a> Legend<'a> {
    pub fn of_grid(given: &'a OpenSquares, costs: &'a CostList) -> Self {
        Self::new(given, costs, ".", "#*@xX", true)
    }

    pub fn of_moving_ai(given: &'a OpenSquares, costs: &'a CostList) -> Self {
        Self::new(given, costs, ".GS", "@OTW", false)
    }

    fn new(
        given: &'a OpenSquares,
        costs: &'a CostList,
        open: &str,
        blocked: &str,
        has_names: bool,
    ) -> Self {
        let character =
            |cell: &String| Number::parse(cell).and_then(Number::digit).or(cell.parse().ok());
        let (mut open, numbers) = match given {
            OpenSquares::Usual => (open.to_owned(), Vec::new()),
            OpenSquares::Characters(open) => {
                (open.clone(), open.split([',', ' ']).filter_map(Number::parse).collect())
            }
            OpenSquares::Cells(cells) => (
                cells.iter().filter_map(character).collect(),
                cells.iter().filter_map(|cell| Number::parse(cell)).collect(),
            ),
        };
        let (digits, zero) = if costs.has_own_costs { ("123456789", "0") } else { ("", "") };
        open = open.replace(|symbol| zero.contains(symbol), "") + digits;
        open.extend(costs.listed.iter().filter_map(|(cell, _)| character(cell)));
        let blocked = format!("{blocked}{zero}").replace(|symbol| open.contains(symbol), "");
        Self { given, costs, open, blocked, numbers, has_names }
    }

    /// Whether the caller has said what is open, so that everything else is blocked.
    pub fn is_explicit(&self) -> bool {
        !matches!(self.given, OpenSquares::Usual)
    }

    /// Whether some open cell has several characters, so that rows are not packed.
    pub fn has_long_cells(&self) -> bool {
        let is_long = |cell: &String| cell.chars().count() > 1;
        matches!(self.given, OpenSquares::Cells(cells) if cells.iter().any(is_long))
            || self.costs.listed.iter().any(|(cell, _)| is_long(cell))
    }

    /// Whether a cell is one that any map may have: open, a usual wall, or a name.
    pub fn is_symbol(&self, cell: &str) -> bool {
        self.opens(cell)
            || self.is_name(cell)
            || cell.len() == 1 && self.blocked.contains(cell)
            || self.costs.has_own_costs && Number::parse(cell).is_some()
    }

    pub fn is_number_or_name(&self, cell: &str) -> bool {
        Number::parse(cell).is_some() || self.is_name(cell)
    }

    pub fn is_name(&self, cell: &str) -> bool {
        matches!(
            cell.parse().map(|character| self.of_character(character)),
            Ok(Ok(Meaning::Name(_)))
        )
    }

    pub fn opens(&self, cell: &str) -> bool {
        match cell.parse::<char>() {
            Ok(character) => self.open.contains(character),
            Err(_) => !cell.is_empty() && matches!(self.of_cell(cell), Ok(Meaning::Open(_))),
        }
    }

    /// For a character that is open.
    pub fn cost_of(&self, character: char) -> u16 {
        let own = || {
            character.to_digit(10).filter(|_| self.costs.has_own_costs).map(|digit| digit as u16)
        };
        self.costs.of_listed(character.encode_utf8(&mut [0; 4])).or_else(own).unwrap_or(1)
    }

    pub fn of_character(&self, character: char) -> Result<Meaning> {
        match character {
            'A'..='Z' if self.has_names && character != 'X' => Ok(Meaning::Name(character as u8)),
            _ if character == char::REPLACEMENT_CHARACTER => Err(ambiguous(&character.to_string())),
            _ if self.open.contains(character) => Ok(Meaning::Open(self.cost_of(character))),
            _ if self.blocked.contains(character) => Ok(Meaning::Blocked),
            _ if self.is_explicit() && !character.is_control() => Ok(Meaning::Blocked),
            _ => Err(ambiguous(&character.to_string())),
        }
    }

    pub fn of_cell(&self, cell: &str) -> Result<Meaning> {
        if let Ok(character) = cell.parse() {
            return self.of_character(character);
        } else if let Some(number) = Number::parse(cell) {
            return self.of_number(number);
        } else if let Some(cost) = self.costs.of_listed(cell) {
            return Ok(Meaning::Open(cost));
        }
        match self.given {
            OpenSquares::Cells(open) if !cell.is_empty() && not_text(cell).is_none() => {
                let is_open = open.iter().any(|open| open.eq_ignore_ascii_case(cell));
                Ok(if is_open { Meaning::Open(1) } else { Meaning::Blocked })
            }
            // It is more likely two squares that have lost their separator than a word.
            _ if !cell.chars().all(char::is_alphabetic) || cell.is_empty() => Err(not_text(cell)
                .unwrap_or_else(|| Error::input(format!("{} is not one square", quoted(cell))))),
            _ => Err(ambiguous(cell)),
        }
    }

    pub fn of_number(&self, number: Number) -> Result<Meaning> {
        if let Some(digit) = number.digit() {
            return self.of_character(digit);
        } else if let Some(cost) = self.costs.of_listed_number(number) {
            return Ok(Meaning::Open(cost));
        } else if self.costs.has_own_costs {
            return Ok(own_cost(number)?.map_or(Meaning::Blocked, Meaning::Open));
        }
        let (is_listed, is_missing) = (
            self.numbers.contains(&number),
            matches!(number, Number::Fraction(value) if value.is_nan()),
        );
        match (self.given, number) {
            (OpenSquares::Cells(_), _) if is_listed => Ok(Meaning::Open(1)),
            (OpenSquares::Cells(_), _) if is_missing => self.of_cell("nan"),
            (OpenSquares::Cells(_), _) => Ok(Meaning::Blocked),
            // "255" as characters opens 2 and 5, but on a map with such a cell it may mean that.
            (OpenSquares::Characters(_), _) if !is_listed && !is_missing => Ok(Meaning::Blocked),
            _ => Err(ambiguous(&number.to_string())),
        }
    }
}

fn ambiguous(cell: &str) -> Error {
    let is_long = cell.chars().count() > 1;
    let kind = if is_long { InputKind::AmbiguousCell } else { InputKind::AmbiguousCharacter };
    let fault = || Error::input_of(kind, format!("{} could be open or blocked", quoted(cell)));
    not_text(cell).unwrap_or_else(fault)
}
