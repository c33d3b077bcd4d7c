//! The JSON forms of answers. Later releases may add keys, but change none.

use std::io::{self, Write};

use leapers::{Move, Solver, Square, Unreachable};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

pub type Pair = [i64; 2];

pub fn square(Square { x, y }: Square) -> Pair {
    [x, y]
}

pub fn step(Move { dx, dy }: Move) -> Pair {
    [dx, dy]
}

/// `distance`, which is `null` with a reason if there is no path.
#[derive(Serialize)]
pub struct Distance {
    distance: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason_code: Option<&'static str>,
}

impl Distance {
    pub fn new(outcome: Result<u128, Unreachable>, solver: &Solver) -> Self {
        let reason = outcome.err();
        Self {
            distance: outcome.ok(),
            reason: reason.map(|reason| solver.describe(reason)),
            reason_code: reason.map(Unreachable::code),
        }
    }
}

/// A list that is written as its iterator yields it, and never held.
pub struct Streamed<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Where the white space goes. There is always a space after a key, and between members.
#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// None between numbers.
    Tight,
    /// A space between numbers.
    Loose,
    /// A new line before each list in a list.
    Rows,
}

/// Writes `value` and a line end.
pub fn write(
    out: &mut (impl Write + ?Sized),
    value: &impl Serialize,
    spacing: Spacing,
) -> io::Result<()> {
    let layout = Layout { spacing, lists: 0, follows_an_item: false };
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, layout))?;
    writeln!(out)
}

struct Layout {
    spacing: Spacing,
    /// How many lists are open.
    lists: usize,
    follows_an_item: bool,
}

impl Formatter for Layout {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.lists += 1;
        out.write_all(if self.spacing == Spacing::Rows && self.lists == 2 { b"\n[" } else { b"[" })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        (self.lists, self.follows_an_item) = (self.lists - 1, false);
        out.write_all(b"]")
    }

    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.follows_an_item = !is_first;
        match self.spacing {
            _ if is_first => Ok(()),
            Spacing::Loose => out.write_all(b", "),
            _ => out.write_all(b","),
        }
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(if std::mem::take(&mut self.follows_an_item) { b" {" } else { b"{" })
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        out.write_all(if is_first { b"" } else { b", " })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
