//! Reading files of queries.

use std::io::Read;

use crate::text::{Lines, parse_integer, quoted};
use crate::{Board, Error, Result, Square};

const LONGEST_LINE: usize = 1 << 20;
const COLUMNS: [&str; 4] = ["from_x", "from_y", "to_x", "to_y"];
/// How many lines may stand above a header or the first query.
const MOST_TITLES: u8 = 2;

/// Reads a start and a target from each line of a file, in constant memory.
///
/// A query is four numbers or two squares, separated by commas, semicolons, tabs or spaces. A header
/// may put the columns `from_x`, `from_y`, `to_x` and `to_y`, or `from` and `to`, in any order, among
/// others. Each square is checked against the board, and faults carry their line and column.
///
/// ```
/// use leapers::{Board, QueryReader, Square};
///
/// let board = Board::square(8)?;
/// let queries: Vec<_> = QueryReader::new("a1 h8\n0,7,7,0".as_bytes(), &board).collect::<Result<_, _>>()?;
/// assert_eq!(queries, [(Square::new(0, 7), Square::new(7, 0)); 2]);
/// # Ok::<(), leapers::Error>(())
/// ```
#[derive(Debug)]
pub struct QueryReader<'a, R> {
    lines: Lines<R>,
    parser: Parser<'a>,
}

#[derive(Debug)]
struct Parser<'a> {
    board: &'a Board,
    /// The places of the columns that a header names, and how many it has in all.
    header: Option<(Vec<usize>, usize)>,
    /// How many more lines may be titles.
    titles: u8,
    line: u64,
}

/// A cell's text, and its byte offset in the line.
type Cell<'a> = (&'a str, usize);

impl<'a, R: Read> QueryReader<'a, R> {
    /// Reads queries about `board` from `source`, which needs no buffer of its own.
    pub fn new(source: R, board: &'a Board) -> Self {
        let parser = Parser { board, header: None, titles: MOST_TITLES, line: 0 };
        Self { lines: Lines::new(source, LONGEST_LINE), parser }
    }

    /// Whether another line has already arrived. If not, it is time to answer those before it.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }

    /// The line of the last query read, from 1.
    pub fn line(&self) -> u64 {
        self.parser.line
    }

    fn read(&mut self) -> Result<Option<(Square, Square)>> {
        while let Some((number, line)) = self.lines.next()? {
            self.parser.line = number;
            if let Some(query) = self.parser.parse(&String::from_utf8_lossy(line))? {
                return Ok(Some(query));
            }
        }
        Ok(None)
    }
}

impl<R: Read> Iterator for QueryReader<'_, R> {
    type Item = Result<(Square, Square)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

impl Parser<'_> {
    /// `None` for a blank line, a title or a header.
    fn parse(&mut self, line: &str) -> Result<Option<(Square, Square)>> {
        let number = self.line;
        let at = |offset: usize| {
            move |error: Error| error.at(number, Some(line[..offset].chars().count() as u64 + 1))
        };
        let cells = cells(line);
        if cells.is_empty() || self.titles > 0 && self.is_preamble(&cells).map_err(at(0))? {
            return Ok(None);
        }
        self.titles = 0;
        let cells = match &self.header {
            Some((places, columns))
                if cells.len() <= *columns && places.iter().all(|&place| place < cells.len()) =>
            {
                places.iter().map(|&place| cells[place]).collect()
            }
            Some((places, 2)) if places[..] == [0, 1] => cells,
            Some((_, columns)) => {
                let cause =
                    format!("the header has {columns} columns, but this line has {}", cells.len());
                return Err(at(0)(Error::input(cause)));
            }
            None => cells,
        };
        let mut rest = cells.iter();
        let mut square = |role: &str| {
            let missing = |what: &str| {
                at(line.len())(Error::input(format!(
                    "the {role}{what} is missing: a query is four numbers or two squares"
                )))
            };
            let &(text, offset) = rest.next().ok_or_else(|| missing(""))?;
            let square = if text.contains(',') || text.starts_with(char::is_alphabetic) {
                self.board.parse_square(text).map_err(at(offset))?
            } else {
                let x = parse_integer(text).map_err(at(offset))?;
                let &(text, offset) = rest.next().ok_or_else(|| missing("'s y"))?;
                Square::new(x, parse_integer(text).map_err(at(offset))?)
            };
            self.board.check(square, role).map(|()| square).map_err(at(offset))
        };
        let query = (square("start")?, square("target")?);
        match rest.next() {
            Some(&(extra, offset)) => Err(at(offset)(Error::input(format!(
                "{} is left over: a query is four numbers or two squares",
                quoted(extra)
            )))),
            None => Ok(Some(query)),
        }
    }

    /// Takes in a header or a title. A line with anything like a square in it is neither.
    fn is_preamble(&mut self, cells: &[Cell]) -> Result<bool> {
        let names: Vec<_> =
            cells.iter().map(|(text, _)| text.to_lowercase().replace([' ', '-'], "_")).collect();
        let place = |column: &&str| names.iter().position(|name| name == column);
        let places = |columns: &[&str]| columns.iter().map(place).collect::<Option<Vec<_>>>();
        let is_square = |&&(text, _): &&Cell| {
            parse_integer(text).is_ok() || self.board.parse_square(text).is_ok()
        };
        let is_word =
            |&(text, _): &Cell| text.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
        let known = names.iter().filter(|name| COLUMNS.contains(&name.as_str())).count();
        if known > 0 {
            let cause = "a header names each of from_x, from_y, to_x and to_y once";
            let places =
                places(&COLUMNS).filter(|_| known == 4).ok_or_else(|| Error::input(cause))?;
            (self.header, self.titles) = (Some((places, cells.len())), 0);
        } else if cells.iter().filter(is_square).count() * 2 >= cells.len() {
            return Ok(false);
        } else if let Some(places) = places(&["from", "to"])
            .filter(|places| places.iter().all(|&at| at < 3) && cells.len() <= 3)
        {
            (self.header, self.titles) = (Some((places, cells.len())), 0);
        } else if cells.len() == 4
            && names.iter().all(|name| name.starts_with(['x', 'y']) || name.ends_with(['x', 'y']))
        {
            return Err(Error::input(
                "these column names are not known: use from_x, from_y, to_x and to_y, or no header",
            ));
        } else if cells.iter().any(is_word) {
            self.titles -= 1;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// Splits at commas, semicolons, tabs and spaces, outside quotes. Empty cells at the end are dropped.
fn cells(line: &str) -> Vec<Cell<'_>> {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let mut cells = Vec::with_capacity(4);
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let offset = line.len() - rest.len();
        let enclosed = |open, close| rest.strip_prefix(open)?.split_once(close);
        let (text, after) =
            enclosed('"', '"').or_else(|| enclosed('(', ')')).unwrap_or_else(|| {
                rest.split_at(
                    rest.bytes().position(|byte| b",;\t ".contains(&byte)).unwrap_or(rest.len()),
                )
            });
        cells.push((text.trim(), offset));
        let after = after.trim_start_matches(' ');
        rest = after.strip_prefix(DELIMITERS).unwrap_or(after).trim_start_matches(' ');
    }
    cells.truncate(cells.iter().rposition(|(text, _)| !text.is_empty()).map_or(0, |last| last + 1));
    cells
}
