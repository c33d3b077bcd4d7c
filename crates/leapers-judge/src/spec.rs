//! What a problem's file must say.

use std::ops::RangeInclusive;

use leapers::Result;

use crate::input::Input;
use crate::sheet::Sheet;

/// A problem's names and its description, in our own words.
pub(crate) struct About {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
}

/// How the cases of one input are delimited.
pub(crate) enum Layout {
    Single,
    /// A line with their number comes first.
    Counted(RangeInclusive<i64>),
}

/// One case of a problem.
pub(crate) trait Spec: Sized {
    const ABOUT: About;
    const LAYOUT: Layout = Layout::Single;

    /// Reads one case. The calls on `input` are the only statement of the layout and the limits.
    fn read(input: &mut impl Input) -> Result<Self>;

    /// Prints the case's answer.
    fn answer(&self, sheet: &mut Sheet) -> Result<()>;
}

/// Calls `each` with every case of `input`, as soon as it has been read.
#[inline]
pub(crate) fn for_each_case<P: Spec, I: Input>(
    input: &mut I,
    mut each: impl FnMut(&mut I, P) -> Result<()>,
) -> Result<()> {
    if input.is_finished()? {
        return Err(input.fault("the input is empty"));
    }
    let count = match P::LAYOUT {
        Layout::Single => 1,
        Layout::Counted(limits) => {
            let count = input.number("the number of cases", 0..=leapers::MAX_COORDINATE, limits)?;
            input.end_line()?;
            count
        }
    };
    for case in 1..=count {
        let in_case = |error| locate(error, &format!("case {case} of {count}"));
        let parsed = P::read(input).map_err(in_case)?;
        each(input, parsed).map_err(in_case)?;
    }
    input.finish().map_err(|error| locate(error, &format!("after case {count} of {count}")))
}

#[cold]
fn locate(mut error: leapers::Error, case: &str) -> leapers::Error {
    match &mut error {
        leapers::Error::Input(fault) => fault.message = format!("{case}: {}", fault.message),
        leapers::Error::Limit(refusal) => refusal.message = format!("{case}: {}", refusal.message),
        _ => {}
    }
    error
}
