use leapers::{Engine, Result, Table};

use crate::input::{Input, Limits};
use crate::sheet::Sheet;
use crate::spec::{About, Spec};

const SIDE: Limits = 5..=25;

pub(super) struct Case {
    side: i64,
}

impl Spec for Case {
    const ABOUT: About = About {
        name: "hackerrank-knightl",
        aliases: &["knightl"],
        title: "HackerRank, KnightL on a Chessboard",
    };

    fn read(input: &mut impl Input) -> Result<Self> {
        let side = input.size("the side", SIDE)?;
        input.end_line()?;
        Ok(Self { side })
    }

    fn answer(&self, sheet: &mut Sheet) -> Result<()> {
        let table = Table::with_settings(self.side, sheet.settings)?;
        sheet.used(Engine::Corners);
        sheet.rows(table.rows())
    }
}
