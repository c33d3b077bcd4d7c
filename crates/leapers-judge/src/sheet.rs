use std::io::Write;

use leapers::{Board, Engine, Piece, Result, Settings, Solver, Square};

const FLUSH_AT: usize = 1 << 16;

/// Where answers are worked out and written.
pub(crate) struct Sheet<'a> {
    pub settings: &'a Settings,
    /// The engines used so far.
    pub engines: Vec<Engine>,
    text: Vec<u8>,
    output: &'a mut dyn Write,
    /// The last case's solver, and its board's side.
    solver: Option<(i64, Solver)>,
}

impl<'a> Sheet<'a> {
    pub fn new(output: &'a mut dyn Write, settings: &'a Settings) -> Self {
        Self { settings, engines: Vec::new(), text: Vec::new(), output, solver: None }
    }

    pub fn solver(&self, piece: Piece, board: Board) -> Solver {
        Solver::new(piece, board).with_settings(self.settings.clone())
    }

    #[inline]
    pub fn used(&mut self, engine: Engine) {
        if !self.engines.contains(&engine) {
            self.engines.push(engine);
        }
    }

    /// Prints a distance on a square board. `piece` is the same for every case of an input.
    #[inline]
    pub fn distance_on_square(
        &mut self,
        piece: fn() -> Piece,
        side: i64,
        from: Square,
        to: Square,
    ) -> Result<()> {
        let solver = match &self.solver {
            Some((known, solver)) if *known == side => solver,
            last => {
                let piece = last.as_ref().map_or_else(piece, |(_, solver)| solver.piece().clone());
                &self.solver.insert((side, self.solver(piece, Board::square(side)?))).1
            }
        };
        let answer = solver.explain_distance(from, to)?;
        self.used(answer.engine);
        self.distance(answer.outcome.ok());
        Ok(())
    }

    /// Prints a line with the distance, or −1 for none.
    #[inline]
    pub fn distance(&mut self, distance: Option<u128>) {
        match distance {
            Some(small @ ..1000) => {
                // Fixed-size writes and no branch on the length: most answers come this way.
                let small = small as u32;
                let digits = u32::from_le_bytes(*b"000\n")
                    + small / 100
                    + ((small / 10 % 10) << 8)
                    + ((small % 10) << 16);
                let zeros = usize::from(small < 100) + usize::from(small < 10);
                self.text.extend_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
                self.text.truncate(self.text.len() - zeros);
            }
            Some(large) => self.line(itoa::Buffer::new().format(large)),
            None => self.line("-1"),
        }
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend_from_slice(line.as_bytes());
        self.text.push(b'\n');
    }

    /// Prints rows of numbers with a space between them.
    pub fn rows<'row>(&mut self, rows: impl Iterator<Item = &'row [i32]>) -> Result<()> {
        for row in rows {
            for &cell in row {
                self.text.extend_from_slice(itoa::Buffer::new().format(cell).as_bytes());
                self.text.push(b' ');
            }
            self.text.pop();
            self.text.push(b'\n');
            if self.text.len() >= FLUSH_AT {
                self.flush()?;
            }
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.output.write_all(&self.text).and_then(|()| self.output.flush());
        self.text.clear();
        Ok(written?)
    }
}
