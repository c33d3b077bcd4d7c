use leapers::{Move, Path, Square};

/// A longer path is drawn run by run, not move by move.
const MOST_LANDINGS: u128 = 1 << 21;

/// The part of a path that can be seen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    /// Every square of the path, or else the first and the last repetition of each run.
    pub outline: Vec<Square>,
    pub is_complete: bool,
    pub end: Square,
    /// Each move as the piece made it, or `None` for a portal. It is empty if no move can be unusual.
    pub made: Vec<Option<Move>>,
}

impl Route {
    pub fn new(path: &Path) -> Self {
        let is_complete = path.move_count() <= MOST_LANDINGS;
        let (mut outline, mut end) = (vec![path.start()], path.start());
        for run in path.runs() {
            let total: Move = run.moves.iter().copied().sum();
            let shown = if is_complete { run.repeat } else { run.repeat.min(2) };
            for repetition in 0..shown {
                if repetition == 1 {
                    let skipped = (run.repeat - shown) as i64;
                    end = end + Move::new(total.dx * skipped, total.dy * skipped);
                }
                for &step in &run.moves {
                    end = end + step;
                    outline.push(end);
                }
            }
        }
        Self { outline, is_complete, end, made: Vec::new() }
    }

    /// Move number `index` of the outline, from 0. See [`made`](Self::made).
    pub fn step(&self, index: usize) -> Option<Move> {
        self.made.get(index).copied().unwrap_or(Some(self.outline[index + 1] - self.outline[index]))
    }

    /// The squares in order, if they are all known.
    pub fn landings(&self) -> &[Square] {
        if self.is_complete { &self.outline } else { &[] }
    }
}
