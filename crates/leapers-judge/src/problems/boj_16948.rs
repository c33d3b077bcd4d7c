use leapers::{Piece, Result, Square};

use crate::input::{Input, Limits, START, TARGET};
use crate::sheet::Sheet;
use crate::spec::{About, Spec};

const SIDE: Limits = 5..=200;

pub(super) struct Case {
    side: i64,
    from: Square,
    to: Square,
}

impl Spec for Case {
    const ABOUT: About = About {
        name: "boj-16948",
        aliases: &["16948", "death-knight"],
        title: "Baekjoon 16948, Death Knight",
    };

    fn read(input: &mut impl Input) -> Result<Self> {
        let side = input.size("the side", SIDE)?;
        input.end_line()?;
        let (from, to) = (input.square(START, side)?, input.square(TARGET, side)?);
        input.end_line()?;
        Ok(Self { side, from, to })
    }

    fn answer(&self, sheet: &mut Sheet) -> Result<()> {
        sheet.distance_on_square(Piece::death_knight, self.side, self.from, self.to)
    }
}
