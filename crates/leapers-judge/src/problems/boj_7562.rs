use leapers::{MAX_COORDINATE, Piece, Result, Square};

use crate::input::{Input, Limits, START, TARGET};
use crate::sheet::Sheet;
use crate::spec::{About, Layout, Spec};

const SIDE: Limits = 4..=300;

pub(super) struct Case {
    side: i64,
    from: Square,
    to: Square,
}

impl Spec for Case {
    const ABOUT: About = About {
        name: "boj-7562",
        aliases: &["7562", "knight-moves"],
        title: "Baekjoon 7562, Knight Moves",
    };
    const LAYOUT: Layout = Layout::Counted(1..=MAX_COORDINATE);

    #[inline(always)]
    fn read(input: &mut impl Input) -> Result<Self> {
        let side = input.size("the side", SIDE)?;
        input.end_line()?;
        let from = input.square(START, side)?;
        input.end_line()?;
        let to = input.square(TARGET, side)?;
        input.end_line()?;
        Ok(Self { side, from, to })
    }

    #[inline(always)]
    fn answer(&self, sheet: &mut Sheet) -> Result<()> {
        sheet.distance_on_square(Piece::knight, self.side, self.from, self.to)
    }
}
